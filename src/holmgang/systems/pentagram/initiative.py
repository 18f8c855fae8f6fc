"""Rules 6 to 9: initiative, its bonuses, and the extra round."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.fight import NOBODY
from holmgang.systems.pentagram import checks, events, steps
from holmgang.systems.pentagram.sheet import (
    AGILITY_AND_PRESENCE,
    BY_DISTANCE,
    MELEE,
    SHOOTING,
    SORCERY,
    UNPREPARED,
)
from holmgang.systems.pentagram.state import UNBOUND, Battle, Figure

EXTRA_ROUND_AT: Final = 10
# Sides are a short way apart, and shooters gain by it, beyond the first and up to the second.
CLOSE: Final = 3
FAR: Final = 16


def begin(fight: Battle) -> None:
    fight.order.clear()
    fight.turn.begin(NOBODY)
    fight.then(steps.FIX_ORDER)
    side: i64 = NOBODY
    gap: i64 = 0
    contested = False
    for figure in reversed(fight.figures):
        if figure.is_standing():
            if figure.side != side:
                side = figure.side
                gap = gap_to_foes(fight, side)
                contested = contested or (figure.sheet.surprise > 0 and ready_bonus(fight, gap) > 0)
            fight.then(steps.ROLL_INITIATIVE, figure.index, 0, gap)
    if contested:
        # Surprise then turns on whether any foe opens with shooting, so they say that first.
        for figure in reversed(fight.figures):
            if figure.is_standing() and figure.sheet.surprise == 0 and may_be_ready(fight, figure):
                fight.then(steps.CHOOSE_OPENING, figure.index)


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
    return any(weapon.opening_skill() == skill for weapon in figure.weapons)


def may_be_ready(fight: Battle, figure: Figure) -> bool:
    """Rule 8: whether it is ready to shoot if it opens with shooting."""
    if not (figure.sheet.ready and figure.aware and may_open_with(figure, SHOOTING)):
        return False
    if figure.sheet.surprise == 0:
        for foe in fight.figures:
            if figure.fights(foe) and foe.sheet.surprise == UNPREPARED:
                return False
    return True


def faces_shooters(fight: Battle, figure: Figure) -> bool:
    for foe in fight.figures:
        shoots = foe.opening == SHOOTING or foe.opening == UNBOUND
        if figure.fights(foe) and shoots and may_be_ready(fight, foe):
            return True
    return False


def keeps_surprise(fight: Battle, figure: Figure, gap: i64) -> bool:
    """Rule 8: a short way off, foes who are ready to shoot take it away."""
    if ready_bonus(fight, gap):
        return not faces_shooters(fight, figure)
    return gap <= CLOSE or fight.scene.ready_bonus == 0


def ready_bonus(fight: Battle, gap: i64) -> i64:
    if fight.scene.ready_bonus != BY_DISTANCE:
        return fight.scene.ready_bonus
    if gap <= CLOSE or gap > FAR:
        return 0
    return 2 if gap <= 5 else 3 if gap <= 8 else 4 if gap <= 12 else 5


def choose_opening(fight: Battle, figure: Figure) -> None:
    if figure.opening == UNBOUND:
        figure.opening = fight.choose(steps.OPENS_WITH, figure.index, 0, 0)


def roll(fight: Battle, figure: Figure, gap: i64) -> None:
    choose_opening(fight, figure)
    pool = checks.gather(fight.pool, figure, AGILITY_AND_PRESENCE, figure.opening)
    checks.pay_for(fight, pool)
    if pool.dice() == 0:
        successes = checks.no_roll(fight)
    else:
        dice = fight.successes.of(pool.dice(), pool.level)
        successes = fight.roll(dice, "initiative", figure.index)
    own = figure.sheet.initiative_bonus
    surprising = figure.sheet.surprise
    if surprising and not keeps_surprise(fight, figure, gap):
        surprising = 0
        if fight.listening and is_first_of_side(fight, figure):
            fight.tell(events.SurpriseLost(figure.side, gap, ready_bonus(fight, gap) > 0))
    is_ready = figure.opening == SHOOTING and may_be_ready(fight, figure)
    ready = ready_bonus(fight, gap) if is_ready else i64(0)
    # The one bonus is in place of the other.
    if ready > surprising:
        surprising = 0
    else:
        ready = 0
    figure.initiative = successes + own + surprising + ready
    if fight.listening:
        named = [("bonus", int(own)), ("surprise", int(surprising)), ("ready", int(ready))]
        bonuses = tuple([bonus for bonus in named if bonus[1]])
        fight.tell(
            events.InitiativeRolled(pool.told(), fight.throw, successes, bonuses, figure.initiative)
        )


def is_first_of_side(fight: Battle, figure: Figure) -> bool:
    earlier = fight.figures[: figure.index]
    return not any(other.side == figure.side and other.is_standing() for other in earlier)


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
        figure.countered = figure.parried = 0
    extra = len(fight.extra_round) > 0
    for index in reversed(fight.extra_round if extra else fight.order):
        if fight.figures[index].is_standing():
            fight.then(steps.BEGIN_TURN, index)
    if extra:
        fight.extra_round.clear()
        if fight.listening:
            fight.tell(events.ExtraRoundBegan())
