// What Enter would do with the entry as it stands, in words and as a command.

import { t } from "../shared/words.js";
import {
  aimedChances,
  attackOn,
  commandFor,
  isAttack,
  isTargetAsked,
  numbered,
  outcomesOf,
  squareOptions,
  target,
  targets,
} from "./answers.js";
import { fits } from "./palette.js";
import { isSigned, matching, readHarm, readHealth, readRoll, theOne, tidy, Unreadable } from "./typed.js";
import { allOptions, capital, nameOf, view } from "./view.js";

/** "roll", "choice", "attack" or "damage". */
export function modeOf(typed, intent = view.intent) {
  const { question } = view.state;
  const text = tidy(typed);
  if (intent !== "damage" && (squareOptions().length || question?.any_square) && /^-\d+[, ]/.test(text)) return "choice";
  if (isSigned(text) || !question) return "damage";
  if (question.turn && /^(?![dt]\d|h$)\p{L}/u.test(text)) return "choice";
  if (question.turn) return intent === "attack" ? "attack" : "damage";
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

/** Pentagram's dice, whose successes are counted. */
export function isPool(question) {
  return question?.counts === "successes";
}

/** Its damage dice, of which those over the protection are counted. */
export function isDamagePool(question) {
  return question?.counts === "over_protection";
}

export const LEANS = () => [
  { key: "advantage", label: t("advantage"), lean: 1 },
  { key: "normal", label: t("a plain roll"), lean: 0 },
  { key: "disadvantage", label: t("disadvantage"), lean: -1 },
];

function roll(text) {
  const { question } = view.state;
  const way = (text, keys) => ({ text, command: { do: "roll", ...keys } });
  if (!text) return { ways: [way(t("Roll it for me"))] };
  const [swayed] = question.lean == null || text.length < 3 ? [] : matching(text, LEANS());
  if (swayed) {
    return { ways: [{ text: capital(swayed.label), command: { do: "advantage", lean: swayed.lean } }] };
  }
  const { total, faces, outcome } = readRoll(text, outcomesOf(question));
  if (outcome) return { ways: [way(outcome.label, { outcome: outcome.key })] };
  const shown = faces && way(t("The dice show {faces}", { faces: faces.join(", ") }), { faces });
  if (Object.keys(question.by_successes).length && (faces?.length ?? 1) <= 2) {
    if (faces?.length !== 2) return { hint: t("Give the successes of both, or all the faces.") };
    const asFaces = question.pools.every((dice) => dice === 1) && text.endsWith(",");
    return asFaces ? { ways: [shown] } : bySuccesses(question, faces, shown);
  }
  if (faces) return { ways: [shown] };
  if (question.among.length) return { hint: t("Give a face for each of them, in that order.") };
  const face = way(t("The die shows {face}", { face: total }), { faces: [total] });
  const one = question.pools[0] === 1;
  if (isPool(question) || isDamagePool(question)) {
    const counted = isPool(question)
      ? t("Successes: {total}", { total })
      : t("Dice over the protection: {total}", { total });
    // One die cannot succeed twice, so a higher number is its face.
    return { ways: one && total > 1 ? [face] : [way(counted, { total }), one && face].filter(Boolean) };
  }
  const [least, most] = question.span ?? [total, total];
  const beyond = (total < least || total > most) && t("The dice give {least} to {most}.", { least, most });
  return { ways: [way(t("The total is {total}", { total }), { total }), face], hint: beyond };
}

/** With one die each, two numbers may be the faces too. */
function bySuccesses(question, pair, asFaces) {
  const key = question.by_successes[pair.join(" ")];
  const settled = question.outcomes.find((one) => one.key === key);
  const duel = question.pools.every((dice) => dice === 1);
  const [attack, defence] = pair;
  const said = t("Successes: {attack} against {defence}", { attack, defence });
  if (settled) {
    return { ways: [{ text: `${said}, ${settled.label}`, command: { do: "roll", outcome: key } }] };
  }
  if (duel && Math.max(...pair) > 1) return { ways: [asFaces] };
  const tie = t("Those successes do not settle it. Give all the faces, or an outcome.");
  return duel ? { problem: `${tie} ${t("For two faces of 1, type 1, 1, with a comma last.")}` } : { problem: tie };
}

function choice(text) {
  const { question } = view.state;
  const way = (option) => ({
    text: option.barred ? t("{option}, against the rules", { option: option.text }) : option.text,
    command: { do: "choose", option: option.label },
  });
  const picked = (option) => ({ ways: [way(option)], hint: option.rule });
  const options = allOptions();
  if (!text) {
    const selected = targets();
    const offered = (id) => options.find((option) => option.fighter === id);
    if (question.passing) {
      return { ways: [{ text: t("Let it pass"), command: { do: "choose", option: question.passing } }] };
    }
    if (!isTargetAsked() || !selected.length || !selected.every(offered)) {
      return { ways: [{ text: t("Let tactics choose"), command: { do: "choose" } }] };
    }
    if (selected.length === 1) return picked(offered(selected[0]));
    if (question.one_by_one || question.room == null) return { problem: t("Pick one at a time.") };
    const command = { do: "pick", fighters: selected };
    const over = selected.length > question.room;
    return {
      ways: [{ text: t("Pick {names}", { names: selected.map(nameOf).join(", ") }), command }],
      hint: over && t("The rules allow {number}.", { number: question.room }),
    };
  }
  const square = squareIn(text)?.join();
  if (square && question.any_square) return aimedAt(square);
  const found = square
    ? options.find((option) => option.square?.join() === square)
    : /^\d+$/.test(text) && (options.find((one) => one.text === text) ?? numbered()[text - 1]);
  if (found) return picked(found);
  if (/^-?\d/.test(text)) return { problem: t("That is not among the options.") };
  const option = named(text, options.filter((one) => !one.square));
  if (!isAttack(option) || !target()) return picked(option);
  const aimed = { text: `${way(option).text} → ${nameOf(target())}`, command: commandFor(option) };
  return { ways: [aimed], hint: option.rule };
}

export function squareIn(text) {
  return text.match(/^(-?\d{1,4})[, ]+(-?\d{1,4})$/)?.slice(1).map(Number);
}

/** By its beginning, or else by any word in it. What the rules allow comes first. */
function named(text, options) {
  const terms = options.map((option) => ({ key: option.label, label: option.text, option }));
  const begun = matching(text, terms);
  const found = begun.length ? begun : terms.filter(({ label }) => fits(label, text));
  const legal = found.filter(({ option }) => !option.barred);
  const best = legal.length ? legal : found;
  // A weapon's plain attack, and a spell's lowest slot, are what its name alone means.
  const exact = best.filter(({ option }) => tidy(option.name) === text || option.verb === "attack");
  if (best.length === 1 || exact.length === 1) return (best.length === 1 ? best : exact)[0].option;
  if (!best.length) throw new Unreadable(t("“{word}” means nothing here.", { word: text }));
  return theOne(text, best).option;
}

function aimedAt(square) {
  const aim = view.aim?.label === `to ${square}` && view.aim.version === view.state.version && view.aim;
  const names = aim && (aim.caught.map(nameOf).join(", ") || t("nobody"));
  const text = aim ? t("At {square}, catching {names}", { square, names }) : t("At {square}", { square });
  return { ways: [{ text, command: { do: "choose", option: `to ${square}` } }], hint: aim?.rule };
}

function attack(text) {
  const { question } = view.state;
  const { whole } = attackOn(null);
  const name = nameOf(question.owner);
  const what = whole && view.state.system !== "system16"
    ? t("{name} makes the whole attack, all rolled.", { name })
    : t("{name} attacks.", { name });
  const hint = `${what} ${t("Whom? Press a fighter's letter, or click.")}`;
  if (text) return { problem: t("Pick the target first.") };
  if (!target()) return { hint };
  const far = aimedChances().some((one) => one.fighter === target() && !one.in_reach);
  const aimed = t("Attack {name}", { name: nameOf(target()) });
  return { ways: [{ text: far ? `${aimed}, ${t("out of reach")}` : aimed, command: attackOn(target()) }], hint };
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

function harmWay({ heals, amount, written, kind, save, dc, flags, more }, fighters) {
  const amounts = [{ written, kind }, ...more].map((part) => `${part.written} ${part.kind?.label ?? ""}`.trim());
  const values = { amount: amounts.join(" + "), names: namesOf(fighters) };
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
  const further = more.map((part) => [part.amount, part.kind.key]);
  return {
    text: parts.filter(Boolean).join(", "),
    command: { do: "damage", ...command, save: save?.key ?? "", dc, half, magical, more: further },
  };
}
