"""Looking monsters up, with how much of each the engine runs."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import Any

from holmgang.core.errors import wrong_type
from holmgang.files import monsters, reference
from holmgang.files.dnd5e.fighter import Fighter


@dataclass(frozen=True)
class Monster:
    """`index` or `name` goes after `use:`. `ignored` names the abilities that are not run."""

    name: str
    index: str
    cr: float
    size: str
    type: str
    ac: int
    hp: int
    ignored: tuple[str, ...]

    def fighter(self) -> dict[str, Any]:
        """The whole monster in the encounter file's form, as a new dict."""
        return monsters.entry_for(self.index)

    def to_dict(self) -> dict[str, Any]:
        return {"name": self.name, "cr": self.cr, "ignored": list(self.ignored)}


def bestiary(query: str = "") -> list[Monster]:
    """The fifth-edition monsters whose names hold `query`, in any letter case."""
    if not isinstance(query, str):
        raise wrong_type("a monster's name, or part of one", query)
    wanted = monsters.key_of(query).replace(" ", "")
    if query.strip() and not wanted:
        return []
    return [
        monster(index)
        for index, name in reference.names("monsters").items()
        if wanted in monsters.key_of(name).replace(" ", "") or wanted == index.replace("-", "")
    ]


@cache
def monster(index: str) -> Monster:
    entry = monsters.entry_for(index)
    ignored = tuple(dict.fromkeys(Fighter.model_validate(entry).not_run()))
    size, type = entry["size"], entry["type"]
    return Monster(entry["name"], index, entry["cr"], size, type, entry["ac"], entry["hp"], ignored)
