"""Cover, light, sizes and flying in fifth edition."""

import pytest

import holmgang
from fifth import ADVANTAGE, BOW, DISADVANTAGE, HIT, MISS, STRAIGHT, SWORD, ann, bo, hex_of, orc
from fifth import start as on_open_ground
from scripted import encounter

WINGS = {"walk": 30, "fly": 30}
BOWS = {"attacks": [{**BOW, "range": "150/600"}]}


def start(*sides, grid, **keys):
    return on_open_ground(*sides, map=grid, distance=None, **keys)


def hits_with(table, face):
    return table.attack("Orc", face, using="Bow").waiting_for.startswith("Ann: damage")


@pytest.mark.parametrize(
    ("row", "bonus"), [("1....2", 0), ("1...=2", 2), ("1...%2", 5), ("1%...2", 0)]
)
def test_cover_from_obstacles(row, bonus):
    assert hits_with(start(ann(**BOWS), orc(), grid=[row]), HIT + bonus)
    assert not hits_with(start(ann(**BOWS), orc(), grid=[row]), MISS + bonus)


@pytest.mark.parametrize(
    ("between", "row", "bonus"),
    [({}, "1....2", 2), ({"size": "tiny"}, "1....2", 0), ({}, "1...%2", 5)],
)
def test_a_creature_gives_half_cover_and_only_the_best_cover_counts(between, row, bonus):
    sides = [ann(**BOWS), bo(at=[2, 0], **between)], orc()
    assert hits_with(start(*sides, grid=[row]), HIT + bonus)
    assert not hits_with(start(*sides, grid=[row]), MISS + bonus)


@pytest.mark.parametrize("grid", [["1#2"], ["1#", "#2"]])
def test_nothing_goes_through_a_wall(grid):
    table = start(ann(attacks=[{**SWORD, "reach": 10}, BOW]), orc(), grid=grid)
    for weapon in ("attack Sword", "attack Bow"):
        assert weapon not in table.offered or "Orc" not in table.do(weapon).offered
        table = start(ann(attacks=[{**SWORD, "reach": 10}, BOW]), orc(), grid=grid)


@pytest.mark.parametrize(
    ("row", "senses", "d20"),
    [
        ("*...:", {}, STRAIGHT),
        ("*...!", {}, DISADVANTAGE),
        ("!...*", {}, ADVANTAGE),
        ("!...!", {}, STRAIGHT),
        ("*...!", {"darkvision": 20}, STRAIGHT),
        ("*...!", {"darkvision": 15}, DISADVANTAGE),
        ("!...!", {"darkvision": 60}, ADVANTAGE),
        ("!...!", {"blindsight": 20}, ADVANTAGE),
    ],
)
def test_darkness_hides_from_whoever_has_no_sense_that_reaches(row, senses, d20):
    table = start(ann(at=[0, 0], senses=senses, **BOWS), orc(at=[4, 0]), grid=[row])
    assert table.attack("Orc", using="Bow").d20 == d20


@pytest.mark.parametrize(
    ("size", "width"), [("medium", 1), ("large", 2), ("huge", 3), ("gargantuan", 4)]
)
def test_reach_and_distance_count_from_the_edge_of_a_space(size, width):
    for at, near in (([width, width], True), ([width + 1, 0], False), ([-1, width - 1], True)):
        table = on_open_ground(ann(at=[0, 0], size=size), orc(at=at))
        assert ("Orc" in table.do("attack Sword").offered) == near
    table = on_open_ground(ann(size=size, count=2), orc(size=size), distance=30)
    assert table["Orc"].x - (table["Ann 1"].x + width - 1) == 6
    assert abs(table["Ann 1"].y - table["Ann 2"].y) == width


@pytest.mark.parametrize(
    ("at", "d20"), [([3, 0], ADVANTAGE), ([3, 1], ADVANTAGE), ([2, 2], STRAIGHT)]
)
def test_flanking_something_large(at, d20):
    sides = [ann(at=[0, 0]), bo(at=at)], orc(at=[1, 0], size="large")
    assert on_open_ground(*sides, rulings={"flanking": True}).attack("Orc").d20 == d20


def test_squeezing_costs_double_and_spoils_attacks():
    grid = ["1.......2", "..#######"]
    offered = start(ann(size="large"), orc(), grid=grid).do("move").offered
    assert "to 3,0" in offered
    assert "to 4,0" not in offered
    big = {"size": "large", "at": [3, 0]}
    assert start(ann(**big), orc(at=[5, 0]), grid=grid).attack("Orc").d20 == DISADVANTAGE
    assert start(ann(at=[5, 0]), orc(**big), grid=grid).attack("Orc").d20 == ADVANTAGE


def test_something_huge_does_not_fit_a_door_of_one_square():
    grid = ["1..#..2", ".......", "...#..."]
    offered = start(ann(size="huge", speed=90), orc(), grid=grid).do("move").offered
    assert not [label for label in offered if int(label[3]) > 1]


def test_something_that_squeezes_does_not_reach_through_a_slanting_wall():
    table = start(ann(size="large", at=[0, 0]), orc(at=[2, 1]), grid=[".##", "#.."])
    assert "attack Sword" not in table.offered or "Orc" not in table.do("attack Sword").offered


@pytest.mark.parametrize(("size", "passes"), [("tiny", True), ("small", False), ("medium", False)])
def test_a_foe_two_sizes_apart_can_be_passed(size, passes):
    offered = start(ann(), orc(size=size), grid=["12..."]).do("move").offered
    assert ("to 2,0" in offered) == passes
    assert "to 1,0" not in offered


@pytest.mark.parametrize(
    ("height", "reach", "near"), [(5, 5, True), (10, 5, False), (10, 10, True)]
)
def test_a_flier_can_be_out_of_reach(height, reach, near):
    me = ann(at=[0, 0], attacks=[{**SWORD, "reach": reach}])
    table = on_open_ground(me, orc(at=[1, 0], speed=WINGS, height=height))
    assert ("Orc" in table.do("attack Sword").offered) == near


def test_a_flier_crosses_pits_and_rough_ground_but_not_walls():
    offered = start(ann(speed=WINGS), orc(), grid=["2.#..~~__1"]).do("move").offered
    assert "to 3,0" in offered
    assert "to 1,0" not in start(ann(speed={"fly": 90}), orc(), grid=["2.#1."]).do("move").offered


def test_flying_up_out_of_reach_provokes_and_costs_movement():
    table = on_open_ground(ann(at=[0, 0], speed=WINGS), orc(at=[1, 0]))
    assert table.do("fly up or down", "to 5 ft").waiting_for == "Ann: act"
    assert table.do("fly up or down", "to 10 ft").waiting_for == "Orc: opportunity attack"
    assert table.do("attack Sword", MISS).reach() == 20


@pytest.mark.parametrize(("size", "top"), [("medium", 15), ("large", 10)])
def test_the_ceiling(size, top):
    room = {"grid": ["1...2", "....."], "ceiling": 20}
    assert (
        start(ann(speed=WINGS, size=size), orc(), grid=room).do("fly up or down").offered[-1]
        == f"to {top} ft"
    )


def downed(condition, at=(3, 0), **speed):
    flier = orc(at=list(at), speed=WINGS | speed, height=35)
    me = ann(at=[0, 0], actions=hex_of(conditions=[condition]))
    return on_open_ground([me, bo(at=[3, 3])], flier).do("do Hex", "Orc")


@pytest.mark.parametrize("condition", ["prone", "restrained", "paralyzed"])
def test_a_flier_that_is_stopped_falls_unless_it_hovers(condition):
    table = downed(condition)
    assert table.dice == "3d6"
    table.do(1, 2, 3)
    assert (table["Orc"].hp, table["Orc"].height) == (44, 0)
    assert "prone" in table.conditions("Orc")
    assert downed(condition, hover=True)["Orc"].height == 7


def test_whoever_falls_on_someone_lands_beside_them():
    table = on_open_ground(
        ann(at=[0, 0], actions=hex_of(conditions=["prone"])),
        orc(at=[1, 0], speed=WINGS, height=20),
    )
    table.do("move", "to 1,0", "do Hex", "Orc", 1, 1)
    assert max(abs(table["Orc"].x - 1), abs(table["Orc"].y)) == 1


@pytest.mark.parametrize("tactics", ["plain", "smart"])
def test_a_flier_comes_down_to_strike(tactics):
    sides = ann(at=[0, 0], speed=WINGS, height=60), orc(at=[9, 0], hp=1, speed=0, attacks=[])
    told = str(holmgang.fight(encounter("dnd5e", *sides, distance=5, tactics=tactics), 1))
    assert "to 5 ft" in told
    assert "Victory for A" in told


@pytest.mark.parametrize("tactics", ["plain", "smart"])
def test_nobody_waits_under_a_flier_while_a_foe_is_on_the_ground(tactics):
    aloft = bo(at=[0, 1], speed=WINGS, height=15, attacks=[{**BOW, "damage": "1 piercing"}])
    sides = ann(at=[0, 0]), [aloft, orc(at=[20, 0], speed=0)]
    meeting = encounter("dnd5e", *sides, distance=5, tactics=tactics, round_limit=6)
    assert "Ann attacks Orc" in str(holmgang.fight(meeting, 1))
