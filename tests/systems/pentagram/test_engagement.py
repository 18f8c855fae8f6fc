"""Rules 11 to 13: free or engaged, and getting out."""

import pytest

from holmgang.core.fighter import FLED, OUT
from pentagram_fights import BOW, ann, bo, cy, fight, hits, last_attack, place, sword

MISS = ["decline", *hits(0, 3)]
BOTH_ENGAGE = ["engage", "engage"]


def test_rule_11_a_free_neighbour_engages():
    played = fight(ann(), bo(), distance=1)
    assert played["Ann"].engaged == [1]
    assert played["Bo"].engaged == [0]


def test_rule_11_one_is_free_beside_a_foe_whom_an_ally_holds():
    played = fight([ann(at=[0, 0]), cy(BOW, at=[0, 1])], bo(at=[1, 0]), distance=1)
    played.then(["end turn"])
    assert played["Cy"].is_free()
    assert "attack Bow" in played.offered


@pytest.mark.parametrize(("reach", "distance", "may"), [(1, 3, 1), (1, 4, 0), (2, 4, 1), (2, 5, 0)])
def test_rule_11_one_engages_from_at_most_two_metres_outside_reach(reach, distance, may):
    assert fight(ann(sword(reach=reach)), bo(), distance=distance).offered.count("engage") == may


def test_rule_11_whoever_is_engaged_from_a_distance_can_strike():
    played = fight(ann(), bo(), distance=3)
    assert "attack Sword" not in played.offered
    assert "attack Sword" in played.then(["engage"]).offered
    assert played.waiting_for == "Bo: action"


PIKE = {"name": "Pike", "reach": 5}


@pytest.mark.parametrize(("distance", "strikes_back"), [(3, True), (4, False), (5, False)])
def test_rule_11_more_than_two_metres_outside_a_foe_s_reach_one_is_free(distance, strikes_back):
    played = fight(ann(PIKE), bo(), distance=distance)
    played.then(["attack Pike", "parry Sword", *hits(0, 3), *hits(3, 3)])
    assert played["Bo"].engaged == [0]
    assert played["Ann"].is_free() != strikes_back
    assert ("counterattack Sword" in played.offered) == strikes_back
    played.then(["nothing more", "end turn"])
    assert ("attack Sword" in played.offered) == strikes_back


def test_rule_11_each_weapon_strikes_only_two_metres_past_its_own_reach():
    played = fight(ann(PIKE), bo(sword(), PIKE), distance=5).then(
        ["attack Pike", *MISS, "end turn"]
    )
    assert [label for label in played.offered if "attack" in label] == ["attack Pike"]


def test_rule_11_whoever_is_held_from_afar_may_close_in_but_not_walk_off():
    played = fight(ann(PIKE), bo(), distance=5).then(
        ["attack Pike", *MISS, "end turn", "half move"]
    )
    assert "to 6,0" not in played.offered
    assert "attack Sword" in played.then(["to 3,0"]).offered
    assert played["Ann"].engaged == [1]


@pytest.mark.parametrize("tactics", ["plain", "smart"])
def test_rule_11_tactics_close_in_on_a_longer_weapon(tactics):
    played = fight(ann(PIKE), bo(tactics=tactics), distance=5, tactics_for=["Bo"])
    played.then(["engage"])
    assert place(played, "Bo") == (1, 0)
    assert played.waiting_for == "Ann: defence"


def test_rule_13_no_blow_in_the_back_from_beyond_reach():
    played = fight(ann(PIKE), bo(), distance=5).then(["engage", "end turn", "flee"])
    assert played.waiting_for == "Ann: square"


@pytest.mark.parametrize(("edges", "gone"), [(7, True), (8, False)])
def test_rule_13_a_flight_over_the_edge_escapes_a_faster_foe(edges, gone):
    """The run is 8 m, and the last of them crosses the edge."""
    played = fight(ann(movement=4), bo(movement=30), distance=5, edges=edges)
    played.then(["flee", f"to -{edges},0"])
    assert (played.waiting_for == "Ann: leave for good") == gone


def test_rule_11_an_ally_in_between_screens():
    played = fight(ann(at=[0, 0]), [bo(at=[2, 0]), cy(at=[3, 0])], distance=1).then(["engage"])
    assert played["Ann"].engaged == [1]


def test_rule_11_distance_ends_an_engagement():
    played = fight(ann(), bo(), distance=1)
    played["Bo"].x = 4
    assert played.then(["end turn"])["Bo"].is_free()
    assert "too far apart" in played.told()


def test_rule_11_the_fallen_engage_nobody():
    played = fight(ann(), [bo(toughness=1), cy()], distance=1)
    played["Cy"].x = 20
    played["Ann"].engaged.remove(2)
    played["Cy"].engaged.clear()
    played.then(["attack Sword", "decline", *hits(1, 3), 9, 9, 9, 9])
    assert played["Bo"].fate == OUT
    assert "half move" in played.offered


def test_rule_12_close_with_the_side_action_and_strike_with_every_die():
    played = fight(ann(), bo(), distance=5).then(["half move", "to 4,0", "attack Sword", "decline"])
    assert played.waiting_for == "Ann: attack 3d10≤5"
    assert played["Ann"].engaged == [1]


def test_rule_12_in_a_brawl_a_blow_engages():
    played = fight(ann(), bo())
    assert played["Bo"].is_free()
    assert played.then(["attack Sword", *MISS])["Bo"].engaged == [0]


@pytest.mark.parametrize("distance", [None, 3])
def test_rule_13_the_engaged_can_only_fight_or_get_out(distance):
    played = fight(ann(), bo(sword(), BOW), distance=distance).then(["engage"])
    expected = ["attack Sword", "break loose", "flee", "shout", "improvise", "end turn"]
    assert played.offered == expected


def test_rule_13_breaking_loose_puts_two_metres_between_and_leaves_the_side_action():
    played = fight(ann(agility=4, acrobatics=6), bo(), distance=1).then(["break loose"])
    assert played.waiting_for == "Ann: breaking loose 4d10≤6 vs 3d10≤5"
    played.then([*hits(2, 4), *hits(1, 3), "to -2,0"])
    assert place(played, "Ann") == (-2, 0)
    assert played["Ann"].is_free()
    assert played["Bo"].stress == 0
    assert "half move" in played.offered
    assert "recover" not in played.offered


@pytest.mark.parametrize(("second", "engaged"), [(0, []), (2, [0, 1])])
def test_rule_13_breaking_loose_must_beat_each_engaging_foe(second, engaged):
    played = fight([ann(), cy()], bo()).then([*BOTH_ENGAGE, "break loose"])
    played.then([*hits(1, 3), *hits(0, 3), *hits(1, 3), *hits(second, 3)])
    assert played["Bo"].engaged == engaged


def test_rule_13_nobody_breaks_loose_without_room():
    ring = [bo(at=[x, y]) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
    assert "break loose" not in fight(ann(at=[0, 0]), ring, distance=1).offered


def test_rule_13_fleeing_gives_each_engaging_foe_an_undefended_attack():
    played = fight([ann(), cy()], bo()).then([*BOTH_ENGAGE, "flee"])
    assert played.offered == ["attack Sword", "no"]
    played.then(["attack Sword", *hits(1, 3), 9, 9, 9, 9, "attack Sword", *hits(0, 3)])
    assert last_attack(played).contest.defence is None
    assert (played["Bo"].wounds, played["Bo"].stress) == (4, 0)
    assert played.then(["yes"]).winner == "A"
    assert (played["Bo"].fate, played["Bo"].was_down) == (FLED, False)


def test_rule_13_one_may_flee_the_melee_and_stay_in_the_fight():
    played = fight(ann(), bo()).then(["engage", "flee", "no", "no"])
    assert played["Bo"].is_standing()
    assert played["Bo"].is_free()


def test_rule_13_a_blow_in_the_back_can_end_the_flight():
    played = fight(ann(), bo(toughness=3)).then(["engage", "flee"])
    played.then(["attack Sword", *hits(1, 3), 9, 9, 9, 9])
    assert played["Bo"].fate == OUT


@pytest.mark.parametrize(
    ("square", "asked"), [("-8,0", "Bo: action"), ("-9,0", "Ann: leave for good")]
)
def test_rule_13_one_leaves_for_good_only_beyond_every_foe_s_charge(square, asked):
    played = fight(ann(), bo(), distance=1).then(["flee", "no", f"to {square}"])
    assert played.waiting_for == asked
