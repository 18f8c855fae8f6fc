"""Rests by each system's rules, and what a party brings to the next fight."""

import pytest

from at_table import (
    CASTER,
    DOWN,
    FOUR,
    HIT,
    UP,
    asked,
    attacking,
    begun,
    each_system,
    harm,
    play,
    sheet,
    started,
    three,
    won,
)
from holmgang import InputError
from holmgang.table import LiveFight
from scripted import encounter


def after(system, ann=(), **numbers):
    """A fight that Ann has won, and that has left her with these numbers."""
    fight = won(begun(system, ann=ann))
    for name, value in numbers.items():
        fight.override.set("ann", name, value)
    return fight


def next_fight(fight, **keys):
    return LiveFight.start(three(fight.system, **keys), seed=2, party=fight.party)


def numbers(fight, *names):
    return tuple(fight["ann"].numbers[name] for name in names)


def test_hit_dice_are_spent_one_at_a_time_with_constitution():
    fight = after("dnd5e", CASTER, hp=5, **{"level 1 slots": 1})
    assert fight.rest("short").warnings == ()
    assert (asked(fight), fight.over) == (("ann", "spend a hit die"), True)
    play(fight, "yes", [3], "yes", [1], "no")
    assert numbers(fight, "hp", "hit_dice", "level 1 slots") == (5 + 5 + 3, 1, 1)
    assert (fight.question, fight.winner) == (None, "A")


def test_a_long_rest_gives_hit_points_slots_and_half_the_hit_dice():
    spent = {"hp": 5, "temp_hp": 4, "hit_dice": 0, "exhaustion": 2, "level 1 slots": 0}
    fight = after("dnd5e", CASTER, **spent)
    fight.rest("long")
    assert numbers(fight, *spent) == (20, 0, 1, 1, 4)
    assert fight["bo"].fate == "dead"


def test_the_dying_roll_on_before_they_rest():
    fight = after("dnd5e", hp=0)
    fight.rest("long")
    assert asked(fight) == ("ann", "death save")
    play(fight, [10], [9], [10], [10])
    assert (fight["ann"].fate, harm(fight, "ann"), fight.question) == ("standing", 0, None)


def test_a_foe_who_has_fled_takes_no_part():
    fight = play(begun("dnd5e", bo={"level": 3, "current_hp": 5}), "end turn", "flee")
    while fight["bo"].fate != "fled":
        fight.choose(fight.question.options[-1])
    fight.override.remove("cy")
    assert fight.rest("short").question is None
    assert fight["bo"].fate == "fled"


def test_a_rest_goes_on_to_the_last_when_someone_is_removed():
    fight = attacking("dnd5e", ann={**CASTER, "current_hp": 5})
    fight.override.add(sheet("dnd5e", "Di", level=2, current_hp=5), "A")
    play(fight, 1)
    fight.override.attack("ann", "cy")
    fight.override.attack("di", "ann")
    won(fight).rest("short")
    fight.override.remove("ann")
    assert asked(fight) == ("di", "spend a hit die")


@pytest.mark.parametrize("length", ["short", "long"])
def test_pentagram_rests_clear_stress_and_heal_no_wound(length):
    fight = after("pentagram", stress=5, wounds=3)
    fight.rest(length)
    assert numbers(fight, "stress", "wounds") == (0, 3)


def test_ten_minutes_give_half_of_endurance_once_between_fights():
    fight = after("system16", {"endurance": 7}, endurance=0, life=2)
    for _ in range(2):
        fight.rest("short")
        assert numbers(fight, "endurance", "life") == (3, 2)
    fight = won(next_fight(fight, ann={"endurance": 7}))
    fight.rest("short")
    assert numbers(fight, "endurance", "life") == (6, 2)
    fight.rest("long")
    assert numbers(fight, "endurance", "life") == (7, 2)


@each_system
def test_a_rest_in_mid_attack_warns_and_the_attack_goes_on(system):
    fight = attacking(system)
    assert fight.rest("long").warnings == ("The fight is not over.",)
    assert harm(play(fight, HIT[system], FOUR[system]), "bo") == 4
    with pytest.raises(InputError, match="choose from short, long"):
        fight.rest("nap")


@each_system
def test_a_rest_closes_the_fight_until_it_is_undone(system):
    fight = after(system)
    fight.rest("short")
    assert "does not begin again" in fight.override.set("bo", *UP[system]).warnings[-1]
    assert fight.over
    fight.undo()
    fight.undo()
    fight.override.set("bo", *UP[system])
    assert not fight.over


@pytest.mark.parametrize(
    ("system", "ann", "left"),
    [
        ("dnd5e", CASTER, {"hp": 7, "temp_hp": 2, "hit_dice": 1, "exhaustion": 1}),
        ("dnd5e", CASTER, {"level 1 slots": 1, "level 2 slots": 0}),
        ("dnd5e", {"items": ["Potion of Healing"]}, {"Potion of Healing": 0}),
        ("pentagram", {}, {"stress": 3, "wounds": 2}),
        ("system16", {}, {"endurance": 1, "life": 4}),
    ],
)
def test_a_party_comes_as_the_last_fight_left_it(system, ann, left, tmp_path):
    after(system, ann, **left).export_json(tmp_path / "export")
    earlier = LiveFight.import_json(tmp_path / "export")
    assert [fighter.id for fighter in earlier.party] == ["ann"]
    fight = next_fight(earlier, ann=ann)
    assert numbers(fight, *left) == tuple(left.values())
    assert (harm(fight, "bo"), fight.over) == (0, False)


def test_strain_that_is_carried_costs_dice_at_once():
    assert next_fight(after("pentagram", stress=3, wounds=2)).question.dice == "4d10≤5"


def test_wounds_are_carried_through_a_new_level_but_conditions_are_not():
    fight = after("dnd5e", hp=12)
    fight.override.add_condition("ann", "poisoned")
    fight = next_fight(fight, ann={"hp": 27})
    assert (numbers(fight, "hp", "max_hp"), fight["ann"].conditions) == ((19, 27), ())


PALADIN = {"class": "paladin", "level": 4}


@pytest.mark.parametrize(
    ("system", "before", "left", "after_that", "wanted"),
    [
        (
            "dnd5e",
            PALADIN,
            {"level 1 slots": 1, "Lay on Hands": 12, "hit_dice": 3},
            PALADIN | {"level": 5},
            {"level 1 slots": 2, "level 2 slots": 2, "Lay on Hands": 17, "hit_dice": 4},
        ),
        ("dnd5e", PALADIN, {"Lay on Hands": 2}, PALADIN | {"level": 2}, {"Lay on Hands": 0}),
        ("dnd5e", {}, {"max_hp": 45, "hp": 30}, {}, {"max_hp": 45, "hp": 30}),
        ("pentagram", {}, {"luck": 1}, {"luck": 5}, {"luck": 3}),
        ("system16", {"life": 5}, {"life": 3}, {"life": 9}, {"life": 7, "full_life": 9}),
    ],
)
def test_what_is_carried_is_what_was_spent(system, before, left, after_that, wanted):
    fight = next_fight(after(system, before, **left), ann=after_that)
    assert numbers(fight, *wanted) == tuple(wanted.values())


def test_a_system16_character_rolls_health_once():
    dice = {"endurance": "1d6", "life": "1d6"}
    fight = next_fight(won(play(started("system16", ann=dice), [2], [5])), ann=dice)
    assert asked(fight) == ("ann", "intent")
    assert numbers(fight, "full_endurance", "full_life") == (2, 5)


@each_system
def test_the_fallen_stay_down(system):
    fight = begun(system)
    fight.override.set("ann", *DOWN[system])
    fight = next_fight(fight)
    assert fight["ann"].fate == ("dying" if system == "dnd5e" else "out")
    assert fight.winner == "B"


def test_a_party_must_fit_the_encounter_but_for_its_dead():
    strangers = encounter("dnd5e", "Di", "Ed")
    with pytest.raises(InputError, match="Ann is not in this encounter"):
        LiveFight.start(strangers, party=after("dnd5e").party)
    with pytest.raises(InputError, match="another system"):
        LiveFight.start(three("pentagram"), party=after("dnd5e").party)
    assert LiveFight.start(strangers, party=after("dnd5e", exhaustion=6).party).question
