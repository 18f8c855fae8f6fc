"""Who is dead once the fallen have been helped, left or killed."""

import json
from fractions import Fraction
from functools import cache

import pytest

import holmgang
from holmgang.analysis.statistics import wilson
from solved import exactly, in_order, striker


@cache
def dies_unaided(successes=0, failures=0, aid=Fraction(0)):
    """By the rule for death saves. `aid` is the chance of being made stable before each."""
    if failures >= 3 or successes >= 3:
        return Fraction(failures >= 3)
    one, two = (dies_unaided(successes, failures + more, aid) for more in (1, 2))
    return (1 - aid) * (two + 8 * one + 10 * dies_unaided(successes + 1, failures, aid)) / 20


def feller(name, **keys):
    """It fells the first foe with no roll, and never by massive damage."""
    return {"name": name, "hp": 1, "tactics": "smart", "prefers": "nearest", **keys} | {
        "actions": [{"name": "Blow", "range": 5, "damage": 5}]
    }


def victim(name="Ann", **keys):
    return striker(name, hp=5, **keys)


def beaten(**keys):
    return in_order(
        {"fighters": [feller("Orc")], **keys}, {"players": True, "fighters": [victim()]}
    )


def rescued(**helper):
    """The orc fells Ann, Bo kills the orc, and Ann has yet to roll."""
    bo = feller("Bo", hp=50) | helper
    bo["actions"] = [*feller("Bo")["actions"], *helper.get("actions", [])]
    party = [victim() | {"initiative": 0}, bo | {"initiative": 20}]
    return in_order(feller("Orc"), {"players": True, "fighters": party})


def test_the_sum_is_the_well_known_one():
    assert dies_unaided() == Fraction(404_875, 1_000_000)


def test_a_beaten_party_is_killed_though_it_is_only_dying_as_the_fight_ends():
    odds = holmgang.odds(beaten())
    ann = odds.fighters[1]
    assert (ann.dying, ann.dead, ann.dies, odds.sides[1].any_dies) == exactly((1, 0, 1, 1))


@pytest.mark.parametrize("keys", [{"spares": True}, {"subdues": True}])
def test_the_spared_roll_on(keys):
    assert holmgang.odds(beaten(**keys)).fighters[1].dies == exactly(float(dies_unaided()))


def test_whoever_subdues_may_still_be_told_to_kill():
    assert holmgang.odds(beaten(subdues=True, spares=False)).fighters[1].dies == exactly(1)


@pytest.mark.parametrize(("medicine", "aid"), [(0, Fraction(11, 20)), (5, Fraction(16, 20))])
def test_a_survivor_gives_first_aid_on_each_of_its_turns(medicine, aid):
    # Ann's turn comes first, so her first roll is unaided.
    after = (
        dies_unaided(0, 2, aid) + 8 * dies_unaided(0, 1, aid) + 10 * dies_unaided(1, 0, aid)
    ) / 20
    odds = holmgang.odds(rescued(skills={"medicine": medicine}))
    assert (odds.fighters[1].dying, odds.fighters[1].dies) == (1, exactly(float(after)))
    assert odds.sides[1].any_dies == exactly(float(after))


@pytest.mark.parametrize(
    "means", [{"items": ["Potion of Healing"]}, {"items": ["Healer's Kit"]}], ids=str
)
def test_a_sure_remedy_is_spent_before_the_roll_that_could_kill(means):
    bo = {"tactics": "plain", "attacks": [{"name": "Club", "to_hit": 30, "damage": 5}], **means}
    # It can only be too late if Bo's first blow misses, on a natural 1.
    assert holmgang.odds(rescued(**bo, hp=500), budget=60).fighters[1].dies < dies_unaided() / 20


def test_a_simulation_agrees_with_the_exact_odds():
    ann = holmgang.simulate(beaten(spares=True), 1500, seed=1).fighters[1]
    low, high = wilson(round(1500 * ann.dies), 1500)
    assert (ann.dead, ann.dies_interval) == (0, (low, high))
    assert low - 0.01 < float(dies_unaided()) < high + 0.01


def test_the_story_tells_it():
    story = holmgang.fight(beaten(), seed=1)
    assert (story.fighters[1].fate, story.fighters[1].dies) == ("dying", True)
    assert "After the fight\n    Ann is killed by the victors." in str(story)


@pytest.mark.parametrize(("spares", "least", "most"), [(False, 1, 1), (True, 0.3, 0.5)])
def test_a_day_ends_with_its_aftermath(spares, least, most):
    foes = {"spares": spares, "fighters": [feller("Orc", initiative=40)]}
    day = {"party": [victim()], "encounters": [{"foes": foes}]}
    result = holmgang.simulate(holmgang.loads(json.dumps({"system": "dnd5e", **day})), 300, seed=1)
    assert (result.fighters[0].dying, result.fighters[0].dead) == (1, 0)
    assert least <= result.party.any_dies <= most
