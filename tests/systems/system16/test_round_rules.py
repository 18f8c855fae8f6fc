"""Rules 11 to 16 of docs/reference/system16.md: the round and its actions."""

import pytest

from figures import A_FIRST, B_FIRST, BOW, MISS, SWORD, asa, bo, figure, health, play, square
from holmgang.core.fighter import FLED
from holmgang.systems.system16.events import Attacked, BreakAwayRolled, Declared, IntentLost

FRAIL = {"endurance": 0, "life": 1}


def attacks(played):
    return [(played.names[e.who], played.names[e.whom]) for e in played.events(Attacked)]


def by_hand(script, *sides, **keys):
    """Asa's choices are in the script."""
    return play(*sides, script=script, by_hand=["Asa"], **keys)


def test_rule_11_all_declare_before_the_turn_order_is_rolled():
    played = play([asa(), figure("Ada")], bo())
    assert [event.who for event in played.events(Declared)] == [0, 1, 2]
    assert played.waiting_for.startswith("game master: turn order")


@pytest.mark.parametrize(
    ("dice", "order"),
    [([4, 3], "Asa Ada Bo"), ([3, 4], "Bo Asa Ada"), ([5, 5, 2, 2, 1, 2], "Bo Asa Ada")],
)
def test_rule_11_the_highest_side_acts_first_and_each_fighter_once(dice, order):
    played = play([asa(), figure("Ada")], bo(), script=[*dice, MISS, MISS, MISS])
    assert [who for who, _ in attacks(played)] == order.split()
    assert played.fight.round == 2


def test_rule_11_only_a_later_side_may_change_its_intents():
    first = by_hand(["attack Sword", *A_FIRST], asa(), bo())
    assert first.waiting_for == "Asa: attack d20"
    later = by_hand(["attack Sword", *B_FIRST, MISS], asa(), bo())
    assert later.waiting_for == "Asa: change intent"
    assert "Asa waits." in later.then(["yes", "wait"]).told()
    assert attacks(later) == [("Bo", "Asa")]


def test_rule_11_an_intent_that_has_become_impossible_is_lost():
    played = play([asa(), figure("Ada")], [bo(**FRAIL), figure("Bea")], script=[*A_FIRST, 10, 1])
    assert played.events(IntentLost) == [IntentLost(1, 2, False)]
    assert played.waiting_for == "Bea: attack d20"


def test_rule_11_three_sides_act_in_order_and_a_fallen_side_rolls_no_more():
    played = play(asa(**FRAIL), bo(), figure("Cy"), script=[1, 4, 4, 2, 3, 10, 1, MISS])
    assert attacks(played) == [("Cy", "Asa"), ("Bo", "Cy")]
    assert played.waiting_for == "game master: turn order 2 \u00d7 d6"
    assert played.then([2, 5, 20, 6, MISS, 2, 5, 10, 3]).winner == "C"


def test_rule_11_a_fight_that_outlasts_the_round_limit_is_a_draw():
    played = play(asa(), bo(), round_limit=2, script=[*A_FIRST, MISS, MISS] * 2)
    assert (played.winner, played.fight.round) == (None, 2)


@pytest.mark.parametrize(
    ("value", "second_roll", "opener"),
    [(None, A_FIRST, "Asa"), ("each_round", A_FIRST, "Asa"), ("once", (), "Bo")],
)
def test_ruling_turn_order(value, second_roll, opener):
    script = [*B_FIRST, MISS, MISS, *second_roll]
    played = play(asa(), bo(), rulings={"turn_order": value}, script=script)
    assert (played.fight.round, played.waiting_for) == (2, f"{opener}: attack d20")


def test_rule_12_a_fighter_runs_full_speed_and_attacks_in_one_round():
    played = play(asa(), bo(), distance=13, script=A_FIRST)
    assert (square(played["Asa"]), played.waiting_for) == ((12, 0), "Asa: attack d20")


def test_rule_12_a_metre_too_far_there_is_no_attack():
    played = play(asa(), bo(), distance=14, script=A_FIRST)
    assert (square(played["Asa"]), played.waiting_for) == ((12, 0), "Bo: attack d20")


def test_rule_12_every_other_diagonal_counts_double():
    assert square(play(asa(at=[0, 0]), bo(at=[30, 30]), distance=1, script=A_FIRST)["Asa"]) == (
        8,
        8,
    )


@pytest.mark.parametrize(("to", "next_to_roll"), [("to 3,0", "Bo"), ("to 1,1", "Asa")])
def test_rule_12_running_out_of_a_foes_reach_gives_it_a_free_attack(to, next_to_roll):
    foes = [bo(at=[0, 1]), figure("Bea", at=[4, 0] if to == "to 3,0" else [2, 1])]
    played = by_hand(["attack Sword", "Bea", *A_FIRST, to], asa(at=[0, 0]), foes, distance=1)
    assert played.waiting_for == f"{next_to_roll}: attack d20"


def test_rule_12_whoever_falls_to_the_free_attack_gets_nowhere():
    script = ["run", *A_FIRST, "to -9,0", 10, 1]
    played = by_hand(script, asa(**FRAIL), bo(), distance=1)
    assert (played.winner, square(played["Asa"])) == ("B", (0, 0))


def archery(*rounds):
    script = [answer for answers in rounds for answer in answers]
    return by_hand(script, asa(weapons=[BOW]), bo(speed=0), distance=20)


SHOOT = ["attack Bow", *A_FIRST, MISS]
MAKE_READY = ["make ready", *A_FIRST]


def test_rule_13_a_shot_from_a_standstill_allows_no_run():
    played = archery(SHOOT)
    assert (attacks(played), played.waiting_for) == ([("Asa", "Bo")], "Asa: intent")


def test_rule_13_making_ready_takes_a_round_and_then_one_may_shoot_and_run_full_speed():
    assert not attacks(archery(MAKE_READY))
    played = archery(MAKE_READY, SHOOT)
    assert ("to -12,0" in played.offered, "to -13,0" in played.offered) == (True, False)
    assert square(played.then(["to -12,0"])["Asa"]) == (-12, 0)
    assert played.then(SHOOT).waiting_for == "Asa: intent"


def test_rule_13_being_ready_lasts_one_round():
    assert archery(MAKE_READY, ["wait", *A_FIRST], SHOOT).waiting_for == "Asa: intent"


def test_rule_13_a_fighter_may_begin_ready():
    played = by_hand(SHOOT, asa(weapons=[BOW], ready=True), bo(), distance=20)
    assert played.waiting_for == "Asa: square"


FLEE = ["flee", *A_FIRST]
GROUNDS = pytest.mark.parametrize("distance", [None, 1])


@GROUNDS
@pytest.mark.parametrize(
    ("dice", "endurance"), [([4, 3], 5), ([3, 4, 10, 2], 3), ([2, 2, 1, 6, 10, 4], 1)]
)
def test_rule_14_a_foe_who_wins_the_turn_order_gets_a_free_attack(dice, endurance, distance):
    played = by_hand([*FLEE, *dice], asa(), bo(speed=11), distance=distance)
    assert health(played["Asa"]) == (endurance, 10)
    assert (played["Asa"].fate, played["Asa"].was_down, played.winner) == (FLED, False, "B")


def test_rule_14_each_adjacent_foe_rolls():
    foes = [bo(speed=5), figure("Bea", speed=5), figure("Far", at=[2, 0], speed=5)]
    played = by_hand([*FLEE, 6, 1, 1, 6, MISS], asa(), foes, distance=1)
    assert [(e.foe, e.foe_first) for e in played.events(BreakAwayRolled)] == [(1, False), (2, True)]
    assert played["Asa"].fate == FLED


@pytest.mark.parametrize(
    ("speed", "check", "away"),
    [(11, [], True), (13, [], False), (12, [15], False), (12, [16], True)],
)
def test_rule_14_the_faster_wins_a_pursuit_and_equals_need_sixteen(speed, check, away):
    played = by_hand([*FLEE, 6, 1, *check], asa(), bo(speed=speed))
    assert (played["Asa"].fate == FLED) == away
    assert played.waiting_for == ("" if away else "Bo: attack d20")


@pytest.mark.parametrize(("distance", "caught"), [(2, True), (14, True), (15, False)])
def test_rule_14_any_foe_who_could_run_up_pursues(distance, caught):
    played = play(
        asa(), bo(speed=13), by_hand=["Asa"], distance=distance, script=["flee", *A_FIRST]
    )
    assert (played["Asa"].fate == FLED) != caught
    assert square(played["Bo"]) == (1 if caught else distance, 0)


def test_rule_14_nobody_pursues_across_a_pit():
    played = by_hand(["flee", *A_FIRST], asa(), bo(speed=30), map={"grid": ["1._.2"]})
    assert played["Asa"].fate == FLED


def test_rule_14_the_fastest_pursuer_counts():
    played = by_hand([*FLEE, 6, 1, 6, 1], asa(), [bo(speed=13), figure("Bea", speed=5)])
    assert "Asa is caught." in played.told()


def test_rule_14_a_foe_may_let_one_go():
    script = ["flee", "wait", *A_FIRST, 6, 1, "no"]
    assert play(asa(), bo(speed=30), by_hand=["Asa", "Bo"], script=script)["Asa"].fate == FLED


def test_rule_14_whoever_falls_while_breaking_away_has_not_fled():
    played = by_hand([*FLEE, 1, 6, 10, 1], asa(**FRAIL), [bo(speed=1), figure("Bea")])
    assert (played["Asa"].was_down, played["Asa"].fate == FLED) == (True, False)


def test_rule_15_a_retreat_gives_no_free_attack():
    played = by_hand(["retreat", *A_FIRST, "to -3,0"], asa(), bo(speed=0), distance=1)
    assert (square(played["Asa"]), attacks(played), played.fight.round) == ((-3, 0), [], 2)


@pytest.mark.parametrize(("value", "metres"), [(None, 3), (1, 1), (5, 5), (4.5, 4), (40, 12)])
def test_ruling_retreat_metres(value, metres):
    rulings = {"retreat_metres": value}
    played = by_hand(["retreat", *A_FIRST], asa(), bo(), distance=1, rulings=rulings)
    assert f"to -{metres},0" in played.offered
    assert f"to -{metres + 1},0" not in played.offered


def test_rule_15_in_a_brawl_there_is_nowhere_to_run_or_retreat():
    assert by_hand([], asa(), bo()).offered == ["attack Sword", "flee", "improvise", "wait"]


@pytest.mark.parametrize(("answer", "free"), [(["yes"], True), (["no"], False), ([], True)])
def test_rule_16_the_game_master_says_whether_anything_else_gives_a_free_attack(answer, free):
    hands = ["Asa", "game master"] if answer else ["Asa"]
    played = play(asa(), bo(), by_hand=hands, script=["improvise", *A_FIRST, *answer, MISS])
    assert [event.free for event in played.events(Attacked)] == [free]


@pytest.mark.parametrize(
    ("weapons", "distance", "free"),
    [([BOW, SWORD], 1, True), ([BOW, SWORD], 2, False), ([BOW], 1, False)],
)
def test_rule_16_a_free_attack_takes_a_neighbour_with_a_hand_weapon(weapons, distance, free):
    played = by_hand(["improvise", *A_FIRST, MISS], asa(), bo(weapons=weapons), distance=distance)
    attack = played.events(Attacked)[0]
    assert (attack.free, attack.weapon) == (free, "Sword" if free else "Bow")
