"""Ability and skill checks, against a DC or for an open total."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.systems.dnd5e.model import events
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.constants import (
    ATHLETICS,
    CHECKS,
    STEALTH,
    STR,
)
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.d20 import FAILURE, OPEN, SHORT_BY, SUCCESS, TEST
from holmgang.systems.dnd5e.rules import advantage_sources, condition_endings, roll_modifiers


def roll_check(
    fight: Battle, creature: Creature, check: i64, kind: i64, dc: i64, reasons: i64 = 0
) -> i64:
    reasons |= advantage_sources.on_check(fight, creature, check)
    bonus = i64(creature.sheet.checks[check]) - (
        creature.weakness() if check == STR or check == ATHLETICS else i64(0)
    )
    for status in creature.statuses:
        bonus += status.stealth if check == STEALTH else i64(0)
    roll = fight.d20_for(creature, kind, bonus, advantage_sources.net_advantage(reasons), dc, None)
    if kind == TEST:
        roll.short = roll_modifiers.most_to_add(creature)
    outcome = fight.roll(roll, "check", creature.index)
    if fight.listening:
        leaning = advantage_sources.leaning(reasons)
        needed = int(dc) if kind == TEST else None
        success = kind == TEST and outcome == SUCCESS
        fight.tell(
            events.Checked(creature.index, CHECKS[check], fight.throw, leaning, needed, success)
        )
    if kind == TEST and outcome > SHORT_BY:
        outcome = (
            SUCCESS if roll_modifiers.makes_up(fight, creature, outcome - SHORT_BY) else FAILURE
        )
    condition_endings.use_up_help(fight, creature, -1 - check)
    return outcome


def passes(fight: Battle, creature: Creature, check: i64, dc: i64, reasons: i64 = 0) -> bool:
    return roll_check(fight, creature, check, TEST, dc, reasons) == SUCCESS


def total_of(fight: Battle, creature: Creature, check: i64) -> i64:
    return roll_check(fight, creature, check, OPEN, 0)
