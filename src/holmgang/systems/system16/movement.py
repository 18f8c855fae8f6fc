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
    Figure,
)


def paces_for(fight: Battle, figure: Figure, intent: i64) -> i64:
    speed = figure.speed()
    return fight.ground.paces(min(speed, fight.rulings.retreat) if intent == RETREAT else speed)


def run(fight: Battle, figure: Figure, towards: i64, intent: i64) -> None:
    if fight.ground.brawl or not figure.is_standing():
        return
    square = fight.choose(SQUARE, figure.index, towards, intent)
    if square != square_of(figure):
        fight.then(ARRIVE, figure.index, 0, square)
        if intent != RETREAT:
            give_free_attacks(fight, figure, square)


def arrive(fight: Battle, figure: Figure, square: i64) -> None:
    if figure.is_standing():
        figure.cover = 0
        fight.move(figure, square)


def flee(fight: Battle, figure: Figure) -> None:
    fight.then(PURSUIT, figure.index)
    for foe in reversed(fight.figures):
        if fight.threatens(foe, figure):
            fight.then(BREAK_AWAY, figure.index, foe.index)


def break_away(fight: Battle, figure: Figure, foe: Figure) -> None:
    if not figure.is_standing():
        return
    fight.roll(fight.turn_order.among(2), "breaking away", figure.index)
    foe_first = fight.turn_order.ranking[0] == 1
    if fight.listening:
        fight.tell(events.BreakAwayRolled(figure.index, foe.index, fight.throw, foe_first))
    if foe_first:
        fight.then(FREE_ATTACK, foe.index, figure.index)


def can_run_up_to(fight: Battle, figure: Figure, foe: Figure) -> bool:
    """Whether one run would bring it next to the foe, were nobody in the way."""
    if fight.ground.mapped:
        return paths.paces_to(fight, figure, foe, 1) <= paces_for(fight, figure, ATTACK)
    return fight.ground.distance(figure, foe) <= 1 + figure.speed()


def has_way_to(fight: Battle, figure: Figure, foe: Figure) -> bool:
    """The same, round whoever stands in the way. It takes a search."""
    if fight.ground.distance(figure, foe) <= 1:
        return True
    if not can_run_up_to(fight, figure, foe):
        return False
    square = paths.approach(fight, figure, foe, 1, paces_for(fight, figure, ATTACK))
    return fight.ground.distance_from(square, figure, foe) <= 1


def may_pursue(fight: Battle, foe: Figure, figure: Figure) -> bool:
    """Rule 14."""
    return foe.side != figure.side and foe.can_act() and has_way_to(fight, foe, figure)


def pursuit(fight: Battle, figure: Figure) -> None:
    if not figure.is_standing():
        return
    fastest: i64 = NOBODY
    foe_speed: i64 = 0
    for foe in fight.figures:
        if (
            foe.speed() > foe_speed
            and may_pursue(fight, foe, figure)
            and fight.choose(PURSUE, foe.index, figure.index, 0) == YES
        ):
            fastest = foe.index
            foe_speed = foe.speed()
    caught = foe_speed > figure.speed()
    if fastest != NOBODY:
        even = foe_speed == figure.speed()
        if even:
            caught = fight.roll(fight.check.general(), "getting away", figure.index) == FAILURE
        if fight.listening:
            throw = fight.throw if even else None
            fight.tell(
                events.Pursued(figure.index, fastest, figure.speed(), foe_speed, throw, caught)
            )
    if not caught:
        fight.flee(figure)
        fight.end_if_decided()
    elif fight.ground.distance(fight.figures[fastest], figure) > 1:
        fight.then(RUN, fastest, figure.index, ATTACK)
