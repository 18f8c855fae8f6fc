"""`room`: a bare map of a given size, with the sides' lines in its middle."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from holmgang.core.fighter import FighterSetup
from holmgang.core.lineup import Square
from holmgang.core.messages import Message
from holmgang.core.notation import tidy
from holmgang.files.maps import placing
from holmgang.files.maps.keys import LONGEST_SIDE, Map
from holmgang.files.reading.fields import described
from holmgang.files.reading.lengths import UNIT_NAMES, without_unit


def as_room(value: Any, unit: str, square: int) -> str:
    """As `40x30`, or `40x30x15` with a ceiling."""
    words = "x".join(map(str, value)) if isinstance(value, list) else str(value)
    parts = re.split(r"[x\u00d7*]|\bby\b", tidy(words).lower())
    lengths = [without_unit(part.strip(), unit).replace(",", ".") for part in parts]
    if len(lengths) not in (2, 3) or not all(re.fullmatch(r"\d+(\.\d+)?", n) for n in lengths):
        raise ValueError(
            Message(
                "expected a length and a width, such as 40x30, not {found}", found=described(value)
            )
        )
    if not all(square <= float(length) <= square * LONGEST_SIDE for length in lengths):
        unit = UNIT_NAMES[unit]
        raise ValueError(
            Message(
                "each way must be from {least} to {most:,} {unit}",
                least=square,
                most=square * LONGEST_SIDE,
                unit=unit,
            )
        )
    return "x".join(f"{float(length):g}" for length in lengths)


def map_of(room: str, square: int) -> Map:
    length, width, *ceiling = map(float, room.split("x"))
    grid = ["." * int(length // square)] * int(width // square)
    return Map(grid=grid, ceiling=ceiling[0] if ceiling else None)


def in_lines(
    room: Map, setups: Sequence[FighterSetup], sides: int, distance: int, alternating: bool
) -> tuple[dict[int, Square], int]:
    """They face each other along the longer way, as far apart as there is room for; and how far."""
    columns, rows = len(room.grid[0]), len(room.grid)
    length, width = max(columns, rows), min(columns, rows)
    if not setups:
        return {}, distance
    distance = min(distance, length) + 1
    while True:
        distance -= 1
        lines = placing.in_lines(setups, sides, distance, alternating)
        left, top = (min(square[axis] for square in lines.values()) for axis in (0, 1))
        right, bottom = (max(lines[e.index][axis] + e.width for e in setups) for axis in (0, 1))
        if distance == 1 or (right - left <= length and (sides == 2 or bottom - top <= width)):
            break
    wanted = {}
    for who, (x, y) in lines.items():
        along = min(max(x - left + (length - right + left) // 2, 0), length - 1)
        across = min(max(y - top + (width - bottom + top) // 2, 0), width - 1)
        wanted[who] = (along, across) if columns >= rows else (across, along)
    return wanted, distance
