"""How `smart` picks among its powers, and fits a bonus action to its action."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from holmgang.systems.dnd5e.model import actions, flags, status_flags
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.power import ACTION, BONUS_ACTION, SPELL, Power
from holmgang.systems.dnd5e.model.status import IDLENESS
from holmgang.systems.dnd5e.model.turn import FREE_POWER_USED
from holmgang.systems.dnd5e.rules import spellcasting
from holmgang.systems.dnd5e.rules.targets import is_area
from holmgang.systems.dnd5e.tactics import power_value
from holmgang.systems.dnd5e.tactics.plain import NO_ACT
from holmgang.systems.dnd5e.tactics.turn_plan import Plan, weigh_power, weigh_where_it_stands

# In `Shortlist.highest`: no power of the family can be used, or only the lowest is worth it.
NONE_YET: Final = -2
ONLY_LOWEST: Final = -1


class Shortlist:
    """The powers that are worth weighing: the first `count` of `numbers`."""

    def __init__(self, listed: list[Power]) -> None:
        self.count: i64 = 0
        self.numbers: Final = vec[i64]([0] * len(listed))
        # The powers that it could ever pick on its turn; those of them that it still can with its
        # action spent; and those with its bonus action spent too.
        usable = [n for n, p in enumerate(listed) if not (p.by_hand or p.triggers or p.tool)]
        self.usable: Final = vec[i64](usable)
        self.without_action: Final = vec[i64](
            [n for n in usable if listed[n].time != ACTION or listed[n].multiattack_slot >= 0]
        )
        self.without_either: Final = vec[i64](
            [
                n
                for n in self.without_action
                if listed[n].time != BONUS_ACTION or listed[n].multiattack_slot >= 0
            ]
        )
        # Most are passed over by these alone, which is quicker than to look at each power.
        self.families: Final = vec[i64]([power.family for power in listed])
        self.grows: Final = vec[i64]([int(power.grows_with_level) for power in listed])
        # For each family, its highest power so far; or one of the two marks.
        self.highest: Final = vec[i64]([NONE_YET] * len(listed))

    def fill(self, fight: Battle, me: Creature) -> None:
        """Of one spell's slot levels, the lowest that is left, and the highest if that helps."""
        listed = me.sheet.powers
        free_power_used = fight.turn.spells & FREE_POWER_USED != 0
        for place in range(self.count):
            self.highest[self.families[self.numbers[place]]] = NONE_YET
        self.count = 0
        ailments: i64 = NONE_YET
        turn = fight.turn
        for number in (
            self.usable
            if turn.action
            else self.without_action
            if turn.bonus_action
            else self.without_either
        ):
            highest = self.highest[self.families[number]]
            if highest != NONE_YET and not self.grows[number]:
                continue
            power = listed[number]
            if power.is_remedy:
                ailments = power_value.ailments_of(fight, me) if ailments == NONE_YET else ailments
                if ailments != power_value.BADLY_HURT and not ailments & power.effect.cures:
                    continue
            if spellcasting.can_use(fight, me, power) and not (
                free_power_used and spellcasting.is_free_and_unlimited(power)
            ):
                if highest == NONE_YET:
                    self.numbers[self.count] = number
                    self.count += 1
                    self.highest[power.family] = ONLY_LOWEST
                elif not has_targets_to_spare(fight, me, power):
                    self.highest[power.family] = number
        lowest = self.count
        for place in range(lowest):
            family = self.families[self.numbers[place]]
            if self.highest[family] >= 0:
                self.numbers[self.count] = self.highest[family]
                self.count += 1


def has_targets_to_spare(fight: Battle, me: Creature, power: Power) -> bool:
    """Whether a lower slot would do as much, since all that this one adds is more targets."""
    effect = power.effect
    if power.targets == 1 or power.shape or effect.damage or effect.status is None:
        return False
    count: i64 = 0
    for other in fight.creatures:
        count += 1 if other.is_standing() and (other.side != me.side) == power.harmful else 0
    return power.targets > count


# inline
def is_for_this_turn(power: Power) -> bool:
    """Something on itself that is wasted unless it goes on to attack."""
    status = power.effect.status
    if status is None or power.harmful:
        return False
    return status.ended_by & IDLENESS != 0 or (
        status.rounds == 1 and status.extra_damage is not None
    )


def weigh_powers(
    fight: Battle,
    me: Creature,
    listed: Shortlist,
    main: Plan,
    bonus_plan: Plan,
    walk_range: i64,
    leaving_cost: float,
) -> None:
    for place in range(listed.count):
        number = listed.numbers[place]
        power = me.sheet.powers[number]
        if main.attack_worth == 0.0 and is_for_this_turn(power):
            continue
        plan = main if power.time == ACTION else bonus_plan
        lesser = plan is main and (power.kind != SPELL or power.level == 0)
        before = plan.worth
        if (
            is_area(fight, power)
            or power.before_attacks
            or not (power.affects or power.zone is not None)
        ):
            weigh_where_it_stands(fight, me, plan, number, walk_range, leaving_cost)
        elif not power.makes_attack or spellcasting.has_any_use(fight, me, power):
            weigh_power(fight, me, plan, number, walk_range, leaving_cost)
        if lesser and plan.worth > before:
            main.cantrip_worth = plan.worth


def spell_of(me: Creature, plan: Plan) -> Power | None:
    if actions.verb_of(plan.act) != actions.USE_POWER:
        return None
    power = me.sheet.powers[actions.number_of(plan.act)]
    return power if power.kind == SPELL else None


def which_first(fight: Battle, me: Creature, main: Plan, bonus_plan: Plan) -> Plan:
    """Which of the two plans to carry out first.

    The bonus action may help the action, so it usually comes first. But a bonus-action spell leaves
    only a cantrip for the action.
    """
    if bonus_plan.act == NO_ACT or main.act == NO_ACT:
        return main if bonus_plan.act == NO_ACT else bonus_plan
    greater = spell_of(me, main)
    if greater is not None and greater.level and spell_of(me, bonus_plan) is not None:
        return bonus_plan if bonus_plan.worth + main.cantrip_worth > main.worth else main
    if me.flags & flags.SLOWED or me.status_flags & status_flags.ONE_ACTION:
        return bonus_plan if bonus_plan.worth > main.worth else main
    target = fight.creatures[bonus_plan.target]
    at_hand = target is me or fight.ground.distance(me, target) <= bonus_plan.within
    return bonus_plan if at_hand or bonus_plan.worth > main.worth else main
