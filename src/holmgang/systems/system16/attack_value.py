"""What an attack is worth to `smart`."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.fight import NOBODY
from holmgang.systems.system16.movement import can_run_up_to, has_way_to
from holmgang.systems.system16.positioning import (
    adjacent_damage,
    expected_damage,
    is_threatened,
    prefers_melee,
)
from holmgang.systems.system16.sheet import Weapon
from holmgang.systems.system16.state import ATTACK, Battle, Combatant

# Puts any sensible attack on the foe that it prefers before all others.
FAVOURED: Final = 1e6
# Hits on one foe add up to a fall, but an intent against someone already fallen is lost. These
# weigh the share of the foe that friends have declared for, and its square.
GANGING_UP: Final = 0.5
OVERKILL: Final = 0.7
LEAST: Final = 0.02
# What is left of an attack's worth if the run to it gives a free attack, gives up cover, or
# neither.
TURNING_ITS_BACK: Final = 0.2
LEAVING_COVER: Final = 0.6
RUNNING: Final = 0.95


def value_of_attack(
    fight: Battle, me: Combatant, weapon: Weapon, foe: Combatant, favourite: i64
) -> float:
    """The foe's threat, times the share of it that the attack should take; 0 if out of reach.

    Call `count_declared_damage` first.
    """
    if not can_reach(fight, me, weapon, foe):
        return 0.0
    health_left = max(foe.apparent_health(), 1.0)
    taken = fight.declared_damage[foe.index] / health_left
    # The small terms keep the harmless and the hopeless in order.
    value = (
        (damage_after_closing(fight, me, weapon, foe) + 0.001)
        / health_left
        * (foe.apparent_threat() + 0.1)
    )
    value *= max((1.0 + GANGING_UP * taken) * (1.0 - OVERKILL * taken * taken), LEAST)
    value *= fight.tie_break(me, foe)
    if weapon.melee and fight.ground.distance(me, foe) > 1:
        if is_threatened(fight, me):
            # In a corridor, the foe at hand may bar the way to the others.
            barred = fight.ground.mapped and not has_way_to(fight, me, foe)
            return 0.0 if barred else value * TURNING_ITS_BACK
        value *= LEAVING_COVER if me.cover else RUNNING
    if foe.index != favourite or taken >= 1.0:
        return value
    # A swordsman with a foe upon him does not throw stones at another.
    distracted = not weapon.melee and fight.ground.distance(me, foe) > 1 and prefers_melee(me)
    return value if distracted and is_threatened(fight, me) else value * FAVOURED


def can_reach(fight: Battle, me: Combatant, weapon: Weapon, foe: Combatant) -> bool:
    if weapon.melee:
        return can_run_up_to(fight, me, foe)
    return fight.ground.distance(me, foe) <= weapon.very_long


def damage_after_closing(fight: Battle, me: Combatant, weapon: Weapon, foe: Combatant) -> float:
    return (
        adjacent_damage(fight, me, weapon, foe)
        if weapon.melee
        else expected_damage(fight, me, weapon, foe)
    )


def count_declared_damage(fight: Battle, me: Combatant) -> None:
    """For each foe, the damage expected of the friends who strike at it first."""
    declared = fight.declared_damage
    for who in range(i64(len(declared))):
        declared[who] = 0.0
    for who in range(me.index):
        friend = fight.combatants[who]
        if friend.side == me.side and friend.target != NOBODY:
            weapon = friend.sheet.weapons[friend.intent - ATTACK]
            declared[friend.target] += damage_after_closing(
                fight, friend, weapon, fight.combatants[friend.target]
            )
