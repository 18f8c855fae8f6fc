"""Drivers that hand questions on to callbacks.

Interpreted code cannot extend a compiled class such as `Driver`, so it passes functions to these.
"""

from __future__ import annotations

from collections.abc import Callable

from mypy_extensions import i64

from holmgang.core.fight import Driver, Fight
from holmgang.core.rolls import Roll


class Relay(Driver):
    """Hands on every roll and every choice."""

    def __init__(
        self,
        on_roll: Callable[[Roll, str, int], int],
        on_choice: Callable[[int, int, int, int], int],
    ) -> None:
        self.on_roll = on_roll
        self.on_choice = on_choice

    def roll(self, fight: Fight, roll: Roll, why: str, who: i64) -> i64:
        return self.on_roll(roll, why, who)

    def choose(self, fight: Fight, choice: i64, who: i64, whom: i64, what: i64) -> i64:
        return self.on_choice(choice, who, whom, what)


class ChoiceRelay(Driver):
    """Hands on the choices of some fighters, as to a user's tactic. Another driver rolls."""

    def __init__(
        self,
        relayed: list[bool],
        on_start: Callable[[], None],
        on_choice: Callable[[int, int, int, int], int],
    ) -> None:
        self.relayed = relayed
        self.on_start = on_start
        self.on_choice = on_choice
        self.dice = Driver()

    def start(self, dice: Driver) -> None:
        self.dice = dice
        self.on_start()

    def roll(self, fight: Fight, roll: Roll, why: str, who: i64) -> i64:
        return self.dice.roll(fight, roll, why, who)

    def choose(self, fight: Fight, choice: i64, who: i64, whom: i64, what: i64) -> i64:
        if who >= 0 and self.relayed[who]:
            return self.on_choice(choice, who, whom, what)
        return fight.decide(choice, who, whom, what)
