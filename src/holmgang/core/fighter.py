"""What all fighters have, whatever the game: a side, a place, and a fate."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.ledger import Ledger

STANDING: Final = 0
OUT: Final = 1
DYING: Final = 2
DEAD: Final = 3
FLED: Final = 4
# Taken off the table by the game master.
REMOVED: Final = 5
FATES: Final = ("standing", "out", "dying", "dead", "fled", "removed")


class Entrant:
    """A fighter's part in one encounter. It does not change during the fight."""

    def __init__(self, index: i64, id: str, name: str, side: i64) -> None:
        self.index = index
        self.id = id
        self.name = name
        self.side = side
        self.player = False
        # The first of the fighters that one `count` made.
        self.group = index
        self.tactics = "plain"
        # The share of losses, in percent, at which it flees; 0 if it never does.
        self.morale: i64 = 0
        self.x: i64 = 0
        self.y: i64 = 0
        self.height: i64 = 0
        # The side of its space in squares, and its rank among the game's sizes.
        self.width: i64 = 1
        self.bulk: i64 = 0
        self.flies = False


class Fighter:
    def __init__(self, entrant: Entrant) -> None:
        self.entrant = entrant
        self.index = entrant.index
        self.side = entrant.side
        self.x = entrant.x
        self.y = entrant.y
        self.height = entrant.height
        self.width = entrant.width
        self.bulk = entrant.bulk
        self.flies = entrant.flies
        self.fate: i64 = STANDING
        self.was_down = False

    def reset(self) -> None:
        """Be as the file has it, for a new fight."""
        self.x = self.entrant.x
        self.y = self.entrant.y
        self.height = self.entrant.height
        self.fate = STANDING
        self.was_down = False

    def state(self, ledger: Ledger) -> None:
        self.x = ledger.number("x", self.x)
        self.y = ledger.number("y", self.y)
        if self.flies:
            self.height = ledger.number("height", self.height)
        self.fate = ledger.number("fate", self.fate)
        self.was_down = ledger.note("was_down", 1 if self.was_down else 0) != 0

    def is_standing(self) -> bool:
        return self.fate == STANDING

    def fights(self, other: Fighter) -> bool:
        """Whether the other is a foe who is still in the fight."""
        return other.side != self.side and other.fate == STANDING

    def fills_square(self) -> bool:
        return self.fate <= DYING

    def fall(self, fate: i64) -> None:
        self.fate = fate
        self.was_down = True
