"""Legendary actions and lair actions."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.fight import NOBODY
from holmgang.systems.dnd5e.model import choices, steps
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.power import LAIR, LEGENDARY, Power
from holmgang.systems.dnd5e.rules import costs, spellcasting


def can_take(fight: Battle, creature: Creature, power: Power, cost: i64) -> bool:
    if power.time != cost or not creature.can_act() or not costs.can_pay(fight, creature, power):
        return False
    if (
        cost == LEGENDARY
        and i64(creature.uses_left[creature.sheet.legendary_actions]) < power.costs
    ):
        return False
    return spellcasting.has_any_use(fight, creature, power)


def available(fight: Battle, creature: Creature, cost: i64) -> list[int]:
    """Its legendary actions, or its lair's, that it could take now."""
    return [
        n for n, power in enumerate(creature.sheet.powers) if can_take(fight, creature, power, cost)
    ]


def is_time_for_lair(fight: Battle) -> bool:
    """It acts on 20, and loses ties."""
    order = fight.order
    return (
        fight.next_in_order == len(order)
        or fight.creatures[order[fight.next_in_order]].initiative < 20
    )


def offer_lair_actions(fight: Battle) -> None:
    for creature in fight.creatures_reversed:
        if creature.sheet.has_lair:
            fight.then(steps.LEGENDARY_OR_LAIR, creature.index, 0, LAIR)


def take_one(fight: Battle, creature: Creature, cost: i64) -> None:
    if not available(fight, creature, cost):
        return
    choice: i64 = choices.LEGENDARY_ACTION if cost == LEGENDARY else choices.LAIR_ACTION
    number = fight.choose(choice, creature.index, 0, cost)
    if number != NOBODY:
        power = creature.sheet.powers[number]
        if cost == LEGENDARY:
            creature.uses_left[creature.sheet.legendary_actions] -= power.costs
        spellcasting.pay_and_release(fight, creature, number, NOBODY)
