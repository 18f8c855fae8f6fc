"""How `smart` weighs what it could do this turn, with the walk that each thing takes."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core import paths
from holmgang.core.fight import NOBODY
from holmgang.core.ground import gap
from holmgang.systems.dnd5e import (
    codes,
    hands,
    judgement,
    movement,
    powers,
    riders,
    terms,
    worth,
)
from holmgang.systems.dnd5e.codes import act_of
from holmgang.systems.dnd5e.creature import Creature
from holmgang.systems.dnd5e.effects import BONUS_ACTION, Power
from holmgang.systems.dnd5e.plain import (
    NO_WAY,
    can_spare,
    height_for,
    step_towards,
)
from holmgang.systems.dnd5e.routines import BARRED
from holmgang.systems.dnd5e.senses import may_harm
from holmgang.systems.dnd5e.state import Battle


class Plan:
    """The best act found so far, whom it is for, and how near one must be."""

    def __init__(self) -> None:
        self.act: i64 = NO_WAY
        self.target: i64 = NOBODY
        self.within: i64 = 0
        self.worth = 0.0
        self.attack_worth = 0.0

    def weigh(self, act: i64, target: Creature, within: i64, value: float) -> None:
        if value > self.worth:
            self.act = act
            self.target = target.index
            self.within = within
            self.worth = value


def weigh_attack(
    fight: Battle, me: Creature, plan: Plan, number: i64, stride: i64, toll: float
) -> None:
    sheet = me.sheet
    attack = sheet.attacks[number]
    following: i64 = sheet.stages[fight.turn.stage].after[number]
    share = 1.0
    if following != BARRED:
        act = step_towards(fight, me, number, attack)
        # An attack that opens a routine is worth the rest of it too.
        share += sheet.stages[following].damage / max(attack.mean_damage, 1.0)
    elif hands.second_hand(fight, me, attack):
        act = act_of(codes.SECOND_WEAPON, number)
    else:
        return
    if act == NO_WAY or not can_spare(me, attack):
        return
    if codes.verb_of(act) == codes.DROP:
        if attack.thrown and me.speed > 0:
            # One throw is not worth a sword left lying in the grass.
            return
        share -= 0.15
    elif attack.thrown and attack.weapon >= 0:
        share -= 0.2
    swaps = codes.verb_of(act) == codes.DROP and not attack.melee
    swaps_for_a_bow = swaps and me.speed > 0 and sheet.best_range <= 3
    for foe in fight.creatures:
        charmer = me.has_from(terms.CHARMED, foe.index)
        unsuited = attack.picky and not riders.suits(fight, me, foe, attack)
        # Nor is a bow, to someone who is best up close and can get there.
        unsuited = unsuited or (swaps_for_a_bow and foe.height == 0)
        if me.fights(foe) and not charmer and not unsuited and (stride or may_harm(fight, me, foe)):
            distance = fight.ground.distance(me, foe)
            within = attack.reach if may_harm(fight, me, foe) else 1
            if distance - stride > within and within == attack.reach:
                # Too far for normal range: walk as near as one can, and try at long range.
                within = min(distance - stride, attack.farthest)
            if can_get_within(fight, me, foe, within, stride):
                value = share * worth.of_attack(fight, me, foe, attack, min(distance, within))
                weigh_at(fight, me, plan, act, foe, within, value, stride, toll)


def weigh_follow_up(fight: Battle, me: Creature, plan: Plan, stride: i64, toll: float) -> None:
    turn = fight.turn
    attack = me.sheet.attacks[turn.follow_up]
    act = act_of(codes.FOLLOW_UP, turn.follow_up)
    for foe in fight.creatures:
        allowed = turn.follow_up_on == NOBODY or turn.follow_up_on == foe.index
        if allowed and me.fights(foe) and may_harm(fight, me, foe):
            value = worth.of_attack(fight, me, foe, attack, attack.reach)
            weigh_at(fight, me, plan, act, foe, attack.reach, value, stride, toll)


def weigh_where_it_stands(
    fight: Battle, me: Creature, plan: Plan, number: i64, stride: i64, toll: float
) -> None:
    """An area from here; or, if a walk would bring it within reach of foes, a guess at that."""
    power = me.sheet.powers[number]
    if not powers.is_worth_offering(fight, me, power):
        return
    act = act_of(codes.USE_POWER, number)
    price = worth.price_of(me, power)
    here = judgement.of_power_now(fight, me, power) - price
    if power.before_attacks and here > 0.0:
        # It costs nothing beside the attacks, so it comes before whichever is best.
        here += plan.attack_worth
    plan.weigh(act, me, movement.FAR_AWAY, here)
    nearest = fight.nearest_foe(me)
    if (
        stride
        and not fight.turn.just_moved
        and power.harmful
        and nearest != NOBODY
        and not power.before_attacks
    ):
        foe = fight.creatures[nearest]
        within = max(power.size // 2, i64(1)) if power.from_self else power.range
        if fight.ground.distance(me, foe) > within:
            value = 0.0
            for other in fight.creatures:
                near = fight.ground.distance(other, foe) <= power.size // 3
                if near and me.fights(other):
                    value += 0.8 * worth.of_harm(fight, other, power.effect)
            weigh_at(fight, me, plan, act, foe, within, value - price, stride, toll)


def weigh_power(
    fight: Battle, me: Creature, plan: Plan, number: i64, stride: i64, toll: float
) -> None:
    power = me.sheet.powers[number]
    price = worth.price_of(me, power)
    best: i64 = NOBODY
    best_worth = 0.0
    others = 0.0
    count: i64 = 0
    for target in fight.creatures:
        distance = 0 if target is me else fight.ground.distance(me, target)
        near = target is me or can_get_within(fight, me, target, power.range, stride)
        if near and powers.suits(fight, me, power, target):
            value = worth.of_power_on(fight, me, power, target, min(distance, power.range))
            if value > 0.0:
                others += value
                count += 1
            if distance > power.range:
                value -= toll
            if value > best_worth:
                best = target.index
                best_worth = value
    if best == NOBODY:
        return
    total = best_worth * float(power.targets)
    if not power.same_target_again:
        total = max(best_worth, others * float(min(count, power.targets)) / float(count))
    if power.cost == BONUS_ACTION and fight.turn.action and total > 10.0:
        # Cast it first, since a greater spell cast before it would rule it out.
        total *= 1.5
    act = act_of(codes.USE_POWER, number)
    within = movement.FAR_AWAY if best == me.index else power.range
    plan.weigh(act, fight.creatures[best], within, total - price)


def can_get_within(fight: Battle, me: Creature, other: Creature, within: i64, stride: i64) -> bool:
    """A guess, as the crow flies. After a move that came up short, a flier has only height left."""
    distance = fight.ground.distance(me, other)
    if distance <= within:
        return True
    if distance - stride > within:
        return False
    if fight.ground.mapped and paths.paces_to(fight, me, other, within) > fight.ground.paces(
        stride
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
    stride: i64,
    toll: float,
) -> None:
    """Count in the walk that it takes to get there."""
    walk = fight.ground.distance(me, target) - within
    if not can_get_within(fight, me, target, within, stride):
        return
    if walk > 0:
        value = value * (0.7 if me.cover else 1.0 - 0.004 * float(min(walk, i64(50)))) - toll
    plan.weigh(act, target, within, value)


def is_done_for(fight: Battle, power: Power, target: Creature) -> bool:
    """Whether the darts already aimed at it should be enough."""
    damage = 0.0
    for part in power.effect.damage:
        damage += part.mean
    return float(fight.aimed.count(target.index)) * damage > float(target.hp + target.temporary)
