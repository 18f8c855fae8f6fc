// Everything that can be done just now, as one list to search.

import { openImport } from "../importing/dialog.js";
import { t } from "../shared/words.js";
import { askAdvice } from "./advice.js";
import { attack, nextTurn, outcomesOf, redo, take, takeUp, undo } from "./answers.js";
import { links } from "./bar.js";
import { hasMap } from "./ground.js";
import { showHelp } from "./help.js";
import { joining } from "./joining.js";
import { LEANS, namesOf } from "./meanings.js";
import { goBack } from "./moments.js";
import * as overrides from "./overrides.js";
import { pickFrom } from "./palette.js";
import { letters, select } from "./picking.js";
import { showShare } from "./share.js";
import { allOptions, capital, fighter, inOrder, view } from "./view.js";
import { perform, setAskingLess } from "./wire.js";

const item = (text, run, key) => ({ text, run, key });
const doing = (text, command, key) => item(text, () => perform(command), key);

async function offer(title, items) {
  const picked = await pickFrom(title, items.flat().filter(Boolean));
  await picked?.run();
}

/** For the keyboard, which has no quicker way to the options. */
export function showCommands() {
  return offer(t("Menu"), [answers(), forFighters(overrides.subjects()), forFight(), selections()]);
}

/** The same for a pointer, which has the options on the card. */
export function showMenu() {
  return offer(t("Menu"), [forFight(), forFighters(overrides.subjects()), answers(), selections()]);
}

export function showOverrides() {
  return offer(namesOf(view.selected), forFighters(view.selected));
}

export async function takeUpReminder() {
  const open = reminders();
  const picked = open.length > 1 ? await pickFrom(t("Reminders"), open) : open[0];
  await picked?.run();
}

function reminders() {
  const open = view.state.reminders.filter(({ number }) => number != null);
  return open.map(({ text, number }) => item(text, () => takeUp(number)));
}

function answers() {
  const { question } = view.state;
  if (!question) return reminders();
  return [
    ...allOptions()
      .filter((option) => !option.square)
      .map(({ text, label, barred, rule }) => ({
        ...item(capital(text), () => take(label)),
        note: barred ? `${t("Against the rules")}. ${rule}` : null,
      })),
    ...outcomesOf(question).map(({ key, label }) =>
      doing(capital(label), { do: "roll", outcome: key }),
    ),
    ...reminders(),
    question.turn && item(t("Make the whole attack, all rolled"), () => attack(true), "Shift+a"),
    item(t("Next turn"), () => nextTurn(), "n"),
    item(t("Play the turn"), () => nextTurn("play_turn"), "p"),
    question.kind === "choice" && item(t("Advice"), askAdvice, "!"),
    !question.turn && doing(t("Finish it"), { do: "finish" }, "f"),
  ];
}

function forFighters(ids) {
  if (!ids.length) return [];
  const flip = (setting, turnOn, turnOff) => {
    const on = !ids.every((id) => fighter(id)[setting]);
    return item(on ? turnOn : turnOff, () => overrides.forEach(ids, { do: setting, on }));
  };
  const one = ids.length === 1;
  const items = [
    item(t("Add or end a condition…"), overrides.changeConditions, "c"),
    item(t("Condition from someone…"), () => overrides.conditionFromSomeone(ids)),
    "initiative" in view.state.labels && item(t("Set initiative…"), () => overrides.setInitiative(ids)),
    item(t("Set a number…"), () => overrides.setAnyNumber(ids)),
    item(t("Change the order…"), () => overrides.reorder(ids)),
    one && item(t("Free attack…"), () => overrides.freeAttack(ids)),
    one && hasMap() && item(t("Put on a square…"), () => overrides.place(ids)),
    view.state.system === "dnd5e" && item(t("Add a spell…"), () => overrides.addSpell(ids)),
    flip("secret", t("Keep secret from the players"), t("Show to the players")),
    flip("automatic", t("Put on automatic"), t("Take off automatic")),
    flip("machine_dice", t("Let the machine roll"), t("Roll real dice")),
    item(t("Remove from the fight"), () => overrides.forEach(ids, { do: "remove" })),
  ];
  return items.filter(Boolean).map((each) => ({ ...each, note: namesOf(ids) }));
}

function forFight() {
  return [
    item(t("Add a fighter…"), () => overrides.addFighter(false)),
    item(t("Add a secret fighter…"), () => overrides.addFighter(true)),
    item(t("Import fighters…"), () => openImport(joining(false))),
    item(t("Import secret fighters…"), () => openImport(joining(true))),
    doing(t("Force a hit"), { do: "force", hit: true }),
    doing(t("Force a miss"), { do: "force", hit: false }),
    ...(view.state.system === "dnd5e" ? LEANS() : []).map(({ label, lean }) =>
      doing(t("Next roll: {how}", { how: label }), { do: "advantage", lean }),
    ),
    item(t("Who rolls what…"), overrides.whoRolls),
    view.state.asks_less
      ? item(t("Ask the players for their reactions"), () => setAskingLess(false))
      : item(t("Ask less: pass over the players' reactions"), () => setAskingLess(true)),
    doing(t("Short rest"), { do: "rest", length: "short" }),
    doing(t("Long rest"), { do: "rest", length: "long" }),
    item(t("Undo"), undo, "u"),
    item(t("Redo"), redo, "r"),
    item(t("Go back and mend something…"), goBack, "Shift+u"),
    item(t("Share"), showShare),
    item(t("Keys, language and colours"), showHelp, "?"),
    ...links().map(({ text, href }) => item(text, () => location.assign(href))),
  ];
}

function selections() {
  const keys = letters();
  const choosing = (name, fighters, key) =>
    item(t("Select {name}", { name }), () => select(fighters.map(({ id }) => id)), key);
  return [
    ...view.state.sides.map(({ name }) =>
      choosing(
        name,
        inOrder().filter(({ side }) => side === name),
      ),
    ),
    ...inOrder().map((one) => choosing(one.name, [one], keys.get(one.id))),
  ];
}
