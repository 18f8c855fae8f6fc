"""Gives every fighter its starting square."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator, Sequence

from holmgang.core import lineup
from holmgang.core.fighter import Entrant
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

    def room(self, square: Square, entrant: Entrant) -> int:
        if self.taken & squares_under(square, entrant.width):
            return NO_ROOM
        if self.terrain is None:
            return ROOMY
        return self.terrain.room(*square, entrant.width, FLYING * entrant.flies)

    def place(self, entrant: Entrant, wanted: Square) -> bool:
        """False if there is no room on this side of walls and pits. Squeezing comes last."""
        for needed in (ROOMY, ROOMY - 1):
            for square in self.outwards(wanted, entrant.flies):
                if self.room(square, entrant) >= needed:
                    entrant.x, entrant.y = square
                    self.take(square, entrant.width)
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
    entrants: Sequence[Entrant], sides: int, distance: int, alternating: bool
) -> dict[int, Square]:
    """By index. Someone wide takes several places in its line, and stands back from the foe."""
    widths = [[e.width for e in entrants if e.side == side] for side in range(sides)]
    if sides > 2:
        distance += max((entrant.width for entrant in entrants), default=1) - 1
    lines = [
        deque(line) for line in lineup.facing_lines(list(map(sum, widths)), distance, alternating)
    ]
    wanted = {}
    for entrant in entrants:
        places = [lines[entrant.side].popleft() for _ in range(entrant.width)]
        back = entrant.width - 1 if sides == 2 and entrant.side == 0 else 0
        wanted[int(entrant.index)] = (min(x for x, _ in places) - back, min(y for _, y in places))
    return wanted


def on_starts(entrants: Sequence[Entrant], starts: list[list[Square]]) -> dict[int, Square]:
    """When a side has more fighters than starting squares, they gather round those in turn."""
    used = [0] * len(starts)
    wanted = {}
    for entrant in entrants:
        own = starts[entrant.side]
        wanted[int(entrant.index)] = own[used[entrant.side] % len(own)]
        used[entrant.side] += 1
    return wanted
