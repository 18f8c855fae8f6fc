"""Healing between the fights of a day."""

import json

import pytest

import holmgang

ZAP = {"name": "Zap", "range": 30, "damage": 9}
BURST = {"name": "Burst", "time": "on_death", "area": "10 ft radius", "damage": "1 fire"}
POST = {"foes": [{"name": "Post", "hp": 1, "attacks": [], "initiative": -50, "actions": [BURST]}]}
MEND = {"name": "Mend", "level": 1, "range": 5, "heal": 4, "time": "1 minute"}


def day(hp, spells=(MEND,), ann=(), **keys):
    """Ann wins at once, and the burst leaves Bo with `hp`. Her spell is too slow for a fight."""
    casting = {"ability": "wis", "spells": list(spells)}
    party = [
        {"name": "Ann", "level": 3, "attacks": [], "actions": [ZAP], "spellcasting": casting},
        {"name": "Bo", "hp": 20, "current_hp": hp + 1, "attacks": []},
    ]
    party[0] |= {"initiative": 50, "immunities": "fire", **dict(ann)}
    file = {"system": "dnd5e", "party": party, "encounters": [POST, POST], **keys}
    return holmgang.loads(json.dumps(file))


def left(day):
    """Bo's hit points and Ann's level 1 slots, after each fight."""
    stages = holmgang.simulate(day, 2, seed=1).encounters
    return [
        (s.after_fight[1].numbers["hp"], s.after_fight[0].numbers["level 1 slots"]) for s in stages
    ]


@pytest.mark.parametrize(
    ("hp", "keys", "expected"),
    [
        (0, {}, (12, 1)),
        (10, {}, (14, 3)),
        (11, {}, (11, 4)),
        (11, {"spending": "freely"}, (19, 2)),
        (0, {"spending": "sparingly"}, (4, 3)),
        (0, {"rest": "short"}, (4, 3)),
        (1, {"rest": "short"}, (1, 4)),
        (1, {"spending": "never"}, (1, 4)),
    ],
)
def test_how_far_the_wounded_are_tended(hp, keys, expected):
    assert left(day(hp, **keys))[0] == expected


def test_nobody_is_tended_after_the_last_fight():
    assert left(day(1, encounters=[POST])) == [(1, 4)]


def test_features_go_before_slots_and_the_day_counts_what_was_spent():
    balm = {"name": "Balm", "range": 5, "heal": 6, "uses": 1, "time": "1 minute"}
    tended = day(1, ann={"actions": [ZAP, balm]})
    assert left(tended)[0] == (11, 3)
    assert holmgang.simulate(tended, 2, seed=1).fighters[0].spent == {"level 1 slots": 1, "Balm": 1}


def test_one_casting_reaches_all_its_targets():
    tended = day(10, [{**MEND, "targets": 2}], {"hp": 20, "current_hp": 15})
    ann, bo = holmgang.simulate(tended, 2, seed=1).encounters[0].after_fight
    assert (ann.numbers["hp"], bo.numbers["hp"], ann.numbers["level 1 slots"]) == (19, 14, 3)


def test_it_is_told():
    told = str(holmgang.fight(day(10), seed=1)).partition("After the fight")[2]
    assert "Ann casts Mend" in told
    assert "10 → 14" in told
