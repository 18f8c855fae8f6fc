"""A save finds a status by its name, though a later version has shifted it on the sheet."""

from dataclasses import replace

import pytest

import holmgang
from at_table import CASTER, play, started
from holmgang.files.dnd5e.catalogues.traits import RUNNING
from holmgang.table import LiveFight

GRIP = {"name": "Grip", "range": 30, "save": "str", "dc": 15, "conditions": "restrained"}
WITCH = {**CASTER, "traits": ["Keen Smell"], "actions": [{**GRIP, "save_ends": True}]}


def correct_the_trait(monkeypatch):
    """It now gives two statuses and an effect, which come before the others on the sheet."""
    aura = {"radius": 5, "stealth": 1}
    better = replace(RUNNING["Keen Smell"], always={"extra_damage": "1d4", "aura": aura})
    monkeypatch.setitem(RUNNING, "Keen Smell", better)


def witch_begins(path):
    return play(started("dnd5e", path, ann=WITCH), 6, 4, 2)


def test_a_spell_stays_that_spell(tmp_path, monkeypatch):
    play(witch_begins(tmp_path / "save"), "cast Bless", "Ann", "no more")
    correct_the_trait(monkeypatch)
    fight = play(LiveFight.open(tmp_path / "save"), "end turn", "end turn", "end turn")
    assert fight["ann"].conditions == ("Bless", "concentrating")
    assert play(fight, "attack Sword", "Bo").question.dice == "d20+5+1d4"


def test_the_save_to_end_it_that_was_being_asked_still_ends_it(tmp_path, monkeypatch):
    fight = play(witch_begins(tmp_path / "save"), "do Grip", "Bo", 1, "end turn", "end turn")
    assert (fight.question.owner, fight.question.why) == ("bo", "saving throw")
    assert "restrained" in fight["bo"].conditions
    correct_the_trait(monkeypatch)
    assert play(LiveFight.open(tmp_path / "save"), 15)["bo"].conditions == ()


def test_a_status_that_is_gone_from_the_sheet_is_named(tmp_path, monkeypatch):
    daze = {"name": "Daze", "time": "before_the_fight", "range": 0, "hostile": False, "ac": 1}
    usual = RUNNING["Keen Smell"]
    monkeypatch.setitem(RUNNING, "Keen Smell", replace(usual, actions=(daze,)))
    witch_begins(tmp_path / "save")
    monkeypatch.setitem(RUNNING, "Keen Smell", usual)
    with pytest.raises(holmgang.InputError, match="someone has Daze from Ann, who cannot give it"):
        play(LiveFight.open(tmp_path / "save"), "end turn")
