// A fifth-edition Multiattack as one line of text, and what a renamed attack does to it.

import { t } from "../shared/words.js";
import { isKeys, nameField, slot, textField } from "./fields.js";

const OR = / or /i;
const NAMING_AN_ATTACK = ["makes_attack", "with_attack", "bonus_attack", "holding"];

const squeezed = (name) => name.toLowerCase().replace(/[\s_-]/g, "");

/** Each routine as a list of its places, however the file spells it. */
function routines(value) {
  const nested = Array.isArray(value) && value.some((item) => typeof item === "object");
  const times = (name, count) => Array(Math.min(Math.max(count | 0, 1), 100)).fill(name);
  return (nested ? value : [value]).map((routine) => {
    if (isKeys(routine)) return Object.entries(routine).flatMap((pair) => times(...pair));
    if (/^\d+$/.test(routine)) return times("any", routine);
    return [routine].flat().flatMap((place) => places(place, routine === place));
  });
}

function places(text, hasCommas) {
  return (hasCommas ? String(text).split(",") : [String(text)]).map((place) => place.trim());
}

export function multiattackText(value) {
  const text = (routine) =>
    routine.length && routine.every((place) => place === "any")
      ? routine.length
      : routine.join(", ");
  return routines(value).map(text).join("; ");
}

function read(text) {
  const counted = (place) => {
    const [, count = 1, name = place] = place.match(/^(\d{1,2})(?:\s*[x×]?\s+(.+))?$/) ?? [];
    return Array(Number(count)).fill(/^\d+$/.test(name) ? "any" : name);
  };
  const all = text
    .split(";")
    .map((routine) => places(routine, true).filter(Boolean).flatMap(counted))
    .filter((routine) => routine.length);
  if (/^\s*\d{1,9}\s*$/.test(text)) return Number(text);
  return all.length > 1 ? all : all[0];
}

export function multiattackField(fighter) {
  const title = t("2, or Bite, Claw, Claw. A semicolon parts alternatives.");
  const more = { read, write: multiattackText, title, placeholder: "1" };
  return textField(t("Multiattack"), slot(fighter, "multiattack"), "whole", more);
}

/** Every key in `holder`, at any depth, whose value is an attack's name. */
function references(holder) {
  if (typeof holder !== "object" || holder === null) return [];
  return Object.entries(holder).flatMap(([key, value]) => {
    // Another shape, and whoever is summoned, have attacks of their own.
    if (["becomes", "summons"].includes(key)) return [];
    return NAMING_AN_ATTACK.includes(key) ? [[holder, key, value]] : references(value);
  });
}

function renamedPlace(place, old, now, keepsOld) {
  const renamed = (words) => {
    const kind = ["", "melee ", "ranged "].find((k) => squeezed(words) === squeezed(k + old));
    if (kind === undefined) return words;
    return keepsOld ? (kind ? words : `${words} or ${now}`) : kind + now;
  };
  return (squeezed(place) === squeezed(old) ? [place] : place.split(OR)).map(renamed).join(" or ");
}

/** An attack's or a weapon's name. Whatever names it follows. */
export function attackNameField(fighter, at, more = {}) {
  let before = null;
  // Each key press starts from here, so that a name that is passed on the way takes nothing along.
  function onfocus() {
    const old = String(at.get() ?? "");
    const all = [fighter.attacks ?? [], fighter.weapons ?? []].flat();
    const alike = all.filter((each) => squeezed(String(each?.name ?? each)) === squeezed(old));
    const { multiattack } = fighter;
    before = old && { old, twin: alike.length > 1, multiattack, named: references(fighter) };
  }
  function set(name) {
    at.set(name);
    if (!before || !name) return;
    const { old, twin, multiattack, named } = before;
    const follow = (value) =>
      Array.isArray(value) ? value.map(follow) : renamedPlace(String(value), old, name, twin);
    for (const [holder, key, value] of named) holder[key] = value && follow(value);
    if (multiattack == null) return;
    const [was, now] = [routines(multiattack), follow(routines(multiattack))];
    const same = name === old || JSON.stringify(was) === JSON.stringify(now);
    fighter.multiattack = same ? multiattack : now.length > 1 ? now : now[0];
    const shown = field.closest(".form").querySelector("[data-path=multiattack]");
    shown.value = multiattackText(fighter.multiattack);
  }
  const field = nameField(t("Name"), { ...at, set }, "wide", { ...more, onfocus });
  return field;
}
