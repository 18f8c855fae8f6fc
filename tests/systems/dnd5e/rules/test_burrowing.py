"""Burrowing, by hand and by the tactics."""

import pytest

import holmgang
from fifth import BOW, END, HIT, MISS, ann, bo, hex_of, orc, own, start, sword
from holmgang.table import LiveFight
from scripted import encounter

DIGS = {"walk": 30, "burrow": 20}
GULP = {"grants": "swallowed", "conditions": ["blinded", "restrained"]}


def mole(**keys):
    return ann(**{"speed": DIGS, "at": [0, 0], **keys})


def farthest(table):
    """How many feet it could burrow eastwards."""
    if "burrow" not in table.offered:
        return 0
    x = table.place(table.turn)[0]
    return 5 * max(int(label[3:].split(",")[0]) - x for label in table.do("burrow").offered)


@pytest.mark.parametrize(
    ("before", "feet"),
    [([], 20), (["dash"], 40), (["move", "to -2,0"], 10), (["move", "to -4,0"], 0)],
)
def test_what_it_has_walked_comes_off_its_burrowing_speed(before, feet):
    assert farthest(start(mole(), orc(at=[20, 0])).do(*before)) == feet


def test_what_it_has_burrowed_comes_off_its_walking_speed():
    table = start(mole(), orc(at=[20, 0])).do("burrow", "to 2,0", "come up", "to 3,0")
    assert table.reach() == 15


@pytest.mark.parametrize(
    ("keys", "terrain", "feet"),
    [
        ({}, "rocky", 0),
        ({"traits": "Earth Glide"}, "rocky", 20),
        ({"traits": "Tunneler"}, "rocky", 10),
        ({"traits": "Tunneler"}, "snowy", 20),
        ({}, "underwater", 0),
        ({"exhaustion": 2}, [], 10),
        ({"conditions": "restrained"}, [], 0),
        ({"speed": 30}, [], 0),
    ],
)
def test_rock_takes_a_trait_and_what_slows_it_slows_its_digging(keys, terrain, feet):
    assert farthest(start(mole(**keys), orc(at=[20, 0]), terrain=terrain)) == feet


def test_nobody_burrows_in_a_brawl():
    assert "burrow" not in start(ann(speed=DIGS), orc()).offered


def test_underground_nothing_reaches_it_and_it_reaches_nothing():
    quake = own(area="30 ft radius", damage=5)
    table = start(mole(actions=quake), orc(at=[3, 0], attacks=[BOW], actions=quake))
    table.do("burrow", "to 3,0", "do Trick", END, "do Trick", END, END, "attack Bow")
    assert (table.hp("Ann", "Orc"), "Ann" in table.offered) == ([50, 50], False)


def test_it_comes_up_only_where_there_is_room_and_can_then_strike():
    table = start(mole(), orc(at=[3, 0])).do("burrow", "to 3,0", "come up")
    assert ("to 3,0" in table.offered, "to 5,0" in table.offered) == (False, False)
    assert table.do("to 4,0").attack("Orc", HIT, 1).hp("Orc") == [46]


def test_going_under_provokes_and_a_grip_keeps_it_up():
    grabber = orc(at=[1, 0], attacks=sword({"conditions": "grappled", "escape_dc": 10}))
    missed = start(mole(), grabber).do("burrow", "to 0,0", "attack Sword", MISS)
    held = start(mole(), grabber).do("burrow", "to 0,0", "attack Sword", HIT, 1)
    assert (missed["Ann"].underground, held["Ann"].underground) == (True, False)


def test_a_readied_blow_meets_it_as_it_comes_up():
    table = start(orc(at=[1, 0]), mole(at=[4, 0])).do(END, "burrow", "to 1,0", END)
    table.do("ready", "attack Sword", "comes within reach", "a foe", END, "come up", "to 0,0")
    assert table.waiting_for == "Orc: use the readied action"


@pytest.mark.parametrize("between", ["#", "_"])
def test_it_goes_under_walls_and_pits_but_cannot_come_up_in_them(between):
    table = start(mole(), orc(at=[5, 0]), map=[f".{between * 3}.."])
    assert table.do("burrow", "to 2,0", "come up").offered == ["to 0,0", "to 4,0"]


def test_it_lets_go_of_the_held():
    table = start(mole(), orc(at=[1, 0])).do("grapple", 20, 1, "burrow", "to 0,0")
    assert (table["Ann"].underground, table.conditions("Orc")) == (True, set())


def test_the_swallowed_go_along_and_come_out_on_the_floor():
    worm = mole(hp=4, speed={"burrow": 60}, senses={"blindsight": 30}, actions=hex_of(**GULP))
    table = start(
        [worm, bo(at=[2, 0])], orc(at=[1, 0]), map=["..." + "#" * 12 + ".", "." + "#" * 15]
    )
    table.do("do Hex", "Orc", "burrow", "to 9,0", END, END)
    assert table.place("Orc") == (9, 0)
    assert table.attack("Ann", HIT, HIT, 1).place("Orc") == (15, 0)


def digs(table):
    return table.noted("burrows") == ["Ann"]


@pytest.mark.parametrize("tactics", ["plain", "smart"])
def test_tactics_dig_to_a_foe_who_is_walled_off(tactics):
    table = start(mole(tactics=tactics), orc(at=[7, 0]), map=[".#####.."], auto=["Ann"]).do(END)
    assert (table.place("Ann"), table.waiting_for) == ((6, 0), "Ann: attack d20+5")
    assert (table.encounter.warnings, table.encounter.ignored) == ((), ())


@pytest.mark.parametrize(
    ("attacks", "at", "under"), [([BOW], 12, True), (sword(), 12, False), ([BOW], 7, False)]
)
def test_smart_closes_in_underground_only_under_fire(attacks, at, under):
    table = start(mole(tactics="smart"), orc(at=[at, 0], attacks=attacks), auto=["Ann"])
    assert digs(table) == under
    if under:
        assert table.place("Ann")[0] == 8
        assert table.do(END).waiting_for == "Ann: attack d20+5"


def test_a_slow_digger_does_not_leave_its_allies_to_be_shot():
    slow = mole(tactics="smart", speed={"walk": 30, "burrow": 10})
    archer = orc(at=[12, 0], attacks=[BOW])
    assert digs(start(slow, archer, auto=["Ann"]))
    assert not digs(start([slow, bo(at=[0, 1])], archer, auto=["Ann"]))


def test_it_does_not_wait_below_for_a_foe_who_has_flown():
    archer = orc(at=[12, 0], attacks=[BOW], speed={"fly": 30})
    table = start(mole(tactics="smart"), archer, auto=["Ann"]).do("fly up or down", "to 30 ft", END)
    assert table.noted("comes up") == ["Ann"]


def test_smart_escapes_underground_from_a_faster_foe():
    beaten = mole(tactics="smart", hp=8, morale=0.5)
    table = start(orc(at=[1, 0], speed=60), beaten, auto=["Ann"]).attack("Ann", HIT, 1).do(END)
    if not table.fight.over:
        table.do(END)
    assert (table.fate("Ann"), table.hp("Ann"), digs(table)) == ("fled", [4], True)


@pytest.mark.parametrize("ground", [{"distance": 90}, {"map": ["1...####_....2"] * 6}])
def test_fights_with_burrowers_on_both_sides_end(ground):
    sides = [[{"use": "ankheg"}, {"use": "scout"}], [{"use": "bulette"}, {"use": "giant badger"}]]
    fight = encounter("dnd5e", *sides, tactics="smart", round_limit=30, **ground)
    result = holmgang.simulate(fight, fights=10, seed=1, workers=1)
    assert sum(side.win for side in result.sides) == pytest.approx(1)


def test_the_table_shows_who_is_underground_and_can_take_it_back():
    fight = LiveFight.start(encounter("dnd5e", mole(), orc(at=[9, 0]), distance=30))
    fight.override.order(["ann", "orc"])
    fight.choose("burrow")
    fight.choose("to 1,0")
    assert "underground" in fight.fighters[0].conditions
    fight.undo()
    assert "underground" not in fight.fighters[0].conditions
