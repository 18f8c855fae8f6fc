"""Filling pools and rolling them. Nobody is asked to roll when there are no dice."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.systems.pentagram import events
from holmgang.systems.pentagram.pool import Pool
from holmgang.systems.pentagram.rolls import LOST, WON
from holmgang.systems.pentagram.state import Battle, Combatant


def fill_pool(pool: Pool, fighter: Combatant, attribute: i64, skill: i64) -> Pool:
    pool.fill(fighter.index, fighter.sheet, attribute, skill, fighter.strain())
    pool.luck = fighter.luck_dice
    if fighter.prone:
        pool.prone = 1
    return pool


def fill_action_pool(
    fight: Battle, pool: Pool, fighter: Combatant, attribute: i64, skill: i64
) -> Pool:
    """Rule 25: a main action loses a die to a full move."""
    fill_pool(pool, fighter, attribute, skill)
    if fight.acts_with_full_move(fighter):
        pool.moving = 1
    return pool


# inline
def spend_luck_dice(fight: Battle, pool: Pool) -> None:
    """Rule 30: luck is spent as its dice are rolled."""
    if pool.luck:
        fighter = fight.combatants[pool.who]
        fighter.luck_dice = 0
        fighter.spend_luck(pool.luck)


def no_roll(fight: Battle) -> i64:
    if fight.listening:
        fight.throw = events.NO_THROW
    return LOST


def roll_check(fight: Battle, pool: Pool, difficulty: i64, why: str) -> i64:
    spend_luck_dice(fight, pool)
    if pool.dice() == 0:
        return no_roll(fight)
    return fight.roll(fight.check.needing(difficulty, pool.dice(), pool.level), why, pool.who)


def roll_opposed(fight: Battle, attack: Pool, defence: Pool | None, why: str) -> i64:
    spend_luck_dice(fight, attack)
    if defence is None:
        roll = fight.opposed.of(attack.dice(), attack.level, 0, 0)
    else:
        spend_luck_dice(fight, defence)
        roll = fight.opposed.of(attack.dice(), attack.level, defence.dice(), defence.level)
    if roll.dice + roll.their_dice == 0:
        return no_roll(fight)
    return fight.roll(roll, why, attack.who)


def trial(fight: Battle, pool: Pool, difficulty: i64, outcome: i64) -> events.Trial:
    edge = max(outcome - WON, i64(0))
    return events.Trial(pool.as_event(), difficulty, fight.throw, outcome >= WON, edge)


def contest(fight: Battle, attack: Pool, defence: Pool | None, outcome: i64) -> events.Contest:
    edge = outcome - WON if outcome >= WON else LOST - outcome
    theirs = None if defence is None else defence.as_event()
    return events.Contest(attack.as_event(), theirs, fight.throw, outcome >= WON, edge)
