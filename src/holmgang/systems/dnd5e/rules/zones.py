"""Zones, which are areas that last: putting them down, and whom they strike when."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core import paths
from holmgang.core.ground import square_of, x_of, y_of
from holmgang.core.terrain import FLYING, NO_ROOM
from holmgang.systems.dnd5e.model import steps
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.effect import Effect
from holmgang.systems.dnd5e.model.power import (
    AT_TURN_END,
    AT_TURN_START,
    EACH_SQUARE,
    FREE,
    ON_ANY_STEP,
    ON_BEING_MOVED,
    ON_CASTING,
    ON_ENTERING,
    Power,
)
from holmgang.systems.dnd5e.model.zone import Zone
from holmgang.systems.dnd5e.rules import conditions, movable_spells
from holmgang.systems.dnd5e.rules.targets import is_warded, works_on
from holmgang.systems.dnd5e.rules.zone_membership import is_in_zone


def put_down(fight: Battle, user: Creature, number: i64, square: i64) -> bool:
    """On the square, or in a brawl on those aimed at. True if it strikes at once."""
    power = user.sheet.powers[number]
    rules = power.zone
    assert rules is not None
    zone = Zone(user, number)
    if power.again_of >= 0:
        for other in fight.zones:
            if other.source is user and other.number == power.again_of:
                zone = other
    else:
        zone.rounds = rules.rounds + (1 if rules.to_end_of_turn else 0)
        fight.zones.append(zone)
        fight.register_zones()
    fight.has_changed_zones = True
    zone.square = square
    zone.cast_from = i64(0) if fight.ground.brawl else square_of(user)
    if fight.ground.brawl:
        zone.members = list(fight.aimed)
        if power.from_self and int(user.index) not in zone.members:
            zone.members.append(user.index)
    return rules.strikes & (ON_CASTING if power.again_of < 0 else ON_BEING_MOVED) != 0


def threatens(zone: Zone, creature: Creature) -> bool:
    power = zone.power()
    if creature is zone.source and power.from_self and power.harmful:
        return False
    if zone.does_not_affect(creature):
        return False
    if zone.spared and int(creature.index) in zone.spared and not zone.rules().no_save:
        return False
    return power.affects and works_on(power.effect, creature)


def is_exposed(fight: Battle, zone: Zone, creature: Creature) -> bool:
    """Whether it is inside, or where a wall strikes those who end their turns."""
    if zone.rules().radiates and not fight.ground.brawl:
        return creature.is_present() and zone.radiates_on(creature)
    return is_in_zone(fight, zone, creature)


def on_turn(fight: Battle, creature: Creature, when: i64) -> None:
    for zone in reversed(fight.zones):
        if (
            zone.rules().strikes & when
            and threatens(zone, creature)
            and (
                is_exposed(fight, zone, creature)
                if when == AT_TURN_END
                else is_in_zone(fight, zone, creature)
            )
        ):
            if when == AT_TURN_START:
                zone.struck.append(creature.index)
            fight.then(steps.ZONE_STRIKES, zone.source.index, creature.index, zone.number)


def is_entered(fight: Battle, zone: Zone, mover: Creature, came_from: i64) -> bool:
    strikes = zone.rules().strikes
    if (
        not strikes & (ON_ENTERING | EACH_SQUARE | ON_ANY_STEP)
        or not threatens(zone, mover)
        or not is_in_zone(fight, zone, mover)
    ):
        return False
    if strikes & EACH_SQUARE:
        return mover.height == 0
    if strikes & ON_ANY_STEP:
        return int(mover.index) not in zone.struck
    x, y = mover.x, mover.y
    mover.x, mover.y = x_of(came_from), y_of(came_from)
    was_in = is_in_zone(fight, zone, mover)
    mover.x, mover.y = x, y
    return not was_in and int(mover.index) not in zone.struck


def any_is_entered(fight: Battle, mover: Creature, came_from: i64) -> bool:
    return any(is_entered(fight, zone, mover, came_from) for zone in fight.zones)


def on_entering(fight: Battle, mover: Creature, came_from: i64) -> None:
    for zone in reversed(fight.zones):
        if is_entered(fight, zone, mover, came_from):
            if not zone.rules().strikes & EACH_SQUARE:
                zone.struck.append(mover.index)
            fight.then(steps.ZONE_STRIKES, zone.source.index, mover.index, zone.number)


def strike(fight: Battle, source: Creature, victim: Creature, number: i64) -> None:
    power = source.sheet.powers[number]
    if victim.is_present() and any(z.source is source and z.number == number for z in fight.zones):
        fight.note(victim, "exposed", FREE, power.name, source.index)
        effect = power.effect
        if allows_a_save(power, source, victim) or is_warded(victim, effect, source):
            fight.then(steps.SAVE, source.index, victim.index, effect.index, steps.BY_ITSELF)
        else:
            fight.then(steps.APPLY_EFFECT, source.index, victim.index, effect.index, steps.IN_FULL)
        for zone in fight.zones:
            if zone.source is source and zone.number == number and zone.rules().times:
                zone.strike_count += 1
                if zone.strike_count == zone.rules().times:
                    conditions.end_zone(fight, zone)
                return


def allows_a_save(power: Power, source: Creature, victim: Creature) -> bool:
    rules = power.zone
    assert rules is not None
    if rules.no_save_if_held:
        for active in victim.active_statuses:
            if active.status is power.effect.status and active.source == source.index:
                return False
    return not rules.no_save


def wear_out(fight: Battle, source: Creature, effect: Effect, dealt: i64) -> None:
    for zone in fight.zones:
        if zone.source is source and zone.power().effect is effect:
            zone.strike_count += dealt
            if zone.strike_count >= zone.rules().until_dealt:
                conditions.end_zone(fight, zone)
            return


def drift(fight: Battle, zone: Zone) -> None:
    """Straight away from its source, until a wall is in the way."""
    start = square_of(zone.source)
    apart = movable_spells.strides_between(start, zone.square)
    if fight.ground.brawl or apart == 0:
        return
    terrain = fight.ground.terrain
    first = zone.square
    for strides in range(i64(1), zone.rules().drifts + 1):
        ahead = paths.along(start, first, apart + strides)
        if terrain is not None and terrain.room(x_of(ahead), y_of(ahead), 1, FLYING) == NO_ROOM:
            return
        zone.square = ahead
        fight.has_changed_zones = True


def end_turn(fight: Battle, creature: Creature) -> None:
    for zone in list(fight.zones):
        zone.struck.clear()
        if zone.source is creature and zone.rules().to_end_of_turn and zone.rounds == 1:
            conditions.end_zone(fight, zone)


def count_down(fight: Battle, source: Creature) -> None:
    if not any(zone.source is source for zone in fight.zones):
        return
    for zone in list(fight.zones):
        if zone.source is source and zone.rules().drifts:
            drift(fight, zone)
        if zone.source is source and zone.rounds:
            zone.rounds -= 1
            if zone.rounds == 0:
                conditions.end_zone(fight, zone)
