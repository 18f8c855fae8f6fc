"""The form of a pattern for a whole paragraph, for actions that are one of a kind."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass, field

from holmgang.files.dnd5e.statblock import part_names
from holmgang.files.dnd5e.statblock.block import Entry
from holmgang.files.dnd5e.statblock.text import pattern_with_gaps, sentences


@dataclass
class Powers:
    """The actions that one paragraph gives: none, if nothing of it can be run."""

    found: list[Entry] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)

    def leave_out(self, text: str) -> None:
        self.left_out += map(part_names.name_of, sentences(text))


@dataclass(frozen=True)
class ParagraphMatch:
    """A paragraph that fits, with its name and the monster's attacks."""

    match: re.Match[str]
    name: str
    attacks: Sequence[Entry]

    def __getitem__(self, group: int) -> str:
        return self.match[group] or ""

    def number(self, group: int) -> int:
        return int(self.match[group])

    def attack(self, group: int) -> Entry | None:
        return next((a for a in self.attacks if a["name"].lower() == self[group]), None)


class Paragraph:
    """`opening` has the numbers. Any later sentence that fits none of `then` is reported."""

    def __init__(
        self, opening: str, gives: Callable[[ParagraphMatch], Entry | list[Entry]], *then: str
    ) -> None:
        self.opening = rf"{opening}(?:\.|$)"
        self.gives = gives
        self.then = then

    def read(self, name: str, text: str, attacks: Sequence[Entry]) -> Powers | None:
        match = pattern_with_gaps(self.opening).match(text)
        given = deepcopy(self.gives(ParagraphMatch(match, name, attacks))) if match else []
        if not match or not given:
            return None
        powers = Powers(given if isinstance(given, list) else [given])
        for sentence in sentences(text[match.end() :]):
            if not any(pattern_with_gaps(known).fullmatch(sentence) for known in self.then):
                powers.leave_out(sentence)
        return powers


def reach_of(attacks: Sequence[Entry]) -> int:
    return max([5, *(attack.get("reach", 5) for attack in attacks)])
