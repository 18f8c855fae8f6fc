"""Damage that joins a blow, the keys of an attack, and what answers a hit or a spell."""

import pytest

import holmgang
from fifth import (
    BOW,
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
from scripted import encounter

ZAP = {"name": "Zap", "level": 2, "range": 30, "damage": 5}
NO = {"name": "No", "level": 1, "time": "reaction_to_spell", "range": 60, "counters": True}


def test_extra_damage_is_resisted_with_the_blow_as_one_wound():
    me = orc(attacks=sword({"damage": 3}), actions=always(extra_damage="3 slashing"))
    table = start(me, ann(resistances="slashing")).attack("Ann", HIT, 1)
    assert table.hp("Ann") == [45]


def test_one_blow_is_one_concentration_save():
    table = start(
        caster({"name": "Ward", "ac": -1, "concentration": True}),
        orc(attacks=sword({"damage": "20 fire"})),
    )
    table.do("cast Ward", END).attack("Ann", HIT, 1, 12)
    assert (table.last("Saved").dc, table.waiting_for) == (12, "Orc: act")


@pytest.mark.parametrize(
    ("on", "hurts"),
    [
        ("weapon", ["Sword", "Bow"]),
        ("melee", ["Sword"]),
        ("strength", []),
        ("any", ["Sword", "Bow", "Ray"]),
    ],
)
def test_extra_on(on, hurts):
    attacks = [{**a, "damage": 1} for a in (SWORD, BOW, {**BOW, "name": "Ray", "spell": True})]
    me = orc(attacks=attacks, abilities={"dex": 16}, actions=always(extra_damage=9, extra_on=on))
    for name in ("Sword", "Bow", "Ray"):
        table = start(me, ann()).attack("Ann", HIT, using=name)
        assert table.hp("Ann") == [40 if name in hurts else 49]


def test_a_mark_is_for_its_source_alone():
    table = start([orc(actions=hex_of(time="free", mark=6)), rat()], ann()).do("do Hex", "Ann")
    assert table.attack("Ann", HIT, 1).hp("Ann") == [40]
    assert table.do(END).attack("Ann", HIT, 1).hp("Ann") == [36]


@pytest.mark.parametrize(
    ("when", "victim", "friends", "dice"),
    [
        ("target_hurt", {"current_hp": 49}, [], [HIT, 1]),
        ("advantage", {"conditions": "prone"}, [], [HIT, HIT, 1]),
        ("off_guard", {"conditions": "prone"}, [], [HIT, HIT, 1]),
        ("off_guard", {}, [rat()], [HIT, 1]),
        ("ally_near", {}, [rat()], [HIT, 1]),
        ("surprised", {"surprised": True}, [], [HIT, 1]),
        ("critical", {}, [], [20, 1, 1]),
    ],
)
def test_when_a_rider_comes(when, victim, friends, dice):
    me = orc(attacks=sword({"when": when, "damage": "1d6 fire"}))
    assert start(me, ann()).attack("Ann", HIT, 1).waiting_for == "Orc: act"
    assert start([me, *friends], ann(**victim)).attack("Ann", *dice).dice == "1d6"


def test_once_a_turn():
    table = start(orc(attacks=sword({"damage": 10, "once_a_turn": True}), multiattack=2), ann())
    assert table.attack("Ann", HIT, 1).attack("Ann", HIT, 1).hp("Ann") == [32]
    assert table.until("Orc").attack("Ann", HIT, 1).hp("Ann") == [18]


@pytest.mark.parametrize(("type", "hp"), [("undead", 40), ("beast", 44)])
def test_also_on_a_rider_that_joins_the_blow(type, hp):
    me = orc(attacks=sword({"damage": 2, "also": {"only": "undead", "damage": 4}}))
    assert start(me, ann(type=type)).attack("Ann", HIT, 1).hp("Ann") == [hp]


def test_a_smite_is_chosen_after_the_hit_costs_a_slot_and_doubles():
    smite = own(
        time="on_hit", with_attack="melee", slot=1, damage="2d8 radiant", upcast={"damage": "1d8"}
    )
    table = start(caster(ZAP, attacks=[SWORD, BOW], multiattack=2, actions=smite), orc())
    assert table.attack("Orc", HIT, 1, using="Bow").waiting_for == "Ann: act"
    assert table.attack("Orc", 20).offered == ["do Trick (1)", "do Trick (2)", "no"]
    assert table.do("do Trick (2)", 1, 1).dice == "6d8"


def test_on_hit_may_be_a_save():
    stun = own(time="on_hit", range=5, uses=1, save="con", dc=12, conditions="stunned")
    table = start(ann(actions=stun), orc()).attack("Orc", HIT, "do Trick", 1, 11)
    assert "stunned" in table.conditions("Orc")


def test_critical_from():
    me = orc(attacks=sword(critical_from=19))
    assert start(me, ann(ac=40)).attack("Ann", 19).dice == "2d8+3"
    assert start(me, ann()).attack("Ann", 18).dice == "1d8+3"


@pytest.mark.parametrize(("dice", "targets"), [([MISS], []), ([HIT, 1], ["Ann"])])
def test_after_hits(dice, targets):
    me = orc(attacks=[SWORD, {**SWORD, "name": "Beak", "after_hits": 1}], multiattack=2)
    table = start(me, [ann(), bo()]).attack("Ann", *dice).do("attack Beak")
    assert [name for name in table.offered if name in ("Ann", "Bo")] == targets


def test_other_target():
    me = orc(attacks=[SWORD, {**SWORD, "name": "Tail", "other_target": True}], multiattack=2)
    assert start(me, [ann(), bo()]).attack("Ann", MISS).do("attack Tail").offered[:-1] == ["Bo"]


def test_an_attack_made_as_often_as_dice_say():
    table = start(orc(attacks=sword(times="1d4")), ann()).do(
        "attack Sword", 3, *["Ann", HIT, 1] * 3
    )
    assert (table.hp("Ann"), table.waiting_for) == ([38], "Orc: act")


def test_an_attack_with_uses():
    table = start(orc(attacks=sword(uses=1)), ann()).attack("Ann", MISS)
    assert "attack Sword" not in table.until("Orc").offered


def test_during_and_except_during():
    attacks = sword(except_during="Trick") + sword(name="Maul", during="Trick")
    actions = own(time="free", grows=1) + hex_of(damage=1, during="Trick")
    table = start(orc(attacks=attacks, actions=actions), ann())
    acts = {"attack Sword", "attack Maul", "do Hex"}
    assert acts & set(table.offered) == {"attack Sword"}
    assert acts & set(table.do("do Trick").offered) == {"attack Maul", "do Hex"}


def test_a_powers_attack_at_long_range_and_half_on_a_miss():
    me = orc(
        at=[0, 0], actions=hex_of(range=30, long_range=60, attack="ranged", half=True, damage=9)
    )
    table = start(me, ann(at=[12, 0])).do("do Hex", "Ann")
    assert (table.d20, table.do(2, 2).hp("Ann")) == (DISADVANTAGE, [46])


@pytest.mark.parametrize(
    ("attack", "keys", "d20"),
    [
        (SWORD, {}, DISADVANTAGE),
        (SWORD, {"speed": {"swim": 30}}, STRAIGHT),
        ({**SWORD, "name": "Spear"}, {}, STRAIGHT),
        ({**SWORD, "spell": True}, {}, STRAIGHT),
        (BOW, {"speed": {"swim": 30}}, DISADVANTAGE),
        ({**BOW, "name": "Light Crossbow"}, {}, STRAIGHT),
    ],
)
def test_weapons_underwater(attack, keys, d20):
    me = orc(at=[0, 0], attacks=[attack], **keys)
    table = start(me, ann(at=[4 if "range" in attack else 1, 0]), terrain="underwater")
    assert table.attack("Ann", using=attack["name"]).d20 == d20


def test_underwater_one_swims_at_half_speed_resists_fire_and_has_no_long_range():
    me = orc(at=[0, 0], attacks=[BOW], actions=hex_of(time="free", damage="10 fire"))
    table = start(me, ann(at=[7, 0]), terrain="underwater")
    assert (table.reach(), table.do("do Hex", "Ann").hp("Ann")) == (15, [45])
    assert "Ann" not in table.do("attack Bow").offered


def test_halves_needs_sight_of_the_attacker():
    dodge = own(time="reaction_to_hit", halves=True)
    assert start(orc(), ann(actions=dodge)).attack("Ann", HIT, "do Trick", 8).hp("Ann") == [45]
    table = start(orc(conditions="invisible"), ann(actions=dodge))
    assert table.attack("Ann", HIT, HIT, 8).hp("Ann") == [39]


def test_lessening_a_missile():
    catch = own(time="reaction_to_ranged_hit", lessens="1d10", against_weapon="bow")
    me = orc(attacks=[SWORD, BOW, {**BOW, "name": "Rock"}], multiattack=3)
    table = (
        start(me, ann(actions=catch)).attack("Ann", HIT, 1).attack("Ann", HIT, HIT, 1, using="Rock")
    )
    assert table.attack("Ann", HIT, HIT, "do Trick", 4, 6, using="Bow").hp("Ann") == [43]


@pytest.mark.parametrize(("die", "asked"), [(2, "Orc: damage 1d8+3"), (3, "Orc: act")])
def test_a_die_taken_off_a_foes_hit_on_anyone(die, asked):
    bard = bo(actions=own(time="reaction_to_any_hit", range=60, lessens="1d6"))
    assert start(orc(), [ann(), bard]).attack("Ann", 12, "do Trick", die).waiting_for == asked


def test_on_miss_turns_it_into_a_hit():
    table = start(ann(actions=own(time="on_miss", uses=1), multiattack=2), orc())
    assert table.attack("Orc", 2, "do Trick", 1).hp("Orc") == [46]
    assert table.attack("Orc", 2).waiting_for == "Ann: act"


PRECISION = own(time="on_miss", uses=2, lessens="1d8")


@pytest.mark.parametrize(("die", "hp"), [([3, 1], 46), ([2], 50)])
def test_on_miss_adds_its_die_to_the_roll(die, hp):
    table = start(ann(actions=PRECISION), orc(ac=15)).attack("Orc", 7, "do Trick", *die)
    assert (table.hp("Orc"), table["Ann"].uses_left[0]) == ([hp], 1)


@pytest.mark.parametrize(("ac", "d20"), [(7, 1), (16, 2), (40, 19)])
def test_no_die_is_offered_for_a_natural_1_or_a_miss_beyond_it(ac, d20):
    assert start(ann(actions=PRECISION), orc(ac=ac)).attack("Orc", d20).waiting_for == "Ann: act"


def test_a_spare_die_and_the_die_for_a_miss_add_up():
    gift = {"name": "Gift", "time": "before_the_fight", "spare_die": "1d6"}
    for die, hp in ([6, 1], 46), ([5], 50):
        table = start(ann(actions=[*PRECISION, gift]), orc(ac=17))
        assert table.attack("Orc", 2, "yes", 4, "do Trick", *die).hp("Orc") == [hp]


@pytest.mark.parametrize(("die", "hp"), [([2, "do Parry"], 50), ([3, "do Parry", 1], 46)])
def test_a_parry_counts_against_the_roll_with_the_die_added(die, hp):
    parry = {"name": "Parry", "time": "reaction_to_melee_hit", "ac": 2}
    table = start(ann(actions=PRECISION), orc(ac=15, actions=parry))
    assert table.attack("Orc", 9, "do Trick", *die).hp("Orc") == [hp]


def test_a_miss_that_is_turned_is_critical_on_the_helpless():
    table = start(ann(actions=PRECISION), orc(ac=15, conditions="paralyzed"))
    assert table.attack("Orc", 9, 9, "do Trick", 1, 1, 1).hp("Orc") == [45]


def test_the_exact_odds_of_a_die_added_to_a_miss():
    """`smart` adds a d8 to a miss by 5 or less: it then makes up 8, 7, 6, 5 or 4 times in 8."""
    me = ann(actions=PRECISION, tactics="smart", spending="freely", ac=5)
    fight = encounter("dnd5e", me, orc(ac=16, hp=1, attacks=[]), round_limit=1)
    assert holmgang.odds(fight).sides[0].win == pytest.approx((10 + 30 / 8) / 20)


def test_on_failed_save_rolls_once_more_and_no_oftener():
    me = orc(actions=hex_of(time="free", save="wis", dc=12, damage=5))
    table = start(me, ann(actions=own(time="on_failed_save", uses=3)))
    assert table.do("do Hex", "Ann", 2, "do Trick", 12).hp("Ann") == [50]
    assert table.do("do Hex", "Ann", 2, "do Trick", 11).hp("Ann") == [45]


def test_a_reaction_that_strikes_back():
    riposte = own(time="reaction_to_damage", makes_attack="Sword")
    table = start(orc(), ann(actions=riposte)).attack("Ann", HIT, 1, "do Trick", HIT, 2)
    assert table.hp("Ann", "Orc") == [46, 45]


def test_on_kill():
    table = start(ann(actions=own(time="on_kill", temp_hp=7)), [orc(hp=4), rat()])
    assert table.attack("Orc", HIT, 1)["Ann"].temp_hp == 7


def test_when_damaged_by_a_type():
    golem = ann(actions=own(time="when_damaged", by="fire", grants="disadvantage"))
    table = start(orc(actions=hex_of(time="free", damage="1 fire")), golem)
    assert table.attack("Ann", HIT, 1).has("Ann") == set()
    assert table.do("do Hex", "Ann").has("Ann") == {"Trick"}


@pytest.mark.parametrize(
    ("script", "hp"),
    [(["cast No (2)"], 50), (["cast No", 9], 50), (["cast No", 8], 45), (["no"], 45)],
)
def test_a_counterspell_of_a_lower_slot_takes_a_check_and_the_slot_is_lost(script, hp):
    table = start(caster(ZAP, name="Orc", level=3), caster(NO)).do("cast Zap", *script)
    assert table.do(*["Ann"] * (hp < 50)).hp("Ann") == [hp]
    assert table["Orc"].uses_left[:2] == [4, 1]


def test_a_counterspell_can_be_countered():
    table = start(caster(ZAP, NO, name="Orc"), caster(NO))
    assert table.do("cast Zap", "cast No (2)", "cast No (2)", "Ann").hp("Ann") == [45]


@pytest.mark.parametrize(("spell", "x"), [({"subtle": True}, 5), ({"range": 90}, 13)])
def test_what_is_subtle_or_far_off_cannot_be_countered(spell, x):
    table = start(caster({**ZAP, **spell}, name="Orc", at=[0, 0]), players(caster(NO, at=[x, 0])))
    assert table.do("cast Zap").waiting_for == "Orc: target of power"
