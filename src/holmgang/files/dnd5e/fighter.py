"""A whole fifth-edition fighter: filled in from its `use`, `stat_block` or `class`, and checked."""

from __future__ import annotations

import re
from typing import Any, Self

from pydantic import model_validator

from holmgang.core.errors import meant, unknown
from holmgang.core.fighter import FighterSetup
from holmgang.core.messages import Message
from holmgang.files import use_key
from holmgang.files.dnd5e import importance, summons
from holmgang.files.dnd5e.bestiary import monsters
from holmgang.files.dnd5e.catalogues.spells import quiet_spells
from holmgang.files.dnd5e.catalogues.traits import is_ignored
from holmgang.files.dnd5e.characters import build, gear
from holmgang.files.dnd5e.characters.choices import OWN_KEYS
from holmgang.files.dnd5e.keys import homebrew, printed, unread_parts
from holmgang.files.dnd5e.keys.actions import Power
from holmgang.files.dnd5e.keys.attacks import Attack
from holmgang.files.dnd5e.keys.equipment import enchanted
from holmgang.files.dnd5e.keys.fighter import FighterKeys
from holmgang.files.dnd5e.keys.parts import (
    Form,
    monster_called,
)
from holmgang.files.dnd5e.keys.spells import Spell
from holmgang.files.dnd5e.keys.traits import Trait
from holmgang.files.dnd5e.values import (
    ABILITY_NAMES,
)
from holmgang.files.entries import Importance
from holmgang.files.reading.document import folded, squeezed
from holmgang.files.reading.fields import (
    Fault,
    dice_of,
)
from holmgang.files.storage import library_index
from holmgang.systems.dnd5e.model import constants


class Fighter(FighterKeys):
    @classmethod
    def valid_keys(cls) -> list[str]:
        """A character's keys are spelt out into the others, so they have no fields."""
        return [*super().valid_keys(), *OWN_KEYS]

    @classmethod
    def complete(cls, given: dict[str, Any]) -> dict[str, Any]:
        given = from_the_library(given)
        if average := re.fullmatch(r"\s*(\d+)\s*\((.*)\)\s*", str(given.get("hp"))):
            given = {"hit_dice": average[2], **given, "hp": average[1]}
        homebrew.check_headings(given)
        given = gear.with_items(given)
        source = next((key for key in ("stat_block", "use") if key in given), None)
        if source is None:
            given = printed.in_own_words(given)
            if not build.is_character(given):
                return given
            choices = build.choices_in(given)
            # Here a mistake in one who is summoned still has the place that it has in the file.
            summons.spell_out(summons.of_character(choices), cls)
            return build.spelt_out(given, choices)
        for key in OWN_KEYS:
            if key in given:
                raise Fault(
                    Message("is for a character, and cannot go with `{source}`", source=source), key
                )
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

    @classmethod
    def merged(cls, own: dict[str, Any], given: dict[str, Any]) -> dict[str, Any]:
        """As keys beside one of the bestiary's do."""
        if "hp" in given and "class" not in own:
            own.pop("hit_dice", None)
        if "attacks" in given:
            own.pop("multiattack", None)
        return use_key.merged_under("abilities", ABILITY_NAMES, own, given)

    @model_validator(mode="after")
    def check_fighter(self) -> Self:
        summons.spell_out(summons.of_fighter(self), type(self))
        homebrew.add_to(self.actions, self.more_actions)
        homebrew.add_to(self.traits, self.more_traits)
        if self.gear == "magic":
            self.weapons[:] = [enchanted(weapon, self.level or 1) for weapon in self.weapons]
            if self.attacks:
                self.attacks[:] = [a.model_copy(update={"magical": True}) for a in self.attacks]
        if dice_of(self.hp).most() < 1:
            raise Fault("must be at least 1", "hp")
        if self.current_hp and self.current_hp > self.average_hp():
            raise Fault(
                Message("is more than its {most} hit points", most=self.average_hp()), "current_hp"
            )
        if self.hit_dice and (len(dice_of(self.hit_dice).groups) != 1 or self.hit_dice[0] == "-"):
            raise Fault("expected one kind of dice, such as 3d10", "hit_dice")
        if "charmed" in self.conditions:
            raise Fault("charmed needs a charmer, so only an effect can give it", "conditions")
        if "exhaustion" in self.conditions:
            raise Fault("give its level with the key `exhaustion`", "conditions")
        return self

    def embody(self, setup: FighterSetup, brawl: bool) -> None:
        setup.size_rank = constants.SIZES.index(self.size)
        setup.width = max(setup.size_rank - 1, 1)
        setup.flies = self.speed.fly > 0 and not brawl
        setup.may_fly = not brawl
        setup.height = self.height // 5

    def may_strike_from_afar(self) -> bool:
        return (
            bool(self.powers())
            or any(weapon.range for weapon in self.weapons)
            or any(attack.range or (attack.reach or 0) > 5 for attack in self.attacks or [])
        )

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

    def written(self) -> dict[str, Any]:
        """What is not run goes under `ignored`, so a save is the same when it one day could be."""
        data = super().written()
        data.pop("use", None)
        data.pop("stat_block", None)
        idle = [trait.name for trait in self.traits if is_ignored(trait.name)]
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
            *(trait.name for trait in self.traits if is_ignored(trait.name)),
            *(weapon.name for weapon in self.weapons if not weapon.damage and not weapon.on_hit),
            *(name for name in idle if folded(name) not in quiet_spells()),
            *(f"{p.name} ({p.lacks})" for p in self.powers() if isinstance(p, Spell) and p.lacks),
            *(f"{form.name} form ({part})" for form in self.forms for part in form.ignored),
            *(f"{w.name} ({part})" for w in called if w.summons for part in w.summons.not_run()),
            *unread_parts.named(self),
            *self.ignored,
        ]

    def weight_of(self, ability: str, is_foe: bool) -> Importance:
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


def from_the_library(given: dict[str, Any]) -> dict[str, Any]:
    """A `use` that is left is for the bestiary."""
    whole = use_key.filled_in("dnd5e", Fighter, given)
    if "use" not in whole:
        return whole
    name = str(whole["use"])
    if name.endswith(use_key.BESTIARY_SUFFIX):
        return whole | {"use": use_key.FromBestiary(name.removesuffix(use_key.BESTIARY_SUFFIX))}
    close = None if monsters.called(name) else meant(name, library_index.names("dnd5e"))
    if close and squeezed(close) != squeezed(name):
        raise Fault(unknown("fighter", name, [close]), "use")
    return whole


def briefly(power: Power) -> dict[str, Any]:
    """Of its hundred keys, those that it uses."""
    return power.model_dump(mode="json", by_alias=True, exclude_none=True, exclude_defaults=True)
