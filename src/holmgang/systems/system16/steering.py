"""Holds a tactic to the weapon that the file has it open with, and the range that it keeps."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core import keeping_range
from holmgang.core.fight import NO, NOBODY, YES
from holmgang.core.ground import square_of
from holmgang.systems.system16 import state
from holmgang.systems.system16.movement import paces_for
from holmgang.systems.system16.positioning import is_threatened
from holmgang.systems.system16.state import (
    ATTACK,
    FLEE,
    NOTHING,
    ONLY_RUN,
    THIS_ROUND,
    Battle,
    Combatant,
)


def corrected(fight: Battle, me: Combatant, choice: i64, whom: i64, what: i64, advice: i64) -> i64:
    """The tactic's answer, or the nearest thing to it that the file allows."""
    if choice == state.INTENT:
        return intent_for(fight, me, advice)
    if choice == state.NEW_INTENT and advice == YES:
        # The tactic would change its mind, only to be told the same again.
        same = fight.advise(state.INTENT, me.index, 0, 0) == me.intent
        if same and (
            me.intent < ATTACK or fight.advise(state.TARGET, me.index, 0, me.intent) == me.target
        ):
            return NO
    if choice == state.SQUARE and whom == NOBODY and what != FLEE:
        paces = paces_for(fight, me, what)
        return keeping_range.square_for(fight, me, advice, paces, not is_threatened(fight, me))
    if choice == state.PURSUE and keeping_range.range_of(fight, me):
        return NO
    return advice


def intent_for(fight: Battle, me: Combatant, advice: i64) -> i64:
    nearest = fight.nearest_foe(me)
    if advice == FLEE or nearest == NOBODY or me.steering is None:
        return advice
    weapons = me.sheet.weapons
    distance = fight.ground.distance(me, fight.combatants[nearest])
    kept = keeping_range.range_of(fight, me)
    # Once a foe is upon it, there is no range left to keep.
    holds = kept > 0 and not is_threatened(fight, me)
    for ways in me.steering.due():
        weapon = weapons[ways[0]]
        if not holds if weapon.melee else distance <= weapon.very_long:
            return ATTACK + ways[0]
    # It cannot both run and shoot unless it has made ready, so it runs only if it gains by that.
    is_faster = me.speed() > fight.combatants[nearest].speed()
    if holds and is_faster and me.ready != THIS_ROUND:
        back = keeping_range.way_back(fight, me, paces_for(fight, me, ONLY_RUN))
        if back != square_of(me):
            return ONLY_RUN
    charges = advice >= ATTACK and weapons[advice - ATTACK].melee
    if not holds or not (charges or (advice == ONLY_RUN and distance == kept)):
        return advice
    for number, weapon in enumerate(weapons):
        if not weapon.melee and distance <= weapon.very_long:
            return ATTACK + number
    return ONLY_RUN if me.speed() > 0 and distance != kept else NOTHING
