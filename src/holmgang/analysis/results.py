"""The typed results of an analysis. Chances are numbers from 0 to 1, and intervals are 95%."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass, is_dataclass
from typing import Any

from holmgang.analysis.counts import Counts
from holmgang.files.encounter import Encounter, Ignored, Participant, counts_harm, entry_of

Z95 = 1.959963984540054

Interval = tuple[float, float]


@dataclass(frozen=True)
class SideResult:
    name: str
    win: float
    win_interval: Interval | None = None
    # The number of the first fight that it won.
    example: int | None = None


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
    """`dying` and `dead` are None in a game that says only who is out."""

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


@dataclass(frozen=True)
class Simulated:
    system: str
    name: str
    fights: int
    seed: int
    sides: tuple[SideResult, ...]
    draw: float
    draw_interval: Interval
    draw_example: int | None
    rounds: Rounds
    fighters: tuple[FighterResult, ...]
    ignored: tuple[Ignored, ...]

    def to_dict(self) -> dict[str, Any]:
        """What `simulate --json` prints."""
        return dict(as_json(self))


@dataclass(frozen=True)
class Odds:
    """No chance is too high, and none is too low by more than `error_bound`, rounding aside."""

    system: str
    name: str
    sides: tuple[SideResult, ...]
    draw: float
    rounds: Rounds
    fighters: tuple[FighterResult, ...]
    ignored: tuple[Ignored, ...]
    error_bound: float
    states: int

    def to_dict(self) -> dict[str, Any]:
        """What `odds --json` prints."""
        return dict(as_json(self))


def as_json(value: Any) -> Any:
    """Plain data, without the keys that do not apply."""
    if is_dataclass(value) and not isinstance(value, type):
        value = asdict(value)
    if isinstance(value, dict):
        return {str(key): as_json(item) for key, item in value.items() if item is not None}
    return [as_json(item) for item in value] if isinstance(value, list | tuple) else value


def wilson(times: int, fights: int) -> Interval:
    """Unlike the usual interval, Wilson's stays honest when a thing is never or always seen."""
    middle = (times + Z95**2 / 2) / (fights + Z95**2)
    half = Z95 * math.sqrt(times * (fights - times) / fights + Z95**2 / 4) / (fights + Z95**2)
    return (middle - half if times else 0.0, middle + half if times < fights else 1.0)


def mean_interval(total: int, squares: int, count: int) -> Interval | None:
    if count < 2:
        return None
    half = Z95 * math.sqrt((count * squares - total * total) / (count - 1)) / count
    return max(total / count - half, 0.0), total / count + half


def rounds_of(counts: Counts) -> Rounds:
    fights = counts.fights
    total = sum(number * times for number, times in enumerate(counts.rounds))
    squares = sum(number * number * times for number, times in enumerate(counts.rounds))
    histogram = {number: times / fights for number, times in enumerate(counts.rounds) if times}
    return Rounds(total / fights, histogram, mean_interval(total, squares, fights), counts.longest)


def simulated(encounter: Encounter, seed: int, counts: Counts) -> Simulated:
    fights = counts.fights
    sides = zip(encounter.sides, counts.endings, counts.first_of_ending, strict=False)
    return Simulated(
        encounter.system,
        encounter.name,
        fights,
        seed,
        tuple(
            SideResult(name, wins / fights, wilson(wins, fights), first or None)
            for name, wins, first in sides
        ),
        counts.endings[-1] / fights,
        wilson(counts.endings[-1], fights),
        counts.first_of_ending[-1] or None,
        rounds_of(counts),
        fighters_of(encounter, encounter.fighters, counts),
        encounter.ignored,
    )


def fighters_of(
    encounter: Encounter, fighters: Sequence[Participant], counts: Counts
) -> tuple[FighterResult, ...]:
    fights = counts.fights
    deaths = entry_of(encounter).counts_deaths
    harm = counts_harm(encounter)
    return tuple(
        FighterResult(
            fighter.id,
            fighter.name,
            fighter.side,
            counts.down[index] / fights,
            counts.dying[index] / fights if deaths else None,
            counts.dead[index] / fights if deaths else None,
            counts.fled[index] / fights,
            wilson(counts.down[index], fights),
            wilson(counts.dead[index], fights) if deaths else None,
            counts.dealt[index] / fights if harm else None,
            counts.taken[index] / fights if harm else None,
            {name: total / fights for name, total in counts.spent[index].items() if total},
        )
        for index, fighter in enumerate(fighters)
    )
