"""A whole fifth-edition encounter."""

from __future__ import annotations

from typing import ClassVar, Self

from pydantic import model_validator

from holmgang.core.fight import Fight
from holmgang.files.dnd5e.fighter import Fighter
from holmgang.files.dnd5e.rulings import Rulings
from holmgang.files.dnd5e.sheets import sheet_of
from holmgang.files.entries import EncounterEntry, Seat, SideEntry
from holmgang.files.fields import Fault
from holmgang.systems.dnd5e.creature import Creature
from holmgang.systems.dnd5e.game import Game
from holmgang.systems.dnd5e.screen import Screen
from holmgang.systems.dnd5e.sheet import Sheet
from holmgang.systems.dnd5e.terms import SURPRISED


class Side(SideEntry[Fighter]):
    surprised: bool = False
    sneaking: bool = False

    def sheet(self, fighter: Fighter, rulings: Rulings) -> Sheet:
        sheet = sheet_of(fighter, rulings, self.players)
        sheet.sneaking = self.sneaking if fighter.sneaking is None else fighter.sneaking
        if self.surprised if fighter.surprised is None else fighter.surprised:
            sheet.conditions |= SURPRISED
        return sheet


class File(EncounterEntry[Side, Fighter]):
    square: ClassVar[int] = 5
    counts_deaths: ClassVar[bool] = True
    screen = Screen
    map_rules = ("cover", "light")

    rulings: Rulings = Rulings()
    sunlight: bool = False

    @model_validator(mode="after")
    def check_sheets(self) -> Self:
        """Some mistakes show only when a fighter's parts are put together."""
        for number, side in enumerate(self.sides):
            for place, fighter in enumerate(side.fighters):
                if fighter.height and (not fighter.speed.fly or self.is_brawl()):
                    cause = "needs a flying speed, and a distance or a map"
                    raise Fault(cause, "sides", number, "fighters", place, "height")
                try:
                    side.sheet(fighter, self.rulings)
                except Fault as fault:
                    inner, cause = fault.causes[0]
                    raise Fault(cause, "sides", number, "fighters", place, *inner) from None
        return self

    def diagonals_alternate(self) -> bool:
        return self.rulings.diagonals == "alternating"

    def new_fight(self, seats: list[Seat[Side, Fighter]]) -> Fight:
        creatures: list[Creature] = []
        for seat in seats:
            leader = seat.entrant.group
            shared = leader < len(creatures) and seats[leader].entry is seat.entry
            sheet = creatures[leader].sheet if shared else seat.side.sheet(seat.entry, self.rulings)
            creatures.append(Creature(seat.entrant, sheet))
        rulings = self.rulings.built()
        rulings.sunlight = self.sunlight
        return Game(self.setting(), rulings, creatures)
