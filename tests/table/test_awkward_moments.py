"""Overrides and answers that are easy to get subtly wrong."""

import json

import pytest

import holmgang
from holmgang.table import LiveFight, StaleError
from scripted import encounter

TOVE = {"name": "Tove", "hp": 24, "attacks": [{"name": "Axe", "to_hit": 5, "damage": "1d8"}]}
CLERIC = {"name": "Cleric", "spellcasting": {"ability": "wis", "spells": ["Bless"]}}
ORC = {"name": "Orc", "ac": 5}


def fifth(*fighters, order, **keys):
    sides = {"players": True, "fighters": list(fighters)}, ORC
    fight = LiveFight.start(encounter("dnd5e", *sides), **keys)
    fight.override.order(order)
    return fight


def blessed():
    fight = fifth(CLERIC, TOVE, order=["cleric", "tove"])
    for option in ("cast Bless", "Tove", "no more", "end turn"):
        fight.choose(option)
    return fight


def bar(*grits):
    sides = [
        {"name": n, "fighters": [{"name": n, "grit": g}]}
        for n, g in zip("ABC", grits, strict=False)
    ]
    return LiveFight.start(holmgang.loads(json.dumps({"system": "fisticuffs", "sides": sides})))


def test_a_monsters_bare_name_brings_the_monster():
    fight = fifth(TOVE, order=["tove"])
    assert fight.override.add("goblin", "B").question.dice == "d20+2"
    assert fight["goblin"].numbers["hp"] == 7
    assert "only a name" in fight.override.add("goblni", "B").warnings[0]


def test_a_newcomer_goes_last_when_the_order_was_given_without_initiative():
    fight = fifth(TOVE, order=["tove"])
    fight.override.add("goblin", "B")
    assert "no initiative" in fight.roll([1]).warnings[0]
    assert fight.order == ("tove", "orc", "goblin")


@pytest.mark.parametrize(("total", "doubtful"), [(27, True), (9, True), (18, False), (29, False)])
def test_a_blessed_total_that_may_hide_a_1_or_a_20_is_warned_of(total, doubtful):
    fight = blessed()
    fight.choose("attack Axe")
    fight.choose("Orc")
    assert bool(fight.roll(total=total).warnings) == doubtful


def test_a_level_that_brings_new_slots_is_given_with_a_warning():
    fight = blessed()
    assert "effects end" in fight.override.set("cleric", "level", 3).warnings[0]
    slots = fight["cleric"].numbers
    assert (slots["level 1 slots"], slots["level 2 slots"]) == (1, 2)
    assert fight["tove"].conditions == ()


def test_a_drained_maximum_lasts_into_the_next_fight_until_a_long_rest():
    touch = {"name": "Touch", "damage": 6, "on_hit": {"drains": True}}
    sides = {"players": True, "fighters": [TOVE]}, {"name": "Wraith", "attacks": [touch]}
    haunting = encounter("dnd5e", *sides)
    fight = LiveFight.start(haunting)
    fight.override.attack("wraith", "tove")
    fight.roll([19])
    later = fifth(TOVE, order=["tove"], party=fight.party)
    assert (later["tove"].numbers["hp"], later["tove"].numbers["max_hp"]) == (18, 18)
    later.rest("long")
    assert later["tove"].numbers["max_hp"] == 24


def test_a_stale_reader_is_told_even_when_it_would_write_nothing(tmp_path):
    fight = LiveFight.start(encounter("dnd5e", TOVE, ORC), tmp_path / "fight")
    stale = LiveFight.open(tmp_path / "fight")
    fight.roll([18])
    for ask in (stale.undo, stale.redo, lambda: stale.export_json(tmp_path / "export")):
        with pytest.raises(StaleError):
            ask()


@pytest.mark.parametrize(
    ("system", "number", "out", "back"), [("pentagram", "wounds", 9, 0), ("system16", "life", 0, 2)]
)
def test_a_fall_and_a_rise_by_override_are_told(system, number, out, back):
    fight = LiveFight.start(encounter(system, {"name": "Ann"}, {"name": "Bo"}))
    assert "Bo is out of the fight." in map(str, fight.override.set("bo", number, out).lines)
    assert "Bo is back in the fight." in map(str, fight.override.set("bo", number, back).lines)


def test_in_a_plug_in_the_turn_is_the_one_that_is_asked_about(fisticuffs):
    fight = bar(4, 4, 4)
    assert (fight.turn, fight.question.owner) == ("a", "a")
    fight.override.order(["c", "b", "a"])
    assert (fight.turn, fight.question.owner) == ("a", "a")
    for answer in ("B", "jab"):
        fight.choose(answer)
    fight.roll([1])
    assert (fight.turn, fight.question.owner) == ("c", "c")


def test_in_a_plug_in_a_newcomer_acts_in_the_round_that_it_joins(fisticuffs):
    fight = bar(40, 40)
    fight.override.add({"name": "Late"}, "B")
    fight.set_automatic("a")
    fight.set_automatic("b")
    assert (fight.round, fight.turn) == (1, "late")
