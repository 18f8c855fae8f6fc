"""Fighters whose tactic is `expert`, at the table."""

import json

import pytest

import holmgang
from at_table import each_system, sheet, three
from holmgang.table import LiveFight
from holmgang.table.live import recorder_of
from holmgang.table.live_odds import play_out

# A swing cannot hit, but the plug-in's own tactic swings until the foe has one grit left.
BAR = """
system: fisticuffs
rulings: {{swing_needs: 7}}
sides:
  - {{name: A, fighters: [{{name: Smith, grit: 1, tactics: {tactics}}}]}}
  - {{name: B, fighters: [{{name: Bo, grit: 2}}]}}
"""


def bar(tactics, path=None):
    return LiveFight.start(holmgang.loads(BAR.format(tactics=tactics)), path, seed=1)


def chance_of_next_blow(fight):
    return fight.set_automatic("smith", dice=False).question.outcomes.get("success", 0)


@pytest.mark.usefixtures("fisticuffs")
@pytest.mark.parametrize("seconds", [None, 1000.0])
def test_it_looks_ahead_after_reopening_and_after_undo(tmp_path, seconds):
    assert chance_of_next_blow(bar("smart")) == 0
    bar("expert", tmp_path / "bar.holmgang")
    fight = LiveFight.open(tmp_path / "bar.holmgang")
    recorder_of(fight).expert_seconds = seconds
    recorder_of(fight).screen.fight.lookahead.effort = 2000
    assert chance_of_next_blow(fight) == pytest.approx(1 / 2)
    fight.undo()
    assert chance_of_next_blow(fight) == pytest.approx(1 / 2)
    assert "warning" not in {line.kind for line in fight.log()}


@each_system
def test_out_of_time_smart_plays_and_the_log_says_so_once(system):
    def log_of(tactics):
        fight = LiveFight.start(three(system, tactics=tactics), seed=1)
        recorder_of(fight).expert_seconds = 0.0
        with fight.together():
            fight.set_automatic("A")
            fight.set_automatic("B")
        assert fight.over
        return [line.text for line in fight.log()]

    expert = log_of("expert")
    [warning] = [line for line in expert if "too little time to look ahead" in line]
    expert.remove(warning)
    assert expert == log_of("smart")


@each_system
def test_newcomers_join_a_fight_between_experts(system):
    fight = LiveFight.start(three(system, tactics="expert"), seed=1, machine_rolls=["all"])
    fight.override.add(sheet(system, "Di", count=2), "A")
    recorder_of(fight).screen.fight.lookahead.effort = 200
    fight.set_automatic("B")
    fight.set_automatic("A")
    assert fight.over
    assert any(line.text.startswith("Di 2") for line in fight.log())


def test_the_odds_from_here_play_smart_in_its_place():
    def odds(tactics):
        recorder = recorder_of(LiveFight.start(three("dnd5e", tactics=tactics), seed=1))
        return play_out(json.dumps(recorder.setup), recorder.position["snapshot"], 0, 30, 1000)

    assert odds("expert") == odds("smart")
