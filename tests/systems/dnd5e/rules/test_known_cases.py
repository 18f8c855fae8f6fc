"""Cases that other tools have got wrong."""

import pytest

from at_table import CASTER, begun, play, sheet, turns
from fifth import END, HIT, SWORD, ann, bo, caster, hex_of, opening, orc, players, rat, start, sword
from holmgang.files.encounter import new_fight


def hitter(damage, **keys):
    return orc(attacks=[{**SWORD, "damage": damage, **keys}])


def test_a_critical_hit_with_a_bare_d10():
    assert start(hitter("d10"), ann()).attack("Ann", 20).dice == "2d10"


def test_a_critical_hit_doubles_extra_dice():
    me = ann(weapons=[{"name": "rapier", "extra_damage": "2d6 piercing"}], abilities={"dex": 16})
    table = start(me, orc()).attack("Orc", 20, *[2] * 6, using="Rapier")
    assert (table["Orc"].hp, table.waiting_for) == (35, "Ann: act")


def test_a_critical_hit_doubles_the_dice_of_a_mark():
    table = start(ann(actions=hex_of(time="bonus_action", mark="1d6")), orc()).do("do Hex", "Orc")
    assert table.attack("Orc", 20, 1, 1).dice == "2d6"


def test_a_critical_hit_doubles_the_dice_of_sneak_attack():
    table = start([ann(traits=[{"name": "Sneak Attack", "damage": "3d6"}]), bo()], orc())
    assert table.attack("Orc", 20, 1, 1).dice == "6d6"


def test_two_advantages_and_one_disadvantage_are_one_d20():
    table = start(ann(conditions="poisoned"), orc(conditions=["prone", "restrained"]))
    assert table.attack("Orc").dice == "d20+5"


def test_bless_with_advantage_is_one_d4():
    table = start(caster("Bless"), orc(conditions="prone")).do("cast Bless", "Ann", "no more")
    assert table.until("Ann").attack("Orc").dice == "2d20kh1+5+1d4"


def test_resistance_touches_its_own_type_only():
    table = start(hitter("7 piercing + 4 fire"), ann(resistances="piercing"))
    assert table.attack("Ann", HIT)["Ann"].hp == 43


def test_damage_below_0_heals_nobody():
    assert start(hitter("1d4 - 3"), ann(current_hp=9)).attack("Ann", HIT, 1)["Ann"].hp == 9


def test_temporary_hit_points_go_first():
    me = start(hitter(4), ann(hp=6, temp_hp=7)).attack("Ann", HIT)["Ann"]
    assert (me.hp, me.temp_hp) == (6, 3)


def test_healing_leaves_temporary_hit_points():
    table = start(ann(current_hp=6, temp_hp=7, actions=hex_of(heal=5)), orc()).do("do Hex", "Ann")
    assert (table["Ann"].hp, table["Ann"].temp_hp) == (11, 7)


def dying(*saves, friend=None):
    """It is Bo's turn, after the last of Ann's saves."""
    table = start(hitter(5), players(ann(current_hp=5), friend or bo())).attack("Ann", HIT)
    return table.then([step for save in saves for step in (END, END, save)][1:])


def test_the_third_success_is_stable_and_not_conscious():
    table = dying(10, 10, 10)
    assert (table.fate("Ann"), table["Ann"].hp) == ("stable", 0)
    assert "unconscious" in table.conditions("Ann")


def test_two_failures_and_a_natural_1():
    assert dying(5, 5, 1).fate("Ann") == "dead"


def test_a_death_save_that_totals_1_is_one_failure():
    table = dying(10, friend=bo(actions=hex_of(save_dice="-1d4")))
    assert table.do("do Hex", "Ann", END, END, 4, 3)["Ann"].death_save_failures == 1


def test_healing_resets_both_counters():
    me = dying(10, 5, friend=bo(actions=hex_of(heal=2))).do("do Hex", "Ann")["Ann"]
    assert (me.hp, me.death_save_successes, me.death_save_failures) == (2, 0, 0)


def blessing(foe, **keys):
    table = start([caster("Bless", **keys), bo()], foe)
    return table.do("cast Bless", "Ann", "Bo", "no more").until("Orc")


def test_damage_to_temporary_hit_points_counts_for_concentration():
    assert blessing(hitter(30), temp_hp=10).attack("Ann", HIT, 20, 1).last("Saved").dc == 15


def test_damage_of_an_immune_type_calls_for_no_concentration_save():
    table = blessing(hitter("30 fire"), immunities="fire").attack("Ann", HIT)
    assert table.waiting_for == "Orc: act"


def test_a_maximum_that_drops_calls_for_no_concentration_save():
    fight = begun("dnd5e", ann=CASTER)
    play(fight, "cast Bless", "Ann", "no more").override.set("ann", "max_hp", 5)
    assert (fight["ann"].numbers["hp"], fight.question.why) == (5, "act")
    assert "concentrating" in fight["ann"].conditions


def test_a_drain_calls_for_no_save_beyond_that_for_its_damage():
    table = blessing(orc(attacks=sword({"drains": True}))).attack("Ann", HIT, 1, 20, 1)
    assert (table["Ann"].max_hp, table.waiting_for) == (46, "Orc: act")


def test_paralysis_ends_concentration_and_the_spell_on_everyone():
    table = blessing(orc(actions=hex_of(conditions="paralyzed"))).do("do Hex", "Ann", END)
    assert (table.turn, table.attack("Orc").dice) == ("Bo", "d20+5")


def test_until_the_end_of_your_next_turn_outlasts_the_top_of_the_round():
    hexer = orc(actions=hex_of(conditions="poisoned", until="end_of_source_turn"))
    table = start(ann(), [hexer, rat()]).do(END, "do Hex", "Ann").until("Orc")
    assert table.conditions("Ann") == {"poisoned"}
    assert table.do(END).conditions("Ann") == set()


@pytest.mark.parametrize(("verb", "die"), [("attack", "1d8"), ("attack two-handed", "1d10")])
def test_a_versatile_weapon_rolls_one_of_its_dice(verb, die):
    table = start(ann(weapons=["longsword"]), orc()).do(f"{verb} Longsword", "Orc", 19)
    assert table.dice == die
    assert table.do(3).waiting_for == "Ann: act"


def test_a_magic_sword_against_resistance_to_nonmagical_slashing():
    me = ann(weapons=[{"name": "longsword", "bonus": 1}])
    table = start(me, orc(resistances="nonmagical slashing"))
    assert table.attack("Orc", 19, 7, using="Longsword")["Orc"].hp == 42


def test_a_printed_bonus_beats_what_the_abilities_give():
    assert start(orc(abilities={"str": 30}, cr=20), ann()).attack("Ann").dice == "d20+5"


@pytest.mark.parametrize(
    "leaving", [["disengage", "flee"], ["flee", "attack Sword", HIT, 1]], ids=["flees", "dies"]
)
def test_nobody_is_skipped_when_the_one_whose_turn_it_is_leaves(leaving):
    table = start([ann(hp=1), bo()], orc()).then(leaving)
    assert [table.turn, table.do(END).turn, table.do(END).turn] == ["Bo", "Orc", "Bo"]


def test_someone_who_joins_in_round_3_takes_its_place_and_not_the_turn():
    fight = begun("dnd5e")
    turns(fight, 7)
    fight.override.add(sheet("dnd5e", "Di"), "A")
    assert turns(play(fight, 3), 4) == ["3 bo", "3 di", "3 cy", "4 ann"]


def test_rolled_hit_points_survive_saving_and_loading():
    table = opening(ann(), orc(hp="2d8"), rulings={"monster_hit_points": "rolled"}).do(8, 7)
    saved = table.fight.pack()
    table.fight = new_fight(table.encounter)
    table.fight.unpack(saved)
    assert (table.do(2, 1)["Orc"].hp, table.turn) == (15, "Ann")
