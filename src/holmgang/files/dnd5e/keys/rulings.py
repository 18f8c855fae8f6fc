"""Fifth edition's rulings, as a file writes them."""

from __future__ import annotations

from typing import Annotated, Any

from holmgang.files.reading.document import folded
from holmgang.files.reading.fields import Model, one_of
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
    preset: Annotated[str, one_of("preset", ("reference", "guide"))] = "reference"
    reactions: Annotated[str, one_of("value", ("per_round", "per_turn"))] = "per_round"
    stowing: Annotated[str, one_of("value", ("interaction", "action"))] = "interaction"
    second_weapon: Annotated[str, one_of("value", ("reference", "guide"))] = "reference"
    fight_ends: Annotated[str, one_of("value", ("at_once", "end_of_round"))] = "at_once"
    initiative_ties: Annotated[str, one_of("value", TIES)] = "roll"
    group_initiative: bool = True
    group_stealth: bool = True
    critical_damage: Annotated[str, one_of("value", CRITICALS)] = "double_dice"
    flanking: bool = False
    diagonals: Annotated[str, one_of("value", ("five_feet", "alternating"))] = "five_feet"
    monster_hit_points: Annotated[str, one_of("value", ("average", "rolled"))] = "average"

    @classmethod
    def complete(cls, given: dict[str, Any]) -> dict[str, Any]:
        return {**GUIDE, **given} if folded(str(given.get("preset"))) == "guide" else given

    def built(self) -> sheet.Rulings:
        built = sheet.Rulings()
        built.reaction_each_turn = self.reactions == "per_turn"
        built.stowing_is_an_action = self.stowing == "action"
        built.ends_with_the_round = self.fight_ends == "end_of_round"
        built.initiative_ties = TIES.index(self.initiative_ties)
        built.group_initiative = self.group_initiative
        built.critical_doubles_total = self.critical_damage == "double_total"
        built.group_stealth = self.group_stealth
        built.flanking = self.flanking
        built.alternating_diagonals = self.diagonals == "alternating"
        return built
