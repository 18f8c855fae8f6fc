"""Moving, forcing, barred acts and free attacks; and what all overrides have in common."""

import pytest

from at_table import (
    CASTER,
    FOUR,
    HIT,
    MISS,
    UP,
    asked,
    attacking,
    begun,
    each_system,
    harm,
    labels,
    play,
    sheet,
    started,
    three,
    turns,
    won,
)
from holmgang import InputError
from holmgang.table import LiveFight

OVERRIDES = {
    "set": lambda f: f.override.set("bo", *UP[f.system]),
    "add_condition": lambda f: f.override.add_condition("bo", "wet"),
    "end_condition": lambda f: f.override.end_condition(
        "bo", "ready" if f.system == "system16" else "prone"
    ),
    "move": lambda f: f.override.move("bo", 3, 3),
    "order": lambda f: f.override.order(["cy", "ann"]),
    "add": lambda f: f.override.add("Di", "Wolves"),
    "remove": lambda f: f.override.remove("bo"),
    "force_hit": lambda f: f.override.force_hit(),
    "force_miss": lambda f: f.override.force_miss(),
    "attack": lambda f: f.override.attack("bo", "cy"),
    "rest": lambda f: f.rest("short"),
}


@each_system
@pytest.mark.parametrize("name", OVERRIDES)
def test_an_override_and_its_warnings_are_logged_in_three_languages(system, name):
    fight = begun(system)
    update = OVERRIDES[name](fight)
    assert update.lines[0].kind == "override"
    for lang, start in (("en", "The game master "), ("sv", "Spelledaren "), ("nb", "Spillederen ")):
        [line] = [line for line in fight.log(lang) if line.kind == "override"]
        assert line.text.startswith(start)
    en, sv, nb = (
        tuple(line.text for line in fight.log(lang) if line.kind == "warning")
        for lang in ("en", "sv", "nb")
    )
    assert en == update.warnings
    assert len({*en, *sv, *nb}) == 3 * len(en)


def test_an_update_is_in_the_fights_language():
    update = LiveFight.start(three("dnd5e"), lang="sv").override.set("bo", "hp", 21)
    assert update.lines[0].text == "Spelledaren sätter hp för Bo till 21."
    assert update.warnings == ("Det är över maxvärdet 20.",)


@each_system
def test_a_move_is_free_and_provokes_nothing(system):
    fight = begun(system, distance=1)
    numbers, question = fight["ann"].numbers, asked(fight)
    assert fight.override.move("ann", -40, 7).warnings == ()
    assert (fight["ann"].square, fight["ann"].numbers) == ((-40, 7), numbers)
    assert asked(fight) == question
    assert fight.override.move("bo", -40, 7).warnings == ("Ann is on that square too.",)
    assert fight["bo"].square == (-40, 7)


@each_system
def test_nobody_moves_in_a_brawl(system):
    fight = begun(system)
    assert "brawl" in fight.override.move("ann", 1, 1).warnings[0]
    assert fight["ann"].square is None


@each_system
def test_the_roll_that_is_asked_for_is_forced(system):
    fight = attacking(system)
    assert fight.override.force_hit().warnings == ()
    assert harm(play(fight, FOUR[system]), "bo") == 4
    fight.override.attack("ann", "cy")
    play(fight, *["parry Sword"] * (system == "pentagram"))
    assert asked(fight) == ("ann", "attack")
    assert fight.override.force_miss().question.kind == "choice"
    assert harm(fight, "cy") == 0


@each_system
def test_the_next_attack_is_forced_even_on_automatic(system):
    fight = begun(system, bo={"dnd5e": {"ac": 30}, "system16": {"armour": 20}}.get(system, {}))
    assert "next attack roll" in fight.override.force_hit().warnings[0]
    fight.set_machine_roll("attack")
    fight.set_automatic("bo")
    fight.override.attack("ann", "bo")
    assert harm(play(fight, FOUR[system]), "bo") == 4


@pytest.mark.parametrize(("system", "bo"), [("dnd5e", {"ac": 30}), ("system16", {"armour": 20})])
def test_an_outcome_that_the_dice_cannot_give_is_an_override(system, bo):
    fight = attacking(system, bo=bo)
    assert "hit" not in fight.question.outcomes
    update = fight.roll(outcome="hit")
    assert update.warnings == ("These dice cannot give that outcome.",)
    assert [line.kind for line in update.lines].count("override") == 1
    assert asked(fight) == ("ann", "damage")


@pytest.mark.parametrize("system", ["dnd5e", "pentagram"])
def test_a_second_attack_is_barred_and_made(system):
    fight = play(attacking(system), MISS[system])
    assert "attack Sword" in labels(fight.question.barred)
    update = fight.choose("attack Sword")
    assert update.warnings[0].endswith(("attack is left this turn.", "is already spent."))
    assert update.lines[0].text == "The game master allows Ann what the rules bar: attack Sword."
    play(fight, "Cy", *["parry Sword"] * (system == "pentagram"), HIT[system], FOUR[system])
    assert harm(fight, "cy") == 4
    assert [line.kind for line in fight.log()].count("override") == 1


def test_a_friend_is_a_barred_target():
    fight = play(begun("system16"), "wait")
    fight.override.add(sheet("system16", "Di"), "A")
    assert labels(fight.choose("attack Sword").question.barred) == ["Cy"]
    assert fight.choose("cy").warnings
    play(fight, "wait", "wait", [1, 6], [10], [4])
    assert harm(fight, "cy") == 4


def test_a_spell_with_no_slot_left():
    fight = begun("dnd5e", ann=CASTER)
    fight.override.set("ann", "level 1 slots", 0)
    assert fight.choose("cast Magic Missile").warnings
    play(fight, "Bo", "Bo", "Bo", [1], [2], [3])
    assert (harm(fight, "bo"), fight["ann"].numbers["level 1 slots"]) == (2 + 3 + 4, 0)


@each_system
def test_a_free_attack_is_made_at_any_range_and_costs_nothing(system):
    fight = begun(system, distance=60)
    options = fight.question.options
    fight.override.attack("cy", "bo", "sword")
    assert fight.turn == "ann"
    play(fight, *["parry Sword"] * (system == "pentagram"), HIT[system], FOUR[system])
    assert (harm(fight, "bo"), fight.turn, fight.question.options) == (4, "ann", options)
    with pytest.raises(InputError, match="choose from Sword"):
        fight.override.attack("cy", "bo", "Axe")


@each_system
def test_a_free_attack_needs_both_in_the_fight(system):
    fight = begun(system)
    fight.override.remove("bo")
    for pair in (("ann", "bo"), ("bo", "ann")):
        assert "nothing happens" in fight.override.attack(*pair).warnings[0]
        assert fight.question.kind == "choice"


def test_a_target_rolls_its_health_before_a_free_attack():
    fight = started("system16", ann={"life": "1d6"}, bo={"life": "1d6"})
    fight.override.attack("ann", "bo")
    assert asked(fight) == ("bo", "life")
    assert harm(play(fight, [6], [10], [4]), "bo") == 4


def test_a_blow_at_the_dying_after_the_end():
    fight = begun("dnd5e")
    fight.override.set("ann", "hp", 0)
    fight.override.attack("bo", "ann")
    play(fight, [10, 10], [1, 1])
    assert fight["ann"].numbers["death_save_failures"] == 2
    assert (fight.winner, fight.question) == ("B", None)


def test_a_fight_revived_during_a_last_blow_still_stops_at_its_end():
    fight = begun("dnd5e")
    fight.override.add(sheet("dnd5e", "Di"), "A")
    won(play(fight, 1))
    fight.override.attack("ann", "di")
    fight.override.set("bo", "hp", 1)
    play(fight, MISS["dnd5e"])
    assert turns(fight, 1) == ["1 ann"]
    fight.override.attack("di", "bo")
    fight.override.attack("ann", "bo")
    play(fight, [10], [1])
    assert (fight.winner, fight.question) == ("A", None)


def test_an_override_in_mid_step_keeps_the_answers_that_still_fit():
    fight = attacking("pentagram")
    assert fight.override.set("bo", "stress", 2).question.dice == "3d10≤5 vs 2d10≤5"
    burning = [{"name": "Sword", "to_hit": 5, "damage": "1d8 slashing + 1d6 fire"}]
    fight = play(attacking("dnd5e", ann={"attacks": burning}), [10], [8])
    assert fight.override.set("bo", "hp", 15).question.dice == "1d6"
    assert play(fight, [2])["bo"].numbers["hp"] == 15 - 8 - 2


@each_system
def test_the_choice_of_weapon_outlasts_an_override(system):
    fight = play(begun(system), "attack Sword")
    fight.override.add(sheet(system, "Di"), "B")
    play(fight, *[1] * (system != "system16"))
    assert asked(fight) == ("ann", "target")
    assert "Di" in labels(fight.question.options)


def test_an_answer_that_no_longer_fits_is_asked_for_again():
    fight = play(begun("dnd5e"), "attack Sword")
    fight.override.set("ann", "action", 0)
    assert asked(fight) == ("ann", "act")
