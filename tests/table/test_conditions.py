"""The game master gives and ends conditions."""

import pytest

from at_table import CASTER, asked, attacking, begun, each_system, play, started, turns
from holmgang import InputError


@pytest.mark.parametrize(
    ("system", "name"),
    [
        *[("dnd5e", name) for name in ("blinded", "prone", "stunned", "hidden", "exhaustion")],
        *[("pentagram", name) for name in ("prone", "unaware")],
        *[("system16", name) for name in ("fumbled", "ready")],
    ],
)
def test_a_condition_is_given_and_ended(system, name):
    fight = begun(system)
    assert fight.override.add_condition("bo", name.title()).warnings == ()
    assert name in fight["bo"].conditions
    assert fight["cy"].conditions == ()
    assert fight.override.end_condition("bo", name).warnings == ()
    assert fight["bo"].conditions == ()
    assert fight.override.end_condition("bo", name).warnings == ("Bo did not have that condition.",)


def test_a_condition_counts_for_the_roll_that_is_asked_for():
    fight = attacking("dnd5e")
    assert fight.override.add_condition("bo", "prone").question.dice == "2d20kh1+5"
    assert fight.override.add_condition("ann", "poisoned").question.dice == "d20+5"


def test_an_attacker_who_is_stunned_does_not_strike():
    fight = attacking("dnd5e")
    fight.override.add_condition("ann", "stunned")
    assert asked(fight) == ("bo", "act")


def test_rounds_end_when_the_turn_in_progress_comes_round():
    fight = begun("dnd5e")
    turns(fight, 1)
    fight.override.add_condition("ann", "poisoned", rounds=2)
    assert turns(fight, 5)[-1] == "2 cy"
    assert fight["ann"].conditions == ("poisoned",)
    turns(fight, 1)
    assert fight["ann"].conditions == ()


def test_a_round_given_before_the_fight_is_the_first_round():
    fight = started("dnd5e")
    fight.override.add_condition("bo", "stunned", rounds=1)
    assert turns(play(fight, 6, 4, 2), 4) == ["1 ann", "1 cy", "2 ann", "2 bo"]


def test_rounds_run_out_though_their_giver_has_left():
    fight = begun("dnd5e")
    turns(fight, 1)
    fight.override.add_condition("ann", "poisoned", rounds=1)
    fight.override.remove("bo")
    assert turns(fight, 2) == ["1 cy", "2 ann"]
    assert fight["ann"].conditions == ()


def test_each_source_has_its_own():
    fight = begun("dnd5e")
    for source in ("bo", "cy"):
        fight.override.add_condition("ann", "charmed", source=source)
    fight.override.end_condition("ann", "charmed", source="bo")
    question = fight.choose("attack Sword").question
    assert [option.fighter for option in question.options if option.fighter] == ["bo"]
    assert "cy" in [option.fighter for option in question.barred]
    [warning] = fight.override.add_condition("bo", "charmed").warnings
    assert "no source" in warning


def test_a_grapple_needs_its_source_near():
    fight = begun("dnd5e", distance=5)
    assert fight.override.add_condition("ann", "grappled", source="bo").warnings == ()
    assert fight["ann"].numbers["movement"] == 0
    fight.override.move("bo", 9, 9)
    assert fight["ann"].conditions == ()
    update = fight.override.add_condition("ann", "grappled", source="bo")
    assert update.warnings == ("As things stand, it ends at once.",)


def test_the_game_master_outranks_an_immunity():
    fight = begun("dnd5e", ann={"condition_immunities": ["poisoned"]})
    update = fight.override.add_condition("ann", "poisoned")
    assert update.warnings == ("Ann is immune, but gets it anyway.",)
    assert play(fight, "attack Sword", "Bo").question.dice == "2d20kl1+5"


@pytest.mark.parametrize(("verb", "name"), [("add", "paralyzed"), ("end", "concentrating")])
def test_a_spell_ends_on_everyone_with_its_concentration(verb, name):
    fight = play(begun("dnd5e", ann=CASTER), "cast Bless", "Bo", "Cy", "Ann")
    assert fight["bo"].conditions == ("Bless",)
    getattr(fight.override, f"{verb}_condition")("ann", name)
    assert fight["bo"].conditions == fight["cy"].conditions == ()


def test_the_dying_stay_unconscious():
    fight = begun("dnd5e")
    fight.override.set("ann", "hp", 0)
    [warning] = fight.override.end_condition("ann", "unconscious").warnings
    assert "stays" in warning
    assert "unconscious" in fight["ann"].conditions


def test_engagement_is_between_two():
    fight = begun("pentagram")
    with pytest.raises(InputError, match="source"):
        fight.override.add_condition("ann", "engaged")
    for foe in ("bo", "cy"):
        fight.override.add_condition("ann", "engaged", source=foe)
    assert "recover" in [option.label for option in fight.question.barred]
    fight.override.end_condition("ann", "engaged", source="bo")
    assert [f.conditions for f in fight.fighters] == [("engaged",), (), ("engaged",)]


def test_the_unaware_do_not_defend():
    fight = play(begun("pentagram"), "attack Sword", "Bo")
    assert fight.override.add_condition("bo", "unaware").question.dice == "3d10≤5"


def test_a_fumble_costs_the_next_round_only():
    fight = begun("system16")
    update = fight.override.add_condition("bo", "fumbled", rounds=3)
    assert update.warnings == ("It holds for the next round only.",)
    assert [turn for turn in turns(fight, 8) if "bo" in turn] == ["1 bo", "3 bo"]


@each_system
def test_an_unknown_condition_is_a_label(system):
    fight = begun(system)
    [warning] = fight.override.add_condition("bo", "<On {fire}>").warnings
    assert "<On {fire}>: it is only a label" in warning
    assert turns(fight, 6).count("2 bo") == 1
    assert fight["bo"].conditions == ("<On {fire}>",)
    fight.override.end_condition("bo", "<on {fire}>")
    assert fight["bo"].conditions == ()
    with pytest.raises(InputError, match="unknown condition"):
        fight.override.end_condition("bo", "wet")


def test_a_misspelt_condition_gets_a_hint():
    update = begun("dnd5e").override.add_condition("bo", "parallyzed")
    assert update.warnings[-1] == "Did you mean paralyzed?"
