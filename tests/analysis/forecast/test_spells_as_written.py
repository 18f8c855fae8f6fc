"""Whole fights in which a spell is out of bounds, or wins by being kept up."""

import re
from pathlib import Path

import pytest

import holmgang
from casters import mage
from fifth import fighter, orc, players
from holmgang.cli.commands.character import summary
from holmgang.files.dnd5e.character_profile import profile
from scripted import encounter

INPUTS = Path(__file__).with_name("inputs")


def stories(name, count, *changes):
    text = (INPUTS / f"{name}.yaml").read_text("utf-8") + "round_limit: 8\n"
    for old, new in changes:
        text = text.replace(old, new)
    loaded = holmgang.loads(text)
    return "\n".join(str(holmgang.fight(loaded, seed)) for seed in range(count))


def test_no_tyrannosaurus_laughs():
    assert "casts Hideous Laughter" not in stories("laughter", 4)
    clever = ("rex}", "rex, abilities: {int: 5}}")
    assert "casts Hideous Laughter" in stories("laughter", 4, clever)


def test_nobody_commands_a_shambling_mound():
    commander = ("cleric, level: 2}", "cleric, level: 2, spells: [Command]}")
    assert "casts Command" not in stories("mound-kited", 4)
    assert "casts Command" not in stories("mound-kited", 4, commander)
    learned = ("mound}", "mound, languages: Common}")
    assert "casts Command" in stories("mound-kited", 4, commander, learned)


def test_nobody_steps_out_of_the_tarrasque():
    # So that it lives to be swallowed.
    sturdy = (
        "{class: wizard, level: 20}",
        "{class: wizard, level: 20, hp: 900, spells: [Misty Step]}",
    )
    swallowed, inside = 0, False
    for line in stories(
        "misty-step-blind", 8, ("distance: 120", "distance: 10"), sturdy
    ).splitlines():
        if "Order:" in line or "Wizard is no longer blinded" in line:
            inside = False
        elif re.search("Wizard is .*swallowed", line):
            swallowed, inside = swallowed + 1, True
        elif "Wizard casts Misty Step" in line:
            assert not inside
    assert swallowed


def test_no_slot_is_wasted_on_a_rakshasa():
    """A party of level 10 has no slot above level 5."""
    story = stories("rakshasa", 3)
    assert "Rakshasa casts" in story
    assert "casts Counterspell" not in story
    assert "has no further effect on Rakshasa" not in story


def banishing(type):
    foe = orc(type=type, hp=300, abilities={"cha": 1}, saves={"cha": -10})
    sides = players(mage("Banishment", initiative=50), fighter("Bo")), foe
    return holmgang.fight(encounter("dnd5e", *sides, tactics="smart", distance=30), 1)


def test_smart_keeps_the_last_fiend_banished_for_the_whole_minute():
    fight = banishing("fiend")
    assert (fight.winner, fight.rounds) == ("A", 11)
    assert "Orc is sent away" in str(fight)


def test_smart_does_not_banish_a_last_foe_who_would_come_back():
    assert "casts Banishment" not in str(banishing("giant"))


def test_a_result_lists_simplified_spells_and_features():
    wizard = {"class": "wizard", "level": 7, "spells": ["Fireball", "Dimension Door"]}
    result = holmgang.simulate(encounter("dnd5e", players(wizard), orc()), fights=1, seed=1)
    names = {entry["ability"].split(" (")[0] for entry in result.to_dict()["simplified"]}
    assert names == {"Dimension Door", "Arcane Recovery"}


@pytest.mark.parametrize(("level", "listed"), [(6, False), (7, True)])
def test_a_profile_lists_a_simplified_feature_from_its_level(level, listed):
    shown = profile("barbarian", level)
    assert ("Feral Instinct (never surprised, and it need not rage)" in shown.simplified) == listed
    assert any(line.startswith("Simplified: Reckless Attack (") for line in summary(shown))
