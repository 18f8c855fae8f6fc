"""A turn, and the actions that are neither attacks, spells nor Ready."""

import pytest

from fifth import (
    ADVANTAGE,
    BOW,
    DISADVANTAGE,
    END,
    HIT,
    MISS,
    STRAIGHT,
    ann,
    bo,
    caster,
    hex_of,
    orc,
    rat,
    start,
)

ACTIONS = {
    "attack Sword",
    "cast Fire Bolt",
    "dash",
    "disengage",
    "dodge",
    "help",
    "hide",
    "ready",
    "search by perception",
    "search by investigation",
    "improvise",
}
WIND = {"name": "Wind", "time": "bonus_action", "heal": 3}


@pytest.mark.parametrize(
    "script",
    [
        ["attack Sword", "Orc", 1],
        ["cast Fire Bolt", "Orc", 1],
        ["dash"],
        ["disengage"],
        ["dodge"],
        ["help", "attack Orc"],
        ["hide", 1],
        ["ready", "dodge", "attacks", "Orc"],
        ["search by perception", 1],
        ["use an object", "yes"],
        ["improvise", "no roll"],
    ],
    ids=lambda script: script[0],
)
def test_a_turn_has_one_action(script):
    table = start([caster("Fire Bolt", cover="half"), bo()], orc())
    assert set(table.offered) >= ACTIONS
    table.then(script)
    assert table.waiting_for == "Ann: act"
    assert not ACTIONS & set(table.offered)
    assert set(table.until("Ann").offered) >= ACTIONS


def test_movement_is_split_round_the_action():
    table = start(ann(at=[0, 0]), orc(at=[3, 0])).do("move", "to 2,0").attack("Orc", MISS)
    assert table.reach() == 20


def test_unused_movement_is_not_saved():
    assert start(ann(at=[0, 0]), orc(at=[9, 0])).until("Ann").reach() == 30


def test_there_is_no_bonus_action_without_a_feature():
    table = start(ann(), orc()).do("dodge")
    assert set(table.offered) == {"use an object", "drop prone", "flee", "speak", END}


@pytest.mark.parametrize("script", [["do Wind", "dodge"], ["dodge", "do Wind"]])
def test_one_bonus_action_before_or_after_the_action(script):
    table = start(ann(actions=[WIND], traits="Cunning Action", current_hp=10), orc()).then(script)
    assert table["Ann"].hp == 13
    assert not {"do Wind", "dash as bonus action"} & set(table.offered)


def test_whatever_bars_actions_bars_bonus_actions():
    table = start(ann(actions=[WIND], traits="Cunning Action", conditions="incapacitated"), orc())
    assert set(table.offered) == {"drop prone", "flee", "speak", END}


def test_speaking_costs_nothing():
    table = start(ann(), orc())
    before = table.offered
    assert table.do("speak", "speak").offered == before


def test_one_object_is_free_and_the_second_takes_the_action():
    table = start(ann(), orc()).do("use an object", "no")
    assert "attack Sword" in table.offered
    assert not {"attack Sword", "use an object"} & set(table.do("use an object").offered)


def test_dash_adds_the_speed():
    assert start(ann(at=[0, 0]), orc(at=[9, 0])).do("dash").reach() == 60


def test_dash_follows_a_cut_in_speed():
    table = start(orc(at=[9, 0], actions=hex_of(speed=-15)), ann(at=[0, 0]))
    assert table.do("do Hex", "Ann", END).reach() == 15
    assert table.do("dash").reach() == 30


def test_disengage_holds_for_this_turn_only():
    table = start(ann(at=[0, 0]), orc(at=[1, 0])).do("disengage", "move", "to -1,0")
    assert table.place("Ann") == (-1, 0)
    table.do("move", "to 0,0").until("Ann").do("move", "to -1,0")
    assert table.waiting_for == "Orc: opportunity attack"


def test_dodge_hinders_every_attack_until_the_next_turn():
    table = start(ann(), [orc(), rat()]).do("dodge", END)
    assert table.attack("Ann").d20 == DISADVANTAGE
    assert table.do(20, MISS, END).attack("Ann").d20 == DISADVANTAGE
    assert table.do(MISS, 20)["Ann"].hp == 50
    assert table.until("Orc").attack("Ann").d20 == STRAIGHT


def test_dodge_does_not_work_against_the_unseen():
    table = start(ann(), orc(conditions="invisible")).do("dodge", END)
    assert table.attack("Ann").d20 == ADVANTAGE


@pytest.mark.parametrize(("save", "d20"), [("dex", ADVANTAGE), ("con", STRAIGHT)])
def test_dodge_helps_dexterity_saves(save, d20):
    table = start(ann(), orc(actions=hex_of(save=save, dc=10, damage=1)))
    assert table.do("dodge", END, "do Hex", "Ann").d20 == d20


@pytest.mark.parametrize(
    "effect", [{"conditions": "incapacitated"}, {"conditions": "grappled"}, {"speed": -30}]
)
def test_dodge_is_lost_for_good_when_incapacitated_or_at_speed_0(effect):
    hexer = orc(actions=hex_of(time="bonus_action", ended_by="damage", **effect), multiattack=2)
    table = start(ann(), hexer).do("dodge", END, "do Hex", "Ann")
    assert table.attack("Ann").d20 == STRAIGHT
    assert table.do(HIT, 1).attack("Ann").d20 == STRAIGHT


def test_help_is_for_the_first_attack_on_that_foe():
    table = start([ann(), bo(multiattack=3)], [orc(), rat()]).do("help", "attack Orc", END)
    assert table.attack("Rat").d20 == STRAIGHT
    assert table.do(1).attack("Orc").d20 == ADVANTAGE
    assert table.do(1, 1).attack("Orc").d20 == STRAIGHT


def test_the_foe_must_be_within_5_feet_of_the_helper_not_of_the_ally():
    archer = bo(at=[-4, 0], attacks=[BOW])
    table = start([ann(at=[0, 0]), archer], [orc(at=[1, 0]), rat(at=[2, 0])]).do("help")
    assert "attack Rat" not in table.offered
    assert table.do("attack Orc", END).attack("Orc", using="Bow").d20 == ADVANTAGE


def test_help_lapses_at_the_helpers_next_turn():
    table = start([ann(), bo()], orc()).do("help", "attack Orc").until("Ann").until("Bo")
    assert table.attack("Orc").d20 == STRAIGHT


@pytest.mark.parametrize(("task", "d20"), [("perception", ADVANTAGE), ("stealth", STRAIGHT)])
def test_help_with_a_check_is_for_that_task(task, d20):
    table = start([ann(), bo()], orc()).do("help", task, END, "search by perception")
    assert table.d20 == d20


@pytest.mark.parametrize(
    ("me", "foe", "may"),
    [
        ({}, {}, False),
        ({"cover": "half"}, {}, True),
        ({"conditions": "invisible"}, {}, True),
        ({}, {"conditions": "blinded"}, True),
        ({"conditions": "invisible"}, {"senses": {"blindsight": 10}}, False),
    ],
)
def test_nobody_hides_in_plain_sight(me, foe, may):
    assert ("hide" in start(ann(**me), orc(**foe)).offered) == may


def hidden(stealth=11, **seeker):
    hider = ann(cover="half", skills={"stealth": 4}, multiattack=2)
    return start(hider, orc(**seeker)).do("hide", stealth - 4, END)


@pytest.mark.parametrize(("stealth", "d20"), [(11, DISADVANTAGE), (10, STRAIGHT)])
def test_hiding_must_beat_passive_perception(stealth, d20):
    assert hidden(stealth).attack("Ann").d20 == d20


def test_the_hidden_have_advantage_and_give_themselves_away_even_by_a_miss():
    table = hidden().do(END)
    assert table.attack("Orc").d20 == ADVANTAGE
    assert table.do(1, 1).attack("Orc").d20 == STRAIGHT


def test_walking_into_the_open_ends_hiding():
    table = start(ann(at=[0, 0], cover="half"), orc(at=[3, 0])).do("hide", 20).until("Ann")
    assert table.do("move", "to 2,0").attack("Orc").d20 == STRAIGHT


def test_falling_unconscious_ends_hiding():
    table = hidden(actions=hex_of(conditions="unconscious")).do("do Hex", "Ann", END)
    assert table.attack("Ann").d20 == ADVANTAGE


@pytest.mark.parametrize(("check", "bonus"), [("perception", 1), ("investigation", 3)])
@pytest.mark.parametrize(("total", "d20"), [(15, STRAIGHT), (14, ADVANTAGE)])
def test_search_finds_someone_by_reaching_its_stealth(check, bonus, total, d20):
    table = hidden(15, abilities={"wis": 12, "int": 16}).do(f"search by {check}", total - bonus)
    assert table.do(END).attack("Orc").d20 == d20


def test_an_improvised_action_takes_the_roll_that_the_game_master_names():
    for die, success in ((12, True), (11, False)):
        table = start(ann(abilities={"str": 16}), orc()).do("improvise")
        assert table.waiting_for == "game master: which check"
        assert table.do("athletics", "15", die).last("Checked").success == success


def test_the_game_master_may_refuse_an_improvised_action():
    assert start(ann(), orc()).do("improvise", "impossible").noted("impossible") == ["Ann"]


def test_an_action_from_a_stat_block_takes_the_action_and_runs_out():
    table = start(ann(actions=hex_of(damage=7, uses=1)), orc()).do("do Hex", "Orc")
    assert table["Orc"].hp == 43
    assert "attack Sword" not in table.offered
    assert "do Hex" not in table.until("Ann").offered
