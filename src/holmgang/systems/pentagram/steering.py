"""Holds a tactic to the weapon that the file has it open with, and the range that it keeps."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core import keeping_range, paths
from holmgang.core.fight import NOBODY
from holmgang.core.ground import square_of
from holmgang.systems.pentagram import initiative, movement, steps, turns
from holmgang.systems.pentagram.plain import pace_to_attack
from holmgang.systems.pentagram.state import Battle, Combatant


def opener(me: Combatant) -> i64:
    """The number of the next weapon that it is to open with, or NOBODY."""
    for ways in [] if me.steering is None else me.steering.due():
        if me.may_attack_with(me.sheet.weapons[ways[0]]):
            return ways[0]
    return NOBODY


def corrected(fight: Battle, me: Combatant, choice: i64, what: i64, advice: i64) -> i64:
    """The tactic's answer, or the nearest thing to it that the file allows."""
    number = opener(me)
    if choice == steps.OPENS_WITH and number == NOBODY and keeping_range.range_of(fight, me):
        missiles = [weapon for weapon in me.weapons if weapon.ranged]
        number = missiles[0].number if missiles else i64(NOBODY)
    if choice == steps.OPENS_WITH and number != NOBODY:
        skill = me.sheet.weapons[number].opening_skill()
        return skill if initiative.may_open_with(me, skill) else advice
    if choice == steps.ACTION and advice != steps.GET_UP and advice != steps.FLEE:
        action = opening_action(fight, me)
        return action if action != NOBODY else action_at_range(fight, me, advice)
    if choice == steps.SQUARE and what != steps.FLEE and me.is_free():
        paces = movement.paces(fight, me, what)
        if (
            fight.turn.main_action
            and number != NOBODY
            and opening_pace(fight, me, number) != NOBODY
        ):
            foe = fight.combatants[fight.nearest_foe(me)]
            return paths.approach(fight, me, foe, me.sheet.weapons[number].reach, paces)
        return keeping_range.square_for(fight, me, advice, paces, True)
    return advice


def opening_action(fight: Battle, me: Combatant) -> i64:
    """The attack, or a move that leaves time for it; or NOBODY."""
    for ways in [] if me.steering is None else me.steering.due():
        if turns.may(fight, me, steps.ATTACK + ways[0]):
            return steps.ATTACK + ways[0]
    number = opener(me)
    if number == NOBODY or not fight.turn.main_action or not me.is_free():
        return NOBODY
    pace = opening_pace(fight, me, number)
    return pace if pace != NOBODY and turns.may(fight, me, pace) else i64(NOBODY)


def opening_pace(fight: Battle, me: Combatant, number: i64) -> i64:
    reach = me.sheet.weapons[number].reach
    nearest = fight.nearest_foe(me)
    if fight.ground.brawl or nearest == NOBODY or reach < keeping_range.range_of(fight, me):
        return NOBODY
    pace = pace_to_attack(fight, me, fight.combatants[nearest], reach)
    return i64(NOBODY) if pace == steps.RUN else pace


def action_at_range(fight: Battle, me: Combatant, advice: i64) -> i64:
    """Once it is engaged, it is for the tactic to judge whether to get away."""
    kept = keeping_range.range_of(fight, me)
    if not kept or not me.is_free():
        return advice
    closes = advice == steps.HALF_MOVE or advice == steps.FULL_MOVE or advice == steps.RUN
    if closes and fight.ground.distance(me, fight.combatants[fight.nearest_foe(me)]) <= kept:
        for weapon in me.weapons:
            if turns.may(fight, me, steps.ATTACK + weapon.number):
                return steps.ATTACK + weapon.number
    stays = closes and fight.advise(steps.SQUARE, me.index, 0, advice) == square_of(me)
    if stays and not fight.turn.main_action:
        return steps.END_TURN
    if advice != steps.END_TURN and advice != steps.ENGAGE:
        return advice
    for pace in (steps.FULL_MOVE, steps.HALF_MOVE):
        back = keeping_range.way_back(fight, me, movement.paces(fight, me, pace))
        if back != square_of(me) and turns.may(fight, me, pace):
            return pace
    return steps.END_TURN
