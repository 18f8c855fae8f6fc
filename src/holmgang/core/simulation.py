"""The simulation driver: dice from a seeded generator, choices from tactics."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.dice_sources import RecordingDice, SeededDice
from holmgang.core.fight import Driver, Fight
from holmgang.core.relay import ChoiceRelay
from holmgang.core.rolls import Roll


class Simulation(Driver):
    def __init__(self, seed: i64) -> None:
        self.seed = seed
        self.generator: Final = SeededDice(seed, 0)

    def roll(self, fight: Fight, roll: Roll, why: str, who: i64) -> i64:
        if not fight.listening:
            return roll.draw(self.generator)
        return self.roll_and_record(fight, roll)

    # seldom
    def roll_and_record(self, fight: Fight, roll: Roll) -> i64:
        dice_source = RecordingDice(self.generator)
        outcome = roll.draw(dice_source)
        fight.throw = roll.explain(dice_source.faces)
        return outcome

    def start(self, fight: Fight, number: i64) -> None:
        """Each fight has a stream of dice of its own, so any one can be played again alone."""
        self.generator.start(self.seed, number)
        self.take_over(fight)

    def take_over(self, fight: Fight) -> None:
        """Reset the fight and become its driver. A user's tactics still make their choices."""
        driver = fight.driver
        if isinstance(driver, ChoiceRelay):
            driver.start(self)
        else:
            fight.driver = self
            fight.tactics_driver = self if fight.lookahead is None else fight.no_driver
        fight.reset()

    def play(self, fight: Fight, number: i64) -> None:
        self.start(fight, number)
        fight.play()
