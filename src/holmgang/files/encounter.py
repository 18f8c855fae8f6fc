"""Loading an encounter: the file is checked in full before anything is played."""

from __future__ import annotations

import os
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from holmgang.core.errors import InputError, Problem, nearest, unknown, wrong_type
from holmgang.core.fight import Fight
from holmgang.files import doubts, examples, hints
from holmgang.files.document import Document, folded, parse, read_text
from holmgang.files.entries import FORMAT, EncounterEntry
from holmgang.files.fields import as_number, described, refusal

SYSTEMS = ("dnd5e", "pentagram", "system16")
THE_MAP = "(the map)"


@dataclass(frozen=True)
class Participant:
    id: str
    name: str
    side: str


@dataclass(frozen=True)
class Ignored:
    """An ability that a fighter has but the engine does not run."""

    fighter: str
    ability: str


class Encounter:
    """A checked encounter file. Get one from `load` or `loads`."""

    def __init__(
        self, entry: EncounterEntry[Any, Any], name: str, warnings: tuple[Problem, ...] = ()
    ) -> None:
        seats = entry.seats()
        self._entry = entry
        # What is legal, but probably not what the writer meant.
        self.warnings = warnings
        self.system: str = entry.system
        self.name: str = entry.name or name
        self.round_limit: int = entry.round_limit
        self.sides: tuple[str, ...] = tuple(side.name for side in entry.sides)
        self.fighters = tuple(Participant(s.entrant.id, s.entrant.name, s.side.name) for s in seats)
        self.ignored = tuple(
            dict.fromkeys(
                Ignored(fighter.name, ability)
                for side in entry.sides
                for fighter in side.fighters
                for ability in fighter.not_run()
            )
        ) + tuple(Ignored(THE_MAP, feature) for feature in entry.not_run())

    def __reduce__(self) -> tuple[Any, ...]:
        """A plug-in's models are made as it loads, so workers get plain data."""
        return from_data, (self._entry.written(), self.name), {"warnings": self.warnings}

    def __repr__(self) -> str:
        return f"<Encounter {self.name!r}: {self.system}, {len(self.fighters)} fighters>"


def entry_of(encounter: Encounter) -> EncounterEntry[Any, Any]:
    if not isinstance(encounter, Encounter):
        raise wrong_type("an encounter from holmgang.load", encounter)
    return encounter._entry


def new_fight(encounter: Encounter) -> Fight:
    entry = entry_of(encounter)
    fight = entry.new_fight(entry.all_seats())
    fight.reset()
    return fight


def load(path: str | os.PathLike[str]) -> Encounter:
    """Read an encounter file, or a shipped example named like `example:ambush`."""
    if not isinstance(path, str | os.PathLike):
        raise wrong_type("the path of an encounter file", path)
    spelt = os.fspath(path)
    file = examples.find(spelt) if spelt.startswith(examples.PREFIX) else Path(spelt)
    if not os.path.lexists(file):
        raise InputError(Problem(no_such_file(file), spelt))
    return read(parse(read_text(file), spelt), file.stem)


def loads(text: str) -> Encounter:
    """Read an encounter from YAML or JSON text."""
    if not isinstance(text, str):
        raise wrong_type("YAML or JSON text", text)
    return read(parse(text, "<text>"), "Encounter")


def no_such_file(file: Path) -> str:
    try:
        beside = [str(file.with_name(name)) for name in os.listdir(file.parent)]
    except (OSError, ValueError):
        beside = []
    close = nearest(str(file), beside, 0.85)
    if not close and file.name in examples.names():
        close = examples.PREFIX + file.name
    return f"no such file; did you mean {close!r}?" if close else "no such file"


def read(document: Document, name: str) -> Encounter:
    data = document.data
    if not isinstance(data, dict):
        cause = f"expected an encounter, with the keys system and sides, not {described(data)}"
        raise InputError(document.problem((), cause))
    keys = {folded(key): key for key in data}
    version = as_number(data.get(keys.get("format")))
    if version not in (None, FORMAT):
        cause = f"this version of Holmgang reads format {FORMAT}, not {described(version)}"
        raise InputError(document.problem(("format",), cause))
    system = system_of(document, keys)
    model = model_of(system)
    try:
        entry = model.model_validate({**data, keys["system"]: system})
    except ValidationError as error:
        raise refusal(document, error, partial(hints.reworded, model)) from None
    return Encounter(entry, name, doubts.warnings(document, entry))


def model_of(system: str) -> type[EncounterEntry[Any, Any]]:
    if system not in SYSTEMS:
        from holmgang.files import plugins

        return plugins.model_of(system)
    model: type[EncounterEntry[Any, Any]] = import_module(f"holmgang.files.{system}").File
    return model


def from_data(data: dict[str, Any], name: str) -> Encounter:
    """An encounter that is plain data already. `name` says in errors where it is from."""
    return read(Document(name, data), name)


def system_of(document: Document, keys: dict[str, str]) -> str:
    given = document.data.get(keys.get("system"))
    if given in (None, ""):
        if "system" not in keys and (close := nearest("system", keys)):
            raise InputError(document.problem((keys[close],), unknown("key", close, ["system"])))
        cause = f"is missing; choose from {', '.join(SYSTEMS)}"
        raise InputError(document.problem(("system",), cause))
    if isinstance(given, dict | list):
        cause = f"expected one of {', '.join(SYSTEMS)}, not {described(given)}"
        raise InputError(document.problem(("system",), cause))
    given = given if isinstance(given, str) else described(given)
    system = folded(given).replace("_", "")
    if system in SYSTEMS:
        return system
    from holmgang.files import plugins

    if given not in plugins.names():
        cause = unknown("system", given, [*SYSTEMS, *plugins.names()])
        raise InputError(document.problem(("system",), cause))
    return str(given)
