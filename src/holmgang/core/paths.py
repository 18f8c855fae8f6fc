"""Finding the way across open ground.

One can pass a friend or someone fallen but not stop there, and cannot pass a standing foe.
Budgets are in paces (see `ground`).
"""

from __future__ import annotations

import heapq
from typing import Final

from mypy_extensions import i64

from holmgang.core.fight import Fight, Option
from holmgang.core.fighter import Fighter
from holmgang.core.ground import EDGE, size, square_at, square_of, x_of, y_of

FREE: Final = 0
CROWDED: Final = 1
BARRED: Final = 2


def footing(fight: Fight, mover: Fighter, square: i64) -> i64:
    x = x_of(square)
    y = y_of(square)
    if size(x) > EDGE or size(y) > EDGE:
        return BARRED
    for other in fight.roster:
        if other.x == x and other.y == y and other is not mover and other.fills_square():
            return BARRED if mover.fights(other) else CROWDED
    return FREE


def stride_cost(fight: Fight, start: i64, end: i64, crowded: bool) -> i64:
    paces = fight.ground.paces_across(x_of(end) - x_of(start), y_of(end) - y_of(start))
    return 2 * paces if crowded and fight.ground.crowds_slow else paces


def along(start: i64, end: i64, strides: i64) -> i64:
    """The square so many strides along the straight line."""
    dx = x_of(end) - x_of(start)
    dy = y_of(end) - y_of(start)
    length = max(size(dx), size(dy))
    x = (2 * size(dx) * strides + length) // (2 * length)
    y = (2 * size(dy) * strides + length) // (2 * length)
    return square_at(x_of(start) + (x if dx > 0 else -x), y_of(start) + (y if dy > 0 else -y))


def paces_left(fight: Fight, square: i64, goal: i64, within: i64) -> i64:
    """At least this far from being within reach of the goal."""
    paces = fight.ground.paces_across(x_of(goal) - x_of(square), y_of(goal) - y_of(square))
    return max(paces - fight.ground.paces(within), i64(0))


def route(fight: Fight, mover: Fighter, goal: i64, within: i64, budget: i64) -> list[int]:
    """The squares to walk towards `within` squares of the goal, as far as the budget goes."""
    start = square_of(mover)
    squares: list[int] = []
    here = start
    left = budget
    while paces_left(fight, here, goal, within) > 0:
        ahead = along(start, goal, len(squares) + 1)
        left -= stride_cost(fight, here, ahead, False)
        if left < 0 and paces_left(fight, start, goal, within) > budget:
            break
        # Where diagonals cost more, a square off the straight line may be the one in reach.
        if left < 0 or footing(fight, mover, ahead) != FREE:
            return cut_to(fight, mover, search(fight, mover, goal, within, budget), budget)
        squares.append(ahead)
        here = ahead
    return squares


def cut_to(fight: Fight, mover: Fighter, squares: list[int], budget: i64) -> list[int]:
    here = square_of(mover)
    stop: i64 = 0
    for place in range(i64(len(squares))):
        ahead: i64 = squares[place]
        crowded = footing(fight, mover, ahead) != FREE
        budget -= stride_cost(fight, here, ahead, crowded)
        if budget < 0:
            break
        if not crowded:
            stop = place + 1
        here = ahead
    return squares[:stop]


class Search:
    """Cheapest ways from where the mover stands, found square by square."""

    def __init__(self, fight: Fight, mover: Fighter) -> None:
        self.fight = fight
        self.start = square_of(mover)
        self.cost: dict[int, int] = {self.start: 0}
        self.came_from: dict[int, int] = {}
        self.taken: dict[int, int] = {}
        for other in fight.roster:
            if other is not mover and other.fills_square():
                self.taken[square_of(other)] = BARRED if mover.fights(other) else CROWDED

    def spread(self, here: i64) -> list[int]:
        """The neighbours to which the way through here is the best so far."""
        bettered: list[int] = []
        so_far: i64 = self.cost[here]
        for x in range(x_of(here) - 1, x_of(here) + 2):
            for y in range(y_of(here) - 1, y_of(here) + 2):
                ahead = square_at(x, y)
                under: i64 = self.taken.get(ahead, FREE)
                if under != BARRED and size(x) <= EDGE and size(y) <= EDGE:
                    cost = so_far + stride_cost(self.fight, here, ahead, under == CROWDED)
                    if cost < i64(self.cost.get(ahead, 1 << 30)):
                        self.cost[ahead] = cost
                        self.came_from[ahead] = here
                        bettered.append(ahead)
        return bettered

    def way_to(self, square: i64) -> list[int]:
        squares: list[int] = []
        while square != self.start:
            squares.append(square)
            square = self.came_from[square]
        squares.reverse()
        return squares


def search(fight: Fight, mover: Fighter, goal: i64, within: i64, budget: i64) -> list[int]:
    """A* to the goal; if there is no way, the way to the nearest free square that it saw."""
    ways = Search(fight, mover)
    best = ways.start
    best_left = paces_left(fight, best, goal, within)
    queue: list[int] = [best]
    # Enough for every square in reach when the very square is wanted.
    tries = 200 + (budget * budget * 2 if within == 0 else 4 * budget)
    while queue and tries > 0:
        tries -= 1
        here = i64(heapq.heappop(queue)) & 0xFFFFFFFF
        left = paces_left(fight, here, goal, within)
        if left < best_left and here not in ways.taken:
            best = here
            best_left = left
            if left == 0:
                break
        for ahead in ways.spread(here):
            promise = i64(ways.cost[ahead]) + paces_left(fight, ahead, goal, within)
            # Among equally good ways, the straighter one.
            aside = size(x_of(ahead) - x_of(goal)) + size(y_of(ahead) - y_of(goal))
            heapq.heappush(queue, (((promise << 10) | min(aside, i64(1023))) << 32) | ahead)
    return ways.way_to(best)


def approach(fight: Fight, mover: Fighter, target: Fighter, within: i64, budget: i64) -> i64:
    """Where to go to get within reach of the target, or as near as the budget allows."""
    squares = route(fight, mover, square_of(target), max(within, i64(1)), budget)
    return i64(squares[-1]) if squares else square_of(mover)


def clearance(fight: Fight, mover: Fighter, square: i64) -> i64:
    """How far the nearest standing foe is from the square."""
    nearest: i64 = 4 * EDGE
    for other in fight.roster:
        if mover.fights(other):
            nearest = min(nearest, fight.ground.distance_from(square, other))
    return nearest


def away(fight: Fight, mover: Fighter, budget: i64, enough: i64 = 4 * EDGE) -> i64:
    """Where to go in a straight line to be farthest from the foes, or `enough` squares off."""
    start = square_of(mover)
    best = start
    best_room = min(clearance(fight, mover, start), enough)
    for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)):
        here = start
        left = budget
        while best_room < enough:
            ahead = square_at(x_of(here) + dx, y_of(here) + dy)
            under = footing(fight, mover, ahead)
            left -= stride_cost(fight, here, ahead, under == CROWDED)
            if left < 0 or under == BARRED:
                break
            here = ahead
            room = clearance(fight, mover, here)
            if under == FREE and room > best_room:
                best = here
                best_room = room
    return best


def reachable(fight: Fight, mover: Fighter, budget: i64) -> list[int]:
    """Every square where the mover could stop, its own first."""
    ways = Search(fight, mover)
    queue: list[int] = [ways.start]
    while queue:
        for ahead in ways.spread(i64(heapq.heappop(queue)) & 0xFFFFFFFF):
            cost: i64 = ways.cost[ahead]
            if cost < budget:
                heapq.heappush(queue, (cost << 32) | ahead)
    others = [
        square
        for square, cost in ways.cost.items()
        if 0 < cost <= int(budget) and square not in ways.taken
    ]
    return [int(ways.start), *sorted(others)]


def square_options(squares: list[int]) -> list[Option]:
    return [Option(square, "to", f"{x_of(square)},{y_of(square)}") for square in squares]
