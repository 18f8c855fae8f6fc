"""Damage and healing, dropping to 0 hit points, and death saves."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.dice import Dice, flat
from holmgang.core.fight import NOBODY
from holmgang.core.fighter import DEAD, DYING, OUT, STANDING
from holmgang.systems.dnd5e import advantage, events, rolls, statuses, triggers
from holmgang.systems.dnd5e.codes import (
    ANSWER_DAMAGE,
    CLING,
    CRITICALLY,
    EVADED,
    FALLS,
    GO_OFF,
    HALVED,
    IN_FULL,
    KEEP_CONCENTRATION,
    SETTLE,
)
from holmgang.systems.dnd5e.creature import Creature
from holmgang.systems.dnd5e.effects import (
    ON_DEATH,
    TAKING_DAMAGE,
    WHEN_DAMAGED,
    Damage,
    Effect,
    Status,
)
from holmgang.systems.dnd5e.state import Battle
from holmgang.systems.dnd5e.terms import (
    DAMAGE_TYPES,
    JUST_AFFLICTED,
    NO_ABILITY,
    NO_HEALING,
    PETRIFIED,
    POISON_DAMAGE,
    RADIANT,
    SEARED,
    SWARM,
    UNDEAD_FORTITUDE,
)

SHARED_BITS: Final = 19
MOST_SHARED: Final = 500_000
SPARING: Final = 1 << 20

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
    return amount


def roll_for_all(fight: Battle, source: Creature, effect: Effect) -> i64:
    """The amounts as one number, the first lowest and each plus 1; 0 if they are too many."""
    if len(effect.damage) > 3 or any(part.dice.most() > MOST_SHARED for part in effect.damage):
        return 0
    rolled: i64 = 0
    harms: list[events.Harm] = []
    for place, part in enumerate(effect.damage):
        amount = min(roll_damage(fight, source, part, IN_FULL, None), i64(MOST_SHARED))
        rolled |= (amount + 1) << (SHARED_BITS * i64(place))
        if fight.listening:
            harms.append(events.Harm(DAMAGE_TYPES[part.type], fight.throw, ()))
    if harms:
        fight.tell(events.RolledForAll(tuple(harms)))
    return rolled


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
    absorbed: i64 = 0
    types: i64 = 0
    rolled = how >> 2
    how &= 3
    for part in effect.damage:
        changes: Changes = None if harms is None else []
        if rolled:
            amount = (rolled & ((1 << SHARED_BITS) - 1)) - 1
            rolled >>= SHARED_BITS
            if harms is not None:
                constant(fight, flat(amount))
        else:
            amount = roll_damage(fight, source, part, how, changes)
        if how == HALVED or how == EVADED:
            amount = changed(changes, "save", amount // 2)
        if target is not None:
            if (target.sheet.absorbs >> part.type) & 1:
                absorbed += amount
                amount = changed(changes, "immunity", 0)
            else:
                amount = after_defences(target, part.type, effect.made_of, amount, changes)
        if amount:
            types |= i64(1) << part.type
        total += amount
        if harms is not None and changes is not None:
            harms.append(events.Harm(DAMAGE_TYPES[part.type], fight.throw, tuple(changes)))
    if target is not None:
        if effect.is_noted:
            fight.turn.last_damage = total
        if effect.spares:
            types |= SPARING
        hurt(fight, target, total, source.index, how == CRITICALLY, harms, types)
        if absorbed and target.is_standing():
            fight.note(target, "absorbs")
            heal(fight, target, constant(fight, flat(absorbed)))
    elif harms is not None:
        fight.tell(events.Damaged(None, tuple(harms), total, (0, 0), (0, 0)))


def hurt(
    fight: Battle,
    target: Creature,
    damage: i64,
    source: i64,
    critical: bool,
    harms: list[events.Harm] | None,
    types: i64 = 0,
) -> None:
    """`types` has a bit for each type of damage among it, and SPARING if it leaves one stable."""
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
    # Damage beyond what the target had left counts for nobody.
    felt = hp - target.hp + temporary - target.temporary
    target.taken += felt
    if source != NOBODY:
        master = fight.creatures[source].entrant.master
        fight.creatures[source if master < 0 else master].dealt += felt
    statuses.end_by(fight, target, TAKING_DAMAGE)
    if target.sheet.hard_to_kill and endures(fight, target, hp, damage, critical, types):
        return
    if target.hp > 0:
        if target.sheet.answers & WHEN_DAMAGED and source != NOBODY:
            fight.then(ANSWER_DAMAGE, target.index, source)
        if target.concentration != NOBODY:
            fight.then(KEEP_CONCENTRATION, target.index, 0, max(damage // 2, i64(10)))
    elif target.entrant.player and through - hp >= target.most_hp():
        die(fight, target, "dies outright")
    elif hp > 0 or not target.entrant.player:
        succumb(fight, target, hp > 0 and types & SPARING != 0)
    else:
        target.fate = DYING
        target.failures += 2 if critical else 1
        count_death_saves(fight, target, "damage", 0, False)


def succumb(fight: Battle, creature: Creature, spared: bool) -> None:
    if spared:
        drop(fight, creature, OUT, "knocked out")
    elif creature.entrant.player:
        drop(fight, creature, DYING, "falls")
    else:
        die(fight, creature, "dies")


def endures(
    fight: Battle, creature: Creature, hp: i64, damage: i64, critical: bool, types: i64
) -> bool:
    """The traits that answer damage. True if one has taken over what happens at 0 hit points."""
    sheet = creature.sheet
    if types & sheet.seared_by:
        creature.mark(SEARED)
    if creature.hp > 0:
        return False
    if hp > 0 and damage <= sheet.shrugs_off and creature.left[sheet.relentless] > 0:
        creature.use_up(sheet.relentless)
        creature.hp = 1
        fight.note(creature, "shrugs off")
        return False
    if hp > 0 and creature.flags & UNDEAD_FORTITUDE and not critical and not (types >> RADIANT) & 1:
        fight.then(CLING, creature.index, 0, damage)
        return True
    if sheet.lingers and hp > 0:
        drop(fight, creature, OUT, "lingers")
    return sheet.lingers


def drain(fight: Battle, creature: Creature, amount: i64) -> None:
    before = creature.max_hp
    creature.max_hp = max(before - amount, i64(0))
    creature.drained += before - creature.max_hp
    creature.hp = min(creature.hp, creature.most_hp())
    if fight.listening and amount:
        fight.tell(events.Drained(creature.index, before, creature.max_hp))
    if creature.max_hp == 0:
        die(fight, creature, "dies")


def afflict(fight: Battle, creature: Creature, status: Status, source: i64, about: i64) -> None:
    """Someone turned to stone for longer than any fight is out of it."""
    worsens = status.worsens_to is not None and fight.turn.who == creature.index
    if worsens and not any(a.status is status and a.source == source for a in creature.actives):
        # The second save is on its next turn, and this one is not that.
        creature.mark(JUST_AFFLICTED)
    statuses.begin(fight, creature, status, source, about)
    if status.flags & creature.flags & PETRIFIED and creature.is_standing() and is_for_good(status):
        drop(fight, creature, OUT, "turned to stone")


def is_for_good(status: Status) -> bool:
    if status.concentration or status.ended_by or status.save_ends != NO_ABILITY:
        return False
    return status.rounds == 0 or status.rounds > 100


def drop(fight: Battle, creature: Creature, fate: i64, what: events.Happening) -> None:
    stood = creature.is_standing()
    bursts = fate == DEAD and creature.sheet.answers & ON_DEATH != 0 and creature.is_present()
    creature.fall(fate)
    creature.refresh()
    fight.note(creature, what)
    statuses.follow_through(fight, creature)
    if fate == DEAD and creature.actives:
        statuses.end_all(fight, creature)
    if stood:
        triggers.happens(fight, FALLS, creature)
    if bursts:
        # Its last blast may yet decide the fight.
        fight.then(SETTLE)
        for number, power in enumerate(creature.sheet.powers):
            if power.answers == ON_DEATH:
                fight.then(GO_OFF, creature.index, NOBODY, number)
    elif stood and (not fight.eventful or not fight.agenda.holds(SETTLE)):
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
    creature.temporary = before if creature.flags & SWARM else max(before, points)
    if fight.listening:
        fight.tell(events.Healed(creature.index, fight.throw, True, before, creature.temporary))
