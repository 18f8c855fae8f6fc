"""What an adapter gives: the fighters that it finds in a file, each read only when asked for."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from holmgang.core.messages import Message
from holmgang.files.dnd5e.statblock import StatBlock

# The pages have no --system, and give other advice in its place.
SAY_WHICH_GAME = Message("say which, with --system or in a column headed System")


@dataclass
class Draft:
    """A stat block for the reader, keys of an encounter file to lay over it, or both."""

    block: StatBlock | None = None
    keys: dict[str, Any] = field(default_factory=dict)
    system: str = "dnd5e"
    # Whether it is a player character.
    player: bool = False
    # Text that has no place in the block. It is kept in the fighter's notes.
    left_over: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Found:
    """`read` raises InputError if this entry is bad, which then loses none of the others."""

    name: str
    # The number of its line, or a place such as `monster[3]` or `Sheet1, row 4`.
    place: int | str
    read: Callable[[], Draft]


@dataclass(frozen=True)
class Contents:
    """What a file holds, and what there is to say of the file as a whole."""

    format: str
    found: list[Found]
    warnings: tuple[str, ...] = ()


def joined_by_and(names: Iterable[str]) -> str:
    """Of a file that is in several formats, or of several games."""
    first, *rest = list(names) or [""]
    return (
        Message("{first} and {second}", first=first, second=joined_by_and(rest)) if rest else first
    )
