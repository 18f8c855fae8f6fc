"""A player's character from Foundry: its numbers, weapons and spells, with our class features."""

from __future__ import annotations

import re
from typing import Any

from holmgang.core.errors import InputError
from holmgang.core.messages import Message
from holmgang.files.dnd5e.catalogues.weapons import armoury
from holmgang.files.dnd5e.statblock.spellcasting import known_spell
from holmgang.files.importing.exports import characters
from holmgang.files.importing.exports.foundry_activities import activities_of
from holmgang.files.importing.exports.foundry_actor import Actor, kind_of, properties_of, system_of
from holmgang.files.importing.exports.foundry_effects import is_in_use
from holmgang.files.importing.exports.foundry_items import ARMOUR, way_of
from holmgang.files.importing.found import Draft
from holmgang.files.reading.document import looked_up
from holmgang.files.reading.untyped_json import UntypedJson

STYLES = (
    "archery",
    "defense",
    "dueling",
    "great weapon fighting",
    "protection",
    "two-weapon fighting",
)
KNOWN_ITEM = re.compile(
    r"potion of (?:greater |superior |supreme )?healing|(?:ring|cloak) of protection"
)


def health(actor: Actor) -> int | None:
    """Unless it is typed in, it is made of what was rolled or taken at each level."""
    hp = actor.attributes["hp"]
    if hp["max"].whole(0):
        return hp["max"].between(1, 999_999)
    total = 0
    for character_class in actor.classes:
        data = system_of(character_class)
        die = data["hd"]["denomination"] or data["hitDice"]
        sides = UntypedJson(die.word().removeprefix("d"), die.place).whole(8)
        steps = data["advancement"]
        listed = [step for _, step in steps.pairs()] if steps.is_keys else steps.each()
        gains = [
            g for s in listed if s["type"].word() == "hitpoints" for _, g in s["value"].pairs()
        ]
        if not gains:
            return None
        for gain in gains:
            total += {"max": sides, "avg": sides // 2 + 1}.get(gain.word()) or gain.whole()
    each_level = actor.modifier("con") + actor.bonus(hp["bonuses"]["level"])
    return (
        max(total + actor.level * each_level + actor.bonus(hp["bonuses"]["overall"]), 1)
        if total
        else None
    )


def character(actor: Actor, draft: Draft) -> Draft:
    if actor.level > 20:
        raise InputError(
            Message("its classes add up to level {level}, and 20 is the highest", level=actor.level)
        )
    ignored: list[str] = []
    keys = class_keys_of(actor, ignored)
    race = next((item["name"] for item in actor.of_type("race")), actor.details["race"]).text()
    keys["race"] = characters.race_in(race)
    ignored += [race] * bool(race and not keys["race"])
    keys |= {"weapons": weapons_of(actor, ignored), "shield": bool(actor.worn("shield"))}
    keys |= {"items": items_of(actor, ignored), "ignored": ignored}
    if names := [feat["name"].text() for feat in actor.of_type("feat")]:
        draft.left_over.append(f"Features on the sheet: {', '.join(names)}.")
    but = ["hit_dice"]
    if health(actor) is None:
        but.append("hp")
        actor.warnings.append("the file does not give its hit points, so it has the usual ones")
    # What their features add to their speed is not in the file.
    if (
        keys.get("class") in ("barbarian", "monk")
        and actor.attributes["movement"]["walk"].number(0) <= 30
    ):
        but.append("speed")
    draft.warnings = list(dict.fromkeys([*draft.warnings, *actor.warnings]))
    return characters.as_character(draft, keys, tuple(but))


def class_keys_of(actor: Actor, ignored: list[str]) -> dict[str, Any]:
    """Of several classes, only the highest is played."""
    levels = [(system_of(item)["levels"].whole(1), item) for item in actor.classes]
    levels.sort(key=lambda pair: -pair[0])
    level, main = levels[0] if levels else (1, UntypedJson(None))
    known = characters.classes_in(f"{system_of(main)['identifier'].text()} {main['name'].text()}")
    ignored += [f"{item['name'].text()} {n}" for n, item in levels[bool(known) :]]
    if not known:
        ignored += [item["name"].text() for item in actor.of_type("feat", "spell")]
        return {"level": max(actor.level, 1)}
    character_class = known[0]
    feats = {
        feat["name"].word().removeprefix("fighting style: "): feat for feat in actor.of_type("feat")
    }
    taken = [f["name"].text() for n, f in feats.items() if kind_of(f) == "feat" and n not in STYLES]
    ignored += taken
    subclasses = (
        item["name"]
        for item in actor.of_type("subclass")
        if system_of(item)["classIdentifier"].word(character_class) == character_class
    )
    actor.warnings.append(
        Message(
            "its features are a ready-made {character_class}'s, and not read from the sheet",
            character_class=character_class,
        )
    )
    return {
        "class": character_class,
        "level": level,
        "proficiency": actor.proficiency if levels[1:] else None,
        "subclass": next(subclasses, system_of(main)["subclass"]).text(),
        "fighting_style": [style for style in STYLES if style in feats],
        "ignored_as": dict.fromkeys(taken, "feat"),
        "armour": armour_of(actor),
        "spells": spells_of(actor, ignored),
    }


def items_of(actor: Actor, ignored: list[str]) -> list[dict[str, Any]]:
    """Other magic items are named as ignored. Everyday gear has no bearing."""
    items = []
    for item in actor.of_type("consumable", "equipment"):
        name, data = item["name"].text(), system_of(item)
        count = data["quantity"].whole(1)
        magic = "mgc" in properties_of(item) or bool(data["rarity"])
        if KNOWN_ITEM.fullmatch(name.lower()):
            at_hand = item["type"].word() == "consumable" or is_in_use(item)
            items += [{"name": name, "count": count}] * (at_hand and count > 0)
        elif magic and kind_of(item) not in ARMOUR:
            ignored.append(name)
    return items


def armour_of(actor: Actor) -> str:
    """Its armour class is given whole, but some features ask what it wears."""
    worn = actor.worn("light", "medium", "heavy")
    return {"light": "leather", "medium": "scale mail", "heavy": "chain mail"}.get(
        kind_of(worn), "none"
    )


def weapons_of(actor: Actor, ignored: list[str]) -> list[dict[str, Any]]:
    weapons = []
    items = sorted(actor.of_type("weapon"), key=lambda item: not system_of(item)["equipped"].flag())
    for item in items:
        data, name = system_of(item), item["name"].text()
        base = looked_up((data.get("type", "baseItem") or data["baseItem"]).text(name), armoury())
        activity = next(
            (activity for activity in activities_of(item, actor) if activity.attack_kind()), None
        )
        if name.lower() == "unarmed strike" or data["quantity"].whole(1) < 1:
            continue
        if not base or base["name"].lower() == "net":
            ignored.append(name)
            continue
        weapon: dict[str, Any] = {"name": name, "base": base["name"]}
        if activity and (bonus := activity.magic() or actor.bonus(data["attackBonus"])):
            weapon["bonus"] = bonus
        if (count := data["quantity"].whole(1)) > 1:
            weapon["count"] = min(count, 20)
        sums = [
            (actor.sum_of(formula), type)
            for formula, type in (activity.formulas()[1:] if activity else [])
        ]
        if extra := [f"{total.formula()} {type}" for total, type in sums if total]:
            weapon["extra_damage"] = " + ".join(extra)
        ignored += [f"{name} (further damage)"] * (len(extra) < len(sums))
        weapons.append(weapon | ({"magical": True} if "mgc" in properties_of(item) else {}))
    if not weapons:
        actor.warnings.append(
            "it has no weapon that is known, so it gets the usual ones of its class"
        )
    return weapons


def spells_of(actor: Actor, ignored: list[str]) -> list[str]:
    """Those that are prepared, unless none is marked so, as with a class that knows its spells."""

    def is_ready(spell: UntypedJson) -> bool:
        data = system_of(spell)
        mark = data["prepared"] or data["preparation"]["prepared"]
        return mark.whole() > 0 if mark.is_number else mark.flag()

    def needs_preparing(spell: UntypedJson) -> bool:
        return way_of(spell) in ("prepared", "spell") and system_of(spell)["level"].whole(0) > 0

    spells = actor.of_type("spell")
    if any(needs_preparing(spell) and is_ready(spell) for spell in spells):
        spells = [spell for spell in spells if is_ready(spell) or not needs_preparing(spell)]
    known = [(name, known_spell(name)) for name in (spell["name"].text() for spell in spells)]
    ignored += [name for name, spell in known if not spell]
    return list(dict.fromkeys(spell[0] for _, spell in known if spell))
