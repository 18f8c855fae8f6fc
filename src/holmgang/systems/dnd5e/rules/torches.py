"""Making light before a fight in the dark."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.fight import NOBODY, YES
from holmgang.core.terrain import DARK
from holmgang.systems.dnd5e.model import choices, steps
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.power import FREE, Power
from holmgang.systems.dnd5e.rules import costs
from holmgang.systems.dnd5e.rules.light import light_for


def is_a_light(power: Power) -> bool:
    """One that costs nothing to keep."""
    status = power.effect.status
    free = power.counter < 0 and not power.concentration and not power.triggers
    return free and not power.harmful and status is not None and status.light > 0


def light_of(fight: Battle, me: Creature) -> i64:
    for number, power in enumerate(me.sheet.powers):
        if is_a_light(power) and costs.can_pay(fight, me, power):
            return number
    return NOBODY


def is_in_the_dark(fight: Battle, me: Creature) -> bool:
    """Whether darkness hides anyone from it, and no friend's light is near."""
    if me.sheet.darkvision or me.sheet.blindsight:
        return False
    for friend in fight.in_play:
        if friend.side == me.side and friend.is_present():
            for status in friend.statuses:
                if status.light and fight.ground.distance(friend, me) <= status.light:
                    return False
    return any(c.is_standing() and light_for(fight, me, c) == DARK for c in fight.in_play)


def make_light(fight: Battle, me: Creature) -> None:
    """Nobody walks about blind, so the light is there before the fight is."""
    number = light_of(fight, me)
    if number == NOBODY or not me.is_standing() or not is_in_the_dark(fight, me):
        return
    if fight.choose(choices.BRING_LIGHT, me.index, 0, number) == YES:
        power = me.sheet.powers[number]
        costs.pay(fight, me, power, FREE)
        fight.then(steps.APPLY_EFFECT, me.index, me.index, power.effect.index, steps.IN_FULL)
