"""The rule system of docs/development/new-system.md, through every front door."""

import json
from fractions import Fraction

import pytest

import holmgang
from commands import run, start
from holmgang.table import LiveFight

DUEL = """
system: fisticuffs
sides:
  - {name: A, players: true, fighters: [{name: First, grit: 1}]}
  - {name: B, fighters: [{name: Second, grit: 1, skill: 1}]}
"""


@pytest.fixture
def duel(fisticuffs):
    return holmgang.loads(DUEL)


def test_exact_odds(duel):
    """Both jab, and one jab is enough. The first lands 1 in 2, and the second 2 in 3."""
    both_miss = Fraction(1, 2) * Fraction(1, 3)
    odds = holmgang.odds(duel)
    assert odds.sides[0].win == pytest.approx(float(Fraction(1, 2) / (1 - both_miss)), abs=1e-12)
    assert odds.rounds.mean == pytest.approx(float(1 / (1 - both_miss)), abs=1e-12)


def test_a_live_fight_with_undo_a_rest_and_a_second_fight(duel, tmp_path):
    fight = LiveFight.start(duel, tmp_path / "bar.holmgang")
    assert [option.label for option in fight.question.options] == ["jab", "swing"]
    fight.choose("swing")
    assert fight.question.outcomes == pytest.approx({"failure": 2 / 3, "success": 1 / 3})
    fight.roll([4])
    fight.choose("swing")
    fight.override.force_hit()
    fight.roll([3])
    assert (fight.winner, fight["first"].numbers) == ("B", {"grit": -2})
    fight = LiveFight.open(tmp_path / "bar.holmgang")
    fight.undo()
    fight.roll([1])
    assert LiveFight.start(duel, party=fight.party).winner == "B"
    fight.rest("short")
    assert LiveFight.start(duel, party=fight.party)["first"].fate == "standing"


def test_the_story_has_its_dice_and_its_words(fisticuffs):
    story = run("fight", fisticuffs, "--seed", 1).stdout
    assert "Smith rolls for attack: 1d6 [" in story
    assert "grit left." in story


def test_workers_give_the_same_result(fisticuffs):
    command = ("simulate", fisticuffs, "-n", 5000, "--seed", 1, "--json")
    own = holmgang.__path__[0] + "/.."
    out, _ = start(*command, "--workers", 2, PYTHONPATH=f"{own}:{fisticuffs.parent}").communicate()
    assert json.loads(out) == json.loads(run(*command, "--workers", 1).stdout)


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("grit: 1}", "girt: 1}", r":4: .*unknown key 'girt'; did you mean 'grit'"),
        ("fisticuffs", "fistycuffs", "did you mean 'fisticuffs'"),
        ("sides:", "distance: 5\nsides:", "brawl only"),
    ],
)
def test_its_files_are_checked_like_any_other(fisticuffs, right, wrong, cause):
    with pytest.raises(holmgang.InputError, match=cause):
        holmgang.loads(DUEL.replace(right, wrong))
