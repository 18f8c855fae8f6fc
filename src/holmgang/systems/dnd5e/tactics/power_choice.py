"""How `smart` picks among its powers, and fits a bonus action to its action."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from holmgang.systems.dnd5e.model import actions, flags, status_flags
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.effect import IDLENESS
from holmgang.systems.dnd5e.model.power import ACTION, BONUS_ACTION, SPELL, Power
from holmgang.systems.dnd5e.model.turn import DONE_FREELY
from holmgang.systems.dnd5e.rules import spellcasting
from holmgang.systems.dnd5e.rules.targets import is_area
from holmgang.systems.dnd5e.tactics import power_value
from holmgang.systems.dnd5e.tactics.plain import NO_WAY
from holmgang.systems.dnd5e.tactics.turn_plan import Plan, weigh_power, weigh_where_it_stands

# In `Shortlist.highest`: no power of the family can be used, or only the lowest is worth it.
UNSEEN: Final = -2
ONLY_LOWEST: Final = -1


class Shortlist:
    """The powers that are worth weighing: the first `count` of `numbers`."""

    def __init__(self, listed: list[Power]) -> None:
        self.count: i64 = 0
        self.numbers: Final = vec[i64]([0] * len(listed))
        # The powers that it could ever pick on its turn; those of them that it still can with its
        # action spent; and those with its bonus action spent too.
        usable = [n for n, p in enumerate(listed) if not (p.by_hand or p.answers or p.is_tool)]
        self.usable: Final = vec[i64](usable)
        self.quick: Final = vec[i64](
            [n for n in usable if listed[n].time != ACTION or listed[n].multiattack_slot >= 0]
        )
        self.free: Final = vec[i64](
            [
                n
                for n in self.quick
                if listed[n].time != BONUS_ACTION or listed[n].multiattack_slot >= 0
            ]
        )
        # Most are passed over by these alone, which is quicker than to look at each power.
        self.families: Final = vec[i64]([power.family for power in listed])
        self.grows: Final = vec[i64]([int(power.grows_with_level) for power in listed])
        # For each family, its highest power so far; or one of the two marks.
        self.highest: Final = vec[i64]([UNSEEN] * len(listed))

    def draw_up(self, fight: Battle, me: Creature) -> None:
        """Of one spell's slot levels, the lowest that is left, and the highest if that helps."""
        listed = me.sheet.powers
        done_freely = fight.turn.spells & DONE_FREELY != 0
        for place in range(self.count):
            self.highest[self.families[self.numbers[place]]] = UNSEEN
        self.count = 0
        ailments: i64 = UNSEEN
        turn = fight.turn
        for number in (
            self.usable if turn.action else self.quick if turn.bonus_action else self.free
        ):
            highest = self.highest[self.families[number]]
            if highest != UNSEEN and not self.grows[number]:
                continue
            power = listed[number]
            if power.is_remedy:
                ailments = power_value.ailments_of(fight, me) if ailments == UNSEEN else ailments
                if ailments != power_value.BADLY_HURT and not ailments & power.effect.cures:
                    continue
            if spellcasting.can_use(fight, me, power) and not (
                done_freely and spellcasting.is_endless(power)
            ):
                if highest == UNSEEN:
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
    quick: Plan,
    stride: i64,
    toll: float,
) -> None:
    for place in range(listed.count):
        number = listed.numbers[place]
        power = me.sheet.powers[number]
        if main.attack_worth == 0.0 and is_for_this_turn(power):
            continue
        plan = main if power.time == ACTION else quick
        lesser = plan is main and (power.kind != SPELL or power.level == 0)
        before = plan.worth
        if (
            is_area(fight, power)
            or power.before_attacks
            or not (power.affects or power.zone is not None)
        ):
            weigh_where_it_stands(fight, me, plan, number, stride, toll)
        elif not power.makes_attack or spellcasting.is_worth_offering(fight, me, power):
            weigh_power(fight, me, plan, number, stride, toll)
        if lesser and plan.worth > before:
            main.lesser_worth = plan.worth


def spell_of(me: Creature, plan: Plan) -> Power | None:
    if actions.verb_of(plan.act) != actions.USE_POWER:
        return None
    power = me.sheet.powers[actions.number_of(plan.act)]
    return power if power.kind == SPELL else None


def first_of(fight: Battle, me: Creature, main: Plan, quick: Plan) -> Plan:
    """Which of the two plans to carry out first.

    The bonus action may help the action, so it usually comes first. But a bonus-action spell leaves
    only a cantrip for the action.
    """
    if quick.act == NO_WAY or main.act == NO_WAY:
        return main if quick.act == NO_WAY else quick
    greater = spell_of(me, main)
    if greater is not None and greater.level and spell_of(me, quick) is not None:
        return quick if quick.worth + main.lesser_worth > main.worth else main
    if me.flags & flags.SLOWED or me.status_flags & status_flags.ONE_ACTION:
        return quick if quick.worth > main.worth else main
    target = fight.creatures[quick.target]
    at_hand = target is me or fight.ground.distance(me, target) <= quick.within
    return quick if at_hand or quick.worth > main.worth else main
