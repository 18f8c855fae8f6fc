"""Rules 6 to 9: initiative, its bonuses, and the extra round."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.fight import NOBODY
from holmgang.systems.pentagram import checks, codes, events
from holmgang.systems.pentagram.sheet import (
    AGILITY_AND_PRESENCE,
    BY_DISTANCE,
    MELEE,
    SHOOTING,
    SORCERY,
)
from holmgang.systems.pentagram.state import Battle, Figure

EXTRA_ROUND_AT: Final = 10
# Sides that start farther apart than this are too far off to gain by surprise.
CLOSE: Final = 3


def begin(fight: Battle) -> None:
    fight.order.clear()
    fight.turn.begin(NOBODY)
    fight.then(codes.FIX_ORDER)
    side: i64 = NOBODY
    gap: i64 = 0
    for figure in reversed(fight.figures):
        if figure.is_standing():
            if figure.side != side:
                side = figure.side
                gap = gap_to_foes(fight, side)
                if fight.listening and surprise(fight, figure, gap) < figure.sheet.surprise:
                    fight.tell(events.SurpriseLost(side, gap))
            fight.then(codes.ROLL_INITIATIVE, figure.index, 0, gap)


def gap_to_foes(fight: Battle, side: i64) -> i64:
    if fight.ground.brawl:
        return 1
    gap: i64 = 1_000_000
    for figure in fight.figures:
        if figure.side == side and figure.is_standing():
            for foe in fight.figures:
                if figure.fights(foe):
                    gap = min(gap, fight.ground.span(figure, figure.x, figure.y, foe))
    return gap


def may_open_with(figure: Figure, skill: i64) -> bool:
    if skill == MELEE or (skill == SORCERY and figure.sheet.traits[SORCERY] > 1):
        return True
    return any(weapon.opening_skill() == skill for weapon in figure.sheet.weapons)


def surprise(fight: Battle, figure: Figure, gap: i64) -> i64:
    """Rule 8: at a distance, the shooters' bonus takes the place of surprise."""
    given = fight.scene.ready_bonus
    counts = gap <= CLOSE if given == BY_DISTANCE else given == 0
    return figure.sheet.surprise if counts else i64(0)


def ready_bonus(fight: Battle, gap: i64) -> i64:
    if fight.scene.ready_bonus != BY_DISTANCE:
        return fight.scene.ready_bonus
    if gap <= CLOSE or gap > 16:
        return 0
    return 2 if gap <= 5 else 3 if gap <= 8 else 4 if gap <= 12 else 5


def roll(fight: Battle, figure: Figure, gap: i64) -> None:
    skill = fight.choose(codes.OPENS_WITH, figure.index, 0, 0)
    pool = checks.gather(fight.pool, figure, AGILITY_AND_PRESENCE, skill)
    if pool.dice() == 0:
        successes = checks.no_roll(fight)
    else:
        dice = fight.successes.of(pool.dice(), pool.level)
        successes = fight.roll(dice, "initiative", figure.index)
    own = figure.sheet.initiative_bonus
    surprising = surprise(fight, figure, gap)
    ready = ready_bonus(fight, gap) if skill == SHOOTING and figure.sheet.ready else i64(0)
    figure.initiative = successes + own + surprising + ready
    if fight.listening:
        named = [("bonus", int(own)), ("surprise", int(surprising)), ("ready", int(ready))]
        bonuses = tuple([bonus for bonus in named if bonus[1]])
        fight.tell(
            events.InitiativeRolled(pool.told(), fight.throw, successes, bonuses, figure.initiative)
        )


def goes_before(figure: Figure, other: Figure) -> bool:
    """Rule 7."""
    if figure.initiative != other.initiative:
        return figure.initiative > other.initiative
    return figure.entrant.player and not other.entrant.player


def line_up(fight: Battle, order: list[int], figure: Figure) -> None:
    place: i64 = len(order)
    order.append(figure.index)
    while place > 0 and goes_before(figure, fight.figures[order[place - 1]]):
        order[place] = order[place - 1]
        place -= 1
    order[place] = figure.index


def fix_order(fight: Battle) -> None:
    for figure in fight.figures:
        if figure.is_standing() and figure.initiative >= EXTRA_ROUND_AT:
            line_up(fight, fight.extra_round, figure)
    for index in fight.extra_round:
        fight.figures[index].initiative -= EXTRA_ROUND_AT
    for figure in fight.figures:
        if figure.is_standing():
            line_up(fight, fight.order, figure)
    if fight.listening:
        extra = with_results(fight, fight.extra_round, EXTRA_ROUND_AT)
        fight.tell(events.OrderFixed(extra, with_results(fight, fight.order, 0)))


def with_results(fight: Battle, order: list[int], more: i64) -> tuple[tuple[int, int], ...]:
    return tuple([(index, int(fight.figures[index].initiative + more)) for index in order])


def open_round(fight: Battle) -> None:
    for figure in fight.figures:
        figure.countered = 0
    extra = len(fight.extra_round) > 0
    for index in reversed(fight.extra_round if extra else fight.order):
        if fight.figures[index].is_standing():
            fight.then(codes.BEGIN_TURN, index)
    if extra:
        fight.extra_round.clear()
        if fight.listening:
            fight.tell(events.ExtraRoundBegan())
