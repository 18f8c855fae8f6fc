"""Means, and 95% intervals for means and chances."""

from __future__ import annotations

import math

Z95 = 1.959963984540054

Interval = tuple[float, float]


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
