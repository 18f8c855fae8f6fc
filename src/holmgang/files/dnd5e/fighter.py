"""A fifth-edition fighter, as a file writes it."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Self

from pydantic import BeforeValidator, Field, model_validator

from holmgang.core.errors import InputError
from holmgang.core.fighter import Entrant
from holmgang.files.dnd5e import printed, traits
from holmgang.files.dnd5e.abilities import Attack, Item, Power, Spell
from holmgang.files.dnd5e.traits import Trait
from holmgang.files.dnd5e.values import (
    ABILITY_NAMES,
    Ability,
    Condition,
    CreatureType,
    Difficulty,
    Feet,
    Size,
    Skill,
    defences,
)
from holmgang.files.dnd5e.weapons import Weapon
from holmgang.files.document import folded
from holmgang.files.entries import FighterEntry
from holmgang.files.fields import (
    Count,
    DiceText,
    Fault,
    Model,
    Modifier,
    OneOrMany,
    Text,
    Whole,
    as_number,
    described,
    dice_of,
    one_of,
)
from holmgang.systems.dnd5e import terms

MOST_ATTACKS = 20
# For each spell level, the caster levels at which a full caster gains a slot of it.
SLOTS_GAINED = (
    (1, 1, 2, 3),
    (3, 3, 4),
    (5, 5, 6),
    (7, 8, 9),
    (9, 10, 18),
    (11, 19),
    (13, 20),
    (15,),
    (17,),
)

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
        return scores[terms.ABILITIES.index(ability)] // 2 - 5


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


def as_challenge(value: Any) -> Any:
    return {"1/8": 0.125, "1/4": 0.25, "1/2": 0.5}.get(str(value).strip(), as_number(value))


Routine = Annotated[list[Text], Field(min_length=1, max_length=MOST_ATTACKS)]


class Fighter(FighterEntry):
    also_spelt: ClassVar[Mapping[str, str]] = {
        "armor_class": "ac",
        "armour_class": "ac",
        "hit_points": "hp",
    }
    not_here: ClassVar[Mapping[str, str]] = {
        **FighterEntry.not_here,
        "class": "this version has no ready-made characters; give abilities, level and weapons",
    }

    use: Text | None = None
    size: Size = "medium"
    type: CreatureType = "humanoid"
    cr: Annotated[float, BeforeValidator(as_challenge), Field(ge=0, le=30)] | None = None
    level: Level | None = None
    proficiency: Count | None = None
    ac: Count | None = None
    hp: DiceText = "10"
    hit_dice: DiceText | None = None
    current_hp: Annotated[Points, Field(ge=1)] | None = None
    temp_hp: Points = 0
    speed: Speeds = Speeds(walk=30)
    abilities: Abilities = Abilities()
    initiative: Modifier | None = None
    saves: Annotated[dict[Ability, Modifier | None], BeforeValidator(as_bonuses)] = {}
    skills: Annotated[dict[Skill, Modifier | None], BeforeValidator(as_bonuses)] = {}
    senses: Senses = Senses()
    resistances: Annotated[list[str], defences()] = []
    immunities: Annotated[list[str], defences(terms.CONDITIONS)] = []
    vulnerabilities: Annotated[list[str], defences()] = []
    condition_immunities: Annotated[list[Condition], OneOrMany] = []
    attacks: Annotated[list[Attack], OneOrMany, Field(max_length=50)] | None = None
    weapons: Annotated[list[Weapon], OneOrMany, Field(max_length=50)] = []
    shield: bool = False
    holding: Annotated[list[Text], OneOrMany, Field(max_length=2)] | None = None
    multiattack: Annotated[list[Routine], BeforeValidator(as_routines), Field(max_length=50)] = []
    spellcasting: Spellcasting | None = None
    actions: Annotated[list[Power], OneOrMany, Field(max_length=100)] = []
    items: Annotated[list[Item], OneOrMany, Field(max_length=100)] = []
    traits: Annotated[list[Trait], OneOrMany] = []
    legendary_actions: Annotated[Count, Field(ge=1)] = 3
    ignored: Annotated[list[Text], OneOrMany] = []
    conditions: Annotated[list[Condition], OneOrMany] = []
    exhaustion: Annotated[Whole, Field(ge=0, le=5)] = 0
    cover: Annotated[
        str, one_of("cover", terms.COVERS, {"1/2": "half", "3/4": "three_quarters"})
    ] = "none"
    height: Annotated[Feet, Field(le=1000)] = 0
    surprised: bool | None = None
    sneaking: bool | None = None

    @classmethod
    def complete(cls, given: dict[str, Any]) -> dict[str, Any]:
        if average := re.fullmatch(r"\s*(\d+)\s*\((.*)\)\s*", str(given.get("hp"))):
            given = {"hit_dice": average[2], **given, "hp": average[1]}
        if "use" not in given:
            return printed.in_own_words(given)
        from holmgang.files.monsters import entry_for

        try:
            monster = entry_for(str(given["use"]))
        except InputError as error:
            raise Fault(str(error), "use") from None
        if "hp" in given:
            monster.pop("hit_dice", None)
        if "attacks" in given:
            monster.pop("multiattack", None)
            # What is made with the old attacks goes with them, and the user is told.
            actions = monster.get("actions", [])
            monster["actions"] = [a["name"] if "makes_attack" in a else a for a in actions]
        if isinstance(scores := given.get("abilities"), dict):
            changed = {ABILITY_NAMES.get(folded(k), folded(k)): v for k, v in scores.items()}
            given = {**given, "abilities": {**monster["abilities"], **changed}}
        return printed.in_own_words({**monster, **given})

    @model_validator(mode="after")
    def check_fighter(self) -> Self:
        if dice_of(self.hp).most() < 1:
            raise Fault("must be at least 1", "hp")
        if self.current_hp and self.current_hp > self.average_hp():
            raise Fault(f"is more than its {self.average_hp()} hit points", "current_hp")
        if self.hit_dice and (len(dice_of(self.hit_dice).groups) != 1 or self.hit_dice[0] == "-"):
            raise Fault("expected one kind of dice, such as 3d10", "hit_dice")
        if "charmed" in self.conditions:
            raise Fault("charmed needs a charmer, so only an effect can give it", "conditions")
        if "exhaustion" in self.conditions:
            raise Fault("give its level with the key `exhaustion`", "conditions")
        return self

    def embody(self, entrant: Entrant, brawl: bool) -> None:
        entrant.bulk = terms.SIZES.index(self.size)
        entrant.width = max(entrant.bulk - 1, 1)
        entrant.flies = self.speed.fly > 0 and not brawl
        entrant.height = self.height // 5

    def average_hp(self) -> int:
        return max(math.floor(dice_of(self.hp).mean() + 1e-9), 1)

    def proficiency_bonus(self) -> int:
        if self.proficiency is not None:
            return self.proficiency
        return 2 + (max(self.level or math.ceil(self.cr or 1), 1) - 1) // 4

    def caster_level(self) -> int:
        return (self.spellcasting and self.spellcasting.level) or self.level or 1

    def slots(self) -> list[int]:
        if self.spellcasting is None:
            return []
        if self.spellcasting.slots is not None:
            return self.spellcasting.slots
        counts = [sum(self.caster_level() >= at for at in gained) for gained in SLOTS_GAINED]
        return [count for count in counts if count]

    def has_hands_for(self, weapon: Weapon) -> bool:
        """A shield stays on for the whole fight."""
        return not (self.shield and weapon.takes_both_hands())

    def written(self) -> dict[str, Any]:
        """What is not run goes under `ignored`, so a save is the same when it one day could be."""
        data = super().written()
        data.pop("use", None)
        idle = [trait.name for trait in self.traits if traits.is_ignored(trait.name)]
        data["traits"] = [trait for trait in data["traits"] if trait["name"] not in idle]
        spells = self.spellcasting.spells if self.spellcasting else []
        for holder, key, powers in (
            (data.get("spellcasting", {}), "spells", spells),
            (data, "actions", self.actions),
            (data, "items", self.items),
        ):
            pairs = list(zip(powers, holder.get(key, []), strict=True))
            holder[key] = [dumped for power, dumped in pairs if power.does_something()]
            idle += [power.name for power, _ in pairs if not power.does_something()]
        return {**data, "ignored": [*idle, *self.ignored]}

    def not_run(self) -> list[str]:
        spells = self.spellcasting.spells if self.spellcasting else []
        powers = [*spells, *self.actions, *self.items]
        barred = [weapon.name for weapon in self.weapons if not self.has_hands_for(weapon)]
        return [
            *(f"{name} (the shield takes a hand)" for name in barred),
            *(trait.name for trait in self.traits if traits.is_ignored(trait.name)),
            *(weapon.name for weapon in self.weapons if not weapon.damage and not weapon.on_hit),
            *(power.name for power in powers if not power.does_something()),
            *self.ignored,
        ]
