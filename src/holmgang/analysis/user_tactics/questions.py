"""What a user's tactic is asked and shown: copies of what its fighter could know, and no more."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol

from holmgang.core.screen import Stakes


@dataclass(frozen=True)
class Option:
    """One legal answer. `fighter` is an id if it picks someone, and `square` if a place."""

    label: str
    verb: str
    name: str
    fighter: str | None
    square: tuple[int, int] | None

    def __str__(self) -> str:
        return self.label


@dataclass(frozen=True)
class Foe:
    """What is None is what the fighter cannot tell. A brawl has no places or distances."""

    id: str
    name: str
    side: str
    standing: bool
    # unhurt, hurt, bloodied, near death or down
    health: str | None
    conditions: tuple[str, ...]
    square: tuple[int, int] | None
    # From the fighter who chooses, in feet or metres.
    distance: int | None


@dataclass(frozen=True)
class Ally(Foe):
    """One of the fighter's own side, of whom it knows everything."""

    # standing, out, dying or dead
    fate: str
    numbers: Mapping[str, int]


class Source(Protocol):
    """Most tactics look at little, so each part is made only when it is asked for."""

    def options(self) -> tuple[Option, ...]: ...
    def smart(self) -> Option: ...
    def me(self) -> Ally: ...
    def allies(self) -> tuple[Ally, ...]: ...
    def foes(self) -> tuple[Foe, ...]: ...
    def round(self) -> int: ...


@dataclass(frozen=True, eq=False)
class Question:
    """Fighters are given by id."""

    who: str
    kind: str
    # The foe whose action it answers, and the weapon or power that it aims or meets.
    about: str | None
    using: str | None
    # What it would be resisting, where it is asked about Legendary Resistance.
    stakes: Stakes | None
    _source: Source = field(repr=False)

    @cached_property
    def options(self) -> tuple[Option, ...]:
        return self._source.options()

    @cached_property
    def smart(self) -> Option:
        return self._source.smart()


@dataclass(frozen=True, eq=False)
class View:
    system: str
    _source: Source = field(repr=False)

    @cached_property
    def me(self) -> Ally:
        return self._source.me()

    @cached_property
    def allies(self) -> tuple[Ally, ...]:
        return self._source.allies()

    @cached_property
    def foes(self) -> tuple[Foe, ...]:
        return self._source.foes()

    @cached_property
    def round(self) -> int:
        return self._source.round()

    def __getitem__(self, id: str | None) -> Foe:
        """Anyone on the field, so that `view[option.fighter]` is whom an option picks."""
        for fighter in (*self.foes, self.me, *self.allies):
            if fighter.id == id:
                return fighter
        raise KeyError(id)


Tactic = Callable[[Question, View], Option | str | None]
Tactics = Mapping[str, Tactic]
