"""Summoned creatures and other shapes at a live table, and in an adventuring day."""

import json

import pytest

import holmgang
from at_table import begun, play, sheet, three, turns, won
from holmgang.table import LiveFight

CALL = {"name": "Call", "uses": 1, "summons": {"fighter": sheet("dnd5e", "Imp"), "count": 2}}
SUMMONER = {"actions": [CALL]}
DRUID = {"forms": [{"name": "Wolf", "hp": 7}], "actions": [{"name": "Shift", "becomes": "Wolf"}]}


def called(path=None):
    return play(begun("dnd5e", path, ann=SUMMONER), "do Call")


def names(fight, ids):
    return [fight[id].name.split()[0] for id in ids]


def imps(fight):
    return [f.id for f in fight.fighters if f.name.startswith("Imp") and f.fate == "standing"]


def actors(fight, count):
    return names(fight, [turn.split()[1] for turn in turns(fight, count)])


def test_they_are_in_the_order_only_once_they_have_come():
    fight = begun("dnd5e", ann=SUMMONER)
    assert (names(fight, fight.order), imps(fight)) == (["Ann", "Bo", "Cy"], [])
    fight.choose("do Call")
    assert names(fight, fight.order) == ["Ann", "Imp", "Imp", "Bo", "Cy"]
    fight.undo()
    assert imps(fight) == []


def test_they_are_saved(tmp_path):
    fight = called(tmp_path / "save")
    assert actors(LiveFight.open(tmp_path / "save"), 4) == ["Ann", "Imp", "Imp", "Bo"]
    assert len(imps(fight)) == 2


@pytest.mark.parametrize(
    ("initiative", "expected"),
    [(5, ["Ann", "Di", "Imp", "Imp", "Bo", "Cy"]), (1, ["Ann", "Bo", "Cy", "Di", "Imp", "Imp"])],
)
def test_a_summoner_who_joins_brings_its_own(initiative, expected):
    fight = begun("dnd5e")
    fight.override.add(sheet("dnd5e", "Di", **SUMMONER), "B")
    turns(play(fight, initiative), expected.index("Di"))
    turns(play(fight, "do Call"), 6 - expected.index("Di"))
    assert actors(fight, 6) == expected
    assert {fight[imp].side for imp in imps(fight)} == {"B"}


def test_nobody_who_joins_comes_between_them_and_their_master():
    fight = called()
    fight.override.add(sheet("dnd5e", "Di"), "B")
    assert actors(play(fight, 5), 5) == ["Ann", "Imp", "Imp", "Di", "Bo"]


def test_they_follow_their_master_to_a_new_initiative():
    fight = called()
    turns(fight, 4)
    fight.override.set("ann", "initiative", 3)
    assert names(fight, fight.order) == ["Bo", "Ann", "Imp", "Imp", "Cy"]


def test_they_go_with_a_master_who_is_removed():
    fight = called()
    fight.override.remove("ann")
    assert (imps(fight), fight.winner) == ([], "B")


def test_a_rest_sends_them_away():
    fight = won(called())
    fight.rest("short")
    assert (imps(fight), fight.question) == ([], None)


def test_they_are_no_part_of_the_party():
    party = won(called()).party
    fight = LiveFight.start(three("dnd5e", ann=SUMMONER), party=party)
    assert ([member.id for member in party], imps(fight)) == (["ann"], [])
    assert fight["ann"].numbers["Call"] == 0


def test_those_of_an_automatic_master_are_automatic():
    fight = begun("dnd5e", bo=SUMMONER)
    play(fight, "end turn", "do Call").set_automatic("bo")
    assert fight.turn == "cy"


def test_a_party_comes_in_its_own_shape_with_its_own_wounds():
    fight = play(begun("dnd5e", ann={**DRUID, "current_hp": 15}), "do Shift: Wolf")
    assert (fight["ann"].numbers["hp"], fight["ann"].conditions) == (7, ("as Wolf",))
    later = LiveFight.start(three("dnd5e", ann=DRUID), party=won(fight).party)
    assert (later["ann"].numbers["hp"], later["ann"].numbers["max_hp"]) == (15, 20)


@pytest.mark.parametrize(("rest", "second"), [("short", 0), ("long", 1)])
def test_in_a_day_only_they_can_win_and_they_must_be_called_anew(rest, second):
    imp = {"name": "Imp", "attacks": [], "actions": [{"name": "Zap", "range": 30, "damage": 9}]}
    ann = {"name": "Ann", "attacks": [], "actions": [{**CALL, "summons": {"fighter": imp}}]}
    fight = {"foes": [{"name": "Post", "hp": 9, "attacks": []}]}
    keys = {"system": "dnd5e", "round_limit": 3, "rest": rest, "party": [ann]}
    day = holmgang.loads(json.dumps({**keys, "encounters": [fight, fight]}))
    result = holmgang.simulate(day, 4, seed=1)
    assert [stage.through for stage in result.encounters] == [1, second]
    assert [(f.name, f.dealt) for f in result.fighters] == [("Ann", 9 + 9 * second)]
