"""An attack with printed numbers, as a file writes it."""

from __future__ import annotations

from typing import Annotated, Any, ClassVar, Self

from pydantic import BeforeValidator, Field, model_validator

from holmgang.files.dnd5e.keys.declarations import declare
from holmgang.files.dnd5e.keys.effects import Effect
from holmgang.files.dnd5e.keys.riders import PrintedRiders
from holmgang.files.dnd5e.values import (
    Condition,
    DamageText,
    Feet,
    Range,
    Size,
)
from holmgang.files.reading.declarations import FormField, Words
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
from holmgang.files.reading.to_engine import Bits, Index, as_is
from holmgang.systems.dnd5e.model import constants
from holmgang.systems.dnd5e.model.attack import HELD_ADVANTAGE, HELD_HITS

ON_HELD = {"advantage": HELD_ADVANTAGE, "hits": HELD_HITS}


def as_times(value: Any) -> str:
    return "heads" if folded(str(value)) == "heads" else dice_of(str(value)).notation()


class Attack(Model):
    """An attack with printed numbers. With both `reach` and `range` it can be made either way."""

    shorthand: ClassVar[str | None] = "name"
    manual_table: ClassVar[str] = "attack"

    name: Text = declare("Attack", "what the story calls it", is_rare=False)
    to_hit: Modifier | None = declare(
        None,
        "the whole bonus",
        default_text="Strength, or Dexterity if only ranged, + proficiency",
        is_rare=False,
        form=FormField("attack", Words("Attack bonus", "Anfallsbonus", "Angrepsbonus")),
    )
    damage: DamageText | None = declare(
        None,
        "the whole damage: nothing is added",
        default_text="required, unless there is `on_hit`",
        is_rare=False,
        form=FormField(
            "attack",
            Words("Damage", "Skada", "Skade"),
            control="text",
            placeholder="1d8+3 slashing",
        ),
    )
    reach: Feet | None = declare(
        None, "makes it a melee attack", default_text="5, if there is no `range`", is_rare=False
    )
    range: Range | None = declare(
        None,
        "`60` or `80/320`; makes it a ranged attack, and with `reach` it is both",
        is_rare=False,
        form=FormField("attack", Words("Range", "Räckvidd", "Rekkevidde")),
    )
    ranged_damage: DamageText | None = declare(
        None,
        "the damage at range, for an attack that has both `reach` and `range`",
        default_text="`damage`",
        is_rare=False,
    )
    hurt_damage: DamageText | None = declare(
        None,
        "the damage when the attacker has half its hit points or fewer, as for a swarm",
        default_text="`damage`",
        is_rare=False,
    )
    against: Annotated[list[Condition], OneOrMany] = declare(
        [],
        "it can be made only against someone with one of these conditions",
        table="attack-limits",
        engine=Bits(constants.CONDITIONS),
        is_rare=False,
    )
    largest: Size = declare(
        "gargantuan",
        "it can be made only against that size or smaller",
        table="attack-limits",
        engine=Index(constants.SIZES),
        is_rare=False,
    )
    holds: Count = declare(
        0,
        "it can be made only against those whom it holds, once it holds so many",
        table="attack-limits",
        engine=as_is,
        is_rare=False,
    )
    own: bool = declare(
        False,
        "with `against`: the target must be grappled or charmed by the attacker itself",
        table="attack-limits",
        engine=as_is,
    )
    spares_held: bool = declare(
        False,
        "it can be made only against someone whom the attacker does not grapple",
        table="attack-limits",
        engine=as_is,
    )
    on_held: Annotated[str, one_of("edge", tuple(ON_HELD))] | None = declare(
        None,
        "against someone whom it holds with this attack, it has `advantage`, or `hits` with no "
        "roll",
        default_text="no edge",
        engine=ON_HELD.__getitem__,
    )
    after_hits: Count = declare(
        0,
        "it can be made only against the turn's last target, once that one has been hit so many"
        " times",
        table="attack-limits",
        engine=as_is,
    )
    other_target: bool = declare(
        False,
        "it can be made only against someone other than the turn's last target",
        table="attack-limits",
        engine=as_is,
    )
    times: Annotated[str, BeforeValidator(as_times)] | None = declare(
        None,
        "it is made so many times over: a number, dice, or `heads` with the trait Multiple Heads",
        default_text="once",
    )
    uses: Annotated[Count, Field(ge=1)] | None = declare(
        None,
        "it can be made only so many times between long rests",
        table="attack-limits",
        is_rare=False,
    )
    during: Text | None = declare(
        None,
        "it can be made only while something of that name lasts on the attacker",
        table="attack-limits",
        engine=as_is,
    )
    except_during: Text | None = declare(
        None,
        "it cannot be made while something of that name lasts on the attacker",
        table="attack-limits",
        engine=as_is,
    )
    critical_from: Annotated[Whole, Field(ge=2, le=20)] = declare(
        20, "the lowest natural roll that is a critical hit"
    )
    spell: bool = declare(
        False,
        "it is a spell attack, so what adds to weapons or catches missiles does not apply",
        engine=as_is,
    )
    spares: bool = declare(
        False, "whoever its damage brings to 0 hit points is stable", is_rare=False
    )
    once_stable: Effect | None = declare(
        None, "with `spares`: a further [effect](dnd5e-effects.md) on whoever is left stable"
    )
    magical: bool = declare(
        False,
        "it counts as that against defences that ask what an attack is made of",
        is_rare=False,
    )
    silvered: bool = declare(
        False,
        "it counts as that against defences that ask what an attack is made of",
        is_rare=False,
    )
    adamantine: bool = declare(
        False,
        "it counts as that against defences that ask what an attack is made of",
        is_rare=False,
    )
    on_hit: PrintedRiders = declare(
        [],
        "[effects](dnd5e-effects.md#with-a-hit) that come with the damage; one with a `save` "
        "needs its `dc`",
        is_rare=False,
    )
    simplified: Text | None = declare(
        None,
        "how it runs otherwise than it is written; results list it under `simplified`",
        default_text="none",
        is_rare=False,
    )

    @model_validator(mode="after")
    def check_attack(self) -> Self:
        if not self.damage and not self.on_hit:
            raise Fault("is missing; or list it under `weapons` to have it worked out", "damage")
        if self.ranged_damage and (self.range is None or self.reach is None):
            raise Fault("is for an attack that has both reach and range", "ranged_damage")
        return self
