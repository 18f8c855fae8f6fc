"""What befalls a side, against the same fights told one by one."""

from collections import Counter

import pytest

import holmgang
from holmgang.analysis.workers.worker import Built

FIGHTS = 24
RAID = """
system: dnd5e
tactics: plain
round_limit: 4
distance: 5
sides:
  - name: Party
    players: true
    fighters: [{name: Squire, count: 3, ac: 10, hp: 3, weapons: [mace]}]
  - name: Raiders
    morale: 0.5
    fighters: [{name: Thug, count: 3, ac: 10, hp: 5, weapons: [battleaxe], tactics: smart}]
"""


def befell(fates):
    """How many are down, dead, dead or dying, and on their feet."""
    ends = Counter(fate.fate for fate in fates)
    down = sum(fate.was_down for fate in fates)
    return down, ends["dead"], ends["dead"] + ends["dying"], ends["standing"] + ends["fled"]


def test_each_side_has_what_its_fighters_have():
    raid = holmgang.loads(RAID)
    result = holmgang.simulate(raid, FIGHTS, 1)
    stories = [holmgang.fight(raid, 1, number=n) for n in range(1, FIGHTS + 1)]
    assert {f.fate for story in stories for f in story.fighters} >= {"dead", "dying", "fled"}
    for side in result.sides:
        rows = [befell([f for f in story.fighters if f.side == side.name]) for story in stories]
        anyone = [sum(row[place] > 0 for row in rows) / FIGHTS for place in range(3)]
        assert [side.any_down, side.any_dead, side.any_dead_or_dying] == anyone
        survivors = [row[3] for row in rows]
        assert side.survivors.histogram == {n: survivors.count(n) / FIGHTS for n in range(4)}
        assert side.survivors.mean == pytest.approx(sum(survivors) / FIGHTS)
        deaths = [sum(f.dies for f in s.fighters if f.side == side.name) for s in stories]
        assert side.any_dies == sum(map(bool, deaths)) / FIGHTS
        tolls = [
            ({side.name: 0, None: 1}.get(story.winner, 2), dead, -left, down)
            for story, dead, (down, _, _, left) in zip(stories, deaths, rows, strict=True)
        ]
        assert side.worst == tolls.index(max(tolls)) + 1


def test_a_day_counts_a_fall_in_any_of_its_fights():
    day = holmgang.load("example:market-day")
    party = holmgang.simulate(day, 60, 1).party
    stories = [holmgang.fight(day, 1, number=n) for n in range(1, 61)]
    fell = [
        any(f.was_down for fight in story.fights for f in fight.fighters if f.side == party.name)
        for story in stories
    ]
    assert 0 < party.any_down == sum(fell) / 60 < 1
    assert party.win == sum(story.won for story in stories) / 60
    assert party.any_dead is None


@pytest.mark.parametrize("cut", [1, 7, 23])
def test_runs_add_up_wherever_they_are_cut(cut):
    tally = Built(holmgang.loads(RAID), None).tally
    assert tally(1, 1, cut).followed_by(tally(1, cut + 1, FIGHTS - cut)) == tally(1, 1, FIGHTS)
