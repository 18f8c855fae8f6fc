"""Whole fights, against sums done by hand or by Icepool."""

from collections import defaultdict
from importlib import import_module

import pytest
from icepool import d12, d20

import holmgang
from holmgang.cli.output import build
from scripted import encounter
from solved import chances_of, compiled_only, downs, exactly, greataxe_duel, in_order, striker, wins


@pytest.mark.parametrize(
    ("hp", "chance"), [(15, 0.609376595652), pytest.param(100, 0.540913312646, marks=compiled_only)]
)
def test_the_first_strikers_edge(hp, chance):
    assert wins(holmgang.odds(greataxe_duel(hp), budget=600)) == exactly([chance, 1 - chance])


@pytest.mark.parametrize("limit", [1, 2, 5])
def test_a_fight_still_going_after_the_limit_is_a_draw(limit):
    odds = holmgang.odds(in_order(striker("Ann"), striker("Bo"), round_limit=limit))
    draw = 0.25**limit
    assert [*wins(odds), odds.draw] == exactly([(1 - draw) * 2 / 3, (1 - draw) / 3, draw])
    assert downs(odds) == exactly(wins(odds)[::-1])
    rounds = {number: 0.75 * 0.25 ** (number - 1) for number in range(1, limit + 1)}
    rounds[limit] += draw
    assert odds.rounds.histogram == exactly(rounds)
    assert odds.rounds.mean == exactly((1 - draw) / 0.75)
    assert odds.error_bound == 0


def test_a_fight_that_nobody_can_win_lasts_to_the_limit():
    sides = [striker(name, damage=0) for name in ("Ann", "Bo")]
    odds = holmgang.odds(in_order(*sides, round_limit=1000))
    assert (wins(odds), odds.draw) == ([0, 0], exactly(1))
    assert odds.rounds.histogram == exactly({1000: 1})


def test_initiative_ties_are_rolled_off_until_they_are_settled():
    ann, bo = striker("Ann", initiative=1), striker("Bo", initiative=0)
    first = (210 + 19 / 2) / 400
    odds = holmgang.odds(encounter("dnd5e", ann, bo))
    assert odds.sides[0].win == exactly(first * 2 / 3 + (1 - first) / 3)


@compiled_only
def test_someone_who_gets_up_and_falls_again_is_down_once():
    """A natural 20 on a death save stands Ann up for the next blow."""
    party = {
        "players": True,
        "fighters": [striker("Ann", 2, 0, current_hp=1), striker("Wall", 9, 0)],
    }
    odds = holmgang.odds(in_order(striker("Orc"), party, round_limit=4))
    assert odds.fighters[1].down == exactly(1 - 0.5**4)


def test_someone_who_is_healed_and_felled_again_is_down_once():
    mend = {"name": "Mend", "heal": 1, "time": "bonus_action", "range": "touch"}
    healer = striker("Healer", 90, actions=[mend], tactics="smart")
    party = {"players": True, "fighters": [striker("Ann", 2, 0, current_hp=1), healer]}
    odds = holmgang.odds(in_order(striker("Orc", 90, 2), party, round_limit=3))
    assert odds.fighters[1].down == exactly(1 - 0.5**3)
    # The healer acts last in every round, so she never ends one lying down.
    assert (odds.fighters[1].dying, odds.fighters[1].dead) == (0, 0)


def test_what_is_left_of_the_fallen():
    """One blow in two drops Ann. Her only death save can stand her up, but cannot kill her."""
    party = {"players": True, "fighters": [striker("Ann", 1, 1), striker("Wall", 9, 0)]}
    orc = striker("Orc", 9)
    ann = holmgang.odds(in_order(orc, party, round_limit=1)).fighters[1]
    assert (ann.down, ann.dying, ann.dead) == exactly((0.5, 0.5 * 0.95, 0))


def test_on_open_ground_the_archer_shoots_until_the_charger_arrives():
    """Bo covers 30 ft a round from 95, and so strikes after three shots."""
    bow = {"name": "Bow", "to_hit": 0, "damage": 1, "range": 150}
    sides = striker("Ann", attacks=[bow]), striker("Bo")
    odds = holmgang.odds(in_order(*sides, distance=95, round_limit=4))
    # The fourth shot has a foe beside it, and so disadvantage.
    bo_wins = 0.5**3 * (0.5 + 0.5 * 0.75 * 0.5)
    ann_wins = 1 - 0.5**3 + 0.5**3 * 0.5 * 0.25
    assert wins(odds) == exactly([ann_wins, bo_wins])


@pytest.mark.parametrize(("row", "chance"), [("1......2", 0.5), ("1~~~~~~2", 0)])
def test_on_a_map_difficult_ground_puts_off_the_first_blow(row, chance):
    sides = striker("Ann"), striker("Bo", speed=0, damage=0)
    odds = holmgang.odds(in_order(*sides, map=row, round_limit=1))
    assert odds.sides[0].win == exactly(chance)


@pytest.mark.parametrize(("tactics", "hits"), [("plain", 0.1), ("smart", 0.8)])
def test_smart_takes_the_better_weapon(tactics, hits):
    attacks = [{"name": name, "to_hit": n, "damage": 1} for name, n in (("Log", -8), ("Axe", 6))]
    ann = striker("Ann", attacks=attacks, tactics=tactics)
    odds = holmgang.odds(in_order(ann, striker("Bo"), round_limit=1))
    assert wins(odds) == exactly([hits, (1 - hits) / 2])


def test_whoever_flees_is_not_down():
    """Hurt, Bo disengages and is gone."""
    bo = striker("Bo", 2, tactics="smart", morale=0.5)
    odds = holmgang.odds(in_order(striker("Ann", 9), bo, round_limit=3))
    assert (odds.sides[0].win, odds.fighters[1].fled) == exactly((7 / 8, 7 / 8))
    assert odds.fighters[1].down == 0


def test_system16_rolls_the_turn_order_and_a_fumble_costs_a_round():
    fighters = [
        {"name": name, "endurance": 0, "life": 1, "armour": 1, "weapons": ["Club"]}
        for name in ("Asa", "Bo")
    ]
    odds = holmgang.odds(encounter("system16", *fighters, round_limit=2))
    # To get through two rounds: a miss and no hit, or a fumble and a round lost.
    harmless = 0.45 * 0.5 + 0.05
    assert [*wins(odds), odds.draw] == exactly([*[(1 - harmless**2) / 2] * 2, harmless**2])
    assert (odds.fighters[0].dying, odds.fighters[0].dead) == (None, None)


def ends_by_round(hp, limit):
    """The greataxe duel: the chance that each fighter wins in each round."""
    blow = d20.map(lambda face: 2 @ d12 + 3 if face == 20 else d12 + 3 if face >= 8 else 0)
    left, standing = {hp: 1.0}, 1.0
    for _ in range(limit):
        after = defaultdict(float)
        for damage, chance in chances_of(blow).items():
            for points in [points for points in left if points > damage]:
                after[points - damage] += left[points] * chance
        left, before, standing = after, standing, sum(after.values())
        yield (before - standing) * before, (before - standing) * standing


def test_the_error_bound_is_all_that_is_missing():
    odds = holmgang.odds(greataxe_duel(8))
    ends = list(ends_by_round(8, 100))
    assert 0 < odds.error_bound < 1e-12
    # Rounding hides so small an error in the sums, but not in the rounds that were dropped.
    lost = sum(sum(end) for end in ends[max(odds.rounds.histogram) :])
    assert 0 < lost <= odds.error_bound
    for number, share in odds.rounds.histogram.items():
        true = sum(ends[number - 1])
        assert true * (1 - 1e-12) - odds.error_bound <= share <= true * (1 + 1e-12)


@pytest.mark.skipif(build() == "compiled", reason="the threshold is fixed when it is compiled")
def test_the_error_bound_holds_when_much_is_dropped(monkeypatch):
    monkeypatch.setattr(import_module("holmgang.analysis.exact.flow"), "UNLIKELY", 1e-4)
    odds = holmgang.odds(greataxe_duel(8))
    true = [sum(chances) for chances in zip(*ends_by_round(8, 100), strict=True)]
    errors = [chance - found for chance, found in zip(true, wins(odds), strict=True)]
    assert min(errors) > 1e-4
    assert sum(errors) == exactly(odds.error_bound)
