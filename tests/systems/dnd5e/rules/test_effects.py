"""What an effect does at once, whom it works on, and how what lasts comes to an end."""

import pytest

import holmgang
from fifth import (
    DISADVANTAGE,
    END,
    HIT,
    MISS,
    STRAIGHT,
    SWORD,
    always,
    ann,
    bo,
    caster,
    hex_of,
    orc,
    own,
    players,
    rat,
    start,
    sword,
)

WIS = {"save": "wis", "dc": 12}


def hexing(victim=(), user=(), **effect):
    """The orc has just picked Ann."""
    table = start(orc(actions=hex_of(**effect), **dict(user)), players(ann(**dict(victim)), bo()))
    return table.do("do Hex", "Ann")


def test_or_save_takes_the_better():
    assert hexing({"saves": {"dex": 4}}, save="str", or_save="dex", dc=9, damage=1).dice == "d20+4"


@pytest.mark.parametrize(("die", "hp"), [(12, 45), (13, 50)])
def test_a_contest_puts_the_users_check_in_place_of_the_dc(die, hp):
    table = hexing(user={"abilities": {"int": 16}}, save="str", contest="int", damage=5)
    assert table.do(10, die).hp("Ann") == [hp]


def test_hard_to_resist():
    assert hexing(**WIS, damage=1, hard_to_resist=True).d20 == DISADVANTAGE


@pytest.mark.parametrize(
    ("keys", "die", "worse"), [({}, 8, False), ({}, 7, True), ({"failing_by": 10}, 3, False)]
)
def test_failing_badly_brings_more(keys, die, worse):
    table = hexing(**WIS, conditions="poisoned", badly={"conditions": "blinded"}, **keys).do(die)
    assert table.conditions("Ann") == {"poisoned", *["blinded"] * worse}


@pytest.mark.parametrize(("dice", "hp"), [([12], 45), ([11, 12], 40), ([11, 11], 37)])
def test_also_follows_only_what_lands_in_full_and_inherits_the_dc(dice, hp):
    table = hexing(**WIS, half=True, damage=10, also={"save": "con", "damage": 3}).do(*dice)
    assert (table.hp("Ann"), table.waiting_for) == ([hp], "Orc: act")


@pytest.mark.parametrize(("hp", "fate"), [(20, "dead"), (21, "standing")])
def test_kills_up_to_hp_at_most_and_heals_the_user(hp, fate):
    table = hexing({"current_hp": hp}, {"current_hp": 10}, kills=True, hp_at_most=20, heals_user=7)
    assert (table.fate("Ann"), table["Orc"].hp) == (fate, 17 if fate == "dead" else 10)


def test_drops_passes_temporary_hit_points_and_leaves_a_player_dying():
    table = hexing({"temp_hp": 9}, drops=True)
    assert (table.hp("Ann"), table.fate("Ann")) == ([0], "dying")


def test_removes():
    assert hexing(removes=True).fate("Ann") == "lost"


@pytest.mark.parametrize(
    ("limit", "fits", "does_not"),
    [
        ({"cr_at_most": "1/2"}, {"cr": "1/2"}, {"cr": 1}),
        ({"cr_at_most": 30}, {"cr": 0}, {"level": 1}),
        ({"never": "elf"}, {}, {"tags": "elf"}),
        ({"only": "in_metal"}, {"wears": "metal"}, {"wears": "leather"}),
        ({"only": "armoured"}, {"ac": 11}, {"ac": 10}),
        ({"only": "armed"}, {"weapons": ["mace"]}, {}),
        ({"tags": "disease"}, {}, {"actions": always(immune_to="disease")}),
        ({"must_see_user": True}, {}, {"conditions": "blinded"}),
    ],
)
def test_whom_it_can_be_aimed_at(limit, fits, does_not):
    table = start(orc(actions=hex_of(damage=1, **limit)), [ann(**fits), bo(**does_not)])
    assert table.do("do Hex").offered == ["Ann", "nobody"]


@pytest.mark.parametrize(("share", "hp"), [("half", 13), ("all", 17)])
def test_leech_is_of_the_damage_dealt(share, hp):
    table = hexing({"resistances": "cold"}, {"current_hp": 10}, damage="14 cold", leech=share)
    assert table.hp("Orc") == [hp]


def test_up_to_half_and_divided_healing():
    me = orc(actions=hex_of(heal=25, divided=True, up_to_half=True, targets=2))
    table = start(me, [ann(current_hp=5), bo(current_hp=10)]).do("do Hex", "Ann", "Bo")
    assert table.hp("Ann", "Bo") == [25, 15]


def test_healing_from_a_pool_spends_what_is_chosen():
    table = hexing({"current_hp": 5}, heal_from_pool=True, uses=10).do("7", END, END, END)
    assert (table.hp("Ann"), table.do("do Hex", "Ann").offered) == ([12], ["1", "2", "3"])


def test_max_hp_does_not_add_up_and_ends_with_a_long_rest():
    table = hexing(max_hp=5, time="free").do("do Hex", "Ann")
    assert (table["Ann"].hp, table["Ann"].max_hp) == (55, 55)
    assert (table.rest(True)["Ann"].hp, table["Ann"].max_hp) == (50, 50)


def test_revives_only_the_dead_with_1_hit_point():
    table = start([orc(), rat(actions=hex_of(revives=True))], [ann(hp=4), bo()])
    assert table.attack("Ann", HIT, 1).do(END, "do Hex").offered == ["Ann", "nobody"]
    assert (table.do("Ann", END).turn, table.hp("Ann")) == ("Ann", [1])


def test_cures_by_condition_and_by_tag_and_one_level_of_exhaustion():
    plague = hex_of(time="free", ac=-2, tags="disease")
    cure = own(range=30, cures=["disease", "blinded", "exhaustion"])
    me = ann(conditions=["blinded", "deafened"], exhaustion=2)
    table = start(orc(actions=plague + cure), me).do("do Hex", "Ann", "do Trick", "Ann")
    assert (table["Ann"].ac, table["Ann"].exhaustion) == (15, 1)
    assert table.conditions("Ann") == {"deafened", "exhaustion"}


def test_sapped_strength_tells_on_attacks_kills_at_0_and_comes_back_with_a_rest():
    table = hexing({"abilities": {"str": 16}}, saps=8).do(END)
    assert table.attack("Orc").dice == "d20+1"
    assert table.do(14, 8).hp("Orc") == [50 - (8 + 3 - 4)]
    assert table.until("Orc").do("do Hex", "Ann").fate("Ann") == "dead"
    assert hexing(saps=4).rest(False).do(END).attack("Orc").dice == "d20+5"


def test_corroded_armour_loses_1_until_nothing_is_left_of_it():
    table = hexing({"ac": 12, "wears": "metal"}, corrodes="armour", time="free")
    assert [table["Ann"].ac, *(table.do("do Hex", "Ann")["Ann"].ac for _ in "12")] == [11, 10, 10]


def test_a_corroded_weapon_deals_1_less_and_is_gone_at_5():
    table = hexing({"weapons": ["mace"]}, corrodes="weapon", time="free").do(END)
    assert table.attack("Orc", 19, 6, using="Mace").hp("Orc") == [45]
    assert "attack Mace" not in table.until("Orc").do(*["do Hex", "Ann"] * 4, END).offered


def test_a_pool_takes_the_weakest_first_while_it_lasts():
    me = orc(actions=hex_of(pool="2d8", targets=3, conditions="unconscious"))
    table = start(me, [ann(hp=9), bo(hp=4), rat(hp=7)]).do("do Hex", "Ann", "Bo", "Rat", 8, 3)
    assert [bool(table.has(name)) for name in ("Ann", "Bo", "Rat")] == [False, True, True]


def test_once_stable_comes_only_on_someone_whom_it_spares():
    venom = {"spares": True, "once_stable": {"conditions": "poisoned"}}
    assert hexing(damage=49, **venom).conditions("Ann") == set()
    assert "poisoned" in hexing(damage=50, **venom).conditions("Ann")
    table = start(orc(attacks=sword(**venom)), [ann(hp=4), bo()]).attack("Ann", HIT, 1)
    assert (table.fate("Ann"), "poisoned" in table.conditions("Ann")) == ("stable", True)


def test_each_turn_may_be_a_whole_effect_and_come_at_the_end():
    table = hexing(each_turn={"save": "con", "dc": 12, "damage": 5}, each_turn_at="end").do(END)
    assert table.waiting_for == "Ann: act"
    assert table.do(END, 11).hp("Ann") == [45]


@pytest.mark.parametrize(("stacks", "ac"), [(False, 14), (True, 13)])
def test_stacks(stacks, ac):
    assert hexing(ac=-1, time="free", stacks=stacks).do("do Hex", "Ann")["Ann"].ac == ac


def test_one_at_a_time():
    table = hexing(conditions="poisoned", time="free", one_at_a_time=True).do("do Hex", "Bo")
    assert (table.has("Ann"), table.has("Bo")) == (set(), {"Hex"})


def test_after_comes_when_it_ends():
    after = {"conditions": "stunned", "until": "end_of_target_turn"}
    table = hexing(ac=2, rounds=1, after=after).until("Orc")
    assert (table["Ann"].ac, table.conditions("Ann")) == (15, {"stunned", "incapacitated"})
    assert (table.do(END).turn, table.conditions("Ann")) == ("Bo", set())


def test_save_when_hurt_and_not_each_turn():
    table = hexing(**WIS, conditions="poisoned", save_when_hurt=True).do(11).until("Orc")
    assert table.attack("Ann", HIT, 1, 12).conditions("Ann") == set()


@pytest.mark.parametrize(
    ("victim", "d20"), [({}, DISADVANTAGE), ({"conditions": "blinded"}, STRAIGHT)]
)
def test_harder_in_sight(victim, d20):
    table = hexing(victim, **WIS, ac=-1, save_ends=True, harder_in_sight=True)
    assert table.do(11, END, END).d20 == d20


@pytest.mark.parametrize(
    ("cause", "script"),
    [
        ("healing", ["do Mend", "Ann"]),
        ("passing_out", ["do Lull", "Ann"]),
        ("source_incapacitated", ["do Lull", "Orc"]),
        ("source_down", ["do Slay", "Orc"]),
        ("other_action", [END, "do Mend", "Bo"]),
        ("bright_light", [END]),
    ],
)
def test_ended_by(cause, script):
    tricks = hex_of(name="Mend", heal=1) + hex_of(name="Lull", conditions="unconscious")
    tricks += hex_of(name="Slay", kills=True)
    foes = [bo(actions=tricks), ann(current_hp=9, actions=tricks)]
    table = start([orc(actions=hex_of(ac=-1, ended_by=cause)), rat(initiative=0)], foes)
    table.do("do Hex", "Ann")
    if cause != "bright_light":
        table.do(END)
    assert "Hex" in table.has("Ann")
    assert "Hex" not in table.then(script).has("Ann")


@pytest.mark.parametrize(
    ("script", "lasts"),
    [
        (["do Trick"], False),
        (["do Trick", "attack Sword", "Orc", MISS], True),
        (["attack Sword", "Orc", MISS, "do Trick"], True),
        (["do Trick", "attack Sword", "Orc", MISS, END, END], False),
        (["do Trick", "attack Sword", "Orc", MISS, END, "attack Sword", "Ann", HIT, 1, END], True),
    ],
)
def test_idleness_is_a_turn_with_no_attack_made_and_no_damage_taken(script, lasts):
    table = start(ann(actions=own(time="bonus_action", ac=-1, ended_by="idleness")), orc())
    assert bool(table.do(*script, END).has("Ann")) == lasts


def test_a_curse_outlasts_a_rest_and_no_rest_spoils_it():
    table = hexing({"current_hp": 5}, grants="no_rest", tags="curse")
    assert table.rest(True).rest(True).hp("Ann") == [5]


@pytest.mark.parametrize(
    ("level", "dice", "ends"), [(2, [], True), (1, [8], False), (1, [9], True)]
)
def test_dispelling_above_the_slot_takes_a_check_of_10_plus_the_level(level, dice, ends):
    ward = caster({"name": "Ward", "level": 2, "ac": 2}, name="Orc")
    undo = caster({"name": "Undo", "level": level, "range": 30, "dispels": True})
    table = start(ward, undo).do("cast Ward", END, "cast Undo", "Orc", *dice)
    assert table["Orc"].ac == (15 if ends else 17)


def test_dispelling_knocks_out_the_animated_and_leaves_what_is_no_spell():
    armour = orc(actions=always(grants="animated") + own(ac=2))
    undo = caster({"name": "Undo", "level": 1, "range": 30, "dispels": True})
    table = start([armour, rat(initiative=0)], undo).do("do Trick", END, "cast Undo", "Orc", 12)
    assert (table["Orc"].ac, "unconscious" in table.conditions("Orc")) == (17, True)


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ({"time": "always", "thorns": 3}, "cannot be always on"),
        ({"time": "always", "grants": "death_ward"}, "must be put on a target"),
        ({"aura": {"radius": 10, "grants": "must_approach"}}, "cannot be in an aura"),
        ({"ac": 1, "after": {"damage": 3}}, "takes only what lasts"),
        ({"leech": "half", "ac": 1}, "needs `damage`"),
        ({"heal": 1, "stacks": True}, "nothing that lasts"),
        ({"damage": 1, "zone": {"strikes": "entering"}}, "needs an `area`"),
        ({"counters": True}, "reaction_to_spell"),
        ({"becomes": "Wolf"}, "unknown form"),
        ({"restores": "ki"}, "pool"),
        ({"grants": "hastened"}, "did you mean 'hasted'"),
        ({"ac": 1, "options": [{"ac": 2}]}, r"options\[0\].name"),
    ],
)
def test_what_would_do_nothing_is_refused(action, cause):
    with pytest.raises(holmgang.InputError, match=cause):
        start(orc(actions=own(**action)), ann(attacks=[SWORD]))
