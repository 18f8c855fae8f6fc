"""System-16 in an encounter file."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Self

from pydantic import BeforeValidator, Field, model_validator

from holmgang.core.dice import dice
from holmgang.core.dice_sources import SeededDice
from holmgang.core.fight import Fight
from holmgang.files import use_key, weapon_names
from holmgang.files.definition import GameDefinition
from holmgang.files.entries import EncounterEntry, FighterEntry, Seat, SideEntry
from holmgang.files.hints import HEALTH, other_games_keys
from holmgang.files.reading import nordic_words
from holmgang.files.reading.document import folded
from holmgang.files.reading.fields import (
    Count,
    DiceText,
    Fault,
    Length,
    Model,
    OneOrMany,
    Text,
    as_number,
    as_truth,
    dice_of,
    one_of,
)
from holmgang.files.warnings import Warnings, WrittenFighter
from holmgang.systems.system16 import sheet
from holmgang.systems.system16.game import Game
from holmgang.systems.system16.lens import Lens
from holmgang.systems.system16.screen import Screen
from holmgang.systems.system16.state import Combatant

BANDS = ("normal", "long", "very_long")
USUAL_RANGES = {"thrown": [10.0, 20.0, 30.0], "shot": [30.0, 60.0, 120.0]}


def as_ranges(value: Any) -> Any:
    if isinstance(value, dict):
        bands = {nordic_words.english(folded(key), BANDS): metres for key, metres in value.items()}
        if set(bands) == set(BANDS) and len(value) == len(BANDS):
            return [bands[band] for band in BANDS]
    ranges = value.split("/") if isinstance(value, str) else value
    if not isinstance(ranges, list) or len(ranges) != 3:
        raise ValueError("expected normal, long and very long range in metres, such as 10/20/30")
    return ranges


def as_cover(value: Any) -> Any:
    if as_number(value) not in (0, 5, 10, 15):
        raise ValueError("cover adds 5, 10 or 15")
    return value


def as_shield(value: Any) -> Any:
    value = as_truth(value)
    return int(value) if isinstance(value, bool) else value


class Weapon(Model):
    not_here: ClassVar[Mapping[str, str]] = dict.fromkeys(
        ("to_hit", "bonus"), "give the fighter `melee` or `accuracy` under `improvements`"
    )
    shorthand: ClassVar[str | None] = "name"

    name: Text
    damage: DiceText = "1d6"
    kind: Annotated[str, one_of("kind", ("melee", "thrown", "shot"))] = "melee"
    ranges: Annotated[list[Length], BeforeValidator(as_ranges)] | None = None

    @model_validator(mode="after")
    def check_ranges(self) -> Self:
        if self.ranges and self.kind == "melee":
            raise Fault("a melee weapon has no ranges; say kind: thrown or kind: shot", "ranges")
        if self.ranges and not 1 <= self.ranges[0] <= self.ranges[1] <= self.ranges[2]:
            raise Fault("the ranges must rise, from at least 1 metre", "ranges")
        return self

    def bands(self) -> dict[str, float]:
        """Where each band of range ends, also if the file leaves them out. Melee has none."""
        return dict(zip(BANDS, self.ranges or USUAL_RANGES.get(self.kind, []), strict=False))

    def built(self) -> sheet.Weapon:
        metres = list(self.bands().values())
        ranges = (int(metres[0]), int(metres[1]), int(metres[2])) if metres else None
        return sheet.Weapon(self.name, dice_of(self.damage), ranges)


class Improvements(Model):
    also_spelt: ClassVar[Mapping[str, str]] = {"defense": "defence"}

    melee: Count = 0
    accuracy: Count = 0
    defence: Count = 0
    endurance: Count = 0


class Fighter(FighterEntry):
    also_spelt: ClassVar[Mapping[str, str]] = {"armor": "armour"}
    not_here: ClassVar[Mapping[str, str]] = {
        **FighterEntry.not_here,
        **other_games_keys("System-16", "`life`, with `endurance` lost first", *HEALTH),
        **other_games_keys("System-16", "`armour`, which is added to 10", "ac", "protection"),
        **other_games_keys("System-16", "`speed`", "movement", "move"),
        **other_games_keys("System-16", "`weapons`", "attacks", "attack"),
    }

    endurance: DiceText = "1d6"
    life: DiceText = "1d6"
    armour: Count = 0
    shield: Annotated[Count, BeforeValidator(as_shield)] = 0
    cover: Annotated[Count, BeforeValidator(as_cover)] = 0
    speed: Annotated[Length, Field(le=200)] = 12
    improvements: Improvements = Improvements()
    weapons: Annotated[list[Weapon], OneOrMany, Field(min_length=1, max_length=50)] = [
        Weapon(name=sheet.ANY_WEAPON)
    ]
    ready: bool = False
    willing: bool = False
    mobile: bool = True

    @classmethod
    def valid_keys(cls) -> list[str]:
        return [*super().valid_keys(), "use"]

    @classmethod
    def complete(cls, given: dict[str, Any]) -> dict[str, Any]:
        given = use_key.from_library_alone("system16", cls, given)
        return {key: value for key, value in given.items() if (key, value) != ("weapons", [])}

    @classmethod
    def merged(cls, own: dict[str, Any], given: dict[str, Any]) -> dict[str, Any]:
        return use_key.merged_under("improvements", {"defense": "defence"}, own, given)

    @model_validator(mode="after")
    def check_health(self) -> Self:
        if dice_of(self.life).most() < 1:
            raise Fault("must be at least 1", "life")
        if dice_of(self.endurance).most() < 0:
            raise Fault("must be at least 0", "endurance")
        return self

    def may_strike_from_afar(self) -> bool:
        return any(weapon.kind != "melee" for weapon in self.weapons)

    def usables(self) -> dict[str, bool]:
        return dict.fromkeys((weapon.name for weapon in self.weapons), False)

    def grown_from(self, before: Self, numbers: Mapping[str, int], seed: int) -> Mapping[str, int]:
        """Full health is rolled once, so only new dice and new improvements are. Losses stay."""
        grown = dict(numbers)
        if not numbers.get("full_life"):
            return grown
        for key, least, had, has in (
            ("endurance", 0, before.improvements.endurance, self.improvements.endurance),
            ("life", 1, 0, 0),
        ):
            full = was = numbers[f"full_{key}"]
            if getattr(before, key) != getattr(self, key) or has < had:
                full, had = dice_of(getattr(self, key)).draw(SeededDice(seed, least)), 0
            more = sum(dice(1, 6).draw(SeededDice(seed, 2 + nth)) for nth in range(had, has))
            grown[f"full_{key}"] = full = max(full + more, least)
            if numbers[key] > 0 or key == "endurance":
                grown[key] = max(numbers[key] + full - was, least)
        return grown

    def not_run(self) -> list[str]:
        """The keys that its other keys leave with no meaning."""
        idle = []
        if self.ready and all(weapon.kind == "melee" for weapon in self.weapons):
            idle.append("ready (it has nothing to shoot)")
        elif self.ready and not (self.mobile and self.speed >= 1):
            idle.append("ready (it cannot run after the shot)")
        if self.willing or not self.mobile:
            defences = {key: getattr(self, key) for key in ("armour", "shield", "cover")}
            defences["defence"] = self.improvements.defence
            idle += [f"{key} (it is hit with no roll)" for key, bonus in defences.items() if bonus]
        return idle

    def built(self) -> sheet.Sheet:
        gained = self.improvements
        endurance = dice_of(self.endurance).plus(dice(gained.endurance, 6))
        built = sheet.Sheet(endurance, dice_of(self.life), [w.built() for w in self.weapons])
        built.defence = 10 + self.armour + self.shield + gained.defence
        built.cover = self.cover
        built.speed = int(self.speed)
        built.melee = gained.melee
        built.accuracy = gained.accuracy
        built.willing = self.willing
        built.mobile = self.mobile
        built.ready = self.ready
        return built


class Rulings(Model):
    turn_order: Annotated[str, one_of("value", ("each_round", "once"))] = "each_round"
    perfect_hit: Annotated[str, one_of("value", ("double_total", "double_dice"))] = "double_total"
    natural_20_always_hits: bool = True
    overflow: bool = True
    retreat_metres: Length = 3

    def built(self) -> sheet.Rulings:
        built = sheet.Rulings()
        built.turn_order_once = self.turn_order == "once"
        built.double_dice = self.perfect_hit == "double_dice"
        built.natural_20_always_hits = self.natural_20_always_hits
        built.overflow = self.overflow
        built.retreat_metres = int(self.retreat_metres)
        return built


class Side(SideEntry[Fighter]):
    pass


class File(EncounterEntry[Side, Fighter]):
    map_rules = ("cover",)

    rulings: Rulings = Rulings()

    def not_run(self) -> list[str]:
        """The map's features, or the keys that are about moving in a fight where nobody does."""
        if not self.is_brawl():
            return super().not_run()
        given = {
            "ready": any(fighter.ready for side in self.sides for fighter in side.fighters),
            "retreat_metres": self.rulings.retreat_metres != Rulings().retreat_metres,
        }
        return [f"{key} (nobody moves in a brawl)" for key, is_given in given.items() if is_given]

    def new_fight(self, seats: list[Seat[Side, Fighter]]) -> Fight:
        figures = [Combatant(seat.setup, seat.entry.built()) for seat in seats]
        return Game(self.setting(), self.rulings.built(), figures)


def about_fighter(fighter: Fighter, typed: WrittenFighter) -> Warnings:
    for number, weapon in enumerate(fighter.weapons):
        if "kind" not in weapon.model_fields_set:
            yield from weapon_names.without_kind(number, weapon.name)


GAME = GameDefinition(
    encounter=File, side=Side, fighter=Fighter, screen=Screen, lens=Lens, warnings=about_fighter
)
