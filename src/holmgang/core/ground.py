"""The ground: a brawl with no places at all, or an open grid.

Lengths are in squares. What a move costs is in *paces*, two to the square, so that a diagonal
that costs one square and two by turns is simply three paces.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.fighter import Fighter

# The grid runs this far from the origin each way, so that a square fits one 32-bit number.
EDGE: Final = 32_000


def square_at(x: i64, y: i64) -> i64:
    return ((x + 0x8000) << 16) | (y + 0x8000)


def x_of(square: i64) -> i64:
    return (square >> 16) - 0x8000


def y_of(square: i64) -> i64:
    return (square & 0xFFFF) - 0x8000


def square_of(fighter: Fighter) -> i64:
    return square_at(fighter.x, fighter.y)


def size(number: i64) -> i64:
    return -number if number < 0 else number


class Ground:
    def __init__(self, brawl: bool, alternating: bool, crowds_slow: bool) -> None:
        self.brawl = brawl
        self.alternating = alternating
        # Whether a square with someone in it costs double to pass.
        self.crowds_slow = crowds_slow

    def paces_across(self, dx: i64, dy: i64) -> i64:
        """The cost of the straight way."""
        dx = size(dx)
        dy = size(dy)
        longer = max(dx, dy)
        return 2 * longer + (dx + dy - longer if self.alternating else 0)

    def paces(self, squares: i64) -> i64:
        """The most paces that still count as this many squares."""
        return 2 * squares + (1 if self.alternating and squares > 0 else 0)

    def distance(self, one: Fighter, other: Fighter) -> i64:
        """Neighbours are 1 apart, and in a brawl all are neighbours."""
        if self.brawl:
            return 1
        return self.paces_across(one.x - other.x, one.y - other.y) >> 1

    def distance_from(self, square: i64, fighter: Fighter) -> i64:
        return self.paces_across(x_of(square) - fighter.x, y_of(square) - fighter.y) >> 1
