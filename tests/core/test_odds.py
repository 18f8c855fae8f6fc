"""The exact odds of dice, against brute force and two other libraries."""

import itertools
import math
from collections import Counter, defaultdict

import d20
import pytest
from icepool import d

from holmgang.core.dice_sources import FixedDice, RecordingDice, SeededDice
from holmgang.core.errors import InputError
from holmgang.core.notation import read_dice


def same(odds, expected):
    assert math.fsum(odds.values()) == pytest.approx(1)
    for total in odds.keys() | expected.keys():
        assert odds.get(total, 0) == pytest.approx(expected.get(total, 0), abs=1e-12), total


@pytest.mark.parametrize(
    ("text", "sides", "total"),
    [
        ("5", [], lambda: 5),
        ("3d6+2", [6] * 3, lambda *f: sum(f) + 2),
        ("5d3", [3] * 5, lambda *f: sum(f)),
        ("1d8-2d4-1", [8, 4, 4], lambda a, b, c: a - b - c - 1),
        ("4d6kh3", [6] * 4, lambda *f: sum(f) - min(f)),
        ("5d4kl2", [4] * 5, lambda *f: sum(sorted(f)[:2])),
        ("10-2d6kh1", [6] * 2, lambda *f: 10 - max(f)),
        ("3d6min3dh1", [6] * 3, lambda *f: sum(max(3, x) for x in sorted(f)[:2])),
        ("2d6ro<=2", [6] * 4, lambda a, b, c, e: (a if a > 2 else b) + (c if c > 2 else e)),
        ("1d8ro8min2", [8] * 2, lambda a, b: max(2, b if a == 8 else a)),
        ("2d6r<3", [4] * 2, lambda *f: sum(f) + 4),
        ("2d6r>4", [4] * 2, lambda *f: sum(f)),
    ],
)
def test_odds_match_brute_force(text, sides, total):
    ways = Counter(total(*f) for f in itertools.product(*(range(1, s + 1) for s in sides)))
    dice = read_dice(text)
    same(dice.odds(), {value: times / ways.total() for value, times in ways.items()})
    assert set(dice.odds()) == set(ways)
    assert (dice.least(), dice.most()) == (min(ways), max(ways))
    assert dice.mean() == pytest.approx(sum(ways.elements()) / ways.total())


@pytest.mark.parametrize("text", ["1d4!", "2d3!kh1", "1d4ro1min2!", "1d4r2!-1d2", "1d3ro3!"])
def test_odds_are_those_of_the_dice_as_drawn(text):
    """Follows every run of faces, up to a length past which little is left."""
    dice = read_dice(text)
    found = defaultdict(float)
    runs = [([], 1.0)]
    while runs:
        faces, chance = runs.pop()
        try:
            found[dice.draw(FixedDice(faces))] += chance
        except InputError as error:
            sides = int(str(error).split(" a d")[1].split()[0])
            if chance > 1e-5:
                runs += [([*faces, face], chance / sides) for face in range(1, sides + 1)]
    unfollowed = 1 - sum(found.values())
    assert unfollowed < 0.005
    for total, chance in found.items():
        assert chance - 1e-12 <= dice.odds()[total] <= chance + unfollowed + 1e-12


@pytest.mark.parametrize(
    ("text", "peer"),
    [
        ("20d6+1d4-3", lambda: 20 @ d(6) + d(4) - 3),
        ("10d10kh4", lambda: d(10).highest(10, 4)),
        ("9d8dh3", lambda: d(8).lowest(9, 6)),
        ("4d6r1kh3", lambda: d(6).reroll([1], depth="inf").highest(4, 3)),
        ("8d6ro<=2", lambda: 8 @ d(6).reroll([1, 2], depth=1)),
        ("8d6min2", lambda: 8 @ d(6).map(lambda face: max(face, 2))),
        ("2d6!", lambda: 2 @ d(6).explode(depth=20)),
        ("3d8!kl2", lambda: d(8).explode(depth=15).lowest(3, 2)),
    ],
)
def test_odds_match_icepool(text, peer):
    die = peer()
    same(read_dice(text).odds(), {v: ways / die.denominator() for v, ways in die.items()})


@pytest.mark.parametrize(
    "text", ["2d6+3", "1d8-1d4-1", "4d6kh3", "5d10kl2+1", "1d6rr1", "1d6ro<3", "1d8rr>6", "3d6mi3"]
)
def test_the_same_faces_give_the_same_total_in_d20(text, monkeypatch):
    dice = read_dice(text)
    faces = []
    monkeypatch.setattr("random.randrange", lambda sides: faces.pop(0) - 1)
    for stream in range(50):
        cup = RecordingDice(SeededDice(1, stream))
        total = dice.draw(cup)
        faces += cup.faces
        assert d20.roll(text).total == total
        assert not faces


@pytest.mark.parametrize("text", ["10000d100", "200d100kh100"])
def test_odds_of_too_many_dice_are_refused(text):
    with pytest.raises(InputError, match="too many outcomes"):
        read_dice(text).odds()


@pytest.mark.parametrize(
    ("text", "low", "high"), [("66d6kh33", 33 * 3.4, 33 * 6), ("4d100!kh3", 150, 205)]
)
def test_dice_too_many_for_exact_odds_still_have_a_mean(text, low, high):
    assert low <= read_dice(text).mean() <= high
