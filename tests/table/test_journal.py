"""The file of a live fight: what is acknowledged is in it, and nothing in it is ever changed."""

import sqlite3
from contextlib import closing

import pytest

from at_table import FOUR, HIT, asked, attacking, each_system, everything, harm, play, started
from holmgang.table import LiveFight, SaveError, StaleError


def rows(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("SELECT * FROM journal ORDER BY number").fetchall()


@each_system
def test_the_file_alone_holds_each_answer_when_it_is_acknowledged(system, tmp_path):
    fight = attacking(system, tmp_path / "save")
    for faces in (HIT[system], FOUR[system]):
        fight.roll(faces)
        (tmp_path / "copy").write_bytes((tmp_path / "save").read_bytes())
        assert everything(LiveFight.open(tmp_path / "copy")) == everything(fight)
    assert sorted(file.name for file in tmp_path.iterdir()) == ["copy", "save"]


def test_the_journal_only_grows(tmp_path):
    path = tmp_path / "save"
    fight = attacking("dnd5e", path)
    for change in (fight.roll, fight.undo, fight.redo, fight.undo, fight.override.force_hit):
        before = rows(path)
        change()
        assert rows(path)[:-1] == before
    with closing(sqlite3.connect(path)) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (1,)
        for statement in ("DELETE FROM journal", "UPDATE journal SET checksum = 0"):
            with pytest.raises(sqlite3.IntegrityError, match="append only"):
                database.execute(statement)


@each_system
def test_export_and_import_keep_everything_and_redo(system, tmp_path):
    fight = play(attacking(system), HIT[system], FOUR[system])
    fight.undo()
    fight.export_json(tmp_path / "export")
    LiveFight.import_json(tmp_path / "export", tmp_path / "save")
    again = LiveFight.open(tmp_path / "save", lang="nb")
    assert again.log() == fight.log("nb") != fight.log()
    assert again.fighters == fight.fighters
    again.export_json(tmp_path / "again")
    assert (tmp_path / "again").read_bytes() == (tmp_path / "export").read_bytes()
    again.redo()
    assert harm(again, "bo") == 4
    again.undo()
    again.roll()
    fight.roll()
    assert again.log("en") == fight.log()


def test_no_file_is_overwritten(tmp_path):
    fight = started("dnd5e", tmp_path / "save")
    fight.export_json(tmp_path / "export")
    (tmp_path / "notes").write_text("mine")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    for file in before:
        with pytest.raises(SaveError, match="exists"):
            started("system16", file)
        with pytest.raises(SaveError, match="exists"):
            LiveFight.import_json(tmp_path / "export", file)
        with pytest.raises(SaveError):
            fight.export_json(file)
    with pytest.raises(SaveError, match="own file"):
        fight.export_json(tmp_path / "save", replace=True)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before
    fight.roll()
    fight.export_json(tmp_path / "export", replace=True)
    assert LiveFight.import_json(tmp_path / "export").version == 2


def test_what_is_not_there_is_not_made(tmp_path):
    for opening in (LiveFight.open, LiveFight.import_json):
        for path in (tmp_path / "nothing", tmp_path):
            with pytest.raises(SaveError, match="cannot read the file"):
                opening(path)
    with pytest.raises(SaveError, match="cannot write the file"):
        started("dnd5e", tmp_path / "no folder" / "save")
    assert list(tmp_path.iterdir()) == []


def test_any_file_name_will_do_and_the_folder_may_change(tmp_path, monkeypatch):
    name = "50% of Åsa's #1 fight"
    monkeypatch.chdir(tmp_path)
    fight = started("dnd5e", name)
    monkeypatch.chdir(tmp_path.parent)
    fight.roll()
    assert LiveFight.open(tmp_path / name).version == 2


@each_system
def test_the_stale_writer_is_told_and_catches_up(system, tmp_path):
    first = attacking(system, tmp_path / "save")
    second = LiveFight.open(tmp_path / "save")
    override = second.override
    first.roll(HIT[system])
    written = (tmp_path / "save").read_bytes()
    for change in (second.roll, second.undo, override.force_miss):
        with pytest.raises(StaleError, match="reload"):
            change()
    assert (tmp_path / "save").read_bytes() == written
    assert asked(second) == ("ann", "attack")
    second.reload()
    assert harm(play(second, FOUR[system]), "bo") == 4
    override.remove("cy")
    first.reload()
    assert everything(first) == everything(second)


def test_another_fight_of_the_same_length_is_not_written_to(tmp_path):
    fight = started("dnd5e", tmp_path / "save")
    (tmp_path / "save").unlink()
    started("pentagram", tmp_path / "save")
    with pytest.raises(StaleError):
        fight.roll()


@each_system
def test_a_write_to_a_file_that_is_away_loses_nothing(system, tmp_path):
    fight = attacking(system, tmp_path / "save")
    before = everything(fight)
    (tmp_path / "save").rename(tmp_path / "away")
    for change in (fight.roll, fight.undo, lambda: fight.override.add("Di", "B")):
        with pytest.raises(SaveError, match="cannot save"):
            change()
    assert everything(fight) == before
    assert not (tmp_path / "save").exists()
    (tmp_path / "away").rename(tmp_path / "save")
    play(fight, HIT[system], FOUR[system])
    assert harm(LiveFight.open(tmp_path / "save"), "bo") == 4
