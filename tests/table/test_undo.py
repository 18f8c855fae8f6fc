"""Undo and redo, in mid-attack and after a restart."""

import pytest

from at_table import (
    DOWN,
    FOUR,
    HIT,
    MISS,
    asked,
    attacking,
    each_system,
    everything,
    harm,
    play,
    sheet,
    started,
)
from holmgang import InputError
from holmgang.table import LiveFight


@each_system
def test_an_attack_is_taken_back_roll_by_roll_with_a_restart_between(system, tmp_path):
    path = tmp_path / "save"
    end = everything(play(attacking(system, path), HIT[system], FOUR[system]))
    LiveFight.open(path).undo()
    fight = LiveFight.open(path)
    assert (asked(fight), harm(fight, "bo")) == (("ann", "damage"), 0)
    assert fight.undo().question.why == "attack"
    assert not any(line.event and line.event["type"] == "Attacked" for line in fight.log())
    LiveFight.open(path).redo()
    LiveFight.open(path).redo()
    assert everything(LiveFight.open(path)) == end


@each_system
def test_a_new_answer_ends_redo(system):
    fight = play(attacking(system), HIT[system])
    fight.undo()
    with pytest.raises(InputError):
        fight.roll([99])
    assert fight.can_redo
    play(fight, MISS[system])
    assert not fight.can_redo
    with pytest.raises(InputError, match="nothing to redo"):
        fight.redo()


def test_the_start_cannot_be_undone():
    fight = started("dnd5e")
    assert not fight.can_undo
    with pytest.raises(InputError, match="nothing to undo"):
        fight.undo()


@each_system
def test_one_undo_takes_back_all_that_followed_and_no_die_changes(system):
    fight = attacking(system)
    fight.set_automatic("B")
    before = everything(fight)
    lines = fight.set_automatic("A").lines
    assert fight.over
    fight.undo()
    assert everything(fight) == before
    assert fight.set_automatic("A").lines == lines


@each_system
def test_a_newcomer_and_a_death_are_undone(system, tmp_path):
    fight = attacking(system, tmp_path / "save")
    fight.override.add(sheet(system, "Di"), "Wolves")
    fight.override.set("bo", *DOWN[system])
    fight = LiveFight.open(tmp_path / "save")
    fight.undo()
    fight.undo()
    assert [fighter.id for fighter in fight.fighters] == ["ann", "bo", "cy"]
    assert harm(play(fight, HIT[system], FOUR[system]), "bo") == 4


def test_the_version_counts_undo_and_redo_too():
    fight = started("dnd5e")
    versions = [fight.version]
    for change in (fight.roll, fight.undo, fight.redo):
        change()
        versions.append(fight.version)
    assert versions == [1, 2, 3, 4]


@pytest.mark.parametrize(
    ("system", "keys", "name"),
    [
        ("dnd5e", {"bo": {"hp": "90d12"}, "rulings": {"monster_hit_points": "rolled"}}, "hp"),
        ("system16", {"bo": {"life": "90d12"}}, "life"),
    ],
)
def test_rolled_health_is_the_same_when_saved_and_loaded(system, keys, name, tmp_path):
    fight = started(system, tmp_path / "save", **keys)
    [line] = fight.roll().lines[:1]
    rolled = sum(line.event["throw"]["faces"])
    again = LiveFight.open(tmp_path / "save")
    assert again["bo"].numbers[name] == rolled
    # Another fighter makes the engine be built anew.
    again.override.add(sheet(system, "Di"), "B")
    assert again["bo"].numbers[name] == rolled
