"""A monster of one's own: a `stat_block` in the book's words, or one of the book's with more."""

from __future__ import annotations

from typing import Any, Protocol, TypeVar

from holmgang.core.errors import InputError, message_of
from holmgang.core.messages import Message
from holmgang.files.dnd5e import statblock
from holmgang.files.reading.document import folded
from holmgang.files.reading.fields import Fault, described

LISTED = Message(
    "list them under `actions` (or `more_actions`, to keep a monster's own), each with"
)
# A stat block's headings, which are no keys.
HEADINGS = {
    "lair_actions": Message(
        "lair actions have no key of their own; {listed} `time: lair`", listed=LISTED
    ),
    "bonus_actions": Message(
        "bonus actions have no key of their own; {listed} `time: bonus_action`", listed=LISTED
    ),
    "reactions": Message(
        "reactions have no key of their own; {listed} a `time` such as reaction_to_hit",
        listed=LISTED,
    ),
}


class Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)


def check_headings(given: dict[str, Any]) -> None:
    if isinstance(given.get("legendary_actions"), list | dict):
        cause = Message("is how many it has a round; {listed} `time: legendary`", listed=LISTED)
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
        cause = Message(
            "expected the lines of a stat block, under `stat_block: |`, not {found}",
            found=described(page),
        )
        raise Fault(cause, "stat_block")
    try:
        return read_stat_block(page, str(given.get("name", "")))[0]
    except InputError as error:
        raise Fault(message_of(error), "stat_block") from None


def read_stat_block(page: str, name: str) -> tuple[dict[str, Any], list[str]]:
    """The fighter, and the warnings about its text."""
    reading = statblock.read_page(page, name)
    return reading.entry, reading.warnings
