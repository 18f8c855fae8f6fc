"""Rolling a dice expression on its own."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any

from holmgang.analysis.seeds import seed_or_new
from holmgang.core.cups import Generator, Watched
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


def roll(expression: str, *, seed: int | None = None) -> Rolled:
    """Roll dice such as `2d6+3` or `4d6kh3`."""
    dice = read_dice(expression)
    seed = seed_or_new(seed)
    cup = Watched(Generator(seed, 0))
    total = dice.draw(cup)
    return Rolled(dice.notation(), seed, total, tuple(cup.faces), dice.explain(cup.faces).working)
