"""The other ways in which a spell can be cast for a price: metamagic, and Overchannel.

Each is one more power on the sheet, so it is offered only for spells that gain by it.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from holmgang.core.dice import flat
from holmgang.core.messages import Message
from holmgang.files.dnd5e.build.spell_features import POINTS, affinity
from holmgang.files.dnd5e.fighter import Fighter
from holmgang.files.dnd5e.keys.effects import Effect
from holmgang.files.dnd5e.keys.spells import Spell
from holmgang.files.dnd5e.values import damage_of, damage_text
from holmgang.files.reading.fields import Fault

# The sorcery points, and the keys that change; or nothing, if the spell does not qualify.
Twist = tuple[int, dict[str, Any]] | None
NEAR = 60
HIGHEST_OVERCHANNELLED = 5


def is_single(spell: Spell) -> bool:
    return spell.targets == 1 and not spell.area and bool(spell.range) and spell.affects()


def quickened(spell: Spell, level: int) -> Twist:
    return (2, {"time": "bonus_action"}) if spell.time == "action" else None


def twinned(spell: Spell, level: int) -> Twist:
    if not is_single(spell) or spell.again or spell.cast_before:
        return None
    return max(level, 1), {"targets": 2, "same_target": False}


def heightened(spell: Spell, level: int) -> Twist:
    return (3, {"hard_to_resist": True}) if level and spell.save and is_single(spell) else None


def careful(spell: Spell, level: int) -> Twist:
    """Only where a save avoids it all, and is made once."""
    spared = spell.foes_only or spell.sculpts
    return (
        (1, {}) if spell.area and spell.save and not (spell.half or spell.zone or spared) else None
    )


def distant(spell: Spell, level: int) -> Twist:
    if not spell.range or spell.range > NEAR or spell.teleports:
        return None
    return 1, {"range": 30 if spell.range == 5 else 2 * spell.range}


def subtle(spell: Spell, level: int) -> Twist:
    return (1, {"subtle": True}) if level else None


METAMAGIC: dict[str, Callable[[Spell, int], Twist]] = {
    "Quickened": quickened,
    "Twinned": twinned,
    "Heightened": heightened,
    "Careful": careful,
    "Distant": distant,
    "Subtle": subtle,
}


def variants(fighter: Fighter, spell: Spell, level: int) -> list[Spell]:
    """The plain one first."""
    found = [spell]
    if not fighter.traits or spell.time not in ("action", "bonus_action") or spell.also_spends:
        return found

    def add(word: str, price: dict[str, int], changed: dict[str, Any]) -> None:
        option = f"{spell.option}, {word}" if spell.option else word
        found.append(spell.model_copy(update=changed | {"option": option, "also_spends": price}))

    for word, twist in METAMAGIC.items():
        if fighter.trait(f"{word} Spell") and level <= spell.level + 1:
            if not has_points(fighter):
                raise Fault(
                    Message(
                        "{word} Spell needs the trait Font of Magic, for its points", word=word
                    ),
                    "traits",
                )
            if twisted := twist(spell, level):
                points, changed = twisted
                if twist is careful:
                    changed = {"sculpts": max(fighter.abilities.modifier("cha"), 1)}
                add(word.lower(), {POINTS: points}, changed)
    own = affinity(fighter, spell)
    if own and level == spell.level and has_points(fighter) and not spell.user:
        ward = Effect.model_validate({"resistances": own, "rounds": "1 hour"})
        add("with resistance", {POINTS: 1}, {"user": ward})
    lasting = spell.zone or spell.again
    if fighter.trait("Overchannel") and spell.damage and not lasting:
        highest = min(len(fighter.slots()), HIGHEST_OVERCHANNELLED)
        if spell.level and level in (spell.level, highest) and level <= highest:
            most = {type: flat(dice.most()) for type, dice in damage_of(spell.damage).items()}
            add("overchannelled", {"Overchannel": 1}, {"damage": damage_text(most)})
    return found


def has_points(fighter: Fighter) -> bool:
    pooled = any(pool.name.casefold() == POINTS.casefold() for pool in fighter.pools)
    return pooled or fighter.trait("Font of Magic") is not None
