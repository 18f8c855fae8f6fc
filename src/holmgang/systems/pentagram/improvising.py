"""Rule 29: whatever the rules do not cover, the game master settles with a check."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.fight import NOBODY
from holmgang.systems.pentagram import checks, engagement, events, health, movement, steps
from holmgang.systems.pentagram.rolls import WON
from holmgang.systems.pentagram.state import Battle, Figure


def ask(fight: Battle, choice: i64, about: Figure, what: i64 = 0) -> i64:
    return fight.choose(choice, NOBODY, about.index, what)


def improvise(fight: Battle, figure: Figure) -> None:
    """What is impossible costs no action."""
    kind = ask(fight, steps.KIND_OF_CHECK, figure)
    if kind == steps.IMPOSSIBLE:
        fight.turn.refused = True
        if fight.listening:
            fight.tell(events.Did(figure.index, "try the impossible"))
        return
    fight.turn.main_action = False
    fight.turn.busy = True
    if kind == steps.NO_ROLL:
        if fight.listening:
            fight.tell(events.Improvised(figure.index, None))
        fight.then(steps.TAKE_EFFECT, figure.index)
    else:
        opponent = (
            ask(fight, steps.OPPONENT, figure) if kind == steps.OPPOSED_CHECK else i64(NOBODY)
        )
        fight.then(steps.TRY, figure.index, opponent)


def attempt(fight: Battle, figure: Figure, opponent: i64) -> None:
    attribute = ask(fight, steps.ATTRIBUTE, figure)
    skill = ask(fight, steps.SKILL, figure)
    if opponent == NOBODY:
        difficulty = ask(fight, steps.DIFFICULTY, figure)
        pool = checks.gather_to_act(fight, fight.pool, figure, attribute, skill)
        outcome = checks.roll_check(fight, pool, difficulty, "check")
        if fight.listening:
            trial = checks.trial(fight, pool, difficulty, outcome)
            fight.tell(events.Improvised(figure.index, trial))
    else:
        other = fight.figures[opponent]
        their_attribute = ask(fight, steps.ATTRIBUTE, other)
        their_skill = ask(fight, steps.SKILL, other)
        pool = checks.gather_to_act(fight, fight.pool, figure, attribute, skill)
        theirs = checks.gather(fight.their_pool, other, their_attribute, their_skill)
        outcome = checks.roll_opposed(fight, pool, theirs, "opposed check")
        if fight.listening:
            contest = checks.contest(fight, pool, theirs, outcome)
            fight.tell(events.Improvised(figure.index, contest))
    if outcome >= WON:
        fight.then(steps.TAKE_EFFECT, figure.index, 0, outcome - WON)


def harm_past_armour(fight: Battle, figure: Figure, other: Figure, dice: i64) -> None:
    """Rule 33."""
    protection = other.sheet.bare_protection()
    wounds = fight.roll(fight.damage.of(dice, protection), "damage", figure.index)
    if fight.listening:
        throw = fight.throw
        fight.tell(events.DamageRolled(dice, 0, 0, 0, False, dice, protection, True, throw, wounds))
    if wounds:
        health.deal_wounds(fight, NOBODY, other, wounds)


def take_effect(fight: Battle, figure: Figure, edge: i64) -> None:
    effect = ask(fight, steps.EFFECT, figure, edge)
    if effect == steps.STORY_ONLY:
        return
    other = fight.figures[ask(fight, steps.AFFECTED, figure, effect)]
    if effect == steps.STRESSES or effect == steps.CALMS:
        amount = ask(fight, steps.AMOUNT, other, edge)
        health.stress(fight, other, amount if effect == steps.STRESSES else -amount, "improvised")
    elif effect == steps.WOUNDS:
        health.deal_wounds(fight, NOBODY, other, ask(fight, steps.AMOUNT, other, edge))
    elif effect == steps.HEALS:
        health.wound(fight, other, -ask(fight, steps.AMOUNT, other, edge))
    elif effect == steps.TIRES:
        health.tire(fight, other, ask(fight, steps.AMOUNT, other, edge))
    elif effect == steps.HARMS_PAST_ARMOUR:
        harm_past_armour(fight, figure, other, ask(fight, steps.AMOUNT, other, edge))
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
