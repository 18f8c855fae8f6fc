"""The odds from here: a live fight played to its end many times, in a process of its own."""

from __future__ import annotations

import json
import time
from dataclasses import astuple, dataclass
from functools import lru_cache
from typing import Any

from holmgang.core.fight import NOBODY
from holmgang.core.fighter import DEAD, LOST
from holmgang.core.screen import HALT, SEAT, Screen
from holmgang.core.simulation import Simulation
from holmgang.table.fight_setup import screen_for


@dataclass(frozen=True)
class LiveOdds:
    """Counts, by the number of the side or the fighter."""

    fights: int
    wins: list[int]
    down: list[int]
    # As the fight ends, and once the aftermath is played out.
    dead: list[int]
    dies: list[int]
    lost: list[int]

    def plus(self, more: LiveOdds) -> LiveOdds:
        pairs = zip(astuple(self)[1:], astuple(more)[1:], strict=True)
        sums = ([a + b for a, b in zip(*pair, strict=True)] for pair in pairs)
        return LiveOdds(self.fights + more.fights, *sums)


@lru_cache(maxsize=4)
def engine(setup: str) -> Screen[Any]:
    screen = screen_for(json.loads(setup), "the fight")
    screen.fight.listening = False
    # `smart` plays in place of `expert`, which would leave time for a fight or two.
    screen.fight.lookahead = None
    return screen


def play_out(
    setup: str, snapshot: dict[str, Any], first: int, most: int, seconds: float
) -> LiveOdds:
    """`setup` is JSON. Whoever is down now counts as down. The table's own dice are not used."""
    screen = engine(setup)
    fight, simulation = screen.fight, Simulation(1)
    simulation.take_over(fight)
    fight.restore(snapshot)
    start, round = fight.pack(), fight.round
    wins = [0] * len(fight.setting.sides)
    down, dead, dies, lost = ([0] * len(fight.roster) for _ in range(4))
    played, deadline = 0, time.monotonic() + seconds
    while played < most and (played == 0 or time.monotonic() < deadline):
        simulation.start(fight, first + played)
        fight.unpack(start)
        fight.round = round
        for fighter in fight.roster:
            fighter.was_down = not fighter.is_standing()
        seat_newcomers(screen)
        fight.play()
        fight.play_aftermath()
        played += 1
        if fight.winner != NOBODY:
            wins[fight.winner] += 1
        for who, fighter in enumerate(fight.roster):
            down[who] += fighter.was_down
            dead[who] += fighter.fate_at_end == DEAD
            dies[who] += fighter.fate == DEAD
            lost[who] += fighter.fate == LOST
    return LiveOdds(played, wins, down, dead, dies, lost)


def seat_newcomers(screen: Screen[Any]) -> None:
    """Only the table knows these steps."""
    fight = screen.fight
    while not fight.over and (screen.is_to_come(SEAT) or screen.is_to_come(HALT)):
        step = screen.steps()[0]
        if step.kind not in (SEAT, HALT):
            fight.step()
        elif fight.agenda.pop().kind == SEAT:
            screen.seat(step.who)
    screen.warnings.clear()
