"""Spells that are moved a little each turn, such as Spiritual Weapon and Moonbeam."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core import paths
from holmgang.core.ground import magnitude, square_at, square_of, x_of, y_of
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.power import FREE, Power
from holmgang.systems.dnd5e.model.status import ActiveStatus


def strides_between(start: i64, end: i64) -> i64:
    return max(magnitude(x_of(end) - x_of(start)), magnitude(y_of(end) - y_of(start)))


def towards(start: i64, end: i64, strides: i64) -> i64:
    """No farther than the end."""
    if strides >= strides_between(start, end):
        return end
    return start if strides <= 0 else paths.along(start, end, strides)


def zone_square(fight: Battle, user: Creature, again: Power) -> i64:
    for zone in fight.zones:
        if zone.source is user and zone.number == again.again_of:
            return zone.square
    return square_of(user)


def weapon_of(user: Creature, power: Power) -> ActiveStatus | None:
    """The status that sustains it. Its `count` is the weapon's square."""
    first = power if power.again_of < 0 else user.sheet.powers[power.again_of]
    for active in user.active_statuses:
        if active.status is first.sustained:
            return active
    return None


def nearest_square(target: Creature, square: i64) -> i64:
    x = min(max(x_of(square), target.x), target.x + target.width - 1)
    return square_at(x, min(max(y_of(square), target.y), target.y + target.width - 1))


def can_reach(fight: Battle, user: Creature, power: Power, target: Creature) -> bool:
    weapon = weapon_of(user, power)
    if weapon is None or power.again_of < 0 or fight.ground.brawl:
        return True
    apart = strides_between(weapon.count, nearest_square(target, weapon.count))
    return apart <= power.again_moves + 1


def move_weapon_to(fight: Battle, user: Creature, power: Power, target: Creature) -> bool:
    """Move the weapon up to the target. False if it only gets part of the way."""
    weapon = weapon_of(user, power)
    if weapon is None or fight.ground.brawl:
        return True
    arrives = can_reach(fight, user, power, target)
    start = square_of(user) if power.again_of < 0 else weapon.count
    end = nearest_square(target, start)
    strides = strides_between(start, end) - 1 if arrives else power.again_moves
    weapon.count = towards(start, end, strides)
    if not arrives:
        fight.note(target, "not reached", FREE, power.name)
    return arrives
