"""The attack roll: hitting, advantage, range, cover, and several attacks in an action."""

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
    orc,
    rat,
    start,
)

THING = "an object or a place"
BITE = {"name": "Bite", "to_hit": 5, "damage": 1}
CLAW = {"name": "Claw", "to_hit": 5, "damage": 1}


@pytest.mark.parametrize(
    ("ac", "dice", "hp"),
    [(15, [10, 4], 43), (15, [9], 50), (30, [20, 4, 2], 41), (30, [19], 50), (2, [1], 50)],
)
def test_a_hit_takes_the_armour_class_a_20_always_hits_and_a_1_never(ac, dice, hp):
    table = start(ann(), orc(ac=ac)).attack("Orc", *dice)
    assert (table["Orc"].hp, table.waiting_for) == (hp, "Ann: act")


@pytest.mark.parametrize(
    ("condition", "dice", "outcome"),
    [
        ("invisible", [MISS, HIT], "hit"),
        ("invisible", [20, 1], "critical hit"),
        ("poisoned", [HIT, MISS], "miss"),
        ("poisoned", [20, HIT], "hit"),
    ],
)
def test_advantage_keeps_the_higher_die_and_disadvantage_the_lower(condition, dice, outcome):
    table = start(ann(conditions=condition), orc()).attack("Orc", *dice)
    assert table.last("Attacked").outcome == outcome


def test_several_disadvantages_are_cancelled_by_one_advantage():
    table = start(ann(conditions=["poisoned", "prone"]), orc(conditions="prone"))
    assert table.attack("Orc").d20 == STRAIGHT


@pytest.mark.parametrize(
    ("attack", "feet", "d20"),
    [
        (SWORD, 5, STRAIGHT),
        (SWORD, 10, None),
        ({**SWORD, "reach": 10}, 10, STRAIGHT),
        ({**SWORD, "reach": 10}, 15, None),
        (BOW, 5, DISADVANTAGE),
        (BOW, 10, STRAIGHT),
        (BOW, 30, STRAIGHT),
        (BOW, 35, DISADVANTAGE),
        (BOW, 60, DISADVANTAGE),
        (BOW, 65, None),
    ],
)
def test_reach_and_range(attack, feet, d20):
    table = start(ann(attacks=[attack]), orc(), distance=feet).do(f"attack {attack['name']}")
    if d20:
        assert table.do("Orc").d20 == d20
    else:
        assert table.waiting_for == "game master: armour class of the object"


@pytest.mark.parametrize(
    ("near", "d20"), [([], DISADVANTAGE), ("incapacitated", STRAIGHT), ("blinded", STRAIGHT)]
)
def test_any_watchful_foe_within_5_feet_spoils_a_shot(near, d20):
    table = start(ann(at=[0, 0], attacks=[BOW]), [orc(at=[4, 0]), rat(at=[0, 1], conditions=near)])
    assert table.attack("Orc", using="Bow").d20 == d20


def test_a_printed_attack_with_reach_and_range_has_both_ways():
    spear = {**SWORD, "reach": 5, "range": "20/60", "ranged_damage": "1d6 piercing"}
    table = start(ann(attacks=[spear]), orc(), distance=20)
    assert table.do("throw Sword", "Orc", HIT).dice == "1d6"


@pytest.mark.parametrize(("cover", "bonus"), [("none", 0), ("half", 2), ("three_quarters", 5)])
def test_cover_adds_to_armour_class_and_dexterity_saves(cover, bonus):
    def table(**keys):
        return start(ann(attacks=[BOW], **keys), orc(cover=cover), distance=20)

    assert table().attack("Orc", HIT + bonus, 1, using="Bow")["Orc"].hp == 49
    assert table().attack("Orc", MISS + bonus, using="Bow").waiting_for == "Ann: act"
    for save, more in (("dex", bonus), ("con", 0)):
        saving = table(actions=hex_of(save=save, dc=10, damage=1)).do("do Hex", "Orc", 5)
        assert saving.last("Saved").throw.total == 5 + more


def test_total_cover_bars_targeting_until_its_owner_attacks():
    me = caster("Sacred Flame", attacks=[BOW])
    table = start(me, orc(cover="total", attacks=[BOW]), distance=20)
    assert "cast Sacred Flame" not in table.offered
    table.do(END).attack("Ann", 1, using="Bow").do(END).attack("Orc", 1, using="Bow")
    assert table.last("Attacked").ac == 20


def test_cover_is_lost_by_moving_and_is_no_help_against_a_neighbour():
    table = start(orc(at=[4, 0], cover="half"), ann(at=[0, 0], attacks=[BOW]))
    table.do("move", "to 5,0", END).attack("Orc", 1, using="Bow")
    assert table.last("Attacked").ac == 15
    assert start(ann(), orc(cover="total"), distance=5).attack("Orc", 1).last("Attacked").ac == 15


@pytest.mark.parametrize(
    ("flanking", "ally", "d20"),
    [
        (True, {"at": [2, 0]}, ADVANTAGE),
        (False, {"at": [2, 0]}, STRAIGHT),
        (True, {"at": [2, 1]}, STRAIGHT),
        (True, {"at": [2, 0], "conditions": "stunned"}, STRAIGHT),
    ],
)
def test_flanking_takes_an_able_ally_right_opposite(flanking, ally, d20):
    table = start([ann(at=[0, 0]), bo(**ally)], orc(at=[1, 0]), rulings={"flanking": flanking})
    assert table.attack("Orc").d20 == d20


def test_nobody_flanks_in_a_brawl():
    assert start([ann(), bo()], orc(), rulings={"flanking": True}).attack("Orc").d20 == STRAIGHT


def test_an_object_has_the_armour_class_that_the_game_master_names():
    table = start(ann(multiattack=2), orc()).attack(THING, "17", 11).attack(THING, "17", 12, 4)
    assert (table.last("Damaged").total, table["Orc"].hp) == (7, 50)


def test_an_empty_place_is_missed_even_on_a_20():
    table = start(ann(), orc()).attack(THING, "nothing there", 20)
    assert table.waiting_for == "Ann: act"
    assert "attack Sword" not in table.offered


def test_the_blind_have_disadvantage_against_objects_too():
    assert start(ann(conditions="blinded"), orc()).attack(THING, "10").d20 == DISADVANTAGE


@pytest.mark.parametrize("feet", [30, 500])
def test_a_spell_attack_can_be_aimed_at_an_object(feet):
    table = start(caster("Fire Bolt"), orc(), distance=feet).do("cast Fire Bolt")
    table.then([THING, "15", HIT, 6])
    assert (table.last("Damaged").total, table["Orc"].hp) == (6, 50)


def test_an_attack_may_have_an_effect_instead_of_damage():
    web = {"name": "Web", "to_hit": 5, "on_hit": {"conditions": "restrained"}}
    table = start(ann(attacks=[web], multiattack=2), orc()).attack("Orc", MISS, using="Web")
    assert table.conditions("Orc") == set()
    assert table.attack("Orc", HIT, using="Web").conditions("Orc") == {"restrained"}


@pytest.mark.parametrize(
    ("size", "save", "after"),
    [("large", [10], {"prone"}), ("large", [11], set()), ("huge", [], set())],
)
def test_an_effect_beside_the_damage(size, save, after):
    rider = {"save": "str", "dc": 11, "conditions": "prone", "largest": "large"}
    table = start(ann(attacks=[{**SWORD, "on_hit": rider}]), orc(size=size))
    table.attack("Orc", HIT, 1, *save)
    assert (table["Orc"].hp, table.conditions("Orc"), table.waiting_for) == (46, after, "Ann: act")


def attacks_on_offer(table):
    return {label[7:] for label in table.offered if label.startswith("attack ")}


def test_extra_attack_allows_a_move_and_a_new_target_in_between():
    table = start(ann(at=[0, 0], multiattack=2), [orc(at=[1, 0], hp=1), rat(at=[4, 0])])
    table.attack("Orc", HIT, 1).do("move", "to 3,0").attack("Rat", HIT, 1)
    assert (table["Rat"].hp, attacks_on_offer(table)) == (46, set())


@pytest.mark.parametrize(
    ("made", "left"),
    [
        ([], {"Bite", "Claw", "Sword"}),
        (["Bite"], {"Claw"}),
        (["Claw"], {"Bite", "Claw"}),
        (["Claw", "Claw"], {"Bite"}),
        (["Claw", "Bite", "Claw"], set()),
        (["Sword"], set()),
    ],
)
def test_multiattack_is_its_attacks_in_any_order(made, left):
    table = start(ann(attacks=[BITE, CLAW, SWORD], multiattack={"Bite": 1, "Claw": 2}), orc())
    for name in made:
        table.attack("Orc", 1, using=name)
    assert attacks_on_offer(table) == left


@pytest.mark.parametrize(("first", "left"), [("Sword", {"Bite", "Sword"}), ("Bow", {"Bow"})])
def test_alternative_routines_do_not_mix(first, left):
    me = ann(attacks=[BITE, SWORD, BOW], multiattack=[{"melee": 2}, {"Bow": 2}])
    table = start(me, orc(conditions="incapacitated")).attack("Orc", 1, using=first)
    assert attacks_on_offer(table) == left
