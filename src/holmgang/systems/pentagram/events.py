"""The events of a Pentagram fight. Saves hold the names of these classes and their fields."""

from __future__ import annotations

from dataclasses import dataclass

from holmgang.core.events import Event, Throw

NO_THROW = Throw("", (), None)


@dataclass(frozen=True)
class Handful:
    """A pool and why it has its size. `losses` are causes, each with the dice that it took."""

    who: int
    attribute: str
    points: int
    skill: str
    level: int
    strain: int
    losses: tuple[tuple[str, int], ...]
    luck: int
    dice: int


@dataclass(frozen=True)
class Contest:
    """An opposed roll. The throw has the attacker's faces first, and `edge` is the winner's."""

    attack: Handful
    defence: Handful | None
    throw: Throw
    won: bool
    edge: int


@dataclass(frozen=True)
class Trial:
    """A plain check."""

    pool: Handful
    difficulty: int
    throw: Throw
    passed: bool
    edge: int


@dataclass(frozen=True)
class SurpriseLost(Event):
    side: int
    distance: int
    to_shooters: bool


@dataclass(frozen=True)
class InitiativeRolled(Event):
    pool: Handful
    throw: Throw
    successes: int
    bonuses: tuple[tuple[str, int], ...]
    result: int


@dataclass(frozen=True)
class OrderFixed(Event):
    """Fighters with their results, first to last."""

    extra_round: tuple[tuple[int, int], ...]
    order: tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class ExtraRoundBegan(Event):
    pass


@dataclass(frozen=True)
class Did(Event):
    """Something that needs no roll."""

    who: int
    deed: str


@dataclass(frozen=True)
class SetOff(Event):
    """A move begins."""

    who: int
    pace: str
    metres: int


@dataclass(frozen=True)
class Engaged(Event):
    who: int
    whom: int


@dataclass(frozen=True)
class HeldAtBay(Event):
    """`whom` is engaged, but its reach is too short to engage `who` in turn."""

    who: int
    whom: int


@dataclass(frozen=True)
class Parted(Event):
    """The two are too far apart to be engaged."""

    who: int
    whom: int


@dataclass(frozen=True)
class Attacked(Event):
    who: int
    whom: int
    weapon: str
    kind: str
    manner: str
    distance: int | None
    defence: str
    parried_with: str | None
    contest: Contest
    needs_edge: int
    hit: bool


@dataclass(frozen=True)
class DamageRolled(Event):
    damage: int
    edge: int
    bonus_damage: int
    strength_bonus: int
    strength_once: bool
    dice: int
    protection: int
    past_armour: bool
    throw: Throw
    wounds: int


@dataclass(frozen=True)
class Wounded(Event):
    """`bears` is the most wounds that leave it standing."""

    who: int
    wounds: tuple[int, int]
    bears: int
    out: bool


@dataclass(frozen=True)
class HarmLessened(Event):
    who: int
    wounds: tuple[int, int]
    luck: tuple[int, int]


@dataclass(frozen=True)
class WeaponBroken(Event):
    who: int
    whom: int
    weapon: str


@dataclass(frozen=True)
class Fatigued(Event):
    who: int
    fatigue: tuple[int, int]


@dataclass(frozen=True)
class Stressed(Event):
    who: int
    cause: str
    stress: tuple[int, int]


@dataclass(frozen=True)
class EdgeSpent(Event):
    """`stress` is that of whoever the purchase gave Stress to or took it from."""

    who: int
    whom: int
    purchase: str
    cost: int
    weapon: str | None
    stress: tuple[int, int] | None


@dataclass(frozen=True)
class BreakLooseRolled(Event):
    who: int
    foe: int
    contest: Contest


@dataclass(frozen=True)
class FootingChecked(Event):
    who: int
    trial: Trial


@dataclass(frozen=True)
class Improvised(Event):
    who: int
    roll: Trial | Contest | None
