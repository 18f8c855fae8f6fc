// What each of the typed names will become, shown while they are typed.

import { ask } from "../shared/api.js";
import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { about, counted } from "./finder.js";
import { complain, redraw } from "./frame.js";

function health({ hp, toughness, life }) {
  const given = [
    [t("HP"), hp],
    [t("Toughness"), toughness],
    [t("Life"), life],
  ].find(([, value]) => value !== undefined);
  return given?.join(" ");
}

/** `system` is the picker of the game. `isMember` tells who is in the party that is picked. */
export function preview({ name, input, players = false }, system, isMember = () => false) {
  const element = el("div.preview", { "aria-live": "polite" });
  let asked = 0;

  function mend(place, read, words) {
    const from = read
      .slice(0, place)
      .reduce((at, { typed }) => input.value.indexOf(typed, at) + typed.length, 0);
    const rest = input.value.slice(from).replace(read[place].typed, () => words);
    input.value = input.value.slice(0, from) + rest;
    input.focus();
    look();
  }

  function chip(each, place, read) {
    if (players && !each.meant && isMember(each.fighter)) {
      const said = t("as in the saved party");
      return el("li", {}, el("span", {}, each.name), " ", el("span.faint", {}, said));
    }
    if (!each.meant) {
      const more = [about(each), health(each.fighter)].filter(Boolean).join(" · ");
      return el("li", {}, el("span", {}, counted(each.fighter)), " ", el("span.faint", {}, more));
    }
    const button = (key, text) => {
      const onclick = () => mend(place, read, each[key]);
      return el("button", { type: "button", "data-key": `${key} ${place}`, onclick }, text);
    };
    return el(
      "li.misspelt",
      {},
      el("span", {}, t("{name} is not known.", { name: each.name })),
      button("meant", t("Make it {name}", { name: each.meant })),
      button("as_name", t("Just the name")),
    );
  }

  async function read() {
    const number = ++asked;
    const naming = { system: system.value, names: input.value, players };
    const found = input.value.trim() ? await ask("POST", "/api/fighters/preview", naming) : [];
    if (number !== asked) return found;
    const label = t("{name}: as the names are read", { name });
    const list = el("ul.chips", { "aria-label": label }, found.map(chip));
    redraw(element, found.length > 0 && el("div.row", {}, el("span.faint", {}, name), list));
    return found;
  }

  function look() {
    read().catch((error) => complain(error.message));
  }

  input.addEventListener("input", look);
  return { element, look, read };
}

/** The fighters of each side. Null while a name may be misspelt, and the choice then has the focus. */
export async function typedFighters(previews) {
  const read = await Promise.all(previews.map((each) => each.read()));
  const doubted = read.findIndex((found) => found.some((each) => each.meant));
  if (doubted < 0) return read.map((found) => found.map((each) => each.fighter));
  previews[doubted].element.querySelector("button")?.focus();
  return null;
}
