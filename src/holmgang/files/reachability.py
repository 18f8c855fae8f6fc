"""Whether the sides on a map can get at each other."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from holmgang.core.lineup import Square
from holmgang.core.messages import Message
from holmgang.core.terrain import CLINGING, FLYING, IMPASSABLE, PHASING, WALL, Terrain
from holmgang.files.entries import EncounterEntry

STRAIGHT = ((0, 1), (1, 0), (0, -1), (-1, 0))
SLANTING = ((1, 1), (1, -1), (-1, 1), (-1, -1))


def warnings(entry: EncounterEntry[Any, Any]) -> Iterator[str]:
    if entry.map is None:
        return
    terrain = entry.map.built(entry.square)
    starts: list[set[Square]] = [set() for _ in entry.sides]
    for seat in entry.seats():
        starts[seat.setup.side].add((seat.setup.x, seat.setup.y))
    if (alone := cut_off(terrain, starts, WALL | IMPASSABLE)) is None:
        return
    walled_in = cut_off(terrain, starts, WALL)
    fight = entry.new_fight(entry.all_seats())
    fight.reset()
    gaits = 0
    for fighter in fight.everyone:
        gaits |= fighter.effective_gait()
    if gaits & PHASING or entry.anyone_burrows(fight):
        return
    if walled_in is not None:
        spaced = any(" " in row.strip() for row in entry.map.grid)
        name = entry.sides[walled_in].name
        cause = Message("walls part {name!r} from all its foes, so they cannot meet", name=name)
        if spaced:
            cause = Message(
                "{cause}; a space is a wall, so type none between the squares", cause=cause
            )
        yield cause
    elif not gaits & (FLYING | CLINGING):
        fighters = (fighter for side in entry.sides for fighter in side.fighters)
        if not any(fighter.may_strike_from_afar() for fighter in fighters):
            name = entry.sides[alone].name
            yield Message(
                "no foe can walk to {name!r}, and nobody flies or shoots, so they cannot meet",
                name=name,
            )


def cut_off(terrain: Terrain, starts: list[set[Square]], bars: int) -> int | None:
    """The first side that has no way to a foe."""
    for side, own in enumerate(starts):
        foes = {square for other in starts if other is not own for square in other}
        if not any(square in foes for square in reached(terrain, own, bars)):
            return side
    return None


def reached(terrain: Terrain, starts: set[Square], bars: int) -> Iterator[Square]:
    queue, seen = list(starts), set(starts)
    for x, y in queue:
        yield x, y
        for dx, dy in (*STRAIGHT, *SLANTING):
            square = (x + dx, y + dy)
            if square in seen or terrain.at(*square) & bars:
                continue
            if not (terrain.at(x + dx, y) | terrain.at(x, y + dy)) & WALL:
                seen.add(square)
                queue.append(square)
