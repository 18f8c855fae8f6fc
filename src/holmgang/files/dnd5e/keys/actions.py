"""Special actions, and what spells and items have in common with them, as a file writes them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Self

from pydantic import BeforeValidator, Field, ValidationError, model_validator

from holmgang.files.dnd5e.keys.effects import Effect, Riders
from holmgang.files.dnd5e.keys.modifiers import Modifiers
from holmgang.files.dnd5e.values import (
    DAMAGE_TYPES,
    SHAPES,
    TERRAINS,
    Condition,
    DamageText,
    Feet,
    Rounds,
    as_area,
    as_reach_of_power,
    as_recharge,
    as_time,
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
    dice_of,
    one_of,
)
from holmgang.systems.dnd5e.model import power

REQUIRES = {
    "attacked": power.HAS_ATTACKED,
    "holding_nobody": power.HOLDS_NOBODY,
    "out_of_bright_light": power.OUT_OF_THE_LIGHT,
    "bloodied": power.IS_BLOODIED,
    "able": power.IS_ABLE,
    "running_start": power.HAS_RUN,
    "none_left": power.HAS_NONE_LEFT,
    "fresh": power.IS_FRESH,
    "open_sky": power.HAS_SKY,
}
STRIKES = {
    "casting": power.ON_CASTING,
    "entering": power.ON_ENTERING,
    "turn_start": power.AT_TURN_START,
    "turn_end": power.AT_TURN_END,
    "each_square": power.EACH_SQUARE,
    "moving": power.ON_BEING_MOVED,
    "any_step": power.ON_ANY_STEP,
}
CENTRES = {"seen_point": power.SEEN_POINT, "seen_creature": power.SEEN_CREATURE}
STANDARD_ACTIONS = ("dash", "disengage", "dodge", "hide")
# Keys of which any one makes an action worth taking, though it has no effect on a target.
OF_ITS_OWN = (
    *("makes_attack", "searches", "does", "moves", "gives_action", "teleports", "becomes"),
    *("summons", "restores", "zone", "user", "halves", "lessens", "catch_dc", "casts"),
)

Slot = Annotated[Whole, Field(ge=1, le=9)]
Rest = Annotated[str, one_of("rest", ("long_rest", "short_rest"), {"day": "long_rest"})]
Surroundings = Annotated[list[Annotated[str, one_of("place", ("sunlight", *TERRAINS))]], OneOrMany]


class Area(Model):
    shape: Annotated[str, one_of("shape", SHAPES, {"radius": "sphere", "cylinder": "sphere"})]
    size: Annotated[Feet, Field(le=1000)]
    width: Annotated[Feet, Field(ge=5, le=1000)] = 5

    @model_validator(mode="after")
    def check_size(self) -> Self:
        if self.size < 5 and (self.size or self.shape != "sphere"):
            raise Fault("must be at least 5 feet", "size")
        return self


class Zone(Model):
    rounds: Rounds | None = None
    strikes: Annotated[list[Annotated[str, one_of("moment", tuple(STRIKES))]], OneOrMany] = []
    difficult: bool = False
    obscures: Annotated[str, one_of("veil", ("fog", "darkness"))] | None = None
    follows: bool = False
    times: Count = 0
    inside: Modifiers | None = None
    until_dealt: Count = 0
    to_end_of_turn: bool = False
    no_save: bool = False
    no_save_if_held: bool = False
    radiates: Feet = 0
    drifts: Annotated[Feet, Field(le=500)] = 0

    @model_validator(mode="after")
    def check_zone(self) -> Self:
        if self.to_end_of_turn and not self.rounds:
            raise Fault("needs `rounds`", "to_end_of_turn")
        if self.until_dealt and self.times:
            raise Fault("cannot stand beside `times`", "until_dealt")
        if self.radiates and "turn_end" not in self.strikes:
            raise Fault("needs `turn_end` under `strikes`", "radiates")
        if self.drifts and self.follows:
            raise Fault("cannot stand beside `follows`", "drifts")
        return self


class Again(Model):
    """While it lasts it can be used anew, with no slot."""

    time: Annotated[str, one_of("time", ("action", "bonus_action"))]
    rounds: Rounds | None = None
    at_once: bool = True
    later: bool = False
    targets: Count = 0
    times: Count = 0
    same_target: bool = False
    when_target_down: bool = False
    moves: Feet = 0

    @model_validator(mode="after")
    def check_again(self) -> Self:
        for key in ("times", "when_target_down"):
            if self.moves and getattr(self, key):
                raise Fault(f"cannot stand beside `{key}`", "moves")
        return self


def as_summoned(value: Any) -> Any:
    """Its keys are checked and spelt out with those of its summoner, in `summons.py`."""
    return value if isinstance(value, dict) else {"use": value}


class Summons(Model):
    shorthand: ClassVar[str | None] = "fighter"

    fighter: Annotated[dict[str, Any], BeforeValidator(as_summoned)]
    count: DiceText = "1"
    # How many it can have at one time, if more than one use brings.
    most: Annotated[Count, Field(le=50)] = 0
    after_rounds: DiceText | None = None
    from_corpse: bool = False

    @model_validator(mode="after")
    def check_count(self) -> Self:
        if not 1 <= dice_of(self.count).most() <= 50:
            raise Fault("must be from 1 to 50", "count")
        return self

    def not_run(self) -> list[str]:
        """The summoned bring in nobody themselves."""
        calls = [power["name"] for power in self.fighter["actions"] if power.get("summons")]
        splits = [trait["name"] for trait in self.fighter["traits"] if trait["name"] == "Split"]
        return [*self.fighter["ignored"], *calls, *splits]


class Upcast(Model):
    """What each slot level above its own adds; for a cantrip, levels 5, 11 and 17 each."""

    damage: DamageText | None = None
    heal: DiceText | None = None
    temp_hp: DiceText | None = None
    pool: DiceText | None = None
    extra_damage: DamageText | None = None
    each_turn: DamageText | None = None
    attack_dice: DiceText | None = None
    size: Feet = 0
    max_hp: Count = 0
    targets: Count = 0
    summons: Annotated[Count, Field(le=10)] = 0
    stops_level: Count = 0
    rounds: dict[Slot, Rounds] = {}
    no_concentration_from: Slot | None = None
    every: Annotated[Count, Field(ge=1)] = 1
    most: Annotated[Count, Field(ge=1)] = 9


class Power(Effect):
    """An action from a class or a stat block. Spells and items add keys of their own."""

    shorthand: ClassVar[str | None] = "name"
    also_spelt: ClassVar[Mapping[str, str]] = {**Effect.also_spelt, "allies_only": "foes_only"}

    name: Text
    option: Text | None = None
    options: Annotated[list[dict[str, Any]], Field(max_length=20)] = []
    time: Annotated[str, BeforeValidator(as_time)] = "action"
    hostile: bool | None = None
    range: Annotated[Feet, BeforeValidator(as_reach_of_power)] | None = None
    targets: Annotated[Count, Field(ge=1)] = 1
    same_target: bool = False
    not_self: bool = False
    sight: bool = False
    hearing: bool = False
    seeing: bool = False
    language: bool = False
    within: Feet = 0
    must_see_user: bool = False
    against: Annotated[list[Condition], OneOrMany] = []
    own: bool = False
    grapplers_only: bool = False
    spares_held: bool = False
    attack: Annotated[str, one_of("attack", ("melee", "ranged"))] | None = None
    to_hit: Modifier | None = None
    long_range: Feet | None = None
    on_hit: Riders = []
    concentration: bool = False
    magical: bool = False
    # How it runs otherwise than it is written.
    simplified: Text | None = None
    # What it costs, and when it can be used
    uses: Annotated[Count, Field(ge=1)] | None = None
    per: Rest | None = None
    recharge: Annotated[Whole, BeforeValidator(as_recharge), Field(ge=2, le=6)] | None = None
    shares: Text | None = None
    spends: Annotated[Count, Field(ge=1)] = 1
    also_spends: Annotated[dict[Text, Count], Field(max_length=1)] = {}
    nth_use: Count = 0
    slot: Annotated[Whole, Field(ge=1, le=9)] | None = None
    upcast: Upcast = Upcast()
    costs: Annotated[Count, Field(ge=1)] = 1
    requires: Annotated[
        list[Annotated[str, one_of("requirement", tuple(REQUIRES))]], OneOrMany
    ] = []
    during: Text | None = None
    in_forms: Annotated[list[Text], OneOrMany] = []
    only_in: Surroundings = []
    not_in: Surroundings = []
    by: Annotated[list[Annotated[str, one_of("damage type", DAMAGE_TYPES)]], OneOrMany] = []
    with_attack: Text | None = None
    against_weapon: Text | None = None
    before_attacks: bool = False
    subtle: bool = False
    # Where it reaches
    area: Annotated[Area, BeforeValidator(as_area)] | None = None
    zone: Zone | None = None
    foes_only: bool = False
    sculpts: Count = 0
    centred_on: Annotated[str, one_of("centre", tuple(CENTRES))] | None = None
    round_corners: bool = False
    gaze: bool = False
    again: Again | None = None
    # What its user does by it
    user: Effect | None = None
    user_if_other: bool = False
    makes_attack: Text | None = None
    times: Annotated[Count, Field(ge=1, le=20)] = 1
    searches: bool = False
    does: Annotated[str, one_of("action", STANDARD_ACTIONS)] | None = None
    moves: Annotated[str, one_of("move", ("half", "full"))] | None = None
    provokes: bool = True
    gives_action: bool = False
    teleports: Feet = 0
    becomes: Annotated[list[Text], OneOrMany] = []
    toggles: bool = False
    summons: Summons | None = None
    restores: Text | None = None
    amount: Annotated[Count, Field(ge=1)] = 1
    casts: Annotated[str, one_of("kind of spell", ("cantrip", "spell"))] | None = None
    halves: bool = False
    catch_dc: Count = 0
    lessens: DiceText | None = None

    @model_validator(mode="after")
    def check_timing(self) -> Self:
        if self.area and (self.attack or self.time in ("aura", "when_struck")):
            raise Fault("this strikes one creature at a time, so give it a `range` instead", "area")
        if self.area and self.range and self.area.shape in ("cone", "line"):
            raise Fault("a cone or a line starts at its user, and has no range", "range")
        if self.area and self.area.shape == "wall" and not self.range:
            raise Fault("is missing: a wall is put on a square", "range")
        around = self.area and self.area.shape == "sphere" and not self.range
        if self.zone and not (self.area and (self.range or around)):
            raise Fault("needs an `area` at a `range`, or a radius round its user", "zone")
        if self.time in ("on_death", "each_turn") and self.harms() and not around:
            raise Fault(
                "is needed: nobody aims this, so give a radius, such as 10 ft radius", "area"
            )
        for time, key in NEEDED_AT.items():
            if self.time == time and not getattr(self, key):
                raise Fault(f"is missing: `time: {time}` needs it", key)
        for key, time in (("gaze", "aura"), ("before_attacks", "action"), ("by", "when_damaged")):
            if getattr(self, key) and self.time != time:
                raise Fault(f"needs `time: {time}`", key)
        if self.counters and self.time != "reaction_to_spell":
            raise Fault("needs `time: reaction_to_spell`", "counters")
        if self.costs > 1 and self.time != "legendary":
            raise Fault("needs `time: legendary`", "costs")
        return self

    @model_validator(mode="after")
    def check_power(self) -> Self:
        if self.per and not self.uses:
            raise Fault("needs `uses`, the number of times between rests", "per")
        if self.attack and self.save:
            raise Fault("an attack's saving throw goes under on_hit", "save")
        for key in ("to_hit", "on_hit", "long_range"):
            if getattr(self, key) not in (None, []) and not self.attack:
                raise Fault("needs `attack`: melee or ranged", key)
        for key in ("heal_from_pool", "nth_use"):
            if getattr(self, key) and not (self.uses or self.shares):
                raise Fault("needs `uses` or `shares`", key)
        if self.range == 0 and self.harms() and not self.area:
            raise Fault("something harmful needs a range to its target", "range")
        if self.time == "always" and (self.save or not self.lasts()):
            raise Fault("`always` is for what lasts on the fighter itself, with no save", "time")
        if self.time == "always":
            self.check_sourceless("always on; use `time: before_the_fight`")
            for key in ("each_turn", "mark", "thorns", "images", "spare_die", "user_has"):
                if getattr(self, key):
                    raise Fault("cannot be always on; use `time: before_the_fight`", key)
        self.check_places()
        if self.zone and self.zone.inside:
            self.zone.inside.check_sourceless("in a zone")
        self.ways()
        return self

    def check_places(self) -> None:
        if self.sculpts and not self.area:
            raise Fault("needs an `area`", "sculpts")
        for key in ("centred_on", "round_corners"):
            if getattr(self, key) and not (self.area and self.range):
                raise Fault("needs an `area` at a `range`", key)
        if self.zone and self.zone.radiates and not (self.area and self.area.shape == "wall"):
            raise Fault("is for a wall", "zone", "radiates")
        if self.again and self.again.moves and not (self.zone or self.attack):
            raise Fault("needs a `zone` or an `attack` to move", "again", "moves")
        if self.user_if_other and not self.user:
            raise Fault("needs `user`", "user_if_other")

    def ways(self) -> list[Self]:
        """One for each of its `options`, whose keys replace its own."""
        if not self.options:
            return [self]
        keys = self.model_dump(by_alias=True, exclude_none=True)
        found = []
        for place, option in enumerate(self.options):
            if "name" not in option:
                raise Fault("is missing", "options", place, "name")
            try:
                named = {"name": self.name, "option": option["name"], "options": []}
                found.append(self.model_validate(keys | option | named))
            except ValidationError as error:
                first = error.errors()[0]
                cause = first["msg"].removeprefix("Value error, ")
                raise Fault(cause, "options", place, *first["loc"]) from None
        return found

    def title(self) -> str:
        return f"{self.name}: {self.option}" if self.option else self.name

    def harms(self) -> bool:
        if self.hostile is not None:
            return self.hostile
        return self.time != "always" and bool(self.attack or super().harms())

    def takes_a_dc(self) -> bool:
        return (
            super().takes_a_dc() or any(r.takes_a_dc() for r in self.on_hit) or bool(self.options)
        )

    def does_something(self) -> bool:
        of_its_own = (
            any(getattr(self, key) for key in OF_ITS_OWN) or self.time in REACTIONS_TO_ROLLS
        )
        return self.affects() or of_its_own or bool(self.options)

    def affects(self) -> bool:
        return super().does_something() or bool(self.on_hit)


NEEDED_AT = {
    "reaction_to_melee_hit": "ac",
    "reaction_to_spell": "counters",
    "reaction_to_any_hit": "lessens",
}
REACTIONS_TO_ROLLS = ("on_miss", "on_failed_save", "reaction_to_fall")
