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
    if cost == LEGENDARY and i64(creature.left[creature.sheet.legendary_actions]) < power.costs:
        return False
    return spellcasting.is_worth_offering(fight, creature, power)


def to_take(fight: Battle, creature: Creature, cost: i64) -> list[int]:
    """Its legendary actions, or its lair's, that it could take now."""
    return [
        n for n, power in enumerate(creature.sheet.powers) if can_take(fight, creature, power, cost)
    ]


def is_time_for_lair(fight: Battle) -> bool:
    """It acts on 20, and loses ties."""
    order = fight.order
    return fight.place == len(order) or fight.creatures[order[fight.place]].initiative < 20


def open_lair(fight: Battle) -> None:
    for creature in fight.last_first:
        if creature.sheet.has_lair:
            fight.then(steps.OUT_OF_TURN, creature.index, 0, LAIR)


def out_of_turn(fight: Battle, creature: Creature, cost: i64) -> None:
    if not to_take(fight, creature, cost):
        return
    choice: i64 = choices.LEGENDARY_ACTION if cost == LEGENDARY else choices.LAIR_ACTION
    number = fight.choose(choice, creature.index, 0, cost)
    if number != NOBODY:
        power = creature.sheet.powers[number]
        if cost == LEGENDARY:
            creature.left[creature.sheet.legendary_actions] -= power.costs
        spellcasting.set_in_motion(fight, creature, number, NOBODY)
