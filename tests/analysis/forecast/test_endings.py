"""When a fifth-edition fight is over, and when it is not."""

import json

import pytest

import holmgang
from fifth import END, HIT, ann, bo, hex_of, orc, rat, start
from holmgang.files.encounter import entry_of
from holmgang.table import LiveFight
from scripted import encounter

REGENERATION = {"name": "Regeneration", "amount": 10, "unless": ["fire"], "lingers": True}
CONTROL = hex_of(grants="controlled", hostile=True)
PIT = "#########\n#1.___.2#\n#########"


def troll(**keys):
    return orc(traits=[REGENERATION], **keys) | {"name": "Troll"}


def fights(plan, count=10):
    return [holmgang.fight(plan, seed=1, number=number) for number in range(1, count + 1)]


def fates(story):
    return [fighter.fate for fighter in story.fighters]


def test_a_troll_that_is_down_gets_up_again():
    table = start(ann(), troll(hp=1)).attack("Troll", HIT, 1)
    assert not table.fight.over
    assert (table.do(END).fate("Troll"), table.turn) == ("standing", "Troll")


def test_a_torch_must_be_lit_and_then_deals_1_fire_damage_with_no_proficiency():
    table = start(ann(items=["Torch"], abilities={"str": 14}), troll())
    assert "use Torch: Strike" not in table.offered
    table.do("use Torch: Light").until("Ann").do("use Torch: Strike", "Troll")
    assert table.dice == "d20+2"
    assert table.do(13).until("Ann").hp("Troll") == [49]


def test_a_burnt_troll_is_beaten_when_it_dies():
    table = start([ann(), bo(items=["Torch"], actions=hex_of(damage="1 fire"))], troll(hp=1))
    table.attack("Troll", HIT, 1).do(END, "do Hex", "Troll")
    assert not table.fight.over
    assert (table.do(END).fate("Troll"), table.winner) == ("dead", "A")


def test_oil_adds_5_to_the_next_fire_damage_only():
    table = start([ann(items=["Oil"]), bo(actions=hex_of(damage="1 fire"))], orc())
    table.do("use Oil", "Orc", 15, END, "do Hex", "Orc")
    assert table.hp("Orc") == [44]
    assert table.until("Bo").do("do Hex", "Orc").hp("Orc") == [43]


@pytest.mark.parametrize("tactics", ["plain", "smart"])
def test_ready_characters_finish_a_troll(tactics):
    party = {"players": True, "fighters": [{"class": "fighter", "level": 8, "count": 4}]}
    plan = encounter("dnd5e", party, {"use": "troll"}, distance=30, tactics=tactics)
    assert entry_of(plan).unkillable() == []
    assert {(story.winner, fates(story)[-1]) for story in fights(plan, 4)} == {("A", "dead")}


def test_with_no_fire_a_party_leaves_the_troll_and_the_verdict_says_why():
    fighters = [{"class": "fighter", "level": 8, "count": 4, "items": []}]
    party = {"players": True, "fighters": fighters}
    plan = encounter("dnd5e", party, {"use": "troll"}, distance=30, tactics="smart")
    assert entry_of(plan).unkillable() == [("Troll", ["acid", "fire"])]
    result = holmgang.simulate(plan, 4, seed=1)
    assert (result.sides[1].win, result.fighters[-1].dead) == (1, 0)
    assert result.rounds.mean < 10
    assert "acid or fire" in result.verdict.text


def test_the_last_of_a_side_is_captive_and_not_beaten_by_being_controlled():
    table = start(orc(actions=CONTROL), ann()).do("do Hex", "Ann", END)
    assert (table.turn, table.noted("is captive")) == ("Orc", ["Ann"])
    assert table.attack("Ann", HIT, 1).hp("Ann") == [46]


def test_the_controlled_fight_for_their_master_until_no_friend_stands():
    table = start(orc(actions=CONTROL), [ann(), bo(hp=1)]).do("do Hex", "Ann", END)
    assert (table.turn, table["Ann"].side) == ("Ann", 0)
    table.attack("Bo", HIT, 1)
    assert (table.fight.over, table["Ann"].side) == (False, 1)


def test_control_ends_when_its_master_falls():
    table = start([orc(actions=CONTROL, hp=1), rat()], [ann(), bo()]).do("do Hex", "Ann")
    table.until("Bo").attack("Orc", HIT, 1)
    assert (table.has("Ann"), table["Ann"].side) == (set(), 1)


def test_someone_whom_nothing_can_free_is_lost():
    master = {"name": "Ghost", "attacks": [], "initiative": 40, "actions": CONTROL}
    master |= {"speed": 0, "tactics": "smart"}
    immune = ann(immunities=["bludgeoning"])
    [story] = fights(encounter("dnd5e", master, immune), 1)
    assert (story.winner, fates(story), story.rounds) == ("A", ["standing", "lost"], 12)


def test_a_move_stops_60_feet_behind_the_line():
    table = start(ann(speed=100), orc(), distance=30, edges=None)
    assert table.reach() == 60
    assert start(ann(speed=100), orc(), distance=30, edges=25).reach() == 25


def test_whoever_runs_over_the_edge_has_fled_however_fast_the_foe():
    table = start([ann(), bo()], orc(speed=100), distance=30, edges=10).do("flee")
    assert (table.fate("Ann"), table.turn) == ("fled", "Bo")


@pytest.mark.parametrize(("speed", "over"), [(30, True), (40, False)])
def test_the_fight_ends_when_the_last_foe_runs_and_nobody_is_faster(speed, over):
    table = start(ann(), orc(speed=speed), distance=30).do("flee")
    assert table.fight.over is over


@pytest.mark.parametrize(
    ("keys", "rounds", "fate"),
    [
        ({"distance": 30}, 10, "fled"),
        ({"distance": 30, "edges": 10}, 1, "standing"),
        ({"room": "40x30"}, 10, "standing"),
    ],
)
def test_only_a_long_rout_with_no_walls_takes_someone_out_of_the_fight(keys, rounds, fate):
    turning = hex_of(grants="must_flee", hostile=True, rounds=rounds)
    table = start(ann(actions=turning), orc(), **keys).do("do Hex", "Orc", END)
    assert table.fate("Orc") == fate


def test_one_can_stand_over_the_fallen_in_a_corridor_and_it_gets_up_beside():
    party = {"players": True, "fighters": [ann(at=[2, 0], hp=4), bo(at=[1, 0])]}
    table = start(orc(at=[3, 0]), party, map="1....2").attack("Ann", HIT, 1).walk(2, 0)
    assert table.place("Orc") == table.place("Ann")
    table.do(END, 20)
    assert (table.fate("Ann"), table.place("Ann")) == ("standing", (3, 0))


@pytest.mark.parametrize("tactics", ["plain", "smart"])
@pytest.mark.parametrize(("hp", "winner"), [(50, None), (20, "B")])
def test_of_sides_that_cannot_meet_the_worse_off_gives_up(tactics, hp, winner):
    [story] = fights(encounter("dnd5e", ann(current_hp=hp), orc(), map=PIT, tactics=tactics), 1)
    assert (story.winner, story.rounds) == (winner, 12)


def test_a_long_way_to_the_foe_is_no_stalemate():
    [story] = fights(encounter("dnd5e", ann(hp=1), orc(hp=1), distance=1500), 1)
    assert "dead" in fates(story)


def test_blows_that_miss_are_no_stalemate():
    plan = encounter("dnd5e", ann(ac=40, hp=999), orc(ac=40, hp=999), round_limit=40)
    assert [story.rounds for story in fights(plan, 3)] == [40] * 3


def test_nobody_is_made_to_give_up_while_a_person_plays():
    fight = LiveFight.start(
        encounter("dnd5e", ann(), orc(), map=PIT), seed=1, automatic=["B"], machine_dice=["A"]
    )
    while fight.round < 15:
        fight.choose(END)
    assert not fight.over


@pytest.mark.parametrize("ground", [{"map": PIT}, {"distance": 30}])
def test_smart_does_not_stay_to_be_shot_by_someone_out_of_reach(ground):
    bow = [{"name": "Bow", "to_hit": 5, "damage": 1, "range": "150/600"}]
    aloft = {} if "map" in ground else {"speed": {"fly": 30}, "height": 60}
    plan = encounter("dnd5e", ann(), orc(attacks=bow, **aloft), tactics="smart", **ground)
    [story] = fights(plan, 1)
    assert (fates(story), story.rounds <= 3) == (["fled", "standing"], True)


def test_those_who_are_yet_to_be_summoned_are_no_losses_to_morale():
    foes = {"morale": 0.5, "fighters": [{"use": "vampire"}]}
    [story] = fights(encounter("dnd5e", ann(), foes, distance=30, tactics="smart"), 1)
    assert story.winner == "B"


def room(size, **keys):
    return holmgang.loads(
        json.dumps(
            {"system": "dnd5e", "room": size, **keys}
            | {"sides": [{"name": n, "fighters": [{"name": n, "ac": 10}]} for n in "AB"]}
        )
    )


@pytest.mark.parametrize("size", ["40x30", "40 x 30 ft", "40\u00d730", "40 ft by 30 ft", [40, 30]])
def test_a_room_as_people_write_it(size):
    terrain = entry_of(room(size)).setting().terrain
    assert (terrain.columns, terrain.rows) == (8, 6)


@pytest.mark.parametrize(
    ("size", "keys", "places"),
    [("40x30", {}, [(0, 2), (6, 2)]), ("30x60", {"distance": 15}, [(2, 4), (2, 7)])],
)
def test_the_lines_face_each_other_along_the_room(size, keys, places):
    assert [(s.setup.x, s.setup.y) for s in entry_of(room(size, **keys)).seats()] == places


def test_a_distance_that_the_room_cannot_hold_is_warned_of():
    [warning] = room("20x20", distance=60).warnings
    assert (warning.key, "start 15 feet apart" in warning.cause) == ("distance", True)


@pytest.mark.parametrize(
    ("size", "keys", "cause"),
    [
        ("big", {}, "room: expected a length and a width"),
        ("12x9 m", {}, "this system uses feet"),
        ("2x30", {}, "each way must be from 5"),
        ("5x5", {}, "room: is too small"),
        ("40x30", {"map": "1.2"}, "room: a map has its own walls"),
        ("40x30", {"edges": 10}, "edges: only open ground has edges"),
    ],
)
def test_a_room_that_cannot_be(size, keys, cause):
    with pytest.raises(holmgang.InputError, match=cause):
        room(size, **keys)


def test_a_fight_in_a_room_is_saved_with_its_walls(tmp_path):
    LiveFight.start(room("40x30"), tmp_path / "f", seed=1, machine_rolls=["all"])
    fight = LiveFight.open(tmp_path / "f")
    squares = [option.name.split(",") for option in fight.choose("move").question.options]
    assert {int(y) for _, y in squares} == set(range(6))
