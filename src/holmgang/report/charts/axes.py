"""The axes of a chart: where a value lies, and which values get a label."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Axis:
    label: str
    low: float
    high: float
    ticks: tuple[tuple[float, str], ...]

    def share(self, value: float) -> float:
        """From 0 at `low` to 1 at `high`. What is outside lies on the edge."""
        return min(max((value - self.low) / (self.high - self.low), 0.0), 1.0)

    def worded(self, figure: Callable[[str], str]) -> Axis:
        """With its ticks written in another language's way."""
        return replace(self, ticks=tuple((at, figure(tick)) for at, tick in self.ticks))


def numbers(
    label: str,
    low: float,
    high: float,
    *,
    whole: bool = False,
    widen: bool = False,
    written: Callable[[float], str] = "{:,.10g}".format,
) -> Axis:
    """With ticks at round numbers. `widen` moves the ends out to the nearest ticks."""
    if high <= low:
        low, high = low - 1, low + 1
    rough = (high - low) / 6
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * n for n in (1, 2, 5, 10) if power * n >= rough * 0.999)
    step = max(step, 1) if whole else step
    first, last = round(low / step, 9), round(high / step, 9)
    if widen:
        first, last = math.floor(first), math.ceil(last)
        low, high = first * step, last * step
    values = [n * step for n in range(math.ceil(first), math.floor(last) + 1)]
    return Axis(label, low, high, tuple((value, written(value)) for value in values))


def chances(label: str, low: float = 0.0, high: float = 1.0) -> Axis:
    """Numbers from 0 to 1, written as percentages."""
    high = high if high > low else low + 0.01
    return numbers(label, low, high, widen=True, written=lambda value: f"{100 * value:.6g}%")


def categories(label: str, names: Sequence[str]) -> Axis:
    """The first name is at 0, the next at 1, and so on."""
    return Axis(label, -0.5, len(names) - 0.5, tuple(enumerate(names)))
