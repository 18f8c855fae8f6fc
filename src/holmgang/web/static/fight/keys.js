// The keyboard, and the guards that make a held key or a double click act once.

import { adviceKey, askAdvice, closeAdvice } from "./advice.js";
import { attack, nextTurn, redo, undo } from "./answers.js";
import { showCommands, takeUpReminder } from "./commands.js";
import { focusHome } from "./draw.js";
import { clearEntry, input, submit } from "./entry.js";
import { focusMap } from "./ground.js";
import { lettersAreOn, showHelp } from "./help.js";
import { changeConditions } from "./overrides.js";
import { goBack } from "./moments.js";
import { letters, point, select, step } from "./picking.js";
import { holdKeysWhileSending } from "./typeahead.js";
import { update, view } from "./view.js";

const COMMANDS = {
  n: () => nextTurn(),
  p: () => nextTurn("play_turn"),
  f: () => nextTurn("finish"),
  a: (event) => attack(event.shiftKey || undefined),
  u: (event) => (event.shiftKey ? goBack() : undo()),
  r: redo,
  t: takeUpReminder,
  c: changeConditions,
  m: focusMap,
  e: () => input.focus(),
  "!": askAdvice,
  "/": showCommands,
  "?": showHelp,
};

// The first of a fighter's two letters.
let leading = "";

export function listenToKeys() {
  holdKeysWhileSending();
  document.addEventListener("keydown", (event) => {
    if (!view.state || event.defaultPrevented || event.isComposing) return;
    if (document.querySelector("dialog[open]") || event.key === "Shift") return;
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    const mends = event.key === "Enter" || event.key === "e";
    if ("refused" in input.dataset && !mends && !isPointing(event)) clearEntry();
    if (!event.repeat || event.key.startsWith("Arrow")) action(event);
  });
  document.addEventListener("keydown", guardEnter, true);
  document.addEventListener("click", guardClick, true);
}

/** Picking a target may be all that a refused entry lacked. */
function isPointing({ key }) {
  return key.startsWith("Arrow") || (key.length === 1 && !(key.toLowerCase() in COMMANDS));
}

function guardEnter(event) {
  if (!event.repeat || event.key !== "Enter") return;
  event.preventDefault();
  event.stopPropagation();
}

function actionFor(event) {
  const { key, target, shiftKey } = event;
  const lower = key.toLowerCase();
  const typing = target.matches("input, select, textarea");
  const before = leading;
  leading = "";
  if (event.altKey) return null;
  if (event.ctrlKey || event.metaKey) {
    if (lower === "k") return COMMANDS["/"];
    if (typing) return null;
    return { z: shiftKey ? redo : undo, y: redo }[lower];
  }
  if (key === "Escape") return () => escape(target);
  if (typing && target !== input) return null;
  if (key === "Enter") return !target.matches("button, a, summary") && (() => submit(+shiftKey));
  if (key.startsWith("Arrow")) return !target.closest(".log, .ground") && arrow(event, typing);
  if (key === "Backspace" && input.value) input.focus();
  if (typing || key.length > 1 || !lettersAreOn()) return null;
  const spelt = before + lower;
  for (const [id, label] of letters()) {
    if (label === spelt) return () => point(id, shiftKey);
    if (label.startsWith(spelt)) return () => (leading = spelt);
  }
  if (before) return null;
  if (adviceKey(key)) return adviceKey(key);
  // The key goes on to the entry, and is its first character.
  if (/[\d+=h-]/.test(lower)) {
    if ("refused" in input.dataset) input.value = "";
    input.focus();
  }
  return COMMANDS[lower];
}

function arrow({ key, shiftKey }, typing) {
  if (key === "ArrowDown" || key === "ArrowUp")
    return () => step(key === "ArrowUp" ? -1 : 1, shiftKey);
  return !typing && (() => update({ showsSelected: key === "ArrowRight" }));
}

function escape(target) {
  if (target.matches("input") || input.value) clearEntry();
  else if (closeAdvice()) return focusHome();
  else if (view.intent) update({ intent: null });
  else if (!target.closest(".ground")) select([]);
  update({ notice: null });
  focusHome();
}

let lastClicked = null;

function guardClick(event) {
  const pressed = event.target.closest("button, [role=option]");
  if (!pressed || pressed.closest(".ground")) return;
  // Some touch screens count no taps, but their second one comes before the answer to the first.
  const again =
    pressed === lastClicked && pressed.matches("button") && "sending" in document.body.dataset;
  lastClicked = pressed;
  if (event.detail > 1 || again) event.stopPropagation();
  // After a click, Enter must answer the question and not press the same button again.
  if (event.detail && pressed.matches("button") && !pressed.closest("dialog")) focusHome();
}
