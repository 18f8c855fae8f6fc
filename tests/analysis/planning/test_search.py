"""The search and the intervals, on coins whose chances are known."""

import math
import random

import pytest

from holmgang.analysis.planning.intervals import exact, paired, student
from holmgang.analysis.planning.search import Search, TargetTest


def searched(chance, row, *, scan=None, most=12_800, valid=lambda value: True, seed=None):
    """With no seed the coins fall just as often as they should."""
    dice = random.Random(seed)

    def play(due):
        for probe, end in due:
            more = sum(dice.random() < chance(probe.value) for _ in range(end - probe.fights))
            wins = probe.times.get("win", 0) + more
            probe.times["win"] = round(chance(probe.value) * end) if seed is None else wins
            probe.fights = end

    search = Search(list(row), TargetTest({"win": 0.9}, most), play, valid, 0)
    search.run(*(scan or (0, len(row) - 1)))
    return search


@pytest.mark.parametrize(("slope", "last"), [(1, 613), (-1, 614)])
def test_it_finds_the_border_in_either_direction_with_few_values(slope, last):
    search = searched(lambda n: 0.97 if slope * (613.5 - n) > 0 else 0.8, range(1000))
    assert search.answer().value == last
    assert {612, 613, 614, 615} - set(search.probes) <= {612, 615}
    assert len(search.probes) < 20


def test_fights_go_where_the_call_is_hard():
    search = searched(lambda n: [1.0, 0.99, 0.92, 0.5, 0.1][n], range(5))
    assert search.answer().value == 2
    assert search.probes[4].fights == 100
    assert search.probes[2].fights >= 1600


def test_a_chance_at_the_limit_is_not_called():
    search = searched(lambda n: [0.99, 0.9, 0.5][n], range(3), most=1600)
    assert [search.judge.is_sure(probe) for probe in search.tried()] == [True, False, True]
    assert search.probes[1].fights == 1600


def test_it_looks_beyond_the_first_range_and_past_values_that_are_refused():
    search = searched(
        lambda n: 1.0 if n < 37 else 0.2,
        range(200),
        scan=(0, 8),
        valid=lambda n: n < 60 and n != 16,
    )
    assert search.answer().value == 36


def test_it_finds_a_narrow_peak_and_sees_the_turn():
    search = searched(lambda n: 0.99 if n == 53 else 0.8 - abs(n - 53) / 80, range(101))
    assert search.answer().value == 53
    assert search.judge.turns(search.tried())
    steady = searched(lambda n: 1 - n / 101, range(101), most=400, seed=1)
    assert not steady.judge.turns(steady.tried())


def test_looking_again_and_again_seldom_calls_a_chance_at_the_limit():
    """With a plain 95% interval at each of these five looks, about 14 in 100 would be called."""
    runs = [searched(lambda n: 0.9, [0], most=1600, seed=seed) for seed in range(200)]
    assert sum(run.judge.is_sure(run.probes[0]) for run in runs) <= 10


def test_exact_intervals_leave_their_error_in_the_tail():
    low, high = exact(7, 20, 0.025)
    ways = [math.comb(20, k) for k in range(21)]
    assert sum(ways[k] * high**k * (1 - high) ** (20 - k) for k in range(8)) == pytest.approx(
        0.025, abs=1e-5
    )
    assert sum(ways[k] * low**k * (1 - low) ** (20 - k) for k in range(7, 21)) == pytest.approx(
        0.025, abs=1e-5
    )
    assert exact(0, 50, 0.01) == pytest.approx((0, 1 - 0.01 ** (1 / 50)), abs=1e-6)


def test_students_t_is_as_in_the_tables():
    assert [student(n) for n in (4, 9, 39)] == pytest.approx([2.776, 2.262, 2.023], abs=0.01)


@pytest.mark.parametrize(("gained", "lost"), [(0.002, 0), (0.02, 0.01), (0.25, 0.2)])
def test_a_paired_interval_holds_the_true_difference(gained, lost):
    dice, held = random.Random(1), 0
    for _ in range(300):
        fights = dice.choices((1, -1, 0), (gained, lost, 1 - gained - lost), k=800)
        low, high = paired([sum(fights[n::40]) for n in range(40)], [20] * 40)
        held += low <= gained - lost <= high
    assert held >= 276
