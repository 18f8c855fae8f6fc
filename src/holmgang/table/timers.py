"""Rounds counted by the table, for labels and for conditions that the rules give no duration.

A timer is [who, the name, the round in which it ends, whose turn it was when it began].
"""

from __future__ import annotations

from typing import Any

from holmgang.core.fight import NOBODY
from holmgang.core.screen import Screen

Timer = list[Any]


def started(screen: Screen[Any], who: int, name: str, rounds: int) -> Timer:
    return [who, name, max(screen.fight.round, 1) + rounds, screen.whose_turn()]


def rounds_left(screen: Screen[Any], timer: Timer) -> int:
    """A round has passed each time the turn comes back to where it began."""
    _, _, last, began_in = timer
    order, turn = screen.order(), screen.whose_turn()
    known = began_in != NOBODY and began_in in order
    reached = not known or (turn in order and order.index(turn) >= order.index(began_in))
    return int(last - max(screen.fight.round, 1) + (not reached))
