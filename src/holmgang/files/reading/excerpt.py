"""A document put together from parts of another. Its problems point to where those are written."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from holmgang.core.errors import Problem
from holmgang.files.reading import nordic_words
from holmgang.files.reading.document import Document, Place, folded

# The keys that a day's reader looks at itself. The models translate the rest.
KEYS = (
    *("name", "notes", "party", "encounters", "rest", "foes", "sides", "fighters", "players"),
    *("distance", "map", "rulings", "tactics", "prefers", "morale", "round_limit", "use", "class"),
    *("at", "cover", "ready", "conditions", "secret", "surprised", "aware"),
)


@dataclass(frozen=True)
class Part:
    """A value of the source, or a list or mapping of parts, with the place that it stands for."""

    place: Place
    value: Any


def keyed(part: Part) -> dict[str, Part]:
    """A mapping's parts by their folded keys. A key with no value counts as absent."""
    items: Mapping[str, Any] = part.value
    spelt = {folded(key): key for key, value in items.items() if value is not None}
    found: dict[str, Part] = {}
    for word, key in spelt.items():
        ours = nordic_words.english(word, KEYS)
        # One that is given in two languages is left for the model to refuse.
        found[word if ours in spelt or ours in found else ours] = Part(
            (*part.place, key), items[key]
        )
    return found


def listed(part: Part) -> list[Part]:
    return [Part((*part.place, number), item) for number, item in enumerate(part.value)]


def folded_place(place: Place) -> Place:
    return tuple(folded(step) if isinstance(step, str) else step for step in place)


class Excerpt(Document):
    def __init__(self, source: Document, whole: Part) -> None:
        super().__init__(source.name)
        self.source = source
        self.origins: dict[Place, Place] = {}
        self.data = self.plain(whole, (), ())

    def plain(self, value: Any, place: Place, origin: Place) -> Any:
        if isinstance(value, Part):
            self.origins[place] = value.place
            value, origin = value.value, folded_place(value.place)
        if origin in self.source.lines:
            self.lines[place] = self.source.lines[origin]
        if origin in self.source.signed:
            self.signed.add(place)
        if isinstance(value, dict):
            return {
                key: self.plain(item, (*place, folded(key)), (*origin, folded(key)))
                for key, item in value.items()
            }
        if isinstance(value, list):
            return [self.plain(item, (*place, n), (*origin, n)) for n, item in enumerate(value)]
        return value

    def problem(self, place: Place, cause: str) -> Problem:
        known = folded_place(place)
        while known not in self.origins:
            known = known[:-1]
        return self.source.problem((*self.origins[known], *place[len(known) :]), cause)
