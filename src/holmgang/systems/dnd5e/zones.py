"""Areas that last: putting them down, and whom they strike when."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.ground import square_of, x_of, y_of
from holmgang.systems.dnd5e import codes, statuses
from holmgang.systems.dnd5e.creature import Creature
from holmgang.systems.dnd5e.light import is_in
from holmgang.systems.dnd5e.state import Battle
from holmgang.systems.dnd5e.targets import works_on
from holmgang.systems.dnd5e.uses import (
    AT_TURN_START,
    EACH_SQUARE,
    FREE,
    ON_BEING_MOVED,
    ON_CASTING,
    ON_ENTERING,
)
from holmgang.systems.dnd5e.zone import Zone


def lay(fight: Battle, user: Creature, number: i64, square: i64) -> bool:
    """On the square, or in a brawl on those aimed at. True if it strikes at once."""
    power = user.sheet.powers[number]
    kind = power.zone
    assert kind is not None
    zone = Zone(user, number)
    if power.again_of >= 0:
        for other in fight.zones:
            if other.source is user and other.number == power.again_of:
                zone = other
    else:
        zone.rounds = kind.rounds
        fight.zones.append(zone)
        fight.lay_zones()
    zone.square = square
    zone.seen_from = i64(0) if fight.ground.brawl else square_of(user)
    if fight.ground.brawl:
        zone.members = list(fight.aimed)
        if power.from_self and int(user.index) not in zone.members:
            zone.members.append(user.index)
    return kind.strikes & (ON_CASTING if power.again_of < 0 else ON_BEING_MOVED) != 0


def threatens(zone: Zone, creature: Creature) -> bool:
    power = zone.power()
    if zone.spares(creature) or (creature is zone.source and power.from_self and power.harmful):
        return False
    return power.affects and works_on(power.effect, creature)


def on_turn(fight: Battle, creature: Creature, when: i64) -> None:
    for zone in reversed(fight.zones):
        if (
            zone.kind().strikes & when
            and threatens(zone, creature)
            and is_in(fight, zone, creature)
        ):
            if when == AT_TURN_START:
                zone.struck.append(creature.index)
            fight.then(codes.ZONE_STRIKES, zone.source.index, creature.index, zone.number)


def is_entered(fight: Battle, zone: Zone, mover: Creature, came_from: i64) -> bool:
    strikes = zone.kind().strikes
    if (
        not strikes & (ON_ENTERING | EACH_SQUARE)
        or not threatens(zone, mover)
        or not is_in(fight, zone, mover)
    ):
        return False
    if strikes & EACH_SQUARE:
        return mover.height == 0
    x, y = mover.x, mover.y
    mover.x, mover.y = x_of(came_from), y_of(came_from)
    was_in = is_in(fight, zone, mover)
    mover.x, mover.y = x, y
    return not was_in and int(mover.index) not in zone.struck


def any_is_entered(fight: Battle, mover: Creature, came_from: i64) -> bool:
    return any(is_entered(fight, zone, mover, came_from) for zone in fight.zones)


def cross(fight: Battle, mover: Creature, came_from: i64) -> None:
    for zone in reversed(fight.zones):
        if is_entered(fight, zone, mover, came_from):
            if not zone.kind().strikes & EACH_SQUARE:
                zone.struck.append(mover.index)
            fight.then(codes.ZONE_STRIKES, zone.source.index, mover.index, zone.number)


def strike(fight: Battle, source: Creature, victim: Creature, number: i64) -> None:
    power = source.sheet.powers[number]
    if victim.is_present() and any(z.source is source and z.number == number for z in fight.zones):
        fight.note(victim, "exposed", FREE, power.name, source.index)
        fight.then(codes.SAVE, source.index, victim.index, power.effect.index, codes.BY_ITSELF)
        for zone in fight.zones:
            if zone.source is source and zone.number == number and zone.kind().times:
                zone.strikes += 1
                if zone.strikes == zone.kind().times:
                    statuses.end_zone(fight, zone)
                return


def count_down(fight: Battle, source: Creature) -> None:
    if not any(zone.source is source for zone in fight.zones):
        return
    for zone in list(fight.zones):
        if zone.source is source and zone.rounds:
            zone.rounds -= 1
            if zone.rounds == 0:
                statuses.end_zone(fight, zone)
