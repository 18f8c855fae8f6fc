"""Effects as a file writes them: what befalls a target, and what lasts on it."""

from __future__ import annotations

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from holmgang.files.dnd5e.keys.modifiers import Aura, Kinds, Modifiers, Tags
from holmgang.files.dnd5e.values import (
    ABILITY_NAMES,
    DAMAGE_TYPES,
    Ability,
    Challenge,
    Condition,
    DamageText,
    Difficulty,
    Feet,
    Rounds,
    Size,
    as_feet,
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
    one_of,
)
from holmgang.systems.dnd5e.model import constants, status

ENDED_BY = {
    "attacking": status.OWN_ATTACK,
    "casting": status.OWN_SPELL,
    "being_attacked": status.BEING_ATTACKED,
    "damage": status.TAKING_DAMAGE,
    "healing": status.HEALING,
    "idleness": status.IDLENESS,
    "passing_out": status.PASSING_OUT,
    "source_down": status.SOURCE_DOWN,
    "source_incapacitated": status.SOURCE_INCAPACITATED,
    "other_action": status.OWN_ACTION,
    "bright_light": status.BRIGHT_LIGHT,
    "hitting": status.OWN_HIT,
    "harming": status.OWN_HARM,
    "friend_hurt": status.FRIEND_HURT,
    "source_side_damage": status.DAMAGE_BY_SOURCES_SIDE,
    "source_side_harm": status.DAMAGE_BY_SOURCES_SIDE | status.HARM_BY_SOURCES_SIDE,
}
UNTIL = ("start_of_source_turn", "end_of_source_turn", "start_of_target_turn", "end_of_target_turn")
# In the order of the engine's numbers for them.
EACH_TURN_AT = ("start", "end", "source_start", "failed_save")
WHEN = ("always", "ally_near", "off_guard", "surprised", "target_hurt", "critical", "advantage")
LOSSES = ("action", "turn")

Check = Annotated[str, one_of("check", tuple(constants.CHECKS), ABILITY_NAMES)]
Contest = Annotated[str, one_of("check", (*constants.CHECKS, "spellcasting"), ABILITY_NAMES)]
Score = Annotated[Whole, Field(ge=1, le=30)]


class Regurgitation(Model):
    damage: Annotated[Count, Field(ge=1)]
    dc: Difficulty


def as_effect(value: Any) -> Any:
    """Bare damage stands for an effect that deals it."""
    return value if isinstance(value, dict | Model) else {"damage": value}


LASTING = ("each_turn", "mark", "thorns", "images", "spare_die", "aura", "user_has", "lingers")
ENDINGS = (
    *("ended_by", "save_ends", "save_when_hurt", "escape_dc", "escape_check", "action_ends"),
    *("others_may_free", "regurgitates", "stacks", "after"),
)
AT_ONCE = (
    *("damage", "heal", "temp_hp", "stabilise", "push", "kills", "drops", "removes", "revives"),
    *("cures", "dispels", "counters", "max_hp", "saps", "corrodes", "heal_from_pool", "also"),
    *("lifts", "disarms", "exhausts", "breaks_concentration", "mends", "loses"),
)


class Effect(Modifiers):
    """What befalls a target."""

    called: Text | None = None
    save: Ability | None = None
    or_save: Ability | None = None
    contest: Contest | None = None
    dc: Difficulty | None = None
    half: bool = False
    hard_to_resist: bool = False
    easy_to_resist: bool = False
    hard_for: Kinds = []
    ignores_cover: bool = False
    largest: Size = "gargantuan"
    only: Kinds = []
    never: Kinds = []
    hp_at_most: Annotated[Whole, Field(ge=0, le=1_000_000)] | None = None
    cr_at_most: Challenge | None = None
    int_at_least: Score | None = None
    int_at_most: Score | None = None
    on_the_ground: bool = False
    tags: Tags = []
    damage: DamageText | None = None
    leech: Annotated[str, one_of("share", ("half", "all"))] | None = None
    drains: bool = False
    feeds_on: Annotated[str, one_of("damage type", DAMAGE_TYPES)] | None = None
    heal: DiceText | None = None
    heal_from_pool: bool = False
    divided: bool = False
    up_to_half: bool = False
    temp_hp: DiceText | None = None
    max_hp: Count = 0
    stabilise: bool = False
    revives: bool = False
    mends: bool = False
    cures: Tags = []
    cures_one: bool = False
    dispels: bool = False
    counters: bool = False
    push: Annotated[Modifier, BeforeValidator(as_feet)] = 0
    lifts: Annotated[Feet, Field(le=500)] = 0
    never_fells: bool = False
    most_for: Kinds = []
    disarms: bool = False
    loses: Annotated[str, one_of("loss", LOSSES)] | None = None
    exhausts: bool = False
    breaks_concentration: bool = False
    kills: bool = False
    heals_user: DiceText | None = None
    drops: bool = False
    removes: bool = False
    saps: DiceText | None = None
    corrodes: Annotated[str, one_of("gear", ("armour", "weapon"), {"armor": "armour"})] | None = (
        None
    )
    pool: DiceText | None = None
    spares: bool = False
    once_stable: Effect | None = None
    failing_by: Annotated[Count, Field(ge=1, le=30)] = 5
    badly: Effect | None = None
    also: Annotated[list[Effect], OneOrMany, Field(max_length=10)] = []
    immune_after: bool = False
    immune_once_saved: bool = False
    immune_to_kind: bool = False
    # These last too, as the modifiers do
    each_turn: Annotated[Effect, BeforeValidator(as_effect)] | None = None
    each_turn_at: Annotated[str, one_of("moment", EACH_TURN_AT)] = "start"
    mark: DamageText | None = None
    thorns: Annotated[Effect, BeforeValidator(as_effect)] | None = None
    images: Count = 0
    thorns_any_reach: bool = False
    spare_die: DiceText | None = None
    aura: Aura | None = None
    user_has: Modifiers | None = None
    stacks: bool = False
    one_at_a_time: bool = False
    most_held: Count = 0
    lingers: bool = False
    # How it ends
    rounds: Rounds | None = None
    until: Annotated[str, one_of("moment", UNTIL)] | None = None
    until_dealt: Count = 0
    ended_by: Annotated[list[Annotated[str, one_of("cause", tuple(ENDED_BY))]], OneOrMany] = []
    save_ends: bool = False
    save_later: bool = False
    save_unseen: bool = False
    three_saves: bool = False
    save_when_hurt: bool = False
    easier_when_hurt: bool = False
    stays_away: Kinds = []
    except_by_source: bool = False
    harder_in_sight: bool = False
    worsens_to: Annotated[list[Condition], OneOrMany] = []
    escape_dc: Difficulty | None = None
    escape_check: Check | None = None
    or_check: Check | None = None
    escape_is_save: bool = False
    hard_to_escape: bool = False
    action_ends: bool = False
    others_may_free: bool = False
    regurgitates: Regurgitation | None = None
    after: Effect | None = None

    @model_validator(mode="after")
    def check_effect(self) -> Self:
        for key in ("save_ends", "save_when_hurt", "or_save", "contest", "badly", "hard_to_resist"):
            if getattr(self, key) and not self.save:
                raise Fault("needs `save`, the ability to save with", key)
        if self.half and not self.save and not getattr(self, "attack", None):
            raise Fault("needs `save`, the ability to save with", "half")
        if self.dc and not self.takes_a_dc():
            raise Fault("needs `save`, the ability to save with", "dc")
        for key in ENDINGS:
            if getattr(self, key) and not self.lasts():
                raise Fault("there is nothing that lasts; give conditions, grants or the like", key)
        for key in ("rounds", "until"):
            if getattr(self, key) and not self.lasts():
                raise Fault("there is nothing that lasts; give conditions, grants or the like", key)
        for key, needed in NEEDS.items():
            if getattr(self, key) and not getattr(self, needed):
                raise Fault(f"needs `{needed}`", key)
        if self.after and any(getattr(self.after, key) for key in AT_ONCE):
            raise Fault("takes only what lasts, such as conditions or grants", "after")
        if self.after and self.immune_after:
            raise Fault("cannot stand beside `immune_after`", "after")
        if self.each_turn_at == "failed_save" and not (self.save_ends and self.each_turn):
            raise Fault("needs `save_ends` and `each_turn`", "each_turn_at")
        later = self.each_turn
        if self.until_dealt and later and (later.save or later.lasts() or not later.damage):
            raise Fault("must be damage alone, since there is `until_dealt`", "each_turn")
        if self.stays_away and "banished" not in self.grants:
            raise Fault("needs `grants: banished`", "stays_away")
        if self.escape_is_save and {self.escape_check, self.or_check} & set(constants.SKILLS):
            raise Fault("a save is of an ability, and not of a skill", "escape_is_save")
        if self.worsens_to and not self.save_ends:
            raise Fault("needs `save_ends`: it comes when the repeated save fails", "worsens_to")
        if "exhaustion" in (*self.conditions, *self.worsens_to):
            raise Fault("an effect gives a level of exhaustion with `exhausts: true`", "conditions")
        return self

    def needs_a_dc(self) -> bool:
        return bool((self.save and not self.contest) or (self.escape_check and not self.escape_dc))

    def takes_a_dc(self) -> bool:
        inner = (self.each_turn, self.thorns, *self.also)
        saves = self.save or self.escape_check or self.dispels or "sanctuary" in self.grants
        return bool(saves or any(effect and effect.takes_a_dc() for effect in inner))

    def lasts(self) -> bool:
        return super().lasts() or any(getattr(self, key) for key in LASTING)

    def does_something(self) -> bool:
        return self.lasts() or self.badly is not None or any(getattr(self, key) for key in AT_ONCE)

    def harms(self) -> bool:
        afflicts = any(condition != "invisible" for condition in self.conditions)
        later = any(effect and effect.harms() for effect in (self.each_turn, *self.also))
        ruins = self.kills or self.drops or self.removes or self.saps or self.corrodes or self.mark
        upsets = self.push or self.exhausts or self.disarms or self.breaks_concentration
        return bool(self.save or self.damage or self.loses or upsets or afflicts or later or ruins)


NEEDS = {
    "divided": "heal",
    "easy_to_resist": "save",
    "except_by_source": "save_when_hurt",
    "never_fells": "damage",
    "most_for": "damage",
    "save_later": "save_ends",
    "save_unseen": "save_ends",
    "three_saves": "save_ends",
    "up_to_half": "heal",
    "leech": "damage",
    "feeds_on": "drains",
    "heals_user": "kills",
    "once_stable": "spares",
    "until_dealt": "each_turn",
    "cures_one": "cures",
    "thorns_any_reach": "thorns",
    "easier_when_hurt": "save_when_hurt",
    "stays_away": "rounds",
    "or_check": "escape_check",
    "escape_is_save": "escape_check",
    "advantage_unless": "advantage_on",
}


class Rider(Effect):
    """What a hit does beside its damage."""

    name: Text | None = None
    when: Annotated[str, one_of("occasion", WHEN)] = "always"
    once_a_turn: bool = False
    after_moving: Feet = 0
    bonus_attack: Text | None = None

    def does_something(self) -> bool:
        return super().does_something() or self.drains

    @model_validator(mode="after")
    def check_rider(self) -> Self:
        if not self.does_something():
            raise Fault("does nothing; give damage, conditions or the like")
        return self


class PrintedRider(Rider):
    """On an attack that is no spell, so there is no caster's DC to fall back on."""

    @model_validator(mode="after")
    def check_dc(self) -> Self:
        if self.needs_a_dc() and not self.dc:
            raise Fault("is missing: a save on a hit needs its DC", "dc")
        return self


Riders = Annotated[list[Rider], OneOrMany, Field(max_length=20)]
PrintedRiders = Annotated[list[PrintedRider], OneOrMany, Field(max_length=20)]
