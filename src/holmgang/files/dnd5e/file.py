"""A whole fifth-edition encounter."""

from __future__ import annotations

from typing import Annotated, ClassVar, Self

from pydantic import model_validator

from holmgang.core.fight import Fight
from holmgang.files.dnd5e.fighter import Fighter
from holmgang.files.dnd5e.idle_parts import under_plain
from holmgang.files.dnd5e.parts import SPENDING, Spending
from holmgang.files.dnd5e.rulings import Rulings
from holmgang.files.dnd5e.sheets import sheet_of
from holmgang.files.dnd5e.values import TERRAINS
from holmgang.files.entries import EncounterEntry, Seat, SideEntry
from holmgang.files.fields import Fault, OneOrMany, one_of
from holmgang.systems.dnd5e import knacks
from holmgang.systems.dnd5e.creature import Creature
from holmgang.systems.dnd5e.game import Game
from holmgang.systems.dnd5e.screen import Screen
from holmgang.systems.dnd5e.sheet import Sheet
from holmgang.systems.dnd5e.terms import MERCIFUL, SURPRISED


class Side(SideEntry[Fighter]):
    surprised: bool = False
    sneaking: bool = False
    subdues: bool = False
    spending: Spending | None = None
    strikes_fallen: bool | None = None


def first_given(*values: bool | None) -> bool:
    return next((value for value in values if value is not None), False)


class File(EncounterEntry[Side, Fighter]):
    square: ClassVar[int] = 5
    counts_deaths: ClassVar[bool] = True
    screen = Screen
    map_rules = ("cover", "light")

    rulings: Rulings = Rulings()
    sunlight: bool = False
    terrain: Annotated[list[Annotated[str, one_of("terrain", TERRAINS)]], OneOrMany] = []
    spending: Spending = "normally"
    strikes_fallen: bool = False

    def sheet(self, side: Side, fighter: Fighter, player: bool) -> Sheet:
        surroundings = {*self.terrain, *["sunlight"] * self.sunlight, *["brawl"] * self.is_brawl()}
        own = sheet_of(fighter, self.rulings, player, frozenset(surroundings))
        for sheet in own.forms or [own]:
            sheet.sneaking = first_given(fighter.sneaking, side.sneaking)
            sheet.conditions |= SURPRISED * first_given(fighter.surprised, side.surprised)
            sheet.conditions |= MERCIFUL * first_given(fighter.subdues, side.subdues)
            sheet.thrift = SPENDING[fighter.spending or side.spending or self.spending]
            # Player characters do not finish off the fallen unless they are told to.
            usual = self.strikes_fallen and not side.players
            sheet.strikes_fallen = first_given(fighter.strikes_fallen, side.strikes_fallen, usual)
        return own

    @model_validator(mode="after")
    def check_sheets(self) -> Self:
        """Some mistakes show only when a fighter's parts are put together."""
        for number, side in enumerate(self.sides):
            for place, fighter in enumerate(side.fighters):
                if fighter.height and (not fighter.speed.fly or self.is_brawl()):
                    cause = "needs a flying speed, and a distance or a map"
                    raise Fault(cause, "sides", number, "fighters", place, "height")
                try:
                    self.sheet(side, fighter, side.players)
                except Fault as fault:
                    inner, cause = fault.causes[0]
                    raise Fault(cause, "sides", number, "fighters", place, *inner) from None
        return self

    def not_run_for(self, side: Side, fighter: Fighter) -> list[str]:
        return [*fighter.not_run(), *under_plain(fighter, side, self)]

    def diagonals_alternate(self) -> bool:
        return self.rulings.diagonals == "alternating"

    def new_fight(self, seats: list[Seat[Side, Fighter]]) -> Fight:
        creatures: list[Creature] = []
        sheets: dict[int, Sheet] = {}
        for seat in seats:
            if id(seat.entry) not in sheets:
                sheets[id(seat.entry)] = self.sheet(seat.side, seat.entry, seat.entrant.player)
            creatures.append(Creature(seat.entrant, sheets[id(seat.entry)]))
        wings = any(has_wings(sheet) for sheet in sheets.values())
        for creature in creatures:
            entrant = creature.entrant
            entrant.may_fly = entrant.may_fly and (wings or entrant.flies)
        rulings = self.rulings.built()
        rulings.sunlight = self.sunlight
        return Game(self.setting(), rulings, creatures)


def has_wings(sheet: Sheet) -> bool:
    """Whether it can bring anyone who has no wings up into the air."""
    lifts = knacks.FLYING | knacks.INSIDE
    return any(form.flies for form in sheet.forms) or any(s.knacks & lifts for s in sheet.statuses)
