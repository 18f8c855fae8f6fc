"""Pentagram's own kinds of value: attributes, skills and numbers of dice."""

from __future__ import annotations

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from holmgang.core.messages import Message
from holmgang.files.reading.declarations import (
    Words,
)
from holmgang.files.reading.fields import (
    Whole,
    as_number,
    one_of,
)
from holmgang.systems.pentagram.sheet import ATTRIBUTES, SKILLS

ATTRIBUTE_LABELS = {
    "physique": Words("Physique", "Fysik", "Fysikk"),
    "agility": Words("Agility", "Smidighet", "Smidighet"),
    "dexterity": Words("Dexterity", "Motorik", "Motorikk"),
    "presence": Words("Presence", "Närvaro", "Nærvær"),
    "intelligence": Words("Intelligence", "Intelligens", "Intelligens"),
}
SKILL_LABELS = {
    "melee": Words("Melee", "Närstrid", "Nærkamp"),
    "shooting": Words("Shooting", "Skytte", "Skyting"),
    "sorcery": Words("Sorcery", "Trolldom", "Trolldom"),
    "acrobatics": Words("Acrobatics", "Akrobatik", "Akrobatikk"),
    "strength": Words("Strength", "Styrka", "Styrke"),
    "endurance": Words("Endurance", "Uthållighet", "Utholdenhet"),
}

Attribute = Annotated[str, one_of("attribute", ATTRIBUTES)]
Skill = Annotated[str, one_of("skill", SKILLS)]
# Wide enough for any monster, and narrow enough that no pool takes long to roll.
Points = Annotated[Whole, Field(ge=0, le=50)]
Amount = Annotated[Whole, Field(ge=0, le=200)]
Bonus = Annotated[Whole, Field(ge=-50, le=50)]


def as_dice_count(value: Any) -> Any:
    """Damage is a number of d10s, which people also write as 4d10 or 4T10."""
    if isinstance(value, str) and value.strip().lower().endswith(("d10", "t10")):
        value = value.strip()[:-3] or 1
    if isinstance(as_number(value), str):
        raise ValueError(
            Message("expected a number of d10s, such as 4, not {found!r}", found=value[:60])
        )
    return value


def as_ready_bonus(value: Any) -> Any:
    if as_number(value) not in (0, 2, 3, 4, 5):
        raise ValueError("being ready to shoot adds 2 to 5; give 0 for no such bonus")
    return value


DiceCount = Annotated[Amount, BeforeValidator(as_dice_count)]
