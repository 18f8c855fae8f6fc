"""Ending a fight in which the rounds go by and nobody can get at anybody."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.fighter import Fighter
from holmgang.core.ground import Ground
from holmgang.core.ledger import Ledger

# The sides' distance is taken after so many quiet rounds, and again after as many more. Together
# they outlast whatever holds someone for a minute.
QUIET_ROUNDS: Final = 6


class Stalemate:
    """Counts quiet rounds. A system calls `note_activity` when someone tries what could harm."""

    def __init__(self) -> None:
        # Whether the system takes part.
        self.is_watched = False
        # False where a person or a user's tactic plays, since they say for themselves when to stop.
        self.is_enforced = True
        self.quiet_rounds: i64 = 0
        # Between the nearest foes, when it was last taken. A fight goes on while it shrinks.
        self.distance: i64 = 0

    # inline
    def note_activity(self) -> None:
        self.quiet_rounds = self.distance = 0

    def state(self, ledger: Ledger) -> None:
        if self.is_watched:
            self.quiet_rounds = ledger.number("quiet_rounds", self.quiet_rounds)
            self.distance = ledger.number("quiet_distance", self.distance)

    # inline
    def is_reached(self, ground: Ground, roster: list[Fighter]) -> bool:
        """Ask as each round begins."""
        if not self.is_watched:
            return False
        self.quiet_rounds += 1
        return self.quiet_rounds >= QUIET_ROUNDS and self.has_lasted(ground, roster)

    # seldom
    def has_lasted(self, ground: Ground, roster: list[Fighter]) -> bool:
        if QUIET_ROUNDS < self.quiet_rounds < 2 * QUIET_ROUNDS:
            return False
        distance = least_distance(ground, roster)
        if self.quiet_rounds == QUIET_ROUNDS or distance < self.distance:
            self.quiet_rounds = QUIET_ROUNDS
            self.distance = distance
            return False
        self.note_activity()
        return self.is_enforced


def least_distance(ground: Ground, roster: list[Fighter]) -> i64:
    least: i64 = 1 << 32
    for one in roster:
        if one.is_standing():
            for other in roster:
                if one.fights(other):
                    least = min(least, ground.distance(one, other))
    return least


def worst_off(roster: list[Fighter]) -> list[int]:
    """The sides with the least of their health left, of those that still have someone standing."""
    shares: dict[int, list[float]] = {}
    for fighter in roster:
        if fighter.setup.master < 0:
            left = fighter.health_share() if fighter.is_standing() else 0.0
            shares.setdefault(int(fighter.setup.side), []).append(left)
    standing = {int(fighter.setup.side) for fighter in roster if fighter.is_standing()}
    means = {side: sum(own) / len(own) for side, own in shares.items() if side in standing}
    return [side for side, mean in means.items() if mean < min(means.values()) + 1e-9]
