"""Fifth edition in an analysis: its assumptions, its cover and its levels."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from holmgang.analysis.assumptions import Assumption, assumed
from holmgang.analysis.games.base import GameAnalysis
from holmgang.core.fight import Fight
from holmgang.core.simulation import Simulation
from holmgang.files.dnd5e.file import File
from holmgang.files.dnd5e.magic_weapons import SideWeapons, weapons_of_side
from holmgang.files.encounter import Encounter, entry_of, new_fight
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.constants import TOTAL_COVER
from holmgang.systems.dnd5e.rules.cover import cover_against


class FifthEdition(GameAnalysis):
    level_needs_class = True

    def assumptions(self, encounter: Encounter, defeats_matter: bool) -> Iterator[Assumption]:
        file = entry_of(encounter)
        assert isinstance(file, File)
        if file.is_dark():
            yield light_in(encounter)
        for foe, damage in file.unkillable():
            yield assumed("unkillable", foe=foe, damage=list(damage))
        players = [side for side in file.sides if side.players]
        for side in players or file.sides:
            yield from map(weapons_in, weapons_of_side(file, side))
        foes = [side for side in file.sides if not side.players]
        if defeats_matter and players and foes:
            merciful = [side.name for side in foes if side.is_merciful()]
            yield assumed("spared", sides=merciful) if merciful else assumed("killed")

    def has_total_cover(self, fight: Fight, who: int, whom: int) -> bool:
        assert isinstance(fight, Battle)
        return cover_against(fight, fight.creatures[whom], fight.creatures[who]) == TOTAL_COVER


def weapons_in(armament: SideWeapons) -> Assumption:
    side, foes, metal, magic, of_metal, without = armament
    # What it has; or with none, all that would do.
    kinds = ["magic"] * bool(magic or not of_metal) + [metal] * bool(of_metal or not magic)
    values = {"side": side, "foes": foes, "weapons": " or ".join(filter(None, kinds))}
    if not magic and not of_metal:
        return assumed("no_magic_weapons", **values)
    if without:
        return assumed("some_magic_weapons", **values, armed=magic + of_metal, without=without)
    return assumed("magic_weapons", **values)


def light_in(encounter: Encounter) -> Assumption:
    """Light is made before the first round, whatever the dice."""
    fight: Any = new_fight(encounter)
    Simulation(0).start(fight, 1)
    while not fight.round and not fight.over:
        fight.step()
    bearers = [
        creature.setup.name
        for creature in fight.creatures
        if creature.is_present()
        and (creature.sheet.illumination or any(s.dim_light for s in creature.statuses))
    ]
    return assumed("lit", bearers=bearers) if bearers else assumed("dark")
