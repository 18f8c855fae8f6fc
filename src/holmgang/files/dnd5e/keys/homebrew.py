"""A monster of one's own: a `stat_block` in the book's words, or one of the book's with more."""

from __future__ import annotations

from typing import Any, Protocol, TypeVar

from holmgang.core.errors import InputError
from holmgang.files.dnd5e import statblock
from holmgang.files.reading.document import folded
from holmgang.files.reading.fields import Fault, described

LISTED = "list them under `actions` (or `more_actions`, to keep a monster's own), each with"
# A stat block's headings, which are no keys.
HEADINGS = {
    "lair_actions": f"lair actions have no key of their own; {LISTED} `time: lair`",
    "bonus_actions": f"bonus actions have no key of their own; {LISTED} `time: bonus_action`",
    "reactions": f"reactions have no key of their own; {LISTED} a `time` such as reaction_to_hit",
}


class Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)


def check_headings(given: dict[str, Any]) -> None:
    if isinstance(given.get("legendary_actions"), list | dict):
        cause = f"is how many it has a round; {LISTED} `time: legendary`"
        raise Fault(cause, "legendary_actions")


def add_to(own: list[N], more: list[N]) -> None:
    """Each takes the place of any of its own with that name."""
    names = {folded(item.name) for item in more}
    own[:] = [*(item for item in own if folded(item.name) not in names), *more]


def monster_in(given: dict[str, Any]) -> dict[str, Any]:
    page = given["stat_block"]
    if "use" in given:
        raise Fault("cannot go with `use`: give one of the two", "stat_block")
    if not isinstance(page, str) or "\n" not in page.strip():
        cause = "expected the lines of a stat block, under `stat_block: |`"
        raise Fault(f"{cause}, not {described(page)}", "stat_block")
    try:
        return read_stat_block(page, str(given.get("name", "")))[0]
    except InputError as error:
        raise Fault(str(error), "stat_block") from None


def read_stat_block(page: str, name: str) -> tuple[dict[str, Any], list[str]]:
    """The fighter, and the warnings about its text."""
    reading = statblock.read_page(page, name)
    return reading.entry, reading.warnings
