"""The parts of a fifth-edition fighter that have keys of their own."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field

from holmgang.core.errors import InputError
from holmgang.files.dnd5e.bestiary.monsters import entry_for
from holmgang.files.dnd5e.keys import printed
from holmgang.files.dnd5e.keys.actions import Power, Rest
from holmgang.files.dnd5e.keys.attacks import Attack
from holmgang.files.dnd5e.keys.spells import Spell
from holmgang.files.dnd5e.keys.traits import Trait
from holmgang.files.dnd5e.values import (
    ABILITY_NAMES,
    Ability,
    Condition,
    Difficulty,
    Feet,
    Size,
    Skill,
    defences,
)
from holmgang.files.reading.fields import (
    Count,
    Fault,
    Model,
    Modifier,
    OneOrMany,
    Text,
    Whole,
    as_number,
    described,
    one_of,
)
from holmgang.systems.dnd5e.model import constants

MOST_ATTACKS = 20


Score = Annotated[Whole, Field(ge=1, le=30), BeforeValidator(printed.as_score)]


Level = Annotated[Whole, Field(ge=1, le=20)]


Points = Annotated[Whole, Field(ge=0, le=1_000_000)]


class Abilities(Model):
    also_spelt: ClassVar[Mapping[str, str]] = ABILITY_NAMES

    str_: Score = Field(default=10, alias="str")
    dex: Score = 10
    con: Score = 10
    int_: Score = Field(default=10, alias="int")
    wis: Score = 10
    cha: Score = 10

    def modifier(self, ability: str) -> int:
        scores = (self.str_, self.dex, self.con, self.int_, self.wis, self.cha)
        return scores[constants.ABILITIES.index(ability)] // 2 - 5


class Speeds(Model):
    shorthand: ClassVar[str | None] = "walk"

    walk: Annotated[Feet, Field(le=500)] = 0
    fly: Annotated[Feet, Field(le=500)] = 0
    swim: Annotated[Feet, Field(le=500)] = 0
    climb: Feet = 0
    burrow: Feet = 0
    hover: bool = False

    def on_open_ground(self) -> int:
        """Something that only swims is taken to be met in the water."""
        return max(self.walk, self.fly) or self.swim


class Senses(Model):
    blindsight: Feet = 0
    darkvision: Feet = 0
    tremorsense: Feet = 0
    truesight: Feet = 0
    passive_perception: Count | None = None


def as_slots(value: Any) -> Any:
    if not isinstance(value, dict):
        return value if isinstance(value, list) else [value]
    levels = {str(level): level for level in range(1, 10)}
    for key in value:
        if str(key) not in levels:
            raise Fault("a slot's level is from 1 to 9", str(key))
    given = {levels[str(key)]: count for key, count in value.items()}
    return [given.get(level, 0) for level in range(1, max(given, default=0) + 1)]


class Spellcasting(Model):
    ability: Ability
    level: Level | None = None
    slots: Annotated[list[Count], BeforeValidator(as_slots), Field(max_length=9)] | None = None
    dc: Difficulty | None = None
    to_hit: Modifier | None = None
    # Pact magic: the slots come back with a short rest.
    pact: bool = False
    spells: Annotated[list[Spell], OneOrMany, Field(max_length=400)]


def as_bonuses(value: Any) -> Any:
    """A list names what one is proficient in, which is kept as a bonus of None."""
    if isinstance(value, dict):
        return value
    if isinstance(value, str):
        return printed.as_bonus_line(value)
    return dict.fromkeys(map(str, value if isinstance(value, list) else [value]))


def as_routines(value: Any) -> Any:
    """`2`, `[Bite, Claw]`, `{Claw: 2}`, or a list of those as alternatives."""
    value = as_number(value)
    if value == []:
        return value
    nested = isinstance(value, list) and any(isinstance(item, list | dict) for item in value)
    return [as_routine(routine) for routine in (value if nested else [value])]


def as_routine(value: Any) -> Any:
    counts = {"any": value} if isinstance(value, int) else value
    if not isinstance(counts, dict):
        return value.split(",") if isinstance(value, str) else value
    slots: list[str] = []
    for name, given in counts.items():
        count = as_number(given)
        if not isinstance(count, int) or not 1 <= count <= MOST_ATTACKS:
            raise ValueError(f"expected 1 to {MOST_ATTACKS} attacks, not {described(given)}")
        slots += [name] * count
    return slots


Routine = Annotated[list[Text], Field(min_length=1, max_length=MOST_ATTACKS)]


Routines = Annotated[list[Routine], BeforeValidator(as_routines), Field(max_length=50)]
Skills = Annotated[dict[Skill, Modifier | None], BeforeValidator(as_bonuses)]
SPENDING = {"freely": 0.2, "normally": 1.0, "sparingly": 8.0, "never": 1e6}
Spending = Annotated[str, one_of("way of spending", tuple(SPENDING))]


class Pool(Model):
    """Points that several actions draw on, such as ki."""

    name: Text
    uses: Annotated[Count, Field(ge=1)]
    per: Rest = "long_rest"


class Form(Model):
    """Another shape. What it does not give stays as in the fighter's own."""

    shorthand: ClassVar[str | None] = "use"

    name: Text
    use: Text | None = None
    size: Size | None = None
    ac: Count | None = None
    hp: Annotated[Points, Field(ge=1)] | None = None
    speed: Speeds | None = None
    abilities: Abilities | None = None
    skills: Skills | None = None
    senses: Senses | None = None
    resistances: Annotated[list[str], defences()] | None = None
    immunities: Annotated[list[str], defences(constants.CONDITIONS)] | None = None
    condition_immunities: Annotated[list[Condition], OneOrMany] | None = None
    attacks: Annotated[list[Attack], OneOrMany, Field(max_length=50)] | None = None
    multiattack: Routines | None = None
    actions: Annotated[list[Power], OneOrMany, Field(max_length=100)] = []
    traits: Annotated[list[Trait], OneOrMany] = []
    casts: bool | None = None
    # With `use`: it goes on with the fighter's own hit points, and not the monster's.
    keeps_hp: bool = False
    ignored: Annotated[list[Text], OneOrMany] = []
    simplified: Annotated[list[Text], OneOrMany] = []

    @classmethod
    def complete(cls, given: dict[str, Any]) -> dict[str, Any]:
        if "use" not in given:
            return given
        monster = monster_called(given.pop("use"))
        if given.get("keeps_hp") is True:
            del monster["hp"]
        return (
            {"multiattack": [], "senses": {}}
            | {k: v for k, v in monster.items() if k in cls.valid_keys()}
            | given
        )


def monster_called(name: object) -> dict[str, Any]:
    try:
        return entry_for(str(name))
    except InputError as error:
        raise Fault(str(error), "use") from None
