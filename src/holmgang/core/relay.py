"""A driver that hands every question on, since interpreted classes cannot extend compiled ones."""

from __future__ import annotations

from collections.abc import Callable

from mypy_extensions import i64

from holmgang.core.fight import Driver, Fight
from holmgang.core.rolls import Roll


class Relay(Driver):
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
