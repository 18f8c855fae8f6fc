"""The makings of tables and bars for the terminal."""

from __future__ import annotations

import math
from collections.abc import Mapping

from rich import box
from rich.table import Table
from rich.text import Text

BAR_WIDTH = 30


def percent(chance: float, places: int = 1) -> str:
    """Something rare is not shown as never, nor something usual as always."""
    least = 10**-places
    if 0 < chance * 100 < least / 2:
        return f"<{least:.{places}f}%"
    if 0 < 100 - chance * 100 < least / 2:
        return f">{100 - least:.{places}f}%"
    return f"{chance:.{places}%}"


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


def bins(shares: Mapping[int, float], most: int, thin: float) -> list[tuple[str, float]]:
    """A labelled share for each value. A long, thin tail is one, and a wide body is put in bins."""
    values = sorted(shares)
    first, last = body_end(shares, values, thin), body_end(shares, values[::-1], thin)
    width = math.ceil((last - first + 1) / most)
    spans = [(low, min(low + width - 1, last)) for low in range(first, last + 1, width)]
    spans = [(values[0], first - 1), *spans, (last + 1, values[-1])]
    rows = [
        (low, high, [shares[value] for value in values if low <= value <= high])
        for low, high in spans
    ]
    return [
        (str(low) if low == high else f"{low} to {high}", math.fsum(inside))
        for low, high, inside in rows
        if inside
    ]


def body_end(shares: Mapping[int, float], values: list[int], thin: float) -> int:
    """The first value past a thin tail. A tail of a few values is shown in full."""
    tail = 0.0
    for place, value in enumerate(values):
        tail += shares[value]
        if tail >= thin:
            return value if place > 3 else values[0]
    return values[0]
