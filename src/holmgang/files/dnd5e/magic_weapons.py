"""Who has the weapons that a foe's defences turn on: magic ones, or silver or adamantine."""

from __future__ import annotations

from typing import NamedTuple

from holmgang.files.dnd5e.fighter import Fighter
from holmgang.files.dnd5e.file import File, Side
from holmgang.systems.dnd5e.model import constants

METALS = {"nonsilvered": constants.SILVERED, "nonadamantine": constants.ADAMANTINE}


class SideWeapons(NamedTuple):
    """How one side is armed against foes with one kind of defence."""

    side: str
    foes: list[str]
    # What will do in place of magic: `silvered`, `adamantine`, or nothing.
    metal: str
    magic: list[str]
    of_metal: list[str]
    without: list[str]


def metals_against(foe: Fighter) -> list[str]:
    """One for each kind of defence that it has against nonmagical weapons, in any of its forms."""
    shapes = [foe, *map(foe.in_form, foe.forms)]
    words = [word.split("_") for shape in shapes for word in shape.immunities + shape.resistances]
    kinds = (word[1] if word[1] in METALS else "" for word in words if word[0] == "nonmagical")
    return list(dict.fromkeys(kinds))


def weapons_of_side(file: File, side: Side) -> list[SideWeapons]:
    foes: dict[str, dict[str, None]] = {}
    for foe in (foe for other in file.sides if other is not side for foe in other.fighters):
        for metal in metals_against(foe):
            foes.setdefault(metal, {})[foe.name] = None
    if not foes:
        return []
    made_of = {}
    for fighter in side.fighters:
        sheet = file.sheet(side, fighter, side.players)
        attacks = sheet.attacks[: sheet.own_attacks]
        if blows := [int(attack.hit.made_of) for attack in attacks if not attack.spell]:
            made_of[fighter.name] = blows

    def having(bits: int) -> list[str]:
        return [name for name, blows in made_of.items() if any(blow & bits for blow in blows)]

    found = []
    for metal, names in foes.items() if made_of else ():
        magic = having(constants.MAGICAL)
        of_metal = [name for name in having(METALS.get(metal, 0)) if name not in magic]
        without = [name for name in made_of if name not in (*magic, *of_metal)]
        found.append(
            SideWeapons(side.name, list(names), metal.removeprefix("non"), magic, of_metal, without)
        )
    return found
