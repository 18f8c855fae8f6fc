"""The cheapest ways from where someone stands, found square by square in a window round it."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from holmgang.core.fighter import Fighter
from holmgang.core.ground import EDGE, Ground, gap, size, square_at
from holmgang.core.heap import Heap
from holmgang.core.terrain import NO_ROOM, PHASING, SURE_FOOTED

FREE: Final = 0
CROWDED: Final = 1
BARRED: Final = 2
UNREACHED: Final = 1 << 30


def in_the_way(ground: Ground, mover: Fighter, other: Fighter) -> i64:
    """What the other's squares are to the mover. Foes two sizes apart can pass each other."""
    if other is mover or not other.fills_square() or mover.mingles or other.mingles:
        return FREE
    if ground.fallen_give_way and not other.is_standing():
        return FREE
    if mover.height != other.height and gap(mover.height, mover.width, other.height, other.width):
        return FREE
    solid = mover.fights(other) and not mover.gait & PHASING
    return BARRED if solid and size(mover.bulk - other.bulk) < 2 else CROWDED


def has_no_room(ground: Ground, mover: Fighter, x: i64, y: i64) -> bool:
    terrain = ground.terrain
    return terrain is not None and terrain.room(x, y, mover.girth, mover.way_of_going()) == NO_ROOM


def stride_cost(
    ground: Ground, mover: Fighter, x: i64, y: i64, dx: i64, dy: i64, crowded: bool
) -> i64:
    """In paces; 0 if the map allows no such stride."""
    paces = ground.paces_across(dx, dy)
    slowed = crowded and ground.crowds_slow
    if ground.patches and not slowed and not mover.gait & SURE_FOOTED:
        slowed = any(patch.slows(mover, x + dx, y + dy) for patch in ground.patches)
    terrain = ground.terrain
    effort: i64 = 2 if slowed else 1
    if terrain is not None:
        effort = terrain.effort(x, y, dx, dy, mover.girth, mover.way_of_going(), slowed)
    if effort > 1 and mover.crawls:
        return (paces * (effort + 1) + 1) // 2
    return paces * effort


class Search:
    """A fight has one. A cell of the window counts only if it bears the present search's stamp."""

    def __init__(self) -> None:
        self.queue = Heap()
        self.stamp: i64 = 0
        self.stamps = vec[i64]()
        self.costs = vec[i64]()
        self.came_from = vec[i64]()
        self.footings = vec[i64]()
        self.side: i64 = 0
        self.left: i64 = 0
        self.top: i64 = 0
        self.start: i64 = 0

    def begin(self, ground: Ground, roster: list[Fighter], mover: Fighter, radius: i64) -> None:
        self.side = 2 * radius + 1
        if len(self.stamps) < self.side * self.side:
            blank = [0] * (self.side * self.side)
            self.stamps = vec[i64](blank)
            self.costs = vec[i64](blank)
            self.came_from = vec[i64](blank)
            self.footings = vec[i64](blank)
        self.stamp += 1
        self.left = mover.x - radius
        self.top = mover.y - radius
        for other in roster:
            footing = in_the_way(ground, mover, other)
            if footing != FREE:
                for y in range(other.y - mover.width + 1, other.y + other.width):
                    for x in range(other.x - mover.width + 1, other.x + other.width):
                        if self.holds(x, y):
                            cell = self.cell_at(x, y)
                            self.footings[cell] = max(self.footings[cell], footing)
        self.start = self.cell_at(mover.x, mover.y)
        self.costs[self.start] = 0
        self.queue.size = 0
        self.queue.push(self.start)

    def holds(self, x: i64, y: i64) -> bool:
        inside = 0 <= x - self.left < self.side and 0 <= y - self.top < self.side
        return inside and size(x) <= EDGE and size(y) <= EDGE

    def cell_at(self, x: i64, y: i64) -> i64:
        cell = (x - self.left) * self.side + y - self.top
        if self.stamps[cell] != self.stamp:
            self.stamps[cell] = self.stamp
            self.costs[cell] = UNREACHED
            self.footings[cell] = FREE
        return cell

    def x_of(self, cell: i64) -> i64:
        return self.left + cell // self.side

    def y_of(self, cell: i64) -> i64:
        return self.top + cell % self.side

    def square_of(self, cell: i64) -> i64:
        return square_at(self.x_of(cell), self.y_of(cell))

    def betters(self, ground: Ground, mover: Fighter, x: i64, y: i64, way: i64, most: i64) -> i64:
        """The cell in this one of nine directions, if the way from here is its best yet; or -1."""
        dx = way // 3 - 1
        dy = way % 3 - 1
        if not self.holds(x + dx, y + dy):
            return -1
        here = self.cell_at(x, y)
        ahead = self.cell_at(x + dx, y + dy)
        if self.footings[ahead] == BARRED or self.costs[ahead] <= self.costs[here]:
            return -1
        if mover.gait & PHASING and has_no_room(ground, mover, x + dx, y + dy):
            self.footings[ahead] = CROWDED
        stride = stride_cost(ground, mover, x, y, dx, dy, self.footings[ahead] == CROWDED)
        cost = self.costs[here] + stride
        if stride == 0 or cost > most or cost >= self.costs[ahead]:
            return -1
        self.costs[ahead] = cost
        self.came_from[ahead] = here
        return ahead

    def way_to(self, cell: i64, budget: i64) -> list[int]:
        """As far along the way as the budget goes, to a square where one can stop."""
        while cell != self.start and (self.costs[cell] > budget or self.footings[cell] != FREE):
            cell = self.came_from[cell]
        squares: list[int] = []
        while cell != self.start:
            squares.append(self.square_of(cell))
            cell = self.came_from[cell]
        squares.reverse()
        return squares
