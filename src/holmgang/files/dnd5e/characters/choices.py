"""The keys with which a file says what a character is."""

from __future__ import annotations

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from holmgang.core.messages import Message
from holmgang.files.dnd5e.keys.equipment import Gear
from holmgang.files.dnd5e.keys.parts import Abilities, Form, Level, Skills
from holmgang.files.dnd5e.keys.spells import Spell
from holmgang.files.dnd5e.keys.weapons import Weapon
from holmgang.files.dnd5e.values import DAMAGE_TYPES, Skill
from holmgang.files.reading.fields import (
    Model,
    OneOrMany,
    Text,
    as_truth,
    as_words,
    described,
    one_of,
)

CLASSES = (
    *("barbarian", "bard", "cleric", "druid", "fighter", "monk"),
    *("paladin", "ranger", "rogue", "sorcerer", "warlock", "wizard"),
)
# The damage of each colour, and a dragonborn's breath and the save against it.
LINE, CONE = "30 ft line", "15 ft cone"
DRAGONS = {
    "black": ("acid", LINE, "dex"),
    "blue": ("lightning", LINE, "dex"),
    "brass": ("fire", LINE, "dex"),
    "bronze": ("lightning", LINE, "dex"),
    "copper": ("acid", LINE, "dex"),
    "gold": ("fire", CONE, "dex"),
    "green": ("poison", CONE, "con"),
    "red": ("fire", CONE, "dex"),
    "silver": ("cold", CONE, "con"),
    "white": ("cold", CONE, "con"),
}
# The keys that choose among a feature's options.
PICKS = ("fighting_style", "hunter", "invocations", "land", "metamagic", "pact")


def as_shield(value: Any) -> Any:
    """What it adds to the armour class."""
    value = as_truth(value)
    if isinstance(value, bool):
        return 2 * value
    if plus := re.fullmatch(r"(?:shield,? *)?\+?([0-3])(?: +shield)?", str(value).strip().lower()):
        return 2 + int(plus[1]) if value != 0 else 0
    raise ValueError(
        Message(
            "expected true, false or a magic bonus, +1 to +3, not {found}", found=described(value)
        )
    )


Names = Annotated[list[Text], BeforeValidator(as_words), Field(max_length=40)]


class Choices(Model):
    class_: Annotated[str, one_of("class", CLASSES)] | None = Field(default=None, alias="class")
    subclass: Text | None = None
    race: Text | None = None
    dragon: Annotated[str, one_of("dragon", tuple(DRAGONS))] | None = None
    armour: Text | None = None
    spells: Annotated[list[Spell], OneOrMany, Field(max_length=200)] | None = None
    cantrip: Spell | None = None
    beasts: Annotated[list[Form], OneOrMany, Field(max_length=10)] | None = None
    expertise: Annotated[list[Skill], OneOrMany] | None = None
    resilience: Annotated[str, one_of("damage type", DAMAGE_TYPES)] | None = None
    fighting_style: Names | None = None
    hunter: Names | None = None
    invocations: Names | None = None
    land: Names | None = None
    metamagic: Names | None = None
    pact: Names | None = None
    feats: Names = []
    without: Names = []
    # Any fighter has these. The rest is worked out from them, so they are read first.
    level: Level = 1
    abilities: Abilities = Abilities()
    skills: Skills | None = None
    weapons: Annotated[list[Weapon], OneOrMany, Field(max_length=50)] | None = None
    shield: Annotated[int, BeforeValidator(as_shield)] | None = None
    ignored: Annotated[list[Text], OneOrMany] = []
    gear: Gear = "standard"


SHARED_KEYS = ("level", "abilities", "skills", "weapons", "shield", "ignored", "gear")
OWN_KEYS = [key for key in Choices.valid_keys() if key not in SHARED_KEYS]
