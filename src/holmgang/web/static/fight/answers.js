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

/** The one selected fighter, unless it is the one who is choosing. */
export function target() {
  const [only, more] = view.selected;
  return only && !more && only !== view.state.question?.owner ? only : null;
}

/** An attack goes straight at the selected target. */
export function take(label) {
  const option = allOptions().find((one) => one.label === label);
  const aimed = view.state.question?.turn && option?.verb.startsWith("attack") && target();
  return perform(
    aimed ? { do: "attack", target: aimed, option: label } : { do: "choose", option: label },
  );
}

/** Whoever rolls their own dice is asked for them, one attack at a time. */
export function attackOn(id, whole = fighter(view.state.question?.owner)?.machine_dice ?? false) {
  return { do: "attack", target: id, whole };
}

export function strike(id, whole) {
  update({ intent: null });
  return send(() => ["do", { commands: [attackOn(id, whole)] }]);
}

export function attack(whole) {
  if (view.selected.length === 1) return strike(view.selected[0], whole);
  if (whole) return say(t("Pick one target first."));
  return update({ intent: "attack", picks: view.picks + 1, tab: "order" });
}

export function nextTurn(how = "next_turn") {
  update({ selected: [], intent: null });
  return perform({ do: how });
}

export function undo() {
  return send(() => (view.state.can_undo ? ["undo"] : say(t("There is nothing to undo."))));
}

export function redo() {
  return send(() => (view.state.can_redo ? ["redo"] : say(t("There is nothing to redo."))));
}

export function takeUp(number) {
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

export function freshHints() {
  return view.hints?.version === view.state.version ? view.hints : null;
}
