"""How a run of fights ended, in whole numbers, so that runs add up exactly."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import zip_longest


@dataclass(frozen=True)
class Counts:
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
        )


def added(one: list[int], other: list[int]) -> list[int]:
    return [a + b for a, b in zip_longest(one, other, fillvalue=0)]
