"""Healing between the fights of a day, when there is time and everyone is at hand."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.fight import NOBODY
from holmgang.core.fighter import DEAD
from holmgang.systems.dnd5e.model import choices, steps
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.flags import NO_HEALING
from holmgang.systems.dnd5e.model.power import FREE, ITEM, Power
from holmgang.systems.dnd5e.rules import costs, healing, shapechanging
from holmgang.systems.dnd5e.rules.targets import works_on


def patients(fight: Battle, me: Creature, power: Power) -> list[Creature]:
    effect = power.effect
    found: list[Creature] = []
    for other in fight.creatures:
        friend = other.setup.side == me.setup.side and other.setup.master < 0
        reached = not power.not_self if other is me else power.range > 0 or power.shape != 0
        hurt = other.is_present() and healing.healable_hp(other, effect) > 0
        curable = other.fate == DEAD if effect.revives else hurt and not other.flags & NO_HEALING
        new = int(other.index) not in fight.aimed
        if friend and reached and curable and new and works_on(effect, other):
            found.append(other)
    return found


def remedies(fight: Battle, me: Creature) -> list[int]:
    """Only what runs out, or the tending would never end."""
    found: list[int] = []
    for number in range(i64(len(me.sheet.powers))):
        power = me.sheet.powers[number]
        effect = power.effect
        pooled = effect.heal_from_pool >= 0 and me.uses_left[effect.heal_from_pool] > 0
        heals = pooled or (power.counter >= 0 and (effect.heal is not None or effect.revives))
        simple = not (power.harmful or power.triggers or power.concentration)
        if heals and simple and costs.can_pay(fight, me, power) and patients(fight, me, power):
            found.append(number)
    return found


def next_remedy(fight: Battle, before_rest: i64) -> None:
    """The first who will, uses one remedy. Then all are asked again."""
    fight.turn.spells = 0
    party = [c for c in fight.creatures if c.setup.side == fight.winner and c.setup.master < 0]
    for me in party:
        if me.is_standing() and me.sheet.has_own_hp:
            shapechanging.take_form(fight, me, 0)
    for me in party:
        if me.is_standing() and me.can_act() and remedies(fight, me):
            number = fight.choose(choices.TEND_WITH, me.index, before_rest, 0)
            if number != NOBODY:
                fight.then(steps.HEAL_BETWEEN_FIGHTS, 0, 0, before_rest)
                use_remedy(fight, me, number)
                return


def use_remedy(fight: Battle, me: Creature, number: i64) -> None:
    power = me.sheet.powers[number]
    costs.pay(fight, me, power, FREE)
    while len(fight.aimed) < power.targets and patients(fight, me, power):
        fight.aimed.append(fight.choose(choices.WHOM_TO_TEND, me.index, 0, number))
    fight.then(steps.REACH_TARGETS, me.index, 0, number)


def neediest(fight: Battle, me: Creature, power: Power) -> Creature:
    needy = patients(fight, me, power)
    best = needy[0]
    for other in needy:
        if other.hp * best.effective_max_hp() < best.hp * other.effective_max_hp():
            best = other
    return best


def best_remedy(fight: Battle, me: Creature, before_rest: bool) -> i64:
    """`smart` gets the fallen up, and with no rest to come tends the badly hurt, cheaply."""
    thrift = me.sheet.spending_weight
    share = 0.0 if before_rest or thrift > 1.0 else 0.5 if thrift == 1.0 else 0.75
    best: i64 = NOBODY
    # `spending: never` puts everything above this.
    lowest = 1000.0
    for number in remedies(fight, me):
        power = me.sheet.powers[number]
        patient = neediest(fight, me, power)
        dice = power.effect.heal
        # A potion never comes back, so it counts as a slot of level 3.
        cost = i64(3) if power.kind == ITEM else power.level
        price = thrift * (1.0 + float(cost)) - (0.0 if dice is None else 0.001 * dice.mean())
        if float(patient.hp) <= share * float(patient.effective_max_hp()) and price < lowest:
            best = number
            lowest = price
    return best
