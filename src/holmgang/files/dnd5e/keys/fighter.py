"""A fifth-edition fighter, as a file writes it."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Self

from pydantic import BeforeValidator, Field, model_validator

from holmgang.core.fighter import Entrant
from holmgang.files import library
from holmgang.files.dnd5e.characters import build, gear, spellbook
from holmgang.files.dnd5e.characters.choices import OWN_KEYS
from holmgang.files.dnd5e.keys import homebrew, importance, printed, traits, unread_parts
from holmgang.files.dnd5e.keys.actions import Power
from holmgang.files.dnd5e.keys.attacks import Attack
from holmgang.files.dnd5e.keys.equipment import Gear, enchanted
from holmgang.files.dnd5e.keys.parts import (
    Abilities,
    Form,
    Level,
    Points,
    Pool,
    Routines,
    Senses,
    Skills,
    Speeds,
    Spellcasting,
    Spending,
    as_bonuses,
    monster_called,
)
from holmgang.files.dnd5e.keys.spells import Item, Spell, quiet_spells
from holmgang.files.dnd5e.keys.traits import Trait
from holmgang.files.dnd5e.keys.values import (
    ABILITY_NAMES,
    Ability,
    Challenge,
    Condition,
    CreatureType,
    Feet,
    Size,
    defences,
)
from holmgang.files.dnd5e.keys.weapons import Weapon
from holmgang.files.entries import FighterEntry, Weight
from holmgang.files.reading.document import folded
from holmgang.files.reading.fields import (
    Count,
    DiceText,
    Fault,
    Modifier,
    OneOrMany,
    Text,
    Whole,
    dice_of,
    one_of,
)
from holmgang.systems.dnd5e.model import constants

BODY = (
    *("size", "ac", "speed", "senses", "resistances", "immunities", "condition_immunities"),
    *("attacks", "multiattack"),
)
Omission = Annotated[str, one_of("kind", ("action", "feat", "trait", "trifle"))]


class Fighter(FighterEntry):
    not_here: ClassVar[Mapping[str, str]] = {**FighterEntry.not_here, **homebrew.HEADINGS}
    also_spelt: ClassVar[Mapping[str, str]] = {
        "armor_class": "ac",
        "armour_class": "ac",
        "hit_points": "hp",
        "armor": "armour",
        "fighting_styles": "fighting_style",
        "wild_shape": "beasts",
    }

    use: Text | None = None
    stat_block: str | None = None
    size: Size = "medium"
    type: CreatureType = "humanoid"
    cr: Challenge | None = None
    tags: Annotated[
        list[
            Annotated[
                str, one_of("tag", ("elf", "demon", "shapechanger", "good", "ghoul", "inorganic"))
            ]
        ],
        OneOrMany,
    ] = []
    wears: Annotated[str, one_of("armour", ("nothing", "leather", "metal", "magic"))] | None = None
    level: Level | None = None
    proficiency: Count | None = None
    ac: Count | None = None
    hp: DiceText = "10"
    hit_dice: DiceText | None = None
    current_hp: Annotated[Points, Field(ge=1)] | None = None
    temp_hp: Points = 0
    speed: Speeds = Speeds(walk=30)
    abilities: Abilities = Abilities()
    initiative: Modifier | None = None
    saves: Annotated[dict[Ability, Modifier | None], BeforeValidator(as_bonuses)] = {}
    skills: Skills = {}
    senses: Senses = Senses()
    languages: Annotated[list[Text], OneOrMany, Field(max_length=30)] | None = None
    resistances: Annotated[list[str], defences()] = []
    immunities: Annotated[list[str], defences(constants.CONDITIONS)] = []
    vulnerabilities: Annotated[list[str], defences()] = []
    condition_immunities: Annotated[list[Condition], OneOrMany] = []
    attacks: Annotated[list[Attack], OneOrMany, Field(max_length=50)] | None = None
    weapons: Annotated[list[Weapon], OneOrMany, Field(max_length=50)] = []
    shield: bool = False
    gear: Gear | None = None
    holding: Annotated[list[Text], OneOrMany, Field(max_length=2)] | None = None
    multiattack: Routines = []
    spellcasting: Spellcasting | None = None
    actions: Annotated[list[Power], OneOrMany, Field(max_length=100)] = []
    items: Annotated[list[Item], OneOrMany, Field(max_length=100)] = []
    traits: Annotated[list[Trait], OneOrMany] = []
    more_actions: Annotated[list[Power], OneOrMany, Field(max_length=100, exclude=True)] = []
    more_traits: Annotated[list[Trait], OneOrMany, Field(exclude=True)] = []
    pools: Annotated[list[Pool], OneOrMany, Field(max_length=20)] = []
    forms: Annotated[list[Form], OneOrMany, Field(max_length=20)] = []
    legendary_actions: Annotated[Count, Field(ge=1)] = 3
    ignored: Annotated[list[Text], OneOrMany] = []
    ignored_as: dict[Text, Omission] = {}
    simplified: Annotated[list[Text], OneOrMany] = []
    conditions: Annotated[list[Condition], OneOrMany] = []
    exhaustion: Annotated[Whole, Field(ge=0, le=5)] = 0
    cover: Annotated[
        str, one_of("cover", constants.COVERS, {"1/2": "half", "3/4": "three_quarters"})
    ] = "none"
    height: Annotated[Feet, Field(le=1000)] = 0
    surprised: bool | None = None
    sneaking: bool | None = None
    subdues: bool | None = None
    spending: Spending | None = None
    strikes_fallen: bool | None = None

    @classmethod
    def valid_keys(cls) -> list[str]:
        """A character's keys are spelt out into the others, so they have no fields."""
        return [*super().valid_keys(), *OWN_KEYS]

    @classmethod
    def complete(cls, given: dict[str, Any]) -> dict[str, Any]:
        given = library.filled_in("dnd5e", given)
        if average := re.fullmatch(r"\s*(\d+)\s*\((.*)\)\s*", str(given.get("hp"))):
            given = {"hit_dice": average[2], **given, "hp": average[1]}
        homebrew.check_headings(given)
        given = gear.with_items(given)
        source = next((key for key in ("stat_block", "use") if key in given), None)
        if source is None:
            given = printed.in_own_words(given)
            return build.spelt_out(given) if build.is_character(given) else given
        for key in OWN_KEYS:
            if key in given:
                raise Fault(f"is for a character, and cannot go with `{source}`", key)
        monster = monster_called(given["use"]) if source == "use" else homebrew.monster_in(given)
        if "hp" in given:
            monster.pop("hit_dice", None)
        if "attacks" in given:
            monster.pop("multiattack", None)
            # What is made with the old attacks goes with them, and the user is told.
            actions = monster.get("actions", [])
            monster["actions"] = [a["name"] if "makes_attack" in a else a for a in actions]
        if isinstance(scores := given.get("abilities"), dict):
            changed = {ABILITY_NAMES.get(folded(k), folded(k)): v for k, v in scores.items()}
            given = {**given, "abilities": {**monster["abilities"], **changed}}
        return printed.in_own_words({**monster, **given})

    @model_validator(mode="after")
    def check_fighter(self) -> Self:
        homebrew.add_to(self.actions, self.more_actions)
        homebrew.add_to(self.traits, self.more_traits)
        if self.gear == "magic":
            self.weapons[:] = [enchanted(weapon, self.level or 1) for weapon in self.weapons]
            if self.attacks:
                self.attacks[:] = [a.model_copy(update={"magical": True}) for a in self.attacks]
        if dice_of(self.hp).most() < 1:
            raise Fault("must be at least 1", "hp")
        if self.current_hp and self.current_hp > self.average_hp():
            raise Fault(f"is more than its {self.average_hp()} hit points", "current_hp")
        if self.hit_dice and (len(dice_of(self.hit_dice).groups) != 1 or self.hit_dice[0] == "-"):
            raise Fault("expected one kind of dice, such as 3d10", "hit_dice")
        if "charmed" in self.conditions:
            raise Fault("charmed needs a charmer, so only an effect can give it", "conditions")
        if "exhaustion" in self.conditions:
            raise Fault("give its level with the key `exhaustion`", "conditions")
        return self

    def embody(self, entrant: Entrant, brawl: bool) -> None:
        entrant.bulk = constants.SIZES.index(self.size)
        entrant.width = max(entrant.bulk - 1, 1)
        entrant.flies = self.speed.fly > 0 and not brawl
        entrant.may_fly = not brawl
        entrant.height = self.height // 5

    def in_form(self, form: Form) -> Self:
        """A beast's body keeps its owner's mind."""
        given = {key: value for key, value in form if value is not None and key in BODY}
        if form.abilities is not None:
            mind = {key: getattr(self.abilities, key) for key in ("int_", "wis", "cha")}
            given["abilities"] = form.abilities.model_copy(update=mind)
        if form.skills is not None:
            given["skills"] = self.skills | form.skills
        if form.attacks is not None:
            given |= {"weapons": [], "multiattack": form.multiattack or []}
        if form.hp is not None:
            given |= {"wears": "nothing", "shield": False}
        return self.model_copy(update=given | {"conditions": [], "exhaustion": 0})

    def armour(self) -> str:
        """If the file does not say, a humanoid's armour class is taken to come from armour."""
        if self.wears or self.type != "humanoid" or self.ac is None:
            return self.wears or "nothing"
        over = self.ac - 10 - self.abilities.modifier("dex") - 2 * self.shield
        return "nothing" if over <= 0 else "leather" if over <= 2 else "metal"

    def spells(self) -> list[Spell]:
        return self.spellcasting.spells if self.spellcasting else []

    def powers(self) -> list[Power]:
        of_forms = [action for form in self.forms for action in form.actions]
        return [*self.spells(), *self.actions, *self.items, *of_forms]

    def reserves(self) -> list[tuple[str, Self]]:
        found: list[tuple[str, Self]] = []
        for power in (way for listed in self.powers() for way in listed.ways()):
            if (called := power.summons) and all(role != power.title() for role, _ in found):
                steps = max(len(self.slots()) - getattr(power, "level", 9), 0) // power.upcast.every
                count = max(
                    dice_of(called.count).most() + steps * power.upcast.summons, called.most
                )
                found += [(power.title(), self.model_validate(called.fighter))] * count
        if any(trait.name == "Split" for trait in self.traits):
            halves = 2 ** max(constants.SIZES.index(self.size) - constants.SMALL, 0) - 1
            found += [("Split", self.model_copy(update={"current_hp": None}))] * halves
        return found

    def average_hp(self) -> int:
        return max(math.floor(dice_of(self.hp).mean() + 1e-9), 1)

    def proficiency_bonus(self) -> int:
        if self.proficiency is not None:
            return self.proficiency
        return 2 + (max(self.level or math.ceil(self.cr or 1), 1) - 1) // 4

    def caster_level(self) -> int:
        return (self.spellcasting and self.spellcasting.level) or self.level or 1

    def slots(self) -> list[int]:
        if self.spellcasting is None:
            return []
        if self.spellcasting.slots is not None:
            return self.spellcasting.slots
        return spellbook.full_slots(self.caster_level())

    def trait(self, name: str) -> Trait | None:
        return next((trait for trait in self.traits if trait.name == name), None)

    def has_hands_for(self, weapon: Weapon) -> bool:
        """A shield stays on for the whole fight."""
        return not (self.shield and weapon.takes_both_hands())

    def written(self) -> dict[str, Any]:
        """What is not run goes under `ignored`, so a save is the same when it one day could be."""
        data = super().written()
        data.pop("use", None)
        data.pop("stat_block", None)
        idle = [trait.name for trait in self.traits if traits.is_ignored(trait.name)]
        data["traits"] = [trait for trait in data["traits"] if trait["name"] not in idle]
        data["ignored_as"] = dict.fromkeys(idle, "trait") | self.ignored_as
        for holder, key, powers in (
            (data.get("spellcasting", {}), "spells", self.spells()),
            (data, "actions", self.actions),
            (data, "items", self.items),
        ):
            kept = [
                power
                for power in powers
                if power.does_something() or getattr(power, "by_hand", False)
            ]
            # `options` marks a spell as spelt out, so that no later book adds to it.
            holder[key] = [briefly(power) | {"options": power.options} for power in kept]
            idle += [power.name for power in powers if power not in kept]
        return {**data, "ignored": [*idle, *self.ignored]}

    def not_run(self) -> list[str]:
        barred = [weapon.name for weapon in self.weapons if not self.has_hands_for(weapon)]
        idle = [p.name for p in self.powers() if not p.does_something()]
        called = (way for power in self.powers() for way in power.ways() if way.summons)
        return [
            *(f"{name} (the shield takes a hand)" for name in barred),
            *(trait.name for trait in self.traits if traits.is_ignored(trait.name)),
            *(weapon.name for weapon in self.weapons if not weapon.damage and not weapon.on_hit),
            *(name for name in idle if folded(name) not in quiet_spells()),
            *(f"{p.name} ({p.lacks})" for p in self.powers() if isinstance(p, Spell) and p.lacks),
            *(f"{form.name} form ({part})" for form in self.forms for part in form.ignored),
            *(f"{w.name} ({part})" for w in called if w.summons for part in w.summons.not_run()),
            *unread_parts.named(self),
            *self.ignored,
        ]

    def weight_of(self, ability: str, is_foe: bool) -> Weight:
        return importance.weight_of(self, ability, is_foe)

    def usables(self) -> dict[str, bool]:
        return importance.usables(self)

    def simplifications(self) -> list[str]:
        bodies: list[Fighter | Form] = [self, *self.forms]
        parts: list[Trait | Attack | Power] = [
            *(trait for body in bodies for trait in body.traits),
            *(attack for body in bodies for attack in body.attacks or []),
            *self.powers(),
        ]
        lines = [f"{part.name} ({part.simplified})" for part in parts if part.simplified]
        lines += [line for body in bodies for line in body.simplified]
        for way in (way for power in self.powers() for way in power.ways()):
            if way.summons:
                called = self.model_validate(way.summons.fighter)
                lines += [f"{way.name} ({called.name}: {own})" for own in called.simplifications()]
        return list(dict.fromkeys(lines))


def briefly(power: Power) -> dict[str, Any]:
    """Of its hundred keys, those that it uses."""
    return power.model_dump(mode="json", by_alias=True, exclude_none=True, exclude_defaults=True)
