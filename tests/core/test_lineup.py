"""Where the sides start on open ground."""

import itertools

import pytest

from holmgang.core.fighter import FighterSetup
from holmgang.core.lineup import facing_lines
from holmgang.files.encounter import new_fight
from holmgang.files.maps.placing import Floor
from scripted import encounter


def apart(one, other, alternating):
    short, long = sorted((abs(one[0] - other[0]), abs(one[1] - other[1])))
    return long + (short // 2 if alternating else 0)


def test_two_sides_face_each_other_in_centred_lines():
    assert facing_lines([3, 1], 7, True) == [[(0, -1), (0, 0), (0, 1)], [(7, 0)]]


@pytest.mark.parametrize("sides", range(2, 9))
@pytest.mark.parametrize("pattern", [[1], [4], [1, 5, 2], [20, 1], [3, 0]], ids=str)
def test_the_nearest_foes_start_the_distance_apart(sides, pattern):
    """A side is empty here when all its fighters name squares of their own."""
    sizes = list(itertools.islice(itertools.cycle(pattern), sides))
    for distance, alternating in itertools.product([1, 2, 6, 40], [False, True]):
        lines = facing_lines(sizes, distance, alternating)
        assert [len(line) for line in lines] == sizes
        assert len({square for line in lines for square in line}) == sum(sizes)
        for line in lines:
            assert all(apart(a, b, False) == 1 for a, b in itertools.pairwise(line))
        gaps = [
            apart(a, b, alternating)
            for one, other in itertools.combinations(lines, 2)
            for a, b in itertools.product(one, other)
        ]
        assert distance <= min(gaps, default=distance) <= distance + (2 if sides > 2 else 0)


def nearest_free(square, taken):
    floor, setup = Floor(None), FighterSetup(0, "one", "One", 0)
    floor.taken = set(taken)
    floor.place(setup, square)
    return setup.x, setup.y


def test_a_taken_square_gives_way_to_a_neighbour():
    block = set(itertools.product(range(4, 7), repeat=2))
    assert nearest_free((9, 9), block) == (9, 9)
    assert nearest_free((5, 5), block - {(6, 4)}) == (6, 4)
    assert apart(nearest_free((5, 5), block), (5, 5), False) == 2


def test_whoever_names_a_square_gets_it():
    pack = {"name": "Pack", "count": 3, "at": [5, 0]}
    loner = {"name": "Loner", "at": [5, 1]}
    roster = new_fight(encounter("system16", [pack, loner], {"name": "Foe"}, distance=5)).roster
    squares = [(fighter.x, fighter.y) for fighter in roster]
    assert (squares[0], squares[3]) == ((5, 0), (5, 1))
    assert len(set(squares)) == 5
