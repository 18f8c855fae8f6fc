"""Arithmetic on distributions, each a dict from a whole number to its chance."""

from __future__ import annotations

import math
from typing import Final

from holmgang.core.errors import InputError

# An exploding die's tail is cut off here, far below what a float can add to 1.
NEGLIGIBLE: Final = 1e-20
MOST_PRODUCTS: Final = 20_000_000


def check_work(products: int) -> None:
    if products > MOST_PRODUCTS:
        raise InputError("these dice have too many outcomes to work out exactly")


def sum_in_order(values: list[float]) -> float:
    """From left to right. Python's own `sum` rounds otherwise from version 3.12 on."""
    total = 0.0
    for value in values:
        total += value
    return total


def mean(odds: dict[int, float]) -> float:
    return math.fsum([value * chance for value, chance in odds.items()])


def of_die(sides: int, again: range, once: bool) -> dict[int, float]:
    """One die whose faces in `again` are rerolled: once, or until another comes."""
    faces = range(1, sides + 1)
    if not once:
        return {face: 1 / (sides - len(again)) for face in faces if face not in again}
    second = len(again) / sides / sides
    return {face: second if face in again else second + 1 / sides for face in faces}


def of_sum(one: dict[int, float], other: dict[int, float]) -> dict[int, float]:
    check_work(len(one) * len(other))
    totals: dict[int, float] = {}
    for a, chance_a in one.items():
        for b, chance_b in other.items():
            totals[a + b] = totals.get(a + b, 0.0) + chance_a * chance_b
    return totals


def of_many(die: dict[int, float], count: int) -> dict[int, float]:
    """The sum of `count` like dice."""
    check_work((count * (len(die) - 1) // 2) ** 2)
    if count <= 1:
        return dict(die) if count else {0: 1.0}
    half = of_many(die, count // 2)
    totals = of_sum(half, half)
    return of_sum(totals, die) if count % 2 else totals


def of_successes(count: int, chance: float) -> list[float]:
    """The chance of each number of successes in `count` tries."""
    row = [1.0]
    for _ in range(count):
        row = [a * (1 - chance) + b * chance for a, b in zip([*row, 0.0], [0.0, *row], strict=True)]
    return row


def of_kept(die: dict[int, float], count: int, keep: int, highest: bool) -> dict[int, float]:
    """The sum of the best `keep` of `count` like dice.

    Going from the best value to the worst, it asks how many of the dice still unplaced show it.
    """
    check_work(len(die) * (keep * keep * len(die) + count) * count * keep // 4)
    values = sorted(die, reverse=highest)
    totals: dict[int, float] = {}
    open_sums: dict[int, dict[int, float]] = {0: {0: 1.0}}
    for place, value in enumerate(values):
        chance = die[value] / math.fsum([die[worse] for worse in values[place:]])
        following: dict[int, dict[int, float]] = {}
        for placed, sums in open_sums.items():
            for showing, weight in enumerate(of_successes(count - placed, chance)):
                if weight > 0.0:
                    full = placed + showing >= keep
                    into = totals if full else following.setdefault(placed + showing, {})
                    added = value * min(showing, keep - placed)
                    for total, before in sums.items():
                        into[total + added] = into.get(total + added, 0.0) + before * weight
        open_sums = following
    return totals
