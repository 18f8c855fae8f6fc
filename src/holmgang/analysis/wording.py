"""Sentences and numbers in one language. English needs no catalogue, so a result can speak it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

MOST_NAMED = 3


def term(text: str) -> str:
    """Marks text in a table for the catalogues; it is translated where it is said."""
    return text


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


@dataclass(frozen=True)
class Wording:
    lang: str = "en"
    words: Mapping[str, str] = field(default_factory=dict)

    def say(self, text: str, /, **values: object) -> str:
        """Translate and fill in. A whole number gets the language's grouping."""
        filled = {k: self.number(v) if isinstance(v, int) else v for k, v in values.items()}
        return self.words.get(text, text).format(**filled)

    def number(self, value: float, places: int = 0) -> str:
        return self.figure(f"{value:,.{places}f}")

    def figure(self, english: str) -> str:
        """1,234.5% is 1 234,5 % in Swedish and Norwegian."""
        if self.lang == "en":
            return english
        return english.replace(",", "\xa0").replace(".", ",").replace("%", "\xa0%")

    def either(self, names: Sequence[str]) -> str:
        if len(names) == 1:
            return names[0]
        return self.say("{some} or {last}", some=", ".join(names[:-1]), last=names[-1])

    def few(self, names: Sequence[str]) -> str:
        """All of them, unless that is too many to read at a glance."""
        if len(names) == 1:
            return names[0]
        if len(names) <= MOST_NAMED + 1:
            return self.say("{some} and {last}", some=", ".join(names[:-1]), last=names[-1])
        some, more = ", ".join(names[:MOST_NAMED]), len(names) - MOST_NAMED
        return self.say("{some} and {more} more", some=some, more=more)
