"""Loading an encounter: the file is checked in full before anything is played."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from pydantic import ValidationError

from holmgang.core.errors import InputError, Problem, nearest, unknown, wrong_type
from holmgang.core.fight import Fight
from holmgang.core.messages import Message
from holmgang.core.screen import Screen
from holmgang.files import hints, warnings
from holmgang.files.carry_over import Arrivals, apply_arrivals, with_onlooker
from holmgang.files.entries import FORMAT, EncounterEntry
from holmgang.files.games import SYSTEMS, game_named, installed
from holmgang.files.reading.document import Document, folded
from holmgang.files.reading.fields import as_number, described
from holmgang.files.reading.validation_errors import as_input_error

THE_MAP = "(the map)"


@dataclass(frozen=True)
class Participant:
    id: str
    name: str
    side: str


@dataclass(frozen=True)
class Ignored:
    """An ability of a fighter's that the engine does not run, or not as it is written."""

    fighter: str
    ability: str


class Encounter:
    """A checked encounter file. Get one from `load` or `loads`."""

    def __init__(
        self, entry: EncounterEntry[Any, Any], name: str, warnings: tuple[Problem, ...] = ()
    ) -> None:
        seats = entry.seats()
        self._entry = entry
        # The file's own keys, in which a character's level can still be changed.
        self._source: dict[str, Any] | None = None
        # The saved party that it is simulated with.
        self._arrivals: Arrivals | None = None
        # What is legal, but probably not what the writer meant.
        self.warnings = warnings
        self.system: str = entry.system
        self.name: str = entry.name or name
        self.round_limit: int = entry.round_limit
        self.sides: tuple[str, ...] = tuple(side.name for side in entry.sides)
        self.fighters = tuple(Participant(s.setup.id, s.setup.name, s.side.name) for s in seats)
        self.ignored = tuple(
            dict.fromkeys(
                Ignored(fighter.name, ability)
                for side in entry.sides
                for fighter in side.fighters
                for ability in entry.not_run_for(side, fighter)
            )
        ) + tuple(Ignored(THE_MAP, feature) for feature in entry.not_run())
        self.simplified = tuple(
            dict.fromkeys(
                Ignored(fighter.name, ability)
                for side in entry.sides
                for fighter in side.fighters
                for ability in fighter.simplifications()
            )
        )

    def __reduce__(self) -> tuple[Any, ...]:
        """A plug-in's models are made as it loads, so workers get plain data."""
        state = {"warnings": self.warnings, "_source": self._source, "_arrivals": self._arrivals}
        return from_data, (self._entry.written(), self.name), state

    def __repr__(self) -> str:
        return f"<Encounter {self.name!r}: {self.system}, {len(self.fighters)} fighters>"


@dataclass(frozen=True, repr=False)
class Day:
    """Encounters that one party meets in turn. In each, the party is the first side."""

    name: str
    encounters: tuple[Encounter, ...]
    # What follows each encounter: none, short or long.
    rests: tuple[str, ...]
    warnings: tuple[Problem, ...] = ()

    @property
    def system(self) -> str:
        return self.encounters[0].system

    @property
    def party(self) -> tuple[Participant, ...]:
        first = self.encounters[0]
        return tuple(fighter for fighter in first.fighters if fighter.side == first.sides[0])

    @property
    def ignored(self) -> tuple[Ignored, ...]:
        return tuple(dict.fromkeys(item for each in self.encounters for item in each.ignored))

    @property
    def simplified(self) -> tuple[Ignored, ...]:
        return tuple(dict.fromkeys(item for each in self.encounters for item in each.simplified))

    def __repr__(self) -> str:
        return f"<Day {self.name!r}: {self.system}, {len(self.encounters)} encounters>"


def encounters_of(plan: Encounter | Day) -> tuple[Encounter, ...]:
    return plan.encounters if isinstance(plan, Day) else (plan,)


def fighters_in(plan: Encounter | Day) -> tuple[Participant, ...]:
    """Those that its results have figures for. A day's are its party."""
    return plan.party if isinstance(plan, Day) else plan.fighters


def not_one_encounter(day: Day) -> InputError:
    return InputError(
        Message(
            "{name!r} is a whole day, and this takes one encounter. Simulate the day, or"
            " take one of its `encounters` (--encounter NUMBER on the command line).",
            name=day.name,
        )
    )


def entry_of(encounter: Encounter) -> EncounterEntry[Any, Any]:
    if isinstance(encounter, Day):
        raise not_one_encounter(encounter)
    if not isinstance(encounter, Encounter):
        raise wrong_type("an encounter from holmgang.load", encounter)
    return encounter._entry


def source_of(encounter: Encounter) -> dict[str, Any]:
    return encounter._source or entry_of(encounter).written()


def arrivals_in(encounter: Encounter) -> Arrivals | None:
    return encounter._arrivals


def arriving(encounter: Encounter, arrivals: Arrivals | None) -> Encounter:
    encounter._arrivals = arrivals
    return encounter


def restyled(
    encounter: Encounter, changed: Collection[str], by_side: Sequence[str | None]
) -> Encounter:
    """Whoever has one of the `changed` tactics gets the one for its side, if there is one."""
    entry, sides = entry_of(encounter), []
    for side, new in zip(entry.sides, by_side, strict=True):
        usual = side.tactics or entry.tactics
        fighters = [
            each.model_copy(update={"tactics": new}) if new and each.tactics in changed else each
            for each in side.fighters
        ]
        tactics = new if new and usual in changed else side.tactics
        sides.append(side.model_copy(update={"tactics": tactics, "fighters": fighters}))
    # Tactics change nothing that was checked, so the file is not read again.
    made = Encounter(entry.model_copy(update={"sides": sides}), encounter.name)
    return arriving(made, encounter._arrivals)


def new_fight(encounter: Encounter, smart: Collection[int] = ()) -> Fight:
    """The fighters with the numbers in `smart` have that tactic, whatever the file says."""
    entry = entry_of(encounter)
    seats = entry.all_seats()
    for who in smart:
        seats[who].setup.tactics = "smart"
    fight = entry.fight_to_play(seats)
    if encounter._arrivals:
        apply_arrivals(entry, encounter._arrivals, fight)
    fight.reset()
    return fight


def screen_of(encounter: Encounter) -> Screen[Any]:
    return game_named(encounter.system).screen(new_fight(encounter))


def counts_harm(encounter: Encounter) -> bool:
    """A plug-in need not say which of its numbers is health."""
    game = game_named(encounter.system)
    return not game.is_plugin or game.lens(new_fight(encounter)).full_health(0) > 0


def read(document: Document, name: str) -> Encounter:
    data = document.data
    if not isinstance(data, dict):
        cause = Message(
            "expected an encounter, with the keys system and sides, not {found}",
            found=described(data),
        )
        raise InputError(document.problem((), cause))
    keys = {folded(key): key for key in data}
    version = data.get(keys.get("format"))
    if isinstance(version, bool) or (version := as_number(version)) not in (None, FORMAT):
        cause = Message(
            "this version of Holmgang reads format {format}, not {found}",
            format=FORMAT,
            found=described(version),
        )
        raise InputError(document.problem(("format",), cause))
    system = system_of(document, keys)
    game = game_named(system)
    try:
        entry = game.encounter.model_validate({**data, keys["system"]: system})
    except ValidationError as error:
        raise as_input_error(document, error, partial(hints.reworded, game.encounter)) from None
    said = warnings.warnings_in(document, entry, game.warnings) if game.warnings else ()
    encounter = Encounter(entry, name, said)
    encounter._source = data
    return encounter


def from_data(data: dict[str, Any], name: str) -> Encounter:
    """An encounter that is plain data already. `name` says in errors where it is from."""
    return read(Document(name, data), name)


def alone(system: str, fighters: list[Any], name: str) -> Encounter:
    """A party with no foes, as between fights."""
    return from_data(with_onlooker(system, fighters), name)


def system_of(document: Document, keys: dict[str, str]) -> str:
    given = document.data.get(keys.get("system"))
    if given in (None, ""):
        if "system" not in keys and (close := nearest("system", keys)):
            raise InputError(document.problem((keys[close],), unknown("key", close, ["system"])))
        cause = Message("is missing; choose from {valid}", valid=", ".join(SYSTEMS))
        raise InputError(document.problem(("system",), cause))
    if isinstance(given, dict | list):
        cause = Message(
            "expected one of {valid}, not {found}", valid=", ".join(SYSTEMS), found=described(given)
        )
        raise InputError(document.problem(("system",), cause))
    given = given if isinstance(given, str) else described(given)
    system = folded(given).replace("_", "")
    if system in SYSTEMS:
        return system
    if given not in (known := installed()):
        cause = unknown("system", given, known)
        raise InputError(document.problem(("system",), cause))
    return str(given)
