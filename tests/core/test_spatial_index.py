"""The shortcuts of a fight that is played straight through change nothing."""

import json

import pytest

import holmgang
from holmgang.analysis.user_tactics.assignment import new_fights
from holmgang.core.fighter import REMOVED
from holmgang.core.simulation import Simulation
from holmgang.core.spatial_index import ROWS, FighterList
from scripted import encounter

CALL = {"name": "Call", "range": 30, "summons": {"fighter": "wolf", "count": 3}}


def new_fight(west, east, **keys):
    sides = [{"name": "West", "fighters": west}, {"name": "East", "fighters": east}]
    file = {"system": "dnd5e", "distance": 20, "sides": sides, **keys}
    [fight] = new_fights(holmgang.loads(json.dumps(file)), None)
    return fight


def menagerie():
    """With some who swallow, drag, grow, push, split and summon."""
    uses = ("giant toad", "giant constrictor snake", "duergar", "ochre jelly", "minotaur")
    caller = {"name": "Caller", "hp": 200, "ac": 25, "attacks": [], "actions": [CALL]}
    return new_fight(
        [{"use": use, "count": 2} for use in uses],
        [{"use": "guard", "count": 9}, caller],
        round_limit=3,
    )


def rows_of(fighter):
    return range(fighter.y, fighter.y + fighter.width)


def near_by_index(fight, fighter, squares):
    some = fight.spatial_index.near(fighter, squares, FighterList(len(fight.roster)))
    return list(some.indices)[: some.count]


def test_whoever_is_near_is_found_after_every_step():
    fight = menagerie()
    Simulation(1).start(fight, 1)
    fewest = len(fight.roster)
    called = False
    while not fight.over:
        fight.step()
        called |= any(each.setup.role == "Call" and each.fills_square() for each in fight.roster)
        for fighter in fight.roster[::5]:
            found = near_by_index(fight, fighter, 1)
            rows = {fighter.y - 1, *rows_of(fighter), fighter.y + fighter.width}
            present = [other for other in fight.roster if other.fills_square()]
            near = {other.index for other in present if rows.intersection(rows_of(other))}
            assert near <= set(found)
            assert found == sorted(found)
            fewest = min(fewest, len(found))
    assert fewest < len(fight.roster) // 2
    assert called


def test_more_fighters_than_one_word_of_bits_holds():
    fight = new_fight([{"use": "guard", "count": 70}], [{"use": "bandit", "count": 70}])
    Simulation(1).start(fight, 1)
    for fighter in fight.roster:
        assert near_by_index(fight, fighter, 0) == [
            other.index for other in fight.roster if (other.y - fighter.y) % ROWS == 0
        ]


def dragon():
    [fight] = new_fights(holmgang.load("example:green-dragon"), None)
    return fight


@pytest.mark.parametrize("make", [menagerie, dragon])
def test_a_fight_goes_the_same_when_it_is_packed_between_steps(make):
    """Packing drops the rows, and all that tactics have noted."""
    straight, packed = make(), make()
    Simulation(2).play(straight, 1)
    Simulation(2).start(packed, 1)
    while not packed.over:
        packed.unpack(packed.pack())
        packed.step()
    assert packed.snapshot() == straight.snapshot()


def test_reserves_are_in_play_only_once_they_are_called():
    fight, restored = menagerie(), menagerie()
    Simulation(1).play(fight, 1)
    restored.restore(fight.snapshot())
    own = [each.index for each in fight.roster if each.setup.master < 0]
    called = [each.index for each in fight.roster[len(own) :] if each.fate != REMOVED]
    assert 0 < len(called) < len(fight.roster) - len(own)
    assert [each.index for each in restored.in_play] == own + called
    assert {each.index for each in fight.in_play} >= {*own, *called}
    fight.reset()
    assert [each.index for each in fight.in_play] == own


def test_the_first_foe_of_a_large_brawl_is_found_though_the_fallen_rise():
    heroes = [{"class": name, "level": 2} for name in ("wizard", "cleric", "bard", "cleric")]
    sides = [{"fighters": heroes, "players": True}, [{"use": "kobold", "count": 14}]]
    [fight] = new_fights(encounter("dnd5e", *sides, tactics="smart"), None)
    firsts = []
    for number in range(1, 4):
        Simulation(1).start(fight, number)
        firsts.append([])
        while not fight.over:
            fight.step()
            standing = [each.index for each in fight.roster[:4] if each.is_standing()]
            assert fight.first_foe(1) == [*standing, -1][0]
            firsts[-1] += standing[:1]
    assert fight.spatial_index.knows_first_standing
    assert any(each != sorted(each) for each in firsts)


def test_a_crowd_acts_in_the_order_of_its_initiative():
    guards = {"use": "guard", "count": 60}
    rulings = {"group_initiative": False}
    [fight] = new_fights(encounter("dnd5e", guards, guards, rulings=rulings), None)
    Simulation(1).start(fight, 1)
    while fight.round == 0:
        fight.step()
    rolled = [fight.roster[who].initiative for who in fight.order]
    assert rolled == sorted([each.initiative for each in fight.roster], reverse=True)
    assert sorted(fight.order) == list(range(120))
