"""A map: what is on each square, who fits where, and what can be seen from where.

Square (0, 0) is the top left one, and all outside the map is wall.
"""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from holmgang.core.heap import Heap

# A square is these bits, with its cover and its light above them.
WALL: Final = 1
# Nobody walks here, but one can see, shoot and fly across.
IMPASSABLE: Final = 2
DIFFICULT: Final = 4
COVER_SHIFT: Final = 3
LIGHT_SHIFT: Final = 5

HALF_COVER: Final = 1
BLOCKED: Final = 3
BRIGHT: Final = 0
DIM: Final = 1
DARK: Final = 2

# How something fits on a square: not at all, by squeezing, or with ease.
NO_ROOM: Final = 0
TIGHT: Final = 1
ROOMY: Final = 2

# Gaits. Clinging to walls crosses pits, and phasing goes through anything but cannot stop in it.
FLYING: Final = 1
CLINGING: Final = 2
SURE_FOOTED: Final = 4
PHASING: Final = 8
LIGHT_FOOTED: Final = FLYING | CLINGING | SURE_FOOTED

# In place of a length, where there is no path.
NO_PATH: Final = 1 << 20
MOST_REMEMBERED_SQUARES: Final = 4_000_000


# inline
def gap(start: i64, width: i64, other: i64, other_width: i64) -> i64:
    """Along one axis: 1 between neighbours, and 0 where they overlap."""
    return max(max(other - start - width, start - other - other_width) + 1, i64(0))


class Terrain:
    def __init__(self, columns: i64, squares: list[int], ceiling: i64) -> None:
        self.columns = columns
        self.rows: i64 = len(squares) // columns
        self.squares = vec[i64](squares)
        # In squares above the floor.
        self.ceiling = ceiling
        # In paces. The ground that it belongs to sets it.
        self.diagonal: i64 = 3
        # For each goal and kind of mover that has been asked about, the cost from every square.
        self.cost_maps: dict[int, vec[i64]] = {}

    def at(self, x: i64, y: i64) -> i64:
        if x < 0 or y < 0 or x >= self.columns or y >= self.rows:
            return WALL
        return self.squares[y * self.columns + x]

    def under(self, x: i64, y: i64, width: i64) -> i64:
        """The bits of all the squares under something so wide."""
        found: i64 = 0
        for down in range(width):
            for across in range(width):
                found |= self.at(x + across, y + down)
        return found

    def light(self, x: i64, y: i64, width: i64) -> i64:
        """The best that falls on any part of it."""
        best: i64 = DARK
        for down in range(width):
            for across in range(width):
                square = self.at(x + across, y + down)
                if not square & WALL:
                    best = min(best, square >> LIGHT_SHIFT)
        return best

    def room(self, x: i64, y: i64, width: i64, gait: i64) -> i64:
        """Something large can squeeze through a space one square narrower than itself."""
        bars: i64 = WALL if gait & (FLYING | CLINGING) else WALL | IMPASSABLE
        if not self.under(x, y, width) & bars:
            return ROOMY
        return TIGHT if width > 1 and not self.under(x, y, width - 1) & bars else NO_ROOM

    def cost_factor(
        self, x: i64, y: i64, dx: i64, dy: i64, width: i64, gait: i64, slowed: bool
    ) -> i64:
        """How many times its length a stride from (x, y) costs; 0 if it cannot be taken."""
        room = self.room(x + dx, y + dy, width, gait)
        if room == NO_ROOM:
            return 2 if gait & PHASING else 0
        cuts = dx != 0 and dy != 0 and not gait & PHASING
        if cuts and (self.under(x + dx, y, width) | self.under(x, y + dy, width)) & WALL:
            if (
                width == 1
                or (self.under(x + dx, y, width - 1) | self.under(x, y + dy, width - 1)) & WALL
            ):
                return 0
            room = TIGHT
        rough = slowed or (
            not gait & LIGHT_FOOTED and self.under(x + dx, y + dy, width) & DIFFICULT != 0
        )
        return 1 + (1 if rough else 0) + (1 if room == TIGHT else 0)

    def cover_on_line(self, x: i64, y: i64, to_x: i64, to_y: i64) -> i64:
        """From the middle of one square to the middle of another: 0, half, three quarters, BLOCKED.

        An obstacle shelters whoever is nearer to it, and so does the corner of a wall.
        """
        if (self.at(x, y) | self.at(to_x, to_y)) & WALL:
            return BLOCKED
        step_x: i64 = 1 if to_x > x else -1
        step_y: i64 = 1 if to_y > y else -1
        wide = (to_x - x) * step_x
        high = (to_y - y) * step_y
        across: i64 = 0
        down: i64 = 0
        cover: i64 = 0
        while across < wide or down < high:
            # Which edge of this square the line leaves by; 0 is the very corner.
            exit_side = (2 * across + 1) * high - (2 * down + 1) * wide
            if exit_side == 0:
                walls = (self.at(x + step_x, y) & WALL) + (self.at(x, y + step_y) & WALL)
                if walls == 2 * WALL:
                    return BLOCKED
                if walls and 2 * (across + down + 1) >= wide + high:
                    cover = max(cover, i64(HALF_COVER))
            if exit_side <= 0:
                x += step_x
                across += 1
            if exit_side >= 0:
                y += step_y
                down += 1
            square = self.at(x, y)
            if square & WALL:
                return BLOCKED
            if 2 * (across + down) >= wide + high:
                cover = max(cover, (square >> COVER_SHIFT) & 3)
        return cover

    def cover(self, x: i64, y: i64, width: i64, to_x: i64, to_y: i64, to_width: i64) -> i64:
        """The least that there is on any line between the two."""
        if x == to_x and y == to_y:
            # Nothing parts a burrower from whom it has swallowed, even beneath a wall.
            return 0
        least: i64 = BLOCKED
        for own in range(width * width):
            near_x = x + own % width
            near_y = y + own // width
            # Something that squeezes does not reach through to the far side of a slanting wall.
            if own and self.cover_on_line(x, y, near_x, near_y) == BLOCKED:
                continue
            for theirs in range(to_width * to_width):
                far_x = to_x + theirs % to_width
                far_y = to_y + theirs // to_width
                if theirs == 0 or self.cover_on_line(to_x, to_y, far_x, far_y) != BLOCKED:
                    least = min(least, self.cover_on_line(near_x, near_y, far_x, far_y))
                    if least == 0:
                        return 0
        return least

    def walking_cost(
        self,
        x: i64,
        y: i64,
        width: i64,
        gait: i64,
        to_x: i64,
        to_y: i64,
        to_width: i64,
        within: i64 = 1,
    ) -> i64:
        """The paces until something is in sight and reach, with nobody in the way; or NO_PATH."""
        if self.at(x, y) & WALL or self.at(to_x, to_y) & WALL:
            return NO_PATH
        within = min(within, self.columns + self.rows)
        goal = (within * self.rows + to_y) * self.columns + to_x
        key = ((goal * 8 + to_width) * 8 + width) * 16 + gait
        if key not in self.cost_maps:
            if len(self.cost_maps) * len(self.squares) > MOST_REMEMBERED_SQUARES:
                self.cost_maps.clear()
            self.cost_maps[key] = self.cost_map(width, gait, to_x, to_y, to_width, within)
        return self.cost_maps[key][y * self.columns + x]

    def cost_map(
        self, width: i64, gait: i64, to_x: i64, to_y: i64, to_width: i64, within: i64
    ) -> vec[i64]:
        """The cost from every square, by Dijkstra's algorithm outwards from the goal."""
        costs = vec[i64]([NO_PATH] * len(self.squares))
        queue = Heap()
        for y in range(self.rows):
            down = gap(y, width, to_y, to_width)
            for x in range(self.columns if down <= within else i64(0)):
                across = gap(x, width, to_x, to_width)
                paces = 2 * max(across, down) + (self.diagonal - 2) * min(across, down)
                if (
                    paces >> 1 <= within
                    and self.room(x, y, width, gait) != NO_ROOM
                    and self.cover(x, y, width, to_x, to_y, to_width) != BLOCKED
                ):
                    costs[y * self.columns + x] = 0
                    queue.push(y * self.columns + x)
        while queue.size:
            item = queue.pop()
            here = item & 0xFFFFFF
            if item >> 24 > costs[here]:
                continue
            for direction in range(i64(9)):
                dx = direction % 3 - 1
                dy = direction // 3 - 1
                x = here % self.columns - dx
                y = here // self.columns - dy
                if not self.at(x, y) & WALL and costs[y * self.columns + x] > costs[here]:
                    fits = self.room(x, y, width, gait) != NO_ROOM
                    effort = self.cost_factor(x, y, dx, dy, width, gait, False) if fits else i64(0)
                    cost = costs[here] + effort * (self.diagonal if dx and dy else i64(2))
                    if effort and cost < costs[y * self.columns + x]:
                        costs[y * self.columns + x] = cost
                        queue.push((cost << 24) | (y * self.columns + x))
        return costs
