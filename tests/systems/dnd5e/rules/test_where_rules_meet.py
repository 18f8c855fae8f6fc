"""Two of the reference document's rules at once: where one changes what the other does."""

import pytest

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
    caster,
    hex_of,
    opening,
    orc,
    players,
    rat,
    start,
    sword,
)

WON, LOST = (15, 1), (1, 15)
LASH = {"name": "Lash", "time": "legendary", "range": 100, "damage": 1}
BURST = {"name": "Burst", "time": "on_death", "area": "10 ft radius", "damage": 7}


def hitter(damage, **keys):
    return orc(attacks=[{**SWORD, "damage": damage, **keys}])


def side_by_side(me=(), foe=()):
    return start(ann(at=[0, 0], **dict(me)), orc(at=[1, 0], **dict(foe)))


# Features of characters, and the dice


@pytest.mark.parametrize("trait", [{"name": "Brutal Critical", "amount": 1}, "Savage Attacks"])
def test_a_die_that_only_a_critical_hit_has_is_rolled_once(trait):
    table = start(ann(weapons=["greataxe"], traits=[trait], multiattack=2), orc())
    assert table.attack("Orc", 19, 5, using="Greataxe").hp("Orc") == [45]
    assert table.attack("Orc", 20, 1, 2, using="Greataxe").dice == "1d12"
    assert (table.do(4).hp("Orc"), table.waiting_for) == ([38], "Ann: act")


def test_a_critical_hit_doubles_the_die_of_hunters_mark():
    table = start(caster("Hunter's Mark"), orc()).do("cast Hunter's Mark", "Orc")
    assert table.attack("Orc", 20, 1, 1).dice == "2d6"


@pytest.mark.parametrize(("again", "hp"), [(HIT, 46), (1, 50)])
def test_a_halfling_with_advantage_who_rolls_1_and_1_rolls_one_die_again(again, hp):
    table = opening(ann(race="halfling"), orc(conditions="prone")).do(20, 2)
    table.attack("Orc", 1, 1, again).then([1] * (again == HIT))
    assert (table.hp("Orc"), table.waiting_for) == ([hp], "Ann: act")


def test_a_halfling_rolls_a_1_again_on_a_death_save():
    table = opening(hitter(5), players(ann(current_hp=5, race="halfling"), bo())).do(20, 10, 2)
    me = table.attack("Ann", HIT).do(END, 1, 10)["Ann"]
    assert (me.death_save_successes, me.death_save_failures) == (1, 0)


@pytest.mark.parametrize(
    ("act", "dice", "dealt"),
    [
        ("attack Longbow", [1], 1),
        ("attack Longsword", [1], 1),
        ("attack two-handed Longsword", [1, 7], 7),
        ("attack two-handed Longsword", [2, 1], 1),
        ("attack two-handed Longsword", [3], 3),
    ],
)
def test_great_weapon_fighting_is_for_a_melee_weapon_in_both_hands(act, dice, dealt):
    me = ann(weapons=[act.split()[-1]], traits=["Great Weapon Fighting"], at=[0, 0])
    table = start(me, orc(at=[3 if "bow" in act else 1, 0])).do(act, "Orc", 19, *dice)
    assert (table.hp("Orc"), table.waiting_for) == ([50 - dealt], "Ann: act")


# Surprise


def test_the_surprised_take_no_bonus_action_and_do_not_move():
    quick = orc(surprised=True, traits=["Cunning Action"], at=[1, 0])
    assert start(quick, ann(at=[0, 0])).turn == "Ann"


def test_legendary_actions_begin_when_the_surprise_is_over():
    table = start([ann(), bo()], orc(surprised=True, actions=[LASH])).do(END, END)
    assert table.turn == "Ann"
    assert "do Lash" in table.do(END).offered


# Sight, range and cover


def test_a_foe_who_cannot_see_the_archer_does_not_spoil_the_shot():
    table = start(ann(attacks=[BOW], conditions="invisible"), orc())
    assert table.attack("Orc", using="Bow").d20 == ADVANTAGE


def test_two_who_cannot_see_each_other_roll_one_d20():
    table = start(ann(conditions="blinded"), orc(conditions="blinded"))
    assert table.attack("Orc").d20 == STRAIGHT


@pytest.mark.parametrize(("x", "d20"), [(1, STRAIGHT), (2, DISADVANTAGE)])
def test_a_shot_at_someone_prone(x, d20):
    table = start(ann(attacks=[BOW], at=[0, 0]), orc(conditions="prone", at=[x, 0]))
    assert table.attack("Orc", using="Bow").d20 == d20


def test_a_shot_from_within_5_feet_of_the_paralysed_is_critical():
    table = start(ann(attacks=[BOW]), orc(conditions="paralyzed"))
    assert table.attack("Orc", HIT, HIT, using="Bow").dice == "2d6"


def test_cover_is_no_help_with_other_saves_than_dexterity():
    table = start(ann(actions=hex_of(save="con", dc=12, damage=4)), orc(cover="three_quarters"))
    assert table.do("do Hex", "Orc", 11).hp("Orc") == [46]


# Moving


def on_rubble(**keys):
    rows = ["~" * 12]
    return start(ann(at=[10, 0], **keys), orc(at=[0, 0]), map={"grid": rows})


def test_difficult_ground_costs_double():
    assert on_rubble().reach() == 15


def test_crawling_on_difficult_ground_costs_3_feet_for_each():
    table = on_rubble(conditions="prone")
    assert table.reach() == 10
    assert (table.walk(8, 0).place("Ann"), table.reach()) == ((8, 0), 0)


def test_dragging_on_difficult_ground_halves_the_speed_and_costs_double():
    grid = {"grid": ["~" * 12] * 2}
    table = start(ann(at=[10, 0], speed=40), orc(at=[11, 0]), map=grid).do("grapple", *WON)
    assert table.reach() == 10
    assert table.walk(9, 0).reach() == 5
    assert table.walk(8, 0).reach() == 0


def test_the_dragged_trail_behind():
    assert side_by_side().do("grapple", *WON).walk(-2, 0).place("Orc") == (-1, 0)


def test_being_shoved_out_of_reach_provokes_nothing():
    table = start([ann(at=[0, 0]), bo(at=[0, 1])], orc(at=[1, 0])).do("shove away", "Orc", *WON)
    assert (table.place("Orc"), table.waiting_for) == ((2, 0), "Ann: act")


def test_a_flier_who_is_shoved_prone_falls():
    flier = {"speed": {"fly": 30}, "height": 20}
    table = side_by_side(flier, flier).do("shove prone", *WON)
    assert table.dice == "2d6"
    assert (table.do(3, 4).hp("Orc"), table["Orc"].height) == ([43], 0)


# Grappling


def test_the_grappled_can_neither_stand_up_nor_dash_away():
    table = side_by_side({"multiattack": 2}).do("shove prone", *WON, "grapple", *WON, END)
    assert not {"stand up", "move"} & set(table.do("dash").offered)


def test_shoving_the_grappler_away_breaks_its_grip():
    table = side_by_side().do("grapple", *WON, END, "shove away", *WON)
    assert (table.place("Ann"), table.conditions("Orc")) == ((-1, 0), set())


def test_a_grip_ends_when_the_grappler_falls():
    table = start([ann(hp=1), bo()], orc()).do("grapple", "Orc", *WON).until("Orc")
    assert table.attack("Ann", HIT, 1).conditions("Orc") == set()


def test_a_failed_grapple_or_shove_still_takes_the_attack():
    table = start(ann(multiattack=2), orc()).do("grapple", *LOST, "shove prone", *LOST)
    assert (table.conditions("Orc"), "attack Sword" in table.offered) == (set(), False)


def test_a_grapple_is_a_check_and_no_attack_roll():
    assert start(ann(exhaustion=1), orc()).do("grapple").d20 == DISADVANTAGE
    assert start(ann(), orc(conditions="prone")).do("grapple").d20 == STRAIGHT


def test_the_hand_that_grapples_is_not_free():
    table = start(ann(weapons=["longsword"], multiattack=3), [orc(), rat()])
    offered = table.do("grapple", "Orc", *WON).offered
    assert "attack Longsword" in offered
    assert not {"grapple", "attack two-handed Longsword"} & set(offered)
    assert {"grapple", "attack two-handed Longsword"} <= set(table.do("let go").offered)


def test_someone_held_by_two_must_escape_from_each():
    table = start([ann(), bo()], orc()).do("grapple", "Orc", *WON, END, "grapple", "Orc", *WON, END)
    assert table.do("escape by athletics", *LOST).conditions("Orc") == {"grappled"}
    assert table.until("Orc").do("escape by athletics", *LOST).conditions("Orc") == set()


# Damage


def test_a_save_halves_before_resistance_does():
    fire = hex_of(save="dex", dc=10, half=True, damage="27 fire")
    table = start(ann(actions=fire), orc(resistances="fire")).do("do Hex", "Orc", 10)
    assert table.hp("Orc") == [50 - 6]


def test_immunity_comes_before_vulnerability():
    table = start(hitter("9 fire"), ann(immunities="fire", vulnerabilities="fire"))
    assert table.attack("Ann", HIT).hp("Ann") == [50]


def test_resistance_comes_before_temporary_hit_points():
    me = start(hitter("9 fire"), ann(resistances="fire", temp_hp=5)).attack("Ann", HIT)["Ann"]
    assert (me.hp, me.temp_hp) == (50, 1)


@pytest.mark.parametrize(("damage", "fate"), [(24, "dying"), (25, "dead")])
def test_temporary_hit_points_count_against_massive_damage(damage, fate):
    table = start(hitter(damage), players(ann(hp=10, temp_hp=5), bo()))
    assert table.attack("Ann", HIT).fate("Ann") == fate


@pytest.mark.parametrize(("damage", "fate"), [(19, "dying"), (20, "dead")])
def test_massive_damage_goes_by_the_maximum_that_exhaustion_leaves(damage, fate):
    table = start(hitter(damage), players(ann(hp=20, exhaustion=4), bo()))
    assert table.attack("Ann", HIT).fate("Ann") == fate


@pytest.mark.parametrize(("damage", "dc"), [(21, 10), (22, 11), (23, 11)])
def test_the_concentration_save_is_half_the_damage_after_resistance(damage, dc):
    table = start([caster("Bless", resistances="fire"), bo()], hitter(f"{2 * damage} fire"))
    table.do("cast Bless", "Bo", "no more").until("Orc").attack("Ann", HIT, 20)
    assert table.last("Saved").dc == dc


# Knocking out


def test_a_character_who_is_knocked_out_is_stable_however_hard_the_blow():
    table = start({**hitter(99), "subdues": True}, players(ann(hp=10), bo())).attack("Ann", HIT)
    assert (table.fate("Ann"), table.do(END).turn) == ("stable", "Bo")


def test_a_melee_spell_attack_can_knock_out():
    table = start(caster("Inflict Wounds", subdues=True), [orc(hp=1), rat()])
    assert table.do("cast Inflict Wounds", "Orc", HIT, 1, 1, 1).fate("Orc") == "stable"


def test_a_zombie_whose_fortitude_fails_can_be_knocked_out():
    table = start(ann(subdues=True), [orc(hp=1, traits=["Undead Fortitude"]), rat()])
    assert table.attack("Orc", HIT, 1, 1).fate("Orc") == "stable"


def test_the_knocked_out_do_not_burst_and_can_be_healed():
    table = start(ann(subdues=True), [rat(actions=hex_of(heal=1)), orc(hp=1, actions=[BURST])])
    table.attack("Orc", HIT, 1).do(END, "do Hex", "Orc")
    assert (table.hp("Ann", "Orc"), table.conditions("Orc")) == ([50, 1], {"prone"})


def test_what_comes_with_the_blow_does_not_kill_the_knocked_out():
    venom = sword({"save": "con", "dc": 30, "damage": "9 poison"})
    table = start(ann(subdues=True, attacks=venom), [orc(hp=1), rat()]).attack("Orc", HIT, 1)
    assert (table.fate("Orc"), table.waiting_for) == ("stable", "Ann: act")


# Monsters' actions


def test_legendary_resistance_keeps_concentration():
    table = start([caster("Bless", traits=["Legendary Resistance"]), bo()], orc())
    table.do("cast Bless", "Bo", "no more").until("Orc").attack("Ann", HIT, 1, 1, "yes")
    assert table.has("Bo") == {"Bless"}


def test_legendary_resistance_turns_a_save_that_fails_by_itself():
    stunned = orc(conditions="stunned", traits=["Legendary Resistance"])
    table = start(ann(actions=hex_of(save="dex", dc=10, damage=9)), stunned)
    assert table.do("do Hex", "Orc", "yes").hp("Orc") == [50]


def test_an_opportunity_attack_is_one_attack_of_a_multiattack():
    table = side_by_side(foe={"multiattack": 3}).walk(-2, 0, "attack Sword", MISS)
    assert (table.place("Ann"), table.waiting_for) == ((-2, 0), "Ann: act")


def test_a_lair_acts_last_if_everyone_beats_20_and_first_if_nobody_does():
    lair = hex_of(damage=1, time="lair")
    table = opening(ann(initiative=5), orc(actions=lair, initiative=5)).do(17, 16)
    assert (table.turn, table.do(END).turn) == ("Ann", "Orc")
    assert "do Hex" in table.do(END).offered
    assert "do Hex" in opening(ann(), orc(actions=lair)).do(19, 18).offered


def test_the_lair_of_the_dead_does_nothing():
    table = opening(ann(initiative=5), [orc(hp=1, actions=hex_of(damage=1, time="lair")), rat()])
    assert table.do(20, 2, 1).attack("Orc", HIT, 1).do(END).waiting_for == "Rat: act"


def test_a_short_rest_recharges():
    table = start(ann(actions=hex_of(damage=1, recharge=6)), orc()).do("do Hex", "Orc")
    assert table["Ann"].uses_left == [0]
    assert table.rest(False)["Ann"].uses_left == [1]


def test_an_aura_spends_its_uses():
    table = start(ann(), orc(actions=hex_of(time="aura", uses=1, damage=1)))
    assert table.until("Ann").until("Ann").hp("Ann") == [49]


def test_an_aura_for_allies_passes_over_foes():
    table = start([ann(actions=hex_of(time="aura", allies_only=True, temp_hp=4)), bo()], orc())
    assert [table.until("Ann")[name].temp_hp for name in ("Bo", "Orc")] == [4, 0]


def test_during_matches_in_any_letter_case():
    rage = {"name": "Rage", "time": "bonus_action", "lingers": True}
    table = start(ann(actions=[rage, *hex_of(during="rage", damage=1)]), orc())
    assert "do Hex" not in table.offered
    assert "do Hex" in table.do("do Rage").offered


def test_smart_knows_that_closing_with_a_long_reach_provokes_nothing():
    me = ann(at=[0, 0], attacks=[SWORD, BOW], multiattack={"Sword": 3}, tactics="smart")
    giant = orc(at=[3, 0], attacks=[{**SWORD, "reach": 15, "damage": "4d8"}])
    table = start(me, giant, auto=["Ann"])
    assert table.place("Ann")[0] == 2
