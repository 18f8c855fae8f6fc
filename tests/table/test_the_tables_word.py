"""The table may know what the sheet does not."""

import json

import pytest

import holmgang
from holmgang.table import LiveFight

SWORD = {"name": "Sword", "to_hit": 0, "damage": "1d6 slashing"}


def begun(ann=(), orc=(), system="dnd5e", **keys):
    usual = {"hp": 50, "ac": 22, "attacks": [SWORD]} if system == "dnd5e" else {}
    sides = [
        {"name": "A", "players": True, "fighters": [{"name": "Ann", **usual, **dict(ann)}]},
        {"name": "B", "fighters": [{"name": "Orc", **usual, **dict(orc)}]},
    ]
    fight = LiveFight.start(holmgang.loads(json.dumps({"system": system, "sides": sides, **keys})))
    fight.override.order(["ann"])
    return fight


def aimed(fight, option="attack Sword"):
    fight.choose(option)
    if fight.question.kind == "choice":
        fight.choose("orc")
    return fight


@pytest.mark.parametrize(("total", "left"), [(21, 50), (23, 41), (-3, 50)])
def test_a_total_beyond_the_dice_is_taken_and_is_no_critical_hit(total, left):
    fight = aimed(begun())
    assert "the table's word holds" in fight.roll(total=total).warnings[0]
    if fight.question.why == "damage":
        assert fight.question.dice == "1d6"
        fight.roll(total=9)
    assert fight["orc"].numbers["hp"] == left


def test_advantage_by_hand_is_rolled_told_and_brings_sneak_attack():
    fight = aimed(
        begun({"class": "rogue", "level": 1, "attacks": [], "weapons": ["rapier"]}), "attack Rapier"
    )
    fight.override.advantage(1)
    assert fight.question.dice.startswith("2d20kh1")
    told = " ".join(map(str, fight.roll([3, 20]).lines))
    assert "advantage: the game master's word" in told
    while fight.question.kind == "roll":
        fight.roll()
    assert "Sneak Attack" in " ".join(map(str, fight.log()))


def test_a_blow_of_two_kinds_is_one_wound():
    fight = begun(orc={"resistances": ["fire"]})
    fight.override.damage("orc", 7, "slashing", more=[(5, "fire")])
    assert fight["orc"].numbers["hp"] == 50 - 7 - 2
    fight.override.add("Bo", "A")
    fight.roll()
    fight.override.set("ann", "hp", 0)
    fight.override.damage("ann", 1, "slashing", more=[(1, "fire"), (1, "cold")])
    assert fight["ann"].numbers["death_save_failures"] == 1


@pytest.mark.parametrize(("system", "name"), [("dnd5e", "blessed"), ("pentagram", "prone")])
def test_what_the_rules_do_not_count_runs_out_after_its_rounds(system, name):
    fight = begun(system=system)
    while fight.question.why not in ("act", "action"):
        fight.roll() if fight.question.kind == "roll" else fight.choose()
    fight.override.add_condition("orc", name, rounds=2)
    held = []
    for _ in range(4):
        held.append(name in fight["orc"].conditions)
        fight.choose("end turn")
    assert (held, fight["orc"].conditions) == ([True] * 4, ())


@pytest.mark.parametrize(
    ("square", "said"), [((2, 0), "a wall"), ((3, 0), "Nobody can stand"), ((9, 9), "off the map")]
)
def test_a_square_that_cannot_be_stood_on_is_warned_of(square, said):
    fight = begun(map={"grid": ["1.#_.2"]})
    assert said in fight.override.move("orc", *square).warnings[0]
    assert fight["orc"].square == square


def test_each_barred_option_has_its_rule():
    fight = begun({"class": "wizard", "level": 1}, distance=200)
    fight.override.set("ann", "level 1 slots", 0)
    assert {o.rule for o in fight.question.barred if "Magic Missile" in o.label} == {"uses"}
    fight.choose("dodge")
    assert {o.rule for o in fight.question.barred if o.label == "dash"} == {"action"}
