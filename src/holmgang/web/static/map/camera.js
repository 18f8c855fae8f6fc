// What part of the ground is in view. It follows the fight until someone pans or zooms.

import { S } from "./squares.js";

// In pixels to the square.
const LEAST = 1;
const MOST = 160;
// The least that a finger, or else a mouse, can pick.
const PICKABLE = matchMedia("(pointer: coarse)").matches ? 32 : 16;

export function createCamera(canvas, moved) {
  let [x, y, scale] = [0, 0, S];
  let wanted = null;
  let steered = false;
  // The squares that are asked for, and whether the view is to keep close enough to pick one.
  let [offer, close] = [null, false];
  const size = () => [canvas.clientWidth || 1, canvas.clientHeight || 1];

  function view() {
    const [wide, high] = size().map((pixels) => pixels / scale / 2);
    return { left: x - wide, top: y - high, right: x + wide, bottom: y + high };
  }

  function apply() {
    const { left, top, right, bottom } = view();
    const box = [left, top, right - left, bottom - top];
    canvas.setAttribute("viewBox", box.map((squares) => squares * S).join(" "));
    canvas.style.setProperty("--pixel", S / scale);
    canvas.classList.toggle("map--steered", steered);
    canvas.classList.toggle("map--far", scale < 9);
    moved(view());
  }

  function scaleFor({ left, top, right, bottom }) {
    const [wide, high] = size();
    const closest = Math.max(56, Math.min(wide, high) / 9);
    return Math.min(wide / (right - left), high / (bottom - top), closest);
  }

  function fit() {
    steered = false;
    if (wanted) {
      [x, y] = [(wanted.left + wanted.right) / 2, (wanted.top + wanted.bottom) / 2];
      scale = scaleFor(wanted);
    }
    if (close && scale < PICKABLE) closeIn();
    apply();
  }

  /** What does not fit is reached by panning. */
  function closeIn() {
    const { box, about } = offer;
    scale = Math.max(scaleFor(box), PICKABLE);
    const [wide, high] = size().map((pixels) => pixels / scale / 2);
    const middle = (from, to, half, at) =>
      (to - from <= 2 * half ? (from + to) / 2 : Math.min(Math.max(at + 0.5, from + half), to - half));
    [x, y] = [middle(box.left, box.right, wide, about[0]), middle(box.top, box.bottom, high, about[1])];
  }

  function pointAt(clientX, clientY) {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return [x + (clientX - left - width / 2) / scale, y + (clientY - top - height / 2) / scale];
  }

  function pan(right, down) {
    steered = true;
    x -= right / scale;
    y -= down / scale;
    apply();
  }

  new ResizeObserver(() => (steered ? apply() : fit())).observe(canvas);

  return {
    fit() {
      close = false;
      fit();
    },
    pan,
    pointAt,
    view,
    /** The view stays put while `needed` is in it, so that the ground does not shift at each step. */
    follow(box, needed, anew, offered) {
      wanted = box;
      const isNew = JSON.stringify(offered) !== JSON.stringify(offer);
      offer = offered;
      if (isNew) close = Boolean(offer);
      const now = view();
      const inView = needed.left >= now.left && needed.right <= now.right
        && needed.top >= now.top && needed.bottom <= now.bottom;
      const isTooFar = close && scale < PICKABLE;
      const isOff = !steered && (!inView || scaleFor(box) > 1.5 * scale);
      if (anew || ((isNew || !close) && (isTooFar || isOff))) fit();
    },
    zoom(factor, [aboutX, aboutY] = [x, y]) {
      const next = Math.min(Math.max(scale * factor, Math.min(LEAST, scale)), MOST);
      x = aboutX + ((x - aboutX) * scale) / next;
      y = aboutY + ((y - aboutY) * scale) / next;
      scale = next;
      steered = true;
      apply();
    },
    reveal(atX, atY) {
      const { left, top, right, bottom } = view();
      const across = Math.max(left - atX, 0) + Math.min(right - atX - 1, 0);
      const down = Math.max(top - atY, 0) + Math.min(bottom - atY - 1, 0);
      if (across || down) pan(across * scale, down * scale);
    },
  };
}
