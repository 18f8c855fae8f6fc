"""Sets of squares, as the map is sent them."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from holmgang.core.fight import Fight
from holmgang.core.fighter import Fighter
from holmgang.core.ground import gap
from holmgang.core.terrain import BLOCKED
from holmgang.web.schemas.map_schemas import Run

# Squares from its middle beyond which an area is not drawn.
FARTHEST = 100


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


def is_within(fight: Fight, fighter: Fighter, length: int, x: int, y: int) -> bool:
    ground, width = fight.ground, fighter.width
    if ground.paces_across(gap(fighter.x, width, x, 1), gap(fighter.y, width, y, 1)) // 2 > length:
        return False
    terrain = ground.terrain
    return not terrain or terrain.cover(fighter.x, fighter.y, width, x, y, 1) != BLOCKED
