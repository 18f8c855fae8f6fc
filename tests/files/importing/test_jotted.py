"""Monsters as game masters jot them down, and as scanned pages spoil them."""

import json

import pytest

from holmgang.cli.commands import import_
from holmgang.files import library
from holmgang.files.storage import library_index
from pasting import AS_KEYS, HOUND, imported, keys, only

HEAD = "Brute\nAC 12\nHP 30\nSpeed 30'\nSTR 10 DEX 10 CON 10 INT 10 WIS 10 CHA 10\n"


def doubts(fighter):
    return [warning.cause for warning in fighter.warnings]


@pytest.mark.parametrize(
    ("line", "to_hit", "damage", "where"),
    [
        ("Club: +5 to hit, 1d6+3", 5, "1d6+3 bludgeoning", {"reach": 5}),
        ("Mace +4 (1d6+2)", 4, "1d6+2 bludgeoning", {"reach": 5}),
        ("- **Bite** -1 to hit, d4", -1, "1d4 piercing", {"reach": 5}),
        ("Pike - to hit +6, damage: 1T10 + 4", 6, "1d10+4 piercing", {"reach": 10}),
        ("Longbow: +4, 1d8+2", 4, "1d8+2 piercing", {"range": "150/600"}),
        ("Dagger: +4, 1d4", 4, "1d4 piercing", {"reach": 5, "range": "20/60"}),
        ("Claws: +6 to hit, 2d8+4+1d6 fire", 6, "2d8+4 slashing + 1d6 fire", {"reach": 5}),
        ("Bolt. +5 to hit, 11 (2d10) fire damage (range 120')", 5, "2d10 fire", {"range": 120}),
        (
            "Rock. Ranged Attack: +3 to hit, range 30/60. Hit: 2 cold",
            3,
            "2 cold",
            {"range": "30/60"},
        ),
    ],
)
def test_an_attack_in_shorthand(line, to_hit, damage, where):
    fighter = only(HEAD + line)
    [attack] = fighter.entry["attacks"]
    assert attack == {"name": attack["name"], "to_hit": to_hit, "damage": damage, **where}
    assert (doubts(fighter), fighter.ignored, fighter.entry["speed"]) == ([], (), 30)


@pytest.mark.parametrize(
    "words",
    [
        "+5 to hit, 1d6+3 x2",
        "+5 to hit, 1d8 + 2 + PB",
        "+5 to hit, 1d6 psionic",
        "+5 to hit, 1d6 fire if the target is prone",
        "+5 to hit, reach 3 m, 1d6",
        "+5 to hit, DC 12 Dex, 1d6",
    ],
)
def test_shorthand_in_doubt_is_named_and_kept(words):
    fighter = only(f"{HEAD}Zap: {words}")
    assert fighter.ignored == ("Zap",)
    assert words in fighter.entry["notes"]
    assert doubts(fighter) == ["it has no attack that is run"]


def test_jotted_lines_follow_each_other_without_full_stops():
    fighter = only(
        f"{HEAD}Immunities: poisoned, poison, charmed\nCR: \u00bd\nAttacks\n"
        "Multiattack: 2 claws and 1 bite\nClaw: +6 to hit, 2d8\n"
        "Bite: +6 to hit, 1d6, and the target is grappled (escape DC 14)\n"
        "Spit (recharge 5-6): 15 ft cone, DC 13 Dex save, 4d6 acid, half on success"
    )
    entry = fighter.entry
    assert (entry["immunities"], entry["cr"]) == (["poison"], 0.5)
    assert entry["condition_immunities"] == ["poisoned", "charmed"]
    assert entry["multiattack"] == ["Claw", "Claw", "Bite"]
    assert "grappled" in str(entry["attacks"][1]["on_hit"])
    assert entry["actions"] == [
        {"name": "Spit", "area": "15 ft cone", "save": "dex", "dc": 13}
        | {"damage": "4d6 acid", "half": True, "recharge": 5}
    ]
    assert (doubts(fighter), fighter.ignored) == ([], ())


def test_whatever_is_assumed_is_said():
    assert doubts(only("Thug\nAC 11, HP 32, Zap +4 (1d6+2)")) == [
        "it has no speed; 30 ft. is assumed",
        "it has no score for str, dex, con, int, wis, cha; 10 is assumed",
        "Zap has no reach or range, so it is a melee attack at 5 ft.",
        "Zap has damage with no type; bludgeoning is assumed",
    ]


@pytest.mark.parametrize(
    ("whole", "split"),
    [
        ("Class 14", "Class 1 4"),
        ("45 (6d10 + 12)", "4 5 (6d1 0 + 1 2)"),
        ("Speed 40", "Speed 4 0"),
        ("18 (+4) 14", "1 8 (+4) 1 4"),
        ("DC 12", "DC 1 2"),
        ("15-foot", "1 5-foot"),
        ("Hit: 11", "Hit: 1 1"),
    ],
)
def test_a_number_that_a_scan_has_split(whole, split):
    assert whole in HOUND
    assert keys(only(HOUND.replace(whole, split))) == AS_KEYS


@pytest.mark.parametrize(("rating", "cr"), [("1 0 (5,900 XP)", 10), ("l (200 XP)", 1)])
def test_a_scanned_challenge_rating(rating, cr):
    fighter = only(HOUND.replace("3 (700 XP)", rating))
    assert fighter.entry["cr"] == cr
    assert "is read as" in doubts(fighter)[0]


def test_numbers_in_doubt_are_named():
    text = HOUND.replace("14 (natural armor)", "12 + PB").replace("45 (6d10 + 12)", "12/40")
    fighter = only(text.replace("18 (+4)", "13 (+4)"))
    assert fighter.ignored == ("Armour class (12 + PB)",)
    assert doubts(fighter) == [
        "a score of 13 does not give +4; the score is used",
        "its hit points are taken to be 40, from '12/40'",
    ]


def test_5etools_hit_dice_with_no_average():
    monster = {"name": "Drake", "ac": [16], "hp": {"formula": "10d10+30"}}
    assert only(json.dumps(monster | dict.fromkeys(("str", "dex", "con"), 16))).entry["hp"] == 85


def test_a_sheets_counts_classes_and_metres():
    ogres, wolves, both, cleric = imported(
        "Name,Class,Level,Speed\nOgre x2,,,\n3x Wolf,,,\n"
        "Tor,Rogue 2/Fighter 3,5,\nYlva,Cleric (Life) 3,,9"
    ).fighters
    assert [(each.name, each.entry["count"]) for each in (ogres, wolves)] == [
        ("Ogre", 2),
        ("Wolf", 3),
    ]
    assert (both.entry["class"], both.entry["level"]) == ("Fighter", 5)
    assert doubts(both) == ["only one class is run, so it is a Fighter of level 5"]
    assert (cleric.entry["subclass"], cleric.entry["level"]) == ("Life", 3)
    assert doubts(cleric) == ["a speed of 9 is read as feet, not metres or squares"]


def test_the_library_is_listed_once_however_many_are_saved(tmp_path, monkeypatch):
    monkeypatch.setenv("HOLMGANG_DATA", str(tmp_path / "data"))
    file = tmp_path / "brutes.txt"
    file.write_text("\n".join(HEAD.replace("Brute", f"Brute {letter}") for letter in "ABCD"))
    listings, listed = [], library_index.listed
    monkeypatch.setattr(library_index, "listed", lambda path: listings.append(1) or listed(path))
    for replace in (False, True):
        import_.run([str(file)], system=None, save=True, replace=replace, json=False)
    assert len(listings) == 2
    assert library.names("dnd5e") == ["Brute A", "Brute B", "Brute C", "Brute D"]
    assert len(list((tmp_path / "data" / "trash").iterdir())) == 4


def test_a_spell_from_another_book_does_not_cost_the_character():
    witch = only('Name,Class,Antal,Spells\nMira,wizard 3,2 st,"Magic Missile, Bog Bolt"')
    assert (witch.entry["spells"], witch.entry["count"]) == (["Magic Missile"], 2)
    assert "Bog Bolt" in witch.ignored


def test_scores_among_a_fighters_other_keys():
    scores = {"str": 14, "dex": 12, "con": 13}
    brute = {"name": "Brute", "ac": 14, "hp": 22, "speed": 30, "cr": 1, "size": "large"}
    attacks = [{"name": "Axe", "to_hit": 4, "damage": "1d8+2"}]
    assert only(json.dumps(brute | scores | {"attacks": attacks})).entry["abilities"] == scores
