"""Finds what an encounter's or a day's result takes for granted."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import Any

from holmgang.analysis.assumptions import Assumption, assumed, merged
from holmgang.analysis.games.registry import analysis_for
from holmgang.analysis.user_tactics.assignment import built_in_tactics
from holmgang.analysis.user_tactics.questions import Tactics
from holmgang.files.encounter import Day, Encounter, arrivals_in, encounters_of, entry_of
from holmgang.files.entries import EncounterEntry
from holmgang.files.games import game_named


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


def tactics_in(encounter: Encounter, own: Tactics | None) -> Iterator[Assumption]:
    """Who plays how, unless all play `smart`. Those with a user's tactic are left out."""
    entry, is_plugin = entry_of(encounter), game_named(encounter.system).is_plugin
    written = {entry.tactics, *(e.tactics for side in entry.sides for e in (side, *side.fighters))}
    if written <= {"smart", None}:
        return
    playing: dict[str, list[int]] = {}
    for setup in built_in_tactics(encounter, own):
        # A plug-in's advice is the same for the other three.
        if setup.looks_ahead() or not is_plugin:
            playing.setdefault(setup.tactics, []).append(setup.index)
    if set(playing) == {"smart"}:
        return
    everyone = encounter.fighters
    sizes = Counter(fighter.side for fighter in everyone)
    for tactic, places in playing.items():
        some = [everyone[place] for place in places]
        whole = {side for side, n in Counter(f.side for f in some).items() if n == sizes[side]}
        names = dict.fromkeys(f.side if f.side in whole else f.name for f in some)
        if len(some) == len(everyone):
            yield assumed("same_tactic", tactic=tactic)
        else:
            yield assumed("tactic", tactic=tactic, who=list(names))


def assumptions_in(
    plan: Encounter | Day, defeats_matter: bool, tactics: Tactics | None
) -> tuple[Assumption, ...]:
    """`defeats_matter` if the result has deaths, and defeats enough to move them."""
    each = []
    for encounter in encounters_of(plan):
        more = analysis_for(encounter.system).assumptions(encounter, defeats_matter)
        each.append([*party_in(encounter), ground_of(entry_of(encounter)), *more])
        each[-1] += tactics_in(encounter, tactics)
    return tuple(
        one if len(places) == len(each) else one.changed(encounters=tuple(n + 1 for n in places))
        for one, places in merged(each)
    )
