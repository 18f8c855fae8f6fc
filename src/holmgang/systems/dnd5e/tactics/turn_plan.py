"""How `smart` weighs what it could do this turn, with the walk that each thing takes.

Each `weigh_` function offers acts to a `Plan`, which keeps the best. `walk_range` is the squares
that it can still walk, and `leaving_cost` what the opportunity attacks would cost if it did.
"""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core import paths
from holmgang.core.fight import NOBODY
from holmgang.core.fighter import DYING
from holmgang.core.ground import gap
from holmgang.systems.dnd5e.model import actions, flags
from holmgang.systems.dnd5e.model.actions import act_of
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.multiattack import NOT_ALLOWED
from holmgang.systems.dnd5e.model.power import ON_CASTING, WHEN_STRUCK, Power
from holmgang.systems.dnd5e.rules import grappling, movement, spellcasting, targets, wielding, zones
from holmgang.systems.dnd5e.rules.cover import is_cut_off, may_harm
from holmgang.systems.dnd5e.tactics import attack_value, finishing_off, power_aim, power_value
from holmgang.systems.dnd5e.tactics.plain import NO_ACT, act_for_attack, can_spare, height_for
from holmgang.systems.dnd5e.tactics.status_value import mean_damage_of, value_of_existing_status


class Plan:
    """The best act found so far, whom it is for, and how near one must be."""

    def __init__(self) -> None:
        self.act: i64 = NO_ACT
        self.target: i64 = NOBODY
        self.within: i64 = 0
        self.worth = 0.0
        # The best that can be done with attacks; and with those or a cantrip.
        self.attack_worth = 0.0
        self.cantrip_worth = 0.0
        # A flier that means to stay aloft comes no lower than this.
        self.min_height: i64 = 0

    # inline
    def clear(self) -> None:
        self.act = NO_ACT
        self.worth = self.attack_worth = self.cantrip_worth = 0.0

    # inline
    def weigh(self, act: i64, target: Creature, within: i64, value: float) -> None:
        if value > self.worth:
            self.act = act
            self.target = target.index
            self.within = within
            self.worth = value


def weigh_attack(
    fight: Battle, me: Creature, plan: Plan, number: i64, walk_range: i64, leaving_cost: float
) -> None:
    sheet = me.sheet
    attack = sheet.attacks[number]
    following: i64 = sheet.multiattack[fight.turn.stage].after[number]
    share = 1.0
    if following != NOT_ALLOWED:
        act = act_for_attack(fight, me, number, attack)
        # An attack that opens a routine is worth the rest of it too.
        rest = sheet.multiattack[following]
        share += rest.damage / max(max(attack.mean_damage, rest.best_attack_damage), 1.0)
        if attack.per_head or attack.times is not None:
            share = (
                float(me.uses_left[sheet.heads]) if attack.times is None else attack.times.mean()
            )
    elif wielding.second_hand(fight, me, attack):
        act = act_of(actions.SECOND_WEAPON, number)
    else:
        return
    if act == NO_ACT or not can_spare(me, attack):
        return
    if actions.verb_of(act) == actions.DROP:
        if attack.thrown and me.speed > 0:
            # One throw is not worth a sword left lying in the grass.
            return
        share -= 0.15
    elif attack.thrown and attack.weapon >= 0:
        share -= 0.2
    swaps = actions.verb_of(act) == actions.DROP and not attack.melee
    swaps_for_a_bow = swaps and me.speed > 0 and sheet.best_range <= 3
    far = walk_range + max(max(attack.farthest, attack.reach), i64(1))
    nearby = fight.foes_to_weigh(me, far)
    for place in range(nearby.count):
        foe = fight.creatures[nearby.indices[place]]
        if not attack_value.is_worth_targeting(fight, me, foe) or fight.ground.is_surely_beyond(
            me, foe, far
        ):
            continue
        charmer = me.has_flag_from(flags.CHARMED, foe.index)
        unsuited = attack.has_target_limits and not targets.suits_attack(fight, me, foe, attack)
        # Nor is a bow, to someone who is best up close and can get there.
        unsuited = unsuited or (swaps_for_a_bow and foe.height == 0)
        unsuited = unsuited or (
            plan.min_height > 0
            and gap(plan.min_height, me.width, foe.height, foe.width) > attack.reach
        )
        if not charmer and not unsuited and (walk_range or may_harm(fight, me, foe)):
            distance = fight.ground.distance(me, foe)
            within: i64 = attack.reach if may_harm(fight, me, foe) else i64(1)
            if distance - walk_range > within and within == attack.reach:
                # Too far for normal range: walk as near as one can, and try at long range.
                within = min(distance - walk_range, attack.farthest)
            if can_get_within(fight, me, foe, distance, within, walk_range):
                value = share * attack_value.value_of_attack(
                    fight, me, foe, attack, min(distance, within)
                )
                if attack.melee and foe.sheet.triggers & WHEN_STRUCK:
                    value *= (
                        0.2 if retaliation_damage(foe, within) >= float(me.hp + me.temp_hp) else 1.0
                    )
                weigh_walk(fight, me, plan, act, foe, distance, within, value, leaving_cost)


def retaliation_damage(foe: Creature, distance: i64) -> float:
    """The damage that a hit on it from there brings back."""
    total = 0.0
    for power in foe.sheet.powers:
        if power.triggers == WHEN_STRUCK and distance <= power.range:
            total += mean_damage_of(power.effect)
    return total


def weigh_bonus_attack(
    fight: Battle, me: Creature, plan: Plan, walk_range: i64, leaving_cost: float
) -> None:
    turn = fight.turn
    attack = me.sheet.attacks[turn.bonus_attack]
    act = act_of(actions.BONUS_ATTACK, turn.bonus_attack)
    for foe in fight.creatures:
        allowed = turn.bonus_attack_target == NOBODY or turn.bonus_attack_target == foe.index
        if allowed and attack_value.is_worth_targeting(fight, me, foe) and may_harm(fight, me, foe):
            value = attack_value.value_of_attack(fight, me, foe, attack, attack.reach)
            weigh_at(fight, me, plan, act, foe, attack.reach, value, walk_range, leaving_cost)


# inline
def leaves_attacks(fight: Battle, me: Creature, power: Power) -> bool:
    """Whether the rest of a Multiattack can still be made after it."""
    if power.before_attacks:
        return True
    return (
        spellcasting.is_in_routine(fight, me, power)
        and me.sheet.multiattack[
            me.sheet.multiattack[fight.turn.stage].after[power.multiattack_slot]
        ].damage
        > 0.0
    )


def weigh_where_it_stands(
    fight: Battle, me: Creature, plan: Plan, number: i64, walk_range: i64, leaving_cost: float
) -> None:
    """An area from here; or, if a walk would bring it within reach of foes, a guess at that."""
    power = me.sheet.powers[number]
    if not spellcasting.has_any_use(fight, me, power):
        return
    act = act_of(actions.USE_POWER, number)
    price = power_value.price_of(fight, me, power)
    if price >= power_value.NEVER_WORTH_IT:
        return
    beside = leaves_attacks(fight, me, power)
    # A hair is taken off, so that rounding never decides what is left out.
    to_beat = (price if beside else price + plan.worth) - 1e-3
    here = power_aim.value_of_power_now(fight, me, power, to_beat) - price
    if beside and here > 0.0:
        # It costs nothing beside the attacks, so it comes before whichever is best.
        here += plan.attack_worth
    plan.weigh(act, me, movement.FAR_AWAY, here)
    nearest = fight.nearest_foe(me)
    if (
        walk_range
        and not fight.turn.just_moved
        and power.harmful
        and power.shape
        and nearest != NOBODY
        and not power.before_attacks
    ):
        foe = fight.creatures[nearest]
        within = (
            max(power.size // 2, i64(0 if me.mingles else 1)) if power.from_self else power.range
        )
        if fight.ground.distance(me, foe) > within:
            value = 0.0
            for other in fight.creatures:
                near = fight.ground.distance(other, foe) <= power.size // 3
                if (
                    near
                    and me.fights(other)
                    and targets.meets_target_limits(fight, me, power, other)
                ):
                    value += 0.8 * power_value.value_of_power_on(fight, me, power, other, 1)
            weigh_at(fight, me, plan, act, foe, within, value - price, walk_range, leaving_cost)


def weigh_power(
    fight: Battle, me: Creature, plan: Plan, number: i64, walk_range: i64, leaving_cost: float
) -> None:
    power = me.sheet.powers[number]
    price = power_value.price_of(fight, me, power) if power.concentration else -1.0
    if price >= power_value.NEVER_WORTH_IT:
        return
    best: i64 = NOBODY
    best_worth = 0.0
    others = 0.0
    count: i64 = 0
    dispels = power.effect.dispels
    of_use = suits_either_side(power)
    for target in fight.creatures:
        if not of_use and (target.side == me.side) == power.harmful:
            continue
        if (target is not me and power.range == 0) or (
            dispels and not power_value.can_be_dispelled(target)
        ):
            continue
        distance: i64 = i64(0) if target is me else fight.ground.distance(me, target)
        near = can_get_within(fight, me, target, distance, power.range, walk_range)
        if near and targets.suits_power(fight, me, power, target):
            value = power_value.value_of_power_on(
                fight, me, power, target, min(distance, power.range)
            )
            if value > 0.0:
                others += value
                count += 1
            if distance > power.range:
                value -= leaving_cost
            if value > best_worth:
                best = target.index
                best_worth = value
    if best == NOBODY:
        return
    if not power.concentration:
        price = power_value.price_of(fight, me, power)
    total = best_worth * float(power.targets)
    if power.same_target and power.targets > 1:
        total = best_worth * min(float(power.targets), darts_needed(fight, me, power))
    if not power.same_target:
        total = max(best_worth, others * float(min(count, power.targets)) / float(count))
    pool = power.effect.pool
    if pool is not None:
        total = min(
            total,
            best_worth * max(pool.mean() / (fight.creatures[best].apparent_health() + 1.0), 1.0),
        )
    total = total * power_aim.repeat_factor(fight, me, power) + power_aim.value_for_user(
        fight, me, power
    )
    if leaves_attacks(fight, me, power) and total > price:
        total += 0.5 * plan.attack_worth
    act = act_of(actions.USE_POWER, number)
    within: i64 = i64(movement.FAR_AWAY) if best == me.index else power.range
    plan.weigh(act, fight.creatures[best], within, total - price)


# inline
def suits_either_side(power: Power) -> bool:
    return power.effect.dispels or power.zone is not None or power.against & flags.CHARMED != 0


def darts_needed(fight: Battle, me: Creature, power: Power) -> float:
    """To fell every foe, with some to spare for misses."""
    effect = power.effect if power.attack < 0 else me.sheet.attacks[power.attack].hit
    each = max(mean_damage_of(effect), 1.0) * (0.9 if power.attack < 0 else 0.6)
    needed = 0.0
    for foe in fight.creatures:
        if me.fights(foe) and attack_value.is_worth_targeting(fight, me, foe):
            needed += 1.0 + foe.apparent_health() / each
    return max(needed, 1.0)


# inline
def can_get_within(
    fight: Battle, me: Creature, other: Creature, distance: i64, within: i64, walk_range: i64
) -> bool:
    """A guess, as the crow flies. After a move that came up short, a flier has only height left."""
    if distance <= within:
        return True
    return distance - walk_range <= within and can_walk_within(fight, me, other, within, walk_range)


def can_walk_within(
    fight: Battle, me: Creature, other: Creature, within: i64, walk_range: i64
) -> bool:
    if fight.ground.mapped and paths.paces_to(fight, me, other, within) > fight.ground.paces(
        walk_range
    ):
        return False
    if fight.turn.just_moved:
        level = fight.ground.paces_between(me, me.x, me.y, other) <= fight.ground.paces(within)
        return level and height_for(fight, me, other, within) != me.height
    if gap(me.height, me.width, other.height, other.width) <= within:
        return True
    return me.flies and height_for(fight, me, other, within) != me.height


def weigh_at(
    fight: Battle,
    me: Creature,
    plan: Plan,
    act: i64,
    target: Creature,
    within: i64,
    value: float,
    walk_range: i64,
    leaving_cost: float,
) -> None:
    distance = fight.ground.distance(me, target)
    if can_get_within(fight, me, target, distance, within, walk_range):
        weigh_walk(fight, me, plan, act, target, distance, within, value, leaving_cost)


def weigh_walk(
    fight: Battle,
    me: Creature,
    plan: Plan,
    act: i64,
    target: Creature,
    distance: i64,
    within: i64,
    value: float,
    leaving_cost: float,
) -> None:
    """Count in the walk that it takes to get there."""
    walk = distance - within
    if walk > 0:
        if me.sheet.powers and within <= 1 and value < 0.05 * me.sheet.threat:
            # A caster does not walk into danger for a punch.
            return
        if leaving_cost > 0.0 and movement.has_opportunity(fight, target, me, movement.FAR_AWAY):
            # To walk up to someone is not to leave its reach.
            leaving_cost = max(leaving_cost - 2.0 - 1.5 * target.sheet.threat, 0.0)
        value = (
            value * (0.7 if me.cover else 1.0 - 0.004 * float(min(walk, i64(50)))) - leaving_cost
        )
        if fight.zones and within <= 1:
            value -= 0.5 * zone_harm_at(fight, me, target)
    plan.weigh(act, target, within, value)


def zone_harm_at(fight: Battle, me: Creature, other: Creature) -> float:
    """What the zones that the other stands in would do to it there."""
    harm = 0.0
    for zone in fight.zones:
        if (
            zone.rules().strikes & ~ON_CASTING
            and zones.threatens(zone, me)
            and zones.is_exposed(fight, zone, other)
        ):
            harm += attack_value.value_of_harm(fight, me, zone.power().effect)
    return harm


def weigh_rescues(
    fight: Battle, me: Creature, plan: Plan, walk_range: i64, leaving_cost: float
) -> None:
    """First aid, waking a friend, and getting out of a hold."""
    nearby = fight.spatial_index.near(me, walk_range + 1, fight.nearby_outer)
    all_are_well = fight.mass_brawl is not None and not fight.status_count and not fight.has_players
    for place in range(i64(0) if all_are_well else nearby.count):
        ally = fight.creatures[nearby.indices[place]]
        if (
            ally.side != me.side
            or not (ally.fate == DYING or ally.active_statuses)
            or is_cut_off(me, ally)
        ):
            continue
        if ally.fate == DYING and ally.death_save_failures == 2:
            weigh_at(fight, me, plan, actions.STABILISE, ally, 1, 6.0, walk_range, leaving_cost)
        status_to_end = (
            grappling.status_others_can_end(ally) if ally is not me and ally.is_standing() else None
        )
        if status_to_end is not None:
            sure = status_to_end.status.escape_dc <= 0
            value = -value_of_existing_status(fight, ally, status_to_end.status) * (
                0.7 if sure else 0.3
            )
            weigh_at(
                fight, me, plan, actions.FREE_SOMEONE, ally, 1, value, walk_range, leaving_cost
            )
    hold = grappling.escapable_hold(me)
    if hold is not None:
        act = best_escape(me)
        dc = hold.status.escape_dc
        chance = (
            1.0
            if dc < 0
            else attack_value.d20_chance(me.sheet.checks[actions.number_of(act)], dc or 14, 0)
        )
        plan.weigh(
            act,
            me,
            movement.FAR_AWAY,
            -0.5 * chance * value_of_existing_status(fight, me, hold.status),
        )


def weigh_torches(
    fight: Battle, me: Creature, plan: Plan, walk_range: i64, leaving_cost: float
) -> None:
    """Against a troll. One is lit in good time if nobody has fire, and by all once it is down."""
    for foe in fight.creatures:
        if finishing_off.is_foe_to_rise(me, foe) or (me.fights(foe) and foe.sheet.lingers):
            due = 4 * foe.hp <= foe.effective_max_hp() and not finishing_off.side_can_finish(
                fight, me, foe, True
            )
            torch = (
                finishing_off.torch_to_light(fight, me, foe) if due or foe.hp == 0 else i64(NOBODY)
            )
            if torch != NOBODY:
                plan.weigh(torch, me, movement.FAR_AWAY, 2.0 * foe.sheet.threat if due else 1.0)
    for number, power in enumerate(me.sheet.powers):
        if power.tool and power.effect.damage and spellcasting.can_use(fight, me, power):
            weigh_power(fight, me, plan, number, walk_range, leaving_cost)


def best_escape(me: Creature) -> i64:
    best = act_of(actions.ESCAPE, grappling.best_check(me))
    ways = grappling.escape_acts(me)
    if int(best) not in ways:
        best = ways[0]
        for way in ways:
            if me.sheet.checks[actions.number_of(way)] > me.sheet.checks[actions.number_of(best)]:
                best = way
    return best


def weigh_haste(fight: Battle, me: Creature, plan: Plan) -> None:
    for number in range(me.sheet.own_attacks):
        attack = me.sheet.attacks[number]
        if wielding.is_wielded(me, attack) and can_spare(me, attack):
            act = act_of(actions.HASTE_ACTION, act_of(actions.ATTACK, number))
            plan.weigh(
                act,
                me,
                movement.FAR_AWAY,
                power_aim.value_of_best_attack(fight, me, number, NOBODY),
            )


def has_enough_aimed_at_it(fight: Battle, power: Power, target: Creature) -> bool:
    """Whether the darts already aimed at it should be enough."""
    if not fight.aimed or not power.effect.damage:
        return False
    damage = 0.0
    for part in power.effect.damage:
        damage += part.mean
    return float(targets.times_aimed_at(fight, target)) * damage > target.apparent_health()
