"""Warnings: what is legal in a file, but probably not what its writer meant."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from holmgang.core.errors import Problem
from holmgang.files.entries import EncounterEntry
from holmgang.files.maps import reachability, rooms
from holmgang.files.reading.document import Document, Place, folded
from holmgang.files.reading.validation_errors import as_written

Doubts = Iterator[tuple[Place, str]]

# In English, Swedish and Norwegian, each of which joins words: longbow, långbåge, kastespyd.
SHOT = re.compile(
    r"(?:(?<!\bel)(?<!rain)bows?|slings?|slingshot|gun|pistol|musket|rifle|arbalest"
    r"|båge|armborst|slunga|musköt|gevär|bue|armbrøst|slynge|gevær)\b"
)
THROWN = re.compile(r"\b(?:throw|kast|javelin|darts?\b|shuriken)")
SHIELD = re.compile(r"(?:\w+ )?(?:shield|buckler|sköld|skjold)")


@dataclass(frozen=True)
class Typed:
    """One fighter as the file has it, before defaults and the bestiary fill it in."""

    document: Document
    place: Place

    def has(self, *inner: str | int) -> bool:
        return self.value(*inner) is not None

    def value(self, *inner: str | int) -> Any:
        value = self.document.data
        for part in self.spelt(*inner):
            if isinstance(part, int):
                value = value[part] if isinstance(value, list) else value
            elif isinstance(value, dict):
                value = next((v for k, v in value.items() if folded(k) == part), None)
            else:
                return None
        return value

    def has_sign(self, *inner: str | int) -> bool:
        return self.spelt(*inner) in self.document.signed

    def spelt(self, *inner: str | int) -> Place:
        return as_written(self.document, (*self.place, *inner))


def warnings(document: Document, entry: EncounterEntry[Any, Any]) -> tuple[Problem, ...]:
    doubts: Callable[[Any, Typed], Doubts] = about_weapons
    if entry.system == "dnd5e":
        from holmgang.files.dnd5e.warnings import about_fighter

        doubts = about_fighter
    elif entry.system not in ("pentagram", "system16"):
        return ()
    found = [
        document.problem(as_written(document, ("map",)), why) for why in reachability.doubts(entry)
    ]
    found += [document.problem(as_written(document, ("distance",)), why) for why in cramped(entry)]
    for number, side in enumerate(entry.sides):
        for place, fighter in enumerate(side.fighters):
            typed = Typed(document, ("sides", number, "fighters", place))
            found += [document.problem(typed.spelt(*at), why) for at, why in doubts(fighter, typed)]
    return tuple(sorted(found, key=lambda problem: problem.line or 0))


def cramped(entry: EncounterEntry[Any, Any]) -> Iterator[str]:
    if entry.room and entry.distance is not None:
        lined_up = [seat.entrant for seat in entry.seats() if not seat.entry.at]
        lines = lined_up, len(entry.sides), entry.squares_apart(), entry.diagonals_alternate()
        _, apart = rooms.in_lines(rooms.map_of(entry.room, entry.square), *lines)
        if apart < entry.squares_apart():
            length = f"{apart * entry.square} {entry.unit()}"
            yield f"the room is too small for that, so the sides start {length} apart"


def about_weapons(fighter: Any, typed: Typed) -> Doubts:
    """Pentagram and System-16 have no list of weapons, so there a name decides nothing."""
    for number, weapon in enumerate(fighter.weapons):
        if "kind" in weapon.model_fields_set:
            continue
        name = weapon.name.casefold()
        uses = (getattr(weapon, "attribute", None), getattr(weapon, "skill", None))
        shot = SHOT.search(name) or uses[0] == "dexterity" or uses[1] == "shooting"
        if SHIELD.fullmatch(name):
            advice = "give the fighter `shield: true`"
        elif THROWN.search(name):
            advice = "say `kind: thrown`"
        elif shot:
            advice = "say `kind: shot`"
        else:
            continue
        cause = f"{weapon.name!r} has no `kind`, so it is a melee weapon"
        yield ("weapons", number), f"{cause}; {advice}, or say `kind: melee` if that is meant"
