"""The makings of tables and bars for the terminal."""

from __future__ import annotations

import math
from collections.abc import Mapping

from rich import box
from rich.table import Table
from rich.text import Text

from holmgang.analysis.wording import Wording

BAR_WIDTH = 30
ENGLISH = Wording()
# The chances that make up a certainty may add up to this much less than 1.
ROUNDING = 1e-11


def percent(chance: float, places: int = 1) -> str:
    """Something rare is not shown as never, nor something usual as always."""
    least = 10**-places
    if 0 < chance * 100 < least / 2:
        return f"<{least:.{places}f}%"
    if ROUNDING < 1 - chance < least / 200:
        return f">{100 - least:.{places}f}%"
    return f"{chance:.{places}%}"


def chance_text(chance: float, words: Wording, places: int = 1) -> str:
    return words.figure(percent(chance, places))


def amount(mean: float) -> str:
    return "<0.01" if 0 < mean < 0.005 else f"{mean:.2f}"


def bar(share: float) -> Text:
    full, eighths = divmod(round(share * BAR_WIDTH * 8), 8)
    return Text("█" * full + " ▏▎▍▌▋▊▉"[eighths].strip(), style="cyan")


def table(*headings: str) -> Table:
    """A heading that begins with > is that of a column of numbers."""
    made = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in headings:
        if heading.startswith(">"):
            made.add_column(heading[1:], justify="right", no_wrap=True)
        else:
            made.add_column(heading, overflow="fold" if heading else "crop", no_wrap=not heading)
    return made


def bins(
    shares: Mapping[int, float], most: int, thin: float, words: Wording = ENGLISH
) -> list[tuple[str, float]]:
    """A labelled share for each value. A long, thin tail is one, and a wide body is put in bins."""
    values = sorted(shares)
    # A spike at either end, such as the misses or the draws, has a row to itself.
    lowest = [values[0]] if is_spike(shares, values[0], 1, thin) else []
    highest = [values[-1]] if is_spike(shares, values[-1], -1, thin) else []
    rest = values[len(lowest) : len(values) - len(highest)]
    spans = (
        [(value, value) for value in lowest]
        + spans_of(shares, rest, most, thin)
        + [(value, value) for value in highest if value not in lowest]
    )
    rows = [
        (low, high, [shares[value] for value in values if low <= value <= high])
        for low, high in spans
    ]
    return [
        (bin_label(low, high, words), math.fsum(inside)) for low, high, inside in rows if inside
    ]


def bin_label(low: int, high: int, words: Wording) -> str:
    return str(low) if low == high else words.say("{low} to {high}", low=str(low), high=str(high))


def is_spike(shares: Mapping[int, float], value: int, inwards: int, thin: float) -> bool:
    return shares[value] > max(thin, 2 * shares.get(value + inwards, 0.0))


def spans_of(
    shares: Mapping[int, float], values: list[int], most: int, thin: float
) -> list[tuple[int, int]]:
    if not values:
        return []
    first, last = sorted([body_end(shares, values, thin), body_end(shares, values[::-1], thin)])
    width = math.ceil((last - first + 1) / most)
    body = [(low, min(low + width - 1, last)) for low in range(first, last + 1, width)]
    return [(values[0], first - 1), *body, (last + 1, values[-1])]


def body_end(shares: Mapping[int, float], values: list[int], thin: float) -> int:
    """The first value past a thin tail. A short tail is shown in full."""
    tail = 0.0
    for value in values:
        tail += shares[value]
        if tail >= thin:
            return value if abs(value - values[0]) > 3 else values[0]
    return values[0]
