"""Numbers worked out from weapons, what is in each hand, and fighting with two."""

import pytest

from fifth import DISADVANTAGE, END, HIT, STRAIGHT, ann, bo, orc, players, start

STRONG = {"str": 16, "dex": 12}
NIMBLE = {"str": 12, "dex": 18}
GUIDE = {"preset": "guide"}


def armed(*weapons, abilities=STRONG, feet=5, rulings=None, **keys):
    me = ann(weapons=list(weapons), abilities=abilities, **keys)
    return start(me, orc(ac=5), distance=feet, rulings=rulings or {})


@pytest.mark.parametrize(
    ("weapon", "abilities", "act", "to_hit", "damage"),
    [
        ("mace", NIMBLE, "attack Mace", "d20+3", "1d6+1"),
        ("rapier", NIMBLE, "attack Rapier", "d20+6", "1d8+4"),
        ("rapier", STRONG, "attack Rapier", "d20+5", "1d8+3"),
        ("longbow", STRONG, "attack Longbow", "d20+3", "1d8+1"),
        ("handaxe", NIMBLE, "throw Handaxe", "d20+3", "1d6+1"),
        ("dagger", NIMBLE, "throw Dagger", "d20+6", "1d4+4"),
        ("dart", STRONG, "throw Dart", "d20+5", "1d4+3"),
        ("greatsword", {"str": 7}, "attack Greatsword", "d20", "2d6-2"),
        ("longsword", STRONG, "attack two-handed Longsword", "d20+5", "1d10+3"),
        ({"name": "mace", "proficient": False}, STRONG, "attack Mace", "d20+3", "1d6+3"),
        ({"name": "Fang", "base": "mace", "bonus": 1}, STRONG, "attack Fang", "d20+6", "1d6+4"),
        ({"name": "club", "ability": "dex"}, NIMBLE, "attack Club", "d20+6", "1d4+4"),
        ({"name": "Oar", "damage": "2d4 bludgeoning"}, STRONG, "attack Oar", "d20+5", "2d4+3"),
    ],
)
def test_attack_and_damage_are_worked_out(weapon, abilities, act, to_hit, damage):
    me = ann(weapons=[weapon], abilities=abilities)
    table = start(me, orc(ac=5, conditions="incapacitated")).do(act, "Orc")
    assert (table.dice, table.do(HIT).dice) == (to_hit, damage)


@pytest.mark.parametrize(
    ("keys", "bonus"),
    [
        *(({"level": level}, bonus) for level, bonus in [(4, 2), (5, 3), (9, 4), (16, 5), (17, 6)]),
        *(({"cr": cr}, bonus) for cr, bonus in [(0, 2), ("1/4", 2), (5, 3), (30, 9)]),
        ({"level": 1, "proficiency": 4}, 4),
    ],
)
def test_the_proficiency_bonus(keys, bonus):
    assert armed("mace", **keys).attack("Orc", using="Mace").dice == f"d20+{3 + bonus}"


def test_an_unarmed_strike_deals_1_plus_strength_even_on_a_critical_hit():
    assert armed().attack("Orc", 20, using="Unarmed strike")["Orc"].hp == 46


def test_a_blowgun_has_no_die_to_double():
    assert armed("blowgun", feet=20).attack("Orc", 20, using="Blowgun")["Orc"].hp == 48


def test_new_damage_for_a_versatile_weapon_is_not_passed_over_for_the_old():
    table = armed({"name": "Sunblade", "base": "longsword", "damage": "2d8 radiant"})
    assert "attack two-handed Sunblade" not in table.offered


@pytest.mark.parametrize(
    ("weapon", "feet", "size", "d20"),
    [
        ("Glaive", 10, "medium", STRAIGHT),
        ("Glaive", 10, "small", DISADVANTAGE),
        ("Lance", 10, "medium", STRAIGHT),
        ("Lance", 5, "medium", DISADVANTAGE),
        ("Shortbow", 80, "medium", STRAIGHT),
        ("Shortbow", 320, "medium", DISADVANTAGE),
    ],
)
def test_weapon_properties(weapon, feet, size, d20):
    assert armed(weapon, feet=feet, size=size).attack("Orc", using=weapon).d20 == d20


@pytest.mark.parametrize(("weapon", "again"), [("Light crossbow", False), ("Shortbow", True)])
def test_a_loading_weapon_shoots_once_in_an_action(weapon, again):
    table = armed(weapon, feet=30, multiattack=2).attack("Orc", 1, using=weapon)
    assert (f"attack {weapon}" in table.offered) == again


def test_drawing_is_the_free_interaction_and_part_of_the_attack():
    table = armed("mace", "dagger", holding=[]).attack("Orc", 1, using="Mace")
    assert table.noted("draws") == ["Ann"]
    assert not {"draw Dagger", "use an object"} & set(table.offered)


def test_a_second_draw_takes_the_action():
    table = armed("mace", "dagger", holding=[]).do("draw Mace")
    assert "attack Dagger" not in table.offered
    assert "attack Mace" in table.offered
    assert "attack Mace" not in table.do("draw Dagger").offered


@pytest.mark.parametrize("rulings", [{}, GUIDE])
def test_dropping_one_and_drawing_another_is_free(rulings):
    table = armed("mace", "flail", shield=True, rulings=rulings)
    assert "attack Flail" not in table.offered
    assert table.do("drop Mace").attack("Orc", HIT, 1, using="Flail")["Orc"].hp == 46


@pytest.mark.parametrize("rulings", [{}, GUIDE])
def test_stowing_one_and_drawing_another_takes_the_action(rulings):
    table = armed("mace", "flail", shield=True, rulings=rulings).do("stow Mace", "draw Flail")
    assert "attack Flail" not in table.offered
    assert "attack Flail" in table.until("Ann").offered


@pytest.mark.parametrize(
    ("rulings", "action_left"),
    [
        ({"stowing": "interaction"}, True),
        ({"stowing": "action"}, False),
        (GUIDE, False),
        ({**GUIDE, "stowing": "interaction"}, True),
    ],
)
def test_what_stowing_alone_costs(rulings, action_left):
    assert ("dodge" in armed("mace", rulings=rulings).do("stow Mace").offered) == action_left


def test_a_dropped_weapon_can_be_picked_up_until_one_walks_away():
    table = armed("mace", feet=30).do("drop Mace").until("Ann")
    assert "draw Mace" in table.offered
    assert "draw Mace" not in table.do("move", "to 1,0").offered


def test_thrown_weapons_run_out():
    table = armed({"name": "javelin", "count": 2}, feet=30)
    table.do("throw Javelin", "Orc", 1).until("Ann").do("throw Javelin", "Orc", 1).until("Ann")
    assert not {"throw Javelin", "attack Javelin", "draw Javelin"} & set(table.offered)


def test_both_hands_must_be_free_for_two_handed_use():
    table = armed("longsword", "dagger", holding=["longsword", "dagger"])
    assert "attack two-handed Longsword" not in table.offered
    assert "attack two-handed Longsword" in table.do("drop Dagger").offered
    assert "attack two-handed Longsword" not in armed("longsword", shield=True).offered


def test_someone_with_a_shield_starts_with_a_weapon_that_it_can_use():
    offered = armed("longbow", "mace", shield=True).offered
    assert "attack Mace" in offered
    assert "attack Longbow" not in offered


def test_the_unconscious_drop_their_weapons():
    table = start(orc(), players(ann(hp=4, weapons=["mace"]), bo())).attack("Ann", HIT, 1)
    assert "draw Mace" in table.do(END, 20).offered


def test_the_second_weapon_has_the_full_attack_roll_and_no_modifier_to_damage():
    table = armed("shortsword", "dagger", traits="Cunning Action")
    assert "second weapon Dagger" not in table.offered
    table.attack("Orc", 1, using="Shortsword")
    assert "second weapon Shortsword" not in table.offered
    assert table.do("second weapon Dagger", "Orc").dice == "d20+5"
    assert table.do(HIT).dice == "1d4"
    assert not {"second weapon Dagger", "dash as bonus action"} & set(table.do(1).offered)


def test_the_second_weapon_needs_the_bonus_action_and_a_second_weapon():
    table = armed("shortsword", "dagger", traits="Cunning Action").do("dash as bonus action")
    assert "second weapon Dagger" not in table.attack("Orc", 1, using="Shortsword").offered
    assert "second weapon Dagger" not in armed("dagger").attack("Orc", 1, using="Dagger").offered


def test_two_like_weapons_can_both_be_thrown():
    table = armed({"name": "handaxe", "count": 2}, feet=20).do("throw Handaxe", "Orc", 1)
    assert table.do("throw second weapon Handaxe", "Orc", HIT, 4)["Orc"].hp == 46
    assert "throw Handaxe" not in table.until("Ann").offered


def test_a_magic_second_weapon_keeps_its_own_bonus():
    table = armed("shortsword", {"name": "dagger", "bonus": 1}).attack("Orc", 1, using="Shortsword")
    assert table.do("second weapon Dagger", "Orc", HIT).dice == "1d4+1"


RULINGS = [({}, False), ({"second_weapon": "guide"}, True), (GUIDE, True)]


@pytest.mark.parametrize(("rulings", "by_the_guide"), RULINGS)
@pytest.mark.parametrize(("first", "second"), [("Mace", "Dagger"), ("Dagger", "Mace")])
def test_only_the_guide_pairs_weapons_that_are_not_light(rulings, by_the_guide, first, second):
    table = armed(first, second, holding=[first, second], rulings=rulings)
    table.attack("Orc", 1, using=first)
    assert (f"second weapon {second}" in table.offered) == by_the_guide


@pytest.mark.parametrize(("rulings", "by_the_guide"), RULINGS)
def test_only_the_guide_drops_a_negative_modifier(rulings, by_the_guide):
    table = armed("club", "sickle", abilities={"str": 8}, rulings=rulings)
    table.attack("Orc", 1, using="Club").do("second weapon Sickle", "Orc", HIT)
    assert table.dice == ("1d4" if by_the_guide else "1d4-1")
