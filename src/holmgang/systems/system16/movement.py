"""Running, retreating, and fleeing with its pursuit."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core import paths
from holmgang.core.fight import NOBODY, YES
from holmgang.core.ground import square_of
from holmgang.systems.system16 import events
from holmgang.systems.system16.attacks import give_free_attacks
from holmgang.systems.system16.rolls import FAILURE
from holmgang.systems.system16.state import (
    ARRIVE,
    ATTACK,
    BREAK_AWAY,
    FREE_ATTACK,
    PURSUE,
    PURSUIT,
    RETREAT,
    RUN,
    SQUARE,
    Battle,
    Combatant,
)


def paces_for(fight: Battle, fighter: Combatant, intent: i64) -> i64:
    speed = fighter.speed()
    return fight.ground.paces(
        min(speed, fight.rulings.retreat_metres) if intent == RETREAT else speed
    )


def run(fight: Battle, fighter: Combatant, towards: i64, intent: i64) -> None:
    if fight.ground.brawl or not fighter.is_standing():
        return
    square = fight.choose(SQUARE, fighter.index, towards, intent)
    if square != square_of(fighter):
        fight.then(ARRIVE, fighter.index, 0, square)
        if intent != RETREAT:
            give_free_attacks(fight, fighter, square)


def arrive(fight: Battle, fighter: Combatant, square: i64) -> None:
    if fighter.is_standing():
        fighter.cover = 0
        fight.move(fighter, square)


def flee(fight: Battle, fighter: Combatant) -> None:
    fight.then(PURSUIT, fighter.index)
    for foe in reversed(fight.combatants):
        if fight.threatens(foe, fighter):
            fight.then(BREAK_AWAY, fighter.index, foe.index)


def break_away(fight: Battle, fighter: Combatant, foe: Combatant) -> None:
    if not fighter.is_standing():
        return
    fight.roll(fight.turn_order.among(2), "breaking away", fighter.index)
    foe_first = fight.turn_order.ranking[0] == 1
    if fight.listening:
        fight.tell(events.BreakAwayRolled(fighter.index, foe.index, fight.throw, foe_first))
    if foe_first:
        fight.then(FREE_ATTACK, foe.index, fighter.index)


def can_run_up_to(fight: Battle, fighter: Combatant, foe: Combatant) -> bool:
    """Whether one run would bring it next to the foe, were nobody in the way."""
    if fight.ground.mapped:
        return paths.paces_to(fight, fighter, foe, 1) <= paces_for(fight, fighter, ATTACK)
    return fight.ground.distance(fighter, foe) <= 1 + fighter.speed()


def has_way_to(fight: Battle, fighter: Combatant, foe: Combatant) -> bool:
    """The same, round whoever stands in the way. It takes a search."""
    if fight.ground.distance(fighter, foe) <= 1:
        return True
    if not can_run_up_to(fight, fighter, foe):
        return False
    square = paths.approach(fight, fighter, foe, 1, paces_for(fight, fighter, ATTACK))
    return fight.ground.distance_from(square, fighter, foe) <= 1


def may_pursue(fight: Battle, foe: Combatant, fighter: Combatant) -> bool:
    """Rule 14."""
    return foe.side != fighter.side and foe.can_act() and has_way_to(fight, foe, fighter)


def pursuit(fight: Battle, fighter: Combatant) -> None:
    if not fighter.is_standing():
        return
    fastest: i64 = NOBODY
    foe_speed: i64 = 0
    for foe in fight.combatants:
        if (
            foe.speed() > foe_speed
            and may_pursue(fight, foe, fighter)
            and fight.choose(PURSUE, foe.index, fighter.index, 0) == YES
        ):
            fastest = foe.index
            foe_speed = foe.speed()
    caught = foe_speed > fighter.speed()
    if fastest != NOBODY:
        even = foe_speed == fighter.speed()
        if even:
            caught = fight.roll(fight.check.general(), "getting away", fighter.index) == FAILURE
        if fight.listening:
            throw = fight.throw if even else None
            fight.tell(
                events.Pursued(fighter.index, fastest, fighter.speed(), foe_speed, throw, caught)
            )
    if not caught:
        fight.flee(fighter)
        fight.end_if_decided()
    elif fight.ground.distance(fight.combatants[fastest], fighter) > 1:
        fight.then(RUN, fastest, fighter.index, ATTACK)
