// What the page knows, and what the game master has picked on it. All of it is drawn from here.

import { lang } from "../shared/words.js";

export const id = decodeURIComponent(location.pathname.split("/").pop());
export const path = `/api/fights/${encodeURIComponent(id)}`;

export const view = {
  state: null,
  vocabulary: null,
  odds: null,
  hints: null,
  advice: null,
  selected: [],
  // Whether the selection has had an override. It may get more, but is then nobody's target.
  used: false,
  // What the entry is for when it is not for the question: "damage", or "attack" to aim one.
  intent: null,
  // Whether the attack that is being aimed is the whole one, all rolled.
  whole: false,
  // What an area would catch from a square that is typed.
  aim: null,
  // Counts the picks, so that one made while a request is out outlives its answer.
  picks: 0,
  showsSelected: false,
  // The parties that what happens here no longer reaches.
  gone: [],
  // Which pane a phone shows.
  tab: "order",
  // A message that goes with the next change, and those that last.
  notice: null,
  unsaved: null,
  lost: null,
  offline: false,
};

const painters = [];

export function onChange(painter) {
  painters.push(painter);
}

export function update(changes = {}) {
  Object.assign(view, changes);
  for (const painter of painters) painter(view);
}

export function say(text, kind = "quiet") {
  update({ notice: { text, kind } });
}

export function fighter(id) {
  return view.state.fighters.find((one) => one.id === id);
}

export function nameOf(id) {
  return fighter(id)?.name ?? id;
}

/** In order of play. Those who have no place in it come last. */
export function inOrder() {
  const { order, fighters } = view.state;
  const place = (one) => (order.includes(one.id) ? order.indexOf(one.id) : order.length);
  const present = fighters.filter((one) => one.fate.key !== "removed");
  return present.sort((one, other) => place(one) - place(other));
}

/** Whoever is choosing, as a defender may be, or else acting, or else to roll. */
export function current() {
  const { question, turn } = view.state;
  return (
    (question?.kind === "choice" && question.owner) || (turn ?? question?.owner ?? inOrder()[0]?.id)
  );
}

export function allOptions(question = view.state.question) {
  if (!question) return [];
  return [...question.options, ...question.barred.map((option) => ({ ...option, barred: true }))];
}

const percentages = new Intl.NumberFormat(lang, { style: "percent" });

/** What can still go either way is never rounded to a certainty. */
export function percent(chance) {
  if (chance > 0 && chance < 0.005) return `<${percentages.format(0.01)}`;
  if (chance < 1 - 1e-9 && chance >= 0.995) return `>${percentages.format(0.99)}`;
  return percentages.format(chance);
}

export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
