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
from holmgang.systems.dnd5e.rules.senses import is_hidden_from, may_harm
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
from holmgang.systems.dnd5e.tactics.giving_up import flight, gives_up, has_had_enough
from holmgang.systems.dnd5e.tactics.plain import (
    NO_WAY,
    Plain,
    height_for,
    move_or_pick_up,
    way_to_close,
)
from holmgang.systems.dnd5e.tactics.positioning import (
    afterwards,
    best_distance,
    can_slip_away,
    fights_up_close,
    is_in_peril,
    nearest_haven,
    of_closing,
    perch,
    safe_distance,
    safe_height,
    should_press_on,
    threat_at_hand,
    way_in,
    will_come_within_reach,
)
from holmgang.systems.dnd5e.tactics.turn_plan import (
    Plan,
    is_done_for,
    suits_either_side,
    way_out,
    weigh_attack,
    weigh_follow_up,
    weigh_haste,
    weigh_rescues,
    weigh_torches,
)


def of_striking(fight: Battle, me: Creature, foe: Creature, attack: Attack) -> float:
    if not attack_value.is_fair_game(fight, me, foe):
        return 0.0
    return attack_value.of_attack(fight, me, foe, attack, fight.ground.distance(me, foe))


class Smart(Plain):
    def __init__(self, powers: list[Power]) -> None:
        super().__init__()
        # Scratch space, filled anew for each question.
        self.plan: Final = Plan()
        self.quick: Final = Plan()
        self.shortlist: Final = power_choice.Shortlist(powers)
        # The plan that it last acted on, and in which step, if that may go on to ask for a square.
        self.chosen = self.plan
        self.chosen_in: i64 = -1

    def act(self, fight: Battle, me: Creature) -> i64:
        if me.status_flags & status_flags.BANISHED:
            trapped = fight.turn.action and me.can_act() and grappling.hold_on(me) is not None
            return way_out(me) if trapped else i64(actions.END_TURN)
        if me.flags & flags.PRONE and movement.can_stand_up(fight, me):
            return actions.STAND_UP
        if not me.can_act() or me.flags & flags.FLEEING:
            return actions.END_TURN
        if fight.has_holds and grappling.holds_in_vain(fight, me):
            return actions.LET_GO
        if me.sheet.burrow:
            digging = burrow_choice.first_concern(fight, me)
            if digging != NOBODY:
                return digging
        if me.entrant.morale and has_had_enough(fight, me):
            return flight(fight, me)
        if (
            fight.has_lingerers
            and finishing_off.is_in_vain(fight, me)
            and fleeing.can_flee(fight, me)
        ):
            return flight(fight, me)
        if fight.has_weapon_immunity and gives_up(fight, me):
            return flight(fight, me)
        if me.concentration != NOBODY and power_value.keeps_the_last_foe_away(fight, me):
            return actions.END_CONCENTRATION
        plan = self.chosen = self.best_plan(fight, me)
        self.chosen_in = i64(-1) if fight.turn.just_moved else fight.tactics_cache.step
        if me.height < self.plan.perch:
            return actions.FLY
        if plan.act == NO_WAY:
            if me.sheet.burrow and burrow_choice.should_go_under(fight, me, True):
                return actions.BURROW
            return self.with_nothing_in_reach(fight, me)
        closing = way_to_close(fight, me, fight.creatures[plan.target], plan.within)
        if closing == NO_WAY:
            return plan.act
        if closing == actions.FLY and self.sinks(
            fight, me, fight.creatures[plan.target], plan.within
        ):
            return actions.DODGE if fight.turn.action else actions.END_TURN
        slips = closing == actions.MOVE and can_slip_away(fight, me) and plan is not self.quick
        return (
            act_of(actions.DISENGAGE, 1) if slips and threat_at_hand(fight, me) > 0.0 else closing
        )

    def sinks(self, fight: Battle, me: Creature, foe: Creature, within: i64) -> bool:
        return height_for(fight, me, foe, within) < self.plan.perch

    def best_plan(self, fight: Battle, me: Creature) -> Plan:
        self.chosen_in = -1
        plan = self.plan
        plan.clear()
        self.quick.clear()
        plan.perch = perch(fight, me) if me.flies else i64(0)
        turn = fight.turn
        self.shortlist.draw_up(fight, me)
        attacks_left = turn.stage != NO_MORE_ATTACKS or turn.hands_used != 0
        extra = turn.follow_up != NOBODY or me.status_flags & status_flags.HASTED != 0
        if not (turn.action or attacks_left or extra or self.shortlist.count):
            return plan
        stuck = fight.ground.brawl or (fight.turn.just_moved and not me.flies)
        stride: i64 = i64(0) if stuck else movement.paces_to_walk(fight, me) // 2
        # Walking away from a foe gives it a free blow.
        toll = (
            0.0 if movement.is_disengaged(fight, me) or stride == 0 else threat_at_hand(fight, me)
        )
        toll = min(toll, 2.0) if toll > 0.0 and can_slip_away(fight, me) else toll
        if attacks_left:
            for number in range(me.sheet.own_attacks):
                weigh_attack(fight, me, plan, number, stride, toll)
        plan.attack_worth = plan.lesser_worth = plan.worth
        if extra_attacks.can_follow_up(fight, me):
            weigh_follow_up(fight, me, plan, stride, toll)
        if (
            me.status_flags & status_flags.HASTED
            and not fight.turn.hurried
            and not fight.turn.action
        ):
            weigh_haste(fight, me, plan)
        power_choice.weigh_powers(fight, me, self.shortlist, plan, self.quick, stride, toll)
        idle = plan.attack_worth == 0.0 and plan.act != NO_WAY and not fight.ground.brawl
        if idle and fight.turn.action and plan.worth < of_closing(fight, me):
            plan.clear()
        if fight.turn.action and not me.status_flags & status_flags.NO_ACTIONS:
            weigh_rescues(fight, me, plan, stride, toll)
            if fight.has_lingerers:
                weigh_torches(fight, me, plan, stride, toll)
        return power_choice.first_of(fight, me, plan, self.quick)

    def with_nothing_in_reach(self, fight: Battle, me: Creature) -> i64:
        turn = fight.turn
        if me.status_flags & status_flags.NO_ACTIONS:
            return actions.END_TURN
        nearest = self.nearest(fight, me)
        if nearest == NOBODY:
            # Nobody guards against its charmer, whose blow may well break the charm.
            threat = fight.nearest_foe(me)
            wary = threat != NOBODY and not me.has_from(flags.CHARMED, threat)
            return actions.DODGE if turn.action and wary else actions.END_TURN
        if gives_up(fight, me):
            return flight(fight, me)
        foe = fight.creatures[nearest]
        if not turn.action and not turn.dashes:
            presses = not turn.just_moved and should_press_on(fight, me, foe)
            return move_or_pick_up(fight, me) if presses else afterwards(fight, me)
        closing = way_to_close(fight, me, foe, best_distance(fight, me, foe))
        if closing == actions.FLY and self.sinks(fight, me, foe, best_distance(fight, me, foe)):
            return actions.DODGE if turn.action else actions.END_TURN
        if closing != NO_WAY:
            return closing
        if not turn.action:
            return actions.END_TURN
        if grappling.hold_on(me) is not None:
            return way_out(me)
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
                square_of(me) if threat_at_hand(fight, me) > 0.0 else paths.away(fight, me, paces)
            )
        plan = self.chosen
        if self.chosen_in != fight.tactics_cache.step:
            # The act was chosen before the move was marked as made.
            just_moved = fight.turn.just_moved
            fight.turn.just_moved = False
            plan = self.best_plan(fight, me)
            fight.turn.just_moved = just_moved
        if plan.act != NO_WAY:
            return way_in(fight, me, fight.creatures[plan.target], plan.within, paces)
        nearest = self.nearest(fight, me)
        if nearest == NOBODY:
            return square_of(me)
        foe = fight.creatures[nearest]
        if fight.turn.action or fight.turn.dashes:
            return way_in(fight, me, foe, best_distance(fight, me, foe), paces)
        if is_in_peril(fight, me):
            return nearest_haven(fight, me, paces)
        if should_press_on(fight, me, foe):
            return way_in(fight, me, foe, best_distance(fight, me, foe), paces)
        return paths.away(fight, me, paces, safe_distance(me, foe))

    def height(self, fight: Battle, me: Creature) -> i64:
        plan = self.best_plan(fight, me)
        if me.height < self.plan.perch:
            return self.plan.perch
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
        some = fight.foes_to_weigh(me, attack.farthest)
        for place in range(some.count):
            foe = fight.creatures[some.who[place]]
            fair = attack_value.is_fair_game(fight, me, foe)
            if (fair or me.fights(foe)) and attacks.in_range(fight, me, foe, attack):
                if best == NOBODY:
                    # A lone foe need not be weighed.
                    best = foe.index
                    continue
                if best_worth < 0.0:
                    best_worth = of_striking(fight, me, fight.creatures[best], attack)
                value = of_striking(fight, me, foe, attack)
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
                value = power_value.of_power_on(fight, me, power, target, distance)
                if is_done_for(fight, power, target):
                    value *= 0.01
                if value > best_worth:
                    best = target.index
                    best_worth = value
        return best

    def opportunity_attack(self, fight: Battle, me: Creature, mover: Creature, then_at: i64) -> i64:
        best: i64 = NOBODY
        best_worth = -1.0
        if attack_value.would_be_roused(mover, me.index):
            return NOBODY
        for number in range(me.sheet.own_attacks):
            attack = me.sheet.attacks[number]
            if movement.catches(fight, me, mover, attack, then_at):
                value = attack_value.of_attack(
                    fight, me, mover, attack, fight.ground.distance(me, mover)
                )
                if value > best_worth:
                    best = number
                    best_worth = value
        return best

    def reaction(self, fight: Battle, choice: i64, me: Creature, foe: Creature, what: i64) -> i64:
        return reaction_choice.reaction(fight, choice, me, foe, what)

    def addition(self, fight: Battle, choice: i64, me: Creature, other: Creature, what: i64) -> i64:
        if choice == choices.ADD_TO_HIT:
            return reaction_choice.to_add(fight, me, other, what)
        return reaction_choice.to_sway(fight, me, other, what)

    def nearest(self, fight: Battle, me: Creature) -> i64:
        """The foe that the file prefers, or else the nearest, with ties broken by `tie_break`."""
        best = super().nearest(fight, me)
        wanted = fight.favourite(me)
        if best != NOBODY and wanted != NOBODY and may_harm(fight, me, fight.creatures[wanted]):
            return wanted
        if best != NOBODY and len(fight.setting.sides) > 2:
            distance = fight.ground.distance(me, fight.creatures[best])
            for foe in fight.creatures:
                level = me.fights(foe) and fight.ground.distance(me, foe) == distance
                if level and fight.preference(me, foe) > fight.preference(
                    me, fight.creatures[best]
                ):
                    best = foe.index if may_harm(fight, me, foe) else best
        return best

    def out_of_turn(self, fight: Battle, me: Creature, cost: i64) -> i64:
        if me.flags & flags.FLEEING:
            # Its moves would take it back to the foes.
            return NOBODY
        return power_aim.best_out_of_turn(fight, me, cost)

    def agrees(self, fight: Battle, choice: i64, me: Creature, whom: i64, what: i64) -> bool:
        return reaction_choice.agrees(fight, choice, me, whom, what)

    def what_to_ready(self, fight: Battle, me: Creature) -> i64:
        for number in range(me.sheet.own_attacks):
            attack = me.sheet.attacks[number]
            if attack.melee and wielding.can_wield(fight, me, attack):
                return act_of(actions.ATTACK, number)
        return actions.DODGE
