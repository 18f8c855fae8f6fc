"""The keys of a fifth-edition fighter, and the numbers that follow from them."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Annotated, ClassVar, Self

from pydantic import BeforeValidator, Field

from holmgang.files.dnd5e.catalogues import spell_slots
from holmgang.files.dnd5e.keys import homebrew
from holmgang.files.dnd5e.keys.actions import Power
from holmgang.files.dnd5e.keys.attacks import Attack
from holmgang.files.dnd5e.keys.equipment import Gear
from holmgang.files.dnd5e.keys.parts import (
    Abilities,
    Form,
    Level,
    Points,
    Pool,
    Routines,
    Senses,
    Skills,
    Speeds,
    Spellcasting,
    Spending,
    as_bonuses,
)
from holmgang.files.dnd5e.keys.spells import Item, Spell
from holmgang.files.dnd5e.keys.traits import Trait
from holmgang.files.dnd5e.keys.weapons import Weapon
from holmgang.files.dnd5e.values import (
    Ability,
    Challenge,
    Condition,
    CreatureType,
    Feet,
    Size,
    defences,
)
from holmgang.files.entries import FighterEntry
from holmgang.files.reading.fields import (
    Count,
    DiceText,
    Modifier,
    OneOrMany,
    Text,
    Whole,
    dice_of,
    one_of,
)
from holmgang.systems.dnd5e.model import constants

BODY = (
    *("size", "ac", "speed", "senses", "resistances", "immunities", "condition_immunities"),
    *("attacks", "multiattack"),
)
Omission = Annotated[str, one_of("kind", ("action", "feat", "trait", "trifle"))]


class FighterKeys(FighterEntry):
    """Files are read by its subclass, `Fighter`, which first fills in what they leave out."""

    not_here: ClassVar[Mapping[str, str]] = {**FighterEntry.not_here, **homebrew.HEADINGS}
    also_spelt: ClassVar[Mapping[str, str]] = {
        "armor_class": "ac",
        "armour_class": "ac",
        "hit_points": "hp",
        "armor": "armour",
        "fighting_styles": "fighting_style",
        "wild_shape": "beasts",
    }

    use: Text | None = None
    stat_block: str | None = None
    size: Size = "medium"
    type: CreatureType = "humanoid"
    cr: Challenge | None = None
    tags: Annotated[
        list[
            Annotated[
                str, one_of("tag", ("elf", "demon", "shapechanger", "good", "ghoul", "inorganic"))
            ]
        ],
        OneOrMany,
    ] = []
    wears: Annotated[str, one_of("armour", ("nothing", "leather", "metal", "magic"))] | None = None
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
    skills: Skills = {}
    senses: Senses = Senses()
    languages: Annotated[list[Text], OneOrMany, Field(max_length=30)] | None = None
    resistances: Annotated[list[str], defences()] = []
    immunities: Annotated[list[str], defences(constants.CONDITIONS)] = []
    vulnerabilities: Annotated[list[str], defences()] = []
    condition_immunities: Annotated[list[Condition], OneOrMany] = []
    attacks: Annotated[list[Attack], OneOrMany, Field(max_length=50)] | None = None
    weapons: Annotated[list[Weapon], OneOrMany, Field(max_length=50)] = []
    shield: bool = False
    gear: Gear | None = None
    holding: Annotated[list[Text], OneOrMany, Field(max_length=2)] | None = None
    multiattack: Routines = []
    spellcasting: Spellcasting | None = None
    actions: Annotated[list[Power], OneOrMany, Field(max_length=100)] = []
    items: Annotated[list[Item], OneOrMany, Field(max_length=100)] = []
    traits: Annotated[list[Trait], OneOrMany] = []
    more_actions: Annotated[list[Power], OneOrMany, Field(max_length=100, exclude=True)] = []
    more_traits: Annotated[list[Trait], OneOrMany, Field(exclude=True)] = []
    pools: Annotated[list[Pool], OneOrMany, Field(max_length=20)] = []
    forms: Annotated[list[Form], OneOrMany, Field(max_length=20)] = []
    legendary_actions: Annotated[Count, Field(ge=1)] = 3
    ignored: Annotated[list[Text], OneOrMany] = []
    ignored_as: dict[Text, Omission] = {}
    simplified: Annotated[list[Text], OneOrMany] = []
    conditions: Annotated[list[Condition], OneOrMany] = []
    exhaustion: Annotated[Whole, Field(ge=0, le=5)] = 0
    cover: Annotated[
        str, one_of("cover", constants.COVERS, {"1/2": "half", "3/4": "three_quarters"})
    ] = "none"
    height: Annotated[Feet, Field(le=1000)] = 0
    surprised: bool | None = None
    sneaking: bool | None = None
    subdues: bool | None = None
    spending: Spending | None = None
    strikes_fallen: bool | None = None

    def in_form(self, form: Form) -> Self:
        """A beast's body keeps its owner's mind."""
        given = {key: value for key, value in form if value is not None and key in BODY}
        if form.abilities is not None:
            mind = {key: getattr(self.abilities, key) for key in ("int_", "wis", "cha")}
            given["abilities"] = form.abilities.model_copy(update=mind)
        if form.skills is not None:
            given["skills"] = self.skills | form.skills
        if form.attacks is not None:
            given |= {"weapons": [], "multiattack": form.multiattack or []}
        if form.hp is not None:
            given |= {"wears": "nothing", "shield": False}
        return self.model_copy(update=given | {"conditions": [], "exhaustion": 0})

    def armour(self) -> str:
        """If the file does not say, a humanoid's armour class is taken to come from armour."""
        if self.wears or self.type != "humanoid" or self.ac is None:
            return self.wears or "nothing"
        over = self.ac - 10 - self.abilities.modifier("dex") - 2 * self.shield
        return "nothing" if over <= 0 else "leather" if over <= 2 else "metal"

    def spells(self) -> list[Spell]:
        return self.spellcasting.spells if self.spellcasting else []

    def powers(self) -> list[Power]:
        of_forms = [action for form in self.forms for action in form.actions]
        return [*self.spells(), *self.actions, *self.items, *of_forms]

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
        return spell_slots.full_slots(self.caster_level())

    def trait(self, name: str) -> Trait | None:
        return next((trait for trait in self.traits if trait.name == name), None)

    def has_hands_for(self, weapon: Weapon) -> bool:
        """A shield stays on for the whole fight."""
        return not (self.shield and weapon.takes_both_hands())
