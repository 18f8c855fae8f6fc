"""Short and long rests."""

import pytest

from fifth import END, HIT, MISS, ann, bo, caster, hex_of, orc, players, start

LONG, SHORT = True, False


def test_hit_dice_are_spent_one_at_a_time_with_constitution():
    me = ann(hit_dice="2d10", abilities={"con": 14}, current_hp=10)
    assert start(me, orc()).rest(SHORT).do("yes", 5, "no")["Ann"].hp == 17
    table = start(me, orc()).rest(SHORT).do("yes", 5, "yes", 1)
    assert (table["Ann"].hp, table.waiting_for) == (20, "Ann: act")


def test_a_hit_die_never_takes_hit_points_away():
    table = start(ann(level=1, abilities={"con": 4}, current_hp=10), orc()).rest(SHORT)
    assert table.do("yes", 1)["Ann"].hp == 10


@pytest.mark.parametrize(("level", "back"), [(1, 1), (5, 2), (8, 4)])
def test_a_long_rest_gives_all_hit_points_and_half_the_hit_dice(level, back):
    table = start(ann(level=level, current_hp=1, temp_hp=5), orc()).rest(SHORT)
    assert table.then(["yes", 1] * level)["Ann"].temp_hp == 5
    me = table.rest(LONG)["Ann"]
    assert (me.hp, me.hit_dice, me.temp_hp) == (50, back, 0)


@pytest.mark.parametrize(("long", "hp"), [(LONG, 50), (SHORT, 25)])
def test_a_long_rest_takes_off_one_level_of_exhaustion(long, hp):
    me = start(ann(exhaustion=4), orc()).rest(long)["Ann"]
    assert (me.exhaustion, me.hp) == (3 if long else 4, hp)


@pytest.mark.parametrize(
    ("keys", "script", "after_short", "after_long"),
    [
        ({"actions": hex_of(damage=1, uses=1, per="short_rest")}, ["do Hex", "Orc"], True, True),
        ({"actions": hex_of(damage=1, uses=1, per="day")}, ["do Hex", "Orc"], False, True),
        ({"items": hex_of(damage=1, uses=1, per="day")}, ["use Hex", "Orc"], False, True),
        ({"items": "Potion of Healing"}, ["use Potion of Healing", "Ann", 1, 1], False, False),
        (
            {"spellcasting": {"ability": "int", "slots": [1], "spells": "False Life"}},
            ["cast False Life", 1],
            False,
            True,
        ),
    ],
)
def test_what_comes_back(keys, script, after_short, after_long):
    for long, back in ((SHORT, after_short), (LONG, after_long)):
        table = start(ann(**keys), orc()).then(script).until("Ann")
        assert (script[0] in table.rest(long).offered) == back


def test_thrown_and_dropped_weapons_are_gathered_up():
    table = start(ann(weapons=["javelin", "mace"], holding=["javelin", "mace"]), orc(), distance=30)
    table.do("throw Javelin", "Orc", 1, "drop Mace", "move", "to 1,0").until("Ann")
    assert {"drop Javelin", "drop Mace"} <= set(table.rest(SHORT).offered)
    assert not {"draw Javelin", "draw Mace"} & set(table.do("drop Mace", "move", "to 0,0").offered)


def test_spells_and_readied_actions_do_not_outlast_a_rest():
    table = start(caster("Shield of Faith"), orc()).do("cast Shield of Faith", "Ann")
    table.do("ready", "attack Sword", "attacks", "Orc", END).rest(SHORT)
    assert table["Ann"].ac == 15
    assert table.attack("Ann", MISS).waiting_for == "Orc: act"


@pytest.mark.parametrize(
    ("saves", "fate", "hp"), [([10, 10, 10], "standing", 20), ([1, 2], "dead", 0)]
)
def test_the_dying_roll_on_before_they_rest(saves, fate, hp):
    table = start(orc(hp=1), players(ann(hp=20, current_hp=1), bo())).attack("Ann", HIT, 1)
    table.rest(LONG).then(saves)
    assert (table.fate("Ann"), table["Ann"].hp) == (fate, hp)
