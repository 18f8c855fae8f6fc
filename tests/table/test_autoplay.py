"""What is done unasked: the weapon that an attack is made with, and the machine's dice."""

import pytest

from at_table import play, started
from holmgang.table.autoplay import Autoplay

JAVELIN = {"name": "Javelin", "to_hit": 4, "damage": "1d6", "reach": 5, "range": "30/120"}
BOW = {"name": "Bow", "to_hit": 2, "damage": "1d8", "range": "80/320"}


@pytest.mark.parametrize(
    ("attacks", "distance", "told"),
    [
        ([JAVELIN], 30, "Bo at range with Javelin"),
        ([JAVELIN], 5, "Bo with Javelin"),
        ([JAVELIN, BOW], 30, "with Bow"),
    ],
)
def test_a_weapon_is_thrown_only_when_nothing_else_reaches(attacks, distance, told):
    fight = play(started("dnd5e", ann={"attacks": attacks}, distance=distance), 6, 4, 2)
    Autoplay(fight).attack("bo")
    lines = play(fight, [2]).log("en")
    assert any(told in line.text for line in lines)
    assert [line.text for line in lines if line.kind in ("override", "warning")] == []


@pytest.mark.parametrize(
    ("by_machine", "asked"), [(["bo", "cy"], "act"), (["bo"], "initiative tie")]
)
def test_an_initiative_tie_is_asked_unless_the_machine_rolls_for_all_in_it(by_machine, asked):
    fight = play(started("dnd5e"), 20, 4, 4)
    assert fight.question.why == "initiative tie"
    for fighter in by_machine:
        fight.set_machine_dice(fighter)
    assert fight.question.why == asked
