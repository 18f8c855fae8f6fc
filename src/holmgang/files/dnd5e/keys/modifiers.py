"""What a creature is or has while an effect lasts, as a file writes it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, ClassVar, Self

from pydantic import BeforeValidator, Field, model_validator

from holmgang.files.dnd5e.keys.grants import GRANTS
from holmgang.files.dnd5e.values import (
    CONDITION_NAMES,
    DAMAGE_TYPES,
    Condition,
    DamageText,
    Feet,
    as_feet,
    defences,
)
from holmgang.files.reading.fields import (
    Count,
    DiceText,
    Fault,
    Model,
    Modifier,
    OneOrMany,
    Text,
    Whole,
    one_of,
)
from holmgang.systems.dnd5e.model import constants

EXTRA_ON = ("weapon", "melee", "strength", "any")
AURA_FOR = ("allies", "foes", "itself_in_company")
ROLLS = (
    *("saves", "checks", *constants.SKILLS),
    *(f"{ability}_{roll}" for ability in constants.ABILITIES for roll in ("saves", "checks")),
)
MAGIC_SAVES = tuple(f"{ability}_saves_against_magic" for ability in constants.ABILITIES)

Kinds = Annotated[list[Annotated[str, one_of("type", constants.KINDS)]], OneOrMany]
Tags = Annotated[list[Annotated[str, one_of("tag", constants.TAGS, CONDITION_NAMES)]], OneOrMany]
Immunity = Annotated[str, one_of("immunity", (*constants.TAGS, *DAMAGE_TYPES), CONDITION_NAMES)]
NEED_A_SOURCE = (
    *("controlled", "must_approach", "swallowed", "engulfed", "encased", "attached"),
    *("sanctuary", "death_ward", "disadvantage_against_source"),
)


class Modifiers(Model):
    """What something is or has while an effect lasts, for good or ill."""

    also_spelt: ClassVar[Mapping[str, str]] = {"condition": "conditions", "stabilize": "stabilise"}

    conditions: Annotated[list[Condition], OneOrMany] = []
    grants: Annotated[list[Annotated[str, one_of("grant", tuple(GRANTS))]], OneOrMany] = []
    ac: Modifier = 0
    ac_at_least: Count = 0
    ac_base: Count = 0
    speed: Annotated[Modifier, BeforeValidator(as_feet)] = 0
    fly: Annotated[Feet, Field(le=500)] = 0
    speed_at_most: Feet = 0
    light: Feet = 0
    dim_light: Feet = 0
    grows: Annotated[Modifier, Field(ge=-5, le=5)] = 0
    attack_dice: DiceText | None = None
    save_dice: DiceText | None = None
    dex_saves: Modifier = 0
    stealth: Modifier = 0
    advantage_on: Annotated[
        list[Annotated[str, one_of("roll", (*ROLLS, *MAGIC_SAVES))]], OneOrMany
    ] = []
    disadvantage_on: Annotated[list[Annotated[str, one_of("roll", ROLLS)]], OneOrMany] = []
    steady_against: Tags = []
    immune_to: Annotated[list[Immunity], OneOrMany] = []
    resistances: Annotated[list[str], defences()] = []
    wards_from: Kinds = []
    stops: Text | None = None
    stops_level: Annotated[Whole, Field(ge=0, le=9)] | None = None
    immune_to_spells: Annotated[Whole, Field(ge=0, le=9)] | None = None
    advantage_unless: Annotated[list[Condition], OneOrMany] = []
    extra_damage: DamageText | None = None
    extra_on: Annotated[str, one_of("kind of attack", EXTRA_ON)] = "weapon"

    def check_sourceless(self, where: str) -> None:
        for grant in self.grants:
            if grant in NEED_A_SOURCE:
                raise Fault(f"{grant} must be put on a target, so it cannot be {where}", "grants")

    def lasts(self) -> bool:
        return (self.stops_level, self.immune_to_spells) != (None, None) or any(
            getattr(self, key) for key in Modifiers.model_fields if key != "extra_on"
        )


class Aura(Modifiers):
    radius: Annotated[Feet, Field(ge=5)]
    shared_with: Annotated[str, one_of("company", AURA_FOR)] = "allies"
    only: Kinds = []

    @model_validator(mode="after")
    def check_aura(self) -> Self:
        self.check_sourceless("in an aura")
        return self
