"""`casual` leaves out what is clever, and keeps what is sensible."""

import re

import holmgang
from scripted import encounter

AXE = {"name": "Axe", "to_hit": 30, "damage": 5}
BOW = {"name": "Bow", "to_hit": 30, "damage": 5, "range": "150/600"}
POST = {"name": "Post", "hp": 100, "speed": 0, "attacks": [AXE], "initiative": -30}


def told(tactics, ours, theirs, rounds=1, **keys):
    side = {"tactics": tactics, "players": True, "fighters": ours}
    return str(holmgang.fight(encounter("dnd5e", side, theirs, round_limit=rounds, **keys), 1))


def targets(story):
    return re.findall(r"Hero(?: \d)? attacks (.+?) with", story)


def test_each_takes_a_foe_of_its_own_and_keeps_to_it():
    heroes = [{"name": "Hero", "hp": 99, "attacks": [AXE], "count": 3}]
    casual = targets(told("casual", heroes, POST | {"count": 3}, rounds=2))
    assert sorted(casual[:3]) == ["Post 1", "Post 2", "Post 3"]
    assert casual[3:] == casual[:3]
    assert len(set(targets(told("smart", heroes, POST | {"count": 3}, rounds=2)))) == 1


def test_it_shoots_the_nearest_that_it_can_hurt_unless_the_file_prefers_another():
    archer = {"name": "Hero", "attacks": [BOW | {"damage": "5 piercing"}], "at": [0, 0]}
    near, far = (
        POST | {"name": "Near", "at": [4, 0]},
        POST | {"name": "Far", "hp": 60, "at": [9, 0]},
    )
    assert targets(told("casual", [archer], [near, far], distance=5)) == ["Near"]
    assert targets(told("casual", [archer | {"prefers": "weakest"}], [near, far], distance=5)) == [
        "Far"
    ]
    proof = near | {"immunities": "piercing"}
    assert targets(told("casual", [archer], [proof, far], distance=5)) == ["Far"]


def test_it_neither_kites_nor_readies_but_runs_in():
    orc = {"use": "orc", "initiative": -30}
    archer = [{"name": "Hero", "hp": 30, "attacks": [BOW]}]
    assert "Hero moves" in told("smart", archer, orc, distance=30)
    assert "Hero moves" not in told("casual", archer, orc, distance=30)
    story = told("casual", [{"name": "Hero", "hp": 30, "attacks": [AXE]}], orc, distance=60)
    assert story.count("Hero moves") == 2
    assert "gets ready" not in story


def test_it_heals_a_friend_who_falls():
    cleric = {"name": "Hero", "class": "cleric", "level": 3, "initiative": -50, "ac": 30}
    friend = {"name": "Pal", "hp": 20, "current_hp": 1, "ac": 1, "attacks": [AXE | {"damage": 30}]}
    story = told("casual", [friend, cleric], POST | {"initiative": 50})
    assert re.search(r"Pal falls.*Hero casts (Healing Word|Cure Wounds)", story, re.DOTALL)
