"""What becomes of the fallen when the fight is over. There is time, so nobody's place matters."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.fight import NOBODY
from holmgang.core.fighter import DYING, OUT
from holmgang.systems.dnd5e.model import steps
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.constants import MEDICINE
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.flags import CUT_OFF, INCAPACITATED, NO_HEALING
from holmgang.systems.dnd5e.model.power import ACTION, BONUS_ACTION, ITEM, Power
from holmgang.systems.dnd5e.rules import ability_checks, costs, hit_points
from holmgang.systems.dnd5e.rules.targets import works_on

# `spending: never` puts every price above this.
TOO_EXPENSIVE: Final = 1000.0


def begin(fight: Battle) -> None:
    for creature in fight.creatures:
        if creature.fate == DYING or is_doomed(fight, creature):
            fight.turn.reset()
            fight.turn.reset_extras()
            fight.aimed.clear()
            fight.then(steps.AFTERMATH)
            return


def is_doomed(fight: Battle, creature: Creature) -> bool:
    """Whether it is a fallen character whose side has lost to foes who spare nobody."""
    if not creature.setup.player or (creature.fate != DYING and creature.fate != OUT):
        return False
    beaten = fight.winner != NOBODY and fight.winner != creature.setup.side
    return beaten and not fight.rulings.spares[fight.winner]


def next_turn(fight: Battle) -> None:
    """The turns go on in their order: the dying roll, and their friends help them."""
    for creature in fight.creatures:
        if is_doomed(fight, creature):
            hit_points.die(fight, creature, "is finished off")
    if not any(creature.fate == DYING for creature in fight.creatures):
        return
    fight.then(steps.AFTERMATH)
    order = fight.order
    if len(order) < len(fight.roster):
        order = order + [who for who in range(len(fight.roster)) if who not in order]
    while True:
        me = fight.creatures[order[fight.next_in_order % len(order)]]
        fight.next_in_order = (fight.next_in_order + 1) % len(order)
        if me.fate == DYING:
            fight.then(steps.DEATH_SAVE, me.index)
            return
        patient = friend_nearest_death(fight, me)
        if patient is not None:
            help_patient(fight, me, patient)
            return


def friend_nearest_death(fight: Battle, me: Creature) -> Creature | None:
    """Of the friends whom it can help."""
    if not me.is_standing() or me.flags & (INCAPACITATED | CUT_OFF) or me.setup.master >= 0:
        return None
    worst: Creature | None = None
    for other in fight.creatures:
        dying = other.fate == DYING and other.setup.side == me.setup.side
        if dying and (worst is None or other.death_save_failures > worst.death_save_failures):
            worst = other
    return worst


def help_patient(fight: Battle, me: Creature, patient: Creature) -> None:
    number = sure_remedy(fight, me, patient)
    if number != NOBODY:
        power = me.sheet.powers[number]
        costs.pay(fight, me, power, power.time)
        fight.aimed.append(patient.index)
        fight.then(steps.REACH_TARGETS, me.index, 0, number)
        return
    fight.note(me, "tends", ACTION, "", patient.index)
    if ability_checks.passes(fight, me, MEDICINE, 10):
        hit_points.stabilise(fight, patient)


def sure_remedy(fight: Battle, me: Creature, patient: Creature) -> i64:
    """The cheapest power that would save the patient, or NOBODY.

    One that runs out is kept until one more roll could kill. Until then first aid is tried.
    """
    best: i64 = NOBODY
    lowest = TOO_EXPENSIVE if patient.death_save_failures else 0.1
    for number, power in enumerate(me.sheet.powers):
        price = 0.0
        if power.counter >= 0 or power.effect.heal_from_pool >= 0:
            price = me.sheet.spending_weight * (
                4.0 if power.kind == ITEM else 1.0 + float(power.level)
            )
        if price < lowest and saves_a_life(me, power, patient) and costs.can_pay(fight, me, power):
            best = number
            lowest = price
    return best


def saves_a_life(me: Creature, power: Power, patient: Creature) -> bool:
    effect = power.effect
    pooled = effect.heal_from_pool >= 0 and me.uses_left[effect.heal_from_pool] > 0
    heals = (pooled or effect.heal is not None) and not patient.flags & NO_HEALING
    quick = (power.time == ACTION or power.time == BONUS_ACTION) and power.turns == 1
    simple = not (power.harmful or power.triggers or power.concentration) and power.zone is None
    reaches = (power.range > 0 or power.shape != 0) and works_on(effect, patient)
    return (heals or effect.stabilise) and quick and simple and reaches
