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
from holmgang.systems.pentagram.state import UNBOUND, Battle, Combatant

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
    for fighter in reversed(fight.combatants):
        if fighter.is_standing():
            if fighter.side != side:
                side = fighter.side
                gap = gap_to_foes(fight, side)
                contested = contested or (
                    fighter.sheet.surprise > 0 and ready_bonus(fight, gap) > 0
                )
            fight.then(steps.ROLL_INITIATIVE, fighter.index, 0, gap)
    if contested:
        # Surprise then turns on whether any foe opens with shooting, so they say that first.
        for fighter in reversed(fight.combatants):
            if (
                fighter.is_standing()
                and fighter.sheet.surprise == 0
                and may_be_ready(fight, fighter)
            ):
                fight.then(steps.CHOOSE_OPENING, fighter.index)


def gap_to_foes(fight: Battle, side: i64) -> i64:
    if fight.ground.brawl:
        return 1
    gap: i64 = 1_000_000
    for fighter in fight.combatants:
        if fighter.side == side and fighter.is_standing():
            for foe in fight.combatants:
                if fighter.fights(foe):
                    gap = min(
                        gap, fight.ground.straight_distance(fighter, fighter.x, fighter.y, foe)
                    )
    return gap


def may_open_with(fighter: Combatant, skill: i64) -> bool:
    if skill == MELEE or (skill == SORCERY and fighter.sheet.traits[SORCERY] > 1):
        return True
    return any(weapon.opening_skill() == skill for weapon in fighter.weapons)


def may_be_ready(fight: Battle, fighter: Combatant) -> bool:
    """Rule 8: whether it is ready to shoot if it opens with shooting."""
    if not (fighter.sheet.ready and fighter.aware and may_open_with(fighter, SHOOTING)):
        return False
    if fighter.sheet.surprise == 0:
        for foe in fight.combatants:
            if fighter.fights(foe) and foe.sheet.surprise == UNPREPARED:
                return False
    return True


def faces_shooters(fight: Battle, fighter: Combatant) -> bool:
    for foe in fight.combatants:
        shoots = foe.opening == SHOOTING or foe.opening == UNBOUND
        if fighter.fights(foe) and shoots and may_be_ready(fight, foe):
            return True
    return False


def keeps_surprise(fight: Battle, fighter: Combatant, gap: i64) -> bool:
    """Rule 8: a short way off, foes who are ready to shoot take it away."""
    if ready_bonus(fight, gap):
        return not faces_shooters(fight, fighter)
    return gap <= CLOSE or fight.scene.ready_bonus == 0


def ready_bonus(fight: Battle, gap: i64) -> i64:
    if fight.scene.ready_bonus != BY_DISTANCE:
        return fight.scene.ready_bonus
    if gap <= CLOSE or gap > FAR:
        return 0
    return 2 if gap <= 5 else 3 if gap <= 8 else 4 if gap <= 12 else 5


def choose_opening(fight: Battle, fighter: Combatant) -> None:
    if fighter.opening == UNBOUND:
        fighter.opening = fight.choose(steps.OPENS_WITH, fighter.index, 0, 0)


def roll(fight: Battle, fighter: Combatant, gap: i64) -> None:
    choose_opening(fight, fighter)
    pool = checks.fill_pool(fight.pool, fighter, AGILITY_AND_PRESENCE, fighter.opening)
    checks.spend_luck_dice(fight, pool)
    if pool.dice() == 0:
        successes = checks.no_roll(fight)
    else:
        dice = fight.successes.of(pool.dice(), pool.level)
        successes = fight.roll(dice, "initiative", fighter.index)
    own = fighter.sheet.initiative_bonus
    surprising = fighter.sheet.surprise
    if surprising and not keeps_surprise(fight, fighter, gap):
        surprising = 0
        if fight.listening and is_first_of_side(fight, fighter):
            fight.tell(events.SurpriseLost(fighter.side, gap, ready_bonus(fight, gap) > 0))
    ready = ready_bonus(fight, gap) if fighter.opening == SHOOTING else i64(0)
    if ready and not may_be_ready(fight, fighter):
        ready = 0
    # The one bonus is in place of the other.
    if ready > surprising:
        surprising = 0
    else:
        ready = 0
    fighter.initiative = successes + own + surprising + ready
    if fight.listening:
        named = [("bonus", int(own)), ("surprise", int(surprising)), ("ready", int(ready))]
        bonuses = tuple([bonus for bonus in named if bonus[1]])
        fight.tell(
            events.InitiativeRolled(
                pool.as_event(), fight.throw, successes, bonuses, fighter.initiative
            )
        )


def is_first_of_side(fight: Battle, fighter: Combatant) -> bool:
    earlier = fight.combatants[: fighter.index]
    return not any(other.side == fighter.side and other.is_standing() for other in earlier)


def goes_before(fighter: Combatant, other: Combatant) -> bool:
    """Rule 7."""
    if fighter.initiative != other.initiative:
        return fighter.initiative > other.initiative
    return fighter.setup.player and not other.setup.player


def insert_in_order(fight: Battle, order: list[int], fighter: Combatant) -> None:
    first: i64 = 0
    end: i64 = len(order)
    while first < end:
        middle = (first + end) >> 1
        if goes_before(fighter, fight.combatants[order[middle]]):
            end = middle
        else:
            first = middle + 1
    order.insert(first, fighter.index)


def fix_order(fight: Battle) -> None:
    fight.side_lists_are_current = False
    for fighter in fight.combatants:
        if fighter.is_standing() and fighter.initiative >= EXTRA_ROUND_AT:
            insert_in_order(fight, fight.extra_round, fighter)
    for index in fight.extra_round:
        fight.combatants[index].initiative -= EXTRA_ROUND_AT
    for fighter in fight.combatants:
        if fighter.is_standing():
            insert_in_order(fight, fight.order, fighter)
    if fight.listening:
        extra = with_results(fight, fight.extra_round, EXTRA_ROUND_AT)
        fight.tell(events.OrderFixed(extra, with_results(fight, fight.order, 0)))


def with_results(fight: Battle, order: list[int], more: i64) -> tuple[tuple[int, int], ...]:
    return tuple([(index, int(fight.combatants[index].initiative + more)) for index in order])


def open_round(fight: Battle) -> None:
    for fighter in fight.combatants:
        fighter.countered = fighter.parried = 0
    extra = len(fight.extra_round) > 0
    for index in reversed(fight.extra_round if extra else fight.order):
        if fight.combatants[index].is_standing():
            fight.then(steps.BEGIN_TURN, index)
    if extra:
        fight.extra_round.clear()
        if fight.listening:
            fight.tell(events.ExtraRoundBegan())
