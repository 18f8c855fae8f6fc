"""The events of a System-16 fight. Saves hold the names of these classes and their fields."""

from __future__ import annotations

from dataclasses import dataclass

from holmgang.core.events import Event, Throw


@dataclass(frozen=True)
class HealthRolled(Event):
    who: int
    life: bool
    throw: Throw


@dataclass(frozen=True)
class Declared(Event):
    who: int
    intent: str
    weapon: str | None
    whom: int | None
    changed: bool


@dataclass(frozen=True)
class TurnOrderRolled(Event):
    sides: tuple[int, ...]
    throw: Throw
    order: tuple[int, ...]


@dataclass(frozen=True)
class RoundLost(Event):
    who: int


@dataclass(frozen=True)
class IntentLost(Event):
    who: int
    whom: int
    out_of_reach: bool


@dataclass(frozen=True)
class Did(Event):
    """An intent that needs no roll was carried out."""

    who: int
    intent: str


@dataclass(frozen=True)
class Attacked(Event):
    """There is no throw when the target is willing or cannot move."""

    who: int
    whom: int
    weapon: str
    free: bool
    melee: bool
    skill: int
    range_penalty: int
    throw: Throw | None
    defence: int
    cover: int
    outcome: str


@dataclass(frozen=True)
class Damaged(Event):
    who: int
    throw: Throw
    doubled: bool
    damage: int
    endurance: tuple[int, int]
    life: tuple[int, int]


@dataclass(frozen=True)
class BreakAwayRolled(Event):
    who: int
    foe: int
    throw: Throw
    foe_first: bool


@dataclass(frozen=True)
class Pursued(Event):
    who: int
    foe: int
    speed: int
    foe_speed: int
    throw: Throw | None
    caught: bool


@dataclass(frozen=True)
class Rested(Event):
    who: int
    long: bool
    endurance: tuple[int, int]
