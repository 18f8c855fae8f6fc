// Selecting fighters: by click, arrow or letter.

import { isTargetAsked, strike } from "./answers.js";
import { current, inOrder, update, view } from "./view.js";
import { perform } from "./wire.js";

// The letters that no command has.
const LETTERS = [..."bdgijkloqsvwxyz"];
const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];

// A fighter keeps its letter while the page is open, though others come and go.
const seen = [];

/** By id. In a crowd the last letters each lead to a second one. */
export function letters() {
  for (const { id } of view.state.fighters) if (!seen.includes(id)) seen.push(id);
  const over = Math.max(0, seen.length - LETTERS.length);
  const leading = Math.min(Math.ceil(over / (ALPHABET.length - 1)), LETTERS.length);
  const single = LETTERS.slice(0, LETTERS.length - leading);
  const leaders = LETTERS.slice(single.length).reverse();
  const all = [...single, ...leaders.flatMap((first) => ALPHABET.map((then) => first + then))];
  return new Map(inOrder().map(({ id }) => [id, all[seen.indexOf(id)] ?? ""]));
}

export function select(selected) {
  const aiming = view.intent === "attack" ? "attack" : isTargetAsked() ? null : "damage";
  update({
    selected,
    answered: null,
    intent: selected.length ? aiming : null,
    picks: view.picks + 1,
    notice: null,
  });
}

export function toggle(id) {
  const { selected } = view;
  select(selected.includes(id) ? selected.filter((other) => other !== id) : [...selected, id]);
}

/** When a target is what is wanted, pointing at one is the answer. */
export function point(id, several) {
  if (several) return toggle(id);
  if (view.intent === "attack") {
    select([id]);
    return strike(id);
  }
  const offered = isTargetAsked() && view.intent !== "damage" && view.state.question.options;
  const option = offered && offered.find((one) => one.fighter === id);
  if (!option) return select([id]);
  update({ selected: [id], answered: id });
  return perform({ do: "choose", option: option.label });
}

export function step(by, several) {
  const ids = inOrder().map((one) => one.id);
  if (!ids.length) return;
  const from = ids.indexOf(view.selected.at(-1) ?? current());
  const id = ids[(from + by + ids.length) % ids.length];
  if (!several) select([id]);
  else if (id === view.selected.at(-2)) select(view.selected.slice(0, -1));
  else select([...view.selected.filter((other) => other !== id), id]);
}
