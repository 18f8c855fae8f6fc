// What the fight is waiting for, the ways to answer, and the reminders.

import { el, svg } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { adviceButton, advicePane } from "./advice.js";
import {
  freshHints,
  isAttack,
  nextTurn,
  numbered,
  outcomesOf,
  redo,
  squareOptions,
  take,
  takeUp,
  target,
  undo,
} from "./answers.js";
import { button, draw, keyCap } from "./draw.js";
import { echo, entryField } from "./entry.js";
import { LEANS } from "./meanings.js";
import { setInitiatives } from "./overrides.js";
import { letters } from "./picking.js";
import { allOptions, capital, id, nameOf, onChange, path, percent, view } from "./view.js";
import { perform } from "./wire.js";

export function barPane(latest) {
  const prompt = el("h2", { id: "prompt", "aria-live": "polite", "aria-atomic": "true" });
  const helpers = el("div.helpers");
  const answers = el("div.answers", { role: "group", "aria-labelledby": "prompt" });
  const reminders = el("div.reminders", {
    role: "group",
    "aria-label": t("Reminders"),
    "aria-live": "polite",
  });
  const notice = el("p.notice", { role: "status" });
  const steps = el("div.steps");
  onChange(({ state, notice: said }) => {
    if (!state) return;
    draw(prompt, promptOf(state));
    draw(helpers, helpersOf(state.question));
    draw(answers, state.question ? answersOf(state.question) : afterwards());
    const gone = view.gone.map((party) =>
      el("p.reminder.warning", {}, t("What happens here no longer reaches {party}.", { party })),
    );
    draw(reminders, gone, laterOf(state), remindersOf(state));
    draw(steps, stepsOf(state));
    draw(notice, said?.text);
    notice.dataset.kind = said?.kind === "refusal" ? "error" : (said?.kind ?? "");
  });
  return el(
    "section.bar.panel",
    { id: "bar", tabindex: -1, "aria-label": t("The question") },
    latest,
    el("div.asking", {}, prompt, helpers),
    el("div.entering", {}, entryField(), steps),
    echo,
    notice,
    advicePane(),
    answers,
    reminders,
  );
}

function promptOf({ question, winner }) {
  if (!question) return winner ? t("Victory for {side}", { side: winner }) : t("The fight is over");
  const most = question.room > 1 && t("up to {number}", { number: question.room });
  const why = question.reasons || most;
  if (why) return [question.prompt, el("small.why", {}, ` (${why})`)];
  if (!question.turn || view.state.system === "system16") return question.prompt;
  return t("{name} to act", { name: nameOf(question.owner) });
}

function helpersOf(question) {
  if (!question) return null;
  const [key, text, onclick] = question.turn
    ? ["p", t("Play the turn"), () => nextTurn("play_turn")]
    : ["f", t("Finish it"), () => nextTurn("finish")];
  const title = question.turn
    ? t("Let tactics play the rest of the turn")
    : t("Roll and choose the rest of what is under way");
  const { round, turn, order, labels } = view.state;
  const opening = "initiative" in labels && (!round || (round === 1 && question.turn && turn === order[0]));
  return [
    opening && button("initiatives", { onclick: setInitiatives }, t("Set initiative…")),
    adviceButton(question),
    button(key, { title, onclick, "aria-keyshortcuts": key }, text, keyCap(key)),
  ];
}

function stepsOf({ can_undo, can_redo, question, round, next, last }) {
  const onward = {
    pass: t("Let it pass"),
    go_on: question?.kind === "roll" ? t("Roll and go on") : t("Choose and go on"),
    keep_intents: t("Keep the intents"),
    resume: t("Play the rest again"),
  }[next];
  const arrow = (name, key, able, onclick, d) =>
    button(
      key,
      {
        class: "arrow",
        title: key === "u" && last ? `${name} (${key}): ${last}` : `${name} (${key})`,
        "aria-label": name,
        "aria-keyshortcuts": key,
        "aria-disabled": !able && "true",
        onclick,
      },
      svg("svg", { viewBox: "0 0 20 20", "aria-hidden": "true" }, svg("path", { d })),
    );
  return [
    arrow(t("Undo"), "u", can_undo, undo, "M7 3 3 7l4 4M3 7h9a4.500 4.500 0 0 1 0 9H8"),
    arrow(t("Redo"), "r", can_redo, redo, "m13 3 4 4-4 4m4-4H8a4.500 4.500 0 0 0 0 9h4"),
    button(
      "n",
      {
        class: "primary",
        "aria-keyshortcuts": "n",
        "aria-disabled": !question && next !== "resume" && "true",
        onclick: () => nextTurn(),
      },
      onward ?? (round || !question ? t("Next turn") : t("Begin")),
      keyCap("n"),
    ),
  ];
}

function answersOf(question) {
  if (question.turn) return null;
  if (question.kind === "roll") {
    const outcomes = outcomesOf(question).map(({ key, label, chance }) =>
      button(
        `outcome ${key}`,
        { "data-outcome": key, onclick: () => perform({ do: "roll", outcome: key }) },
        capital(label),
        el("small", {}, ` ${percent(chance)}`),
      ),
    );
    const others = question.lean == null ? [] : LEANS().filter(({ lean }) => lean !== question.lean);
    const leans = others.map(({ key, label, lean }) =>
      button(key, { class: "lean", onclick: () => perform({ do: "advantage", lean }) }, capital(label)),
    );
    return [outcomes, leans];
  }
  const keys = letters();
  const numbers = numbered().map((option) => option.label);
  const listed = allOptions().filter((option) => !option.square);
  return [
    squareOptions().length > 0 &&
      el("span.faint", {}, t("Pick a square on the map (m), or type it as x,y.")),
    listed.map((option) => {
      const key = option.fighter ? keys.get(option.fighter) : numbers.indexOf(option.label) + 1;
      const aim = freshHints()?.targets.find((one) => one.fighter === option.fighter);
      return optionButton(option, option.fighter ? {} : { class: "numbered" }, [
        !/^\d+$/.test(option.text) && key && keyCap(key),
        capital(option.text),
        aim && el("small", {}, ` ${percent(aim.chance)}`),
      ]);
    }),
  ];
}

export function optionButton(option, attributes, content) {
  return button(
    `option ${option.label}`,
    {
      "data-option": option.label,
      "data-barred": option.barred,
      "aria-description": option.barred && `${t("Against the rules")}. ${option.rule}`,
      title: option.barred
        ? `${t("{option}, against the rules", { option: option.text })}. ${option.rule}`
        : option.text,
      onclick: () => take(option.label),
      ...attributes,
    },
    content,
    isAttack(option) && target() && !attributes.class?.includes("slot") && el("small.at", {}, ` → ${nameOf(target())}`),
  );
}

export function links() {
  return [
    { text: t("Save the party"), href: `/?party-from=${encodeURIComponent(id)}` },
    { text: t("Export the fight"), href: `${path}/export` },
    { text: t("First page"), href: "/" },
  ];
}

function afterwards() {
  const rest = (length, text) =>
    button(length, { onclick: () => perform({ do: "rest", length }) }, text);
  return [
    rest("short", t("Short rest")),
    rest("long", t("Long rest")),
    links().map(({ text, href }) => el("a.button", { href, "data-key": href }, text)),
  ];
}

function laterOf({ later, next }) {
  if (!later && next !== "resume") return null;
  const text = next === "resume"
    ? t("You have gone back. Do it anew, and then press n to play the rest again.")
    : t("You have gone back. Once this is answered, the rest is played again.");
  const forget = () => perform({ do: "forget_later" });
  return el("p.reminder.later", {}, el("span", {}, text), button("forget", { onclick: forget }, t("Forget the rest")));
}

function remindersOf({ reminders }) {
  // Dice that the machine has rolled for a player are the least pressing.
  const sorted = reminders.toSorted(
    (one, other) => (one.kind === "roll") - (other.kind === "roll"),
  );
  const first = sorted.find(({ number }) => number != null);
  return sorted.map((reminder) => {
    const { number, kind, text, taken } = reminder;
    if (number == null) return el("p.reminder", { class: kind === "warning" && "warning" }, text);
    return button(
      `reminder ${number}`,
      { class: `reminder ${kind}`, onclick: () => takeUp(number) },
      el("span", {}, text),
      el("b", {}, kind === "roll" ? t("Roll it yourself") : taken ? t("Change it") : t("Take it up")),
      reminder === first && keyCap("t"),
    );
  });
}
