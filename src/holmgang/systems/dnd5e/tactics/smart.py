"""The `smart` tactic: weigh each attack and power against each target, and go for the best."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core import paths
from holmgang.core.fight import NOBODY
from holmgang.core.ground import square_of
from holmgang.systems.dnd5e.model import (
    actions,
    choices,
    constants,
    flags,
    status_flags,
    trait_flags,
)
from holmgang.systems.dnd5e.model.actions import act_of
from holmgang.systems.dnd5e.model.attack import Attack
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.multiattack import NO_MORE_ATTACKS
from holmgang.systems.dnd5e.model.power import Power
from holmgang.systems.dnd5e.rules import (
    attacks,
    extra_attacks,
    fleeing,
    grappling,
    movement,
    wielding,
)
from holmgang.systems.dnd5e.rules.cover import may_harm
from holmgang.systems.dnd5e.rules.senses import is_hidden_from
from holmgang.systems.dnd5e.rules.targets import can_target
from holmgang.systems.dnd5e.tactics import (
    attack_value,
    burrow_choice,
    finishing_off,
    power_aim,
    power_choice,
    power_value,
    reaction_choice,
)
from holmgang.systems.dnd5e.tactics.giving_up import fleeing_act, gives_up, has_had_enough
from holmgang.systems.dnd5e.tactics.plain import (
    NO_ACT,
    Plain,
    act_to_close,
    height_for,
    move_or_pick_up,
)
from holmgang.systems.dnd5e.tactics.positioning import (
    act_after_action,
    approach_square,
    best_distance,
    can_bonus_disengage,
    cost_of_leaving,
    fights_up_close,
    is_in_harmful_zone,
    nearest_safe_square,
    safe_attack_height,
    safe_distance,
    safe_height,
    should_advance,
    value_of_dashing,
    will_come_within_reach,
)
from holmgang.systems.dnd5e.tactics.turn_plan import (
    Plan,
    best_escape,
    has_enough_aimed_at_it,
    suits_either_side,
    weigh_attack,
    weigh_bonus_attack,
    weigh_haste,
    weigh_rescues,
    weigh_torches,
)


def value_of_striking(fight: Battle, me: Creature, foe: Creature, attack: Attack) -> float:
    if not attack_value.is_worth_targeting(fight, me, foe):
        return 0.0
    return attack_value.value_of_attack(fight, me, foe, attack, fight.ground.distance(me, foe))


class Smart(Plain):
    def __init__(self, powers: list[Power]) -> None:
        super().__init__()
        # Scratch space, filled anew for each question.
        self.plan: Final = Plan()
        self.bonus_plan: Final = Plan()
        self.shortlist: Final = power_choice.Shortlist(powers)
        # The plan that it last acted on, and in which step, if that may go on to ask for a square.
        self.chosen = self.plan
        self.chosen_in: i64 = -1

    def act(self, fight: Battle, me: Creature) -> i64:
        if me.status_flags & status_flags.BANISHED:
            trapped = (
                fight.turn.action and me.can_act() and grappling.escapable_hold(me) is not None
            )
            return best_escape(me) if trapped else i64(actions.END_TURN)
        if me.flags & flags.PRONE and movement.can_stand_up(fight, me):
            return actions.STAND_UP
        if not me.can_act() or me.flags & flags.FLEEING:
            return actions.END_TURN
        if fight.has_holds and grappling.holds_only_fallen(fight, me):
            return actions.LET_GO
        if me.sheet.burrow:
            digging = burrow_choice.urgent_act(fight, me)
            if digging != NOBODY:
                return digging
        if me.setup.morale and has_had_enough(fight, me):
            return fleeing_act(fight, me)
        if (
            fight.has_regeneration_from_zero
            and finishing_off.cannot_be_won(fight, me)
            and fleeing.can_flee(fight, me)
        ):
            return fleeing_act(fight, me)
        if fight.has_weapon_immunity and gives_up(fight, me):
            return fleeing_act(fight, me)
        if me.concentration != NOBODY and power_value.keeps_the_last_foe_away(fight, me):
            return actions.END_CONCENTRATION
        plan = self.chosen = self.best_plan(fight, me)
        self.chosen_in = i64(-1) if fight.turn.just_moved else fight.tactics_cache.step
        if me.height < self.plan.min_height:
            return actions.FLY
        if plan.act == NO_ACT:
            if me.sheet.burrow and burrow_choice.should_go_under(fight, me, True):
                return actions.BURROW
            return self.with_nothing_in_reach(fight, me)
        closing = act_to_close(fight, me, fight.creatures[plan.target], plan.within)
        if closing == NO_ACT:
            return plan.act
        if closing == actions.FLY and self.would_fly_too_low(
            fight, me, fight.creatures[plan.target], plan.within
        ):
            return actions.DODGE if fight.turn.action else actions.END_TURN
        slips = (
            closing == actions.MOVE
            and can_bonus_disengage(fight, me)
            and plan is not self.bonus_plan
        )
        return (
            act_of(actions.DISENGAGE, 1) if slips and cost_of_leaving(fight, me) > 0.0 else closing
        )

    def would_fly_too_low(self, fight: Battle, me: Creature, foe: Creature, within: i64) -> bool:
        return height_for(fight, me, foe, within) < self.plan.min_height

    def best_plan(self, fight: Battle, me: Creature) -> Plan:
        self.chosen_in = -1
        plan = self.plan
        plan.clear()
        self.bonus_plan.clear()
        plan.min_height = safe_attack_height(fight, me) if me.flies else i64(0)
        turn = fight.turn
        self.shortlist.fill(fight, me)
        attacks_left = turn.stage != NO_MORE_ATTACKS or turn.hands_used != 0
        extra = turn.bonus_attack != NOBODY or me.status_flags & status_flags.HASTED != 0
        if not (turn.action or attacks_left or extra or self.shortlist.count):
            return plan
        stuck = fight.ground.brawl or (fight.turn.just_moved and not me.flies)
        walk_range: i64 = i64(0) if stuck else movement.paces_to_walk(fight, me) // 2
        # Walking away from a foe gives it an opportunity attack.
        leaving_cost = (
            0.0
            if movement.is_disengaged(fight, me) or walk_range == 0
            else cost_of_leaving(fight, me)
        )
        leaving_cost = (
            min(leaving_cost, 2.0)
            if leaving_cost > 0.0 and can_bonus_disengage(fight, me)
            else leaving_cost
        )
        if attacks_left:
            for number in range(me.sheet.own_attacks):
                weigh_attack(fight, me, plan, number, walk_range, leaving_cost)
        plan.attack_worth = plan.cantrip_worth = plan.worth
        if extra_attacks.can_bonus_attack(fight, me):
            weigh_bonus_attack(fight, me, plan, walk_range, leaving_cost)
        if (
            me.status_flags & status_flags.HASTED
            and not fight.turn.haste_used
            and not fight.turn.action
        ):
            weigh_haste(fight, me, plan)
        power_choice.weigh_powers(
            fight, me, self.shortlist, plan, self.bonus_plan, walk_range, leaving_cost
        )
        idle = plan.attack_worth == 0.0 and plan.act != NO_ACT and not fight.ground.brawl
        if idle and fight.turn.action and plan.worth < value_of_dashing(fight, me):
            plan.clear()
        if fight.turn.action and not me.status_flags & status_flags.NO_ACTIONS:
            weigh_rescues(fight, me, plan, walk_range, leaving_cost)
            if fight.has_regeneration_from_zero:
                weigh_torches(fight, me, plan, walk_range, leaving_cost)
        return power_choice.which_first(fight, me, plan, self.bonus_plan)

    def with_nothing_in_reach(self, fight: Battle, me: Creature) -> i64:
        turn = fight.turn
        if me.status_flags & status_flags.NO_ACTIONS:
            return actions.END_TURN
        nearest = self.nearest(fight, me)
        if nearest == NOBODY:
            # Nobody guards against its charmer, whose attack may well break the charm.
            threat = fight.nearest_foe(me)
            wary = threat != NOBODY and not me.has_flag_from(flags.CHARMED, threat)
            return actions.DODGE if turn.action and wary else actions.END_TURN
        if gives_up(fight, me):
            return fleeing_act(fight, me)
        foe = fight.creatures[nearest]
        if not turn.action and not turn.dashes:
            presses = not turn.just_moved and should_advance(fight, me, foe)
            return move_or_pick_up(fight, me) if presses else act_after_action(fight, me)
        closing = act_to_close(fight, me, foe, best_distance(fight, me, foe))
        if closing == actions.FLY and self.would_fly_too_low(
            fight, me, foe, best_distance(fight, me, foe)
        ):
            return actions.DODGE if turn.action else actions.END_TURN
        if closing != NO_ACT:
            return closing
        if not turn.action:
            return actions.END_TURN
        if grappling.escapable_hold(me) is not None:
            return best_escape(me)
        if is_hidden_from(fight, foe, me):
            return act_of(actions.SEARCH, constants.PERCEPTION)
        apart = fight.ground.distance(me, foe)
        if apart <= 1 or me.speed == 0:
            return actions.DODGE
        coming = will_come_within_reach(me, foe) and apart <= foe.speed + 1
        if (
            coming
            and fight.nearest_foe(foe) == me.index
            and self.what_to_ready(fight, me) != actions.DODGE
        ):
            return actions.READY
        # It has walked all it could, and was not merely stopped short.
        if apart > best_distance(fight, me, foe) and movement.paces_to_walk(fight, me) < me.moved:
            return act_of(
                actions.DASH,
                1 if me.trait_flags & trait_flags.BONUS_DASH and turn.bonus_action else 0,
            )
        return actions.DODGE

    def square(self, fight: Battle, me: Creature) -> i64:
        paces = movement.paces_to_walk(fight, me)
        if fight.turn.who != me.index:
            nearest = self.nearest(fight, me)
            if nearest != NOBODY and fights_up_close(me):
                return paths.approach(
                    fight, me, fight.creatures[nearest], me.sheet.best_range, paces
                )
            return (
                square_of(me)
                if cost_of_leaving(fight, me) > 0.0
                else paths.retreat_square(fight, me, paces)
            )
        plan = self.chosen
        if self.chosen_in != fight.tactics_cache.step:
            # The act was chosen before the move was marked as made.
            just_moved = fight.turn.just_moved
            fight.turn.just_moved = False
            plan = self.best_plan(fight, me)
            fight.turn.just_moved = just_moved
        if plan.act != NO_ACT:
            return approach_square(fight, me, fight.creatures[plan.target], plan.within, paces)
        nearest = self.nearest(fight, me)
        if nearest == NOBODY:
            return square_of(me)
        foe = fight.creatures[nearest]
        if fight.turn.action or fight.turn.dashes:
            return approach_square(fight, me, foe, best_distance(fight, me, foe), paces)
        if is_in_harmful_zone(fight, me):
            return nearest_safe_square(fight, me, paces)
        if should_advance(fight, me, foe):
            return approach_square(fight, me, foe, best_distance(fight, me, foe), paces)
        return paths.retreat_square(fight, me, paces, safe_distance(me, foe))

    def height(self, fight: Battle, me: Creature) -> i64:
        plan = self.best_plan(fight, me)
        if me.height < self.plan.min_height:
            return self.plan.min_height
        if plan.act != NO_ACT:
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
        nearby = fight.foes_to_weigh(me, attack.farthest)
        for place in range(nearby.count):
            foe = fight.creatures[nearby.indices[place]]
            fair = attack_value.is_worth_targeting(fight, me, foe)
            if (fair or me.fights(foe)) and attacks.in_range(fight, me, foe, attack):
                if best == NOBODY:
                    # A lone foe need not be weighed.
                    best = foe.index
                    continue
                if best_worth < 0.0:
                    best_worth = value_of_striking(fight, me, fight.creatures[best], attack)
                value = value_of_striking(fight, me, foe, attack)
                if value > best_worth:
                    best = foe.index
                    best_worth = value
        return best

    def power_target(self, fight: Battle, me: Creature, number: i64) -> i64:
        power = me.sheet.powers[number]
        best: i64 = NOBODY
        best_worth = 0.0
        for_anyone = suits_either_side(power)
        for target in fight.creatures:
            of_use = for_anyone or (target.side == me.side) != power.harmful
            if of_use and can_target(fight, me, power, target):
                distance = fight.ground.distance(me, target)
                value = power_value.value_of_power_on(fight, me, power, target, distance)
                if has_enough_aimed_at_it(fight, power, target):
                    value *= 0.01
                if value > best_worth:
                    best = target.index
                    best_worth = value
        return best

    def opportunity_attack(
        self, fight: Battle, me: Creature, mover: Creature, new_distance: i64
    ) -> i64:
        best: i64 = NOBODY
        best_worth = -1.0
        if attack_value.would_be_woken(mover, me.index):
            return NOBODY
        for number in range(me.sheet.own_attacks):
            attack = me.sheet.attacks[number]
            if movement.leaves_reach(fight, me, mover, attack, new_distance):
                value = attack_value.value_of_attack(
                    fight, me, mover, attack, fight.ground.distance(me, mover)
                )
                if value > best_worth:
                    best = number
                    best_worth = value
        return best

    def reaction(self, fight: Battle, choice: i64, me: Creature, foe: Creature, what: i64) -> i64:
        return reaction_choice.reaction(fight, choice, me, foe, what)

    def power_to_add(
        self, fight: Battle, choice: i64, me: Creature, other: Creature, what: i64
    ) -> i64:
        if choice == choices.ADD_TO_HIT:
            return reaction_choice.power_to_add(fight, me, other, what)
        return reaction_choice.power_to_change_roll(fight, me, other, what)

    def nearest(self, fight: Battle, me: Creature) -> i64:
        """The foe that the file prefers, or else the nearest, with ties broken by `tie_break`."""
        best = super().nearest(fight, me)
        wanted = fight.preferred_target(me)
        if best != NOBODY and wanted != NOBODY and may_harm(fight, me, fight.creatures[wanted]):
            return wanted
        if best != NOBODY and len(fight.setting.sides) > 2:
            distance = fight.ground.distance(me, fight.creatures[best])
            for foe in fight.creatures:
                level = me.fights(foe) and fight.ground.distance(me, foe) == distance
                if level and fight.tie_break(me, foe) > fight.tie_break(me, fight.creatures[best]):
                    best = foe.index if may_harm(fight, me, foe) else best
        return best

    def legendary_or_lair_action(self, fight: Battle, me: Creature, cost: i64) -> i64:
        if me.flags & flags.FLEEING:
            # Its moves would take it back to the foes.
            return NOBODY
        return power_aim.best_legendary_or_lair(fight, me, cost)

    def agrees(self, fight: Battle, choice: i64, me: Creature, whom: i64, what: i64) -> bool:
        return reaction_choice.agrees(fight, choice, me, whom, what)

    def what_to_ready(self, fight: Battle, me: Creature) -> i64:
        for number in range(me.sheet.own_attacks):
            attack = me.sheet.attacks[number]
            if attack.melee and wielding.can_wield(fight, me, attack):
                return act_of(actions.ATTACK, number)
        return actions.DODGE
