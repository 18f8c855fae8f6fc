"""Moving, opportunity attacks, reactions and flight."""

import pytest

from fifth import BOW, END, HIT, MISS, SWORD, ann, bo, hex_of, orc, rat, start

PROVOKED = "Orc: opportunity attack"


def neighbours(me=None, foe=None, **keys):
    return start(ann(at=[0, 0], **me or {}), orc(at=[1, 0], **foe or {}), **keys)


@pytest.mark.parametrize(("diagonals", "squares"), [("five_feet", 6), ("alternating", 4)])
def test_how_far_30_feet_go_along_a_diagonal(diagonals, squares):
    table = start(ann(at=[0, 0]), orc(at=[-9, 0]), rulings={"diagonals": diagonals}).do("move")
    assert {"to 6,0", f"to {squares},{squares}"} <= set(table.offered)
    assert not {"to 7,0", f"to {squares + 1},{squares + 1}"} & set(table.offered)


@pytest.mark.parametrize(("diagonals", "in_reach"), [("five_feet", True), ("alternating", False)])
def test_diagonals_count_for_reach_too(diagonals, in_reach):
    me = ann(at=[0, 0], attacks=[{**SWORD, "reach": 10}])
    table = start(me, orc(at=[2, 2]), rulings={"diagonals": diagonals}).do("attack Sword")
    assert ("Orc" in table.offered) == in_reach


@pytest.mark.parametrize(("friends", "passable"), [(True, True), (False, False)])
def test_a_friends_square_costs_double_and_a_foes_is_barred(friends, passable):
    wall = [rat(at=[1, y]) for y in range(-3, 4)]
    me, foe = ann(at=[0, 0], speed=15), orc(at=[9, 9])
    table = start([me, *wall], foe) if friends else start(me, [foe, *wall])
    offered = table.do("move").offered
    assert ("to 2,0" in offered) == passable
    assert not {"to 1,0", "to 3,0"} & set(offered)


@pytest.mark.parametrize(
    ("speed", "feet"),
    [({"walk": 10, "fly": 60}, 60), ({"walk": 20, "swim": 40}, 20), ({"swim": 40}, 40)],
)
def test_which_speed_counts(speed, feet):
    assert neighbours({"speed": speed}).reach() == feet


def test_standing_up_costs_half_the_speed_and_crawling_double():
    table = neighbours().do("drop prone")
    assert table.reach() == 15
    assert table.do("stand up").reach() == 15
    assert table.conditions("Ann") == set()


def test_standing_up_takes_movement_that_one_has():
    table = start(ann(at=[0, 0]), orc(at=[9, 0])).do("move", "to -4,0", "drop prone")
    assert "stand up" not in table.offered
    assert "stand up" in table.do("dash").offered
    assert "stand up" not in neighbours({"conditions": ["prone", "grappled"]}).offered


def test_the_opportunity_attack_comes_just_before_the_mover_leaves():
    table = neighbours().do("move", "to -3,0")
    assert (table.waiting_for, table.place("Ann")) == (PROVOKED, (0, 0))
    table.do("attack Sword", HIT, 1)
    assert (table["Ann"].hp, table.place("Ann")) == (46, (-3, 0))


def test_moving_within_reach_or_into_it_provokes_nothing():
    assert neighbours().do("move", "to 1,1").waiting_for == "Ann: act"
    assert start(ann(at=[0, 0]), orc(at=[4, 0])).do("move", "to 3,0").waiting_for == "Ann: act"


def test_passing_by_provokes():
    table = start(ann(at=[0, 0]), orc(at=[3, 1])).do("move", "to 6,0")
    assert (table.waiting_for, table.place("Ann")) == (PROVOKED, (4, 0))


def test_long_reach_is_left_later():
    table = neighbours(foe={"attacks": [{**SWORD, "reach": 10}]}).do("move", "to -3,0")
    assert (table.waiting_for, table.place("Ann")) == (PROVOKED, (-1, 0))


@pytest.mark.parametrize(
    ("me", "foe"),
    [
        ({"conditions": "invisible"}, {}),
        ({}, {"conditions": "blinded"}),
        ({}, {"conditions": "incapacitated"}),
        ({}, {"surprised": True}),
        ({}, {"attacks": [BOW]}),
    ],
)
def test_who_gets_no_opportunity_attack(me, foe):
    assert neighbours(me, foe).do("move", "to -3,0").place("Ann") == (-3, 0)


def test_an_opportunity_attack_is_made_with_what_is_in_hand():
    table = neighbours(foe={"weapons": ["longbow", "mace"]}).do("move", "to -1,0")
    assert table.offered == ["attack Unarmed strike", "no"]


@pytest.mark.parametrize(("condition", "x"), [("grappled", 0), ("prone", -3)])
def test_an_opportunity_attack_can_cut_the_move_short(condition, x):
    table = neighbours(foe={"attacks": [{**SWORD, "on_hit": {"conditions": condition}}]})
    assert table.do("move", "to -6,0", "attack Sword", HIT, 1).place("Ann") == (x, 0)


@pytest.mark.parametrize(
    ("rulings", "again"),
    [
        ({"reactions": "per_round"}, False),
        ({"reactions": "per_turn"}, True),
        ({"preset": "guide"}, True),
    ],
)
def test_one_reaction_a_round_or_one_a_turn(rulings, again):
    table = start([ann(at=[0, 0]), bo(at=[2, 0])], orc(at=[1, 0]), rulings=rulings)
    table.do("move", "to -1,0", "attack Sword", MISS, "move", "to 0,0", "move", "to -1,0")
    assert table.waiting_for == "Ann: act"
    assert (table.do(END, "move", "to 3,0").waiting_for == PROVOKED) == again


def test_the_reaction_is_kept_if_declined_and_comes_back_on_ones_own_turn():
    table = neighbours().do("move", "to -1,0", "no", "move", "to 0,0", "move", "to -1,0")
    table.do("attack Sword", MISS, "move", "to 0,0").until("Ann")
    assert table.do("move", "to -1,0").waiting_for == PROVOKED


def test_fleeing_a_brawl_gives_every_foe_a_blow_unless_one_disengages():
    table = start(ann(), [orc(), rat()]).do("flee", "attack Sword", MISS, "attack Sword", MISS)
    assert (table.fate("Ann"), table.winner) == ("fled", "B")
    assert start(ann(), orc()).do("disengage", "flee").winner == "B"


@pytest.mark.parametrize(("chase", "fate"), [([], "fled"), (["move", "to -5,0"], "standing")])
def test_on_open_ground_one_is_gone_unless_a_foe_catches_up(chase, fate):
    table = start(ann(at=[0, 0]), orc(at=[2, 0], speed=40)).do("flee")
    x, y = table.place("Ann")
    assert x == -6
    table.do(END, *[step.replace(",0", f",{y}") for step in chase], END)
    assert table.fate("Ann") == fate


def test_nobody_flees_lying_down():
    hexer = orc(actions=hex_of(conditions=["prone", "poisoned"]))
    assert "flee" not in start(hexer, ann()).do("do Hex", "Ann", END).offered
