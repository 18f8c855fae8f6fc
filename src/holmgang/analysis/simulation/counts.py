"""How a run of fights or days ended, in whole numbers, so that runs add up exactly."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import zip_longest

# A share of full health is counted in this many parts.
WHOLE = 1_000_000
# Why a side lost: all fell; some ran; it left a stalemate; someone was sent away for good; or
# someone was still on its feet, but in a foe's power.
DEFEATS = ("fell", "fled", "gave_up", "lost", "overcome")
DRAWS = ("round_limit", "stalemate", "nobody_left")


@dataclass(frozen=True)
class Counts:
    """For a run of days, `fights` is days, and the endings are getting through and not."""

    fights: int
    # Wins by side, then draws; and the number of the first fight that ended so, or 0.
    endings: list[int]
    first_of_ending: list[int]
    # Fights by the round in which they ended, up to the longest, and that fight's number.
    rounds: list[int]
    longest: int
    down: list[int]
    dying: list[int]
    dead: list[int]
    fled: list[int]
    lost: list[int]
    # Dead once the aftermath is played out.
    dies: list[int]
    dealt: list[int]
    taken: list[int]
    spent: list[dict[str, int]]
    stages: tuple[StageCounts, ...] = ()
    # For a run of days, only the party.
    sides: tuple[SideCounts, ...] = ()
    # How often each fighter used each attack and ability. What it never did is left out.
    used: tuple[dict[str, int], ...] = ()
    # By the causes in `DRAWS`.
    draws: list[int] = field(default_factory=list)

    def followed_by(self, later: Counts) -> Counts:
        return Counts(
            self.fights + later.fights,
            added(self.endings, later.endings),
            [a or b for a, b in zip(self.first_of_ending, later.first_of_ending, strict=True)],
            added(self.rounds, later.rounds),
            self.longest if len(self.rounds) >= len(later.rounds) else later.longest,
            added(self.down, later.down),
            added(self.dying, later.dying),
            added(self.dead, later.dead),
            added(self.fled, later.fled),
            added(self.lost, later.lost),
            added(self.dies, later.dies),
            added(self.dealt, later.dealt),
            added(self.taken, later.taken),
            list(map(added_by_name, self.spent, later.spent)),
            tuple(map(StageCounts.followed_by, self.stages, later.stages)),
            tuple(map(SideCounts.followed_by, self.sides, later.sides)),
            tuple(map(added_by_name, self.used, later.used)),
            added(self.draws, later.draws),
        )


@dataclass(frozen=True)
class SideCounts:
    """In how many fights each thing befell anyone of one side."""

    any_down: int
    any_dead: int
    any_dead_or_dying: int
    any_dies: int
    any_lost: int
    any_fled: int
    # Fights by how many of the side ended them standing or fled, from none to all.
    survivors: list[int]
    # The first of the fights that went worst for it, and a measure of how badly.
    worst: int
    worst_toll: int
    any_dies_or_lost: int
    # By the causes in `DEFEATS`.
    defeats: list[int]

    def followed_by(self, later: SideCounts) -> SideCounts:
        return SideCounts(
            self.any_down + later.any_down,
            self.any_dead + later.any_dead,
            self.any_dead_or_dying + later.any_dead_or_dying,
            self.any_dies + later.any_dies,
            self.any_lost + later.any_lost,
            self.any_fled + later.any_fled,
            added(self.survivors, later.survivors),
            self.worst if self.worst_toll >= later.worst_toll else later.worst,
            max(self.worst_toll, later.worst_toll),
            self.any_dies_or_lost + later.any_dies_or_lost,
            added(self.defeats, later.defeats),
        )


@dataclass(frozen=True)
class Stock:
    """Sums of what one character had left, over the days on which the party won a fight."""

    able: int
    health: int
    health_squared: int
    numbers: dict[str, int]

    def followed_by(self, later: Stock) -> Stock:
        return Stock(
            self.able + later.able,
            self.health + later.health,
            self.health_squared + later.health_squared,
            added_by_name(self.numbers, later.numbers),
        )


@dataclass(frozen=True)
class StageCounts:
    """One fight of a day, on the days that got so far."""

    fight: Counts
    after_fight: list[Stock]
    after_rest: list[Stock]

    def followed_by(self, later: StageCounts) -> StageCounts:
        return StageCounts(
            self.fight.followed_by(later.fight),
            list(map(Stock.followed_by, self.after_fight, later.after_fight)),
            list(map(Stock.followed_by, self.after_rest, later.after_rest)),
        )


def added(one: list[int], other: list[int]) -> list[int]:
    return [a + b for a, b in zip_longest(one, other, fillvalue=0)]


def added_by_name(one: dict[str, int], other: dict[str, int]) -> dict[str, int]:
    return {name: one.get(name, 0) + other.get(name, 0) for name in one | other}


def by_name(names: list[str], amounts: list[int]) -> dict[str, int]:
    """Two things with one name count as one."""
    sums = dict.fromkeys(names, 0)
    for name, amount in zip(names, amounts, strict=True):
        sums[name] += amount
    return sums
