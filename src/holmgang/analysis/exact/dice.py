"""A dice expression on its own: rolled, or worked out."""

from __future__ import annotations

import math
from dataclasses import asdict, dataclass
from itertools import accumulate
from typing import Any

from holmgang.analysis.seeds import seed_or_new
from holmgang.core.dice_sources import RecordingDice, SeededDice
from holmgang.core.distributions import mean
from holmgang.core.notation import read_dice


@dataclass(frozen=True)
class Rolled:
    expression: str
    seed: int
    total: int
    faces: tuple[int, ...]
    working: str

    def to_dict(self) -> dict[str, Any]:
        return {**asdict(self), "faces": list(self.faces)}


@dataclass(frozen=True)
class DiceOdds:
    expression: str
    mean: float
    # The chance of each total, lowest first.
    chances: dict[int, float]

    def at_least(self, total: int) -> float:
        if total <= min(self.chances):
            return 1.0
        return min(math.fsum(p for value, p in self.chances.items() if value >= total), 1.0)

    def tails(self) -> dict[int, float]:
        """For each total, the chance of it or more."""
        sums = list(accumulate(reversed(self.chances.values())))
        return {total: min(p, 1.0) for total, p in zip(self.chances, reversed(sums), strict=True)}

    def to_dict(self) -> dict[str, Any]:
        totals = [
            {"total": total, "chance": self.chances[total], "at_least": tail}
            for total, tail in self.tails().items()
        ]
        return {"expression": self.expression, "mean": self.mean, "totals": totals}


def dice_odds(expression: str) -> DiceOdds:
    """The exact distribution of a dice expression."""
    dice = read_dice(expression)
    odds = dice.odds()
    return DiceOdds(dice.notation(), mean(odds), dict(odds))


def roll(expression: str, *, seed: int | None = None) -> Rolled:
    """Roll dice such as `2d6+3` or `4d6kh3`."""
    dice = read_dice(expression)
    seed = seed_or_new(seed)
    recorded = RecordingDice(SeededDice(seed, 0))
    total = dice.draw(recorded)
    return Rolled(
        dice.notation(), seed, total, tuple(recorded.faces), dice.explain(recorded.faces).working
    )
