"""The `smart` tactic: weigh each attack and power against each target, and go for the best."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core import paths
from holmgang.core.fight import NOBODY
from holmgang.core.fighter import DYING
from holmgang.core.ground import OUT_OF_SIGHT, gap, square_of
from holmgang.systems.dnd5e import attacks, codes, deeds, hands, movement, powers, terms, worth
from holmgang.systems.dnd5e.advantage import is_pressed
from holmgang.systems.dnd5e.codes import act_of
from holmgang.systems.dnd5e.creature import Creature
from holmgang.systems.dnd5e.effects import BONUS_ACTION, Power
from holmgang.systems.dnd5e.flight import can_fly_to
from holmgang.systems.dnd5e.options import reactions_to
from holmgang.systems.dnd5e.plain import (
    NO_WAY,
    Plain,
    can_spare,
    height_for,
    step_towards,
    way_to_close,
)
from holmgang.systems.dnd5e.rolls import NARROW
from holmgang.systems.dnd5e.routines import BARRED, NO_MORE_ATTACKS
from holmgang.systems.dnd5e.senses import can_hide, is_hidden_from, may_harm
from holmgang.systems.dnd5e.state import Battle


class Plan:
    """The best act found so far, whom it is for, and how near one must be."""

    def __init__(self) -> None:
        self.act: i64 = NO_WAY
        self.target: i64 = NOBODY
        self.within: i64 = 0
        self.worth = 0.0

    def weigh(self, act: i64, target: Creature, within: i64, value: float) -> None:
        if value > self.worth:
            self.act = act
            self.target = target.index
            self.within = within
            self.worth = value


class Smart(Plain):
    def __init__(self) -> None:
        # Scratch space, filled anew for each question.
        self.plan = Plan()

    def act(self, fight: Battle, me: Creature) -> i64:
        if me.flags & terms.PRONE and movement.can_stand_up(fight, me):
            return codes.STAND_UP
        if not me.can_act() or me.flags & terms.FLEEING:
            return codes.END_TURN
        if fight.is_beaten(me, me.most_hp() - me.hp, me.most_hp()) and can_get_away(fight, me):
            return flight(fight, me)
        plan = self.best_plan(fight, me)
        if plan.act == NO_WAY:
            return self.with_nothing_in_reach(fight, me)
        closing = way_to_close(fight, me, fight.creatures[plan.target], plan.within)
        return plan.act if closing == NO_WAY else closing

    def best_plan(self, fight: Battle, me: Creature) -> Plan:
        plan = self.plan
        plan.act = NO_WAY
        plan.worth = 0.0
        stuck = fight.ground.brawl or (fight.turn.just_moved and not me.flies)
        stride = 0 if stuck else movement.paces_to_walk(fight, me) // 2
        # Walking away from a foe gives it a free blow.
        toll = 0.0 if fight.turn.disengaged or stride == 0 else threat_at_hand(fight, me)
        if fight.turn.stage != NO_MORE_ATTACKS or fight.turn.hands_used:
            for number in range(me.sheet.own_attacks):
                weigh_attack(fight, me, plan, number, stride, toll)
        for place, power in enumerate(me.sheet.powers):
            if powers.can_use(fight, me, power):
                weigh_power(fight, me, plan, place, stride, toll)
        if fight.turn.action:
            for ally in fight.creatures:
                if ally.fate == DYING and ally.side == me.side and ally.failures == 2:
                    weigh_at(fight, me, plan, codes.STABILISE, ally, 1, 6.0, stride, toll)
        return plan

    def with_nothing_in_reach(self, fight: Battle, me: Creature) -> i64:
        turn = fight.turn
        nearest = self.nearest(fight, me)
        if nearest == NOBODY:
            return (
                codes.DODGE if turn.action and fight.nearest_foe(me) != NOBODY else codes.END_TURN
            )
        if (turn.action or turn.dashes or turn.disengaged) and is_hopeless(fight, me):
            return flight(fight, me)
        if not turn.action and not turn.dashes:
            return afterwards(fight, me)
        foe = fight.creatures[nearest]
        closing = way_to_close(fight, me, foe, best_distance(fight, me, foe))
        if closing != NO_WAY:
            return closing
        if not turn.action:
            return codes.END_TURN
        if deeds.hold_on(me) is not None:
            strong = me.sheet.checks[terms.ATHLETICS] >= me.sheet.checks[terms.ACROBATICS]
            return act_of(codes.ESCAPE, terms.ATHLETICS if strong else terms.ACROBATICS)
        if is_hidden_from(fight, foe, me):
            return act_of(codes.SEARCH, terms.PERCEPTION)
        apart = fight.ground.distance(me, foe)
        if apart <= 1 or me.speed == 0:
            return codes.DODGE
        coming = fights_up_close(foe) and apart <= foe.speed + 1
        if (
            coming
            and fight.nearest_foe(foe) == me.index
            and self.what_to_ready(fight, me) != codes.DODGE
        ):
            return codes.READY
        # It has walked all it could, and was not merely stopped short.
        if apart > best_distance(fight, me, foe) and movement.paces_to_walk(fight, me) < me.moved:
            return act_of(codes.DASH, 1 if me.flags & terms.BONUS_DASH and turn.bonus_action else 0)
        return codes.DODGE

    def square(self, fight: Battle, me: Creature) -> i64:
        paces = movement.paces_to_walk(fight, me)
        nearest = self.nearest(fight, me)
        if fight.turn.who != me.index:
            return paths.away(fight, me, paces)
        # The act was chosen before the move was marked as made.
        just_moved = fight.turn.just_moved
        fight.turn.just_moved = False
        plan = self.best_plan(fight, me)
        fight.turn.just_moved = just_moved
        if plan.act != NO_WAY:
            return paths.approach(fight, me, fight.creatures[plan.target], plan.within, paces)
        if nearest == NOBODY:
            return square_of(me)
        foe = fight.creatures[nearest]
        if fight.turn.action or fight.turn.dashes:
            return paths.approach(fight, me, foe, best_distance(fight, me, foe), paces)
        return paths.away(fight, me, paces, safe_distance(me, foe))

    def height(self, fight: Battle, me: Creature) -> i64:
        plan = self.best_plan(fight, me)
        if plan.act != NO_WAY:
            return height_for(fight, me, fight.creatures[plan.target], plan.within)
        nearest = self.nearest(fight, me)
        if nearest == NOBODY or not (fight.turn.action or fight.turn.dashes):
            return safe_height(fight, me)
        foe = fight.creatures[nearest]
        return height_for(fight, me, foe, best_distance(fight, me, foe))

    def target(self, fight: Battle, me: Creature, number: i64) -> i64:
        attack = me.sheet.attacks[number]
        best: i64 = NOBODY
        best_worth = -1.0
        for foe in fight.creatures:
            if me.fights(foe) and attacks.in_range(fight, me, foe, attack):
                value = worth.of_attack(fight, me, foe, attack, fight.ground.distance(me, foe))
                if value > best_worth:
                    best = foe.index
                    best_worth = value
        return best

    def power_target(self, fight: Battle, me: Creature, number: i64) -> i64:
        power = me.sheet.powers[number]
        best: i64 = NOBODY
        best_worth = 0.0
        for target in fight.creatures:
            if powers.can_target(fight, me, power, target):
                distance = fight.ground.distance(me, target)
                value = worth.of_power_on(fight, me, power, target, distance)
                if is_done_for(fight, power, target):
                    value *= 0.01
                if value > best_worth:
                    best = target.index
                    best_worth = value
        return best

    def opportunity_attack(self, fight: Battle, me: Creature, mover: Creature, then_at: i64) -> i64:
        best: i64 = NOBODY
        best_worth = -1.0
        for number in range(me.sheet.own_attacks):
            attack = me.sheet.attacks[number]
            if movement.catches(fight, me, mover, attack, then_at):
                value = worth.of_attack(fight, me, mover, attack, fight.ground.distance(me, mover))
                if value > best_worth:
                    best = number
                    best_worth = value
        return best

    def reaction(self, fight: Battle, choice: i64, me: Creature, foe: Creature, what: i64) -> i64:
        """The lowest slot comes first among the options."""
        for number in reactions_to(fight, choice, me, foe, what):
            power = me.sheet.powers[number]
            if attacks.guard_of(power):
                if what == NARROW or what < 0:
                    return number
            else:
                target = foe if power.harmful else me
                distance = fight.ground.distance(me, foe)
                if worth.of_power_on(fight, me, power, target, distance) > worth.price_of(
                    me, power
                ):
                    return number
        return NOBODY

    def what_to_ready(self, fight: Battle, me: Creature) -> i64:
        for number in range(me.sheet.own_attacks):
            attack = me.sheet.attacks[number]
            if attack.melee and hands.can_wield(fight, me, attack):
                return act_of(codes.ATTACK, number)
        return codes.DODGE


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
        share *= 0.75
    elif attack.thrown and attack.weapon >= 0:
        share *= 0.8
    for foe in fight.creatures:
        charmer = me.has_from(terms.CHARMED, foe.index)
        if me.fights(foe) and not charmer and (stride or may_harm(fight, me, foe)):
            distance = fight.ground.distance(me, foe)
            within = attack.reach if may_harm(fight, me, foe) else 1
            if distance - stride > within and within == attack.reach:
                # Too far for normal range: walk as near as one can, and try at long range.
                within = min(distance - stride, attack.farthest)
            if can_get_within(fight, me, foe, within, stride):
                value = share * worth.of_attack(fight, me, foe, attack, min(distance, within))
                weigh_at(fight, me, plan, act, foe, within, value, stride, toll)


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


def threat_at_hand(fight: Battle, me: Creature) -> float:
    threat = 0.0
    for foe in fight.creatures:
        if movement.has_opportunity(fight, foe, me, movement.FAR_AWAY):
            threat += 2.0 + 1.5 * foe.sheet.threat
    return threat


def fights_up_close(creature: Creature) -> bool:
    return creature.sheet.best_range <= 3


def best_distance(fight: Battle, me: Creature, foe: Creature) -> i64:
    behind_a_wall = fight.ground.distance(me, foe) >= OUT_OF_SIGHT
    return me.sheet.best_range if behind_a_wall or may_harm(fight, me, foe) else 1


def safe_distance(me: Creature, foe: Creature) -> i64:
    return min(foe.speed + foe.sheet.best_range + 1, me.sheet.best_range)


def safe_height(fight: Battle, me: Creature) -> i64:
    """Just above the reach of the foes who fight on foot, if it can get there."""
    needed: i64 = 0
    for foe in fight.creatures:
        if me.fights(foe) and not foe.flies:
            reach = foe.sheet.best_range if fights_up_close(foe) else 1
            needed = max(needed, foe.width + reach)
    return needed if needed > me.height and can_fly_to(fight, me, needed) else me.height


def afterwards(fight: Battle, me: Creature) -> i64:
    """With the action spent: hide if one can, and get out of reach if one is better at range."""
    turn = fight.turn
    quick = turn.bonus_action
    if (
        quick
        and me.flags & terms.BONUS_HIDE
        and not me.flags & terms.HIDDEN
        and can_hide(fight, me)
    ):
        return act_of(codes.HIDE, 1)
    if fight.ground.brawl or turn.just_moved or me.cover or me.readied or fights_up_close(me):
        return codes.END_TURN
    if me.flies and safe_height(fight, me) != me.height and threat_at_hand(fight, me) == 0.0:
        return codes.FLY
    foe = fight.creatures[fight.nearest_foe(me)]
    if me.height and not foe.flies:
        return codes.END_TURN
    near = fights_up_close(foe) and fight.ground.distance(me, foe) < safe_distance(me, foe)
    if not near or movement.paces_to_walk(fight, me) < 2:
        return codes.END_TURN
    if turn.disengaged or threat_at_hand(fight, me) == 0.0:
        return codes.MOVE
    return (
        act_of(codes.DISENGAGE, 1) if quick and me.flags & terms.BONUS_DISENGAGE else codes.END_TURN
    )


def can_get_away(fight: Battle, me: Creature) -> bool:
    """Someone who would only be run down may as well fight."""
    if not fight.ground.brawl and not fight.turn.dashes and not fight.turn.disengaged:
        for foe in fight.creatures:
            if me.fights(foe) and foe.can_act() and foe.speed > me.speed:
                if fight.ground.distance(me, foe) + 2 * me.speed <= foe.speed + 1:
                    return False
                if fight.ground.distance(me, foe) <= 1:
                    return False
    return movement.can_flee(fight, me)


def is_hopeless(fight: Battle, me: Creature) -> bool:
    """Whether nobody on its side can hurt any foe, and it can leave. Then even the brave do."""
    for ally in fight.creatures:
        if ally.side == me.side and ally.is_standing() and can_hurt_anyone(fight, ally):
            return False
    return me.sheet.own_attacks > 0 and movement.can_flee(fight, me)


def can_hurt_anyone(fight: Battle, me: Creature) -> bool:
    """With an attack or a power that it has left, wherever the foe may be."""
    for foe in fight.creatures:
        if me.fights(foe):
            for attack in me.sheet.attacks[: me.sheet.own_attacks]:
                if attack.riders or worth.of_harm(fight, foe, attack.hit) > 0.0:
                    return True
            for power in me.sheet.powers:
                has_left = power.counter < 0 or me.left[power.counter] > 0
                if power.harmful and has_left and worth.of_harm(fight, foe, power.effect) > 0.0:
                    return True
    return False


def flight(fight: Battle, me: Creature) -> i64:
    turn = fight.turn
    if not turn.disengaged and is_pressed(fight, me):
        if turn.bonus_action and me.flags & terms.BONUS_DISENGAGE:
            return act_of(codes.DISENGAGE, 1)
        if turn.action:
            return codes.DISENGAGE
    return codes.DASH if turn.action and not fight.ground.brawl else codes.FLEE
