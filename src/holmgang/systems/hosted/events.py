"""What happens in a plug-in system's fight."""

from __future__ import annotations

from dataclasses import dataclass

from holmgang.core.events import Event, Throw


@dataclass(frozen=True)
class Said(Event):
    text: str


@dataclass(frozen=True)
class Rolled(Event):
    """`success` is None for a roll whose total is what counts."""

    who: int
    why: str
    throw: Throw
    success: bool | None
