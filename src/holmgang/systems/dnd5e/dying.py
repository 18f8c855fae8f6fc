"""Death saves."""

from __future__ import annotations

from holmgang.core.fighter import DYING
from holmgang.systems.dnd5e import advantage, rolls
from holmgang.systems.dnd5e.creature import Creature
from holmgang.systems.dnd5e.health import count_death_saves, wake
from holmgang.systems.dnd5e.state import Battle
from holmgang.systems.dnd5e.terms import NO_ABILITY, NO_HEALING


def death_save(fight: Battle, creature: Creature) -> None:
    if creature.fate != DYING:
        return
    reasons = advantage.on_save(fight, creature, NO_ABILITY, False)
    roll = fight.d20_for(
        creature, rolls.DEATH_SAVE, 0, advantage.lean_of(reasons), 10, creature.save_dice
    )
    outcome = fight.roll(roll, "death save", creature.index)
    if outcome == rolls.CRITICAL and creature.flags & NO_HEALING:
        outcome = rolls.SUCCESS
    if outcome == rolls.SUCCESS:
        creature.successes += 1
    elif outcome != rolls.CRITICAL:
        creature.failures += 2 if outcome == rolls.FUMBLE else 1
    name = roll.outcome_name(outcome) if fight.listening else ""
    count_death_saves(fight, creature, name, reasons, True)
    if outcome == rolls.CRITICAL:
        creature.hp = 1
        wake(fight, creature)
