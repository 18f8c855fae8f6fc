"""The simulation loop: plays a run of fights and counts how they end."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.analysis.counts import Counts
from holmgang.core.fight import Fight
from holmgang.core.fighter import DEAD, DYING, FLED, Fighter
from holmgang.core.simulation import Simulation


class Record:
    """How often each thing befell one fighter."""

    def __init__(self, fighter: Fighter) -> None:
        self.fighter = fighter
        self.down: i64 = 0
        self.dying: i64 = 0
        self.dead: i64 = 0
        self.fled: i64 = 0

    def count(self) -> None:
        fighter = self.fighter
        if fighter.was_down:
            self.down += 1
        if fighter.fate == DEAD:
            self.dead += 1
        elif fighter.fate == DYING:
            self.dying += 1
        elif fighter.fate == FLED:
            self.fled += 1


def tally(fight: Fight, seed: i64, first: i64, fights: i64) -> Counts:
    simulation = Simulation(seed)
    records = [Record(fighter) for fighter in fight.roster]
    # A draw is counted after the last side.
    draw: i64 = len(fight.setting.sides)
    endings = [0] * (draw + 1)
    first_of_ending = [0] * (draw + 1)
    rounds = [0] * (fight.setting.round_limit + 1)
    longest: i64 = 0
    most_rounds: i64 = -1
    for number in range(first, first + fights):
        simulation.play(fight, number)
        ending = draw if fight.winner < 0 else fight.winner
        if endings[ending] == 0:
            first_of_ending[ending] = number
        endings[ending] += 1
        rounds[fight.round] += 1
        if fight.round > most_rounds:
            most_rounds = fight.round
            longest = number
        for record in records:
            record.count()
    return Counts(
        fights,
        endings,
        first_of_ending,
        rounds[: most_rounds + 1],
        longest,
        [record.down for record in records],
        [record.dying for record in records],
        [record.dead for record in records],
        [record.fled for record in records],
    )
