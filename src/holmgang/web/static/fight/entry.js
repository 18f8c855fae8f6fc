// The one field that takes damage, dice and choices, and says what Enter will do.

import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { button, draw, focusHome, keyCap } from "./draw.js";
import { isPool, meaningOf, modeOf } from "./meanings.js";
import { onChange, say, update, view } from "./view.js";
import { send } from "./wire.js";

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
  input.addEventListener("input", () => (view.notice ? update({ notice: null }) : paint(view)));
  onChange(paint);
  return field;

  function paint({ state }) {
    if (!state) return;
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
  if (document.activeElement === input) focusHome();
  update();
}

/** It is read anew when its turn comes, so that a quick typist's dice meet the right roll. */
export async function submit(place) {
  const { selected, intent } = view;
  const text = input.value;
  const shown = meaningOf(text);
  if (!shown.ways.length && !("sending" in document.body.dataset)) {
    return shown.problem ? say(shown.problem, "error") : undefined;
  }
  if (!text.trim() && shown.mode === "damage") return clearEntry();
  clearEntry();
  const done = await send(() => {
    if (modeOf(text, intent) !== shown.mode) {
      return say(t("The fight had moved on, so that was not done."));
    }
    const { ways, problem } = meaningOf(text, selected, intent);
    if (!ways.length) return problem ? say(problem, "error") : undefined;
    return ["do", { commands: [(ways[place] ?? ways[0]).command] }];
  });
  if (done || input.value || !text) return;
  input.value = text;
  input.focus();
  input.select();
  update();
}
