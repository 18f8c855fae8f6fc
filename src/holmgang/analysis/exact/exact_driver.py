"""The exact driver: runs one step again and again, once with each outcome of its rolls."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.dice_sources import SeededDice
from holmgang.core.errors import InputError
from holmgang.core.events import Throw
from holmgang.core.fight import Driver, Fight
from holmgang.core.messages import Message
from holmgang.core.rolls import Roll

# A rule that rolls again until something happens has no end of outcomes, unless it takes a step
# for each roll.
MOST_ROLLS: Final = 200


class Fork:
    """One roll's outcomes, and which of them is being followed."""

    def __init__(self, odds: dict[int, float]) -> None:
        self.outcomes = list(odds)
        self.chances = list(odds.values())
        self.taken: i64 = 0


class ExactDriver(Driver):
    """The first run takes each roll's first outcome. `advance` then sets up each other way."""

    def __init__(self) -> None:
        self.forks: list[Fork] = []
        self.passed: i64 = 0
        self.chance = 1.0
        # When it only matters whether a step rolls at all, any outcome will do.
        self.only_looking = False
        self.any_dice = SeededDice()

    def start(self) -> None:
        self.only_looking = False
        self.forks.clear()
        self.passed = 0
        self.chance = 1.0

    def roll(self, fight: Fight, roll: Roll, why: str, who: i64) -> i64:
        if self.passed == MOST_ROLLS:
            raise InputError(
                Message("one step of its rules can roll more than {most} times", most=MOST_ROLLS)
            )
        if self.only_looking:
            self.passed += 1
            return roll.draw(self.any_dice)
        if self.passed == len(self.forks):
            self.forks.append(Fork(roll.odds()))
        fork = self.forks[self.passed]
        self.passed += 1
        self.chance *= fork.chances[fork.taken]
        outcome: i64 = fork.outcomes[fork.taken]
        roll.apply_outcome(outcome)
        if fight.listening:
            fight.throw = Throw(roll.notation(), (), None)
        return outcome

    def advance(self) -> bool:
        """False when every way has been run."""
        self.passed = 0
        self.chance = 1.0
        while self.forks:
            fork = self.forks[-1]
            fork.taken += 1
            if fork.taken < len(fork.outcomes):
                return True
            self.forks.pop()
        return False
