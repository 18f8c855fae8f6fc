"""The file that an entry came in, for entries that build on others."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from holmgang.core.messages import Message
from holmgang.files.reading.untyped_json import UntypedJson, bare

LARGEST_BASE = 100_000


def key_in(value: UntypedJson) -> str:
    return bare(value.value[:200]) if isinstance(value.value, str) else ""


def name_of(entry: UntypedJson) -> str:
    """For messages, so it never fails."""
    places = ("name", "fields name", "StatBlock Name", "use", "class", "file", "")
    names = (entry.get(*keys.split()).value for keys in places)
    name = next((name for name in names if isinstance(name, str) and name.strip()), None)
    if name is None:
        return Message("(no name)")
    return "".join(letter if letter.isprintable() else " " for letter in name[:200])


def is_modest(entry: UntypedJson) -> bool:
    """A huge entry that many build on would take time out of step with the file's size."""
    return len(str(entry.value)) <= LARGEST_BASE


@dataclass
class Source:
    root: UntypedJson
    entries: list[UntypedJson]
    system: str | None = None

    @cached_property
    def by_name(self) -> dict[tuple[str, str | None], UntypedJson]:
        """The first of each name, and the first of that name in each of 5etools' sources."""
        found: dict[tuple[str, str | None], UntypedJson] = {}
        for entry in filter(is_modest, self.entries):
            for book in (None, key_in(entry.get("source"))):
                found.setdefault((key_in(entry.get("name")), book), entry)
        return found

    @cached_property
    def lairs(self) -> dict[str, UntypedJson]:
        """What 5etools calls legendary groups."""
        groups = filter(is_modest, self.root.get("legendaryGroup").each())
        return {key_in(group.get("name")): group for group in groups}

    def named(self, name: UntypedJson, book: UntypedJson | None = None) -> UntypedJson | None:
        key = key_in(name), None if book is None else key_in(book)
        return self.by_name.get(key) if key[0] else None
