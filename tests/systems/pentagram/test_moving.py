"""Rules 25 to 29: moving, recovering and improvising."""

import pytest

from holmgang.systems.pentagram import events
from pentagram_fights import BOW, JAVELIN, ann, bo, farthest_west, fight, hits, place

PLAIN_CHECK = ["improvise", "plain check", "presence", "sorcery", "2"]
NO_ROLL = ["improvise", "no roll"]


def apart(*weapons, keys=None, **traits):
    return fight(ann(*weapons, **traits), bo(), distance=20, **(keys or {}))


@pytest.mark.parametrize(("pace", "metres"), [("half move", 4), ("full move", 9), ("run", 18)])
def test_rules_25_and_26_how_far_each_move_goes(pace, metres):
    assert farthest_west(apart(movement=9).then([pace])) == metres


@pytest.mark.parametrize(("pace", "dice"), [("half move", 3), ("full move", 2)])
def test_rule_25_a_full_move_costs_the_action_a_die(pace, dice):
    played = apart(BOW).then([pace, "to 4,0", "attack Bow", "decline"])
    assert played.waiting_for == f"Ann: attack {dice}d10≤5"


def test_rule_25_a_full_move_after_the_action_is_paid_for_before_it():
    assert "full move" not in apart(BOW).then(["attack Bow", "decline", *hits(0, 3)]).offered
    played = apart(BOW).then(["full move after acting", "attack Bow", "decline", *hits(0, 2)])
    assert farthest_west(played.then(["full move"])) == 8


def test_rule_25_a_full_move_costs_the_defence_nothing():
    played = fight(ann(), bo(), distance=9).then(["full move", "to 8,0", "attack Sword"])
    played.then(["parry Sword", 10, 10, *hits(2, 3), "counterattack Sword", "parry Sword"])
    assert played.waiting_for == "Bo: attack 2d10≤5 vs 3d10≤5"


def test_rule_25_nobody_moves_in_a_brawl():
    assert not {"half move", "full move", "run"} & set(fight(ann(), bo()).offered)


def test_rule_26_a_run_is_the_whole_turn():
    assert apart(JAVELIN).then(["run", "to 1,0"]).waiting_for == "Bo: action"


@pytest.mark.parametrize(
    ("before", "metres"),
    [
        (["run", "to 1,0"], 24),
        (["half move", "to 1,0", "end turn"], 24),
        (["half move", "to 1,0", "recover"], 16),
    ],
)
def test_rule_26_three_times_after_a_round_of_only_movement(before, metres):
    assert farthest_west(apart().then([*before, "end turn", "run"])) == metres - 1


def test_rule_26_a_pause_ends_the_triple_move():
    played = apart().then(["run", "to 1,0", "end turn", "end turn", "end turn", "run"])
    assert farthest_west(played) == 15


def on_bad_ground(*script):
    return apart(BOW, keys={"bad_ground": 2}).then(["full move", "to 8,0", *script])


def test_rule_27_the_game_master_may_ask_for_a_check():
    assert on_bad_ground().waiting_for == "game master: ask for a check"
    assert place(on_bad_ground("no"), "Ann") == (8, 0)
    assert on_bad_ground("yes").waiting_for == "Ann: bad ground 3d10≤5"
    assert place(on_bad_ground("yes", *hits(2, 3)), "Ann") == (8, 0)


def test_rule_27_failure_can_be_a_shorter_move():
    assert place(on_bad_ground("yes", *hits(1, 3), "shorter move"), "Ann") == (4, 0)


def test_rule_27_failure_can_be_a_fall_which_costs_a_die_until_one_gets_up():
    played = on_bad_ground("yes", *hits(1, 3), "fall", "end turn", "end turn")
    assert place(played, "Ann") == (0, 0)
    assert not {"half move", "run", "flee"} & set(played.offered)
    played.then(["attack Bow", "decline"])
    assert played.waiting_for == "Ann: attack 2d10≤5"
    assert not played.then([10, 10, "get up"])["Ann"].prone


def test_rule_27_the_file_says_what_is_rolled_and_what_failure_means():
    ground = {"difficulty": 1, "attribute": "physique", "skill": "strength", "failure": "fall"}
    played = apart(physique=4, strength=2, keys={"bad_ground": ground})
    played.by_hand.remove(-1)
    assert played.then(["run", "to 9,0"]).waiting_for == "Ann: bad ground 4d10≤2"
    assert played.then(hits(0, 4))["Ann"].prone


@pytest.mark.parametrize(
    ("script", "stress"),
    [
        (["recover"], 3),
        (["half move", "to -4,0", "recover"], 3),
        (["full move", "to -8,0", "recover"], 4),
        (["full move after acting", "recover", "full move", "to -8,0"], 4),
    ],
)
def test_rule_28_recovering(script, stress):
    assert apart(stress=5).then(script)["Ann"].stress == stress


def test_rule_28_stress_stops_at_none():
    assert apart(stress=1).then(["recover"])["Ann"].stress == 0


def test_ruling_recover_while_engaged():
    sides = ann(stress=3), bo()
    assert "recover" not in fight(*sides, distance=1).offered
    played = fight(*sides, distance=1, rulings={"recover_while_engaged": True})
    assert played.then(["recover"])["Ann"].stress == 1


@pytest.mark.parametrize("long", [False, True])
def test_rule_28_a_rest_clears_stress_and_leaves_wounds(long):
    played = apart(stress=7, wounds=2)
    played.fight.rest(long)
    played.then([])
    assert (played["Ann"].stress, played["Ann"].wounds) == (0, 2)
    assert "rest: Stress 7 → 0" in played.told()


def test_rule_29_a_plain_check_with_its_edge_and_effect():
    played = apart(presence=5, sorcery=6, stress=2).then(PLAIN_CHECK)
    assert played.waiting_for == "Ann: check 4d10≤6"
    played.then([*hits(3, 4), "give stress", "Bo", "2"])
    assert played.events(events.Improvised)[0].roll.edge == 1
    assert played["Bo"].stress == 2
    assert "recover" not in played.offered


def test_rule_29_a_failed_check_has_no_effect():
    assert apart().then([*PLAIN_CHECK, *hits(1, 3)]).offered == ["half move", "shout", "end turn"]


def test_rule_29_an_opposed_check():
    played = fight(ann(physique=4, strength=6), bo(), distance=1)
    played.then(["improvise", "opposed check", "physique", "strength", "agility", "acrobatics"])
    assert played.waiting_for == "Ann: opposed check 4d10≤6 vs 3d10≤5"
    assert played.then([*hits(2, 4), *hits(1, 3), "knock down", "Bo"])["Bo"].prone


def test_rule_29_the_impossible_costs_no_action():
    played = apart().then(["improvise", "impossible"])
    assert "run" in played.offered
    assert "improvise" not in played.offered


def test_rule_29_effects():
    assert apart().then([*NO_ROLL, "wound", "Bo", "3"])["Bo"].wounds == 3
    assert apart(wounds=3).then([*NO_ROLL, "heal", "Ann", "1"])["Ann"].wounds == 2
    assert apart(stress=3).then([*NO_ROLL, "shed stress", "Ann", "2"])["Ann"].stress == 1
    assert not apart().then([*NO_ROLL, "distract", "Bo"])["Bo"].aware
    freed = fight(ann(), bo(), distance=1).then([*NO_ROLL, "set free", "Ann", "to -2,0"])
    assert freed["Ann"].is_free()


def test_rule_29_an_attack_may_name_another_attribute_and_skill():
    spell = {"name": "Ember", "kind": "shot", "attribute": "presence", "skill": "sorcery"}
    played = apart(spell, presence=5, sorcery=7).then(["attack Ember", "decline"])
    assert played.waiting_for == "Ann: attack 5d10≤7"
