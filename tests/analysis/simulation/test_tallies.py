"""What each fighter dealt, took and spent."""

import json
import re

import pytest

import holmgang
from commands import run
from holmgang.core.simulation import Simulation
from holmgang.files import plugins
from holmgang.files.encounter import new_fight
from scripted import encounter


def events(meeting, seed, kind):
    fight = new_fight(meeting)
    fight.listening = True
    Simulation(seed).play(fight, 1)
    return [event for event in fight.events if type(event).__name__ == kind]


def test_damage_beyond_the_last_point_counts_for_nobody():
    ann = {"name": "Ann", "weapons": [{"name": "Club", "damage": 4}], "willing": True, "life": 99}
    bo = ann | {"name": "Bo", "endurance": 3, "life": 2, "weapons": [{"name": "Air", "damage": 0}]}
    result = holmgang.simulate(encounter("system16", ann, bo), 7, 1)
    assert [(f.dealt, f.taken, f.spent) for f in result.fighters] == [(5, 0, {}), (0, 5, {})]


@pytest.mark.parametrize("seed", range(4))
def test_pentagram_counts_wounds_and_the_stress_paid(seed):
    tavern = holmgang.load("example:tavern")
    fates = holmgang.fight(tavern, seed).fighters
    wounds, stresses = events(tavern, seed, "Wounded"), events(tavern, seed, "Stressed")
    for who, fate in enumerate(fates):
        own = [min(e.wounds[1], e.bears + 1) for e in wounds if e.who == who]
        paid = sum(e.who == who and e.cause in ("defending", "countering") for e in stresses)
        assert fate.taken == max(own, default=0)
        assert fate.spent.get("Stress", 0) == paid
        assert set(fate.spent) <= {"Stress", "luck"}
        assert all(fate.spent.values())
    assert sum(f.dealt for f in fates[:2]) == sum(f.taken for f in fates[2:]) > 0


@pytest.mark.parametrize("name", ["ambush", "tavern", "toll-bridge"])
def test_the_means_are_those_of_the_fights_retold(name):
    meeting = holmgang.load(f"example:{name}")
    stories = [holmgang.fight(meeting, 2, number=number) for number in range(1, 5)]
    for who, fighter in enumerate(holmgang.simulate(meeting, 4, 2).fighters):
        fates = [story.fighters[who] for story in stories]
        assert fighter.dealt == sum(fate.dealt for fate in fates) / 4
        assert fighter.taken == sum(fate.taken for fate in fates) / 4
        stores = {store for fate in fates for store in fate.spent}
        assert fighter.spent == {s: sum(f.spent.get(s, 0) for f in fates) / 4 for s in stores}


def test_the_commands_show_them():
    arguments = "example:tavern", "--seed", 1
    vide = json.loads(run("simulate", *arguments, "-n", 9, "--json").stdout)["fighters"][1]
    row = rf"Vide +{vide['dealt']:.1f} +{vide['taken']:.1f} +Stress {vide['spent']['Stress']:.2f}"
    assert re.search(rf"Wounds dealt.*{row}", run("simulate", *arguments, "-n", 9).stdout, re.S)
    vide = json.loads(run("fight", *arguments, "--json").stdout)["fighters"][1]
    line = f"Vide: wounds dealt {vide['dealt']}, taken {vide['taken']}"
    assert line in run("fight", *arguments).stdout.partition("Victory")[2]


@pytest.fixture
def rules(fisticuffs):
    return plugins.entry_points(group=plugins.GROUP)["fisticuffs"].load()


def test_a_plug_in_that_names_its_numbers_has_tallies(fisticuffs, rules, monkeypatch):
    monkeypatch.setattr(rules, "health", "grit")
    monkeypatch.setattr(rules, "stores", ("breath",))
    monkeypatch.setattr(rules, "numbers", lambda self, sheet: {"grit": sheet.grit, "breath": 9})

    def turn(self, fight, me):
        me["breath"] -= 2
        fight.foes(me)[0]["grit"] -= 3

    monkeypatch.setattr(rules, "turn", turn)
    duel = encounter("fisticuffs", {"name": "Ann", "grit": 9}, {"name": "Bo", "grit": 4})
    assert [(f.dealt, f.taken, f.spent) for f in holmgang.simulate(duel, 3, 1).fighters] == [
        *((4, 3, {"breath": 4}), (3, 4, {"breath": 2}))
    ]


def test_a_plug_in_that_does_not_has_none(fisticuffs, rules, monkeypatch):
    monkeypatch.setattr(rules, "health", None)
    smith = json.loads(run("simulate", fisticuffs, "-n", 3, "--json").stdout)["fighters"][0]
    assert not smith.keys() & {"dealt", "taken"}
    assert "dealt" not in run("fight", fisticuffs).stdout
    monkeypatch.setattr(rules, "health", "girt")
    with pytest.raises(ValueError, match="`health` is 'girt'"):
        holmgang.fight(holmgang.load(fisticuffs))
