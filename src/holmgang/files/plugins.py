"""Finds the rule systems that other packages supply, and gives each an encounter model."""

from __future__ import annotations

from functools import cache
from importlib.metadata import entry_points
from typing import Any, ClassVar, Self

from pydantic import create_model, model_validator

from holmgang.core.fight import Fight
from holmgang.core.screen import Screen
from holmgang.files.entries import EncounterEntry, FighterEntry, Seat, SideEntry
from holmgang.files.reading.fields import Fault, Model
from holmgang.systems.hosted import facade, screen
from holmgang.systems.hosted.game import Game, Piece

GROUP = "holmgang.systems"


def names() -> list[str]:
    return sorted(entry_points(group=GROUP).names)


@cache
def model_of(system: str) -> type[EncounterEntry[Any, Any]]:
    rules: type[facade.Rules] = entry_points(group=GROUP)[system].load()
    if not (isinstance(rules, type) and issubclass(rules, facade.Rules)):
        raise TypeError(f"the entry point {system!r} is not a subclass of holmgang.plugin.Rules")
    fighter: Any = rules.sheet or FighterEntry
    rulings: Any = rules.rulings or Model
    side: Any = SideEntry[fighter]

    class File(EncounterEntry[side, fighter]):
        screen: ClassVar[type[Screen[Any]]] = screen.Screen

        @model_validator(mode="after")
        def check_ground(self) -> Self:
            if not self.is_brawl():
                key = "map" if self.map else "room" if self.room else "distance"
                raise Fault(f"{system} is fought as a brawl only", key)
            return self

        def new_fight(self, seats: list[Seat[Any, Any]]) -> Fight:
            own = rules()
            game = Game(self.setting(), [Piece(s.entrant, own.numbers(s.entry)) for s in seats])
            facade.Fight(game, own, [seat.entry for seat in seats], self.rulings)
            return game

    return create_model("File", __base__=File, rulings=(rulings, rulings()))
