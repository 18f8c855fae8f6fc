"""What happened, as data. Events are made only when someone listens.

Fighters and sides are given by their number in the file, from 0.
"""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Throw:
    """Dice as they fell. `working` is the sum written out, such as "2d6 [3, 5] + 1 = 9".

    `faces` is empty when a person gave only the total or the outcome.
    """

    working: str
    faces: tuple[int, ...]
    total: int | None


@dataclass(frozen=True)
class Event:
    """Saves hold the names of event classes and of their fields, so neither may be renamed."""

    pass


@dataclass(frozen=True)
class TookPlace(Event):
    who: int
    square: tuple[int, int]


@dataclass(frozen=True)
class RoundBegan(Event):
    number: int


@dataclass(frozen=True)
class TurnBegan(Event):
    who: int


@dataclass(frozen=True)
class Moved(Event):
    who: int
    start: tuple[int, int]
    end: tuple[int, int]
    squares: int


@dataclass(frozen=True)
class Fled(Event):
    who: int


@dataclass(frozen=True)
class GaveUp(Event):
    """A side leaves a fight in which nobody can get at anybody."""

    side: int


@dataclass(frozen=True)
class AftermathBegan(Event):
    pass


@dataclass(frozen=True)
class FateChanged(Event):
    """Someone fell or got up, and no event of the game's own says so."""

    who: int
    standing: bool


@dataclass(frozen=True)
class Ended(Event):
    winner: int | None
    rounds: int
    out_of_time: bool
