"""Rules 6 to 10: initiative and the turn."""

import pytest

from holmgang.core.events import RoundBegan, TurnBegan
from holmgang.systems.pentagram import events
from pentagram_fights import BOW, JAVELIN, SWORD, ann, bo, cy, fight, hits, last_attack, opening
from scripted import Played, encounter

SPELL = {"name": "Ember", "kind": "shot", "attribute": "presence", "skill": "sorcery"}
NONE = hits(0, 6)


def results(played):
    return [event.result for event in played.events(events.InitiativeRolled)]


def turns(script, *sides, count):
    """Who takes the first turns, with round numbers between them, when all do nothing."""
    names = [side["name"] for side in sides if "name" in side] or ["Ann", "Bo", "Cy"]
    played = Played(encounter("pentagram", *sides), script, by_hand=names)
    played.then(["end turn"] * (count - 1))
    return [
        played.names[event.who] if isinstance(event, TurnBegan) else event.number
        for event in played.events(TurnBegan | RoundBegan)
    ]


def test_rule_6_the_highest_goes_first_and_the_order_stands():
    script = [*hits(1, 6), *hits(3, 6), *hits(2, 6)]
    assert turns(script, ann(), bo(), cy(), count=6) == [1, "Bo", "Cy", "Ann", 2, "Bo", "Cy", "Ann"]


@pytest.mark.parametrize(("weapon", "skill"), [(SWORD, 4), (JAVELIN, 4), (BOW, 6), (SPELL, 7)])
def test_rule_6_agility_and_presence_against_the_skill_one_opens_with(weapon, skill):
    first = ann(weapon, agility=4, presence=5, melee=4, shooting=6, sorcery=7)
    assert opening([], first, bo()).waiting_for == f"Ann: initiative 9d10≤{skill}"


def test_rule_6_the_fighter_chooses_what_to_open_with():
    played = Played(encounter("pentagram", ann(SWORD, BOW, sorcery=2), bo()), [], by_hand=["Ann"])
    assert played.offered == ["melee", "shooting", "sorcery"]
    assert played.then(["sorcery"]).waiting_for == "Ann: initiative 6d10≤2"


def test_rule_6_initiative_bonus():
    assert results(opening([*hits(2, 6), *NONE], ann(initiative_bonus=3), bo())) == [5, 0]


def test_rule_7_players_win_ties_and_then_file_order_whatever_the_best_die():
    sides = {"fighters": [ann(), bo()]}, {"players": True, "fighters": [cy()]}
    script = [3, *hits(0, 5), 5, *hits(0, 5), 1, *hits(0, 5)]
    assert turns(script, *sides, count=3) == [1, "Cy", "Ann", "Bo"]


@pytest.mark.parametrize("distance", [None, 3])
@pytest.mark.parametrize(("foe", "bonus"), [("wary", 2), ("unprepared", 5)])
def test_rule_8_surprise(foe, bonus, distance):
    side = {"surprises": foe, "fighters": [ann(), cy()]}
    assert results(opening(NONE * 3, side, bo(), distance=distance)) == [bonus, bonus, 0]


@pytest.mark.parametrize(
    ("distance", "bonus"),
    [(3, 0), (4, 2), (5, 2), (6, 3), (8, 3), (9, 4), (12, 4), (13, 5), (16, 5), (17, 0)],
)
def test_rule_8_those_ready_to_shoot_on_either_side(distance, bonus):
    sides = [ann(BOW), cy(JAVELIN)], [bo(BOW), bo(BOW, ready=False)]
    assert results(opening(NONE * 4, *sides, distance=distance)) == [bonus, 0, bonus, 0]


def ambushers(foe):
    return {"surprises": foe, "fighters": [ann(BOW), cy()]}


def test_rule_8_farther_apart_initiative_is_as_usual_and_the_story_says_so():
    played = opening(NONE * 3, ambushers("unprepared"), bo(BOW), distance=17)
    assert results(played) == [0, 0, 0]
    assert played.told().count("Surprise gives A nothing: the foe is 17 m away.") == 1


@pytest.mark.parametrize("distance", [4, 10, 16])
def test_rule_8_the_unprepared_are_not_ready_to_shoot(distance):
    played = opening(NONE * 3, ambushers("unprepared"), bo(BOW), distance=distance)
    assert results(played) == [5, 5, 0]


@pytest.mark.parametrize("foe", [bo(), bo(BOW, aware=False), bo(BOW, ready=False), bo(SWORD, BOW)])
def test_rule_8_surprise_is_kept_if_no_foe_is_ready_and_a_shooter_takes_the_better_bonus(foe):
    assert results(opening(NONE * 3, ambushers("wary"), foe, distance=10)) == [4, 2, 0]


def test_rule_8_a_wary_foe_who_is_ready_to_shoot_takes_surprise_away():
    played = opening(NONE * 3, ambushers("wary"), bo(BOW), distance=10)
    assert results(played) == [4, 0, 4]
    assert "the shooters' bonus replaces it" in played.told()


@pytest.mark.parametrize(("given", "expected"), [(3, [3, 0, 3]), (0, [2, 2, 0])])
def test_rule_8_the_game_master_can_set_the_bonus(given, expected):
    played = opening(NONE * 3, ambushers("wary"), bo(BOW), distance=30, ready_bonus=given)
    assert results(played) == expected


def opened_with(skill, distance):
    sides = ann(SWORD, BOW, initiative_bonus=1), bo(movement=0)
    fought = encounter("pentagram", *sides, distance=distance)
    return Played(fought, [skill, *NONE * 2], by_hand=["Ann"])


def test_rule_8_the_opening_binds_the_first_action_and_no_later_one():
    shooter = opened_with("shooting", 4).then(["half move", "to 2,0"])
    assert shooter.offered == ["attack Bow", "engage", "improvise", "end turn"]
    assert not {"run", "recover"} & set(opened_with("shooting", 30).offered)
    swordsman = opened_with("melee", 30)
    assert "attack Bow" not in swordsman.offered
    assert {"attack Bow", "run"} <= set(swordsman.then(["end turn"]).offered)


def test_rule_8_a_shooter_who_is_engaged_before_its_turn_may_strike():
    assert "attack Sword" in opened_with("shooting", 1).offered


def test_rule_9_ten_earns_an_extra_round_and_then_counts_ten_less():
    sides = ann(initiative_bonus=9), bo(initiative_bonus=9), cy(initiative_bonus=9)
    script = [*hits(1, 6), *NONE, *hits(3, 6)]
    assert turns(script, *sides, count=5) == [1, "Cy", "Ann", 2, "Bo", "Cy", "Ann"]


def test_rule_9_twenty_earns_no_second_extra_round():
    sides = ann(initiative_bonus=20), bo()
    assert turns(NONE * 2, *sides, count=4) == [1, "Ann", 2, "Ann", "Bo", 3, "Ann"]


def test_rule_10_the_side_action_before_the_main_action():
    played = fight(ann(BOW), bo(), distance=20).then(["half move", "to 4,0"])
    assert played.offered == ["attack Bow", "improvise", "end turn"]


def test_rule_10_the_side_action_after_the_main_action():
    played = fight(ann(BOW), bo(), distance=20).then(["attack Bow", "decline", *hits(0, 3)])
    assert played.offered == ["half move", "shout", "end turn"]
    assert played.then(["shout"]).waiting_for == "Bo: action"


def test_rule_10_one_defends_against_every_attack():
    parried = ["attack Sword", "parry Sword", *NONE]
    assert fight([ann(), cy()], bo()).then(parried * 2)["Bo"].stress == 2


def test_rule_10_no_defence_against_the_attack_that_one_is_unaware_of():
    played = fight([ann(), cy()], bo(aware=False)).then(["attack Sword", *hits(0, 3)])
    assert (last_attack(played).defence, played["Bo"].stress) == ("unaware", 0)
    assert played.then(["attack Sword"]).waiting_for == "Bo: defence"


def test_rule_10_one_is_aware_from_one_s_first_turn():
    played = fight({"aware": False, "fighters": [ann()]}, bo())
    assert played.then(["end turn", "attack Sword"]).waiting_for == "Ann: defence"
