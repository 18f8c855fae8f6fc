"""Rules 30 to 34: luck, weapon properties, harm past armour, and fatigue."""

import json

import pytest

import holmgang
from holmgang.core.fighter import OUT
from holmgang.table import LiveFight
from pentagram_fights import BOW, ann, bo, cy, exchange, fight, hits, sword
from scripted import encounter

FOUR_WOUNDS = ["attack Sword", "decline", *hits(1, 3), 9, 9, 9, 9]
LUCK_DIE = "add a luck die"


def test_rule_30_players_start_with_three_luck_and_others_with_none():
    played = fight({"players": True, "fighters": [ann(), cy(luck=0)]}, [bo(), bo(luck=1)])
    assert [figure.luck for figure in played.fight.combatants] == [3, 0, 0, 1]


def test_rule_30_a_point_is_a_die_in_the_next_roll_only():
    played = fight(ann(luck=2), bo(luck=1)).then([LUCK_DIE, LUCK_DIE])
    assert LUCK_DIE not in played.offered
    played.then(["attack Sword", LUCK_DIE, "parry Sword"])
    assert played.waiting_for == "Ann: attack 5d10≤5 vs 4d10≤5"
    played.then([*hits(0, 9), "attack Sword", "parry Sword"])
    assert (played["Ann"].luck, played["Bo"].luck) == (0, 0)
    assert played.waiting_for == "Bo: attack 3d10≤5 vs 3d10≤5"
    assert "physique 3 + 2 (luck) → 5d10" in played.told()


def test_rule_30_a_die_of_luck_is_rolled_whatever_the_strain():
    played = fight(ann(luck=1, stress=12), bo()).then([LUCK_DIE, "attack Sword", "decline"])
    assert played.waiting_for == "Ann: attack 1d10≤5"


def test_rule_30_a_point_is_a_wound_less():
    played = fight(ann(), bo(luck=3, toughness=2)).then(FOUR_WOUNDS)
    assert played.waiting_for == "Bo: cheat death"
    assert played.offered == ["spend luck 1", "spend luck 2", "spend luck 3", "no"]
    played.then(["spend luck 2"])
    assert (played["Bo"].wounds, played["Bo"].luck, played["Ann"].dealt) == (2, 1, 2)
    assert played["Bo"].is_standing()


@pytest.mark.parametrize(
    ("tactics", "toughness", "luck_left", "out"),
    [("plain", 2, 3, True), ("smart", 4, 3, False), ("smart", 2, 1, False), ("smart", 0, 3, True)],
)
def test_rule_30_only_smart_spends_it_and_just_enough_to_stay_up(
    tactics, toughness, luck_left, out
):
    target = bo(luck=3, toughness=toughness, tactics=tactics, aware=False)
    played = fight(ann(), target, tactics_for=["Bo"])
    played.then(["attack Sword", *hits(1, 3), 9, 9, 9, 9])
    assert (played["Bo"].luck, played["Bo"].fate == OUT) == (luck_left, out)


def test_rule_30_smart_buys_dice_against_a_blow_that_luck_could_not_lessen_enough():
    target = bo(luck=3, toughness=3, melee=7, tactics="smart")
    played = fight(ann(sword(damage=30), melee=9), target, tactics_for=["Bo"])
    assert played.then(["attack Sword"]).waiting_for != "Ann: attack 3d10≤9 vs 3d10≤7"
    assert played.waiting_for.endswith("d10≤7")


def test_rule_30_in_exact_odds():
    """One sure blow of three dice against protection 0 is three wounds, and Bo bears one."""
    striker = ann(sword(damage=3), physique=1, melee=10, initiative_bonus=5, agility=0, presence=0)

    def chance(luck):
        dummy = bo(luck=luck, toughness=1, protection=0, melee=0, acrobatics=0, tactics="smart")
        return holmgang.odds(encounter("pentagram", striker, dummy, round_limit=1)).sides[0].win

    assert (chance(1), chance(2)) == (1, 0)


def parried_with_glass(successes, attacker=None):
    return exchange(hits(successes, 3), hits(0, 3), attacker or ann(), bo(sword("fragile")))


@pytest.mark.parametrize(("answer", "dice"), [("yes", 6), ("no", 8)])
def test_rule_31_breaking_the_weapon_that_parried_spends_an_edge(answer, dice):
    played = parried_with_glass(3)
    assert played.waiting_for == "Ann: break weapon"
    assert played.then([answer]).waiting_for == f"Ann: damage {dice}d10>2"
    played.then([1] * dice)
    assert ("attack Sword" in played.offered) == (answer == "no")
    assert "attack bare hands" in played.offered


def test_rule_31_nothing_breaks_without_an_edge_to_spare_or_a_parry():
    assert parried_with_glass(1).waiting_for == "Ann: damage 4d10>2"
    assert parried_with_glass(2, ann(sword(needs_edge=1))).waiting_for == "Ann: damage 6d10>2"
    ducked = fight(ann(), bo(sword("fragile")))
    ducked.then(["attack Sword", "duck with melee", *hits(3, 3), *hits(0, 2)])
    assert ducked.waiting_for == "Ann: damage 8d10>2"


def test_rule_31_a_broken_weapon_parries_no_more():
    played = parried_with_glass(2).then(["yes", 1, 1, 1, 1, "end turn", "attack Sword"])
    assert played.offered == ["duck with melee", "duck with acrobatics", "decline"]


@pytest.mark.parametrize(("spare", "toughness", "dice"), [(0, 20, 4), (1, 20, 6), (0, 3, 6)])
def test_rule_31_smart_breaks_it_unless_there_is_a_spare_or_the_blow_will_do(
    spare, toughness, dice
):
    target = bo(sword("fragile"), *[sword(name="Spare")] * spare, toughness=toughness)
    played = fight(ann(tactics="smart"), target, tactics_for=["Ann"])
    played.then(["parry Sword", *hits(2, 3), *hits(0, 3)])
    assert played.waiting_for == f"Ann: damage {dice}d10>2"


def test_rule_32_one_parry_a_round_costs_no_stress():
    parried = ["attack Sword", "parry Sword", *hits(0, 6)]
    played = fight([ann(), cy()], bo(sword("free_parry")))
    assert played.then(parried)["Bo"].stress == 0
    assert played.then(parried)["Bo"].stress == 1
    assert played.then(["end turn", *parried])["Bo"].stress == 1


@pytest.mark.parametrize(("protection", "left"), [(7, 2), (1, 1)])
def test_rule_33_a_weapon_that_armour_does_not_stop(protection, left):
    played = fight(ann(sword("ignores_armour")), bo(protection=protection))
    played.then(["attack Sword", "decline", *hits(1, 3)])
    assert played.waiting_for == f"Ann: damage 4d10>{left}"


def improvised(effect, target):
    return fight(ann(), target).then(["improvise", "no roll", effect, "Bo", "4"])


def test_rule_33_improvised_harm_that_armour_does_not_stop():
    assert improvised("damage past armour", bo(protection=8)).then([2, 3, 4, 5])["Bo"].wounds == 3


def test_rule_34_fatigue_counts_with_stress_and_wounds_and_is_not_recovered():
    played = fight(ann(fatigue=2, stress=1, wounds=1), bo()).then(["recover", "end turn"])
    assert (played["Ann"].stress, played["Ann"].fatigue) == (0, 2)
    assert played.then(["attack Sword", "parry Sword"]).waiting_for.endswith("vs 2d10≤5")
    assert improvised("give fatigue", bo())["Bo"].fatigue == 4


@pytest.mark.parametrize(("rest", "fatigue"), [("short", 3), ("long", 0)])
def test_over_a_day_luck_and_weapons_stay_lost_and_a_long_rest_clears_fatigue(rest, fatigue):
    party = [ann(sword("fragile"), fatigue=3, physique=7, toughness=4)]
    foes = [bo(physique=5, toughness=5, tactics="plain")]
    stages = [{"foes": foes, "rest": rest}, {"foes": [bo(melee=0, toughness=0)]}]
    day = holmgang.loads(json.dumps({"system": "pentagram", "party": party, "encounters": stages}))
    first, second = holmgang.simulate(day, fights=60, seed=1).encounters
    before, after = first.after_fight[0].numbers, second.after_fight[0].numbers
    assert (before["fatigue"], after["fatigue"]) == (3, fatigue)
    assert 0 < after["luck"] <= before["luck"] < 3
    assert 0 < after["Sword intact"] == before["Sword intact"] < 1


def test_at_the_table_they_are_numbers_that_go_on_to_the_next_fight():
    party = {"players": True, "fighters": [ann(sword("fragile"))]}
    meeting = encounter("pentagram", party, bo())
    table = LiveFight.start(meeting)
    table.override.set("ann", "luck_dice", 2)
    assert table.question.dice == "8d10≤5"
    table.roll(total=1)
    table.override.set("ann", "Sword intact", 0)
    table.override.damage("ann", 2, "fatigue")
    numbers = LiveFight.start(meeting, party=table.party)["ann"].numbers
    assert (numbers["luck"], numbers["fatigue"], numbers["Sword intact"]) == (1, 2, 0)


@pytest.mark.parametrize(
    ("weapon", "named"),
    [
        ({**BOW, "properties": ["small", "Fri parad"]}, ["Bow (small)", "Bow (free parry)"]),
        (sword("fragile", "flexible", kind="unarmed"), ["Sword (fragile)"]),
        (sword("flexible", "unwieldy", needs_edge=1), ["Sword (flexible)"]),
        ({**BOW, "properties": ["ignorerar rustning"]}, []),
    ],
)
def test_a_property_that_means_nothing_on_its_weapon_is_named(weapon, named):
    assert [each.ability for each in encounter("pentagram", ann(weapon), bo()).ignored] == named


def test_a_spell_is_named_as_simplified():
    [spell] = encounter(
        "pentagram", ann({**BOW, "name": "Ember", "skill": "sorcery"}), bo()
    ).simplified
    assert (spell.fighter, spell.ability) == ("Ann", "Ember (a spell is run as a weapon)")
