"""What a file tells one fighter's tactics, and how far it has got with that.

Abilities go by their places in `Fighter.used`. Each game decides what is to be done about them.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.ledger import Ledger

MOST_OPENERS: Final = 20

# Until when something is kept. A number above 0 is a round.
NOT_KEPT: Final = 0
FOR_GOOD: Final = -1
UNTIL_BLOODIED: Final = -2
UNTIL_A_FRIEND_IS_DOWN: Final = -3


class Steering:
    def __init__(self, openers: list[list[int]], kept: dict[int, int]) -> None:
        # Each opener is all the ways to use one ability, such as a spell's slot levels.
        self.openers: Final = openers
        self.kept: Final = kept
        self.last_round: Final[i64] = max([0, *kept.values()])
        # In squares; 0 if it holds none.
        self.range: i64 = 0
        self.height: i64 = 0
        # The game's own number for what it resists; 0 leaves that to its tactics.
        self.resists: i64 = 0
        # A bit for each opener that has been used, and the rounds left until `last_round` begins.
        self.opened: i64 = 0
        self.rounds_left: i64 = self.last_round

    def reset(self) -> None:
        self.opened = 0
        self.rounds_left = self.last_round

    def state(self, ledger: Ledger) -> None:
        self.opened = ledger.number("opened", self.opened)
        self.rounds_left = ledger.number("keeps_for", self.rounds_left)

    def begin_round(self) -> None:
        self.rounds_left = max(self.rounds_left - 1, i64(0))

    def has_reached(self, round: i64) -> bool:
        return self.last_round - self.rounds_left >= round

    def note_use(self, ability: i64) -> None:
        for place, ways in enumerate(self.openers):
            if int(ability) in ways:
                self.opened |= i64(1) << place

    def due(self) -> list[list[int]]:
        """The openers that are still to be used, in order."""
        return [ways for place, ways in enumerate(self.openers) if not (self.opened >> place) & 1]

    def opens_with(self, ability: i64) -> bool:
        return any(int(ability) in ways for ways in self.openers)
