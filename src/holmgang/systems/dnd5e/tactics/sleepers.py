"""Foes whom damage would wake. They are left for last, and then taken one at a time."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.fight import NOBODY
from holmgang.systems.dnd5e.model import flags
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.tactics import weights
from holmgang.systems.dnd5e.tactics.side_estimate import (
    fights_up_close,
    is_out_of_action,
    listed,
    side_of,
)
from holmgang.systems.dnd5e.tactics.status_value import ENDED_BY_DAMAGE, value_of_existing_status

# After so many rounds in which nobody has tried anything, the side waits for nobody.
PATIENCE: Final = 3


# inline
def would_be_woken(foe: Creature, by: i64) -> bool:
    """Whether damage would end what keeps it out of the fight, such as sleep."""
    return foe.flags & flags.HAS_STATUSES != 0 and is_out_of_action(foe) and sleeps(foe, by)


def sleeps(foe: Creature, by: i64) -> bool:
    for active in foe.active_statuses:
        ends = active.status.ended_by & ENDED_BY_DAMAGE != 0
        if active.status.harmful and (ends or active.saves_when_hurt_by(by)):
            return True
    return False


def value_of_waking(fight: Battle, foe: Creature, worth: float) -> float:
    """What a wound that would be worth so much comes to, given that it wakes the foe."""
    if side_of(fight, foe) is fight.tactics_cache.ours:
        return worth
    if foe.index == next_to_wake(fight) and all_are_ready(fight, foe):
        return worth
    lost = 0.0
    for active in foe.active_statuses:
        if active.status.harmful:
            lost -= value_of_existing_status(fight, foe, active.status)
    # Others are better struck, even for little. The damage can be dealt later.
    return weights.WAKES * worth - lost


def next_to_wake(fight: Battle) -> i64:
    """The weakest of them, once no foe is awake; or NOBODY."""
    cache = listed(fight)
    if cache.sleeper_for != cache.question:
        cache.sleeper_for = cache.question
        cache.sleeper = weakest_sleeper(fight)
    return cache.sleeper


def foe_to_go_for(fight: Battle, me: Creature, sleeper: i64) -> i64:
    """In place of a nearest foe who sleeps: the nearest who is awake, or else the next to wake."""
    best = next_to_wake(fight)
    if best != NOBODY:
        return best
    least: i64 = -1
    foes = fight.tactics_cache.foes
    for place in range(foes.count):
        foe = fight.creatures[foes.indices[place]]
        if foe.is_standing() and may_be_sought(me, foe):
            distance = fight.ground.distance(me, foe)
            if least < 0 or distance < least:
                sleeper = foe.index
                least = distance
    return sleeper


def may_be_sought(me: Creature, foe: Creature) -> bool:
    barred = foe.flags & flags.CUT_OFF != 0 or me.has_flag_from(flags.CHARMED, foe.index)
    return not barred and not would_be_woken(foe, me.index)


def weakest_sleeper(fight: Battle) -> i64:
    foes = fight.tactics_cache.foes
    weakest: i64 = NOBODY
    for place in range(foes.count):
        foe = fight.creatures[foes.indices[place]]
        if foe.is_standing() and not foe.flags & flags.CUT_OFF:
            if not would_be_woken(foe, fight.turn.who):
                if fight.stalemate.quiet_rounds < PATIENCE:
                    return NOBODY
            elif weakest < 0 or foe.apparent_health() < fight.creatures[weakest].apparent_health():
                weakest = foe.index
    return weakest


def all_are_ready(fight: Battle, foe: Creature) -> bool:
    """Whether all who fight up close could strike it on their next turn."""
    allies = fight.tactics_cache.allies
    for place in range(allies.count if fight.stalemate.quiet_rounds < PATIENCE else i64(0)):
        ally = fight.creatures[allies.indices[place]]
        if ally.can_act() and ally.speed and fights_up_close(ally):
            moves = ally.index != fight.turn.who or not fight.turn.just_moved
            walk = ally.speed - ally.moved // 2 if moves else i64(0)
            if fight.ground.distance(ally, foe) > max(walk, i64(0)) + ally.sheet.best_range:
                return False
    return True
