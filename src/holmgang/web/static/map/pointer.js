// Mouse, pen and fingers: point, click, drag a token, pan, and zoom.

// Pixels that a click may wander.
const SLACK = 5;

/** `on` has point, click, grab (true if it can be dragged), drag and drop; all in squares. */
export function followPointer(canvas, camera, on) {
  const down = new Map();
  let press = null;
  const pointOf = (event) => camera.pointAt(event.clientX, event.clientY);

  function letGo() {
    if (press?.dragging) on.drop(false);
    press = null;
  }

  function pinch(before) {
    const [[a, b], [c, d]] = [before, [...down.values()]];
    const apart = (p, q) => Math.hypot(p[0] - q[0], p[1] - q[1]) || 1;
    const [from, to] = [[a, b], [c, d]].map(([p, q]) => [(p[0] + q[0]) / 2, (p[1] + q[1]) / 2]);
    camera.pan(to[0] - from[0], to[1] - from[1]);
    camera.zoom(apart(c, d) / apart(a, b), camera.pointAt(...to));
  }

  // A click leaves the keyboard where it was, so that one can pick a token and type its damage.
  canvas.addEventListener("mousedown", (event) => event.preventDefault());

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    down.set(event.pointerId, [event.clientX, event.clientY]);
    canvas.setPointerCapture(event.pointerId);
    if (down.size > 1) return letGo();
    const id = event.target.closest("[data-id]")?.dataset.id;
    press = { id, start: [event.clientX, event.clientY], point: pointOf(event) };
  });

  canvas.addEventListener("pointermove", (event) => {
    const [before, last] = [[...down.values()], down.get(event.pointerId)];
    if (!last) return on.point(pointOf(event));
    down.set(event.pointerId, [event.clientX, event.clientY]);
    if (down.size === 2) return pinch(before);
    if (!press) return;
    if (!press.moved) {
      if (Math.hypot(event.clientX - press.start[0], event.clientY - press.start[1]) < SLACK) return;
      press.moved = true;
      press.dragging = press.id !== undefined && on.grab(press.id, press.point);
    }
    if (press.dragging) on.drag(pointOf(event));
    else camera.pan(event.clientX - last[0], event.clientY - last[1]);
  });

  canvas.addEventListener("pointerup", (event) => {
    const ended = press;
    press = null;
    if (!down.delete(event.pointerId) || !ended) return;
    if (ended.dragging) on.drop(canvas.contains(document.elementFromPoint(event.clientX, event.clientY)));
    else if (!ended.moved) on.click(pointOf(event), ended.id, event);
  });

  canvas.addEventListener("pointercancel", (event) => {
    down.delete(event.pointerId);
    letGo();
  });

  canvas.addEventListener("pointerleave", (event) => event.pointerType === "touch" || on.point(null));

  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaMode ? 30 * event.deltaY : event.deltaY;
    camera.zoom(Math.exp(-pixels / (event.ctrlKey ? 150 : 600)), pointOf(event));
  }, { passive: false });

  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !press?.dragging) return;
    event.stopPropagation();
    letGo();
  }, { capture: true });
}
