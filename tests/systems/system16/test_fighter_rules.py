"""Rules 1 to 10 of docs/reference/system16.md: the fighter and the attack roll."""

import pytest

import holmgang
from figures import A_FIRST, B_FIRST, BOW, MISS, STONE, SWORD, asa, bo, health, play, square
from holmgang.core.simulation import Simulation
from holmgang.systems.system16.events import Attacked, RoundLost
from holmgang.systems.system16.rolls import Check


def outcome(face, attacker, target, **keys):
    return play(attacker, target, script=[*A_FIRST, face], **keys).events(Attacked)[0].outcome


def needs(face, attacker, target, **keys):
    """Whether this is the lowest face that hits."""
    return [outcome(f, attacker, target, **keys) for f in (face - 1, face)] == ["miss", "hit"]


@pytest.mark.parametrize(("damage", "left"), [(4, (1, 10)), (5, (0, 10)), (6, (0, 9))])
def test_rule_01_damage_comes_off_endurance_before_life(damage, left):
    assert health(play(asa(), bo(), script=[*A_FIRST, 10, damage])["Bo"]) == left


def test_rule_01_endurance_and_life_are_a_d6_each_if_absent():
    played = play({"name": "Asa"}, bo(), script=[2])
    assert played.waiting_for == "Asa: life 1d6"
    assert health(played.then([5])["Asa"]) == (2, 5)


def test_rule_01_at_no_life_a_fighter_is_out():
    assert play(asa(), bo(endurance=1, life=3), script=[*A_FIRST, 10, 3])["Bo"].is_standing()
    played = play(asa(), bo(endurance=1, life=3), script=[*A_FIRST, 10, 6])
    assert (played.winner, health(played["Bo"]), played["Bo"].was_down) == ("A", (0, 0), True)


def test_rule_01_poor_dice_still_give_one_life():
    played = play(asa(endurance="1d6-3", life="1d6-3"), bo(), script=[1, 1])
    assert health(played["Asa"]) == (0, 1)


def rested(played, long):
    played.fight.rest(long)
    for _ in played.names:
        played.fight.step()
    return health(played["Bo"])


def test_rule_02_ten_minutes_give_back_half_once_and_a_night_all_but_neither_gives_life():
    played = play(asa(), bo(), script=[*A_FIRST, 20, 4])
    assert health(played["Bo"]) == (0, 7)
    assert [rested(played, long) for long in (False, False, True)] == [(2, 7), (2, 7), (5, 7)]


def test_rule_02_rest_gives_no_more_than_was_lost():
    assert rested(play(asa(), bo(), script=[*A_FIRST, 10, 1]), False) == (5, 10)


@pytest.mark.parametrize("distance", [None, 1])
@pytest.mark.parametrize(
    ("keys", "defence"),
    [
        ({}, 10),
        ({"armour": 4}, 14),
        ({"armour": 2, "shield": 1}, 13),
        ({"cover": 5}, 15),
        ({"cover": 10}, 20),
        ({"cover": 15}, 25),
    ],
)
def test_rule_03_defence_is_ten_with_armour_shield_and_cover(keys, defence, distance):
    assert needs(defence - 7, asa(improvements={"melee": 7}), bo(**keys), distance=distance)


def test_rule_03_cover_counts_against_shots():
    assert needs(15, asa(weapons=[BOW]), bo(cover=5), distance=20)


def test_rule_03_cover_is_lost_on_moving():
    played = play(asa(), bo(cover=5), distance=5, script=[*B_FIRST, MISS, 10])
    assert played.waiting_for == "Asa: damage 1d6"


@pytest.mark.parametrize(("weapon", "face"), [(SWORD, 8), (BOW, 7), (STONE, 7)])
def test_rule_04_melee_and_accuracy_each_help_their_own_weapons(weapon, face):
    assert needs(face, asa(weapons=[weapon], improvements={"melee": 2, "accuracy": 3}), bo())


def test_rule_04_defence_improvements_add_one_each():
    assert needs(13, asa(), bo(improvements={"defence": 3}))


def test_rule_04_endurance_improvements_add_a_d6_each():
    played = play(asa(improvements={"endurance": 2}), bo(), script=[3, 6])
    assert health(played["Asa"]) == (14, 10)


def test_rule_04_health_is_rolled_anew_for_each_simulated_fight():
    fight = play({"name": "Asa"}, bo()).fight
    rolled = set()
    for number in range(1, 61):
        Simulation(1).play(fight, number)
        rolled.add(fight.roster[0].full_endurance)
    assert rolled == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize(("keys", "x"), [({}, 12), ({"speed": 7}, 7), ({"mobile": False}, 0)])
def test_rule_05_speed_is_twelve_metres_if_absent(keys, x):
    played = play(asa(**keys), bo(speed=0), distance=50, script=A_FIRST)
    assert square(played["Asa"]) == (x, 0)


def test_rule_06_a_roll_that_equals_the_defence_hits():
    assert needs(10, asa(), bo())


@pytest.mark.parametrize("keys", [{"willing": True}, {"mobile": False}])
def test_rule_06_a_willing_or_immobile_target_is_hit_with_no_roll(keys):
    assert health(play(asa(), bo(armour=6, **keys), script=[*A_FIRST, 3])["Bo"]) == (2, 10)


def test_rule_06_a_fumbler_is_still_mobile():
    played = play(asa(), bo(), script=[*A_FIRST, MISS, 1, *A_FIRST])
    assert played.waiting_for == "Asa: attack d20"


@pytest.mark.parametrize(
    ("bonus", "defence", "twenty_hits", "faces"),
    [
        (2, 13, True, {"fumble": 1, "miss": 9, "hit": 9, "perfect hit": 1}),
        (15, 10, True, {"fumble": 1, "hit": 18, "perfect hit": 1}),
        (0, 25, True, {"fumble": 1, "miss": 18, "perfect hit": 1}),
        (0, 25, False, {"fumble": 1, "miss": 19}),
    ],
)
def test_rule_06_the_odds_of_an_attack_count_the_faces(bonus, defence, twenty_hits, faces):
    roll = Check().attack(bonus, defence, twenty_hits)
    assert {roll.outcome_name(o): round(p * 20) for o, p in roll.odds().items()} == faces


@pytest.mark.parametrize(
    ("weapon", "bands"),
    [(STONE, (10, 20, 30)), (BOW, (30, 60, 120)), ({**BOW, "ranges": "5/8/40"}, (5, 8, 40))],
)
def test_rule_07_long_range_is_minus_two_and_very_long_minus_five(weapon, bands):
    normal, long, very_long = bands
    for metres, face in {normal: 10, normal + 1: 12, long: 12, long + 1: 15, very_long: 15}.items():
        assert needs(face, asa(weapons=[weapon]), bo(), distance=metres), metres


def test_rule_07_nothing_reaches_past_very_long_range():
    script = ["attack Stone", *A_FIRST]
    played = play(asa(weapons=[STONE]), bo(), distance=31, by_hand=["Asa"], script=script)
    assert "Asa cannot reach Bo." in played.told()
    assert not played.events(Attacked)


@pytest.mark.parametrize(
    ("damage", "faces", "endurance"),
    [(None, [4], 1), ("2T4+1", [1, 2], 1), (3, [], 2), ("1d4-3", [1], 5)],
)
def test_rule_08_a_hit_rolls_the_weapons_damage(damage, faces, endurance):
    weapon = {**SWORD, "damage": damage}
    played = play(asa(weapons=[weapon]), bo(), script=[*A_FIRST, 10, *faces])
    assert health(played["Bo"]) == (endurance, 10)
    assert played.waiting_for == "Bo: attack d20"


def test_rule_09_a_fumble_misses_and_costs_exactly_the_next_round():
    played = play(asa(improvements={"melee": 15}), bo(), script=[*A_FIRST, 1, MISS])
    played.then([*A_FIRST, MISS, *A_FIRST, 5])
    assert [event.who for event in played.events(Attacked)] == [0, 1, 1, 0]
    assert health(played["Bo"]) == (5, 10)
    assert played.events(RoundLost) == [RoundLost(0)]


def test_rule_09_free_attacks_are_lost_in_the_next_round_but_not_in_this_one():
    script = ["improvise", *A_FIRST, 1, "no"]
    played = play(asa(), bo(), by_hand=["Bo"], script=script)
    assert played.waiting_for == "Asa: attack d20"
    played.then([MISS, "improvise", *B_FIRST])
    assert (played.waiting_for, played.fight.round) == ("Bo: intent", 3)


def test_rule_10_a_perfect_hit_always_hits_and_doubles_the_total():
    weapon = {**SWORD, "damage": "1d6+1"}
    played = play(asa(weapons=[weapon]), bo(cover=15), script=[*A_FIRST, 20, 3])
    assert health(played["Bo"]) == (0, 7)


@pytest.mark.parametrize(
    ("value", "faces", "life"), [("double_total", [3], 7), ("double_dice", [3, 5], 6)]
)
def test_ruling_perfect_hit(value, faces, life):
    attacker = asa(weapons=[{**SWORD, "damage": "1d6+1"}])
    played = play(attacker, bo(), rulings={"perfect_hit": value}, script=[*A_FIRST, 20, *faces])
    assert health(played["Bo"]) == (0, life)
    assert health(played.then([10, 4])["Asa"]) == (1, 10)


@pytest.mark.parametrize(
    ("value", "armour", "result"),
    [(True, 11, "perfect hit"), (False, 11, "miss"), (False, 10, "perfect hit")],
)
def test_ruling_natural_20_always_hits(value, armour, result):
    rulings = {"natural_20_always_hits": value}
    assert outcome(20, asa(), bo(armour=armour), rulings=rulings) == result


@pytest.mark.parametrize(("value", "life"), [(True, 6), (False, 10)])
def test_ruling_overflow(value, life):
    played = play(asa(), bo(endurance=2), rulings={"overflow": value}, script=[*A_FIRST, 10, 6])
    assert health(played["Bo"]) == (0, life)
    assert ("The rest of the blow (4) is lost." in played.told()) != value
    assert health(played.then([MISS, *A_FIRST, 10, 3])["Bo"]) == (0, life - 3)


def test_one_round_is_won_as_often_as_the_dice_say():
    """Any hit fells, and 11 faces hit. Asa strikes first half the time, else after a miss."""
    frail = {"endurance": 0, "life": 1}
    meeting = play(asa(**frail), bo(**frail), round_limit=1).encounter
    result = holmgang.simulate(meeting, 4000, 1)
    assert result.sides[0].win == pytest.approx(0.55 * (1 + 0.45) / 2, abs=0.03)
    assert result.draw == pytest.approx(0.45**2, abs=0.03)
