"""Saving throws and ability checks."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.fight import NOBODY, YES
from holmgang.systems.dnd5e import advantage, events, health, statuses
from holmgang.systems.dnd5e.codes import RESIST
from holmgang.systems.dnd5e.creature import Creature
from holmgang.systems.dnd5e.rolls import OPEN, SUCCESS, TEST
from holmgang.systems.dnd5e.state import Battle
from holmgang.systems.dnd5e.terms import (
    ABILITIES,
    ANY_CONDITION,
    CHECKS,
    CON,
    DEX,
    HELPLESS,
    JUST_AFFLICTED,
)


def saves(
    fight: Battle,
    creature: Creature,
    ability: i64,
    dc: i64,
    against: str,
    magical: bool,
    cover: i64 = 0,
    threat: i64 = 0,
) -> bool:
    """`threat` is the conditions that the save is against."""
    reasons = advantage.on_save(fight, creature, ability, magical, threat)
    hopeless = ability <= DEX and creature.flags & HELPLESS != 0
    success = False
    if not hopeless:
        bonus = i64(creature.sheet.saves[ability]) + cover
        roll = fight.d20.set(TEST, bonus, advantage.lean_of(reasons), dc, creature.save_dice)
        success = fight.roll(roll, "saving throw", creature.index) == SUCCESS
    if fight.listening:
        throw = None if hopeless else fight.throw
        leaning = advantage.leaning(reasons)
        name = ABILITIES[ability]
        fight.tell(events.Saved(creature.index, name, against, throw, leaning, cover, dc, success))
    return success or resists(fight, creature, threat)


def resists(fight: Battle, creature: Creature, threat: i64) -> bool:
    """Legendary Resistance."""
    counter = creature.sheet.resolve
    if counter < 0 or creature.left[counter] == 0:
        return False
    if fight.choose(RESIST, creature.index, 0, threat) != YES:
        return False
    creature.use_up(counter)
    fight.note(creature, "resists")
    return True


def cling(fight: Battle, creature: Creature, damage: i64) -> None:
    """Undead Fortitude."""
    if creature.hp == 0 and creature.is_standing():
        if saves(fight, creature, CON, 5 + damage, "Undead Fortitude", False):
            creature.hp = 1
            fight.note(creature, "clings")
        else:
            health.succumb(fight, creature, False)


def keep_concentration(fight: Battle, caster: Creature, dc: i64) -> None:
    if caster.concentration != NOBODY and not saves(fight, caster, CON, dc, "", False):
        statuses.end_concentration(fight, caster)


def shake_off(fight: Battle, creature: Creature, source: i64, index: i64) -> None:
    """The save that some statuses allow at the end of each turn."""
    for active in creature.actives:
        status = active.status
        if active.source == source and status.index == index:
            magical = fight.creatures[source].sheet.effects[active.about].magical
            worse = status.worsens_to
            if worse is not None and creature.flags & JUST_AFFLICTED:
                creature.unmark(JUST_AFFLICTED)
                return
            threat = status.flags & ANY_CONDITION
            if saves(fight, creature, status.save_ends, status.dc, status.name, magical, 0, threat):
                statuses.end(fight, creature, active)
            elif worse is not None:
                statuses.end(fight, creature, active)
                health.afflict(fight, creature, worse, source, active.about)
            return


def roll_check(fight: Battle, creature: Creature, check: i64, kind: i64, dc: i64) -> i64:
    reasons = advantage.on_check(fight, creature, check)
    roll = fight.d20.set(kind, creature.sheet.checks[check], advantage.lean_of(reasons), dc, None)
    outcome = fight.roll(roll, "check", creature.index)
    if fight.listening:
        leaning = advantage.leaning(reasons)
        needed = int(dc) if kind == TEST else None
        success = kind == TEST and outcome == SUCCESS
        fight.tell(
            events.Checked(creature.index, CHECKS[check], fight.throw, leaning, needed, success)
        )
    statuses.use_up_help(fight, creature, -1 - check)
    return outcome


def passes(fight: Battle, creature: Creature, check: i64, dc: i64) -> bool:
    return roll_check(fight, creature, check, TEST, dc) == SUCCESS


def total_of(fight: Battle, creature: Creature, check: i64) -> i64:
    return roll_check(fight, creature, check, OPEN, 0)
