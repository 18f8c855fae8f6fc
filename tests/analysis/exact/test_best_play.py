"""The best play in duels worked out by hand, and how near `expert` comes to it in each game."""

import pytest

import holmgang
from holmgang.analysis.exact.best_play import best_chance
from holmgang.analysis.exact.odds import TooLarge
from scripted import encounter
from solved import compiled_only, exactly, greataxe_duel, in_order, striker
from tiny_duels import bar_fight, corridor, last_stand, lucky_lunge, lunge, one_dart

pytestmark = pytest.mark.usefixtures("fisticuffs")


def test_a_choice_knows_the_dice_before_it_and_not_those_after():
    """The flail fells on a 4. Otherwise the club does, if Asa goes first in the second round."""
    assert best_chance(last_stand()) == exactly(1 / 4 + 3 / 4 * 1 / 2)


def test_the_round_limit_is_kept():
    assert best_chance(last_stand(round_limit=1)) == exactly(1 / 4)


def test_the_second_side_plays_against_the_first_sides_tactic():
    """Each needs two blows, so whoever goes first in the second round wins."""
    assert best_chance(last_stand("plain"), side=1) == exactly(1 / 2)


def test_free_acts_that_loop_gain_nothing():
    """Ann may speak, lie down and get up without end. She strikes first, and each hits on half."""
    ann, bo = (striker(name, condition_immunities=["grappled"]) for name in ("Ann", "Bo"))
    assert best_chance(in_order(ann, bo, round_limit=2)) == exactly(1 / 2 + 1 / 8)


def test_a_plug_in_worked_out_by_hand():
    """The sailor's jab lands 1 in 3. A jab lands 1 in 2, and two of them beat a swing."""
    one_to_go = (1 / 2) / (1 - 1 / 2 * 2 / 3)
    assert best_chance(bar_fight()) == exactly(1 / 2 * 2 / 3 * one_to_go / (1 - 1 / 2 * 2 / 3))


def test_a_large_fight_is_refused():
    with pytest.raises(TooLarge):
        best_chance(greataxe_duel(200), budget=0.05)


@compiled_only
@pytest.mark.parametrize("duel", [one_dart, lunge, last_stand, bar_fight])
def test_expert_comes_within_two_points_where_smart_does_not(duel):
    best = best_chance(duel())
    smart, expert = (holmgang.odds(duel(tactics)).sides[0].win for tactics in ("smart", "expert"))
    assert smart < best - 0.04
    assert best - 0.02 < expert < best + 1e-9


@compiled_only
@pytest.mark.parametrize("duel", [corridor, lucky_lunge])
def test_expert_comes_within_two_points_where_plain_does_not(duel):
    best = best_chance(duel())
    plain, expert = (holmgang.odds(duel(tactics)).sides[0].win for tactics in ("plain", "expert"))
    assert plain < best - 0.1
    assert best - 0.02 < expert < best + 1e-9


@compiled_only
def test_expert_does_not_see_the_round_limit_since_the_solver_cannot_show_it():
    """With the limit in sight, only a 4 with the flail could win. Two clubs are sure to."""

    def story(limit):
        weapons = [{"name": "Club", "damage": 3}, {"name": "Flail", "damage": "1d4"}]
        both = {"endurance": 0, "willing": True, "life": 4}
        asa = {"name": "Asa", "weapons": weapons, "tactics": "expert", **both}
        bo = {"name": "Bo", "weapons": [{"name": "Stick", "damage": 1}], **both}
        return str(holmgang.fight(encounter("system16", asa, bo, round_limit=limit), 1))

    assert "Flail" not in story(1)
