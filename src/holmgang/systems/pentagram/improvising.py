"""Rule 29: whatever the rules do not cover, the game master settles with a check."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.fight import NOBODY
from holmgang.systems.pentagram import checks, engagement, events, health, movement, steps
from holmgang.systems.pentagram.rolls import WON
from holmgang.systems.pentagram.state import Battle, Combatant


def ask(fight: Battle, choice: i64, about: Combatant, what: i64 = 0) -> i64:
    return fight.choose(choice, NOBODY, about.index, what)


def improvise(fight: Battle, fighter: Combatant) -> None:
    """What is impossible costs no action."""
    kind = ask(fight, steps.KIND_OF_CHECK, fighter)
    if kind == steps.IMPOSSIBLE:
        fight.turn.refused = True
        if fight.listening:
            fight.tell(events.Did(fighter.index, "try the impossible"))
        return
    fight.turn.main_action = False
    fight.turn.did_more_than_move = True
    if kind == steps.NO_ROLL:
        if fight.listening:
            fight.tell(events.Improvised(fighter.index, None))
        fight.then(steps.TAKE_EFFECT, fighter.index)
    else:
        opponent = (
            ask(fight, steps.OPPONENT, fighter) if kind == steps.OPPOSED_CHECK else i64(NOBODY)
        )
        fight.then(steps.TRY, fighter.index, opponent)


def attempt(fight: Battle, fighter: Combatant, opponent: i64) -> None:
    attribute = ask(fight, steps.ATTRIBUTE, fighter)
    skill = ask(fight, steps.SKILL, fighter)
    if opponent == NOBODY:
        difficulty = ask(fight, steps.DIFFICULTY, fighter)
        pool = checks.fill_action_pool(fight, fight.pool, fighter, attribute, skill)
        outcome = checks.roll_check(fight, pool, difficulty, "check")
        if fight.listening:
            trial = checks.trial(fight, pool, difficulty, outcome)
            fight.tell(events.Improvised(fighter.index, trial))
    else:
        other = fight.combatants[opponent]
        their_attribute = ask(fight, steps.ATTRIBUTE, other)
        their_skill = ask(fight, steps.SKILL, other)
        pool = checks.fill_action_pool(fight, fight.pool, fighter, attribute, skill)
        theirs = checks.fill_pool(fight.their_pool, other, their_attribute, their_skill)
        outcome = checks.roll_opposed(fight, pool, theirs, "opposed check")
        if fight.listening:
            contest = checks.contest(fight, pool, theirs, outcome)
            fight.tell(events.Improvised(fighter.index, contest))
    if outcome >= WON:
        fight.then(steps.TAKE_EFFECT, fighter.index, 0, outcome - WON)


def harm_past_armour(fight: Battle, fighter: Combatant, other: Combatant, dice: i64) -> None:
    """Rule 33."""
    protection = other.sheet.bare_protection()
    wounds = fight.roll(fight.damage.of(dice, protection), "damage", fighter.index)
    if fight.listening:
        throw = fight.throw
        fight.tell(events.DamageRolled(dice, 0, 0, 0, False, dice, protection, True, throw, wounds))
    if wounds:
        health.deal_wounds(fight, NOBODY, other, wounds)


def take_effect(fight: Battle, fighter: Combatant, edge: i64) -> None:
    effect = ask(fight, steps.EFFECT, fighter, edge)
    if effect == steps.STORY_ONLY:
        return
    other = fight.combatants[ask(fight, steps.AFFECTED, fighter, effect)]
    if effect == steps.STRESSES or effect == steps.CALMS:
        amount = ask(fight, steps.AMOUNT, other, edge)
        health.stress(fight, other, amount if effect == steps.STRESSES else -amount, "improvised")
    elif effect == steps.WOUNDS:
        health.deal_wounds(fight, NOBODY, other, ask(fight, steps.AMOUNT, other, edge))
    elif effect == steps.HEALS:
        health.wound(fight, other, -ask(fight, steps.AMOUNT, other, edge))
    elif effect == steps.TIRES:
        health.change_fatigue(fight, other, ask(fight, steps.AMOUNT, other, edge))
    elif effect == steps.HARMS_PAST_ARMOUR:
        harm_past_armour(fight, fighter, other, ask(fight, steps.AMOUNT, other, edge))
    elif effect == steps.TRIPS:
        movement.fall(fight, other)
    elif effect == steps.FREES:
        engagement.set_free(fight, other)
        if fight.listening:
            fight.tell(events.Did(other.index, "come free"))
        if not fight.ground.brawl:
            fight.then(steps.STEP_BACK, other.index)
    else:
        other.aware = False
        if fight.listening:
            fight.tell(events.Did(other.index, "look away"))
