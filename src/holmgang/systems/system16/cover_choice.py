"""Where on a map an archer does best to stand."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core import paths
from holmgang.core.fight import NO, NOBODY, YES
from holmgang.core.ground import square_at, square_of, x_of, y_of
from holmgang.core.terrain import BLOCKED, Terrain
from holmgang.systems.system16 import weights
from holmgang.systems.system16.movement import paces_for
from holmgang.systems.system16.positioning import (
    best_shot,
    is_threatened,
    is_weak_shot,
    mean_damage,
    obstacle,
    prefers_melee,
)
from holmgang.systems.system16.state import ONLY_RUN, UNKNOWN, Battle, Combatant

# Cover farther off than this is not looked at, however fast the fighter.
FARTHEST: Final = 15


def is_sheltered(fight: Battle, me: Combatant) -> bool:
    """Whether the map gives it cover from the nearest foe."""
    return 0 < fight.ground.cover(fight.combatants[fight.nearest_foe_tie_broken(me)], me) < BLOCKED


def better_place(fight: Battle, me: Combatant) -> i64:
    """A square by an obstacle that has a shot and is worth a round's run; or NOBODY."""
    terrain = fight.ground.terrain
    if terrain is None or me.cover or prefers_melee(me):
        return NOBODY
    if is_sheltered(fight, me) or is_threatened(fight, me):
        return NOBODY
    best: i64 = NOBODY
    most = weights.SHOT_FROM_COVER * damage_ratio(fight, terrain, me, square_of(me))
    span = min(me.speed(), i64(FARTHEST))
    for y in range(max(me.y - span, i64(0)), min(me.y + span + 1, terrain.rows)):
        for x in range(max(me.x - span, i64(0)), min(me.x + span + 1, terrain.columns)):
            square = square_at(x, y)
            if is_by_obstacle(fight, terrain, x, y) and is_within_run(fight, me, square):
                odds = damage_ratio(fight, terrain, me, square)
                if odds > most and gets_to(fight, me, square):
                    best = square
                    most = odds
    return best


def is_by_obstacle(fight: Battle, terrain: Terrain, x: i64, y: i64) -> bool:
    place = y * terrain.columns + x
    if fight.by_obstacle[place] == UNKNOWN:
        fight.by_obstacle[place] = NO
        for number in range(i64(9)):
            if obstacle(terrain, x + number % 3 - 1, y + number // 3 - 1):
                fight.by_obstacle[place] = YES
    return fight.by_obstacle[place] == YES


def is_within_run(fight: Battle, me: Combatant, square: i64) -> bool:
    return fight.ground.length_to(square, me) <= me.speed()


def gets_to(fight: Battle, me: Combatant, square: i64) -> bool:
    paces = paces_for(fight, me, ONLY_RUN)
    if paths.footing(fight, me, square) != paths.FREE:
        return False
    way = paths.route(fight, me, square, paces)
    return len(way) > 0 and way[-1] == square


def damage_ratio(fight: Battle, terrain: Terrain, me: Combatant, square: i64) -> float:
    """Its best shot from the square, for each point of damage that it should take there."""
    x = x_of(square)
    y = y_of(square)
    given = 0.0
    # Never nothing, so that it can be divided by.
    taken = 0.1
    for foe in fight.combatants:
        if me.fights(foe):
            distance = fight.ground.straight_distance(me, x, y, foe)
            theirs = terrain.cover_on_line(x, y, foe.x, foe.y)
            if theirs != BLOCKED:
                shot = best_shot(me, foe, distance, max(foe.cover, 5 * theirs))
                if shot > given and not is_weak_shot(fight, me, foe, shot):
                    given = shot
            if prefers_melee(foe):
                # It will come round whatever one stands behind, but not what one stands in.
                cover = obstacle(terrain, x, y)
                taken += mean_damage(foe, foe.sheet.weapons[0], me, 1, cover)
            else:
                # One with no line will walk to where it has one.
                mine = terrain.cover_on_line(foe.x, foe.y, x, y)
                taken += best_shot(foe, me, distance, i64(0) if mine == BLOCKED else 5 * mine)
    return given / taken
