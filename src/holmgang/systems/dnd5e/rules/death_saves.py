"""The saves that are made at 0 hit points: death saves, Undead Fortitude and Relentless Rage."""

from __future__ import annotations

from holmgang.core.fighter import DYING
from holmgang.systems.dnd5e.model import d20
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.constants import NO_ABILITY
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.flags import NO_HEALING
from holmgang.systems.dnd5e.rules import advantage_sources
from holmgang.systems.dnd5e.rules.hit_points import count_death_saves, wake


def death_save(fight: Battle, creature: Creature) -> None:
    if creature.fate != DYING:
        return
    reasons = advantage_sources.on_save(fight, creature, NO_ABILITY, False)
    roll = fight.d20_for(
        creature,
        d20.DEATH_SAVE,
        0,
        advantage_sources.net_advantage(reasons),
        10,
        creature.save_dice,
    )
    outcome = fight.roll(roll, "death save", creature.index)
    if outcome == d20.CRITICAL and creature.flags & NO_HEALING:
        outcome = d20.SUCCESS
    if outcome == d20.SUCCESS:
        creature.death_save_successes += 1
    elif outcome != d20.CRITICAL:
        creature.death_save_failures += 2 if outcome == d20.FUMBLE else 1
    name = roll.outcome_name(outcome) if fight.listening else ""
    count_death_saves(fight, creature, name, reasons, True)
    if outcome == d20.CRITICAL:
        creature.hp = 1
        wake(fight, creature)
