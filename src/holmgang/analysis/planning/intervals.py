"""Intervals for a difference between variants with the same dice, and for a sequential test."""

from __future__ import annotations

import math
from collections.abc import Sequence

from holmgang.analysis.statistics import Z95, Interval

# Student's t at 97.5%, where the series below is not close enough.
FEW_DEGREES = {1: 12.706, 2: 4.303, 3: 3.182}


def student(degrees: int) -> float:
    z = Z95
    series = z + (z**3 + z) / (4 * degrees) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * degrees**2)
    series += (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / (384 * degrees**3)
    return FEW_DEGREES.get(degrees, series)


def paired(differences: Sequence[int], sizes: Sequence[int], unit: float = 1.0) -> Interval:
    """For the mean difference, from its sum in each of two or more blocks of fights.

    Two variants with one seed often play a fight alike, so their errors are not independent. The
    blocks are, and their spread shows how much is left. Where few fights differ, or none, the
    spread says too little; so, as in Wilson's interval, some four unseen ones are allowed for,
    each differing by `unit`.
    """
    blocks, fights = len(sizes), sum(sizes)
    mean = sum(differences) / fights
    squares = math.fsum((d - n * mean) ** 2 for d, n in zip(differences, sizes, strict=True))
    seen = student(blocks - 1) ** 2 * squares * blocks / (blocks - 1)
    half = math.sqrt(seen + (Z95**2 * unit) ** 2) / fights
    return mean - half, mean + half


def at_most(times: int, fights: int, chance: float) -> float:
    """The binomial chance of so few. It is summed from `times` down, so that is below the mean."""
    ways = math.lgamma(fights + 1) - math.lgamma(times + 1) - math.lgamma(fights - times + 1)
    term = math.exp(ways + times * math.log(chance) + (fights - times) * math.log1p(-chance))
    total = term
    while times and term > total * 1e-12:
        term *= times / (fights - times + 1) * (1 - chance) / chance
        total += term
        times -= 1
    return total


def highest(times: int, fights: int, error: float) -> float:
    low, high = times / fights, 1.0
    while high - low > 1e-7:
        middle = (low + high) / 2
        low, high = (middle, high) if at_most(times, fights, middle) > error else (low, middle)
    # Rounded, since the last digits of lgamma differ between machines.
    return round(high, 6)


def exact(times: int, fights: int, error: float) -> Interval:
    """Clopper and Pearson's: the chance lies outside either end at most `error` of the time."""
    return round(1 - highest(fights - times, fights, error), 6), highest(times, fights, error)
