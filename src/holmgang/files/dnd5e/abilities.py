"""Attacks, spells, items and special actions, as a file writes them."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any, ClassVar, Self

from pydantic import BeforeValidator, Field, model_validator

from holmgang.core.errors import nearest, unknown
from holmgang.files import reference
from holmgang.files.dnd5e.values import (
    SHAPES,
    Ability,
    Condition,
    CreatureType,
    DamageText,
    Difficulty,
    Feet,
    Range,
    Rounds,
    Size,
    as_area,
    as_feet,
    as_reach_of_power,
    as_recharge,
    as_time,
)
from holmgang.files.document import folded, looked_up, parse, read_text, squeezed
from holmgang.files.fields import (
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
from holmgang.systems.dnd5e import effects, terms

GRANTS = {
    "advantage": terms.ATTACKS_BETTER,
    "disadvantage": terms.ATTACKS_WORSE,
    "attacked_with_advantage": terms.EASIER_TO_HIT,
    "attacked_with_disadvantage": terms.HARDER_TO_HIT,
    "no_reactions": terms.NO_REACTIONS,
    "no_healing": terms.NO_HEALING,
    "half_speed": terms.HALF_SPEED,
    "slowed": terms.SLOWED,
    "weakened": terms.WEAKENED,
}
ENDED_BY = {
    "attacking": effects.OWN_ATTACK,
    "casting": effects.OWN_SPELL,
    "being_attacked": effects.BEING_ATTACKED,
    "damage": effects.TAKING_DAMAGE,
}
UNTIL = ("start_of_source_turn", "end_of_source_turn", "start_of_target_turn", "end_of_target_turn")

Rest = Annotated[str, one_of("rest", ("long_rest", "short_rest"), {"day": "long_rest"})]


class Effect(Model):
    """What befalls a target. The keys from `conditions` on describe something that lasts."""

    also_spelt: ClassVar[Mapping[str, str]] = {"condition": "conditions", "stabilize": "stabilise"}

    save: Ability | None = None
    dc: Difficulty | None = None
    half: bool = False
    ignores_cover: bool = False
    largest: Size = "gargantuan"
    only: Annotated[list[CreatureType], OneOrMany] = []
    never: Annotated[list[CreatureType], OneOrMany] = []
    damage: DamageText | None = None
    heal: DiceText | None = None
    temp_hp: DiceText | None = None
    stabilise: bool = False
    push: Annotated[Modifier, BeforeValidator(as_feet)] = 0
    spares: bool = False
    immune_after: bool = False
    conditions: Annotated[list[Condition], OneOrMany] = []
    grants: Annotated[list[Annotated[str, one_of("grant", tuple(GRANTS))]], OneOrMany] = []
    ac: Modifier = 0
    speed: Annotated[Modifier, BeforeValidator(as_feet)] = 0
    attack_dice: DiceText | None = None
    save_dice: DiceText | None = None
    stops: Text | None = None
    rounds: Rounds | None = None
    until: Annotated[str, one_of("moment", UNTIL)] | None = None
    ended_by: Annotated[list[Annotated[str, one_of("cause", tuple(ENDED_BY))]], OneOrMany] = []
    save_ends: bool = False
    escape_dc: Difficulty | None = None
    each_turn: DamageText | None = None
    worsens_to: Annotated[list[Condition], OneOrMany] = []

    @model_validator(mode="after")
    def check_effect(self) -> Self:
        for key in ("dc", "half", "save_ends"):
            if getattr(self, key) and not self.save:
                raise Fault("needs `save`, the ability to save with", key)
        for key in ("rounds", "until", "ended_by", "save_ends", "escape_dc"):
            if getattr(self, key) and not self.lasts():
                raise Fault("there is nothing that lasts; give conditions, grants or the like", key)
        if self.worsens_to and not self.save_ends:
            raise Fault("needs `save_ends`: it comes when the repeated save fails", "worsens_to")
        if "exhaustion" in (*self.conditions, *self.worsens_to):
            raise Fault("an effect cannot give exhaustion; set it on the fighter", "conditions")
        return self

    def lasts(self) -> bool:
        numbers = self.ac or self.speed or self.attack_dice or self.save_dice
        return bool(self.conditions or self.grants or self.stops or self.each_turn or numbers)

    def does_something(self) -> bool:
        return bool(
            self.damage or self.heal or self.temp_hp or self.stabilise or self.push or self.lasts()
        )


class Rider(Effect):
    """What a hit does beside its damage."""

    name: Text | None = None
    drains: bool = False
    after_moving: Feet = 0
    bonus_attack: Text | None = None

    def does_something(self) -> bool:
        return super().does_something() or self.drains

    @model_validator(mode="after")
    def check_rider(self) -> Self:
        if self.save and not self.dc:
            raise Fault("is missing: a save on a hit needs its DC", "dc")
        if not self.does_something():
            raise Fault("does nothing; give damage, conditions or the like")
        return self


Riders = Annotated[list[Rider], OneOrMany, Field(max_length=20)]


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
    magical: bool = False
    silvered: bool = False
    adamantine: bool = False
    on_hit: Riders = []

    @model_validator(mode="after")
    def check_attack(self) -> Self:
        if not self.damage and not self.on_hit:
            raise Fault("is missing; or list it under `weapons` to have it worked out", "damage")
        if self.ranged_damage and (self.range is None or self.reach is None):
            raise Fault("is for an attack that has both reach and range", "ranged_damage")
        return self


class Area(Model):
    shape: Annotated[str, one_of("shape", SHAPES, {"radius": "sphere", "cylinder": "sphere"})]
    size: Annotated[Feet, Field(ge=5, le=1000)]
    width: Annotated[Feet, Field(ge=5, le=1000)] = 5


class Power(Effect):
    """An action from a class or a stat block. Spells and items add keys of their own."""

    shorthand: ClassVar[str | None] = "name"

    name: Text
    time: Annotated[str, BeforeValidator(as_time)] = "action"
    range: Annotated[Feet, BeforeValidator(as_reach_of_power)] | None = None
    targets: Annotated[Count, Field(ge=1)] = 1
    same_target: bool = False
    sight: bool = False
    hearing: bool = False
    attack: Annotated[str, one_of("attack", ("melee", "ranged"))] | None = None
    to_hit: Modifier | None = None
    on_hit: Riders = []
    concentration: bool = False
    magical: bool = False
    uses: Annotated[Count, Field(ge=1)] | None = None
    per: Rest | None = None
    recharge: Annotated[Whole, BeforeValidator(as_recharge), Field(ge=2, le=6)] | None = None
    shares: Text | None = None
    area: Annotated[Area, BeforeValidator(as_area)] | None = None
    foes_only: bool = False
    gaze: bool = False
    before_attacks: bool = False
    costs: Annotated[Count, Field(ge=1)] = 1
    makes_attack: Text | None = None
    searches: bool = False
    moves: Annotated[str, one_of("move", ("half", "full"))] | None = None

    @model_validator(mode="after")
    def check_timing(self) -> Self:
        if self.area and (self.attack or self.time in ("aura", "when_struck")):
            raise Fault("this strikes one creature at a time, so give it a `range` instead", "area")
        if self.area and self.range and self.area.shape in ("cone", "line"):
            raise Fault("a cone or a line starts at its user, and has no range", "range")
        around = self.area and self.area.shape == "sphere" and not self.range
        if self.time in ("on_death", "each_turn") and self.harms() and not around:
            raise Fault(
                "is needed: nobody aims this, so give a radius, such as 10 ft radius", "area"
            )
        if self.time == "reaction_to_melee_hit" and not self.ac:
            raise Fault("is missing: a parry adds to armour class against the one attack", "ac")
        for key, time in (("gaze", "aura"), ("before_attacks", "action")):
            if getattr(self, key) and self.time != time:
                raise Fault(f"needs `time: {time}`", key)
        if self.costs > 1 and self.time != "legendary":
            raise Fault("needs `time: legendary`", "costs")
        return self

    @model_validator(mode="after")
    def check_power(self) -> Self:
        if self.per and not self.uses:
            raise Fault("needs `uses`, the number of times between rests", "per")
        if self.attack and self.save:
            raise Fault("an attack's saving throw goes under on_hit", "save")
        for key in ("to_hit", "on_hit"):
            if getattr(self, key) not in (None, []) and not self.attack:
                raise Fault("needs `attack`: melee or ranged", key)
        if self.range == 0 and self.harms() and not self.area:
            raise Fault("something harmful needs a range to its target", "range")
        return self

    def harms(self) -> bool:
        afflicts = any(condition != "invisible" for condition in self.conditions)
        return bool(
            self.attack or self.save or self.damage or self.push or self.each_turn or afflicts
        )

    def does_something(self) -> bool:
        return self.affects() or bool(self.makes_attack or self.searches or self.moves)

    def affects(self) -> bool:
        return super().does_something() or bool(self.on_hit)


class Upcast(Model):
    """What each slot level above the spell's adds; for a cantrip, levels 5, 11 and 17 each."""

    damage: DamageText | None = None
    heal: DiceText | None = None
    temp_hp: DiceText | None = None
    targets: Count = 0


class Spell(Power):
    level: Annotated[Whole, Field(ge=0, le=9)] = 0
    magical: bool = True
    adds_modifier: bool = False
    upcast: Upcast = Upcast()

    @classmethod
    def complete(cls, given: dict[str, Any]) -> dict[str, Any]:
        name = str(given.get("name", ""))
        if known := looked_up(name, book("spells")):
            return {**known, **given, "name": known["name"]}
        listed = list(reference.names("spells").values())
        if set(given) == {"name"} and squeezed(name) not in map(squeezed, listed):
            raise Fault(unknown("spell", name, listed, "give its level and what it does"))
        return given


class Item(Power):
    count: Annotated[Count, Field(ge=1)] = 1

    @classmethod
    def complete(cls, given: dict[str, Any]) -> dict[str, Any]:
        name = str(given.get("name", ""))
        if known := looked_up(name, book("items")):
            return {**known, **given, "name": known["name"]}
        listed = [item["name"] for item in book("items").values()]
        if set(given) <= {"name", "count"} and nearest(name, listed, 0.88):
            raise Fault(unknown("item", name, listed, "give what it does"))
        return given


@cache
def book(kind: str) -> dict[str, dict[str, Any]]:
    """The spells or items that a file can name without describing them."""
    path = Path(__file__).with_name(f"{kind}.yaml")
    return {folded(entry["name"]): entry for entry in parse(read_text(path), path.name).data}
