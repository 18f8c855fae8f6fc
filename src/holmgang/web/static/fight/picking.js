// Selecting fighters: by click, arrow or letter.

import { answer, isTargetAsked, strike, targets } from "./answers.js";
import { allOptions, current, inOrder, update, view } from "./view.js";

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

/** It changes what the entry is for in no way: a number still answers what is asked. */
export function select(selected) {
  const intent = selected.length ? view.intent : null;
  const notice = view.notice?.kind === "refusal" && selected.length ? view.notice : null;
  update({ selected, used: false, intent, picks: view.picks + 1, notice });
}

export function toggle(id) {
  const selected = isTargetAsked() ? targets() : view.selected;
  select(selected.includes(id) ? selected.filter((other) => other !== id) : [...selected, id]);
}

/** When a target is what is wanted, pointing at one is the answer. */
export function point(id, several) {
  if (view.intent === "attack") return strike(id);
  if (several) return toggle(id);
  const offered = isTargetAsked() && view.intent !== "damage" && allOptions();
  const option = offered && offered.find((one) => one.fighter === id && (!one.barred || one.far));
  return option ? answer({ do: "choose", option: option.label }) : select([id]);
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
