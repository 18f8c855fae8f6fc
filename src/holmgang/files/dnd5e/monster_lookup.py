"""Looking monsters up, with how much of each the engine runs."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import Any

from holmgang.core.errors import wrong_type
from holmgang.files.dnd5e import srd
from holmgang.files.dnd5e.bestiary import monsters
from holmgang.files.dnd5e.catalogues.monster_traits import NO_BEARING
from holmgang.files.dnd5e.fighter import Fighter
from holmgang.files.dnd5e.statblock import StatBlock
from holmgang.files.dnd5e.statblock.text import title_of


@dataclass(frozen=True)
class Monster:
    """`index` or `name` goes after `use:`. The last four lists hold its abilities."""

    name: str
    index: str
    cr: float
    size: str
    type: str
    ac: int
    hp: int
    ignored: tuple[str, ...]
    runs: tuple[str, ...]
    no_bearing: tuple[str, ...]
    simplified: tuple[str, ...]

    def fighter(self) -> dict[str, Any]:
        """The whole monster in the encounter file's form, as a new dict."""
        return monsters.entry_for(self.index)

    def to_dict(self) -> dict[str, Any]:
        states = {
            "ignored": self.ignored,
            "simplified": self.simplified,
            "runs": self.runs,
            "no_bearing": self.no_bearing,
        }
        return {"name": self.name, "cr": self.cr} | {k: list(v) for k, v in states.items()}


def bestiary(query: str = "") -> list[Monster]:
    """The fifth-edition monsters whose names hold `query`, in any letter case."""
    if not isinstance(query, str):
        raise wrong_type("a monster's name, or part of one", query)
    wanted = monsters.key_of(query).replace(" ", "")
    if query.strip() and not wanted:
        return []
    return [
        monster(index)
        for index, name in srd.names("monsters").items()
        if wanted in monsters.key_of(name).replace(" ", "") or wanted == index.replace("-", "")
    ]


@cache
def monster(index: str) -> Monster:
    entry = monsters.entry_for(index)
    fighter = Fighter.model_validate(entry)
    ignored = tuple(dict.fromkeys(fighter.not_run()))
    spoilt = {ability_in(line) for line in ignored}
    if any(f"{form.name} form" in spoilt for form in fighter.forms):
        spoilt |= {action.name for action in fighter.actions if action.becomes}
    simplified = tuple(fighter.simplifications())
    spoilt |= set(map(ability_in, simplified))
    quiet = {*NO_BEARING, *(spell.name for spell in fighter.spells() if not spell.does_something())}
    names = [*named_in(monsters.block_for(index)), *(spell.name for spell in fighter.spells())]
    rest = [name for name in dict.fromkeys(names) if name not in spoilt]
    return Monster(
        *(entry["name"], index, entry["cr"], entry["size"], entry["type"]),
        *(entry["ac"], entry["hp"], ignored),
        runs=tuple(name for name in rest if name not in quiet),
        no_bearing=tuple(name for name in rest if name in quiet),
        simplified=simplified,
    )


def ability_in(line: str) -> str:
    return line.partition(" (")[0]


def named_in(block: StatBlock) -> list[str]:
    features = (*block.traits, *block.actions, *block.reactions, *block.legendary_actions)
    return [ability_in(title_of(feature).name) for feature in features]
