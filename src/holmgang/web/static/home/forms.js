// Each system's short form for a fighter, and the line that sums one up.

import { ask } from "../shared/api.js";
import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { declared, summaryFields } from "./declared.js";
import { edited } from "./draft.js";
import {
  areaField,
  choiceField,
  group,
  listField,
  numberField,
  rowsField,
  slot,
  textField,
} from "./fields.js";
import { action } from "./frame.js";
import { attackNameField, multiattackField } from "./multiattack.js";
import { calling, challenge, character } from "./names.js";

const callings = await ask("GET", "/api/characters");

function controls(system, fighter, group, inside) {
  return declared(system, group, (key) => slot(fighter, key, inside));
}

function steering(system, fighter) {
  return group(t("How it plays"), controls(system, fighter, "steering"));
}

function weapons(system, fighter) {
  const weapon = (at) => declared(system, "weapon", at);
  return rowsField(t("Weapons"), fighter, "weapons", weapon, t("Add a weapon"));
}

function fifthEdition(fighter, again) {
  const options = (keys) => [[undefined, "–"], ...keys.map((key) => [key, calling(key)])];
  const attack = (at) => [attackNameField(fighter, at("name")), ...declared("dnd5e", "attack", at)];
  const weapon = (at) => [
    attackNameField(fighter, at("name"), { placeholder: "longsword" }),
    ...declared("dnd5e", "weapon", at),
  ];
  const page = { rows: 8, class: "code", placeholder: t("Paste it here, worded as in the book.") };
  // A list in the file takes the place of the one that a class or a monster has.
  const hasOwn = fighter.class || fighter.use || fighter.stat_block;
  const [noWeapons, noAttacks] = [
    fighter.class && t("Other weapons in place of its own"),
    hasOwn && t("Other attacks in place of its own"),
  ];
  const spellOut = action(async () => {
    Object.assign(fighter, await ask("POST", "/api/fighters/attacks", fighter));
    edited();
    again();
  });
  const mayBeCharacter = !(fighter.use || fighter.stat_block) || fighter.class;
  return [
    mayBeCharacter &&
      group(
        t("Ready character"),
        choiceField(t("Class"), slot(fighter, "class"), options(callings.classes), again),
        numberField(t("Level"), slot(fighter, "level")),
        choiceField(t("Race"), slot(fighter, "race"), options(callings.races)),
        fighter.class &&
          textField(t("Armour"), slot(fighter, "armour"), "", { placeholder: t("As usual") }),
        fighter.class && listField(t("Spells"), slot(fighter, "spells")),
      ),
    group(t("Numbers"), controls("dnd5e", fighter, "numbers")),
    group(t("Ability scores"), controls("dnd5e", fighter, "abilities", "abilities")),
    (!fighter.use || fighter.weapons) &&
      rowsField(t("Weapons"), fighter, "weapons", weapon, t("Add a weapon"), noWeapons),
    rowsField(
      t("Attacks with printed numbers"),
      fighter,
      "attacks",
      attack,
      t("Add an attack"),
      noAttacks,
    ),
    (fighter.use || fighter.stat_block) &&
      !fighter.attacks &&
      el("div.row", {}, el("button", { onclick: spellOut }, t("Change its attacks"))),
    el("div.line", {}, multiattackField(fighter)),
    steering("dnd5e", fighter),
    !fighter.use &&
      !fighter.class &&
      el(
        "details",
        { open: Boolean(fighter.stat_block) },
        el("summary", {}, t("From a stat block")),
        areaField(t("Stat block"), slot(fighter, "stat_block"), page),
      ),
  ];
}

function pentagram(fighter) {
  return [
    group(t("Attributes"), controls("pentagram", fighter, "attributes")),
    group(t("Skills"), controls("pentagram", fighter, "skills")),
    group(t("Numbers"), controls("pentagram", fighter, "numbers")),
    weapons("pentagram", fighter),
    group(t("As the fight begins"), controls("pentagram", fighter, "start")),
    steering("pentagram", fighter),
  ];
}

/** The keys that a system gives a side. */
export function sideControls(system, side) {
  const tactics = [
    [undefined, t("As usual")],
    ["plain", t("Plain")],
    ["casual", t("Casual")],
    ["smart", t("Smart")],
    ["expert", t("Expert, which is slow")],
  ];
  return [choiceField(t("Tactics"), slot(side, "tactics"), tactics), controls(system, side, "side")];
}

function system16(fighter) {
  return [
    group(t("Numbers"), controls("system16", fighter, "numbers")),
    group(t("Improvements"), controls("system16", fighter, "improvements", "improvements")),
    weapons("system16", fighter),
    group(t("As the fight begins"), controls("system16", fighter, "start")),
    steering("system16", fighter),
  ];
}

/** `again` draws it anew, for when one choice brings other controls. */
export function formFor(system, fighter, again) {
  return { dnd5e: fifthEdition, pentagram, system16 }[system](fighter, again);
}

/** `keys` are the fighter's with everything filled in. */
export function summaryOf(system, fighter, keys) {
  const known = summaryFields(system).filter(({ key }) => keys[key] != null);
  return [
    character(fighter),
    keys.cr != null && challenge(keys.cr),
    ...known.map(({ key, label }) => `${label} ${keys[key]}`),
    [...keys.attacks, ...keys.weapons].join(", "),
  ]
    .filter(Boolean)
    .join(" · ");
}
