// The keyboard, while the map has it. Keys that mean nothing here go on to the page.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const LEAP = 5;

/** `on` has arrive, leave, step, skip and enter. */
export function followKeys(canvas, camera, on) {
  let cameFrom = null;

  function handBack() {
    if (cameFrom?.isConnected) cameFrom.focus();
    canvas.blur();
  }

  const keys = {
    Enter: on.enter,
    Escape: handBack,
    PageDown: () => on.skip(1),
    PageUp: () => on.skip(-1),
    Home: camera.fit,
    "+": () => camera.zoom(1.3),
    "-": () => camera.zoom(1 / 1.3),
  };
  for (const [key, way] of Object.entries(ARROWS)) {
    keys[key] = (event) => on.step(...way.map((part) => part * (event.shiftKey ? LEAP : 1)));
  }

  canvas.addEventListener("focus", (event) => {
    cameFrom = event.relatedTarget;
    on.arrive();
  });
  canvas.addEventListener("blur", on.leave);
  canvas.addEventListener("keydown", (event) => {
    if (!Object.hasOwn(keys, event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    keys[event.key](event);
  });
}
