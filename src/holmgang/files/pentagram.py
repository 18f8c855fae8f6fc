"""Pentagram in an encounter file."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Self

from pydantic import BeforeValidator, Field, model_validator

from holmgang.files import use_key, weapon_names
from holmgang.files.definition import GameDefinition
from holmgang.files.entries import EncounterEntry, FighterEntry, Seat, SideEntry, numbered
from holmgang.files.hints import HEALTH, other_games_keys
from holmgang.files.reading.fields import (
    Fault,
    Length,
    Model,
    OneOrMany,
    Text,
    Whole,
    as_number,
    one_of,
)
from holmgang.files.warnings import Warnings, WrittenFighter
from holmgang.systems.pentagram import initiative, sheet
from holmgang.systems.pentagram.game import Game
from holmgang.systems.pentagram.lens import Lens
from holmgang.systems.pentagram.screen import Screen
from holmgang.systems.pentagram.sheet import ATTRIBUTES, KINDS, SKILLS, TRAITS
from holmgang.systems.pentagram.state import Combatant

USUAL_ATTRIBUTE = {"thrown": "agility", "shot": "dexterity"}
SURPRISE = {None: 0, "wary": sheet.WARY, "unprepared": sheet.UNPREPARED}
PROPERTIES = ("small", "unwieldy", "flexible", "fragile", "free_parry", "ignores_armour")
PLAYERS_LUCK = 3

Attribute = Annotated[str, one_of("attribute", ATTRIBUTES)]
Skill = Annotated[str, one_of("skill", SKILLS)]
Property = Annotated[str, one_of("property", PROPERTIES, {"ignores_armor": "ignores_armour"})]
# Wide enough for any monster, and narrow enough that no pool takes long to roll.
Points = Annotated[Whole, Field(ge=0, le=50)]
Amount = Annotated[Whole, Field(ge=0, le=200)]
Bonus = Annotated[Whole, Field(ge=-50, le=50)]


def as_dice_count(value: Any) -> Any:
    """Damage is a number of d10s, which people also write as 4d10 or 4T10."""
    if isinstance(value, str) and value.strip().lower().endswith(("d10", "t10")):
        value = value.strip()[:-3] or 1
    if isinstance(as_number(value), str):
        raise ValueError(f"expected a number of d10s, such as 4, not {value[:60]!r}")
    return value


def as_ready_bonus(value: Any) -> Any:
    if as_number(value) not in (0, 2, 3, 4, 5):
        raise ValueError("being ready to shoot adds 2 to 5; give 0 for no such bonus")
    return value


DiceCount = Annotated[Amount, BeforeValidator(as_dice_count)]


class Weapon(Model):
    shorthand: ClassVar[str | None] = "name"

    name: Text
    kind: Annotated[str, one_of("kind", KINDS)] = "melee"
    attribute: Attribute | None = None
    skill: Skill | None = None
    damage: DiceCount | None = None
    bonus_damage: DiceCount = 1
    properties: Annotated[list[Property], OneOrMany] = []
    needs_edge: Points = 0
    reach: Annotated[Length, Field(ge=1, le=5)] | None = None
    range: Annotated[Length, Field(ge=1)] | None = None

    @model_validator(mode="after")
    def check_lengths(self) -> Self:
        if self.range and not self.is_ranged():
            raise Fault("a melee weapon has no range; say kind: thrown or kind: shot", "range")
        if self.reach and self.is_ranged():
            raise Fault(f"a {self.kind} weapon has no reach; did you mean 'range'?", "reach")
        return self

    def is_ranged(self) -> bool:
        return self.kind in ("thrown", "shot")

    def built(self, name: str) -> sheet.Weapon:
        attribute = self.attribute or USUAL_ATTRIBUTE.get(self.kind, "physique")
        skill = self.skill or ("shooting" if self.kind == "shot" else "melee")
        built = sheet.Weapon(
            name, KINDS.index(self.kind), TRAITS.index(attribute), TRAITS.index(skill)
        )
        usual_damage = 2 if self.kind == "unarmed" else 4
        built.damage = usual_damage if self.damage is None else self.damage
        built.bonus_damage = self.bonus_damage
        built.needs_edge = self.needs_edge
        built.reach = int(self.reach or self.range or built.reach)
        built.small = "small" in self.properties
        built.unwieldy = "unwieldy" in self.properties
        built.flexible = "flexible" in self.properties
        built.fragile = "fragile" in self.properties and built.parries
        built.free_parry = "free_parry" in self.properties
        built.ignores_armour = "ignores_armour" in self.properties
        return built

    def not_run(self) -> list[str]:
        """The properties that no rule gives a meaning on a weapon of this kind."""
        built = self.built(self.name)
        runs = dict.fromkeys(("unwieldy", "fragile", "free_parry"), built.parries)
        runs |= {"small": not built.ranged, "flexible": not built.ranged and not self.needs_edge}
        idle = [name for name in dict.fromkeys(self.properties) if not runs.get(name, True)]
        return [f"{self.name} ({name.replace('_', ' ')})" for name in idle]


class Fighter(FighterEntry):
    not_here: ClassVar[Mapping[str, str]] = {
        **FighterEntry.not_here,
        **other_games_keys("Pentagram", "`toughness`, the wounds that it bears", "life", *HEALTH),
        **other_games_keys("Pentagram", "`protection`", "armour", "armor", "ac"),
        **other_games_keys("Pentagram", "`movement`", "speed", "move"),
        **other_games_keys("Pentagram", "`weapons`", "attacks", "attack"),
        **dict.fromkeys(
            ("attributes", "abilities", "skills"),
            "write each straight on the fighter, as in `physique: 4` and `melee: 5`",
        ),
    }

    physique: Points = 3
    agility: Points = 3
    dexterity: Points = 3
    presence: Points = 3
    intelligence: Points = 3
    melee: Points = 1
    shooting: Points = 1
    sorcery: Points = 1
    acrobatics: Points = 3
    strength: Points = 1
    endurance: Points = 1
    protection: Amount = 2
    toughness: Amount | None = None
    movement: Annotated[Length, Field(le=100)] | None = None
    strength_bonus: Bonus = 0
    initiative_bonus: Bonus = 0
    stress: Amount = 0
    wounds: Amount = 0
    fatigue: Amount = 0
    luck: Points | None = None
    shield: bool = False
    ready: bool = True
    aware: bool | None = None
    weapons: Annotated[list[Weapon], OneOrMany, Field(max_length=30)] = []

    @classmethod
    def valid_keys(cls) -> list[str]:
        return [*super().valid_keys(), "use"]

    @classmethod
    def complete(cls, given: dict[str, Any]) -> dict[str, Any]:
        return use_key.from_library_alone("pentagram", cls, given)

    def worked_out(self, key: str) -> int | None:
        return int(getattr(self.built(), key)) if key in ("toughness", "movement") else None

    def may_strike_from_afar(self) -> bool:
        return any(weapon.is_ranged() for weapon in self.weapons)

    def usables(self) -> dict[str, bool]:
        return dict.fromkeys(numbered([weapon.name for weapon in self.weapons], " "), False)

    def not_run(self) -> list[str]:
        return [name for weapon in self.weapons for name in weapon.not_run()]

    def simplifications(self) -> list[str]:
        spells = [weapon.name for weapon in self.weapons if weapon.skill == "sorcery"]
        return [f"{name} (a spell is run as a weapon)" for name in spells]

    def built(self) -> sheet.Sheet:
        weapons = list(self.weapons)
        if all(weapon.is_ranged() or weapon.built(weapon.name).fragile for weapon in weapons):
            weapons.append(Weapon(name=sheet.BARE_HANDS, kind="unarmed"))
        names = numbered([weapon.name for weapon in weapons], " ")
        built = sheet.Sheet(
            [getattr(self, trait) for trait in (*ATTRIBUTES, *SKILLS)],
            [weapon.built(name) for weapon, name in zip(weapons, names, strict=True)],
        )
        if self.toughness is not None:
            built.toughness = self.toughness
        if self.movement is not None:
            built.movement = int(self.movement)
        built.protection = self.protection
        built.strength_bonus = self.strength_bonus
        built.initiative_bonus = self.initiative_bonus
        built.stress = self.stress
        built.wounds = self.wounds
        built.fatigue = self.fatigue
        built.shield = self.shield
        built.ready = self.ready
        return built


class Rulings(Model):
    exact_tie: Annotated[str, one_of("value", ("defender", "attacker"))] = "defender"
    attacker_edge: Annotated[str, one_of("value", ("beyond_first", "margin"))] = "beyond_first"
    min_pool: Annotated[Whole, Field(ge=0, le=1)] = 0
    strength_bonus: Annotated[str, one_of("value", ("per_edge", "once"))] = "per_edge"
    out_at: Annotated[str, one_of("value", ("over_toughness", "over_twice_toughness"))] = (
        "over_toughness"
    )
    recover_while_engaged: bool = False

    def built(self) -> sheet.Rulings:
        built = sheet.Rulings()
        built.attacker_wins_ties = self.exact_tie == "attacker"
        built.edge_is_margin = self.attacker_edge == "margin"
        built.min_pool = self.min_pool
        built.strength_bonus_once = self.strength_bonus == "once"
        built.out_at_twice_toughness = self.out_at == "over_twice_toughness"
        built.recover_while_engaged = self.recover_while_engaged
        return built


class BadGround(Model):
    shorthand: ClassVar[str | None] = "difficulty"

    difficulty: Annotated[Whole, Field(ge=1, le=5)] = 2
    attribute: Attribute = "agility"
    skill: Skill = "acrobatics"
    failure: Annotated[str, one_of("failure", ("shorter_move", "fall"))] = "shorter_move"


class Side(SideEntry[Fighter]):
    also_spelt: ClassVar[Mapping[str, str]] = {"surprise": "surprises"}
    not_here: ClassVar[Mapping[str, str]] = {
        "surprised": "give the other side surprises: wary or surprises: unprepared"
    }

    surprises: Annotated[str, one_of("kind of foe", ("wary", "unprepared"))] | None = None
    aware: bool = True


class File(EncounterEntry[Side, Fighter]):
    rulings: Rulings = Rulings()
    ready_bonus: Annotated[Whole, BeforeValidator(as_ready_bonus)] | None = None
    bad_ground: BadGround | None = None

    @model_validator(mode="after")
    def check_scene(self) -> Self:
        if self.bad_ground and self.is_brawl():
            raise Fault("nobody moves in a brawl; give the file a distance", "bad_ground")
        rulings = self.rulings.built()
        for number, side in enumerate(self.sides):
            for place, entry in enumerate(side.fighters):
                bears = rulings.max_wounds(entry.built())
                if entry.wounds > bears:
                    cause = f"{entry.name} is out of the fight with more than {bears}"
                    raise Fault(cause, "sides", number, "fighters", place, "wounds")
        return self

    def not_run(self) -> list[str]:
        """The map's features, and surprise from so far off that rule 8 gives nothing for it."""
        surprising = [number for number, side in enumerate(self.sides) if side.surprises]
        if not surprising or self.ready_bonus is not None:
            return super().not_run()
        game = self.new_fight(self.seats())
        too_far = any(initiative.gap_to_foes(game, side) > initiative.FAR for side in surprising)
        return super().not_run() + [f"surprise (from more than {initiative.FAR} m)"] * too_far

    def scene(self) -> sheet.Scene:
        scene = sheet.Scene()
        if self.ready_bonus is not None:
            scene.ready_bonus = self.ready_bonus
        if ground := self.bad_ground:
            scene.bad_ground = ground.difficulty
            scene.ground_attribute = TRAITS.index(ground.attribute)
            scene.ground_skill = TRAITS.index(ground.skill)
            scene.ground_trips = ground.failure == "fall"
        return scene

    def new_fight(self, seats: list[Seat[Side, Fighter]]) -> Game:
        figures = []
        for seat in seats:
            built = seat.entry.built()
            built.surprise = SURPRISE[seat.side.surprises]
            built.aware = seat.side.aware if seat.entry.aware is None else seat.entry.aware
            usual_luck = PLAYERS_LUCK if seat.side.players else 0
            built.luck = usual_luck if seat.entry.luck is None else seat.entry.luck
            figures.append(Combatant(seat.setup, built))
        return Game(self.setting(), self.rulings.built(), self.scene(), figures)


def about_fighter(fighter: Fighter, typed: WrittenFighter) -> Warnings:
    for number, weapon in enumerate(fighter.weapons):
        if "kind" not in weapon.model_fields_set:
            is_aimed = weapon.attribute == "dexterity" or weapon.skill == "shooting"
            yield from weapon_names.without_kind(number, weapon.name, is_aimed)


GAME = GameDefinition(
    encounter=File, side=Side, fighter=Fighter, screen=Screen, lens=Lens, warnings=about_fighter
)
