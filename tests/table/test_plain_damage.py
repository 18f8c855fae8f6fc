"""Damage and healing that the game master deals, and several changes as one."""

import pytest

import holmgang
from at_random import seen
from at_table import begun, play
from holmgang.table import LiveFight


def hp(fight, *ids):
    return [fight[id].numbers["hp"] for id in ids]


def test_temporary_hit_points_go_first_and_healing_stops_at_the_maximum():
    fight = begun("dnd5e")
    fight.override.heal("bo", 3, "temp_hp")
    fight.override.damage(["bo", "cy"], 5)
    assert hp(fight, "bo", "cy") == [18, 15]
    fight.override.heal(["bo", "cy"], 4)
    assert hp(fight, "bo", "cy") == [20, 19]


@pytest.mark.parametrize(
    ("keys", "kind", "magical", "left"),
    [
        ({"resistances": "fire"}, "Fire", False, 16),
        ({"resistances": "fire"}, "", False, 11),
        ({"vulnerabilities": "cold"}, "cold", False, 2),
        ({"immunities": "nonmagical slashing"}, "slashing", False, 20),
        ({"immunities": "nonmagical slashing"}, "slashing", True, 11),
    ],
)
def test_defences_count_when_a_type_is_given(keys, kind, magical, left):
    fight = begun("dnd5e", bo=keys)
    fight.override.damage("bo", 9, kind, magical=magical)
    assert hp(fight, "bo") == [left]


@pytest.mark.parametrize(
    ("traits", "half", "left"),
    [([], True, [16, 11]), ([], False, [20, 11]), (["Evasion"], True, [20, 16])],
)
def test_each_saves_in_the_order_given(traits, half, left):
    fight = begun("dnd5e", bo={"traits": traits}, ann={"traits": traits})
    fight.override.damage(["bo", "ann"], 9, "fire", save="dexterity", dc=15, half=half)
    assert (fight.question.owner, fight.question.ability) == ("bo", "dex")
    fight.roll([15])
    fight.roll([14])
    assert (hp(fight, "bo", "ann"), fight.question.why) == (left, "act")


def test_dice_are_rolled_once_for_all_and_the_fight_ends_only_when_all_have_had_it():
    fight = begun("dnd5e")
    fight.override.damage(["bo", "cy", "ann"], "2d4+18")
    assert (hp(fight, "ann", "bo", "cy"), fight.over, fight.winner) == ([0, 0, 0], True, None)
    assert any("2d4 [" in line.text for line in fight.log() if line.kind == "override")


def test_it_asks_for_concentration_and_counts_against_the_dying():
    casting = {"ability": "wis", "spells": ["Shield of Faith"]}
    fight = begun("dnd5e", ann={"level": 1, "spellcasting": casting})
    play(fight, "cast Shield of Faith", "ann").override.damage("ann", 3)
    assert (fight.question.why, fight.question.using) == ("saving throw", "concentration")
    fight.roll([9])
    assert "concentrating" not in fight["ann"].conditions


def test_pentagram_has_wounds_and_stress():
    fight = begun("pentagram")
    fight.override.damage("bo", 2)
    fight.override.damage("bo", 3, "stress")
    fight.override.heal("bo", 1)
    assert [fight["bo"].numbers[name] for name in ("wounds", "stress")] == [1, 3]


def test_system_16_loses_endurance_first_and_regains_life_first():
    fight = begun("system16", bo={"endurance": 4, "life": 5})

    def health():
        return [fight["bo"].numbers[name] for name in ("endurance", "life")]

    fight.override.damage("bo", 6)
    assert health() == [0, 3]
    fight.override.heal("bo", 3)
    assert health() == [1, 5]
    fight.override.damage("bo", 2, "life")
    assert health() == [1, 3]


@pytest.mark.parametrize(
    ("system", "amount", "keys", "cause"),
    [
        ("dnd5e", -1, {}, "from 0"),
        ("dnd5e", "2d", {}, "2d"),
        ("dnd5e", 1, {"kind": "fier"}, "fire"),
        ("dnd5e", 1, {"save": "dex"}, "DC"),
        ("pentagram", 1, {"save": "dex", "dc": 5}, "no saving throws"),
        ("system16", 1, {"kind": "fire"}, "endurance"),
    ],
)
def test_what_means_nothing_is_refused(system, amount, keys, cause):
    fight = begun(system)
    before = fight.version
    with pytest.raises(holmgang.InputError, match=cause):
        fight.override.damage("bo", amount, **keys)
    assert fight.version == before


def test_changes_made_together_are_one_entry(tmp_path):
    fight = begun("dnd5e", tmp_path / "save")
    before, version = seen(fight), fight.version
    with fight.together():
        fight.override.add({"name": "Di", "hp": 9}, "B")
        fight.roll([1])
        fight.override.set("di", "ac", 12)
        fight.override.damage(["di", "bo"], 2)
    fight = LiveFight.open(tmp_path / "save")
    assert (hp(fight, "di", "bo"), fight.stat_block("di")["ac"]) == ([7, 18], 12)
    assert fight.version == version + 1
    fight.undo()
    assert seen(fight) == before


def test_if_one_fails_none_is_made():
    fight = begun("dnd5e")
    before = seen(fight)

    def two_changes():
        with fight.together():
            fight.override.add("Di", "B")
            fight.undo()

    with pytest.raises(holmgang.InputError, match="together"):
        two_changes()
    assert seen(fight) == before
    fight.override.add("Ed", "B")
    assert [fighter.id for fighter in fight.fighters] == ["ann", "bo", "cy", "ed"]


def test_with_no_option_the_tactics_choose():
    fight = begun("dnd5e")
    fight.choose()
    assert (fight.question.why, fight["ann"].automatic) == ("target", False)
