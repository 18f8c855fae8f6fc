"""Finds the rule systems that other packages supply, and gives each its definition."""

from __future__ import annotations

from importlib.metadata import entry_points
from typing import Any, Self

from pydantic import create_model, model_validator

from holmgang.core.fight import Fight
from holmgang.core.messages import Message
from holmgang.files.definition import GameDefinition
from holmgang.files.entries import EncounterEntry, FighterEntry, Seat, SideEntry
from holmgang.files.reading.fields import Fault, Model
from holmgang.systems.hosted import facade, lens, screen
from holmgang.systems.hosted.game import Combatant, Game

GROUP = "holmgang.systems"


def names() -> list[str]:
    return sorted(entry_points(group=GROUP).names)


def definition_of(system: str) -> GameDefinition:
    rules: type[facade.Rules] = entry_points(group=GROUP)[system].load()
    if not (isinstance(rules, type) and issubclass(rules, facade.Rules)):
        raise TypeError(f"the entry point {system!r} is not a subclass of holmgang.plugin.Rules")
    fighter: Any = rules.sheet or FighterEntry
    rulings: Any = rules.rulings or Model
    side: Any = SideEntry[fighter]

    class File(EncounterEntry[side, fighter]):
        @model_validator(mode="after")
        def check_ground(self) -> Self:
            if not self.is_brawl():
                key = "map" if self.map else "room" if self.room else "distance"
                raise Fault(Message("{system} is fought as a brawl only", system=system), key)
            return self

        def new_fight(self, seats: list[Seat[Any, Any]]) -> Fight:
            own = rules()
            game = Game(self.setting(), [Combatant(s.setup, own.numbers(s.entry)) for s in seats])
            facade.Fight(game, own, [seat.entry for seat in seats], self.rulings)
            return game

    return GameDefinition(
        encounter=create_model("File", __base__=File, rulings=(rulings, rulings())),
        side=side,
        fighter=fighter,
        screen=screen.Screen,
        lens=lens.Lens,
        is_plugin=True,
    )
