"""Names, wishes and changes that are easily misread."""

import dataclasses
import json
import shlex
from pathlib import Path

import pytest

import holmgang
from commands import run

YARD = """
system: system16
tactics: plain
sides:
  - {name: A, fighters: [{name: "Orm, the Bold", endurance: 0, life: 2}]}
  - name: B
    fighters: [{name: "a=b", count: 2}, {name: "2"}, {name: Thief}, {name: Thief}]
"""
DUEL = """
system: dnd5e
tactics: plain
sides:
  - {name: A, players: true, fighters: [{name: Siv, ac: 10, hp: 20}]}
  - {name: B, fighters: [{name: Orm, hp: 90, attacks: [{name: Fist, to_hit: 9, damage: 7}]}]}
"""
FEW = ("-n", 4, "--seed", 1, "--workers", 1)


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("yard.yaml").write_text(YARD)
    Path("duel.yaml").write_text(DUEL)


def swept(*options):
    return run("sweep", "yard.yaml", *options, *FEW).stdout


def test_the_most_numerous_foe_may_have_an_equals_sign_in_its_name():
    assert holmgang.sweep(holmgang.loads(YARD), fights=1).varied[0].name == "a=b.count"


def test_a_comma_in_a_name_parts_no_measures():
    result = swept("--vary", "2.life=1", "--measure", "win,orm, the bold.down,rounds", "--json")
    assert json.loads(result)["measures"] == ["win", "Orm, the Bold.down", "rounds"]


def test_a_heading_names_those_who_are_changed():
    assert "\n2: life" in swept("--vary", "2.life=1")
    assert "\nThief: life" in swept("--vary", "Thief.life=1")
    day = run("sweep", "example:mountain-pass", "--vary", "1.rest=none", *FEW).stdout
    assert "\nEncounter 1: rest" in day


def test_what_a_narrower_name_sets_is_not_said_to_change():
    said = swept("--vary", "B.life=1", "--set", "Thief.life=5")
    assert "B.life changes a=b.life, 2.life, but not Thief#1.life, Thief#2.life." in said


def test_the_baseline_follows_from_what_is_set():
    text = DUEL.replace("ac: 10, hp: 20", "class: fighter, level: 1, abilities: {con: 10}")
    result = holmgang.sweep(holmgang.loads(text), "Siv.hp=10,34", 1, fixed={"Siv.level": 5})
    # A d10, and 6 for each of four levels more.
    assert result.baseline == 34


def test_a_groups_risk_is_asked_of_one_of_them():
    with pytest.raises(holmgang.InputError, match=r"2 are called 'Thief'.*'Thief 1\.down'"):
        holmgang.sweep(holmgang.loads(YARD), measure="Thief.down")


def test_three_full_stops_are_no_range():
    with pytest.raises(holmgang.InputError, match=r"expected values such as 1\.\.8"):
        holmgang.sweep(holmgang.loads(YARD), "A.life*=1...4", fights=1)


def test_no_dice_are_tried_as_less_than_nothing():
    found = {each.name: each for each in holmgang.variables(holmgang.loads(YARD))}
    assert min(found["2.endurance"].values) == 0


def test_few_deaths_in_a_sure_defeat_are_not_called_safe():
    asked = ("balance", "duel.yaml", "--vary", "Orm.hp=90", "--dies", "90%", *FEW)
    asked += ("--set", "B.subdues=true")
    assert "the chance to win is only 0.0%" in run(*asked).stdout
    assert (
        "is only"
        not in run(
            *asked, "--set", "Siv.hp=900", "--set", "Fist.damage=0", "--set", "Siv.str=30"
        ).stdout
    )


def test_a_stopped_sweep_says_how_many_were_played():
    from holmgang.report.planning.labels import wording_for
    from holmgang.report.planning.tables import heading

    result = holmgang.sweep(holmgang.loads(YARD), "2.life=1,2", 1000, stop=lambda: True)
    assert "0 of the 1,000 fights of each" in str(next(heading(result, wording_for("en"))))


@pytest.mark.parametrize("command", [("simulate", *FEW), ("fight", "--seed", 1), ("odds",)])
def test_set_is_as_if_the_file_said_so(command):
    before = run(command[0], "duel.yaml", *command[1:], "--set", "Orm.hp=2", "--json").stdout
    Path("duel.yaml").write_text(DUEL.replace("hp: 90", "hp: 2"))
    assert json.loads(before) == json.loads(
        run(command[0], "duel.yaml", *command[1:], "--json").stdout
    )


def test_a_fight_is_retold_with_what_was_set():
    last = run("simulate", "duel.yaml", "--set", "Orm.hit points=2", *FEW).stdout.splitlines()[-1]
    assert shlex.split(last)[:5] == ["holmgang", "fight", "duel.yaml", "--set", "Orm.hit points=2"]


def test_a_days_result_from_before_verdicts_still_gives_its_json():
    result = holmgang.simulate(holmgang.load("example:mountain-pass"), 2, seed=1)
    assert dataclasses.replace(result, party=None).to_dict()["days"] == 2
