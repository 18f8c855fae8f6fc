"""Saving throws, with Legendary Resistance and the repeated saves that end a status."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.fight import NOBODY, YES
from holmgang.systems.dnd5e.model import events, status_flags
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.choices import RESIST
from holmgang.systems.dnd5e.model.constants import ABILITIES, CON, DEX, STR
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.d20 import FAILURE, FUMBLE, SHORT_BY, SUCCESS, TEST
from holmgang.systems.dnd5e.model.effect import FAILED_SAVE
from holmgang.systems.dnd5e.model.flags import HELPLESS, JUST_AFFLICTED
from holmgang.systems.dnd5e.model.power import ON_FAILED_SAVE
from holmgang.systems.dnd5e.model.steps import BY_DAMAGE, EACH_TURN_OF
from holmgang.systems.dnd5e.rules import (
    advantage_sources,
    condition_endings,
    conditions,
    hit_points,
    roll_modifiers,
)
from holmgang.systems.dnd5e.rules.immunity import is_shielded
from holmgang.systems.dnd5e.rules.roll_modifiers import REROLLED
from holmgang.systems.dnd5e.rules.senses import sees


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
    reasons = advantage_sources.on_save(fight, creature, ability, magical, threat)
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
    """SUCCESS or FAILURE; or FUMBLE if it fails by `failing_by`.

    `against` is a name for the log, and `save_against` the tags that the save is against.
    """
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
            creature, TEST, bonus, advantage_sources.net_advantage(reasons), dc, creature.save_dice
        )
        roll.short = max(
            roll_modifiers.most_to_add(creature), roll_modifiers.most_luck(fight, creature)
        )
        roll.dire = dire
        outcome = fight.roll(roll, "saving throw", creature.index)
    if fight.listening:
        throw = None if hopeless else fight.throw
        leaning = advantage_sources.leaning(reasons)
        name = ABILITIES[ability]
        success = outcome == SUCCESS
        fight.tell(events.Saved(creature.index, name, against, throw, leaning, cover, dc, success))
    short: i64 = 0
    if outcome > SHORT_BY:
        short = outcome - SHORT_BY
        outcome = (
            SUCCESS
            if roll_modifiers.makes_up(fight, creature, short)
            else FUMBLE
            if 0 < dire <= short
            else FAILURE
        )
    # A die to add is not offered for a save that is beyond its help.
    if (
        outcome != SUCCESS
        and not hopeless
        and (short or not roll_modifiers.most_luck(fight, creature))
    ):
        number = roll_modifiers.sways(fight, creature, ON_FAILED_SAVE, creature, threat)
        if number != NOBODY:
            power = creature.sheet.powers[number]
            if power.lessens is None:
                threat |= REROLLED
                return save(fight, creature, ability, dc, against, reasons, cover, threat, dire)
            if roll_modifiers.roll_for(fight, creature, power.name, power.lessens, short):
                return SUCCESS
    return i64(SUCCESS) if outcome == SUCCESS or resists(fight, creature, threat) else outcome


def resists(fight: Battle, creature: Creature, threat: i64) -> bool:
    """Legendary Resistance."""
    counter = creature.sheet.legendary_resistance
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
            hit_points.succumb(fight, creature, spared)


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
            failures = active.count >> 2 if status.three_saves else i64(0)
            seen = status.save_unseen and cause.is_present() and sees(fight, creature, cause)
            if seen or failures == 3:
                return
            ability = status.save
            reasons = advantage_sources.on_save(
                fight, creature, ability, effect.magical, effect.save_against
            )
            if status.harder_in_sight and cause.is_present() and sees(fight, creature, cause):
                reasons |= advantage_sources.SOURCE_IN_SIGHT
            if (hurt and status.easier_when_hurt) or is_shielded(fight, creature, status, source):
                reasons |= advantage_sources.GOOD_EFFECT
            saved = (
                save(
                    fight,
                    creature,
                    ability,
                    status.dc,
                    status.name,
                    reasons,
                    0,
                    effect.save_against,
                    0,
                )
                == SUCCESS
            )
            if status.three_saves:
                # The successes are counted in ones, and the failures in fours.
                active.count += 1 if saved else 4
                if (active.count & 3 if saved else active.count >> 2) < 3:
                    return
            if saved:
                condition_endings.end_all_of(fight, creature, active)
            elif status.each_turn_at == FAILED_SAVE:
                fight.then(EACH_TURN_OF, source, creature.index, index)
            elif worse is not None:
                conditions.end(fight, creature, active)
                hit_points.afflict(fight, creature, worse, source, active.about)
            return


def retch(fight: Battle, creature: Creature, dc: i64) -> None:
    if creature.is_standing() and not saves(fight, creature, CON, dc, "Swallow", False):
        for inside in fight.creatures:
            gullet = inside.status_with(status_flags.SWALLOWED)
            if gullet is not None and gullet.source == creature.index:
                conditions.end(fight, inside, gullet)
