"""Damage and healing, dropping to 0 hit points, and death saves."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.dice import Dice
from holmgang.core.fight import NOBODY
from holmgang.core.fighter import DEAD, DYING, OUT, STANDING
from holmgang.systems.dnd5e import advantage, events, rolls, statuses, triggers
from holmgang.systems.dnd5e.codes import (
    ANSWER_DAMAGE,
    CRITICALLY,
    FALLS,
    HALVED,
    KEEP_CONCENTRATION,
)
from holmgang.systems.dnd5e.creature import Creature
from holmgang.systems.dnd5e.effects import TAKING_DAMAGE, WHEN_DAMAGED, Damage, Effect
from holmgang.systems.dnd5e.state import Battle
from holmgang.systems.dnd5e.terms import (
    DAMAGE_TYPES,
    NO_ABILITY,
    NO_HEALING,
    PETRIFIED,
    POISON_DAMAGE,
)

Changes = list[tuple[str, int]] | None


def changed(changes: Changes, why: str, amount: i64) -> i64:
    if changes is not None:
        changes.append((why, amount))
    return amount


def roll_damage(fight: Battle, source: Creature, part: Damage, how: i64, changes: Changes) -> i64:
    dice = part.critical if how == CRITICALLY else part.dice
    amount = fight.roll(dice, "damage", source.index) if dice.groups else constant(fight, dice)
    if amount < 0:
        amount = changed(changes, "at least 0", 0)
    if how == CRITICALLY and fight.rulings.critical_doubles_total:
        return changed(changes, "critical", 2 * amount)
    return changed(changes, "save", amount // 2) if how == HALVED else amount


def constant(fight: Battle, dice: Dice) -> i64:
    """A flat number is not put to anyone as a roll."""
    if fight.listening:
        fight.throw = dice.explain([])
    return dice.constant


def after_defences(target: Creature, type: i64, made_of: i64, amount: i64, changes: Changes) -> i64:
    sheet = target.sheet
    stone = target.flags & PETRIFIED != 0
    if not sheet.has_defences and not stone:
        return amount
    if sheet.immunities.covers(type, made_of) or (stone and type == POISON_DAMAGE):
        return changed(changes, "immunity", 0)
    if stone or sheet.resistances.covers(type, made_of):
        amount = changed(changes, "resistance", amount // 2)
    if sheet.vulnerabilities.covers(type, made_of):
        amount = changed(changes, "vulnerability", 2 * amount)
    return amount


def deal_damage(
    fight: Battle, source: Creature, target: Creature | None, effect: Effect, how: i64
) -> None:
    """With no target it is an object that is hit, and the game master keeps the count."""
    harms: list[events.Harm] | None = [] if fight.listening else None
    total: i64 = 0
    for part in effect.damage:
        changes: Changes = None if harms is None else []
        amount = roll_damage(fight, source, part, how, changes)
        if target is not None:
            amount = after_defences(target, part.type, effect.made_of, amount, changes)
        total += amount
        if harms is not None and changes is not None:
            harms.append(events.Harm(DAMAGE_TYPES[part.type], fight.throw, tuple(changes)))
    if target is not None:
        hurt(fight, target, total, source.index, how == CRITICALLY, harms)
    elif harms is not None:
        fight.tell(events.Damaged(None, tuple(harms), total, (0, 0), (0, 0)))


def hurt(
    fight: Battle,
    target: Creature,
    damage: i64,
    source: i64,
    critical: bool,
    harms: list[events.Harm] | None,
) -> None:
    hp = target.hp
    temporary = target.temporary
    through = max(damage - temporary, i64(0))
    target.temporary = temporary - (damage - through)
    target.hp = max(hp - through, i64(0))
    if harms is not None:
        fight.tell(
            events.Damaged(
                target.index, tuple(harms), damage, (hp, target.hp), (temporary, target.temporary)
            )
        )
    if damage == 0:
        return
    statuses.end_by(fight, target, TAKING_DAMAGE)
    if target.hp > 0:
        if target.sheet.answers & WHEN_DAMAGED and source != NOBODY:
            fight.then(ANSWER_DAMAGE, target.index, source)
        if target.concentration != NOBODY:
            fight.then(KEEP_CONCENTRATION, target.index, 0, max(damage // 2, i64(10)))
    elif not target.entrant.player:
        die(fight, target, "dies")
    elif through - hp >= target.most_hp():
        die(fight, target, "dies outright")
    elif hp > 0:
        drop(fight, target, DYING, "falls")
    else:
        target.fate = DYING
        target.failures += 2 if critical else 1
        count_death_saves(fight, target, "damage", 0, False)


def drop(fight: Battle, creature: Creature, fate: i64, what: events.Happening) -> None:
    stood = creature.is_standing()
    creature.fall(fate)
    creature.refresh()
    fight.note(creature, what)
    statuses.follow_through(fight, creature)
    if fate == DEAD and creature.actives:
        statuses.end_all(fight, creature)
    if stood:
        triggers.happens(fight, FALLS, creature)
        fight.someone_left()


def die(fight: Battle, creature: Creature, what: events.Happening) -> None:
    creature.hp = creature.temporary = creature.successes = creature.failures = 0
    drop(fight, creature, DEAD, what)


def death_save(fight: Battle, creature: Creature) -> None:
    if creature.fate != DYING:
        return
    reasons = advantage.on_save(fight, creature, NO_ABILITY, False)
    roll = fight.d20.set(rolls.DEATH_SAVE, 0, advantage.lean_of(reasons), 10, creature.save_dice)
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


def count_death_saves(
    fight: Battle, creature: Creature, outcome: str, reasons: i64, rolled: bool
) -> None:
    if fight.listening:
        fight.tell(
            events.DeathSaved(
                creature.index,
                fight.throw if rolled else None,
                advantage.leaning(reasons),
                outcome,
                creature.successes,
                min(creature.failures, i64(3)),
            )
        )
    if creature.failures >= 3:
        die(fight, creature, "dies")
    elif creature.successes >= 3:
        stabilise(fight, creature)


def stabilise(fight: Battle, creature: Creature) -> None:
    if creature.fate == DYING:
        creature.fate = OUT
        creature.successes = creature.failures = 0
        fight.note(creature, "stable")


def wake(fight: Battle, creature: Creature) -> None:
    creature.fate = STANDING
    creature.successes = creature.failures = 0
    creature.refresh()
    fight.note(creature, "wakes")


def roll_points(fight: Battle, source: Creature, dice: Dice, why: str) -> i64:
    points = fight.roll(dice, why, source.index) if dice.groups else constant(fight, dice)
    return max(points, i64(0))


def heal(fight: Battle, creature: Creature, points: i64) -> None:
    before = creature.hp
    if not creature.flags & NO_HEALING:
        creature.hp = min(before + points, creature.most_hp())
    if fight.listening:
        fight.tell(events.Healed(creature.index, fight.throw, False, before, creature.hp))
    if before == 0 and creature.hp > 0:
        wake(fight, creature)


def bolster(fight: Battle, creature: Creature, points: i64) -> None:
    """Temporary hit points do not add up: one keeps the larger lot."""
    before = creature.temporary
    creature.temporary = max(before, points)
    if fight.listening:
        fight.tell(events.Healed(creature.index, fight.throw, True, before, creature.temporary))
