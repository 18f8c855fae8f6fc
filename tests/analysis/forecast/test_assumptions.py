"""A result names what it takes for granted, and why a side lost."""

import csv
import json
from pathlib import Path

import pytest

import holmgang
from commands import run

INPUTS = Path(__file__).with_name("inputs")
AXE = {"name": "Axe", "to_hit": 30, "damage": "99 slashing"}
ANN = {"name": "Ann", "hp": 200, "initiative": 30, "attacks": [AXE]}
RAT = {"name": "Rat", "hp": 1}
OGRE = {"name": "Ogre", "hp": 900, "initiative": 60, "attacks": [AXE]}


def file(ours=(ANN,), theirs=(RAT,), us=(), them=(), **keys):
    sides = [
        {"name": "Us", "players": True, "fighters": ours, **dict(us)},
        {"name": "Them", "fighters": theirs, **dict(them)},
    ]
    return holmgang.loads(json.dumps({"system": "dnd5e", "sides": sides, **keys}))


def said(*fighters, **keys):
    return holmgang.simulate(file(*fighters, **keys), 2, 1).verdict.assumptions


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({}, "It is a brawl"),
        (
            {"distance": 40},
            "sides 40 ft apart and its edges 60 ft beyond them. The key room gives walls",
        ),
        ({"distance": 40, "edges": 15}, "its edges 15 ft beyond"),
        ({"room": "60x20"}, "a room of 60x20 ft, with the sides 30 ft apart"),
        # Four squares long, so they stand three apart.
        ({"room": "20x10", "distance": 90}, "with the sides 15 ft apart"),
        ({"map": ["1..2"]}, "the file's map"),
    ],
)
def test_the_ground(keys, words):
    [ground] = said(**keys)
    assert words in ground
    assert holmgang.odds(file(**keys)).assumptions[0].text == ground


def test_the_ground_in_metres_and_in_swedish():
    sides = [{"name": name, "fighters": [name]} for name in ("Ann", "Bo")]
    encounter = holmgang.loads(json.dumps({"system": "pentagram", "distance": 7.5, "sides": sides}))
    [ground] = holmgang.verdict(holmgang.simulate(encounter, 1, 1), "sv").assumptions
    assert "7,5 m mellan sidorna och kanterna 18 m bortom dem" in ground


@pytest.mark.parametrize(
    ("defence", "made_of", "text"),
    [
        ("nonmagical", [{}, {}], "Us has no magic weapons, which matter against Rat."),
        ("nonmagical", [{"silvered": True}], "Us has no magic weapons, which matter against Rat."),
        ("nonmagical", [{"magical": True}], "Us has magic weapons, which matter against Rat."),
        (
            "nonmagical",
            [{"magical": True}, {}],
            "Us has magic weapons, which matter against Rat, but not for Bo.",
        ),
        (
            "nonmagical nonsilvered",
            [{"adamantine": True}],
            "Us has no magic weapons (or silvered ones), which matter against Rat.",
        ),
        (
            "nonmagical nonadamantine",
            [{"adamantine": True}],
            "Us has adamantine weapons, which matter against Rat.",
        ),
        ("fire", [{}], None),
    ],
)
def test_weapons_where_a_foes_defences_turn_on_them(defence, made_of, text):
    ours = [
        ANN | {"name": name, "attacks": [AXE | keys]}
        for name, keys in zip(("Ann", "Bo"), made_of, strict=False)
    ]
    others = said(ours, [RAT | {"resistances": [defence]}])[1:]
    assert [each.removesuffix(" The key gear can give some.") for each in others] == [text] * bool(
        text
    )


def test_gear_by_tier_changes_what_is_said():
    ours, theirs = [{"class": "fighter", "level": 3}], [RAT | {"resistances": ["nonmagical"]}]
    assert said(ours, theirs)[1].startswith("Us has no magic weapons")
    assert said(ours, theirs, gear="magic")[1].startswith("Us has magic weapons")


def test_who_makes_light():
    dark = {"light": "dark", "grid": ["1..2"]}
    assert said(map=dark)[1].endswith("the fight begins with light from Ann.")
    assert said(map=dark, us={"makes_light": False})[1].endswith("nobody begins with a light.")


def test_what_becomes_of_a_beaten_party_is_said_where_it_is_beaten():
    ours = [ANN | {"hp": 98}]
    assert said(ours, [OGRE])[-1].startswith("A beaten party is killed")
    assert said(ours, [OGRE], them={"spares": True})[-1] == "A beaten party is spared by Them."
    assert not any("beaten" in each for each in said())


def test_a_troll_that_nobody_can_kill_comes_first():
    def details(damage):
        ours = [ANN | {"attacks": [AXE | {"damage": damage}]}]
        return holmgang.simulate(file(ours, [{"use": "troll"}]), 2, 1).verdict.details

    first = details("99 slashing")[0]
    assert first == "Troll cannot be killed: that takes acid or fire damage, and nobody has any."
    assert not any("Troll" in each for each in details("99 fire"))


def test_a_sweep_says_at_which_level_the_party_has_magic_weapons(tmp_path):
    plot, table = tmp_path / "plot.svg", tmp_path / "table.csv"
    shown = run(
        *("sweep", INPUTS / "magic-weapon-cliff.yaml", "--vary", "Party.level=10,11"),
        *("-n", 1, "--seed", 1, "--workers", 1, "--plot", plot, "--csv", table),
    ).stdout
    [row, _] = csv.DictReader(table.read_text("utf-8-sig").splitlines())
    for text in (shown, plot.read_text("utf-8"), row["assumptions"]):
        assert "Party.level = 10: Party has no magic weapons" in text
        assert "Party.level = 11: Party has magic weapons" in text


def test_a_sweep_of_the_distance_has_one_ground():
    [ground] = holmgang.sweep(file(distance=30), {"distance": [10, 20, 60]}, 1, 1).assumptions
    assert "10\u201360 ft apart" in ground.text
    assert ground.at is None


def test_a_day_says_in_which_fight_each_holds():
    fights = [{"foes": [RAT]}, {"foes": [RAT | {"resistances": ["nonmagical"]}]}]
    day = holmgang.loads(json.dumps({"system": "dnd5e", "party": [ANN], "encounters": fights}))
    ground, weapons = holmgang.simulate(day, 1, 1).assumptions
    assert (ground.kind, ground.encounters) == ("brawl", None)
    assert weapons.text.startswith("Fight 2: Party has no magic weapons")


def test_a_party_that_runs_is_said_to():
    ours = [RAT | {"name": "Pip", "initiative": -9}, ANN | {"hp": 900, "initiative": 0}]
    result = holmgang.simulate(file(ours, [OGRE], us={"morale": 0.5}), 5, 1)
    assert result.sides[0].defeats == {"fled": 1}
    assert "The party lost in all 5 fights by running away." in result.verdict.details


def test_a_draw_by_the_round_limit_is_said_to_be():
    result = holmgang.simulate(file([ANN], [RAT | {"hp": 900}], round_limit=1), 5, 1)
    assert result.draws == {"round_limit": 1}
    assert result.verdict.details[0].endswith("with both sides standing at the round limit.")
