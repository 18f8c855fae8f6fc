"""What lies on the ground for all to see: the map's squares, and zones that last."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Literal

from pydantic import BaseModel

from holmgang.core import terrain as bits
from holmgang.core.fight import Fight
from holmgang.core.ground import square_of, x_of, y_of
from holmgang.report.narration.story import narrator_for
from holmgang.systems.dnd5e.model import power
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.power import Power
from holmgang.systems.dnd5e.model.zone import Zone as LastingArea
from holmgang.systems.dnd5e.model.zone import spreads_to

# Squares along a row: x, y, and how many.
Run = tuple[int, int, int]
Kind = Literal[
    "floor", "wall", "impassable", "difficult", "half_cover", "three_quarters_cover", "dim", "dark"
]
ZoneKind = Literal["fog", "darkness", "difficult", "other"]
OBSCURING: dict[int, ZoneKind] = {power.FOG: "fog", power.DARKNESS: "darkness"}
COVERS: dict[int, Kind] = {1: "half_cover", 2: "three_quarters_cover"}
LIGHTS: dict[int, Kind] = {bits.DIM: "dim", bits.DARK: "dark"}
# Squares from its middle beyond which an area is not drawn.
FARTHEST = 100


class Terrain(BaseModel):
    """A square may be of several kinds. All that is not `wall` is `floor`."""

    columns: int
    rows: int
    squares: dict[Kind, list[Run]]


class Zone(BaseModel):
    """The players are not given the name of a monster's."""

    name: str | None
    kind: ZoneKind
    squares: list[Run]


class Scenery(BaseModel):
    """Sets of squares are runs along a row: x, y, and how many. Open ground has no `terrain`."""

    # The side of a square, such as 5 and "ft"; and how many squares a diagonal step counts as.
    length: int
    unit: str
    diagonal: float
    terrain: Terrain | None
    # Of open ground: its outermost squares to the left, at the top, to the right and at the bottom.
    edges: tuple[int, int, int, int] | None
    zones: list[Zone]


def scenery_of(fight: Fight, system: str, lang: str, zones: list[Zone]) -> Scenery:
    narrator, ground = narrator_for(system, [], [], lang), fight.ground
    return Scenery(
        length=narrator.square,
        unit=narrator.say(narrator.unit, length="").strip(),
        diagonal=ground.paces_across(1, 1) / 2,
        terrain=terrain_of(ground.terrain) if ground.terrain else None,
        edges=(ground.left, ground.top, ground.right, ground.bottom) if ground.is_open() else None,
        zones=zones,
    )


@lru_cache(maxsize=4)
def terrain_of(terrain: bits.Terrain) -> Terrain:
    squares: dict[Kind, list[tuple[int, int]]] = {}
    for y in range(terrain.rows):
        for x in range(terrain.columns):
            for kind in kinds_of(terrain.at(x, y)):
                squares.setdefault(kind, []).append((x, y))
    runs = {kind: runs_of(found) for kind, found in squares.items()}
    return Terrain(columns=terrain.columns, rows=terrain.rows, squares=runs)


@lru_cache
def kinds_of(square: int) -> tuple[Kind, ...]:
    """An obstacle is drawn as its cover alone, not as a pit or a thicket too."""
    if square & bits.WALL:
        return ("wall",)
    footing = COVERS.get(square >> bits.COVER_SHIFT & 3)
    if footing is None and square & (bits.IMPASSABLE | bits.DIFFICULT):
        footing = "impassable" if square & bits.IMPASSABLE else "difficult"
    light = LIGHTS.get(square >> bits.LIGHT_SHIFT)
    return ("floor", *(kind for kind in (footing, light) if kind))


def runs_of(squares: Iterable[tuple[int, int]]) -> list[Run]:
    """They must come row by row, from the left."""
    runs: list[Run] = []
    for x, y in squares:
        if runs and runs[-1][1] == y and runs[-1][0] + runs[-1][2] == x:
            runs[-1] = runs[-1][0], y, runs[-1][2] + 1
        else:
            runs.append((x, y, 1))
    return runs


def around(fight: Fight, x: int, y: int, far: int, holds: Callable[[int, int], bool]) -> list[Run]:
    """The squares for which it holds, of those on the ground at most so far off."""
    across, down = range(x - far, x + far + 1), range(y - far, y + far + 1)
    if terrain := fight.ground.terrain:
        across = range(max(across.start, 0), min(across.stop, terrain.columns))
        down = range(max(down.start, 0), min(down.stop, terrain.rows))
    return runs_of((x, y) for y in down for x in across if holds(x, y))


def spreads(fight: Fight, power: Power, centre: int, x: int, y: int) -> bool:
    terrain = fight.ground.terrain
    return not terrain or spreads_to(terrain, power, centre, x, y)


def areas_in(fight: Fight) -> list[LastingArea]:
    return list(fight.zones) if isinstance(fight, Battle) else []


def zone_of(fight: Fight, area: LastingArea, named: bool = True) -> Zone:
    power, lasting = area.power(), area.kind()
    centre = square_of(area.source) if lasting.follows else area.square
    far = power.size + max(area.source.width, power.width)
    return Zone(
        name=power.name if named else None,
        kind=OBSCURING.get(lasting.obscures, "difficult" if lasting.difficult else "other"),
        squares=around(
            fight,
            x_of(centre),
            y_of(centre),
            min(far, FARTHEST),
            lambda x, y: area.covers(x, y) and spreads(fight, area.power(), centre, x, y),
        ),
    )
