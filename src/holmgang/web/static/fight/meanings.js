// What Enter would do with the entry as it stands, in words and as a command.

import { t } from "../shared/words.js";
import { attackOn, isTargetAsked, numbered, outcomesOf, squareOptions } from "./answers.js";
import { isSigned, readHarm, readHealth, readRoll, theOne, tidy, Unreadable } from "./typed.js";
import { allOptions, capital, nameOf, view } from "./view.js";

/** "roll", "choice", "attack" or "damage". */
export function modeOf(typed, intent = view.intent) {
  const { question } = view.state;
  const text = tidy(typed);
  if (intent !== "damage" && squareOptions().length && /^-\d+[, ]/.test(text)) return "choice";
  if (isSigned(text) || !question) return "damage";
  if (question.turn) return intent === "attack" && !text ? "attack" : "damage";
  return intent === "damage" ? "damage" : question.kind;
}

/** `ways` are for Enter and for Shift+Enter, each {text, command}. Else a `hint` or a `problem`. */
export function meaningOf(typed, selected = view.selected, intent = view.intent) {
  const mode = modeOf(typed, intent);
  try {
    const read = { roll, choice, attack, damage }[mode];
    return { mode, ways: [], ...read(tidy(typed), selected) };
  } catch (error) {
    if (error instanceof Unreadable) return { mode, ways: [], problem: error.message };
    throw error;
  }
}

export function namesOf(ids) {
  return ids.length > 3
    ? t("{number} fighters", { number: ids.length })
    : ids.map(nameOf).join(", ");
}

/** Several of Pentagram's dice, whose successes are counted. */
export function isPool(question) {
  return /^(?![01]d)\d+d10≤/.test(question?.dice ?? "");
}

function roll(text) {
  const { question } = view.state;
  const way = (text, keys) => ({ text, command: { do: "roll", ...keys } });
  if (!text) return { ways: [way(t("Roll it for me"))] };
  const { total, faces, outcome } = readRoll(text, outcomesOf(question));
  if (outcome) return { ways: [way(outcome.label, { outcome: outcome.key })] };
  if (Object.keys(question.by_successes).length && (faces?.length ?? 1) <= 2) {
    const key = question.by_successes[faces?.join(" ")];
    const settled = question.outcomes.find((one) => one.key === key);
    if (settled) return { ways: [way(capital(settled.label), { outcome: key })] };
    if (faces?.length !== 2) return { hint: t("Give the successes of both, or all the faces.") };
    return { problem: t("Those successes do not settle it. Give all the faces, or an outcome.") };
  }
  if (faces)
    return { ways: [way(t("The dice show {faces}", { faces: faces.join(", ") }), { faces })] };
  if (isPool(question)) return { ways: [way(t("The total is {total}", { total }), { total })] };
  return {
    ways: [
      way(t("The total is {total}", { total }), { total }),
      way(t("The die shows {face}", { face: total }), { faces: [total] }),
    ],
  };
}

function choice(text, selected) {
  const way = (option) => ({
    text: option.barred ? t("{option}, against the rules", { option: option.text }) : option.text,
    command: { do: "choose", option: option.label },
  });
  const options = allOptions();
  if (!text) {
    const offered = (id) =>
      options.find((option) => option.fighter === id && !(option.barred && id === view.answered));
    if (!isTargetAsked() || !selected.length || !selected.every(offered)) {
      return { ways: [{ text: t("Let tactics choose"), command: { do: "choose" } }] };
    }
    if (selected.length === 1) return { ways: [way(offered(selected[0]))] };
    const command = { do: "pick", fighters: selected };
    return { ways: [{ text: t("Pick {names}", { names: namesOf(selected) }), command }] };
  }
  const square = text
    .match(/^(-?\d+)[, ]+(-?\d+)$/)
    ?.slice(1)
    .join();
  const found = square
    ? options.find((option) => option.square?.join() === square)
    : /^\d+$/.test(text) && (options.find((one) => one.text === text) ?? numbered()[text - 1]);
  if (found) return { ways: [way(found)] };
  if (/^-?\d/.test(text)) return { problem: t("That is not among the options.") };
  const terms = options.filter((option) => !option.square);
  const named = terms.map((option) => ({ key: option.label, label: option.text, option }));
  return { ways: [way(theOne(text, named).option)] };
}

function attack(_, selected) {
  if (selected.length !== 1) return { hint: t("Whom? Press a fighter's letter, or click.") };
  const text = t("Attack {name}", { name: nameOf(selected[0]) });
  return { ways: [{ text, command: attackOn(selected[0]) }] };
}

function damage(text, selected) {
  if (!text || /^[-+h]$/.test(text)) {
    if (!selected.length) return { hint: t("Pick a target, and type a number.") };
    return { hint: t("Type a number for {names}.", { names: namesOf(selected) }) };
  }
  const health = readHealth(text, view.vocabulary.healing);
  const harm = health ?? readHarm(text, view.vocabulary);
  if (!selected.length) return { problem: t("Pick a target first: click one, or use ↑ and ↓.") };
  if (health) return { ways: [healthWay(health, selected)] };
  const plain = !harm.heals && !harm.kind && !harm.save && !harm.flags.length;
  const harms = plain ? [harm, { ...harm, heals: true }] : [harm];
  return { ways: harms.map((one) => harmWay(one, selected)) };
}

export function healthWay({ value, most, kind }, fighters) {
  const health = `${value}/${most} ${kind?.label ?? ""}`.trim();
  return {
    text: t("Set {names} to {health}", { names: namesOf(fighters), health }),
    command: { do: "health", fighters, value, most, kind: kind?.key ?? "" },
  };
}

function harmWay({ heals, amount, written, kind, save, dc, flags }, fighters) {
  const values = { amount: kind ? `${written} ${kind.label}` : written, names: namesOf(fighters) };
  const command = { fighters, amount, kind: kind?.key ?? "" };
  if (heals) {
    return { text: t("Heal {names}: {amount}", values), command: { do: "heal", ...command } };
  }
  const [half, magical] = [!flags.includes("none"), flags.includes("magical")];
  const saving = { save: save?.label, dc };
  const parts = [
    t("Damage {names}: {amount}", values),
    magical && t("magical"),
    save && (half ? t("{save} DC {dc} for half", saving) : t("{save} DC {dc} for none", saving)),
  ];
  return {
    text: parts.filter(Boolean).join(", "),
    command: { do: "damage", ...command, save: save?.key ?? "", dc, half, magical },
  };
}
