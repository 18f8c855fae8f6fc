"""What lies on the ground for all to see: the map's squares."""

from __future__ import annotations

from functools import lru_cache

from holmgang.core import terrain as bits
from holmgang.core.fight import Fight
from holmgang.report.narration.registry import narrator_for
from holmgang.web.games.squares import runs_of
from holmgang.web.schemas.map_schemas import Kind, Scenery, ShownTerrain, ShownZone

COVERS: dict[int, Kind] = {1: "half_cover", 2: "three_quarters_cover"}
LIGHTS: dict[int, Kind] = {bits.DIM: "dim", bits.DARK: "dark"}


def scenery_of(fight: Fight, system: str, lang: str, zones: list[ShownZone]) -> Scenery:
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
def terrain_of(terrain: bits.Terrain) -> ShownTerrain:
    squares: dict[Kind, list[tuple[int, int]]] = {}
    for y in range(terrain.rows):
        for x in range(terrain.columns):
            for kind in kinds_of(terrain.at(x, y)):
                squares.setdefault(kind, []).append((x, y))
    runs = {kind: runs_of(found) for kind, found in squares.items()}
    return ShownTerrain(columns=terrain.columns, rows=terrain.rows, squares=runs)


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
