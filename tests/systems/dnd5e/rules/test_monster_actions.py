"""Recharge, legendary and lair actions, auras, and what comes with a monster's hit."""

import pytest

import holmgang
from fifth import (
    ADVANTAGE,
    BOW,
    DISADVANTAGE,
    END,
    HIT,
    MISS,
    STRAIGHT,
    SWORD,
    ann,
    bo,
    hex_of,
    opening,
    orc,
    players,
    rat,
    start,
    sword,
)

FEAR = {"save": "wis", "dc": 12, "conditions": "frightened", "save_ends": True}
LASH = {"name": "Lash", "time": "legendary", "makes_attack": "Sword"}
ROAR = {"name": "Roar", "time": "legendary", "costs": 2, "range": 30, "damage": 1}
BURST = {"name": "Burst", "time": "on_death", "area": "10 ft radius", "damage": 7}
STARE = {
    **{"name": "Stare", "time": "aura", "gaze": True, "range": 30, "save": "con", "dc": 12},
    **{"conditions": "restrained", "save_ends": True, "worsens_to": "petrified"},
}


@pytest.mark.parametrize(("die", "back"), [(4, False), (5, True)])
def test_recharge_is_rolled_only_when_spent_and_is_shared(die, back):
    breaths = hex_of(damage=1, recharge="5-6", shares="Breath")
    breaths += hex_of(name="Gas", damage=1, shares="Breath")
    table = start(orc(actions=breaths), ann()).do("do Gas", "Ann", END, END, die)
    assert ("do Hex" in table.offered, "do Gas" in table.offered) == (back, back)


def test_the_first_to_share_must_have_something_to_share():
    with pytest.raises(holmgang.InputError, match="needs uses or recharge"):
        start(orc(actions=hex_of(damage=1, shares="Breath")), ann())


def test_before_attacks_leaves_the_attacks_and_nothing_else():
    table = start(orc(actions=hex_of(damage=1, before_attacks=True), multiattack=2), ann())
    assert not {"do Hex", "dodge"} & set(table.do("do Hex", "Ann").offered)
    assert "attack Sword" not in table.attack("Ann", MISS).attack("Ann", MISS).offered


@pytest.mark.parametrize("script", [(12, END, END), (11, END, END, 12)])
def test_immune_after_a_save_or_the_end_but_only_to_that_source(script):
    fear = hex_of(**FEAR, immune_after=True)
    table = start([orc(actions=fear), rat(actions=fear)], ann()).do("do Hex", "Ann", script[0])
    table.do(END, *script[1:])
    assert "Ann is now immune to Hex." in table.told()
    assert table.do("do Hex", "Ann").noted("unaffected") == ["Ann"]
    assert table.do(END, "do Hex", "Ann").d20 == STRAIGHT


def test_legendary_actions_come_one_at_a_time_after_others_turns_and_cost():
    table = start([ann(), bo(), rat()], orc(actions=[LASH, ROAR]))
    assert table.do(END).offered == ["do Lash", "do Roar", "no"]
    assert table.do("do Roar", "Ann").turn == "Bo"
    assert table.do(END).offered == ["do Lash", "no"]
    assert table.do("do Lash", "Bo", HIT, 1)["Bo"].hp == 46
    assert table.do(END).turn == "Orc"
    assert table.do(END).turn == "Ann"
    assert "do Roar" in table.do(END).offered


def test_a_legendary_action_can_follow_the_turn_of_someone_dying():
    table = start(orc(actions=[LASH]), players(ann(hp=4), bo())).attack("Ann", HIT, 1)
    assert "do Lash" in table.do(END, 10).offered


@pytest.mark.parametrize("state", [{"surprised": True}, {"conditions": "stunned"}])
@pytest.mark.parametrize("time", ["legendary", "lair"])
def test_none_is_taken_by_someone_who_cannot_act(state, time):
    table = opening(
        [ann(initiative=30), bo(initiative=15)], orc(actions=[{**LASH, "time": time}], **state)
    )
    assert table.do(1, 1, 1, END).turn == "Bo"


def test_a_legendary_move_is_half_the_speed_and_costs_none_of_its_own():
    wings = {"name": "Wings", "time": "legendary", "moves": "half"}
    table = start(ann(at=[9, 0]), orc(at=[0, 0], actions=[wings])).do(END, "do Wings")
    assert ("to -3,0" in table.offered, "to -4,0" in table.offered) == (True, False)
    assert table.do("to -3,0").reach() == 30


def test_smart_spends_legendary_actions():
    table = start(ann(), orc(actions=[LASH], tactics="smart"), auto=["Orc"])
    assert table.do(END, HIT, 1)["Ann"].hp == 46
    assert "legendary action" in table.told()


def test_the_lair_acts_on_20_and_loses_ties():
    table = opening([ann(), bo()], orc(actions=hex_of(damage=1, time="lair"))).do(20, 19, 1)
    for _ in range(2):
        assert table.turn == "Ann"
        assert table.do(END, "do Hex", "Ann").turn == "Bo"
        table.do(END, END)


def test_parry_turns_one_melee_hit():
    parry = [{"name": "Parry", "time": "reaction_to_melee_hit", "ac": 2}]
    table = start(orc(attacks=[SWORD, BOW], multiattack=3), ann(actions=parry))
    assert table.attack("Ann", HIT, using="Bow").dice == "1d6"
    assert table.do(1).attack("Ann", 11, "do Parry")["Ann"].hp == 49
    assert table.attack("Ann", HIT, 1)["Ann"].hp == 45


def test_parry_needs_sight_and_does_not_stop_a_better_hit():
    parry = [{"name": "Parry", "time": "reaction_to_melee_hit", "ac": 2}]
    assert start(orc(), ann(actions=parry)).attack("Ann", 12, "do Parry").dice == "1d8+3"
    table = start(orc(conditions="invisible"), ann(actions=parry))
    assert table.attack("Ann", HIT, HIT).dice == "1d8+3"


@pytest.mark.parametrize(("x", "die", "hp"), [(1, HIT, 47), (2, HIT, 50), (1, MISS, 50)])
def test_when_struck(x, die, hp):
    heat = [{"name": "Heat", "time": "when_struck", "damage": 3}]
    table = start(ann(at=[0, 0], attacks=sword(reach=10, damage=1)), orc(at=[x, 0], actions=heat))
    assert table.attack("Orc", die)["Ann"].hp == hp


@pytest.mark.parametrize("grid", [False, True])
@pytest.mark.parametrize(("hp", "winner"), [(8, "A"), (7, None)])
def test_the_last_foe_bursts_before_the_fight_is_decided(grid, hp, winner):
    here, there = ({"at": [0, 0]}, {"at": [1, 0]}) if grid else ({}, {})
    table = start(ann(hp=hp, **here), orc(hp=1, actions=[BURST], **there)).attack("Orc", HIT, 1)
    assert (table["Ann"].hp, table.winner) == (hp - 7, winner)


def test_one_burst_sets_off_another():
    foes = [orc(at=[1, 0], hp=1, actions=[BURST]), rat(at=[2, 0], hp=1, actions=[BURST])]
    table = start(ann(at=[0, 0]), foes).attack("Orc", HIT, 1)
    assert (table["Ann"].hp, table.winner) == (36, "A")


def test_someone_who_dies_after_falling_bursts_too():
    table = start(orc(multiattack=2), players(ann(hp=4, actions=[BURST]), bo()))
    table.attack("Ann", HIT, 1).attack("Ann", HIT, HIT, 8, 8)
    assert table["Orc"].hp == 43


def test_each_turn_as_a_time_and_as_lasting_damage():
    flames = [{**BURST, "time": "each_turn"}]
    table = start(orc(at=[0, 0], actions=flames), [ann(at=[2, 0]), bo(at=[3, 0])])
    assert (table["Ann"].hp, table["Bo"].hp) == (43, 50)
    table = start(orc(actions=hex_of(each_turn=5, rounds=2)), ann()).do("do Hex", "Ann")
    assert [table.do(END)["Ann"].hp for _ in range(5)] == [45, 45, 40, 40, 40]


def test_an_aura_catches_whoever_starts_a_turn_near():
    stench = {"name": "Stench", "time": "aura", "range": 10, "conditions": "poisoned"}
    table = start(orc(at=[0, 0], actions=[stench]), [ann(at=[2, 0]), bo(at=[3, 0])])
    assert table.conditions("Ann") == set()
    table.do(END, END)
    assert (table.conditions("Ann"), table.conditions("Bo")) == ({"poisoned"}, set())


def test_looking_away_from_a_gaze_is_fighting_blind():
    table = start(ann(), orc(actions=[STARE])).do("yes")
    assert table.attack("Orc").d20 == DISADVANTAGE
    assert table.do(1, 1, END).attack("Ann").d20 == ADVANTAGE


def test_a_gaze_needs_both_to_see():
    assert END in start(ann(conditions="blinded"), orc(actions=[STARE])).offered
    assert END in start(ann(), orc(actions=[STARE], conditions="blinded")).offered


@pytest.mark.parametrize(("die", "stone"), [(11, True), (12, False)])
def test_a_gaze_petrifies_at_the_end_of_the_next_turn(die, stone):
    table = start(ann(), orc(actions=[STARE])).do("no", 11, END)
    assert (table.turn, table.conditions("Ann")) == ("Orc", {"restrained"})
    table.do(END, "no", 11, END, die)
    assert (table.fight.over, "petrified" in table.conditions("Ann")) == (stone, stone)


def test_stone_that_ends_gives_the_fighter_back():
    healer = bo(actions=hex_of(cures="petrified"))
    table = start(orc(actions=hex_of(conditions="petrified")), [healer, ann()]).do("do Hex", "Ann")
    assert table.fate("Ann") == "stable"
    assert table.do(END, "do Hex", "Ann").fate("Ann") == "standing"


def test_stone_that_needs_concentration_is_not_for_good():
    stone = hex_of(conditions="petrified", concentration=True)
    assert not start(orc(actions=stone), ann()).do("do Hex", "Ann").fight.over


@pytest.mark.parametrize(("feet", "x"), [(10, 5), (30, 6), (-5, 2), (-30, 1)])
def test_a_push_or_a_pull_goes_until_something_is_in_the_way(feet, x):
    table = start([orc(at=[0, 0], actions=hex_of(push=feet)), rat(at=[7, 0])], ann(at=[3, 0]))
    assert table.do("do Hex", "Ann").place("Ann") == (x, 0)


def test_a_drain_lasts_until_a_long_rest():
    table = start(orc(attacks=sword({"drains": True, "save": "con", "dc": 12})), ann())
    assert table.attack("Ann", HIT, 5, 11)["Ann"].max_hp == 42
    assert table.until("Orc").attack("Ann", HIT, 5, 12)["Ann"].max_hp == 42
    assert table.rest(long=True)["Ann"].hp == 50


def test_a_drain_with_damage_of_its_own_takes_only_that():
    table = start(orc(attacks=sword({"drains": True, "damage": "2 necrotic"})), ann())
    assert (table.attack("Ann", HIT, 5)["Ann"].hp, table["Ann"].max_hp) == (40, 48)


def test_a_drain_to_nothing_kills():
    table = start(orc(attacks=sword({"drains": True})), players(ann(hp=8), bo()))
    assert table.attack("Ann", HIT, 5).fate("Ann") == "dead"


@pytest.mark.parametrize(("hp", "fate"), [(6, "stable"), (4, "dying")])
def test_a_venom_that_spares(hp, fate):
    table = start(orc(attacks=sword({"damage": 3, "spares": True})), players(ann(hp=hp), bo()))
    assert table.attack("Ann", HIT, 1).fate("Ann") == fate


def test_attacks_that_only_some_targets_allow():
    def targets(table):
        return set(table.do("attack Sword").offered) & {"Ann", "Bo"}

    foes = [ann(conditions="prone", size="large"), bo()]
    assert targets(start(orc(attacks=sword(against="prone")), foes)) == {"Ann"}
    assert targets(start(orc(attacks=sword(largest="medium")), foes)) == {"Bo"}
    jaws = sword({"conditions": "grappled", "escape_dc": 12}, holds=1)
    assert targets(start(orc(attacks=jaws, multiattack=2), foes).attack("Bo", HIT, 1)) == {"Bo"}


def test_such_an_attack_is_no_opportunity_attack_on_others():
    table = start(ann(at=[0, 0]), orc(at=[1, 0], attacks=sword(against="prone")))
    assert table.do("move", "to -3,0").place("Ann") == (-3, 0)


@pytest.mark.parametrize(("hp", "dice"), [(26, "1d8+3"), (25, "1d4")])
def test_hurt_damage_at_half(hp, dice):
    table = start(orc(attacks=sword(hurt_damage="1d4"), current_hp=hp), ann())
    assert table.attack("Ann", HIT).dice == dice


@pytest.mark.parametrize(("x", "hp", "conditions"), [(5, 41, {"prone"}), (4, 46, set())])
def test_a_charge_needs_its_run_and_brings_all_its_riders_once(x, hp, conditions):
    charge = sword({"after_moving": 20, "damage": 5}, {"after_moving": 20, "conditions": "prone"})
    table = start(orc(at=[0, 0], attacks=charge, multiattack=2), ann(at=[x, 0]))
    table.do("move", f"to {x - 1},0").attack("Ann", HIT, 1)
    assert (table["Ann"].hp, table.conditions("Ann")) == (hp, conditions)
    assert table.attack("Ann", *[HIT] * (1 + len(conditions)), 1)["Ann"].hp == hp - 4


@pytest.mark.parametrize(
    ("lying", "save", "bite"), [([], 11, True), ([], 12, False), (["prone"], 12, True)]
)
def test_a_pounce_gives_a_bite_at_someone_prone(lying, save, bite):
    pounce = {"after_moving": 20, "save": "str", "dc": 12, "conditions": "prone"}
    attacks = [*sword({**pounce, "bonus_attack": "Bite"}), {**SWORD, "name": "Bite"}]
    table = start(orc(at=[0, 0], attacks=attacks), ann(at=[5, 0], conditions=lying))
    table.do("move", "to 4,0").attack("Ann", *[HIT] * (1 + len(lying)), 1, save)
    assert any("Bite" in label for label in table.offered) == bite


def granted(grant, **keys):
    me = ann(at=[0, 0], **keys)
    return start(orc(at=[1, 0], actions=hex_of(grants=grant)), me).do("do Hex", "Ann")


def test_half_speed():
    assert granted("half_speed").do(END).reach() == 15


def test_slowed():
    def slowed():
        return granted("slowed", multiattack=2, traits="Cunning Action")

    assert slowed().do("move", "to 5,0").place("Orc") == (5, 0)
    offered = slowed().do(END).attack("Orc", MISS).offered
    assert not any("Sword" in label or "dash" in label for label in offered)


def test_weakened():
    assert granted("weakened").do(END).attack("Orc").d20 == DISADVANTAGE
    assert granted("weakened").do(END, "improvise", "athletics", "10").d20 == DISADVANTAGE
    assert granted("weakened").do(END, "improvise", "history", "10").d20 == STRAIGHT
