"""A character's weapons, whose numbers are worked out from abilities and proficiency."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, model_validator

from holmgang.core.errors import unknown
from holmgang.files.dnd5e.catalogues.weapons import CLUMSY, PLUS, PROPERTIES, armoury
from holmgang.files.dnd5e.keys.effects import PrintedRiders
from holmgang.files.dnd5e.values import Ability, DamageText, Range
from holmgang.files.reading import nordic_words
from holmgang.files.reading.document import folded, looked_up
from holmgang.files.reading.fields import (
    Count,
    DiceText,
    Fault,
    Model,
    Modifier,
    OneOrMany,
    Text,
    one_of,
)


class Weapon(Model):
    not_here: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(
            ("to_hit", "attack_bonus"),
            "is worked out for a weapon; list it under `attacks` to give the number, "
            "or give `bonus` for a magic weapon",
        ),
        "reach": "say `properties: [reach]`, or list it under `attacks` to give the feet",
    }
    shorthand: ClassVar[str | None] = "name"

    name: Text
    base: Text | None = None
    count: Annotated[Count, Field(ge=1)] = 1
    bonus: Modifier = 0
    proficient: bool = True
    ability: Ability | None = None
    damage: DamageText | None = None
    versatile: DiceText | None = None
    extra_damage: DamageText | None = None
    ranged: bool = False
    range: Range | None = None
    properties: Annotated[
        list[Annotated[str, one_of("property", (*PROPERTIES, CLUMSY))]], OneOrMany
    ] = []
    magical: bool = False
    silvered: bool = False
    adamantine: bool = False
    on_hit: PrintedRiders = []

    @classmethod
    def complete(cls, given: dict[str, Any]) -> dict[str, Any]:
        key = "base" if "base" in given else "name"
        if key not in given:
            return given
        name = str(given[key])
        if plus := PLUS.search(name) or PLUS.search(str(given.get("name", ""))):
            given = {"bonus": int(plus[1] or plus[2]), **given}
        plain = PLUS.sub("", name)
        foreign = nordic_words.english(folded(plain), armoury())
        known = looked_up(foreign, armoury())
        if known:
            if "damage" in given:
                # The book's two-handed die would be used in place of the damage that is given.
                known = {**known, "versatile": None}
            own = known["name"] if foreign == folded(plain) else plain.capitalize()
            proper = name.replace(plain, own)
            spelt = name if key == "name" and not name.islower() else proper
            return {**known, **given, "name": given.get("name", spelt) if key == "base" else spelt}
        if key == "base" or "damage" not in given:
            if nordic_words.english(folded(plain), ("shield",)) == "shield":
                raise Fault("a shield is not a weapon; give the fighter `shield: true`")
            names = sorted({weapon["name"] for weapon in armoury().values()})
            raise Fault(unknown("weapon", name, names, "give its `base` or `damage`"), key)
        return given

    @model_validator(mode="after")
    def check_range(self) -> Self:
        flies = self.ranged or "thrown" in self.properties
        if flies and not self.range:
            raise Fault("is missing: a ranged or thrown weapon needs one, such as 20/60", "range")
        if self.range and not flies:
            raise Fault("needs `ranged: true`, or thrown among the properties", "range")
        if self.versatile and (self.ranged or self.takes_both_hands()):
            raise Fault("is for a one-handed melee weapon", "versatile")
        return self

    def takes_both_hands(self) -> bool:
        """A sling or a hand crossbow needs the other hand to load it."""
        return "two_handed" in self.properties or "ammunition" in self.properties
