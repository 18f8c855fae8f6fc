"""Saving throws and ability checks."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.fight import NOBODY, YES
from holmgang.systems.dnd5e import advantage, endings, events, health, knacks, statuses, swaying
from holmgang.systems.dnd5e.codes import BY_DAMAGE, EACH_TURN_OF, RESIST
from holmgang.systems.dnd5e.creature import Creature
from holmgang.systems.dnd5e.effects import FAILED_SAVE
from holmgang.systems.dnd5e.immunity import is_shielded
from holmgang.systems.dnd5e.rolls import FAILURE, FUMBLE, OPEN, SHORT_BY, SUCCESS, TEST
from holmgang.systems.dnd5e.senses import sees
from holmgang.systems.dnd5e.state import Battle
from holmgang.systems.dnd5e.swaying import REROLLED
from holmgang.systems.dnd5e.terms import (
    ABILITIES,
    ATHLETICS,
    CHECKS,
    CON,
    DEX,
    HELPLESS,
    JUST_AFFLICTED,
    STEALTH,
    STR,
)
from holmgang.systems.dnd5e.uses import ON_FAILED_SAVE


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
    reasons = advantage.on_save(fight, creature, ability, magical, threat)
    return save(fight, creature, ability, dc, against, reasons, cover, threat, 0) == SUCCESS


def save(
    fight: Battle,
    creature: Creature,
    ability: i64,
    dc: i64,
    against: str,
    reasons: i64,
    cover: i64,
    threat: i64,
    dire: i64,
) -> i64:
    """FUMBLE if it fails by `dire`. `threat` is the tags that it is against."""
    hopeless = ability <= DEX and creature.flags & HELPLESS != 0
    outcome: i64 = FAILURE
    if not hopeless:
        bonus = (
            i64(creature.sheet.saves[ability])
            + cover
            - (creature.weakness() if ability == STR else i64(0))
        )
        if ability == DEX:
            for status in creature.statuses:
                bonus += status.dex_saves
        roll = fight.d20_for(
            creature, TEST, bonus, advantage.lean_of(reasons), dc, creature.save_dice
        )
        roll.short = max(swaying.most_to_add(creature), swaying.most_luck(fight, creature))
        roll.dire = dire
        outcome = fight.roll(roll, "saving throw", creature.index)
    if fight.listening:
        throw = None if hopeless else fight.throw
        leaning = advantage.leaning(reasons)
        name = ABILITIES[ability]
        success = outcome == SUCCESS
        fight.tell(events.Saved(creature.index, name, against, throw, leaning, cover, dc, success))
    short: i64 = 0
    if outcome > SHORT_BY:
        short = outcome - SHORT_BY
        outcome = (
            SUCCESS
            if swaying.makes_up(fight, creature, short)
            else FUMBLE
            if 0 < dire <= short
            else FAILURE
        )
    # A die to add is not offered for a save that is beyond its help.
    if outcome != SUCCESS and not hopeless and (short or not swaying.most_luck(fight, creature)):
        number = swaying.sways(fight, creature, ON_FAILED_SAVE, creature, threat)
        if number != NOBODY:
            power = creature.sheet.powers[number]
            if power.lessens is None:
                threat |= REROLLED
                return save(fight, creature, ability, dc, against, reasons, cover, threat, dire)
            if swaying.roll_for(fight, creature, power.name, power.lessens, short):
                return SUCCESS
    return i64(SUCCESS) if outcome == SUCCESS or resists(fight, creature, threat) else outcome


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


def cling(fight: Battle, creature: Creature, damage: i64, spared: bool) -> None:
    """Undead Fortitude; or with no damage given, Relentless Rage, which is harder each time."""
    if creature.hp == 0 and creature.is_standing():
        counter = creature.sheet.clung
        dc = 5 + damage if damage else i64(10)
        if damage == 0 and counter >= 0:
            dc = 10 + 5 * (creature.sheet.counters[counter].full - i64(creature.left[counter]))
            creature.left[counter] = max(creature.left[counter] - 1, 0)
        if saves(
            fight, creature, CON, dc, "Undead Fortitude" if damage else "Relentless Rage", False
        ):
            creature.hp = 1
            fight.note(creature, "clings")
        else:
            health.succumb(fight, creature, spared)


def keep_concentration(fight: Battle, caster: Creature, dc: i64) -> None:
    if caster.concentration != NOBODY and not saves(fight, caster, CON, dc, "", False):
        statuses.end_concentration(fight, caster)


def shake_off(fight: Battle, creature: Creature, source: i64, index: i64) -> None:
    """The save that some statuses allow at the end of each turn, or on taking damage."""
    hurt = index >= BY_DAMAGE
    index -= BY_DAMAGE if hurt else 0
    for active in creature.actives:
        status = active.status
        if active.source == source and status.index == index:
            cause = fight.creatures[source]
            effect = cause.sheet.effects[active.about]
            worse = status.worsens_to
            if worse is not None and creature.flags & JUST_AFFLICTED:
                creature.unmark(JUST_AFFLICTED)
                return
            failures = active.count >> 2 if status.takes_three_saves else i64(0)
            seen = status.saves_unseen and cause.is_present() and sees(fight, creature, cause)
            if seen or failures == 3:
                return
            ability = status.save_ends
            reasons = advantage.on_save(fight, creature, ability, effect.magical, effect.threat)
            if status.harder_in_sight and cause.is_present() and sees(fight, creature, cause):
                reasons |= advantage.SOURCE_IN_SIGHT
            if (hurt and status.easier_when_hurt) or is_shielded(fight, creature, status, source):
                reasons |= advantage.GOOD_EFFECT
            saved = (
                save(fight, creature, ability, status.dc, status.name, reasons, 0, effect.threat, 0)
                == SUCCESS
            )
            if status.takes_three_saves:
                # The successes are counted in ones, and the failures in fours.
                active.count += 1 if saved else 4
                if (active.count & 3 if saved else active.count >> 2) < 3:
                    return
            if saved:
                endings.end_all_of(fight, creature, active)
            elif status.each_turn_at == FAILED_SAVE:
                fight.then(EACH_TURN_OF, source, creature.index, index)
            elif worse is not None:
                statuses.end(fight, creature, active)
                health.afflict(fight, creature, worse, source, active.about)
            return


def retch(fight: Battle, creature: Creature, dc: i64) -> None:
    if creature.is_standing() and not saves(fight, creature, CON, dc, "Swallow", False):
        for inside in fight.creatures:
            gullet = inside.with_knack(knacks.SWALLOWED)
            if gullet is not None and gullet.source == creature.index:
                statuses.end(fight, inside, gullet)


def roll_check(
    fight: Battle, creature: Creature, check: i64, kind: i64, dc: i64, reasons: i64 = 0
) -> i64:
    reasons |= advantage.on_check(fight, creature, check)
    bonus = i64(creature.sheet.checks[check]) - (
        creature.weakness() if check == STR or check == ATHLETICS else i64(0)
    )
    for status in creature.statuses:
        bonus += status.stealth if check == STEALTH else i64(0)
    roll = fight.d20_for(creature, kind, bonus, advantage.lean_of(reasons), dc, None)
    if kind == TEST:
        roll.short = swaying.most_to_add(creature)
    outcome = fight.roll(roll, "check", creature.index)
    if fight.listening:
        leaning = advantage.leaning(reasons)
        needed = int(dc) if kind == TEST else None
        success = kind == TEST and outcome == SUCCESS
        fight.tell(
            events.Checked(creature.index, CHECKS[check], fight.throw, leaning, needed, success)
        )
    if kind == TEST and outcome > SHORT_BY:
        outcome = SUCCESS if swaying.makes_up(fight, creature, outcome - SHORT_BY) else FAILURE
    endings.use_up_help(fight, creature, -1 - check)
    return outcome


def passes(fight: Battle, creature: Creature, check: i64, dc: i64, reasons: i64 = 0) -> bool:
    return roll_check(fight, creature, check, TEST, dc, reasons) == SUCCESS


def total_of(fight: Battle, creature: Creature, check: i64) -> i64:
    return roll_check(fight, creature, check, OPEN, 0)
