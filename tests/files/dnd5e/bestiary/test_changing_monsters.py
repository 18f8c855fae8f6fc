"""Keys beside `use`, and the warnings and errors that a game master meets with monsters."""

import json
import pickle

import pytest

import holmgang
from fifth import ann, hex_of, orc, start
from holmgang.files.encounter import entry_of

TREMOR = {"name": "Tremor", "time": "lair", "range": 60, "damage": "1d6 force"}


def load(fighter, foe=None, system="dnd5e", **keys):
    sides = [{"name": "A", "fighters": [fighter]}, {"name": "B", "fighters": [foe or ann()]}]
    return holmgang.loads(json.dumps({"system": system, "sides": sides, **keys}))


def first(encounter):
    return entry_of(encounter).sides[0].fighters[0]


def warned(*fighters, **keys):
    return " ".join(map(str, load(*fighters, **keys).warnings))


def test_more_traits_and_actions_are_added_once_and_survive_a_copy():
    encounter = load({"use": "troll", "more_traits": ["Pack Tactics"], "more_actions": TREMOR})
    for troll in map(first, (encounter, pickle.loads(pickle.dumps(encounter)))):
        assert [t.name for t in troll.traits] == ["Keen Smell", "Regeneration", "Pack Tactics"]
        assert [action.name for action in troll.actions] == ["Tremor"]
    assert encounter.warnings == ()
    assert len(first(load({"use": "troll"})).traits) == 2


def test_one_of_the_same_name_takes_its_place():
    troll = first(load({"use": "troll", "more_traits": {"name": "regeneration", "amount": 3}}))
    assert [t.amount for t in troll.traits if t.name == "Regeneration"] == [3]


def test_a_character_can_have_more_too():
    rogue = first(load({"name": "R", "class": "rogue", "level": 3, "more_traits": "Pack Tactics"}))
    assert {"Sneak Attack", "Pack Tactics"} <= {trait.name for trait in rogue.traits}


def test_a_mistake_is_shown_under_the_key_that_was_typed():
    with pytest.raises(holmgang.InputError, match=r"more_actions\[0\]\.time"):
        load({"use": "troll", "more_actions": [TREMOR | {"time": "soon"}]})


def test_what_a_key_drops_is_named():
    words = warned({"use": "troll", "traits": ["Pack Tactics", "Keen Smell"]})
    assert "loses Regeneration; write `more_traits`" in words
    assert "Fire Breath" in warned({"use": "adult red dragon", "actions": [TREMOR]})
    assert not warned({"use": "troll", "traits": [], "more_traits": ["Pack Tactics"]})
    assert not warned({"use": "ogre", "actions": [TREMOR]})


@pytest.mark.parametrize(
    ("key", "time"),
    [
        ("lair_actions", "lair"),
        ("bonus_actions", "bonus_action"),
        ("legendary_actions", "legendary"),
    ],
)
def test_a_heading_is_no_key(key, time):
    with pytest.raises(holmgang.InputError, match=f"under `actions`.*`time: {time}`"):
        load({"use": "ogre", key: [TREMOR]})


def test_a_legendary_action_that_cannot_be_paid_for():
    dear = [TREMOR | {"time": "legendary", "costs": 4}]
    assert "Tremor costs 4 legendary actions of 3" in warned(ann(actions=dear))
    assert not warned(ann(actions=dear, legendary_actions=4))
    assert "Wing Attack costs 2" in warned({"use": "adult red dragon", "legendary_actions": 1})


@pytest.mark.parametrize(
    ("monster", "rows", "words"),
    [
        ("wolf", ["1 . 2"], "a space is a wall"),
        ("wolf", ["1#", "#2"], "walls part 'A'"),
        ("wolf", ["1.__.2", "..__.."], "nobody flies or shoots"),
        ("wolf", ["1#2", "..."], ""),
        ("wolf", ["1_", "_2"], ""),
        ("specter", ["1#2"], ""),
        ("eagle", ["1__2"], ""),
        ("scout", ["1__2"], ""),
    ],
)
def test_a_map_on_which_the_sides_cannot_meet(monster, rows, words):
    found = warned({"use": monster}, map=rows)
    assert words in found
    assert bool(found) == bool(words)


@pytest.mark.parametrize("system", ["pentagram", "system16"])
@pytest.mark.parametrize("row", ["1#2", "1___2"])
def test_nor_in_the_other_systems(system, row):
    assert "cannot meet" in warned({"name": "Al"}, {"name": "Bo"}, system=system, map=[row])


@pytest.mark.parametrize(("typed", "advice"), [("1-2", "write 5-6"), ("3-5", "write 4-6")])
def test_a_recharge_that_does_not_run_up_to_six(typed, advice):
    with pytest.raises(holmgang.InputError, match=advice):
        load(ann(actions=[TREMOR | {"recharge": typed}]))


def cube_and(victim, *others):
    fighters = [[{"use": "gelatinous cube", "immunities": ["piercing"]}], [victim], *others]
    sides = [{"name": "ABC"[n], "fighters": side} for n, side in enumerate(fighters)]
    file = {"system": "dnd5e", "distance": 5, "round_limit": 3, "sides": sides}
    return str(holmgang.fight(holmgang.loads(json.dumps(file)), 1))


def test_whoever_is_in_the_cube_has_total_cover():
    victim = ann(hp=300, saves={"dex": -20}, abilities={"str": 1}, initiative=-30)
    bow = {"name": "Bow", "to_hit": 5, "damage": "1d4 piercing", "range": 100}
    story = cube_and(victim, [orc(at=[19, 0], attacks=[bow], initiative=-20)])
    engulfed = story.partition("Ann is restrained, engulfed")[2].partition("is no longer")[0]
    assert "  Orc\n" in engulfed
    assert "Orc attacks Ann" not in engulfed


def test_whoever_saves_against_an_engulfing_is_pushed_aside():
    gulp = {"name": "Gulp", "area": "0 ft radius", "save": "dex", "dc": 11, "damage": "9d6 acid"}
    gulp |= {"grants": ["engulfed"], "escape_dc": 10, "spares_held": True}
    ooze = orc(size="large", attacks=[], actions=[gulp], traits=["Water Form"])
    stories = (
        str(holmgang.fight(load(ooze, ann(hp=500), distance=5, round_limit=2), seed)).splitlines()
        for seed in range(6)
    )
    after = [
        lines[place + 1]
        for lines in stories
        for place, line in enumerate(lines)
        if "against Gulp" in line and "a success" in line
    ]
    assert after
    assert all("Ann moves" in line for line in after)


@pytest.mark.parametrize(("level", "hp"), [(2, 50), (3, 25), (5, 0)])
def test_a_level_of_exhaustion(level, hp):
    """The fourth halves the hit point maximum, and the sixth kills."""
    table = start(ann(actions=hex_of(exhausts=True)), orc(exhaustion=level)).do("do Hex", "Orc")
    assert table.hp("Orc") == [hp]
