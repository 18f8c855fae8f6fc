// Keeps a log at its end, whatever grows, wraps or is resized, until its reader scrolls up.

// Pixels from the end that still count as there.
const NEAR = 8;

/** Gives a function that makes a change to what is in `box`. With `anew`, it follows again. */
export function followEnd(box) {
  let [following, top, shape] = [true, 0, ""];
  const shapeNow = () => `${box.clientWidth} ${box.clientHeight} ${box.scrollHeight}`;

  // A change of shape scrolls it too, and that is not the reader's doing.
  function look() {
    if (box.scrollHeight - box.scrollTop - box.clientHeight < NEAR) following = true;
    else if (box.scrollTop < top && shapeNow() === shape) following = false;
    [top, shape] = [box.scrollTop, shapeNow()];
  }

  function follow() {
    if (following) box.scrollTop = box.scrollHeight;
    [top, shape] = [box.scrollTop, shapeNow()];
  }

  box.addEventListener("scroll", look);
  new ResizeObserver(follow).observe(box);
  return (change, anew = false) => {
    look();
    change();
    following ||= anew;
    follow();
  };
}
