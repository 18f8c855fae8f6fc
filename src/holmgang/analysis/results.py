"""The typed results of an analysis. Chances are numbers from 0 to 1, and intervals are 95%."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass, is_dataclass
from typing import TYPE_CHECKING, Any

from holmgang.analysis.assumptions import Assumption, assumptions_in
from holmgang.analysis.grading import NOTABLE_SHARE
from holmgang.analysis.omissions import NOTHING_NOTABLE, Notable, Usage, notable_in
from holmgang.analysis.simulation.counts import DEFEATS, DRAWS, Counts
from holmgang.files.encounter import Encounter, Ignored, Participant, counts_harm, entry_of
from holmgang.files.games import game_named

if TYPE_CHECKING:
    from holmgang.analysis.verdict import Verdict

Z95 = 1.959963984540054

Interval = tuple[float, float]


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
    simplified: tuple[Ignored, ...] = ()
    unused: tuple[Ignored, ...] = ()
    notable: Notable = NOTHING_NOTABLE
    assumptions: tuple[Assumption, ...] = ()
    # The chance of a draw by each cause that was seen.
    draws: dict[str, float] | None = None

    @property
    def verdict(self) -> Verdict:
        """In English; `holmgang.verdict` has the other languages."""
        from holmgang.analysis.verdict import judged

        return judged(self)

    def to_dict(self) -> dict[str, Any]:
        """What `simulate --json` prints."""
        return {"verdict": self.verdict.to_dict(), **as_json(self)}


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
    simplified: tuple[Ignored, ...] = ()
    assumptions: tuple[Assumption, ...] = ()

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


def sums_of(histogram: list[int]) -> tuple[int, int]:
    """The sum of the numbers counted, and that of their squares."""
    total = sum(number * times for number, times in enumerate(histogram))
    squares = sum(number * number * times for number, times in enumerate(histogram))
    return total, squares


def mean_of(histogram: list[int]) -> tuple[float, Interval | None]:
    total, squares = sums_of(histogram)
    return total / sum(histogram), mean_interval(total, squares, sum(histogram))


def rounds_of(counts: Counts) -> Rounds:
    mean, interval = mean_of(counts.rounds)
    shares = {number: times / counts.fights for number, times in enumerate(counts.rounds) if times}
    return Rounds(mean, shares, interval, counts.longest)


def side_of(encounter: Encounter, side: int, counts: Counts) -> SideResult:
    fights, own, entry = counts.fights, counts.sides[side], entry_of(encounter)
    deaths = game_named(entry.system).counts_deaths
    return SideResult(
        encounter.sides[side],
        counts.endings[side] / fights,
        wilson(counts.endings[side], fights),
        counts.first_of_ending[side] or None,
        entry.sides[side].players,
        own.any_down / fights,
        wilson(own.any_down, fights),
        own.any_dead / fights if deaths else None,
        wilson(own.any_dead, fights) if deaths else None,
        own.any_dead_or_dying / fights if deaths else None,
        wilson(own.any_dead_or_dying, fights) if deaths else None,
        Survivors(
            *mean_of(own.survivors),
            {number: times / fights for number, times in enumerate(own.survivors)},
            {number: wilson(times, fights) for number, times in enumerate(own.survivors)},
        ),
        own.worst,
        own.any_dies / fights if deaths else None,
        wilson(own.any_dies, fights) if deaths else None,
        own.any_lost / fights if deaths else None,
        own.any_fled / fights,
        own.any_dies_or_lost / fights if deaths else None,
        shares_of(DEFEATS, own.defeats, fights),
    )


def shares_of(causes: Sequence[str], counts: Sequence[int], fights: int) -> dict[str, float]:
    return {cause: times / fights for cause, times in zip(causes, counts, strict=False) if times}


def is_ever_beaten(encounter: Encounter, wins: Sequence[float], draw: float) -> bool:
    """Whether players lose often enough for what then becomes of them to matter."""
    sides = zip(entry_of(encounter).sides, wins, strict=False)
    return any(side.players and 1 - win - draw >= NOTABLE_SHARE for side, win in sides)


def simulated(encounter: Encounter, seed: int, counts: Counts) -> Simulated:
    fights, usage = counts.fights, Usage().add(encounter, counts)
    *wins, draw = (times / fights for times in counts.endings)
    return Simulated(
        encounter.system,
        encounter.name,
        fights,
        seed,
        tuple(side_of(encounter, side, counts) for side in range(len(encounter.sides))),
        draw,
        wilson(counts.endings[-1], fights),
        counts.first_of_ending[-1] or None,
        rounds_of(counts),
        fighters_of(encounter, encounter.fighters, counts),
        encounter.ignored,
        encounter.simplified,
        usage.unused(),
        notable_in(encounter, usage),
        assumptions_in(encounter, is_ever_beaten(encounter, wins, draw)),
        shares_of(DRAWS, counts.draws, fights),
    )


def fighters_of(
    encounter: Encounter, fighters: Sequence[Participant], counts: Counts
) -> tuple[FighterResult, ...]:
    fights = counts.fights
    deaths = game_named(encounter.system).counts_deaths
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
            counts.dies[index] / fights if deaths else None,
            wilson(counts.dies[index], fights) if deaths else None,
            counts.lost[index] / fights if deaths else None,
        )
        for index, fighter in enumerate(fighters)
    )
