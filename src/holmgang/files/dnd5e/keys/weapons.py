"""A character's weapons, whose numbers are worked out from abilities and proficiency."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, model_validator

from holmgang.core.errors import unknown
from holmgang.core.messages import Message
from holmgang.files.dnd5e.catalogues.weapons import CLUMSY, PLUS, PROPERTIES, armoury
from holmgang.files.dnd5e.keys.riders import PrintedRiders
from holmgang.files.dnd5e.values import Ability, DamageText, Range
from holmgang.files.reading import nordic_words
from holmgang.files.reading.declarations import (
    REQUIRED,
    FormField,
    Words,
    declare,
)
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
            Message(
                "is worked out for a weapon; list it under `attacks` to give the number, or"
                " give `bonus` for a magic weapon"
            ),
        ),
        "reach": Message("say `properties: [reach]`, or list it under `attacks` to give the feet"),
    }
    shorthand: ClassVar[str | None] = "name"
    manual_table: ClassVar[str] = "dnd5e-weapon"

    name: Text = declare(REQUIRED, "one of the reference document's weapons, or a name of its own")
    base: Text | None = declare(
        None, "the listed weapon that it is, if it has a name of its own", default_text="the name"
    )
    count: Annotated[Count, Field(ge=1)] = declare(
        1,
        "how many are carried, to pair or to throw",
        form=FormField("weapon", Words("How many", "Antal", "Antall")),
    )
    bonus: Modifier = declare(
        0,
        "added to attack and damage; above 0 it is magical",
        default_text="0, or as in the name `Longsword +1`",
    )
    proficient: bool = declare(True, "the proficiency bonus is added to its attacks")
    ability: Ability | None = declare(
        None,
        "the ability whose modifier is added",
        default_text="Strength; Dexterity if ranged; the better with finesse",
    )
    damage: DamageText | None = declare(
        None, "dice and type, *without* the ability modifier", default_text="the listed weapon's"
    )
    versatile: DiceText | None = declare(
        None, "the dice in two hands", default_text="the listed weapon's, unless `damage` is given"
    )
    extra_damage: DamageText | None = declare(
        None, "added to every hit, and of the weapon's type unless it names one"
    )
    ranged: bool = declare(
        False, "it cannot be used in melee", default_text="the listed weapon's, or false"
    )
    range: Range | None = declare(
        None, "such as `20/60`; required if ranged or thrown", default_text="the listed weapon's"
    )
    properties: Annotated[
        list[Annotated[str, one_of("property", (*PROPERTIES, CLUMSY))]], OneOrMany
    ] = declare(
        [],
        "`ammunition`, `finesse`, `heavy`, `light`, `loading`, `reach`, `thrown`, `two_handed`,"
        " and the lance's `clumsy_up_close`",
        default_text="the listed weapon's",
    )
    magical: bool = declare(
        False, "it counts as that against defences that ask what an attack is made of"
    )
    silvered: bool = declare(
        False, "it counts as that against defences that ask what an attack is made of"
    )
    adamantine: bool = declare(
        False, "it counts as that against defences that ask what an attack is made of"
    )
    on_hit: PrintedRiders = declare(
        [],
        "[effects](dnd5e-effects.md#with-a-hit) that come with the damage; one with a `save` "
        "needs its `dc`",
    )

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
