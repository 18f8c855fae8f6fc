// Each system's short form for a fighter, and the line that sums one up.

import { ask } from "../shared/api.js";
import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { edited } from "./draft.js";
import {
  areaField,
  choiceField,
  group,
  listField,
  nameField,
  numberField,
  rowsField,
  slot,
  textField,
  tickField,
  ticksField,
  yesOrNoField,
} from "./fields.js";
import { action } from "./frame.js";
import { attackNameField, multiattackField } from "./multiattack.js";
import { calling, challenge, character } from "./names.js";

const callings = await ask("GET", "/api/characters");

function numbers(fighter, labels, inside) {
  return Object.entries(labels).map(([key, label]) =>
    numberField(label, slot(fighter, key, inside)),
  );
}

function shield(fighter) {
  return tickField(t("Shield"), slot(fighter, "shield"), { off: false });
}

function kinds(...more) {
  const usual = [
    ["melee", t("Melee")],
    ["thrown", t("Thrown")],
    ["shot", t("Shot")],
  ];
  return [[undefined, "–"], ...usual, ...more];
}

function fifthEdition(fighter, again) {
  const options = (keys) => [[undefined, "–"], ...keys.map((key) => [key, calling(key)])];
  const abilities = {
    str: t("Str"),
    dex: t("Dex"),
    con: t("Con"),
    int: t("Int"),
    wis: t("Wis"),
    cha: t("Cha"),
  };
  const attack = (at) => [
    attackNameField(fighter, at("name")),
    numberField(t("Attack bonus"), at("to_hit")),
    textField(t("Damage"), at("damage"), "", { placeholder: "1d8+3 slashing" }),
    numberField(t("Range"), at("range")),
  ];
  const weapon = (at) => [
    attackNameField(fighter, at("name"), { placeholder: "longsword" }),
    numberField(t("How many"), at("count")),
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
    group(
      t("Numbers"),
      numbers(fighter, {
        ac: t("AC"),
        hp: t("HP"),
        speed: t("Speed"),
        initiative: t("Initiative"),
      }),
      shield(fighter),
    ),
    group(t("Ability scores"), numbers(fighter, abilities, "abilities")),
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

export const ATTRIBUTES = {
  physique: t("Physique"),
  agility: t("Agility"),
  dexterity: t("Dexterity"),
  presence: t("Presence"),
  intelligence: t("Intelligence"),
};
export const SKILLS = {
  melee: t("Melee"),
  shooting: t("Shooting"),
  sorcery: t("Sorcery"),
  acrobatics: t("Acrobatics"),
  strength: t("Strength"),
  endurance: t("Endurance"),
};

export function usualOr(labels) {
  return [[undefined, t("As usual")], ...Object.entries(labels)];
}

function pentagram(fighter) {
  const body = {
    protection: t("Protection"),
    toughness: t("Toughness"),
    movement: t("Movement"),
    luck: t("Luck"),
    strength_bonus: t("Strength bonus"),
    initiative_bonus: t("Initiative bonus"),
  };
  const strain = { stress: t("Stress"), wounds: t("Wounds"), fatigue: t("Fatigue") };
  const properties = {
    small: t("Small"),
    unwieldy: t("Unwieldy"),
    flexible: t("Flexible"),
    fragile: t("Fragile"),
    free_parry: t("Free parry"),
    ignores_armour: t("Ignores armour"),
  };
  const weapon = (at) => [
    nameField(t("Name"), at("name")),
    choiceField(t("Kind"), at("kind"), kinds(["unarmed", t("Unarmed")])),
    numberField(t("Damage"), at("damage")),
    numberField(t("Bonus damage"), at("bonus_damage")),
    choiceField(t("Attribute"), at("attribute"), usualOr(ATTRIBUTES)),
    choiceField(t("Skill"), at("skill"), usualOr(SKILLS)),
    numberField(t("Needs edge"), at("needs_edge")),
    numberField(t("Reach"), at("reach")),
    numberField(t("Range"), at("range")),
    ticksField(t("Properties"), at("properties"), properties),
  ];
  return [
    group(t("Attributes"), numbers(fighter, ATTRIBUTES)),
    group(t("Skills"), numbers(fighter, SKILLS)),
    group(t("Numbers"), numbers(fighter, body), shield(fighter)),
    rowsField(t("Weapons"), fighter, "weapons", weapon, t("Add a weapon")),
    group(
      t("As the fight begins"),
      numbers(fighter, strain),
      yesOrNoField(t("Aware"), slot(fighter, "aware")),
      tickField(t("Ready to shoot"), slot(fighter, "ready"), { off: false }),
    ),
  ];
}

/** The keys that a system gives a side. */
export function sideControls(system, side) {
  const surprises = [
    [undefined, t("Nobody")],
    ["wary", t("A wary foe, +2")],
    ["unprepared", t("An unprepared foe, +5")],
  ];
  return (
    system === "pentagram" && [
      choiceField(t("Surprises"), slot(side, "surprises"), surprises),
      yesOrNoField(t("The side is aware"), slot(side, "aware")),
    ]
  );
}

function system16(fighter) {
  const body = {
    endurance: t("Endurance"),
    life: t("Life"),
    armour: t("Armour"),
    shield: t("Shield"),
    speed: t("Speed, m"),
  };
  const gained = {
    melee: t("Melee"),
    accuracy: t("Accuracy"),
    defence: t("Defence"),
    endurance: t("Endurance"),
  };
  const weapon = (at) => [
    nameField(t("Name"), at("name")),
    choiceField(t("Kind"), at("kind"), kinds()),
    textField(t("Damage"), at("damage"), "small", { placeholder: "1d6" }),
    textField(t("Ranges, m"), at("ranges"), "", {
      write: (ranges) => [ranges].flat().join("/"),
      placeholder: t("normal/long/very long"),
    }),
  ];
  const covers = [[undefined, "–"], ...[5, 10, 15].map((bonus) => [bonus, `+${bonus}`])];
  return [
    group(t("Numbers"), numbers(fighter, body)),
    group(t("Improvements"), numbers(fighter, gained, "improvements")),
    rowsField(t("Weapons"), fighter, "weapons", weapon, t("Add a weapon")),
    group(
      t("As the fight begins"),
      choiceField(t("Behind cover"), slot(fighter, "cover"), covers),
      tickField(t("Ready to shoot"), slot(fighter, "ready"), { off: false }),
      tickField(t("Can move"), slot(fighter, "mobile"), { off: false }),
      tickField(t("Does not avoid blows"), slot(fighter, "willing"), { off: false }),
    ),
  ];
}

/** `again` draws it anew, for when one choice brings other controls. */
export function formFor(system, fighter, again) {
  return { dnd5e: fifthEdition, pentagram, system16 }[system](fighter, again);
}

/** `keys` are the fighter's with everything filled in. */
export function summaryOf(system, fighter, keys) {
  const labels = {
    dnd5e: { ac: t("AC"), hp: t("HP") },
    pentagram: { melee: t("Melee"), protection: t("Protection"), toughness: t("Toughness") },
    system16: { endurance: t("Endurance"), life: t("Life"), armour: t("Armour") },
  }[system];
  const known = Object.entries(labels).filter(([key]) => keys[key] != null);
  return [
    character(fighter),
    keys.cr != null && challenge(keys.cr),
    ...known.map(([key, label]) => `${label} ${keys[key]}`),
    [...keys.attacks, ...keys.weapons].join(", "),
  ]
    .filter(Boolean)
    .join(" · ");
}
