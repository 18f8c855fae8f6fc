"""Damage, healing, and life at 0 hit points."""

import pytest

from fifth import BOW, END, HIT, SWORD, ann, bo, caster, hex_of, orc, players, rat, start

TYPES = "acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant"


def blow(damage, **keys):
    return [{**SWORD, "damage": damage, **keys}]


def taken(attacks, *dice, rulings=None, **defences):
    table = start(ann(attacks=attacks), orc(**defences), rulings=rulings or {})
    assert table.attack("Orc", *dice).waiting_for == "Ann: act"
    return 50 - table["Orc"].hp


@pytest.mark.parametrize("type", [*TYPES.split(), "slashing", "thunder"])
def test_resistance_rounds_down_and_comes_before_vulnerability(type):
    attacks = blow(f"7 {type}")
    assert taken(attacks, HIT, resistances=type) == 3
    assert taken(attacks, HIT, vulnerabilities=type) == 14
    assert taken(attacks, HIT, resistances=type, vulnerabilities=type) == 6
    assert taken(attacks, HIT, immunities=type, vulnerabilities=type) == 0


@pytest.mark.parametrize("damage", ["1d4+1 fire + 1d4 fire", "1d4 fire + 1d4 + 1"])
def test_all_the_damage_of_a_type_is_halved_together(damage):
    assert taken(blow(damage), HIT, 2, 3, resistances="fire") == 3


def test_extra_damage_with_no_type_has_the_weapons():
    me = ann(weapons=[{"name": "mace", "extra_damage": "1d6"}])
    table = start(me, orc(immunities="bludgeoning")).attack("Orc", 15, 6, 6, using="Mace")
    assert table["Orc"].hp == 50


def test_two_resistances_count_once():
    assert taken(blow("8 slashing"), HIT, resistances=["slashing", "nonmagical"]) == 4


@pytest.mark.parametrize(
    ("defence", "passed_by"),
    [
        ("nonmagical", {"magical"}),
        ("nonmagical nonsilvered", {"magical", "silvered"}),
        ("nonmagical nonadamantine", {"magical", "adamantine"}),
    ],
)
def test_what_gets_past_a_defence_against_ordinary_weapons(defence, passed_by):
    assert taken(blow("8 slashing + 1 fire"), HIT, immunities=defence) == 1
    for kind in ("magical", "silvered", "adamantine"):
        damage = taken(blow("8 slashing", **{kind: True}), HIT, immunities=defence)
        assert damage == (8 if kind in passed_by else 0)


@pytest.mark.parametrize(
    ("ruling", "dice", "damage"),
    [
        ("double_dice", [2, 4, 1, 2], (2 + 4 + 3) // 2 + 1 + 2),
        ("max_plus_roll", [2, 1], (8 + 2 + 3) // 2 + 6 + 1),
        ("double_total", [2, 1], 2 * (2 + 3) // 2 + 2 * 1),
    ],
)
def test_critical_damage(ruling, dice, damage):
    attacks = blow("1d8+3 slashing + 1d6 fire")
    rulings = {"critical_damage": ruling}
    assert taken(attacks, 20, *dice, rulings=rulings, resistances="slashing") == damage


def test_a_critical_hit_doubles_damage_on_a_hit_unless_a_save_decides_it():
    smite = {"damage": "1d6 radiant", "only": "undead"}
    assert taken(blow(1, on_hit=smite), 20, 2, 3, type="undead") == 6
    assert taken(blow(1, on_hit=smite), 20) == 1
    venom = {"damage": "1d6 poison", "save": "con", "dc": 10}
    assert taken(blow(1, on_hit=venom), 20, 1, 2) == 3


@pytest.mark.parametrize(
    ("half", "save", "keys", "damage"),
    [
        (True, 12, {}, 11),
        (True, 13, {}, 5),
        (False, 13, {}, 0),
        (True, 13, {"resistances": "fire"}, 2),
        (True, 8, {"saves": ["dex"], "abilities": {"dex": 16}}, 5),
        (True, 7, {"saves": ["dex"], "abilities": {"dex": 16}}, 11),
        (True, 1, {"saves": {"dex": 12}}, 5),
        (True, 20, {"saves": {"dex": -8}}, 11),
    ],
)
def test_a_save_takes_the_dc_and_knows_no_natural_20_or_1(half, save, keys, damage):
    breath = hex_of(save="dex", dc=13, half=half, damage="11 fire")
    assert (
        start(ann(actions=breath), orc(**keys)).do("do Hex", "Orc", save)["Orc"].hp == 50 - damage
    )


def test_damage_goes_on_past_temporary_hit_points():
    table = start(ann(attacks=blow(7)), orc(temp_hp=5)).attack("Orc", HIT)
    assert (table["Orc"].hp, table["Orc"].temp_hp) == (48, 0)


@pytest.mark.parametrize(("new", "kept"), [(3, 5), (8, 8)])
def test_temporary_hit_points_do_not_add_up(new, kept):
    table = start(ann(temp_hp=5, actions=hex_of(temp_hp=new)), orc()).do("do Hex", "Ann")
    assert table["Ann"].temp_hp == kept


def test_healing_stops_at_the_maximum():
    table = start(ann(current_hp=48, actions=hex_of(heal=9)), orc()).do("do Hex", "Ann")
    assert table["Ann"].hp == 50


def test_a_monster_dies_at_0_and_cannot_be_healed():
    table = start(ann(), [orc(hp=4), rat(actions=hex_of(heal=9))]).attack("Orc", HIT, 1)
    assert table.fate("Orc") == "dead"
    assert "Orc" not in table.do(END, "do Hex").offered


@pytest.mark.parametrize(("damage", "fate"), [(6, "dying"), (17, "dying"), (18, "dead")])
def test_massive_damage_is_what_is_left_over_against_the_maximum(damage, fate):
    table = start(orc(attacks=blow(damage)), players(ann(hp=12, current_hp=6), bo()))
    assert table.attack("Ann", HIT).fate("Ann") == fate


def felled(friend=None, foe=None, **keys):
    """Ann is dying, and it is the orc's turn still."""
    sides = orc(multiattack=2, **foe or {}), players(ann(hp=20, current_hp=4), friend or bo())
    return start(*sides, **keys).attack("Ann", HIT, 1)


def after_saves(*dice):
    table = felled().do(END, dice[0])
    for die in dice[1:]:
        table.do(END, END, die)
    return table


@pytest.mark.parametrize(
    ("dice", "fate"),
    [
        ([10, 9, 10, 9], "dying"),
        ([10, 9, 10, 9, 10], "stable"),
        ([10, 9, 10, 9, 9], "dead"),
        ([1], "dying"),
        ([1, 2], "dead"),
    ],
)
def test_death_saves(dice, fate):
    assert after_saves(*dice).fate("Ann") == fate


def test_a_natural_20_gives_1_hit_point_and_the_turn():
    table = after_saves(2, 2, 20)
    assert (table["Ann"].hp, table["Ann"].death_save_failures, table.conditions("Ann")) == (
        1,
        0,
        {"prone"},
    )
    assert table.waiting_for == "Ann: act"


def test_a_natural_20_is_still_a_success_for_someone_who_cannot_be_healed():
    table = felled(bo(actions=hex_of(grants="no_healing"))).do(
        END, 2, "do Hex", "Ann", END, END, 20
    )
    assert (table["Ann"].hp, table["Ann"].death_save_successes) == (0, 1)


def test_a_hit_from_within_5_feet_is_critical_and_two_failures():
    table = felled().attack("Ann", HIT, 1, 1, 1)
    assert (table.fate("Ann"), table["Ann"].death_save_failures) == ("dying", 2)


def test_a_hit_from_afar_is_one_failure():
    sides = orc(attacks=[BOW], multiattack=2), players(ann(hp=9, current_hp=1), bo())
    table = start(*sides, distance=20).attack("Ann", HIT, 1, using="Bow")
    assert table.attack("Ann", HIT, 1, using="Bow")["Ann"].death_save_failures == 1


@pytest.mark.parametrize(("damage", "fate"), [(19, "dying"), (20, "dead")])
def test_damage_of_the_maximum_kills_someone_at_0(damage, fate):
    table = felled(foe={"actions": hex_of(damage=damage, time="bonus_action")})
    assert table.do("do Hex", "Ann").fate("Ann") == fate


def test_the_stable_roll_no_more_until_they_are_hurt():
    table = after_saves(10, 10, 10).do(END, END)
    assert table.waiting_for == "Bo: act"
    table.attack("Ann", HIT, 1, 1, 1)
    assert (
        table.fate("Ann"),
        table["Ann"].death_save_successes,
        table["Ann"].death_save_failures,
    ) == ("dying", 0, 2)


@pytest.mark.parametrize(("die", "fate"), [(8, "stable"), (7, "dying")])
def test_first_aid_is_an_action_and_a_medicine_check_of_10(die, fate):
    table = felled(bo(skills=["medicine"])).do(END, 2, "stabilise", die)
    assert table.fate("Ann") == fate
    assert "dodge" not in table.offered


def test_temporary_hit_points_wake_nobody():
    table = felled(bo(actions=hex_of(temp_hp=5))).do(END, 2, "do Hex", "Ann")
    assert (table.fate("Ann"), table["Ann"].temp_hp) == ("dying", 5)


def test_bless_helps_a_death_save():
    table = felled(caster("Bless", name="Bo")).do(END, 2, "cast Bless", "Ann", "no more", END, END)
    assert table.do(8, 2)["Ann"].death_save_successes == 1


def test_whoever_is_dying_when_the_fight_ends_stays_so():
    table = start(orc(), players(ann(hp=4))).attack("Ann", HIT, 1)
    assert (table.winner, table.fate("Ann")) == ("A", "dying")


def test_the_rest_of_a_blow_is_no_second_wound():
    foe = {"attacks": blow("1d8+3", on_hit={"damage": "2 poison"})}
    assert felled(foe=foe)["Ann"].death_save_failures == 0
