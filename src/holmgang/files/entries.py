"""The keys of an encounter file that all systems share. Each system extends these models."""

from __future__ import annotations

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Generic, Self, TypeVar

from pydantic import BeforeValidator, Field, model_validator

from holmgang.core import lineup
from holmgang.core.fight import Fight, Setting
from holmgang.core.fighter import Entrant
from holmgang.core.screen import Screen
from holmgang.files.fields import Fault, Length, Model, Text, Whole, as_number, one_of

FORMAT = 1
MOST_FIGHTERS = 2000


def as_morale(value: Any) -> Any:
    if isinstance(value, bool):
        return 0.5 if value else 1.0
    if isinstance(value, str) and value.strip().endswith("%"):
        percent = as_number(value.strip()[:-1])
        value = percent if isinstance(percent, str) else percent / 100
    value = as_number(value)
    if not isinstance(value, int | float) or not 0.01 <= value <= 1:
        raise ValueError("expected the share of losses at which to flee, such as 0.5 or 50%")
    return value


Tactics = Annotated[str, one_of("tactics", ("plain", "smart"))]
Morale = Annotated[float, BeforeValidator(as_morale)]
Coordinate = Annotated[Whole, Field(ge=-10_000, le=10_000)]


class FighterEntry(Model):
    not_here: ClassVar[Mapping[str, str]] = {
        "use": "only dnd5e has a bestiary; write the fighter's numbers here",
        "file": "this version cannot read a fighter from another file; write its numbers here",
    }
    shorthand: ClassVar[str | None] = "name"

    name: Text
    count: Annotated[Whole, Field(ge=1, le=MOST_FIGHTERS)] = 1
    tactics: Tactics | None = None
    morale: Morale | None = None
    at: Annotated[list[Coordinate], Field(min_length=2, max_length=2)] | None = None
    notes: str | None = None

    def not_run(self) -> list[str]:
        """The names of the abilities that it has but the engine does not run."""
        return []


F = TypeVar("F", bound=FighterEntry)


class SideEntry(Model, Generic[F]):
    name: Text
    players: bool = False
    tactics: Tactics | None = None
    morale: Morale | None = None
    fighters: Annotated[list[F], Field(min_length=1)]


S = TypeVar("S", bound=SideEntry[Any])


@dataclass(frozen=True)
class Seat(Generic[S, F]):
    """One fighter of the fight, with the entries that it comes from."""

    entrant: Entrant
    side: S
    entry: F


class EncounterEntry(Model, Generic[S, F]):
    # How many of the system's units of length make a square.
    square: ClassVar[int] = 1
    counts_deaths: ClassVar[bool] = False
    screen: ClassVar[type[Screen[Any]]]

    format: Whole = FORMAT
    system: str
    name: Text | None = None
    notes: str | None = None
    distance: Length | None = None
    round_limit: Annotated[Whole, Field(ge=1, le=10_000)] = 100
    tactics: Tactics = "smart"
    rulings: Model = Model()
    sides: Annotated[list[S], Field(min_length=2)]

    def new_fight(self, seats: list[Seat[S, F]]) -> Fight:
        raise NotImplementedError

    def diagonals_alternate(self) -> bool:
        return True

    @model_validator(mode="after")
    def check_sides(self) -> Self:
        if sum(entry.count for side in self.sides for entry in side.fighters) > MOST_FIGHTERS:
            raise Fault(f"more than {MOST_FIGHTERS:,} fighters", "sides")
        names: set[str] = set()
        squares: set[tuple[int, ...]] = set()
        for number, side in enumerate(self.sides):
            if side.name in names:
                raise Fault(f"two sides are called {side.name!r}", "sides", number, "name")
            names.add(side.name)
            for place, entry in enumerate(side.fighters):
                key = ("sides", number, "fighters", place, "at")
                if entry.at and self.distance is None:
                    raise Fault("nobody has a place in a brawl; give the file a distance", *key)
                if entry.at and tuple(entry.at) in squares:
                    raise Fault("someone else starts on that square", *key)
                squares.add(tuple(entry.at or ()))
        return self

    def setting(self) -> Setting:
        return Setting([side.name for side in self.sides], self.distance is None, self.round_limit)

    def written(self) -> dict[str, Any]:
        """As a file could have it, with everything spelt out and nothing left to look up."""
        data = self.model_dump(mode="json", by_alias=True, exclude_none=True)
        for side in data["sides"]:
            for fighter in side["fighters"]:
                fighter.pop("use", None)
        return data

    def seat(self, entrant: Entrant, entry: F) -> Seat[S, F]:
        side = self.sides[entrant.side]
        entrant.player = side.players
        entrant.tactics = entry.tactics or side.tactics or self.tactics
        entrant.morale = round(100 * (entry.morale or side.morale or 0)) % 100
        return Seat(entrant, side, entry)

    def seats(self) -> list[Seat[S, F]]:
        """Every fighter in file order, a `count` giving one each."""
        rows = [
            (number, side, entry, copy)
            for number, side in enumerate(self.sides)
            for entry in side.fighters
            for copy in range(entry.count)
        ]
        names = list(numbered([entry.name for _, _, entry, _ in rows], " "))
        ids = numbered([slug(name) for name in names], "-")
        seats: list[Seat[S, F]] = []
        for (number, _, entry, copy), name, id in zip(rows, names, ids, strict=True):
            entrant = Entrant(len(seats), id, name, number)
            entrant.group = len(seats) - copy
            seats.append(self.seat(entrant, entry))
        if self.distance is not None:
            self.line_up(seats, max(1, math.ceil(self.distance / self.square)))
        return seats

    def line_up(self, seats: list[Seat[S, F]], distance: int) -> None:
        sizes = [sum(f.count for f in side.fighters if not f.at) for side in self.sides]
        lines = [
            iter(line) for line in lineup.facing_lines(sizes, distance, self.diagonals_alternate())
        ]
        taken: set[lineup.Square] = set()
        # Those who name a square get it; the rest of their `count` and the lines give way.
        placed = [seat for seat in seats if seat.entry.at]
        placed.sort(key=lambda seat: seat.entrant.index != seat.entrant.group)
        for seat in placed + [seat for seat in seats if not seat.entry.at]:
            at = seat.entry.at
            wanted = (at[0], at[1]) if at else next(lines[seat.entrant.side])
            square = lineup.nearest_free(wanted, taken)
            seat.entrant.x, seat.entrant.y = square
            taken.add(square)


def slug(name: str) -> str:
    letters = "".join(
        c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c)
    )
    return re.sub(r"[\W_]+", "-", letters.casefold()).strip("-") or "fighter"


def numbered(names: list[str], joint: str) -> Iterator[str]:
    """The names, those that occur more than once with 1, 2, 3 after them."""
    totals = Counter(names)
    used = {name for name, total in totals.items() if total == 1}
    last: Counter[str] = Counter()
    for name in names:
        unique = name
        while totals[name] > 1 and (unique == name or unique in used):
            last[name] += 1
            unique = f"{name}{joint}{last[name]}"
        used.add(unique)
        yield unique
