"""A rule that can come back to the same state within a round."""

import pytest

from holmgang import InputError
from holmgang.analysis.exact.chain import Chain
from holmgang.analysis.exact.flow import Flow
from holmgang.core.fight import Setting
from holmgang.core.fighter import FighterSetup
from holmgang.plugin import Fight, Rules
from holmgang.systems.hosted.game import Combatant, Game


class SuddenDeath(Rules):
    """Both roll a d6 until one of them wins: the first on a 5 or 6, the other on a 1."""

    steps = ("clash",)

    def is_out(self, fighter):
        return fighter["life"] == 0

    def turn(self, fight, me):
        fight.then("clash", me, fight.foes(me)[0])

    def clash(self, fight, me, foe):
        face = fight.roll(me, "clash", "1d6")
        if face in (1, 5, 6):
            (me if face == 1 else foe)["life"] = 0
        else:
            fight.then("clash", me, foe)


def flow_of(rules):
    pieces = [Combatant(FighterSetup(n, name, name, n), {"life": 1}) for n, name in enumerate("AB")]
    game = Game(Setting(["A", "B"], True, 5), pieces)
    Fight(game, rules, [None, None], None)
    game.reset()
    return Flow(Chain(game, lambda states, bytes: None), 0)


def test_chance_goes_round_a_loop_until_none_is_left():
    flow = flow_of(SuddenDeath())
    flow.run()
    assert list(flow.falls) == pytest.approx([1 / 3, 2 / 3], abs=1e-12)
    assert flow.rounds[1] == pytest.approx(1, abs=1e-12)


class Stubborn(SuddenDeath):
    def turn(self, fight, me):
        while not fight.check(me, "try", "1d6", 4):
            pass
        fight.foes(me)[0]["life"] = 0


def test_a_loop_of_rolls_inside_one_step_is_refused():
    with pytest.raises(InputError, match="more than 200 times"):
        flow_of(Stubborn()).run()
