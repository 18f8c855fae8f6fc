// Keys pressed while a change is on its way wait for its answer, so that they mean the same
// however slow the server is.

const held = [];
const OURS = /^(.|Enter|Escape|Backspace|Arrow\w+)$/u;

export function holdKeysWhileSending() {
  addEventListener("keydown", hold, true);
  document.addEventListener("answered", ({ detail: done }) => {
    // They counted on what was refused.
    if (!done) held.length = 0;
    while (held.length && !("sending" in document.body.dataset)) press(held.shift());
  });
}

function hold(event) {
  const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
  const browsers = altKey || ((ctrlKey || metaKey) && !/^[zyk]$/i.test(key));
  if (!event.isTrusted || browsers || !OURS.test(key)) return;
  if (!("sending" in document.body.dataset) && !held.length) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (!event.repeat) held.push({ key, shiftKey, ctrlKey, metaKey });
}

/** A key that the page makes types nothing by itself. */
function press(keys) {
  const event = new KeyboardEvent("keydown", { ...keys, bubbles: true, cancelable: true });
  if (!document.activeElement.dispatchEvent(event)) return;
  const field = document.activeElement;
  if (keys.key === "Escape") field.closest("dialog")?.dispatchEvent(new Event("cancel"));
  if (!field.matches("input") || field.selectionStart === null) return;
  const erases = keys.key === "Backspace";
  if (!erases && [...keys.key].length > 1) return;
  const { selectionStart: start, selectionEnd: end } = field;
  const from = erases && start === end ? Math.max(start - 1, 0) : start;
  field.setRangeText(erases ? "" : keys.key, from, end, "end");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}
