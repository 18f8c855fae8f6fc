"""The `smart` tactic: weigh each attack and power against each target, and go for the best."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core import paths
from holmgang.core.fight import NOBODY
from holmgang.core.fighter import DYING
from holmgang.core.ground import square_of
from holmgang.systems.dnd5e import attacks, codes, deeds, hands, movement, powers, terms, worth
from holmgang.systems.dnd5e.advantage import is_pressed
from holmgang.systems.dnd5e.codes import act_of
from holmgang.systems.dnd5e.creature import Creature
from holmgang.systems.dnd5e.effects import BONUS_ACTION, Power
from holmgang.systems.dnd5e.options import reactions_to
from holmgang.systems.dnd5e.plain import NO_WAY, Plain, can_spare, should_close, step_towards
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
        if fight.is_beaten(me, me.most_hp() - me.hp, me.most_hp()) and movement.can_flee(fight, me):
            return flight(fight, me)
        plan = self.best_plan(fight, me)
        if plan.act == NO_WAY:
            return self.with_nothing_in_reach(fight, me)
        if should_close(fight, me, fight.creatures[plan.target], plan.within):
            return codes.MOVE
        return plan.act

    def best_plan(self, fight: Battle, me: Creature) -> Plan:
        plan = self.plan
        plan.act = NO_WAY
        plan.worth = 0.0
        stuck = fight.ground.brawl or fight.turn.just_moved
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
        if not turn.action and not turn.dashes:
            return afterwards(fight, me)
        foe = fight.creatures[nearest]
        if not fight.ground.brawl and should_close(fight, me, foe, best_distance(fight, me, foe)):
            return codes.MOVE
        if not turn.action:
            return codes.END_TURN
        if deeds.hold_on(me) is not None:
            strong = me.sheet.checks[terms.ATHLETICS] >= me.sheet.checks[terms.ACROBATICS]
            return act_of(codes.ESCAPE, terms.ATHLETICS if strong else terms.ACROBATICS)
        if is_hidden_from(foe, me):
            return act_of(codes.SEARCH, terms.PERCEPTION)
        gap = fight.ground.distance(me, foe)
        if gap <= 1 or me.speed == 0:
            return codes.DODGE
        coming = fights_up_close(foe) and gap <= foe.speed + 1
        if (
            coming
            and fight.nearest_foe(foe) == me.index
            and self.what_to_ready(fight, me) != codes.DODGE
        ):
            return codes.READY
        if gap > best_distance(fight, me, foe) and movement.paces_to_walk(fight, me) < 2:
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
        if me.fights(foe) and (stride or may_harm(fight, me, foe)):
            distance = fight.ground.distance(me, foe)
            within = attack.reach if may_harm(fight, me, foe) else 1
            if distance - stride > within and within == attack.reach:
                # Too far for normal range: walk as near as one can, and try at long range.
                within = min(distance - stride, attack.farthest)
            if distance - stride <= within and not me.has_from(terms.CHARMED, foe.index):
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
        if distance - stride <= power.range and powers.suits(fight, me, power, target):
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
    if walk > stride:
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
            threat += 0.6 * foe.sheet.threat
    return threat


def fights_up_close(creature: Creature) -> bool:
    return creature.sheet.best_range <= 3


def best_distance(fight: Battle, me: Creature, foe: Creature) -> i64:
    return me.sheet.best_range if may_harm(fight, me, foe) else 1


def safe_distance(me: Creature, foe: Creature) -> i64:
    return min(foe.speed + foe.sheet.best_range + 1, me.sheet.best_range)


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
    foe = fight.creatures[fight.nearest_foe(me)]
    near = fights_up_close(foe) and fight.ground.distance(me, foe) < safe_distance(me, foe)
    if not near or movement.paces_to_walk(fight, me) < 2:
        return codes.END_TURN
    if turn.disengaged or threat_at_hand(fight, me) == 0.0:
        return codes.MOVE
    return (
        act_of(codes.DISENGAGE, 1) if quick and me.flags & terms.BONUS_DISENGAGE else codes.END_TURN
    )


def flight(fight: Battle, me: Creature) -> i64:
    turn = fight.turn
    if not turn.disengaged and is_pressed(fight, me):
        if turn.bonus_action and me.flags & terms.BONUS_DISENGAGE:
            return act_of(codes.DISENGAGE, 1)
        if turn.action:
            return codes.DISENGAGE
    return codes.DASH if turn.action and not fight.ground.brawl else codes.FLEE
