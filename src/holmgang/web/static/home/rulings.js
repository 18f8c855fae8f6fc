// The words for each system's rulings: a label, and the values with theirs. With none, a number.

import { t } from "../shared/words.js";

const YES_OR_NO = [
  [true, t("Yes")],
  [false, t("No")],
];
const BOOKS = [
  ["reference", t("The reference document")],
  ["guide", t("The guide")],
];

export const RULINGS = {
  dnd5e: {
    preset: [t("Rules to follow"), ...BOOKS],
    reactions: [
      t("Reactions come back"),
      ["per_round", t("Each round")],
      ["per_turn", t("Each turn")],
    ],
    stowing: [
      t("Stowing a weapon takes"),
      ["interaction", t("The interaction")],
      ["action", t("The action")],
    ],
    second_weapon: [t("A second weapon"), ...BOOKS],
    fight_ends: [
      t("The fight ends"),
      ["at_once", t("At once")],
      ["end_of_round", t("With the round")],
    ],
    initiative_ties: [
      t("Ties in initiative"),
      ["roll", t("A roll-off")],
      ["dexterity", t("Highest Dexterity")],
      ["players_first", t("Players first")],
    ],
    group_initiative: [t("Group initiative"), ...YES_OR_NO],
    group_stealth: [t("One Stealth roll for a group"), ...YES_OR_NO],
    critical_damage: [
      t("Critical damage"),
      ["double_dice", t("Double dice")],
      ["max_plus_roll", t("Maximum plus a roll")],
      ["double_total", t("Double total")],
    ],
    flanking: [t("Flanking"), ...YES_OR_NO],
    diagonals: [
      t("Diagonals"),
      ["five_feet", t("5 feet")],
      ["alternating", t("5 and 10 feet in turn")],
    ],
    monster_hit_points: [
      t("Monsters' hit points"),
      ["average", t("Average")],
      ["rolled", t("Rolled")],
    ],
  },
  pentagram: {
    exact_tie: [
      t("An exact tie goes to"),
      ["defender", t("The defender")],
      ["attacker", t("The attacker")],
    ],
    attacker_edge: [
      t("The attacker's edge"),
      ["beyond_first", t("Successes beyond the first")],
      ["margin", t("The difference in successes")],
    ],
    min_pool: [t("Fewest dice in a pool"), [0, "0"], [1, "1"]],
    strength_bonus: [t("Strength bonus"), ["per_edge", t("For each edge")], ["once", t("Once")]],
    out_at: [
      t("Out with wounds"),
      ["over_toughness", t("Over toughness")],
      ["over_twice_toughness", t("Over twice toughness")],
    ],
    recover_while_engaged: [t("Recover while engaged"), ...YES_OR_NO],
  },
  system16: {
    turn_order: [t("Turn order is rolled"), ["each_round", t("Each round")], ["once", t("Once")]],
    perfect_hit: [
      t("A perfect hit"),
      ["double_total", t("Double total")],
      ["double_dice", t("Double dice")],
    ],
    natural_20_always_hits: [t("A natural 20 always hits"), ...YES_OR_NO],
    overflow: [t("Damage runs over into life"), ...YES_OR_NO],
    retreat_metres: [t("Retreat, metres")],
  },
};
