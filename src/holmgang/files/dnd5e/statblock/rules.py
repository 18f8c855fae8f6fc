"""The form of a rule for one sentence: when it applies, and the keys that it gives."""

from __future__ import annotations

import re
from collections.abc import Callable
from copy import deepcopy
from typing import Literal

from holmgang.files.dnd5e.statblock.block import Entry
from holmgang.files.dnd5e.statblock.text import pattern_with_gaps

Keys = Entry | Callable[[re.Match[str], Entry], Entry]
# To the effect spoken of, a new one, the attack that it rides on, or the action that it is.
Place = Literal["open", "new", "attack", "power"]


class Rule:
    """`after` is a key, condition, grant or tag that the effect spoken of must have."""

    def __init__(
        self, after: str, pattern: str, keys: Keys | None = None, to: Place = "open"
    ) -> None:
        self.after = after
        self.pattern = pattern
        self.keys = keys or {}
        self.to = to

    def read(self, sentence: str, effect: Entry) -> Entry | None:
        if self.after and not has(effect, self.after):
            return None
        match = pattern_with_gaps(self.pattern).fullmatch(sentence)
        if not match:
            return None
        return self.keys(match, effect) if callable(self.keys) else deepcopy(self.keys)


def has(effect: Entry, word: str) -> bool:
    lists = (effect.get(key, ()) for key in ("conditions", "grants", "tags"))
    return word in effect or any(word in names for names in lists)


def merge(effect: Entry, keys: Entry) -> None:
    """Lists are added to."""
    for key, value in keys.items():
        if isinstance(value, list):
            effect[key] = [
                *effect.get(key, []),
                *(v for v in value if v not in effect.get(key, [])),
            ]
        else:
            effect[key] = value


def clock_of(effect: Entry) -> Entry:
    return {key: effect[key] for key in ("rounds", "until") if key in effect}
