"""The seeded dice, and the roll-off that ranks contenders."""

import itertools
from collections import Counter

import pytest

from holmgang.core.dice_sources import LARGEST_SEED, FixedDice, SeededDice
from holmgang.core.errors import InputError
from holmgang.core.rolls import RollOff


def sfc32(a, b, c, counter):
    """Chris Doty-Humphrey's generator, in plain arithmetic."""
    word = 2**32
    while True:
        result = (a + b + counter) % word
        rotated = c * 2**21 % word + c // 2**11
        a, b, c, counter = b ^ b // 2**9, 9 * c % word, (rotated + result) % word, counter + 1
        yield result


def reference(seed, stream):
    words = sfc32(stream % 2**32, seed % 2**32, seed // 2**32, stream // 2**32 + 1)
    return itertools.islice(words, 15, None)


def looks_even(counts, classes):
    """Pearson's statistic is within five standard deviations of its mean."""
    each = counts.total() / classes
    statistic = sum((times - each) ** 2 / each for times in counts.values())
    return len(counts) == classes and statistic < classes - 1 + 5 * (2 * classes - 2) ** 0.5


@pytest.mark.parametrize(
    ("seed", "stream"), [(0, 0), (1, 1), (4711, 2**32 - 1), (2**32, 7), (LARGEST_SEED, 10**12)]
)
def test_words_are_those_of_sfc32(seed, stream):
    generator = SeededDice(seed, stream)
    expected = list(itertools.islice(reference(seed, stream), 500))
    assert [generator.next_word() for _ in expected] == expected


@pytest.mark.parametrize("sides", [1, 6, 20, 10_000, 3 * 2**29])
def test_faces_are_those_of_lemires_method(sides):
    """Only a huge die rejects words often enough to show that it does."""
    products = (divmod(word * sides, 2**32) for word in reference(5, 9))
    fair = (high + 1 for high, low in products if low >= 2**32 % sides)
    generator = SeededDice(5, 9)
    assert [generator.die(sides) for _ in range(300)] == list(itertools.islice(fair, 300))


@pytest.mark.parametrize("sides", [2, 6, 20, 100])
def test_faces_come_equally_often(sides):
    generator = SeededDice(1, 0)
    counts = Counter(generator.die(sides) for _ in range(20_000))
    assert set(counts) == set(range(1, sides + 1))
    assert looks_even(counts, sides)


@pytest.mark.parametrize(
    "pair",
    [lambda n: ((1, n), (1, n + 1)), lambda n: ((n, 1), (n + 1, 1)), lambda n: ((n, 1), (1, n))],
    ids=["next stream", "next seed", "swapped"],
)
def test_first_dice_of_related_streams_are_independent(pair):
    firsts = (tuple(SeededDice(*start).die(6) for start in pair(n)) for n in range(2, 6000, 2))
    assert looks_even(Counter(firsts), 36)


def test_a_stream_does_not_depend_on_what_came_before():
    used = SeededDice(3, 1)
    used.die(6)
    used.start(8, 2)
    assert used.next_word() == next(reference(8, 2))


def test_laid_faces_must_fit_the_dice():
    with pytest.raises(InputError, match="a d6 cannot show 7"):
        FixedDice([7]).die(6)
    with pytest.raises(InputError, match="too few dice"):
        FixedDice([]).die(6)


@pytest.mark.parametrize(
    ("faces", "ranking"),
    [
        ([4], [0]),
        ([2, 5], [1, 0]),
        ([3, 3, 3, 3, 6, 1], [0, 1]),
        ([2, 6, 4], [1, 2, 0]),
        # Only the tied roll again, and a low second roll does not put them below the rest.
        ([5, 4, 5, 1, 2], [2, 0, 1]),
        ([2, 6, 2, 6, 1, 3, 5, 4], [3, 1, 0, 2]),
    ],
)
def test_roll_off_ranks_the_highest_first_and_rerolls_ties(faces, ranking):
    roll, cup = RollOff(6).among(len(ranking)), FixedDice(faces)
    roll.draw(cup)
    assert (roll.ranking, cup.used) == (ranking, len(faces))
    assert roll.explain(faces).faces == tuple(faces)
    assert roll.ranking == ranking


def test_roll_off_numbers_its_rankings_in_dictionary_order():
    roll = RollOff(6).among(4)
    for number, ranking in enumerate(itertools.permutations(range(4))):
        assert roll.draw(FixedDice([6 - ranking.index(who) for who in range(4)])) == number
        other = RollOff(6).among(4)
        other.apply_outcome(number)
        assert tuple(other.ranking) == ranking
    assert roll.odds() == pytest.approx(dict.fromkeys(range(24), 1 / 24))


def test_roll_off_favours_nobody():
    roll, generator = RollOff(6).among(4), SeededDice(2, 0)
    assert looks_even(Counter(roll.draw(generator) for _ in range(5000)), 24)


def test_roll_off_ranks_more_contenders_than_a_die_has_faces():
    roll = RollOff(6).among(30)
    roll.draw(SeededDice(2, 0))
    assert sorted(roll.ranking) == list(range(30))
    with pytest.raises(InputError, match="too many outcomes"):
        roll.odds()
