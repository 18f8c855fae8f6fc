"""The pools of the roll that is asked for."""

from __future__ import annotations

from collections.abc import Container

from holmgang.core.messages import Message
from holmgang.core.rolls import Roll
from holmgang.systems.pentagram.rolls import Damage, Opposed, Successes, pool_notation
from holmgang.table import Question
from holmgang.web.games.base import AskedDice

MOST_SUCCESSES = 20


def asked_dice(roll: Roll | None, asked: Question) -> AskedDice:
    whole = asked.dice or ""
    if isinstance(roll, Opposed) and roll.their_dice:
        own, theirs = (
            pool_notation(roll.dice, roll.skill),
            pool_notation(roll.their_dice, roll.their_skill),
        )
        whole = Message("{dice} vs {theirs}", dice=own, theirs=theirs)
        pools, settled = (roll.dice, roll.their_dice), by_successes(roll, asked.outcomes)
        return AskedDice(whole, own, theirs, "successes", pools, settled)
    if isinstance(roll, Opposed | Successes):
        return AskedDice(whole, whole, counts="successes", pools=(roll.dice,))
    if isinstance(roll, Damage):
        return AskedDice(whole, f"{roll.dice}d10", counts="over_protection", pools=(roll.dice,))
    # If the rules no longer ask for it, there is no telling what in it is a foe's.
    return AskedDice(whole, whole if roll else "d10")


def by_successes(roll: Opposed, possible: Container[str]) -> dict[str, str]:
    """A tie goes to the best die, so it is left out."""
    if not roll.dice:
        return {}
    named = {
        f"{one} {other}": roll.outcome_name(roll.classify(one, 0, other, 0))
        for one in range(min(roll.dice, MOST_SUCCESSES) + 1)
        for other in range(min(roll.their_dice, MOST_SUCCESSES) + 1)
        if one != other or one == 0
    }
    return {pair: name for pair, name in named.items() if name in possible}
