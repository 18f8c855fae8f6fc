"""Small fights for the tests of exact odds, and the sums that check them."""

import pytest

from holmgang.cli.output import build
from scripted import encounter

compiled_only = pytest.mark.skipif(build() != "compiled", reason="too slow interpreted")


def exactly(expected):
    return pytest.approx(expected, rel=0, abs=1e-11)


def striker(name, hp=1, damage=1, to_hit=0, **keys):
    """It hits its like on an 11 or more: half of the time."""
    attack = {"name": "Club", "to_hit": to_hit, "damage": damage}
    return {"name": name, "ac": 11, "hp": hp, "attacks": [attack], **keys}


def in_order(*sides, **keys):
    """A fifth-edition fight whose fighters act in the order given, whatever they roll."""
    bonuses = iter([40, 20, 0, -20])

    def ranked(side):
        side = side if "fighters" in side else {"fighters": [side]}
        return side | {"fighters": [{"initiative": next(bonuses), **f} for f in side["fighters"]]}

    return encounter("dnd5e", *map(ranked, sides), **keys)


def greataxe_duel(hp, **keys):
    fighters = [striker(name, hp, "1d12+3", 5, ac=13) for name in ("Ann", "Bo")]
    return in_order(*fighters, **keys)


def wins(odds):
    return [side.win for side in odds.sides]


def downs(odds):
    return [fighter.down for fighter in odds.fighters]


def chances_of(die):
    """An Icepool die as a dict."""
    return {total: float(die.probability(total)) for total, ways in die.items() if ways}
