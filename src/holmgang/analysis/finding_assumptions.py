"""Finds what an encounter's or a day's result takes for granted."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from typing import Any

from holmgang.analysis.assumptions import Assumption, assumed, merged
from holmgang.analysis.games.registry import analysis_for
from holmgang.files.encounter import Day, Encounter, arrivals_in, encounters_of, entry_of
from holmgang.files.entries import EncounterEntry


def party_in(encounter: Encounter) -> Iterator[Assumption]:
    if arrivals := arrivals_in(encounter):
        yield assumed("party_rested" if arrivals.rested else "party_as_it_is", party=arrivals.party)


def ground_of(entry: EncounterEntry[Any, Any]) -> Assumption:
    if entry.is_brawl() or entry.map:
        return assumed("map" if entry.map else "brawl")
    placed = entry.room or any(fighter.at for side in entry.sides for fighter in side.fighters)
    distance = [entry.square * squares_between(entry) if placed else entry.distance]
    if entry.room:
        return assumed("room", size=[entry.room], distance=distance, unit=entry.unit())
    return assumed("open_ground", distance=distance, edges=[entry.margin()], unit=entry.unit())


def squares_between(entry: EncounterEntry[Any, Any]) -> int:
    """From the first side to the nearest of its foes, as they start."""
    setups = [seat.setup for seat in entry.seats()]
    ours, theirs = ([e for e in setups if (e.side == 0) == own] for own in (True, False))
    return 1 + min(
        max(b.x - a.x - a.width, a.x - b.x - b.width, b.y - a.y - a.width, a.y - b.y - b.width)
        for a, b in product(ours, theirs)
    )


def assumptions_in(plan: Encounter | Day, defeats_matter: bool) -> tuple[Assumption, ...]:
    """`defeats_matter` if the result has deaths, and defeats enough to move them."""
    each = []
    for encounter in encounters_of(plan):
        more = analysis_for(encounter.system).assumptions(encounter, defeats_matter)
        each.append([*party_in(encounter), ground_of(entry_of(encounter)), *more])
    return tuple(
        one if len(places) == len(each) else one.changed(encounters=tuple(n + 1 for n in places))
        for one, places in merged(each)
    )
