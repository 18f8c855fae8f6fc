// The one field that takes damage, dice and choices, and says what Enter will do.

import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { button, draw, focusHome, keyCap } from "./draw.js";
import { isDamagePool, isPool, meaningOf, modeOf, squareIn } from "./meanings.js";
import { onChange, say, update, view } from "./view.js";
import { follower, send } from "./wire.js";

export const input = el("input", {
  id: "entry",
  autocomplete: "off",
  autocapitalize: "off",
  spellcheck: "false",
  enterkeyhint: "go",
  inputmode: "decimal",
  maxlength: 200,
  "aria-describedby": "echo",
});

export const echo = el("div.echo", { id: "echo" });

const loadAim = follower((aim) => update({ aim: aim && { ...aim, version: view.state.version } }));

export function entryField() {
  const mode = button("mode", { class: "mode", onclick: switchMode });
  // A phone's keypad is quicker, but has no letters.
  const letters = button(
    "letters",
    {
      class: "touch-only",
      "aria-label": t("Type words"),
      "aria-pressed": "false",
      onclick: switchPad,
    },
    "abc",
  );
  const field = el("div.field", {}, mode, input, letters);
  // Typing redraws no more than it must, however large the fight.
  input.addEventListener("input", () => delete input.dataset.refused);
  input.addEventListener("input", () => (view.notice ? update({ notice: null }) : paint(view)));
  onChange(paint);
  return field;

  function paint({ state }) {
    if (!state) return;
    const square = state.question?.any_square && squareIn(input.value.trim());
    if (square) loadAim(`aim?x=${square[0]}&y=${square[1]}`, state.version);
    const meaning = meaningOf(input.value);
    const [name, example] = {
      roll: [t("Roll"), rollExample(state.question)],
      choice: [t("Choice"), t("An option's number or name")],
      attack: [t("Attack"), ""],
      damage: [
        t("Damage"),
        state.system === "dnd5e" ? t("7, +5, 8d6 fire dex 15") : t("3, or +3 to heal"),
      ],
    }[meaning.mode];
    const mending = { heal: t("Healing"), health: t("Health") }[meaning.ways[0]?.command.do];
    field.dataset.mode = echo.dataset.mode = mending ? "heal" : meaning.mode;
    draw(mode, mending ?? name, isAsked() && el("span", { "aria-hidden": "true" }, " ⇄"));
    mode.title = isAsked() ? t("Switch between the question and damage") : "";
    input.placeholder = example;
    input.setAttribute("aria-label", name);
    input.setAttribute("aria-invalid", Boolean(meaning.problem));
    draw(
      echo,
      meaning.ways.map((way, place) =>
        button(
          `way ${place}`,
          { class: place ? "way" : "way first", onclick: () => submit(place) },
          way.text,
          keyCap(place ? "Shift+Enter" : "Enter"),
        ),
      ),
      meaning.hint && el("span.faint", {}, meaning.hint),
      meaning.problem && el("span.problem", {}, meaning.problem),
    );
  }
}

function rollExample(question) {
  if (Object.keys(question?.by_successes ?? {}).length) return t("Successes of each: 3 1");
  if (isDamagePool(question)) return t("Over the protection: 2. Faces: 4 6 9");
  return isPool(question) ? t("Successes: 2. Faces: 4 6 9") : t("Total: 17. Faces: 4 6");
}

function isAsked() {
  return view.state.question && !view.state.question.turn;
}

function switchMode() {
  update({ intent: isAsked() && view.intent !== "damage" ? "damage" : null });
  input.focus();
}

function switchPad(event) {
  const words = input.inputMode === "decimal";
  input.inputMode = words ? "text" : "decimal";
  event.currentTarget.setAttribute("aria-pressed", words);
  input.focus();
}

export function clearEntry() {
  input.value = "";
  delete input.dataset.refused;
  if (document.activeElement === input) focusHome();
  update();
}

/** What was refused stays to be mended, but the keys are commands again, and a digit starts anew. */
function keepRefused(text) {
  input.value = text;
  input.dataset.refused = "";
  if (document.activeElement === input) focusHome();
  update();
}

const ANSWERS = ["attack", "choose", "pick", "roll"];

/** A touch screen's keys are not held back, so it is read anew when its turn comes. */
export async function submit(place) {
  const text = input.value;
  const shown = meaningOf(text);
  const early = "sending" in document.body.dataset;
  if (!shown.ways.length && !early) {
    if (!shown.problem) return undefined;
    keepRefused(text);
    return say(shown.problem, "error");
  }
  if (!text.trim() && shown.mode === "damage") return clearEntry();
  const way = shown.ways[place] ?? shown.ways[0];
  const { selected, intent } = view;
  clearEntry();
  if (ANSWERS.includes(way?.command.do)) update({ selected: [], intent: null });
  const done = await send(() => {
    if (!early) return ["do", { commands: [way.command] }];
    if (modeOf(text, intent) !== shown.mode) {
      return say(t("The fight had moved on, so that was not done."));
    }
    const { ways, problem } = meaningOf(text, selected, intent);
    if (!ways.length) return problem ? say(problem, "error") : undefined;
    return ["do", { commands: [(ways[place] ?? ways[0]).command] }];
  });
  if (!done && !input.value && text) keepRefused(text);
}
