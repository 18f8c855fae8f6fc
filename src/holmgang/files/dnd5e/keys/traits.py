"""A trait as a file writes it. It runs if it has a record; a few have no bearing on a fight.

Any other trait is ignored. Auras, death bursts and the like are `actions` with a `time`.
"""

from __future__ import annotations

from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, model_validator

from holmgang.core.errors import nearest
from holmgang.core.messages import Message
from holmgang.files.dnd5e.catalogues.trait_record import TraitRecord
from holmgang.files.dnd5e.catalogues.traits import KNOWN, RUNNING
from holmgang.files.dnd5e.values import DAMAGE_TYPES, Condition, DamageText, Difficulty
from holmgang.files.reading.declarations import (
    REQUIRED,
    declare,
)
from holmgang.files.reading.document import folded
from holmgang.files.reading.fields import Count, DiceText, Fault, Model, OneOrMany, Text, one_of

DamageTypes = Annotated[list[Annotated[str, one_of("damage type", DAMAGE_TYPES)]], OneOrMany]


class Trait(Model):
    shorthand: ClassVar[str | None] = "name"

    name: Text = declare(REQUIRED, "the trait's name, such as Pack Tactics")
    amount: Annotated[Count, Field(ge=1)] | None = declare(
        None, "the number that the trait turns on, such as hit points or feet"
    )
    uses: Annotated[Count, Field(ge=1)] | None = declare(
        None, "how many times it works between rests, or how many heads there are"
    )
    damage: DamageText | None = declare(None, "the damage that the trait deals or adds")
    dc: Difficulty | None = declare(None, "the DC that the trait sets")
    heal: DiceText | None = declare(None, "for Consume Life: the hit points that it regains")
    unless: DamageTypes | None = declare(
        None, "for Regeneration: the types of damage that stop it for a turn"
    )
    lingers: bool | None = declare(
        None,
        "for Regeneration: it falls unconscious at 0 hit points, and dies only if it cannot "
        "regenerate",
    )
    in_sunlight: bool | None = declare(None, "for Regeneration: it works in sunlight too")
    below_half: bool | None = declare(
        None, "for Regeneration: it works only at half its hit points or fewer"
    )
    regrowth: Count | None = declare(
        None, "for Multiple Heads: the hit points that each new head gives"
    )
    by: DamageTypes | None = declare(None, "the types of damage that the trait is about")
    absorbs: DamageTypes | None = declare(None, "the types of damage that heal it")
    against: Annotated[list[Condition], OneOrMany] | None = declare(
        None, "the conditions that it has advantage on saves against"
    )
    own_form: bool | None = declare(None, "the trait is lost in any other form")

    @property
    def simplified(self) -> str:
        return RUNNING.get(self.name, TraitRecord()).simplified

    @classmethod
    def complete(cls, given: dict[str, Any]) -> dict[str, Any]:
        spelt = str(given.get("name", ""))
        if name := KNOWN.get(folded(spelt)):
            return {**dict(RUNNING.get(name, TraitRecord()).usual), **given, "name": name}
        if close := nearest(spelt, RUNNING, 0.88):
            raise Fault(
                Message("unknown trait {name!r}; did you mean {close!r}?", name=spelt, close=close)
            )
        return given

    @model_validator(mode="after")
    def check_keys_of_trait(self) -> Self:
        record = RUNNING.get(self.name, TraitRecord())
        takes = [*record.needs, *dict(record.usual)]
        for key, value in self:
            if key in record.needs and value is None:
                raise Fault(
                    Message(
                        "is missing: write {{name: {name}, {key}: ...}}", name=self.name, key=key
                    ),
                    key,
                )
            if key not in ("name", "own_form") and value is not None and key not in takes:
                keys = ", ".join(takes) or Message("no numbers")
                raise Fault(Message("{name} takes {keys}", name=self.name, keys=keys), key)
        if self.name == "Limited Magic Immunity" and (self.amount or 0) > 9:
            raise Fault("is a spell's level, so at most 9", "amount")
        if "aura" in (record.always or {}) and self.amount and not 5 <= self.amount <= 1000:
            raise Fault("is a radius, from 5 to 1,000 feet", "amount")
        return self
