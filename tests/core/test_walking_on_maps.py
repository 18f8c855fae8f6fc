"""Walking and seeing on a map, whatever the system."""

import random
from fractions import Fraction

import pytest

from battlefields import SYSTEMS, dijkstra, duel, random_grid, squares
from holmgang.core import paths
from holmgang.core.ground import square_at, x_of, y_of
from holmgang.core.terrain import BLOCKED

DIAGONAL = {"dnd5e": 2, "pentagram": 3, "system16": 3}
each_system = pytest.mark.parametrize("system", SYSTEMS)


def place(square):
    return x_of(square), y_of(square)


def within(fight, budget):
    return {place(square) for square in paths.reachable(fight, fight.roster[0], budget)}


def drawn(system, seed):
    grid = random_grid(random.Random(seed), 9, 7)
    [start], [foe] = squares(grid, "1"), squares(grid, "2")
    return grid, duel(system, grid), foe, dijkstra(grid, start, DIAGONAL[system], [foe])


def sees(grid, start, end):
    """Follows the line in small steps, a hair to either side of it."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    steps = 8 * max(abs(dx), 1) * max(abs(dy), 1)
    walls = set(squares(grid, "#"))

    def point(step):
        return start[0] + Fraction(dx * step, steps), start[1] + Fraction(dy * step, steps)

    hair = Fraction(1, 10_000)
    for x, y in map(point, range(steps + 1)):
        if all(
            (round(x + way * hair * dy), round(y - way * hair * dx)) in walls for way in (1, -1)
        ):
            return False
    return True


@each_system
@pytest.mark.parametrize("seed", range(12))
def test_where_one_can_go_and_what_the_way_costs(system, seed):
    _, fight, _, costs = drawn(system, seed)
    for budget in (2, 7, 13):
        assert within(fight, budget) == {square for square in costs if costs[square] <= budget}
    for goal, cost in list(costs.items())[1::5]:
        way = [place(s) for s in paths.route(fight, fight.roster[0], square_at(*goal), cost)]
        assert way[-1] == goal
        assert [costs[square] for square in way] == sorted({costs[square] for square in way})


@each_system
@pytest.mark.parametrize("reach", [1, 2, 20])
def test_closing_takes_the_cheapest_way_to_sight_and_reach(system, reach):
    def in_reach(square, foe):
        short, long = sorted((abs(square[0] - foe[0]), abs(square[1] - foe[1])))
        return long + (short // 2 if DIAGONAL[system] == 3 else 0) <= reach

    for seed in range(10):
        grid, fight, foe, costs = drawn(system, seed)
        good = (s for s in costs if in_reach(s, foe) and sees(grid, s, foe))
        if (nearest := next(good, None)) is not None:
            end = place(paths.approach(fight, *fight.roster, reach, costs[nearest]))
            assert in_reach(end, foe), seed
            assert sees(grid, end, foe), seed


@each_system
@pytest.mark.parametrize(
    ("grid", "budget", "reached"),
    [
        (["1#2", "..."], 3, {(0, 0), (0, 1)}),
        (["1#2", "#.."], 99, {(0, 0)}),
        (["1_2", "_.."], 3, {(0, 0), (1, 1)}),
        (["1_.2"], 99, {(0, 0)}),
        (["1%.2"], 99, {(0, 0)}),
        (["1 .2"], 99, {(0, 0)}),
        (["1~.2"], 3, {(0, 0)}),
        (["1=.2"], 5, {(0, 0), (1, 0)}),
        (["12."], 99, {(0, 0)}),
    ],
)
def test_corners_pits_and_rough_ground(system, grid, budget, reached):
    assert within(duel(system, grid), budget) == reached


@pytest.mark.parametrize("seed", range(6))
def test_sight_is_mutual_and_follows_the_straight_line(seed):
    rng = random.Random(seed)
    grid = random_grid(rng, 8, 6)
    terrain = duel("dnd5e", grid).ground.terrain
    for _ in range(80):
        one, other = rng.sample(squares(grid, ".~_=%12"), 2)
        seen = terrain.cover(*one, 1, *other, 1) != BLOCKED
        assert seen == sees(grid, one, other) == (terrain.cover(*other, 1, *one, 1) != BLOCKED)
        assert (terrain.cover(*one, 2, *other, 3) == BLOCKED) == (
            terrain.cover(*other, 3, *one, 2) == BLOCKED
        )


@pytest.mark.parametrize(
    ("grid", "first_has", "second_has"),
    [
        (["1.._~..2"], 0, 0),
        (["1.....=2"], 0, 1),
        (["1%.....2"], 2, 0),
        (["1.=.2"], 1, 1),
        (["1....=%2"], 0, 2),
        (["1...#..2"], BLOCKED, BLOCKED),
        (["1...", "....", "...#", "...2"], 0, 1),
        (["1#", "#2"], BLOCKED, BLOCKED),
    ],
)
def test_an_obstacle_shelters_whoever_is_nearer_to_it(grid, first_has, second_has):
    fight = duel("dnd5e", grid)
    first, second = fight.roster
    assert fight.ground.cover(second, first) == first_has
    assert fight.ground.cover(first, second) == second_has
