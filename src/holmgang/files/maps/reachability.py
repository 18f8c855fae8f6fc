"""Whether the sides on a map can get at each other."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from holmgang.core.lineup import Square
from holmgang.core.terrain import CLINGING, FLYING, IMPASSABLE, PHASING, WALL, Terrain
from holmgang.files.entries import EncounterEntry
from holmgang.systems.dnd5e.model.creature import Creature

STRAIGHT = ((0, 1), (1, 0), (0, -1), (-1, 0))
SLANTING = ((1, 1), (1, -1), (-1, 1), (-1, -1))


def doubts(entry: EncounterEntry[Any, Any]) -> Iterator[str]:
    if entry.map is None:
        return
    terrain = entry.map.built(entry.square)
    starts: list[set[Square]] = [set() for _ in entry.sides]
    for seat in entry.seats():
        starts[seat.entrant.side].add((seat.entrant.x, seat.entrant.y))
    if (alone := cut_off(terrain, starts, WALL | IMPASSABLE)) is None:
        return
    walled_in = cut_off(terrain, starts, WALL)
    fight = entry.new_fight(entry.all_seats())
    fight.reset()
    gaits = 0
    for fighter in fight.everyone:
        gaits |= fighter.way_of_going()
    burrows = any(isinstance(f, Creature) and f.sheet.burrow for f in fight.everyone)
    if gaits & PHASING or burrows:
        return
    if walled_in is not None:
        spaced = any(" " in row.strip() for row in entry.map.grid)
        name = entry.sides[walled_in].name
        hint = "; a space is a wall, so type none between the squares" * spaced
        yield f"walls part {name!r} from all its foes, so they cannot meet{hint}"
    elif not gaits & (FLYING | CLINGING):
        fighters = (fighter for side in entry.sides for fighter in side.fighters)
        if not any(map(may_strike_from_afar, fighters)):
            name = entry.sides[alone].name
            yield f"no foe can walk to {name!r}, and nobody flies or shoots, so they cannot meet"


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


def may_strike_from_afar(fighter: Any) -> bool:
    """In any system's keys. In doubt it may, so that nobody is warned for nothing."""
    arms = [*fighter.weapons, *(getattr(fighter, "attacks", None) or [])]
    return (hasattr(fighter, "powers") and bool(fighter.powers())) or any(
        getattr(arm, "range", None)
        or getattr(arm, "kind", "") in ("thrown", "shot")
        or (getattr(arm, "reach", None) or 0) > 5
        for arm in arms
    )
