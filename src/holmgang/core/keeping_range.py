"""Where a fighter may walk if the file has it keep its distance from the foes."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core import paths
from holmgang.core.fight import NOBODY, Fight
from holmgang.core.fighter import Fighter
from holmgang.core.ground import square_of, x_of, y_of


def range_of(fight: Fight, me: Fighter) -> i64:
    """In squares; 0 if it keeps none, or there is nobody to keep it from."""
    steering = me.steering
    if steering is None or fight.ground.brawl or not steering.range:
        return 0
    return i64(0) if fight.nearest_foe(me) == NOBODY else steering.range


def room_at(fight: Fight, me: Fighter, square: i64) -> i64:
    """How far off the nearest foe would be, up to the range that it keeps. Walls count as far."""
    room = range_of(fight, me)
    for foe in fight.everyone:
        if me.fights(foe):
            room = min(room, fight.ground.distance_at(me, x_of(square), y_of(square), foe))
    return room


def is_too_near(fight: Fight, me: Fighter) -> bool:
    return room_at(fight, me, square_of(me)) < range_of(fight, me)


def way_back(fight: Fight, me: Fighter, paces: i64) -> i64:
    """A square with more room, if it is too near and there is one; or else its own."""
    here = square_of(me)
    if not is_too_near(fight, me):
        return here
    square = paths.retreat_square(fight, me, paces, range_of(fight, me))
    return square if room_at(fight, me, square) > room_at(fight, me, here) else here


def square_for(fight: Fight, me: Fighter, wanted: i64, paces: i64, backs_away: bool) -> i64:
    """The square that its tactics want, if that keeps the range as well as it can be kept."""
    if not range_of(fight, me):
        return wanted
    back = way_back(fight, me, paces) if backs_away else square_of(me)
    if room_at(fight, me, wanted) >= room_at(fight, me, back):
        return wanted
    if is_too_near(fight, me):
        return back
    return paths.approach(
        fight, me, fight.roster[fight.nearest_foe(me)], range_of(fight, me), paces
    )


def allowed(fight: Fight, me: Fighter, squares: list[int], advice: i64) -> list[int]:
    """Those that `expert` may try in place of the advice."""
    least = room_at(fight, me, advice)
    return [square for square in squares if room_at(fight, me, square) >= least]
