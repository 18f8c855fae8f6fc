"""Filling pools and rolling them. Nobody is asked to roll when there are no dice."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.systems.pentagram import events
from holmgang.systems.pentagram.pool import Pool
from holmgang.systems.pentagram.rolls import LOST, WON
from holmgang.systems.pentagram.state import Battle, Figure


def gather(pool: Pool, figure: Figure, attribute: i64, skill: i64) -> Pool:
    pool.fill(figure.index, figure.sheet, attribute, skill, figure.strain())
    pool.luck = figure.luck_dice
    if figure.prone:
        pool.prone = 1
    return pool


def gather_to_act(fight: Battle, pool: Pool, figure: Figure, attribute: i64, skill: i64) -> Pool:
    """Rule 25: a main action loses a die to a full move."""
    gather(pool, figure, attribute, skill)
    if fight.is_hurried(figure):
        pool.moving = 1
    return pool


# inline
def pay_for(fight: Battle, pool: Pool) -> None:
    """Rule 30: luck is spent as its dice are rolled."""
    if pool.luck:
        figure = fight.figures[pool.who]
        figure.luck_dice = 0
        figure.spend_luck(pool.luck)


def no_roll(fight: Battle) -> i64:
    if fight.listening:
        fight.throw = events.NO_THROW
    return LOST


def roll_check(fight: Battle, pool: Pool, difficulty: i64, why: str) -> i64:
    pay_for(fight, pool)
    if pool.dice() == 0:
        return no_roll(fight)
    return fight.roll(fight.check.needing(difficulty, pool.dice(), pool.level), why, pool.who)


def roll_opposed(fight: Battle, attack: Pool, defence: Pool | None, why: str) -> i64:
    pay_for(fight, attack)
    if defence is None:
        roll = fight.opposed.of(attack.dice(), attack.level, 0, 0)
    else:
        pay_for(fight, defence)
        roll = fight.opposed.of(attack.dice(), attack.level, defence.dice(), defence.level)
    if roll.dice + roll.their_dice == 0:
        return no_roll(fight)
    return fight.roll(roll, why, attack.who)


def trial(fight: Battle, pool: Pool, difficulty: i64, outcome: i64) -> events.Trial:
    edge = max(outcome - WON, i64(0))
    return events.Trial(pool.told(), difficulty, fight.throw, outcome >= WON, edge)


def contest(fight: Battle, attack: Pool, defence: Pool | None, outcome: i64) -> events.Contest:
    edge = outcome - WON if outcome >= WON else LOST - outcome
    theirs = None if defence is None else defence.told()
    return events.Contest(attack.told(), theirs, fight.throw, outcome >= WON, edge)
