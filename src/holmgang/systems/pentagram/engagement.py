"""Rules 11 and 12: who is engaged with whom, and whom one can attack.

A fighter *holds* the foes whom it engages. That need not go both ways: someone with a far longer
reach holds a foe at bay, and is itself free.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core import paths
from holmgang.core.ground import square_of
from holmgang.systems.pentagram import events, sorted_lists
from holmgang.systems.pentagram.sheet import Weapon
from holmgang.systems.pentagram.state import Battle, Combatant

# In metres. Farther than this outside a foe's reach, one is always free.
LUNGE: Final = 2


def hold(foe: Combatant, fighter: Combatant) -> None:
    sorted_lists.add(fighter.engaged, foe.index)


def let_go(foe: Combatant, fighter: Combatant) -> None:
    sorted_lists.discard(fighter.engaged, foe.index)


def engage(fight: Battle, fighter: Combatant, foe: Combatant) -> None:
    """Each holds the other, unless that one is too far outside its reach."""
    held = foe.is_held_by(fighter)
    holding = fighter.is_held_by(foe)
    distance = i64(1) if fight.ground.brawl else fight.ground.distance(fighter, foe)
    holds = distance <= fighter.reach + LUNGE
    is_held = distance <= foe.reach + LUNGE
    if holds == held and is_held == holding:
        return
    part(fighter, foe)
    if holds:
        hold(fighter, foe)
    if is_held:
        hold(foe, fighter)
    if fight.listening:
        if holds and is_held:
            fight.tell(events.Engaged(fighter.index, foe.index))
        elif holds:
            fight.tell(events.HeldAtBay(fighter.index, foe.index))
        elif is_held:
            fight.tell(events.HeldAtBay(foe.index, fighter.index))
        else:
            fight.tell(events.Parted(fighter.index, foe.index))


def part(fighter: Combatant, foe: Combatant) -> None:
    let_go(fighter, foe)
    let_go(foe, fighter)


def set_free(fight: Battle, fighter: Combatant) -> None:
    if fight.ground.brawl:
        # Nobody is held at bay, so it holds just those who hold it.
        for index in fighter.engaged:
            let_go(fighter, fight.combatants[index])
    else:
        for other in fight.combatants:
            let_go(fighter, other)
    fighter.engaged.clear()


def update(fight: Battle, fighter: Combatant) -> None:
    """Bring engagement into line with where the fighter stands.

    A neighbour engages it unasked, unless that neighbour is held by someone else.
    """
    if fight.ground.brawl:
        return
    for foe in fight.combatants:
        if fighter.fights(foe) and (
            fighter.is_held_by(foe)
            or foe.is_held_by(fighter)
            or (foe.is_free() and foe.aware and fight.ground.distance(fighter, foe) <= 1)
        ):
            engage(fight, fighter, foe)


def is_at_bay(fight: Battle, fighter: Combatant) -> bool:
    """Whether it is engaged, but only by foes who are too far off for it to strike."""
    for index in fighter.engaged:
        if fight.combatants[index].is_held_by(fighter):
            return False
    return not fighter.is_free()


def is_closing_in(fight: Battle, fighter: Combatant, square: i64) -> bool:
    """Whether the square is nearer to a foe who holds it."""
    for index in fighter.engaged:
        foe = fight.combatants[index]
        if fight.ground.distance_from(square, fighter, foe) < fight.ground.distance(fighter, foe):
            return True
    return False


def can_lunge(fight: Battle, fighter: Combatant, weapon: Weapon, foe: Combatant) -> bool:
    """Whether the weapon is one that it can strike a foe with whom it holds."""
    in_reach = fight.ground.distance(fighter, foe) <= weapon.reach + LUNGE
    return in_reach and not weapon.ranged and fighter.has(weapon)


def is_someone_between(fight: Battle, fighter: Combatant, foe: Combatant) -> bool:
    """Whether someone stands on the straight line between the two."""
    goal = square_of(foe)
    strides: i64 = 1
    square = paths.along(square_of(fighter), goal, strides)
    while square != goal:
        for other in fight.combatants:
            if other.is_standing() and square_of(other) == square:
                return True
        strides += 1
        square = paths.along(square_of(fighter), goal, strides)
    return False


def can_engage(fight: Battle, fighter: Combatant, foe: Combatant) -> bool:
    """Whether the fighter, advancing with its weapon drawn, is near enough to bind the foe."""
    if not fighter.fights(foe) or foe.is_held_by(fighter):
        return False
    distance = fight.ground.distance(fighter, foe)
    if distance <= 1:
        return True
    if distance > fighter.reach + LUNGE or is_someone_between(fight, fighter, foe):
        return False
    # The two metres are a lunge, which crosses no pit.
    lunge = fight.ground.paces(LUNGE)
    return not fight.ground.mapped or paths.paces_to(fight, fighter, foe, fighter.reach) <= lunge


def can_attack(fight: Battle, fighter: Combatant, weapon: Weapon, foe: Combatant) -> bool:
    if not fighter.fights(foe) or not fighter.may_attack_with(weapon):
        return False
    distance = fight.ground.distance(fighter, foe)
    if weapon.ranged:
        return distance <= weapon.reach and fighter.is_free()
    return distance <= weapon.reach or (
        distance <= weapon.reach + LUNGE and foe.is_held_by(fighter)
    )
