"""The traits that run."""

import pytest

from fifth import (
    ADVANTAGE,
    END,
    HIT,
    STRAIGHT,
    ann,
    bo,
    caster,
    hex_of,
    opening,
    orc,
    start,
)

KEEN = ["Hearing", "Sight", "Smell", "Senses", "Hearing and Sight", "Sight and Smell"]
KEEN += ["Hearing and Smell", "Sight and Hearing"]


@pytest.mark.parametrize(
    ("ally", "d20"),
    [
        ({"at": [2, 1]}, ADVANTAGE),
        ({"at": [-1, 0]}, STRAIGHT),
        ({"at": [2, 1], "conditions": "incapacitated"}, STRAIGHT),
    ],
)
def test_pack_tactics_takes_an_able_ally_beside_the_target(ally, d20):
    table = start([ann(at=[0, 0], traits="Pack Tactics"), bo(**ally)], orc(at=[1, 0]))
    assert table.attack("Orc").d20 == d20


def test_magic_resistance_helps_against_magic_only_and_on_later_saves_too():
    me = caster("Hold Person", actions=hex_of(save="wis", dc=10, damage=1))
    assert start(me, orc(traits="Magic Resistance")).do("do Hex", "Orc").d20 == STRAIGHT
    table = start(me, orc(traits="Magic Resistance")).do("cast Hold Person", "Orc")
    assert table.d20 == ADVANTAGE
    assert table.do(1, 1, END).d20 == ADVANTAGE


def test_magic_weapons():
    table = start(ann(traits="Magic Weapons"), orc(immunities="nonmagical"))
    assert table.attack("Orc", HIT, 1)["Orc"].hp == 46


@pytest.mark.parametrize(
    ("trait", "quick"),
    [("Cunning Action", {"dash", "disengage", "hide"}), ("Nimble Escape", {"disengage", "hide"})],
)
def test_bonus_actions_from_traits(trait, quick):
    offered = start(ann(traits=trait, cover="half"), orc()).do("dodge").offered
    assert {label.split()[0] for label in offered if label.endswith("as bonus action")} == quick


def test_two_dashes_make_three_times_the_speed():
    table = start(ann(traits="Cunning Action"), orc(), distance=30)
    assert table.do("dash as bonus action", "dash").reach() == 90


@pytest.mark.parametrize("sense", KEEN)
def test_keen_senses_help_perception_and_add_5_to_the_passive_score(sense):
    def ambush(stealth):
        return opening(ann(sneaking=True), orc(traits=f"Keen {sense}")).do(stealth, 1, 20)

    assert ambush(16).noted("surprised") == ["Orc"]
    assert ambush(15).do("search by perception").d20 == ADVANTAGE
    assert ambush(15).do("search by investigation").d20 == STRAIGHT
