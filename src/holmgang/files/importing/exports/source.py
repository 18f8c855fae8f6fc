"""The file that an entry came in, for entries that build on others."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from holmgang.files.loose import Loose, bare


def key_in(value: Loose) -> str:
    return bare(value.value[:200]) if isinstance(value.value, str) else ""


@dataclass
class Source:
    root: Loose
    entries: list[Loose]
    system: str | None = None

    @cached_property
    def by_name(self) -> dict[str, list[Loose]]:
        found = defaultdict(list)
        for entry in self.entries:
            found[key_in(entry.get("name"))].append(entry)
        return dict(found)

    @cached_property
    def lairs(self) -> dict[str, Loose]:
        """What 5etools calls legendary groups."""
        groups = self.root.get("legendaryGroup")
        return {key_in(group.get("name")): group for group in groups.each() if groups.is_list}

    def named(self, name: Loose) -> list[Loose]:
        return self.by_name.get(key_in(name), []) if key_in(name) else []
