"""Gives every fighter its starting square."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator, Sequence

from holmgang.core import lineup
from holmgang.core.fighter import FighterSetup
from holmgang.core.lineup import Square
from holmgang.core.terrain import FLYING, NO_ROOM, ROOMY, Terrain


def squares_under(square: Square, width: int) -> set[Square]:
    return {(square[0] + dx, square[1] + dy) for dx in range(width) for dy in range(width)}


class Floor:
    """Hands out squares, each as near to the one that is wanted as there is room."""

    def __init__(self, terrain: Terrain | None) -> None:
        self.terrain = terrain
        self.taken: set[Square] = set()

    def take(self, square: Square, width: int) -> None:
        self.taken |= squares_under(square, width)

    def room(self, square: Square, setup: FighterSetup) -> int:
        if self.taken & squares_under(square, setup.width):
            return NO_ROOM
        if self.terrain is None:
            return ROOMY
        return self.terrain.room(*square, setup.width, FLYING * setup.flies)

    def place(self, setup: FighterSetup, wanted: Square) -> bool:
        """False if there is no room on this side of walls and pits. Squeezing comes last."""
        for needed in (ROOMY, ROOMY - 1):
            for square in self.outwards(wanted, setup.flies):
                if self.room(square, setup) >= needed:
                    setup.x, setup.y = square
                    self.take(square, setup.width)
                    return True
        return False

    def outwards(self, start: Square, flies: bool) -> Iterator[Square]:
        if self.terrain is None:
            yield from lineup.outwards(start)
            return
        queue, seen = deque([start]), {start}
        while queue:
            x, y = square = queue.popleft()
            if self.terrain.room(x, y, 1, FLYING * flies) != NO_ROOM:
                yield square
                near = [
                    s for s in ((x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)) if s not in seen
                ]
                seen.update(near)
                queue.extend(near)


def in_lines(
    setups: Sequence[FighterSetup], sides: int, distance: int, alternating: bool
) -> dict[int, Square]:
    """By index. Someone wide takes several places in its line, and stands back from the foe."""
    widths = [[e.width for e in setups if e.side == side] for side in range(sides)]
    if sides > 2:
        distance += max((setup.width for setup in setups), default=1) - 1
    lines = [
        deque(line) for line in lineup.facing_lines(list(map(sum, widths)), distance, alternating)
    ]
    wanted = {}
    for setup in setups:
        places = [lines[setup.side].popleft() for _ in range(setup.width)]
        back = setup.width - 1 if sides == 2 and setup.side == 0 else 0
        wanted[int(setup.index)] = (min(x for x, _ in places) - back, min(y for _, y in places))
    return wanted


def on_starts(setups: Sequence[FighterSetup], starts: list[list[Square]]) -> dict[int, Square]:
    """When a side has more fighters than starting squares, they gather round those in turn."""
    used = [0] * len(starts)
    wanted = {}
    for setup in setups:
        own = starts[setup.side]
        wanted[int(setup.index)] = own[used[setup.side] % len(own)]
        used[setup.side] += 1
    return wanted
