// Everyone whom the players can see, in order of play.

import { coloursOf, initials } from "../map/tokens.js";
import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";

function health(fighter) {
  const numbers = fighter.gauges.map(({ label, value, most }) => el("span", {},
    el("span", { class: most && fighter.gauges.length === 1 ? "for-readers" : "faint" }, `${label} `),
    el("b", {}, value), most ? `/${most}` : ""));
  const word = !numbers.length || fighter.fate.key !== "standing";
  return el("span.health", {}, word && el("span", {}, fighter.health.label), numbers);
}

function row(fighter, colour, isTurn) {
  const { share, conditions } = fighter;
  return el("li",
    { class: `side-${colour} ${fighter.fate.key}`, "aria-current": isTurn && "true", "data-id": fighter.id },
    el("span.badge", { "aria-hidden": "true" }, initials(fighter.name)),
    el("span.name", {}, fighter.name,
      el("span.for-readers", {}, `, ${fighter.side}`, isTurn && `, ${t("has the turn")}`)),
    health(fighter),
    el("span.bar", { class: share > 0.5 ? "" : share > 0.25 ? "hurt" : "low", style: { "--share": share } }),
    conditions.length > 0 && el("span.conditions", {}, conditions.map(({ label }) => el("span", {}, label))));
}

export function orderOf({ fighters, order, turn }) {
  const colours = coloursOf(fighters);
  const place = ({ id }) => (order.includes(id) ? order.indexOf(id) : order.length);
  return [...fighters]
    .sort((a, b) => place(a) - place(b))
    .map((fighter) => row(fighter, colours.get(fighter.id), fighter.id === turn));
}
