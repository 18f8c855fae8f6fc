"""What a fighter brings from one fight to the next: its wounds, and what it has spent."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from holmgang.core.errors import InputError
from holmgang.core.fight import Fight
from holmgang.core.fighter import FATES
from holmgang.core.screen import Screen
from holmgang.files.entries import EncounterEntry, FighterEntry, Seat
from holmgang.files.games import game_named

# They need ground, or other fighters, and change no pool.
PLACING_KEYS = ("at", "height", "count")


@dataclass(frozen=True)
class Carried:
    fate: str
    numbers: Mapping[str, int]
    # The one that it had then. Without it, what was left is taken for all that there is.
    stat_block: Mapping[str, Any] | None
    player: bool = True


@dataclass(frozen=True)
class Arrival:
    """Someone who begins a simulated fight as it now is. Its place holds in every variant."""

    side: int
    # The name of its entry in the file, and which it is among those who have that name.
    entry: str
    nth: int
    carried: Carried


@dataclass(frozen=True)
class Arrivals:
    """The saved party that an encounter is played with."""

    party: str
    rested: bool
    fighters: tuple[Arrival, ...]


def with_onlooker(system: str, fighters: list[Any], players: bool = True) -> dict[str, Any]:
    """An encounter's keys. It needs two sides, so an onlooker sits after the fighters."""
    sides = [
        {"name": "party", "players": players, "fighters": fighters},
        {"name": "onlookers", "fighters": [{"name": "(onlooker)"}]},
    ]
    return {"system": system, "sides": sides}


def fresh_screen(entry: EncounterEntry[Any, Any], seats: list[Seat[Any, Any]]) -> Screen[Any]:
    fight = entry.new_fight(seats)
    fight.reset()
    return game_named(entry.system).screen(fight)


def receive(
    screen: Screen[Any], who: int, system: str, now: FighterEntry, carried: Carried, seed: int
) -> None:
    """`seed` is for the dice that a change to the stat block calls for."""
    numbers, full = carried.numbers, {}
    game = game_named(system)
    if carried.stat_block and not game.is_plugin:
        block = {k: v for k, v in carried.stat_block.items() if k not in PLACING_KEYS}
        # One of another system is refused below, by its numbers.
        with suppress(ValidationError, InputError):
            earlier = game.encounter.model_validate(with_onlooker(system, [block], carried.player))
            full = fresh_screen(earlier, earlier.all_seats()).full(0)
            numbers = now.grown_from(earlier.sides[0].fighters[0], numbers, seed)
    screen.receive(who, numbers, FATES.index(carried.fate), full)


def apply_arrivals(entry: EncounterEntry[Any, Any], arrivals: Arrivals, fight: Fight) -> None:
    """From now on `reset` leaves them as they came."""
    seats = entry.all_seats()
    screen = fresh_screen(entry, seats)
    for one in arrivals.fighters:
        alike = [s for s in seats if (s.setup.side, s.entry.name) == (one.side, one.entry)]
        # A variant may have left it out.
        for seat in alike[one.nth : one.nth + 1]:
            who = seat.setup.index
            receive(screen, who, entry.system, seat.entry, one.carried, who)
            fight.roster[who].carried_from = screen.fight.roster[who]
