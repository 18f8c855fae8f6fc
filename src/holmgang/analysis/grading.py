"""What a simulation's figures allow one to claim. docs/guides/report.md gives the thresholds."""

from __future__ import annotations

import math
from collections.abc import Sequence

from holmgang.analysis.wording import MOST_NAMED, term

NEVER = math.inf
# From easiest to hardest, each with the chances at which it begins: to lose, that anyone dies
# or is lost for good, and that anyone goes down. One is enough.
GRADES = {
    term("trivial"): (0.0, 0.0, 0.0),
    term("easy"): (NEVER, NEVER, 0.05),
    term("moderate"): (0.01, 0.01, 0.25),
    term("hard"): (0.05, 0.05, 0.75),
    term("dangerous"): (0.20, 0.25, NEVER),
    term("desperate"): (0.50, NEVER, NEVER),
    term("hopeless"): (0.95, NEVER, NEVER),
}
# How many times a thing, and its opposite, must be seen to be put as a chance; and without "about".
SEEN_FOR_A_CHANCE = 10
SEEN_TO_BE_SURE = 100
NOTABLE_SHARE = 0.005
# The share of the losses, or of the draws, from which a cause of them is named.
NOTABLE_CAUSE = 0.1
# An interval for the chance to win that is wider than this is spelt out.
WIDE = 0.10
# Casual play is named if it moves a chance so far; or less far, but doubles or halves a risk.
LARGE_MOVE = 0.10
SMALL_MOVE = 0.05

COMMON = ((5, 10), (9, 20), (4, 10), (1, 3), (3, 10), *((1, n) for n in range(4, 10)))
ROUND_NUMBERS = (10, 12, 15, 20, 25, 30, 40, 50, 60, 80, 100)


def grade(loss: float, death: float, down: float) -> str:
    return next(
        word
        for word, (lost, died, fell) in reversed(GRADES.items())
        if loss >= lost or death >= died or down >= fell
    )


def fraction(chance: float) -> tuple[int, int]:
    """The plain fraction nearest to a chance above 0 and below 1, by the rarer outcome."""
    rare = min(chance, 1 - chance)
    power = 10 ** max(math.floor(-math.log10(rare)) - 1, 0)
    plain = [*COMMON, *((1, n * power) for n in ROUND_NUMBERS)]
    times, of = min(plain, key=lambda pair: abs(math.log(pair[0] / pair[1] / rare)))
    return (times if chance <= 0.5 else of - times), of


def foremost(intervals: Sequence[tuple[float, float]]) -> list[int]:
    """Those that may have the greatest chance; none if that singles out too few from the rest."""
    best = max(low for low, _ in intervals)
    tied = [place for place, (_, high) in enumerate(intervals) if high >= best]
    return tied if len(tied) <= min(MOST_NAMED, len(intervals) - 1) else []
