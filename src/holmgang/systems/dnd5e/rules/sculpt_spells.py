"""The allies whom a caster keeps out of its own area, as with Sculpt Spells."""

from __future__ import annotations

from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.power import Power
from holmgang.systems.dnd5e.rules.senses import sees


def can_be_spared(fight: Battle, caster: Creature, other: Creature) -> bool:
    if other is caster or other.side != caster.side or not other.is_present():
        return False
    return sees(fight, caster, other)


def has_room_for_all(fight: Battle, caster: Creature, power: Power) -> bool:
    left = power.sculpts + 1
    for other in fight.in_play:
        if other.side == caster.side and other.is_present():
            left -= 1
    return left >= 0


def chosen(fight: Battle, caster: Creature, power: Power) -> list[int]:
    """Those in the area come first, and of them the frailest."""
    ranked = sorted(
        [
            (int(c.index) not in fight.aimed, c.setup.master >= 0, int(c.hp), int(c.index))
            for c in fight.in_play
            if can_be_spared(fight, caster, c)
        ]
    )
    return sorted([entry[3] for entry in ranked[: power.sculpts]])
