"""What `smart` asks about the ground: ranges, whom to go for, and whether it can get away."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core import paths
from holmgang.core.fight import NOBODY
from holmgang.core.ground import square_of
from holmgang.core.terrain import NO_WAY
from holmgang.systems.pentagram import movement, steps
from holmgang.systems.pentagram.sheet import Weapon
from holmgang.systems.pentagram.state import Battle, Figure


def best_range(weapon: Weapon, nearest: i64) -> i64:
    """The farthest distance that costs no more dice than the nearest one to be had."""
    return min(weapon.range_at(weapon.range_penalty(nearest)), weapon.reach)


def distance_after(fight: Battle, me: Figure, foe: Figure, action: i64) -> i64:
    """The least that a move could leave between them, if no wall is in the way."""
    return fight.ground.span(me, me.x, me.y, foe) - movement.metres(me, action)


def quarry(fight: Battle, me: Figure, nearest: Figure, weapon: Weapon) -> Figure:
    """Whom to make for: the foe that it prefers, if there is a way, or else the nearest on foot."""
    favourite = fight.favourite(me)
    # An archer keeps its distance from the nearest, whomever it shoots at.
    if favourite != NOBODY and not weapon.ranged:
        foe = fight.figures[favourite]
        if paths.paces_to(fight, me, foe, weapon.reach) != NO_WAY:
            return foe
    return fight.figures[paths.quarry(fight, me, nearest.index, weapon.reach)]


def is_charger(foe: Figure) -> bool:
    return foe.is_free() and not foe.weapons[0].ranged


def has_missiles(foe: Figure) -> bool:
    for weapon in foe.weapons:
        if weapon.ranged:
            return True
    return False


def foes_are_held(fight: Battle, me: Figure) -> bool:
    """Whether each engaging foe has someone else to fight, and so cannot follow."""
    for index in me.engaged:
        foe = fight.figures[index]
        if len(foe.engaged) < (2 if foe.is_held_by(me) else 1):
            return False
    return not fight.ground.brawl


def own_health(fight: Battle, me: Figure) -> float:
    """The wounds that would put it out. Of a foe it knows only `apparent_health`."""
    return float(max(fight.bears(me) + 1 - me.wounds, i64(1)))


def is_beaten(fight: Battle, me: Figure) -> bool:
    return fight.is_beaten(me, me.wounds, fight.bears(me) + 1)


def can_outrun(fight: Battle, me: Figure) -> bool:
    """Someone who would only be run down may as well fight."""
    if fight.ground.brawl:
        return True
    square = paths.way_off(fight, me, movement.paces(fight, me, steps.FLEE))
    return movement.gets_away(fight, me, square_of(me), square)
