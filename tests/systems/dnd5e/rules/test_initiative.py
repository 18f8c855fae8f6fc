"""Surprise, initiative and the course of a fight."""

import pytest

from fifth import (
    ADVANTAGE,
    DISADVANTAGE,
    END,
    HIT,
    ann,
    bo,
    caster,
    opening,
    orc,
    players,
    rat,
    start,
)


def order(table):
    return [table.names[who] for who in table.last("OrderSettled").order]


def test_initiative_is_d20_plus_dexterity_highest_first():
    table = opening([ann(abilities={"dex": 16}), bo(abilities={"dex": 9})], orc()).do(10, 13, 14)
    assert order(table) == ["Orc", "Ann", "Bo"]
    assert table.last("OrderSettled").initiatives == (14, 13, 12)


def test_the_order_holds_round_after_round():
    table = opening(ann(), orc()).do(3, 4)
    turns = [(table.fight.round, table.turn)]
    turns += [(table.do(END).fight.round, table.turn) for _ in range(3)]
    assert turns == [(1, "Orc"), (1, "Ann"), (2, "Orc"), (2, "Ann")]


def test_initiative_is_an_ability_check():
    assert opening(ann(conditions="poisoned"), orc()).d20 == DISADVANTAGE


def test_a_tie_is_rolled_off_until_it_breaks():
    table = opening(players(ann(abilities={"dex": 11})), orc()).do(10, 10, 7, 7, 3, 4)
    assert order(table) == ["Orc", "Ann"]


def test_ties_by_dexterity_go_by_the_score_and_then_roll_off():
    sides = [ann(), bo()], orc(abilities={"dex": 11})
    table = opening(*sides, rulings={"initiative_ties": "dexterity"}).do(10, 10, 10, 1, 2)
    assert order(table) == ["Orc", "Bo", "Ann"]


def test_players_first_breaks_ties_only():
    sides = [orc(), rat()], players(ann(), bo())
    table = opening(*sides, rulings={"initiative_ties": "players_first"}).do(10, 11, 10, 10, 1, 2)
    assert order(table) == ["Rat", "Bo", "Ann", "Orc"]


def test_like_monsters_share_one_roll():
    assert order(opening(ann(), orc(count=2)).do(10, 15)) == ["Orc 1", "Orc 2", "Ann"]


def test_without_group_initiative_each_rolls():
    table = opening(ann(), orc(count=2), rulings={"group_initiative": False}).do(10, 5, 15)
    assert order(table) == ["Orc 2", "Ann", "Orc 1"]


def test_players_never_share_a_roll():
    assert order(opening(players(ann(count=2)), orc()).do(5, 15, 10)) == ["Ann 2", "Orc", "Ann 1"]


def test_the_surprised_lose_their_first_turn_only():
    table = start({"surprised": True, "fighters": [ann(), bo(surprised=False)]}, orc())
    assert table.turn == "Bo"
    assert table.do(END, END).turn == "Ann"
    assert "attack Sword" in table.offered


def test_the_surprised_have_no_reaction_until_their_turn_has_passed():
    early = start(orc(), caster("Shield", surprised=True)).attack("Ann", HIT)
    assert early.waiting_for == "Orc: damage 1d8+3"
    late = start(caster("Shield", surprised=True), orc()).attack("Ann", HIT)
    assert "cast Shield" in late.offered


def test_stealth_must_beat_passive_perception_to_surprise():
    table = opening(ann(sneaking=True), [orc(abilities={"wis": 14}), rat()]).do(12, 20, 10, 5)
    assert table.noted("surprised") == ["Rat"]
    assert table.attack("Rat").d20 == ADVANTAGE


def test_one_noisy_sneaker_spoils_the_surprise_where_each_rolls():
    sneakers = {"sneaking": True, "fighters": [ann(), bo()]}
    table = opening(sneakers, orc(), rulings={"group_stealth": False}).do(20, 10, 3, 2, 1)
    assert table.noted("surprised") == []


def test_the_fight_ends_as_the_last_foe_falls():
    table = start([ann(), bo()], orc(hp=4)).attack("Orc", HIT, 1)
    assert (table.winner, table.fight.round) == ("A", 1)


def test_a_fight_that_ends_with_the_round_lets_the_dying_come_back():
    sides = orc(), players(ann(hp=4))
    table = start(*sides, rulings={"fight_ends": "end_of_round"}).attack("Ann", HIT, 1)
    table.do(END, 20, END)
    assert (table.fight.round, table.turn) == (2, "Orc")
    table.attack("Ann", HIT, HIT, 1).do(END, 19)
    assert (table.winner, table.fight.round) == ("A", 2)


def test_a_third_side_keeps_the_fight_going():
    table = start(ann(), orc(hp=4), rat()).attack("Orc", HIT, 1).do(END)
    assert table.turn == "Rat"


def test_a_fight_past_the_round_limit_is_a_draw():
    assert start(ann(), orc(), round_limit=2).do(END, END, END, END).winner is None


@pytest.mark.parametrize("keys", [{"hp": "2d8+4"}, {"hp": "13 (2d8 + 4)"}])
def test_monsters_have_average_hit_points_unless_they_are_rolled(keys):
    assert start(ann(), orc(**keys))["Orc"].hp == 13
    sides = players(ann(**keys)), orc(count=2, **keys)
    table = opening(*sides, rulings={"monster_hit_points": "rolled"}).do(1, 2, 8, 7)
    assert [table[name].hp for name in table.names] == [13, 7, 19]


def test_rolled_hit_dice_add_constitution():
    monster = orc(hp=15, hit_dice="2d8", abilities={"con": 16})
    assert opening(ann(), monster, rulings={"monster_hit_points": "rolled"}).dice == "2d8+6"
