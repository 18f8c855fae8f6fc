"""The spells and items that come with the package, each parsed only when it is asked for."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from holmgang.files.reading.document import folded, parse, read_text

DATA = Path(__file__).parent.with_name("data")
# A record starts a line with its name, and its other lines are indented.
RECORD = re.compile(r"^- \{name: ([^,]+),.*(?:\n .*)*", re.MULTILINE)


class Catalogue(Mapping[str, dict[str, Any]]):
    """By folded name."""

    def __init__(self, path: Path) -> None:
        self.file = path.name
        self.texts = {folded(found[1]): found[0] for found in RECORD.finditer(read_text(path))}
        self.parsed: dict[str, dict[str, Any]] = {}

    def __getitem__(self, name: str) -> dict[str, Any]:
        if name not in self.parsed:
            self.parsed[name] = parse(self.texts[name], self.file).data[0]
        return self.parsed[name]

    def __contains__(self, name: object) -> bool:
        return name in self.texts

    def __iter__(self) -> Iterator[str]:
        return iter(self.texts)

    def __len__(self) -> int:
        return len(self.texts)


@cache
def catalogue(kind: str) -> Mapping[str, dict[str, Any]]:
    """The spells or items that a file can name without describing them."""
    return Catalogue(DATA / f"{kind}.yaml")


@cache
def quiet_spells() -> set[str]:
    """Those that have no bearing on a fight."""
    path = DATA / "quiet_spells.yaml"
    return set(map(folded, parse(read_text(path), path.name).data))
