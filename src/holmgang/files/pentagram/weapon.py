"""The keys of a Pentagram weapon."""

from __future__ import annotations

from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from holmgang.core.messages import Message
from holmgang.files.pentagram.values import (
    ATTRIBUTE_LABELS,
    SKILL_LABELS,
    Attribute,
    DiceCount,
    Points,
    Skill,
)
from holmgang.files.reading.declarations import (
    NOTHING,
    REQUIRED,
    FormField,
    Words,
    declare,
)
from holmgang.files.reading.fields import (
    Fault,
    Length,
    Model,
    OneOrMany,
    Text,
    one_of,
)
from holmgang.files.reading.to_engine import as_is, copy_keys
from holmgang.systems.pentagram import sheet
from holmgang.systems.pentagram.sheet import KINDS, TRAITS

USUAL_ATTRIBUTE = {"thrown": "agility", "shot": "dexterity"}
PROPERTIES = ("small", "unwieldy", "flexible", "fragile", "free_parry", "ignores_armour")
Property = Annotated[str, one_of("property", PROPERTIES, {"ignores_armor": "ignores_armour"})]


class Weapon(Model):
    shorthand: ClassVar[str | None] = "name"
    manual_table: ClassVar[str] = "pentagram-weapon"

    name: Text = declare(
        REQUIRED,
        "what it is called; two of one name are numbered",
        form=FormField("weapon", Words("Name", "Namn", "Navn"), control="name"),
    )
    kind: Annotated[str, one_of("kind", KINDS)] = declare(
        "melee",
        "`melee`, `unarmed`, `thrown` or `shot`. List a spear twice to both thrust and throw it",
        form=FormField(
            "weapon",
            Words("Kind", "Typ", "Type"),
            choices={
                "melee": Words("Melee", "Närstrid", "Nærkamp"),
                "thrown": Words("Thrown", "Kastvapen", "Kastevåpen"),
                "shot": Words("Shot", "Skjutvapen", "Skytevåpen"),
                "unarmed": Words("Unarmed", "Obeväpnad", "Ubevæpnet"),
            },
            unset=NOTHING,
        ),
    )
    damage: DiceCount | None = declare(
        None,
        "a number of d10s, also written `4d10` or `4T10`",
        default_text="4; 2 if unarmed",
        engine=as_is,
        form=FormField("weapon", Words("Damage", "Skada", "Skade")),
    )
    bonus_damage: DiceCount = declare(
        1,
        "more dice for each edge",
        nordic="bonusskada bonusskade",
        engine=as_is,
        form=FormField("weapon", Words("Bonus damage", "Bonusskada", "Bonusskade")),
    )
    attribute: Attribute | None = declare(
        None,
        "the attribute that it is used with",
        default_text="`physique`; `agility` if thrown; `dexterity` if shot",
        form=FormField(
            "weapon", Words("Attribute", "Attribut", "Attributt"), choices=ATTRIBUTE_LABELS
        ),
    )
    skill: Skill | None = declare(
        None,
        "the skill that it is used with",
        default_text="`melee`; `shooting` if shot",
        form=FormField("weapon", Words("Skill", "Färdighet", "Ferdighet"), choices=SKILL_LABELS),
    )
    needs_edge: Points = declare(
        0,
        "an advanced attack fails with less edge than this",
        nordic="kräver_övertag krever_overtak",
        engine=as_is,
        form=FormField("weapon", Words("Needs edge", "Kräver övertag", "Krever overtak")),
    )
    reach: Annotated[Length, Field(ge=1, le=5)] | None = declare(
        None,
        "metres, up to 5, for `melee` and `unarmed`",
        default_text="1",
        form=FormField("weapon", Words("Reach", "Räckhåll", "Nærkamprekkevidde")),
    )
    range: Annotated[Length, Field(ge=1)] | None = declare(
        None,
        "the longest distance in metres, for `thrown` and `shot`",
        default_text="no limit",
        form=FormField("weapon", Words("Range", "Räckvidd", "Rekkevidde")),
    )
    properties: Annotated[list[Property], OneOrMany] = declare(
        [],
        "`small` (litet), `unwieldy` (Otympligt), `flexible` (Flexibelt), `fragile` "
        "(Bräckligt), `free_parry` (Fri parad), `ignores_armour` (ignorerar rustning)",
        form=FormField(
            "weapon",
            Words("Properties", "Vapnets egenskaper", "Våpenets egenskaper"),
            control="ticks",
            choices={
                "small": Words("Small", "Litet", "Lite"),
                "unwieldy": Words("Unwieldy", "Otympligt", "Uhåndterlig"),
                "flexible": Words("Flexible", "Flexibelt", "Fleksibelt"),
                "fragile": Words("Fragile", "Bräckligt", "Skjørt"),
                "free_parry": Words("Free parry", "Fri parad", "Fri parade"),
                "ignores_armour": Words(
                    "Ignores armour", "Ignorerar rustning", "Ignorerer rustning"
                ),
            },
        ),
    )

    @model_validator(mode="after")
    def check_lengths(self) -> Self:
        if self.range and not self.is_ranged():
            raise Fault("a melee weapon has no range; say kind: thrown or kind: shot", "range")
        if self.reach and self.is_ranged():
            raise Fault(
                Message("a {kind} weapon has no reach; did you mean 'range'?", kind=self.kind),
                "reach",
            )
        return self

    def is_ranged(self) -> bool:
        return self.kind in ("thrown", "shot")

    def built(self, name: str) -> sheet.Weapon:
        attribute = self.attribute or USUAL_ATTRIBUTE.get(self.kind, "physique")
        skill = self.skill or ("shooting" if self.kind == "shot" else "melee")
        built = sheet.Weapon(
            name, KINDS.index(self.kind), TRAITS.index(attribute), TRAITS.index(skill)
        )
        built.damage = 2 if self.kind == "unarmed" else 4
        copy_keys(self, built)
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
