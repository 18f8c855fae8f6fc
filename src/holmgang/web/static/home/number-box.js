// A number that can be typed over, added to or stepped: 12, -5, +5, 30/45 and the arrow keys.

import { el, put } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { complain } from "./frame.js";
import { inTurn } from "./party-changes.js";

const STEPS = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10 };

/** `shown` is what the box held, which may still stand before a sign. Null if it is no number. */
function changeIn(text, shown) {
  const typed = text.replace(/\s/g, "").replace(/[−–]/g, "-");
  const [, value, most] = typed.match(/^(\d{1,6})(?:\/(\d{1,6}))?$/) ?? [];
  if (value) return { value: +value, most: most && +most };
  const [, from, by] = typed.match(/^(\d{0,6})([+-]\d{1,6})$/) ?? [];
  if (!by) return null;
  return !from || from === shown ? { by: +by } : { value: Math.max(+from + +by, 0) };
}

/** `send(change)` must call `show` with what came of it. */
export function numberBox(label, fullLabel, key, send) {
  let gauge;
  // What the box held before any typing, and how many changes have no answer yet.
  let shown = "";
  let waiting = 0;
  const isTyped = () => input.value !== shown;

  function display(value) {
    input.value = shown = String(value);
    input.setAttribute("aria-valuenow", shown);
    // So that the next thing typed stands alone.
    if (input === document.activeElement) input.select();
  }

  async function make(change) {
    const top = Math.max(gauge.most ?? Infinity, +shown);
    display(change.value ?? Math.max(Math.min(+shown + change.by, top), 0));
    waiting += 1;
    try {
      await inTurn(() => send(change));
    } catch (error) {
      if (!error.kind) reportError(error);
      complain(error.message);
    }
    waiting -= 1;
    show(gauge);
  }

  /** False if what is typed cannot be read. */
  function commit() {
    if (!input.value.trim()) display(shown);
    const change = isTyped() ? changeIn(input.value, shown) : undefined;
    input.setAttribute("aria-invalid", String(change === null));
    if (change) make(change);
    if (change === null)
      complain(`${fullLabel}: ${t("Type a number, or a change such as -5 or +5.")}`);
    return change !== null;
  }

  function onkeydown(event) {
    if (event.key === "Escape") display(shown);
    if (!["Enter", "Escape"].includes(event.key) && !(event.key in STEPS)) return;
    event.preventDefault();
    if (commit() && event.key in STEPS) make({ by: STEPS[event.key] });
  }

  const input = el("input", {
    role: "spinbutton",
    autocomplete: "off",
    enterkeyhint: "done",
    title: t("Type a number, or a change such as -5 or +5."),
    "aria-label": fullLabel,
    "aria-valuemin": 0,
    "data-key": key,
    onkeydown,
    onfocus: () => input.select(),
    onblur: commit,
  });
  const most = el("span");

  function show(now) {
    gauge = now;
    put(most, now.most != null && `/ ${now.most}`);
    if (!waiting && !isTyped() && shown !== String(now.value)) display(now.value);
  }

  return { element: el("span.gauge", {}, el("span.faint", {}, label), input, most), show };
}
