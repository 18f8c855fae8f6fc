"""`roll --odds` and `--at-least`."""

import json

import pytest
from icepool import Die, d4, d6, d20

import holmgang
from commands import run
from solved import chances_of, exactly


@pytest.mark.parametrize(
    ("expression", "die"),
    [("4d6kh3", d6.highest(4, 3)), ("1d4 - 2d6 + 1", d4 - 2 @ d6 + 1), ("7", Die([7]))],
)
def test_the_json(expression, die):
    printed = json.loads(run("roll", *expression.split(), "--odds", "--json").stdout)
    assert printed["mean"] == exactly(float(die.mean()))
    assert printed["totals"] == [
        exactly({"total": n, "chance": p, "at_least": float(die.probability(">=", n))})
        for n, p in chances_of(die).items()
    ]


@pytest.mark.parametrize("total", [-5, 6, 7, 25, 26])
def test_at_least(total):
    printed = json.loads(run("roll", "2d20kh1+5", "--at-least", total, "--json").stdout)
    assert printed["at_least"] == exactly(float((d20.highest(2) + 5).probability(">=", total)))


def test_the_least_total_is_certain():
    assert holmgang.dice_odds("1d49").at_least(1) == 1


def rows(*arguments):
    return [line.split() for line in run("roll", *arguments).stdout.splitlines()]


def test_the_bars():
    shown = rows("2d6", "--at-least", 10)
    assert ["7", "16.67%", "58.33%", "█" * 30] in shown
    assert ["12", "2.78%", "2.78%", "█" * 5] in shown
    assert shown[-1] == ["At", "least", "10:", "16.6667%"]


def test_many_totals_share_a_bar():
    shown = rows("1d1000", "--odds")
    assert ["501", "to", "520", "2.00%", "50.00%", "█" * 30] in shown
    assert len(shown) < 60


def test_too_many_outcomes_are_refused():
    done = run("roll", "1000d1000", "--odds")
    assert (done.returncode, done.stdout, "too many outcomes" in done.stderr) == (2, "", True)
