"""Fifth edition's rulings, as a file writes them."""

from __future__ import annotations

from typing import Annotated, Any, ClassVar

from holmgang.files.reading.declarations import (
    declare,
)
from holmgang.files.reading.document import folded
from holmgang.files.reading.fields import Model, one_of
from holmgang.files.reading.to_engine import Index, as_is, copy_keys, equals
from holmgang.systems.dnd5e.model import sheet

GUIDE = {
    "reactions": "per_turn",
    "stowing": "action",
    "second_weapon": "guide",
    "fight_ends": "end_of_round",
}
TIES = ("roll", "dexterity", "players_first")
CRITICALS = ("double_dice", "max_plus_roll", "double_total")


class Rulings(Model):
    manual_table: ClassVar[str] = "dnd5e-rulings"

    preset: Annotated[str, one_of("preset", ("reference", "guide"))] = declare(
        "reference",
        "the rules to follow. `guide` sets the four rulings below to the guide's values, marked"
        " ★. Any of them that you give beside it wins",
    )
    reactions: Annotated[str, one_of("value", ("per_round", "per_turn"))] = declare(
        "per_round",
        "when a reaction comes back: `per_round`, or `per_turn` ★, for everyone at the start of"
        " every turn",
        engine=equals("per_turn"),
        engine_field="reaction_each_turn",
    )
    stowing: Annotated[str, one_of("value", ("interaction", "action"))] = declare(
        "interaction",
        "what putting a weapon away takes: the `interaction`, or always the `action` ★",
        engine=equals("action"),
        engine_field="stowing_is_an_action",
    )
    second_weapon: Annotated[str, one_of("value", ("reference", "guide"))] = declare(
        "reference",
        "how to fight with two weapons. `reference`: both must be light, and a negative "
        "modifier stays on the damage. `guide` ★: any two one-handed melee weapons, and never a"
        " modifier",
    )
    fight_ends: Annotated[str, one_of("value", ("at_once", "end_of_round"))] = declare(
        "at_once",
        "when a fight that is decided ends: `at_once`, or at the `end_of_round` ★, so that the "
        "dying may die or get up",
        engine=equals("end_of_round"),
        engine_field="ends_with_the_round",
    )
    initiative_ties: Annotated[str, one_of("value", TIES)] = declare(
        "roll",
        "what settles a tie: a d20 `roll`, `dexterity` (the score) or `players_first`. What is "
        "still tied is rolled off",
        engine=Index(TIES),
    )
    group_initiative: bool = declare(
        True,
        "monsters of one `count` roll initiative together. With `false`, each monster rolls",
        engine=as_is,
    )
    group_stealth: bool = declare(
        True,
        "one Stealth roll serves a group. With `false`, each who is `sneaking` rolls, so one "
        "noisy goblin spoils the ambush",
        engine=as_is,
    )
    critical_damage: Annotated[str, one_of("value", CRITICALS)] = declare(
        "double_dice",
        "what a critical hit deals. `double_dice`: the dice twice. `max_plus_roll`: the dice's "
        "maximum, one roll, and modifiers once. `double_total`: dice and modifiers doubled, for"
        " each type, before resistance",
        engine=equals("double_total"),
        engine_field="critical_doubles_total",
    )
    flanking: bool = declare(
        False,
        "with `true`, advantage in melee on a neighbour whom one sees, with an able ally on the"
        " opposite side or corner",
        nordic="flankering",
        engine=as_is,
    )
    diagonals: Annotated[str, one_of("value", ("five_feet", "alternating"))] = declare(
        "five_feet",
        "what a diagonal step counts as: always `five_feet`, or `alternating`, where every "
        "other one counts 10 ft, for reach and range too",
        engine=equals("alternating"),
        engine_field="alternating_diagonals",
    )
    monster_hit_points: Annotated[str, one_of("value", ("average", "rolled"))] = declare(
        "average",
        "monsters have their `average`, or they are `rolled` anew for each fight, for those who"
        " are not `players`, have hit dice and have no `current_hp`",
    )

    @classmethod
    def complete(cls, given: dict[str, Any]) -> dict[str, Any]:
        return {**GUIDE, **given} if folded(str(given.get("preset"))) == "guide" else given

    def built(self) -> sheet.Rulings:
        return copy_keys(self, sheet.Rulings())
