"""The saves that are made at 0 hit points: death saves, Undead Fortitude and Relentless Rage."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.fighter import DYING
from holmgang.systems.dnd5e.model import d20
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.constants import CON, NO_ABILITY
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.flags import NO_HEALING
from holmgang.systems.dnd5e.rules import advantage_sources, hit_points
from holmgang.systems.dnd5e.rules.hit_points import count_death_saves, wake
from holmgang.systems.dnd5e.rules.saves import makes_save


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


def save_to_stay_up(fight: Battle, creature: Creature, damage: i64, spared: bool) -> None:
    """Undead Fortitude; or with no damage given, Relentless Rage, which is harder each time."""
    if creature.hp == 0 and creature.is_standing():
        counter = creature.sheet.relentless_rage
        dc = 5 + damage if damage else i64(10)
        if damage == 0 and counter >= 0:
            dc = 10 + 5 * (creature.sheet.counters[counter].full - i64(creature.uses_left[counter]))
            creature.uses_left[counter] = max(creature.uses_left[counter] - 1, 0)
        if makes_save(
            fight, creature, CON, dc, "Undead Fortitude" if damage else "Relentless Rage", False
        ):
            creature.hp = 1
            fight.note(creature, "clings")
        else:
            hit_points.drop_to_zero(fight, creature, spared)
