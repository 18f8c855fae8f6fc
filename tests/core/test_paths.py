"""Ways across crowded ground, against a plain Dijkstra."""

import heapq
import itertools
import random

import pytest

from holmgang.core import paths
from holmgang.core.fight import Fight, Setting
from holmgang.core.fighter import DEAD, FLED, OUT, STANDING, Fighter, FighterSetup
from holmgang.core.ground import EDGE, Ground, square_at, x_of, y_of

GROUNDS = pytest.mark.parametrize(
    ("alternating", "slow"), list(itertools.product([False, True], repeat=2))
)


def xy(square):
    return x_of(square), y_of(square)


class Field:
    """People are (square, side, fate). The first moves, and the second is its target."""

    def __init__(self, people, alternating=True, slow=False):
        self.alternating, self.slow = alternating, slow
        roster = []
        for index, (square, side, fate) in enumerate(people):
            fighter = Fighter(FighterSetup(index, str(index), str(index), side))
            (fighter.x, fighter.y), fighter.fate = square, fate
            roster.append(fighter)
        ground = Ground(False, alternating, slow)
        self.fight = Fight(Setting(["A", "B"], False, 1), ground, roster)
        self.mover, self.target = roster[:2]
        self.start, self.goal = people[0][0], people[1][0]
        self.foes = {square for square, side, fate in people if side and fate == STANDING}
        self.taken = {square for square, _, fate in people[1:] if fate in (STANDING, OUT)}

    def stride(self, here, there):
        cost = 3 if self.alternating and here[0] != there[0] and here[1] != there[1] else 2
        return 2 * cost if self.slow and there in self.taken else cost

    def apart(self, one, other):
        short, long = sorted((abs(one[0] - other[0]), abs(one[1] - other[1])))
        return long + (short // 2 if self.alternating else 0)

    def stops(self, budget):
        settled, queue = set(), [(0, self.start)]
        while queue:
            cost, here = heapq.heappop(queue)
            if here not in settled and cost <= budget:
                settled.add(here)
                for dx, dy in itertools.product((-1, 0, 1), repeat=2):
                    there = here[0] + dx, here[1] + dy
                    if there not in self.foes and there not in settled:
                        heapq.heappush(queue, (cost + self.stride(here, there), there))
        return settled - self.taken


def fields(alternating, slow, count=80):
    chance = random.Random(16)
    squares = list(itertools.product(range(-4, 5), repeat=2))
    for _ in range(count):
        start, goal, *others = chance.sample(squares, chance.choice([2, 6, 20, 45]))
        fates = [STANDING] * 5 + [OUT, DEAD, FLED]
        crowd = [(square, chance.randrange(2), chance.choice(fates)) for square in others]
        people = [(start, 0, STANDING), (goal, 1, STANDING), *crowd]
        yield Field(people, alternating, slow), chance.randrange(15)


@GROUNDS
def test_reachable_squares_are_those_that_dijkstra_finds(alternating, slow):
    for field, budget in fields(alternating, slow):
        found = [xy(square) for square in paths.reachable(field.fight, field.mover, budget)]
        assert found[0] == field.start
        assert sorted(found) == sorted(field.stops(budget))


@GROUNDS
@pytest.mark.parametrize("within", [1, 3])
def test_a_route_is_lawful_and_arrives_whenever_it_can(alternating, slow, within):
    for field, budget in fields(alternating, slow):
        length = paths.find_path(
            field.fight, field.mover, square_at(*field.goal), field.target, within, budget
        )
        way = [field.start, *map(xy, field.fight.search.path[:length])]
        assert all(field.apart(a, b) == 1 for a, b in itertools.pairwise(way))
        assert sum(field.stride(a, b) for a, b in itertools.pairwise(way)) <= budget
        assert not field.foes & set(way)
        assert way[-1] not in field.taken
        can = any(field.apart(stop, field.goal) <= within for stop in field.stops(budget))
        assert (field.apart(way[-1], field.goal) <= within) == can
        assert xy(paths.approach(field.fight, field.mover, field.target, within, budget)) == way[-1]


@GROUNDS
def test_a_route_to_a_reachable_square_ends_on_it(alternating, slow):
    for field, budget in fields(alternating, slow, 25):
        for stop in sorted(field.stops(budget) - {field.start})[::7]:
            squares = paths.route(field.fight, field.mover, square_at(*stop), budget)
            assert xy(squares[-1]) == stop


@GROUNDS
def test_going_away_ends_on_a_reachable_square_no_nearer_a_foe(alternating, slow):
    for field, budget in fields(alternating, slow):
        end = xy(paths.retreat_square(field.fight, field.mover, budget))
        assert end in field.stops(budget)
        before, after = (min(field.apart(s, f) for f in field.foes) for s in (field.start, end))
        assert after > before or end == field.start


def test_going_away_uses_the_whole_move_unless_less_is_enough():
    field = Field([((0, 0), 0, STANDING), ((2, 0), 1, STANDING)])
    assert xy(paths.retreat_square(field.fight, field.mover, 12)) == (-6, 0)
    assert xy(paths.retreat_square(field.fight, field.mover, 12, 5)) == (-3, 0)


def test_the_last_stride_of_a_charge_need_not_lie_on_the_straight_line():
    """Four squares with one diagonal reach (4, 1); the straight line has two diagonals."""
    field = Field([((0, 0), 0, STANDING), ((5, 2), 1, STANDING)])
    assert xy(paths.approach(field.fight, field.mover, field.target, 1, 9)) == (4, 1)


def test_a_charge_goes_round_a_long_line_of_foes():
    wall = [((5, y), 1, STANDING) for y in range(-10, 11)]
    field = Field([((0, 0), 0, STANDING), ((7, 0), 1, STANDING), *wall])
    end = xy(paths.approach(field.fight, field.mover, field.target, 1, 61))
    assert field.apart(end, field.goal) == 1


def test_someone_hemmed_in_stays_put():
    ring = [(square, 1, STANDING) for square in itertools.product((-1, 0, 1), repeat=2)]
    field = Field([((0, 0), 0, STANDING), ((9, 0), 1, STANDING), *ring[:4], *ring[5:]])
    assert xy(paths.approach(field.fight, field.mover, field.target, 1, 25)) == (0, 0)


def test_nobody_runs_off_the_grid():
    field = Field([((EDGE, 0), 0, STANDING), ((EDGE - 1, 0), 1, STANDING)])
    squares = [
        *paths.reachable(field.fight, field.mover, 6),
        paths.retreat_square(field.fight, field.mover, 6),
    ]
    assert max(map(x_of, squares)) == EDGE
