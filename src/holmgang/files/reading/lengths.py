"""Lengths, which may be written with the system's own unit."""

from __future__ import annotations

import re
from typing import Any

from holmgang.core.errors import shorten
from holmgang.core.messages import Message
from holmgang.core.notation import tidy

UNITS = {"feet": r"ft|feet|foot|fot|'|\u2019", "metres": r"m|metres?|meters?"}
UNIT_NAMES = {"feet": Message("feet"), "metres": Message("metres")}


def without_unit(value: Any, unit: str) -> Any:
    """The other unit is refused, not converted: games round it in different ways."""
    if not isinstance(value, str):
        return value
    for name, spellings in UNITS.items():
        if length := re.fullmatch(rf"(.*\d) *(?:{spellings})\.?", tidy(value).lower().strip()):
            if name != unit:
                given, used = UNIT_NAMES[name], UNIT_NAMES[unit]
                raise ValueError(
                    Message(
                        "{text!r} is in {given}, but this system uses {used}",
                        text=shorten(value),
                        given=given,
                        used=used,
                    )
                )
            return length[1]
    return value
