"""The parts of a result: a side's figures, a fighter's, and the rounds. Chances are from 0 to 1."""

from __future__ import annotations

from dataclasses import dataclass

from holmgang.analysis.statistics import Interval


@dataclass(frozen=True)
class Survivors:
    """How many of a side end the fight on their feet: standing, or fled."""

    mean: float
    mean_interval: Interval | None
    # The share of fights for each number, from none to all.
    histogram: dict[int, float]
    intervals: dict[int, Interval]


@dataclass(frozen=True)
class SideResult:
    name: str
    win: float
    win_interval: Interval | None = None
    # The number of the first fight that it won.
    example: int | None = None
    # The rest is in a simulation only, and the deaths only in a game that has them.
    players: bool | None = None
    any_down: float | None = None
    any_down_interval: Interval | None = None
    any_dead: float | None = None
    any_dead_interval: Interval | None = None
    any_dead_or_dying: float | None = None
    any_dead_or_dying_interval: Interval | None = None
    survivors: Survivors | None = None
    # The number of the fight that went worst for it.
    worst: int | None = None
    # That anyone is dead once the aftermath is played out. Exact odds have it too.
    any_dies: float | None = None
    any_dies_interval: Interval | None = None
    any_lost: float | None = None
    any_fled: float | None = None
    any_dies_or_lost: float | None = None
    # The chance to lose in each way that it was seen to.
    defeats: dict[str, float] | None = None


@dataclass(frozen=True)
class Rounds:
    mean: float
    # The share of fights that end in each round.
    histogram: dict[int, float]
    mean_interval: Interval | None = None
    # The number of the longest fight.
    longest: int | None = None


@dataclass(frozen=True)
class FighterResult:
    """`dying` and `dead` are as the fight ends, and `dies` is once the aftermath is played out.

    They are None in a game that says only who is out, and so is `lost`.
    """

    id: str
    name: str
    side: str
    down: float
    dying: float | None
    dead: float | None
    fled: float
    down_interval: Interval | None = None
    dead_interval: Interval | None = None
    # Means, in a simulation only. What was never spent is left out.
    dealt: float | None = None
    taken: float | None = None
    spent: dict[str, float] | None = None
    dies: float | None = None
    dies_interval: Interval | None = None
    # Sent away for good, as to another plane.
    lost: float | None = None
