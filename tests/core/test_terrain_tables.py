"""A map that remembers must answer as a new one does."""

import random
from itertools import product

import pytest

from holmgang.core import terrain
from holmgang.core.terrain import Terrain
from holmgang.core.terrain_tables import CoverTable, FloorTables

COLUMNS, ROWS = 9, 7
HALF = 1 << terrain.COVER_SHIFT
KINDS = [0] * 8 + [terrain.WALL, terrain.WALL, terrain.IMPASSABLE, terrain.DIFFICULT, HALF]
SQUARES = random.Random(1).choices(KINDS, k=COLUMNS * ROWS)


def new_map():
    return Terrain(COLUMNS, SQUARES, 10)


def somewhere(chance):
    """Perhaps just off the map, and with a width."""
    return chance.randint(-1, COLUMNS), chance.randint(-1, ROWS), chance.choice([1, 1, 2, 3])


def test_remembered_cover_is_that_of_the_lines():
    chance, used = random.Random(2), new_map()
    asked = [(*somewhere(chance), *somewhere(chance)) for _ in range(600)]
    expected = [new_map().work_out_cover(*each) for each in asked]
    assert set(expected) == {0, terrain.HALF_COVER, terrain.BLOCKED}
    assert [used.cover(*each) for each in asked * 2] == expected * 2


def test_remembered_strides_are_those_of_the_squares():
    chance, used = random.Random(3), new_map()
    for _ in range(300):
        (x, y, width), gait = somewhere(chance), chance.randrange(16)
        assert used.room(x, y, width, gait) == used.work_out_room(x, y, width, gait)
        for dx, dy, slowed in product((-1, 0, 1, 2), (-1, 0, 1), (False, True)):
            stride = x, y, dx, dy, width, gait, slowed
            assert used.cost_factor(*stride) == used.work_out_cost_factor(*stride)


@pytest.mark.parametrize("most", [3, 1000])
def test_walks_cost_the_same_however_many_are_remembered(most):
    chance, used = random.Random(4), new_map()
    used.cost_maps.most = most
    asked = [
        (*somewhere(chance), chance.randrange(16), *somewhere(chance), chance.choice([0, 1, 4]))
        for _ in range(40)
    ]
    expected = [new_map().walking_cost(*each) for each in asked]
    assert [used.walking_cost(*each) for each in asked * 2] == expected * 2
    assert len(used.cost_maps.numbers) <= most * used.floor_count


def test_a_cover_table_may_forget_but_never_mixes_two_up():
    chance, table = random.Random(5), CoverTable(50)
    covers = {(chance.randrange(10**6), chance.randrange(50)): n % 4 for n in range(500)}
    for (row, column), cover in covers.items():
        assert table.get(row, column) == -1
        table.put(row, column, cover)
    found = [table.get(*key) == cover for key, cover in covers.items() if table.get(*key) >= 0]
    assert all(found)
    assert len(found) > 400


def test_floor_tables_are_found_again_after_the_table_has_grown():
    maps, keys = FloorTables(2, 1000), random.Random(6).sample(range(1 << 40), 200)
    for key in keys:
        assert not maps.find(key)
        maps.add(key, 0)
    assert [maps.find(key) and maps.last_start for key in keys] == list(range(0, 400, 2))
