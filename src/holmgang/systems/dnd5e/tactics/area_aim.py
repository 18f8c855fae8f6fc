"""Where `smart` aims an area. It works in `fight.tactics_cache`, so that it allocates nothing."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.fighter import DYING
from holmgang.core.ground import gap, square_of
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.power import Power
from holmgang.systems.dnd5e.rules import areas, sculpt_spells
from holmgang.systems.dnd5e.rules.senses import is_hidden_from
from holmgang.systems.dnd5e.tactics import attack_value, power_value


def value_of_catching(fight: Battle, me: Creature, power: Power, other: Creature) -> float:
    """Harm to a friend counts double."""
    friend = other.side == me.side
    if not other.is_present() or is_hidden_from(fight, other, me):
        return 0.0
    if power.zone is not None or (power.harmful and not friend):
        value = power_value.value_of_power_on(fight, me, power, other, 1)
    elif power.harmful:
        fatal = other.fate == DYING and len(power.effect.damage) > 0
        value = -attack_value.value_of_harm(fight, other, power.effect) - (10.0 if fatal else 0.0)
    else:
        value = power_value.value_of_aid(fight, me, other, power, power.effect) * (
            1.0 if friend else -1.0
        )
    return 2.0 * value if value < 0.0 and friend else value


def weigh_creatures(fight: Battle, me: Creature, power: Power) -> bool:
    """Cache what each creature is worth if caught. False if it would be good to catch nobody."""
    cache = fight.tactics_cache
    cache.ideal_value = 0.0
    tempting = False
    for other in fight.creatures:
        if not is_only_in_the_way(me, power, other):
            value = cache.area_values[other.index] = value_of_catching(fight, me, power, other)
            if value > 0.0:
                tempting = True
                cache.ideal_value += value if areas.can_catch(fight, me, power, other) else 0.0
    return tempting


# inline
def is_only_in_the_way(me: Creature, power: Power, other: Creature) -> bool:
    """A friend, when the area does nothing but harm. It need not be weighed before aiming."""
    if other.side != me.side or not power.harmful:
        return False
    helpful = power.effect.status is not None and not power.effect.status.harmful
    return not helpful and (power.zone is None or power.zone.inside is None)


def is_sculpted(fight: Battle, me: Creature, power: Power, other: Creature) -> bool:
    """Sculpting is no help against what allows no save."""
    certain = power.zone is not None and power.zone.no_save
    return not certain and sculpt_spells.can_be_spared(fight, me, other)


def list_relevant(fight: Battle, me: Creature, power: Power) -> None:
    """Cache the list of all who matter to where it is aimed."""
    cache = fight.tactics_cache
    cache.relevant_count = cache.wanted_count = 0
    cache.all_on_ground = True
    spares_all = power.sculpts != 0 and sculpt_spells.has_room_for_all(fight, me, power)
    for other in fight.creatures:
        cache.all_on_ground = cache.all_on_ground and other.height == 0
        if spares_all and is_sculpted(fight, me, power, other):
            continue
        if areas.can_catch(fight, me, power, other):
            if is_only_in_the_way(me, power, other):
                cache.area_values[other.index] = value_of_catching(fight, me, power, other)
            if cache.area_values[other.index] != 0.0:
                cache.relevant[cache.relevant_count] = other.index
                cache.relevant_count += 1
            if cache.area_values[other.index] > 0.0:
                cache.wanted[cache.wanted_count] = other.index
                cache.wanted_count += 1


# inline
def value_of_aim(fight: Battle, me: Creature, power: Power, aim: i64, gains_only: bool) -> float:
    cache = fight.tactics_cache
    total = 0.0
    sculpts = power.sculpts
    pool = 1e9 if power.effect.pool is None or gains_only else power.effect.pool.mean()
    for place in range(cache.wanted_count if gains_only else cache.relevant_count):
        other = fight.creatures[cache.wanted[place] if gains_only else cache.relevant[place]]
        if areas.is_within(fight, me, power, aim, other, cache.all_on_ground):
            value = cache.area_values[other.index]
            if sculpts and value < 0.0 and is_sculpted(fight, me, power, other):
                sculpts -= 1
                continue
            if pool < 1e9:
                pool -= other.apparent_health()
            total += value if pool > 0.0 or value < 0.0 else 0.0
    return total


def best_aim(fight: Battle, me: Creature, power: Power) -> i64:
    """Call `weigh_creatures` first. The aim's value is left in the cache, as `best_value`."""
    cache = fight.tactics_cache
    list_relevant(fight, me, power)
    # Few aims do any good, and the others are quickly seen not to.
    if areas.needs_aiming(power) and (
        finds_aim(fight, me, power, 0.0) or finds_aim(fight, me, power, -1e18)
    ):
        return cache.best_aim
    aim = square_of(me)
    if power.is_hard_to_aim():
        aim = [*areas.candidate_aims(fight, me, power), aim][0]
    cache.best_value = value_of_aim(fight, me, power, aim, False)
    return aim


def finds_aim(fight: Battle, me: Creature, power: Power, to_beat: float) -> bool:
    """Whether some aim beats `to_beat`. It tries `areas.candidate_aims` without making the list."""
    cache = fight.tactics_cache
    cache.best_value = to_beat
    for other in fight.creatures:
        if other.is_present() and try_aim(fight, me, power, areas.middle_of(other)):
            return True
    far = areas.aim_offset(me, power)
    reach = far + areas.extent_of(power)
    for other in fight.creatures:
        if power.from_self:
            around = other is me
        else:
            around = other.is_present() and (to_beat < 0.0 or is_near_wanted(fight, other, reach))
        if around:
            for direction in range(i64(8)):
                if try_aim(
                    fight, me, power, areas.square_beside(areas.middle_of(other), far, direction)
                ):
                    return True
    return cache.best_value > to_beat


def is_near_wanted(fight: Battle, creature: Creature, squares: i64) -> bool:
    cache = fight.tactics_cache
    for place in range(cache.wanted_count):
        other = fight.creatures[cache.wanted[place]]
        across = gap(creature.x, creature.width, other.x, other.width)
        down = gap(creature.y, creature.width, other.y, other.width)
        if across <= squares and down <= squares:
            return True
    return False


def try_aim(fight: Battle, me: Creature, power: Power, aim: i64) -> bool:
    """Keep the aim if it is the best so far. True if it is that, and none can be better."""
    cache = fight.tactics_cache
    if power.from_self and not areas.can_aim_at(fight, me, power, aim):
        return False
    if value_of_aim(fight, me, power, aim, True) <= cache.best_value:
        return False
    value = value_of_aim(fight, me, power, aim, False)
    if value <= cache.best_value or not areas.can_aim_at(fight, me, power, aim):
        return False
    cache.best_aim = aim
    cache.best_value = value
    return value >= cache.ideal_value
