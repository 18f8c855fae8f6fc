// Ways to answer the question, shared by buttons, keys and the palette.

import { t } from "../shared/words.js";
import { allOptions, fighter, nameOf, say, update, view } from "./view.js";
import { perform, send } from "./wire.js";

export function isTargetAsked() {
  const { question } = view.state;
  return Boolean(question && !question.turn && allOptions().some((option) => option.fighter));
}

export function squareOptions() {
  return allOptions().filter((option) => option.square);
}

/** Those that are typed by number. Fighters have their letters, and squares are on the map. */
export function numbered() {
  return allOptions().filter((option) => !option.fighter && !option.square);
}

/** A roll-off's outcomes are orders, such as `2 1`, which read better as names. */
export function outcomesOf(question) {
  return question.outcomes.map((outcome) => {
    if (!question.among.length || !/^[\d ]+$/.test(outcome.key)) return outcome;
    const names = outcome.key.split(" ").map((place) => question.among[place - 1]);
    return { ...outcome, label: names.join(" → ") };
  });
}

/** Those who are selected as targets. Whoever has just had damage or a condition is not. */
export function targets() {
  return view.used ? [] : view.selected;
}

/** The one selected fighter, unless it is the one who is choosing. */
export function target() {
  const [only, more] = targets();
  return only && !more && only !== view.state.question?.owner ? only : null;
}

export function isAttack(option) {
  return Boolean(view.state.question?.turn && option?.attack);
}

/** An answer uses the selection up, so that the next key finds nothing left over. */
export function answer(command) {
  update({ selected: [], intent: null });
  return perform(command);
}

/** An attack goes at the selected target, and otherwise asks for one. */
export function take(label) {
  return answer(commandFor(allOptions().find((one) => one.label === label) ?? { label }));
}

export function commandFor(option) {
  return isAttack(option) && target()
    ? { do: "attack", target: target(), option: option.label }
    : { do: "choose", option: option.label };
}

/** Whoever rolls their own dice is asked for them, one attack at a time. */
export function attackOn(id, whole = view.intent === "attack" && view.whole) {
  whole ||= fighter(view.state.question?.owner)?.machine_dice ?? false;
  return { do: "attack", target: id, whole };
}

export function strike(id) {
  return answer(attackOn(id));
}

/** It always asks whom, so the letter that follows is always the target. */
export function attack(whole) {
  if (!view.state.question?.turn) return say(t("Nobody is choosing what to do just now."), "refusal");
  const selected = [target()].filter(Boolean);
  return update({ intent: "attack", whole, selected, picks: view.picks + 1, tab: "order" });
}

export function nextTurn(how = "next_turn") {
  if (isTargetAsked() && targets().length) {
    return say(t("Someone is picked. Press Enter to take them, or Esc to leave it to tactics."), "error");
  }
  return answer({ do: how });
}

export function undo() {
  const { can_undo, last } = view.state;
  if (!can_undo) return say(t("There is nothing to undo."));
  update({ intent: null });
  const what = { text: t("Undone: {what}", { what: last }), kind: "quiet" };
  return send(() => ["undo"], last ? { notice: what } : {});
}

export function redo() {
  return send(() => (view.state.can_redo ? ["redo"] : say(t("There is nothing to redo."))));
}

export function takeUp(number) {
  update({ selected: [], intent: null });
  return send(() => ["take-up", { number }]);
}

export function endCondition(id, condition) {
  return perform({ do: "end_condition", fighter: id, condition });
}

/** The chance that an option hits the target, or else its span over the foes in reach. */
export function chancesOf(label) {
  const aim = freshHints()?.attacks.find((one) => one.option === label);
  const targets = aim?.targets ?? [];
  const aimed = targets.filter((one) => one.fighter === target());
  const near = targets.filter((one) => one.in_reach);
  const shown = aimed.length ? aimed : near.length ? near : targets;
  if (!shown.length) return null;
  const chances = shown.map((one) => one.chance);
  return {
    least: Math.min(...chances),
    most: Math.max(...chances),
    inReach: shown[0].in_reach,
    against: shown.length === 1 ? nameOf(shown[0].fighter) : null,
  };
}

/** While an attack is being aimed: the chance against each foe, by the weapon that would be used. */
export function aimedChances() {
  const hints = freshHints();
  if (view.intent !== "attack") return hints?.targets ?? [];
  const legal = view.state.question?.options.map(({ label }) => label) ?? [];
  const plain = (hints?.attacks ?? []).filter((one) => one.plain);
  const allowed = plain.filter((one) => legal.includes(one.option));
  const ways = allowed.length ? allowed : plain;
  const all = ways.flatMap((way) => way.targets);
  return (ways[0]?.targets ?? []).map(
    (first) => all.find((one) => one.fighter === first.fighter && one.in_reach) ?? first,
  );
}

export function freshHints() {
  return view.hints?.version === view.state.version ? view.hints : null;
}
