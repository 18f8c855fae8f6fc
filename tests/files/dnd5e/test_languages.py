"""Where a fighter's languages come from."""

import json

import pytest

import holmgang
from fifth import orc, start
from holmgang.files.dnd5e.languages import languages_in

BLOCK = "Small fey, neutral\nArmor Class 12\nHit Points 7 (2d6)\nSpeed 30 ft.\n{}Challenge 0"


def known_to(fighter):
    table = start({"name": "Ann", **fighter}, orc())
    return table["Ann"].sheet.languages


@pytest.mark.parametrize(
    ("line", "languages"),
    [
        ("\u2014", []),
        ("none", []),
        ("Common, Goblin", ["Common", "Goblin"]),
        ("Deep Speech, telepathy 120 ft.", ["Deep Speech"]),
        ("Abyssal, telepathy 60 ft. (only with those that understand Common)", ["Abyssal"]),
        (
            "Giant Owl, understands Elvish, and Sylvan but can't speak",
            ["Giant Owl", "Elvish", "Sylvan"],
        ),
        ("Druidic plus any two languages", ["Druidic", "Common"]),
        ("understands all languages it knew in life but can't speak", ["Common"]),
        ("understands commands given in any language but can't speak", ["all"]),
        ("all, telepathy 120 ft.", ["all"]),
    ],
)
def test_a_printed_line_is_read(line, languages):
    assert languages_in(line) == languages


@pytest.mark.parametrize(
    ("fighter", "languages"),
    [
        ({}, ["common"]),
        ({"type": "beast"}, []),
        ({"type": "monstrosity", "abilities": {"int": 4}}, []),
        ({"type": "beast", "languages": "Sylvan"}, ["sylvan"]),
        ({"languages": "none"}, []),
        ({"languages": ["Aquan", "orc"]}, ["primordial", "orc"]),
        ({"use": "shambling mound"}, []),
        ({"use": "roper"}, []),
        ({"use": "troll"}, ["giant"]),
        ({"use": "werewolf"}, ["common"]),
        ({"use": "troll", "languages": "Common"}, ["common"]),
        ({"class": "cleric"}, ["common"]),
        ({"class": "cleric", "race": "half-orc"}, ["common", "orc"]),
        ({"stat_block": BLOCK.format("Languages Sylvan\n")}, ["sylvan"]),
        ({"stat_block": BLOCK.format("Languages \u2014\n")}, []),
        ({"stat_block": BLOCK.format("")}, ["common"]),
    ],
)
def test_what_a_fighter_understands(fighter, languages):
    assert known_to(fighter) == languages


@pytest.mark.parametrize(
    "export",
    [
        {
            "name": "Hob",
            "armor_class": 12,
            "hit_points": 7,
            "strength": 8,
            "dexterity": 9,
            "special_abilities": [],
            "languages": "Sylvan",
        },
        {
            "monster": [
                {
                    "name": "Hob",
                    "ac": [12],
                    "hp": {"average": 7},
                    "str": 8,
                    "dex": 9,
                    "action": [],
                    "con": 9,
                    "source": "X",
                    "languages": ["Sylvan"],
                }
            ]
        },
        {"Name": "Hob", "AC": {"Value": 12}, "HP": {"Value": 7}, "Languages": ["Sylvan"]},
        {"name": "Hob", "ac": 12, "hp": 7, "stats": [10] * 6, "languages": "Sylvan"},
    ],
)
def test_an_import_keeps_them(export):
    (hob,) = holmgang.import_fighters(json.dumps(export).encode()).fighters
    assert hob.entry["languages"] == ["Sylvan"]
