"""When tactics burrow: to get at a foe, and to get away. They never wait underground."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core import paths, terrain
from holmgang.core.fight import NOBODY
from holmgang.core.ground import square_at, square_of
from holmgang.systems.dnd5e.model import actions, status_flags
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.flags import CHARMED, CUT_OFF, FRIGHTENED
from holmgang.systems.dnd5e.model.multiattack import FIRST_STAGE
from holmgang.systems.dnd5e.rules import burrowing, grappling, movement
from holmgang.systems.dnd5e.rules.burrowing import can_stop_at, cost_of

NOWHERE: Final = -1
# How many rounds it gives to closing in unseen, if no ally takes the shots meanwhile.
MOST_ROUNDS: Final = 3
LONGEST_REACH: Final = 3


def beside_a_foe(fight: Battle, me: Creature) -> i64:
    """The nearest square to come up in that has a foe within reach."""
    reach = min(max(me.sheet.multiattack[FIRST_STAGE].shortest_reach, i64(1)), i64(LONGEST_REACH))
    best: i64 = NOWHERE
    least: i64 = terrain.NO_PATH
    for foe in fight.in_play:
        if me.fights(foe) and not foe.flags & CUT_OFF and not me.has_flag_from(CHARMED, foe.index):
            for x in range(foe.x - me.width + 1 - reach, foe.x + foe.width + reach):
                for y in range(foe.y - me.width + 1 - reach, foe.y + foe.width + reach):
                    square = square_at(x, y)
                    cost = fight.ground.paces_across(x - me.x, y - me.y)
                    if (
                        cost < least
                        and can_stop_at(fight, me, square, True)
                        and fight.ground.distance_from(square, me, foe) <= reach
                    ):
                        best = square
                        least = cost
    return best


def rounds_to_cross(fight: Battle, paces: i64, speed: i64) -> i64:
    """Those that it spends dashing, before the one in which it arrives and strikes."""
    stride = fight.ground.paces(speed)
    if paces <= stride:
        return 0
    if stride == 0 or paces >= terrain.NO_PATH:
        return terrain.NO_PATH
    return (paces + stride - 1) // (2 * stride)


def rounds_on_foot(fight: Battle, me: Creature) -> i64:
    least: i64 = terrain.NO_PATH
    for foe in fight.in_play:
        if me.fights(foe) and not foe.flags & CUT_OFF:
            least = min(least, paths.paces_to(fight, me, foe, max(me.sheet.best_range, i64(1))))
    return rounds_to_cross(fight, least, me.sheet.speed)


def is_better_below(fight: Battle, me: Creature, goal: i64, smart: bool) -> bool:
    """It is sooner there; or, if `smart`, it is spared the shots and loses little by it."""
    on_foot = rounds_on_foot(fight, me)
    below = rounds_to_cross(fight, cost_of(fight, me, goal, True), me.sheet.burrow)
    if below < on_foot:
        return True
    if not smart or me.sheet.flies or (on_foot == 0 and not me.underground):
        return False
    under_fire = False
    alone = True
    for other in fight.in_play:
        if me.fights(other):
            under_fire = under_fire or other.sheet.has_ranged_attack
        elif other.is_standing() and other.sheet.burrow == 0:
            alone = False
    return under_fire and (below == on_foot or (alone and below <= MOST_ROUNDS))


def should_go_under(fight: Battle, me: Creature, smart: bool) -> bool:
    """Only as its turn begins, so that it never goes down and up in one."""
    if me.moved or not fight.turn.action or me.flags & FRIGHTENED:
        return False
    if rounds_on_foot(fight, me) == 0 or grappling.holds_anyone(fight, me):
        return False
    goal = beside_a_foe(fight, me)
    if goal == NOWHERE or not is_better_below(fight, me, goal, smart):
        return False
    return burrowing.paces_left(fight, me) >= 2


def goal_of(fight: Battle, me: Creature, smart: bool) -> i64:
    """Beside a foe; or NOWHERE, if it had better come up at once."""
    goal = beside_a_foe(fight, me)
    if goal == NOWHERE or cost_of(fight, me, goal, True) <= burrowing.paces_left(fight, me):
        return goal
    return goal if me.moved or is_better_below(fight, me, goal, smart) else i64(NOWHERE)


def way_up(fight: Battle, me: Creature) -> i64:
    return paths.nearest_free_square(fight, me, square_of(me))


def towards(fight: Battle, me: Creature, goal: i64) -> i64:
    paces = burrowing.paces_left(fight, me)
    start = here = square_of(me)
    strides: i64 = 0
    while here != goal:
        strides += 1
        ahead = paths.along(start, goal, strides)
        if cost_of(fight, me, ahead, False) > paces or not can_stop_at(fight, me, ahead, False):
            break
        here = ahead
    return here


def act_below(fight: Battle, me: Creature, smart: bool) -> i64:
    """It comes up beside a foe only with its action in hand. Only `smart` dashes."""
    goal = goal_of(fight, me, smart)
    strikes = goal != NOWHERE
    goal = goal if strikes else way_up(fight, me)
    near = cost_of(fight, me, goal, True) <= burrowing.paces_left(fight, me)
    if near and can_stop_at(fight, me, goal, True) and (fight.turn.action or not strikes):
        return actions.COME_UP
    if towards(fight, me, goal) != square_of(me):
        return actions.BURROW
    dashes = smart and fight.turn.action and not me.status_flags & status_flags.NO_ACTIONS
    return actions.DASH if dashes and me.speed > 0 and goal != square_of(me) else actions.END_TURN


def wants_to_flee(fight: Battle, me: Creature) -> bool:
    return me.setup.morale != 0 and fight.morale_is_broken(
        me, me.effective_max_hp() - me.hp, me.effective_max_hp()
    )


def escape(fight: Battle, me: Creature) -> i64:
    """Underground nobody follows it. NOBODY if it cannot get there."""
    paces = burrowing.paces_left(fight, me)
    if me.underground:
        return actions.FLEE if paces >= 2 else actions.END_TURN
    if paces < 2:
        return NOBODY
    if (
        fight.turn.action
        and not fight.turn.disengaged
        and not me.status_flags & status_flags.NO_ACTIONS
    ):
        for foe in fight.in_play:
            if movement.has_opportunity(fight, foe, me, movement.FAR_AWAY):
                return actions.DISENGAGE
    return actions.BURROW


def urgent_act(fight: Battle, me: Creature) -> i64:
    """What `smart` does before it weighs anything, or NOBODY."""
    if wants_to_flee(fight, me):
        return escape(fight, me)
    return act_below(fight, me, True) if me.underground else i64(NOBODY)


def square(fight: Battle, me: Creature, up: bool, smart: bool) -> i64:
    if smart and not up and wants_to_flee(fight, me):
        return square_of(me)
    goal = goal_of(fight, me, smart)
    if not up:
        return towards(fight, me, way_up(fight, me) if goal == NOWHERE else goal)
    paces = burrowing.paces_left(fight, me)
    if goal == NOWHERE or cost_of(fight, me, goal, True) > paces:
        goal = way_up(fight, me)
    if cost_of(fight, me, goal, True) <= paces and can_stop_at(fight, me, goal, True):
        return goal
    return burrowing.squares(fight, me, True)[0]
