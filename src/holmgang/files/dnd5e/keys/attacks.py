"""An attack with printed numbers, as a file writes it."""

from __future__ import annotations

from typing import Annotated, Any, ClassVar, Self

from pydantic import BeforeValidator, Field, model_validator

from holmgang.files.dnd5e.keys.effects import Effect, PrintedRiders
from holmgang.files.dnd5e.values import Condition, DamageText, Feet, Range, Size
from holmgang.files.reading.document import folded
from holmgang.files.reading.fields import (
    Count,
    Fault,
    Model,
    Modifier,
    OneOrMany,
    Text,
    Whole,
    dice_of,
    one_of,
)


def as_times(value: Any) -> str:
    return "heads" if folded(str(value)) == "heads" else dice_of(str(value)).notation()


class Attack(Model):
    """An attack with printed numbers. With both `reach` and `range` it can be made either way."""

    shorthand: ClassVar[str | None] = "name"

    name: Text = "Attack"
    to_hit: Modifier | None = None
    damage: DamageText | None = None
    reach: Feet | None = None
    range: Range | None = None
    ranged_damage: DamageText | None = None
    hurt_damage: DamageText | None = None
    against: Annotated[list[Condition], OneOrMany] = []
    largest: Size = "gargantuan"
    holds: Count = 0
    own: bool = False
    spares_held: bool = False
    on_held: Annotated[str, one_of("edge", ("advantage", "hits"))] | None = None
    after_hits: Count = 0
    other_target: bool = False
    times: Annotated[str, BeforeValidator(as_times)] | None = None
    uses: Annotated[Count, Field(ge=1)] | None = None
    during: Text | None = None
    except_during: Text | None = None
    critical_from: Annotated[Whole, Field(ge=2, le=20)] = 20
    spell: bool = False
    spares: bool = False
    once_stable: Effect | None = None
    magical: bool = False
    silvered: bool = False
    adamantine: bool = False
    on_hit: PrintedRiders = []
    simplified: Text | None = None

    @model_validator(mode="after")
    def check_attack(self) -> Self:
        if not self.damage and not self.on_hit:
            raise Fault("is missing; or list it under `weapons` to have it worked out", "damage")
        if self.ranged_damage and (self.range is None or self.reach is None):
            raise Fault("is for an attack that has both reach and range", "ranged_damage")
        return self
