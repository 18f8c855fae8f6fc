"""A fighter's `stat_block`: a monster of one's own, worded as the book words its monsters."""

from __future__ import annotations

from typing import Any

from holmgang.core.errors import InputError
from holmgang.files.fields import Fault, described


def monster_in(given: dict[str, Any]) -> dict[str, Any]:
    page = given["stat_block"]
    if "use" in given:
        raise Fault("cannot go with `use`: give one of the two", "stat_block")
    if not isinstance(page, str) or "\n" not in page.strip():
        cause = "expected the lines of a stat block, under `stat_block: |`"
        raise Fault(f"{cause}, not {described(page)}", "stat_block")
    try:
        return reading_of(page, str(given.get("name", "")))[0]
    except InputError as error:
        raise Fault(str(error), "stat_block") from None


def reading_of(page: str, name: str) -> tuple[dict[str, Any], list[str]]:
    """The fighter, and the doubts about its text."""
    # The stat block reader builds on this package.
    from holmgang.files import statblock

    reading = statblock.read_page(page, name)
    return reading.entry, reading.warnings
