"""What an attack is worth to `smart`."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.fight import NOBODY
from holmgang.systems.system16 import weights
from holmgang.systems.system16.movement import can_run_up_to, has_way_to
from holmgang.systems.system16.positioning import (
    adjacent_damage,
    expected_damage,
    is_threatened,
    prefers_melee,
)
from holmgang.systems.system16.sheet import Weapon
from holmgang.systems.system16.state import ATTACK, FOR_NEXT_ROUND, Battle, Combatant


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
    threat = foe.apparent_threat() * (weights.FUMBLER if foe.fumbled == FOR_NEXT_ROUND else 1.0)
    damage = damage_after_closing(fight, me, weapon, foe) + weights.BASE_DAMAGE
    value = damage / (health_left + weights.WASTED_DAMAGE) * (threat + weights.BASE_THREAT)
    value *= max(
        (1.0 + weights.GANGING_UP * taken) * (1.0 - weights.OVERKILL * taken * taken), weights.LEAST
    )
    value *= fight.tie_break(me, foe)
    if weapon.melee and fight.ground.distance(me, foe) > 1:
        if is_threatened(fight, me):
            # In a corridor, the foe at hand may bar the way to the others.
            barred = fight.ground.mapped and not has_way_to(fight, me, foe)
            return 0.0 if barred else value * weights.TURNING_ITS_BACK
        value *= weights.LEAVING_COVER if me.cover else weights.RUNNING
    if foe.index != favourite or taken >= 1.0:
        return value
    # A swordsman with a foe upon him does not throw stones at another.
    distracted = not weapon.melee and fight.ground.distance(me, foe) > 1 and prefers_melee(me)
    return value if distracted and is_threatened(fight, me) else value * weights.FAVOURED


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
        add_declared_damage(fight, me, fight.combatants[who])


# inline
def add_declared_damage(fight: Battle, me: Combatant, other: Combatant) -> bool:
    """Returns whether the other is a friend who has declared an attack."""
    if other.side != me.side or other.target == NOBODY:
        return False
    weapon = other.sheet.weapons[other.intent - ATTACK]
    fight.declared_damage[other.target] += damage_after_closing(
        fight, other, weapon, fight.combatants[other.target]
    )
    return True
