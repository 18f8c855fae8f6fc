"""The game master changes the order, and brings fighters in and takes them out in mid-round."""

import pytest

from at_table import (
    HIT,
    asked,
    attacking,
    begun,
    each_system,
    everything,
    play,
    sheet,
    started,
    turns,
)
from holmgang import InputError

with_initiative = pytest.mark.parametrize("system", ["dnd5e", "pentagram"])


@each_system
def test_when_the_one_whose_turn_it_is_leaves_the_next_acts(system):
    fight = begun(system)
    turns(fight, 1)
    fight.override.remove("bo")
    assert (fight["bo"].fate, fight.order) == ("removed", ("ann", "cy"))
    assert turns(fight, 3) == ["1 cy", "2 ann", "2 cy"]


@each_system
@pytest.mark.parametrize(
    ("gone", "expected"), [("bo", ["1 cy", "2 ann"]), ("cy", ["2 ann", "2 bo"])]
)
def test_the_last_turn_of_a_round_survives_a_removal(system, gone, expected):
    fight = begun(system)
    turns(fight, 2)
    fight.override.remove(gone)
    assert turns(fight, 2) == expected


@each_system
@pytest.mark.parametrize("answers", [0, 1])
def test_an_attack_goes_with_its_target(system, answers):
    fight = play(attacking(system), *[HIT[system]] * answers)
    fight.override.remove("bo")
    assert fight.question.kind == "choice"


@each_system
def test_removing_the_last_foe_ends_the_fight(system):
    fight = begun(system)
    fight.override.remove("bo")
    assert fight.override.remove("cy").lines[-1].text == "Victory for A in round 1."


@each_system
def test_someone_removed_before_the_first_round_rolls_nothing(system):
    keys = {
        "dnd5e": {"bo": {"hp": "4d8"}, "rulings": {"monster_hit_points": "rolled"}},
        "pentagram": {},
        "system16": {"bo": {"life": "1d6"}},
    }
    fight = started(system, **keys[system])
    fight.override.remove("bo")
    play(fight, *([] if system == "system16" else [6, 2]))
    assert turns(fight, 3) == ["1 ann", "1 cy", "2 ann"]


@with_initiative
@pytest.mark.parametrize(
    ("initiative", "expected"),
    [
        (5, ["3 bo", "3 cy", "4 ann", "4 di", "4 bo"]),
        (3, ["3 bo", "3 di", "3 cy", "4 ann", "4 bo"]),
        (1, ["3 bo", "3 cy", "3 di", "4 ann", "4 bo"]),
    ],
)
def test_someone_who_joins_in_round_3_is_placed_by_initiative(system, initiative, expected):
    fight = begun(system)
    turns(fight, 7)
    fight.override.add(sheet(system, "Di"), "B")
    assert (asked(fight), fight.turn) == (("di", "initiative"), "bo")
    assert turns(play(fight, initiative), 5) == expected


def test_someone_who_joins_in_system16_rolls_health_and_declares():
    fight = begun("system16")
    turns(fight, 7)
    fight.override.add("Di", "B")
    assert (asked(fight), fight.turn) == (("di", "endurance"), "bo")
    play(fight, [2], [5])
    assert (fight["di"].numbers["endurance"], fight["di"].numbers["life"]) == (2, 5)
    assert turns(fight, 4) == ["3 bo", "3 cy", "3 di", "4 ann"]


@with_initiative
def test_someone_joins_before_the_order_is_settled(system):
    fight = play(started(system), 6)
    fight.override.add(sheet(system, "Di"), "A")
    assert play(fight, 3, 4, 2).order == ("ann", "bo", "di", "cy")
    assert fight["di"].player


@pytest.mark.parametrize(("before", "after"), [([], [6, 4, 2]), ([6, 4, 2], [])])
def test_a_group_of_monsters_joins_with_one_roll(before, after):
    fight = play(started("dnd5e"), *before)
    update = fight.override.add({"use": "goblin", "count": 2, "initiative": 0}, "b")
    assert [line.text for line in update.lines][:2] == [
        f"The game master brings in Goblin {number}." for number in (1, 2)
    ]
    assert play(fight, 5, *after).order == ("ann", "goblin-1", "goblin-2", "bo", "cy")
    assert fight["goblin-2"].numbers["initiative"] == 5


@each_system
def test_a_newcomer_gets_a_name_and_a_square_of_its_own(system):
    fight = begun(system, distance=10)
    fight.override.add(sheet(system, "Bo"), "B")
    assert [(f.id, f.name) for f in fight.fighters[1::2]] == [("bo", "Bo"), ("bo-2", "Bo 2")]
    assert len({fighter.square for fighter in fight.fighters}) == 4


@each_system
def test_a_new_side_fights_the_others(system):
    fight = begun(system)
    [warning] = fight.override.add(sheet(system, "Di"), "Wolves").warnings
    assert warning.startswith("Wolves is a new side")
    fight.override.remove("ann")
    assert not fight.over
    fight.override.remove("bo")
    fight.override.remove("cy")
    assert (fight.winner, fight.question) == ("Wolves", None)


def test_a_newcomer_is_checked_and_what_it_cannot_do_is_said():
    fight = begun("dnd5e")
    before = everything(fight)
    with pytest.raises(InputError, match=r"^hpp: .*did you mean 'hp'"):
        fight.override.add({"name": "Di", "hpp": 3}, "Wolves")
    assert everything(fight) == before
    update = fight.override.add({"name": "Di", "ignored": ["Howl"]}, "B")
    assert update.warnings == ("Not run for Di: Howl",)
    assert [(entry.fighter, entry.ability) for entry in fight.ignored] == [("Di", "Howl")]


@with_initiative
def test_the_order_is_changed(system):
    fight = begun(system)
    assert fight.override.order(["ann", "cy"]).warnings == ()
    assert turns(fight, 6) == ["1 ann", "1 cy", "1 bo", "2 ann", "2 cy", "2 bo"]


@with_initiative
def test_an_order_that_is_given_needs_no_initiative(system):
    fight = started(system)
    fight.override.add(sheet(system, "Di"), "B")
    fight.override.order(["cy", "di"])
    assert turns(fight, 5) == ["1 cy", "1 di", "1 ann", "1 bo", "2 cy"]


@with_initiative
def test_a_newcomer_keeps_the_place_that_it_is_given(system):
    fight = begun(system)
    fight.override.add(sheet(system, "Di"), "B")
    fight.override.order(["ann", "di"])
    assert turns(fight, 5) == ["1 ann", "1 di", "1 bo", "1 cy", "2 ann"]


def acted(system):
    fight = begun(system)
    fight.choose({"dnd5e": "dodge", "pentagram": "shout"}[system])
    return fight


@with_initiative
def test_until_anyone_has_acted_the_new_first_begins(system):
    fight = begun(system)
    assert fight.override.set("cy", "initiative", 99).warnings == ()
    assert turns(fight, 4) == ["1 cy", "1 ann", "1 bo", "2 cy"]
    fight = begun(system)
    fight.override.order(["bo"])
    assert turns(fight, 4) == ["1 bo", "1 ann", "1 cy", "2 bo"]


def test_fifth_edition_says_who_loses_or_gains_a_turn():
    fight = acted("dnd5e")
    assert fight.override.order(["cy"]).warnings == ("Cy gets no turn this round.",)
    assert turns(fight, 3) == ["1 ann", "1 bo", "2 cy"]
    assert fight.override.order(["ann"]).warnings == ("Cy gets a second turn this round.",)


def test_pentagram_gives_everyone_one_turn_whatever_the_order():
    fight = acted("pentagram")
    fight.override.order(["cy"])
    assert turns(fight, 5) == ["1 ann", "1 cy", "1 bo", "2 cy", "2 ann"]


@with_initiative
def test_a_lower_initiative_for_the_one_in_turn_skips_nobody(system):
    fight = acted(system)
    fight.override.set("ann", "initiative", 0)
    assert fight.order == ("bo", "cy", "ann")
    assert turns(fight, 3) == ["1 ann", "1 bo", "1 cy"]


@with_initiative
def test_an_initiative_that_is_given_is_not_rolled(system):
    fight = started(system)
    fight.override.set("bo", "initiative", 9)
    assert play(fight, 6, 2).order == ("bo", "ann", "cy")


def test_an_initiative_given_to_one_of_a_group_is_the_groups():
    fight = started("dnd5e", bo={"count": 2})
    fight.override.set("bo-2", "initiative", 9)
    assert play(fight, 6, 2).order == ("bo-1", "bo-2", "ann", "cy")


def test_an_initiative_that_is_given_wins_its_tie_by_the_ruling():
    keys = {"abilities": {"dex": 11}}
    fight = started("dnd5e", bo=keys, rulings={"initiative_ties": "dexterity"})
    fight.override.set("bo", "initiative", 6)
    assert play(fight, 6, 2).order == ("bo", "ann", "cy")


@pytest.mark.parametrize("ann", [{}, {"life": "1d6"}])
def test_in_system16_the_order_of_the_sides_replaces_one_roll(ann):
    fight = started("system16", ann=ann)
    assert fight.override.order(["bo", "cy"]).warnings == ()
    play(fight, *[[3]] * len(ann), "wait", "wait", "wait")
    assert asked(fight) == ("ann", "change intent")
    assert asked(play(fight, "no", "wait", "wait", "wait")) == (None, "turn order")


def test_in_system16_a_side_cannot_be_split():
    [warning] = begun("system16").override.order(["bo", "ann", "cy"]).warnings
    assert "a side acts together" in warning
