"""Lengths, which may be written with the system's own unit."""

from __future__ import annotations

import re
from typing import Any

from holmgang.core.errors import shorten
from holmgang.core.notation import tidy

UNITS = {"feet": r"ft|feet|foot|fot|'|\u2019", "metres": r"m|metres?|meters?"}


def without_unit(value: Any, unit: str) -> Any:
    """The other unit is refused, not converted: games round it in different ways."""
    if not isinstance(value, str):
        return value
    for name, spellings in UNITS.items():
        if length := re.fullmatch(rf"(.*\d) *(?:{spellings})\.?", tidy(value).lower().strip()):
            if name != unit:
                raise ValueError(f"{shorten(value)!r} is in {name}, but this system uses {unit}")
            return length[1]
    return value
