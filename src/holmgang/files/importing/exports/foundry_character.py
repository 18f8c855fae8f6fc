"""A player's character from Foundry: its own numbers, weapons and spells, and our class features."""

from __future__ import annotations

import re
from typing import Any

from holmgang.core.errors import InputError
from holmgang.files.dnd5e.weapons import armoury
from holmgang.files.document import looked_up
from holmgang.files.importing.exports import characters
from holmgang.files.importing.exports.foundry_actor import Actor, kind_of, properties_of, system_of
from holmgang.files.importing.exports.foundry_deeds import deeds_of
from holmgang.files.importing.exports.foundry_items import way_of
from holmgang.files.importing.found import Draft
from holmgang.files.loose import Loose
from holmgang.files.statblock.spellcasting import known_spell

STYLES = (
    "archery",
    "defense",
    "dueling",
    "great weapon fighting",
    "protection",
    "two-weapon fighting",
)
POTION = re.compile(r"potion of (?:greater |superior |supreme )?healing")


def health(actor: Actor) -> int | None:
    """Unless it is typed in, it is made of what was rolled or taken at each level."""
    hp = actor.attributes["hp"]
    if hp["max"].whole(0):
        return hp["max"].between(1, 999_999)
    total = 0
    for calling in actor.classes:
        data = system_of(calling)
        die = data["hd"]["denomination"] or data["hitDice"]
        sides = Loose(die.word().removeprefix("d"), die.place).whole(8)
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
    by_level = sorted(actor.classes, key=lambda item: -system_of(item)["levels"].whole(1))
    main, *others = by_level or [Loose(None)]
    calling = next(
        iter(
            characters.classes_in(f"{system_of(main)['identifier'].text()} {main['name'].text()}")
        ),
        None,
    )
    level = system_of(main)["levels"].whole(1) if calling else max(actor.level, 1)
    if actor.level > 20:
        raise InputError(f"its classes add up to level {actor.level}, and 20 is the highest")
    ignored = [
        f"{item['name'].text()} {system_of(item)['levels'].whole(1)}"
        for item in (others if calling else by_level)
    ]
    races = [item["name"].text() for item in actor.of_type("race")] or [
        actor.details["race"].text()
    ]
    race = characters.race_in(races[0])
    ignored += [races[0]] * bool(races[0] and not race)
    keys: dict[str, Any] = {"class": calling, "level": level, "race": race}
    keys |= {"proficiency": actor.proficiency} if others else {}
    keys |= weapons_of(actor, ignored) | {"shield": bool(actor.worn("shield"))}
    feats = actor.of_type("feat")
    names = [feat["name"].text() for feat in feats]
    if calling:
        subclass = [
            i
            for i in actor.of_type("subclass")
            if system_of(i)["classIdentifier"].word(calling) == calling
        ]
        keys["subclass"] = (
            subclass[0]["name"].text() if subclass else system_of(main)["subclass"].text()
        )
        keys["fighting_style"] = [
            s for s in STYLES if any(n.lower().removeprefix("fighting style: ") == s for n in names)
        ]
        keys["armour"] = armour_of(actor)
        keys["spells"] = spells_of(actor, ignored)
        ignored += [
            f["name"].text()
            for f in feats
            if kind_of(f) == "feat" and f["name"].word() not in STYLES
        ]
        draft.warnings.append(
            f"its features are those of a ready-made {calling} of level {level}, and not read from the sheet"
        )
    else:
        ignored += [*names, *(spell["name"].text() for spell in actor.of_type("spell"))]
    draft.left_over += [f"Features on the sheet: {', '.join(names)}."] * bool(names)
    keys["items"], carried = [], []
    for item in actor.of_type("consumable", "equipment"):
        count = system_of(item)["quantity"].whole(1)
        if POTION.fullmatch(item["name"].word()) and count > 0:
            keys["items"].append({"name": item["name"].text(), "count": count})
        elif "mgc" in properties_of(item) or system_of(item)["rarity"].word() not in ("", "common"):
            carried += [item["name"].text()] * (
                kind_of(item) not in ("light", "medium", "heavy", "shield")
            )
    keys["ignored"] = ignored + carried
    but = ["hit_dice"]
    if health(actor) is None:
        but.append("hp")
        draft.warnings.append("the file does not give its hit points, so it has the usual ones")
    # Its race, and features such as Fast Movement, add to what the file holds.
    if not actor.attributes["movement"]["walk"]:
        but.append("speed")
    draft.warnings += [warning for warning in actor.warnings if warning not in draft.warnings]
    return characters.as_character(draft, keys, tuple(but))


def armour_of(actor: Actor) -> str:
    """Its armour class is given whole, but some features ask what it wears."""
    worn = actor.worn("light", "medium", "heavy")
    return {"light": "leather", "medium": "scale mail", "heavy": "chain mail"}.get(
        kind_of(worn), "none"
    )


def weapons_of(actor: Actor, ignored: list[str]) -> dict[str, Any]:
    weapons = []
    items = sorted(actor.of_type("weapon"), key=lambda item: not system_of(item)["equipped"].flag())
    for item in items:
        data, name = system_of(item), item["name"].text()
        base = looked_up((data.get("type", "baseItem") or data["baseItem"]).text(name), armoury())
        deed = next((deed for deed in deeds_of(item, actor) if deed.attack_kind()), None)
        if name.lower() == "unarmed strike" or data["quantity"].whole(1) < 1:
            continue
        if not base or base["name"].lower() == "net":
            ignored.append(name)
            continue
        weapon: dict[str, Any] = {"name": name, "base": base["name"]}
        if deed and (bonus := deed.magic() or actor.bonus(data["attackBonus"])):
            weapon["bonus"] = bonus
        if (count := data["quantity"].whole(1)) > 1:
            weapon["count"] = min(count, 20)
        sums = [
            (actor.sum_of(formula), type) for formula, type in (deed.formulas()[1:] if deed else [])
        ]
        if extra := [f"{total.formula()} {type}" for total, type in sums if total]:
            weapon["extra_damage"] = " + ".join(extra)
        ignored += [f"{name} (further damage)"] * (len(extra) < len(sums))
        weapons.append(weapon | ({"magical": True} if "mgc" in properties_of(item) else {}))
    if not weapons:
        actor.warnings.append(
            "it has no weapon that is known, so it gets the usual ones of its class"
        )
    return {"weapons": weapons}


def spells_of(actor: Actor, ignored: list[str]) -> list[str]:
    """Those that are prepared, unless none is marked so, as with a class that knows its spells."""

    def is_ready(spell: Loose) -> bool:
        data = system_of(spell)
        mark = data["prepared"] or data["preparation"]["prepared"]
        return mark.whole() > 0 if mark.is_number else mark.flag()

    def needs_preparing(spell: Loose) -> bool:
        return way_of(spell) in ("prepared", "spell") and system_of(spell)["level"].whole(0) > 0

    spells = actor.of_type("spell")
    if any(needs_preparing(spell) and is_ready(spell) for spell in spells):
        spells = [spell for spell in spells if is_ready(spell) or not needs_preparing(spell)]
    known = [(name, known_spell(name)) for name in (spell["name"].text() for spell in spells)]
    ignored += [name for name, spell in known if not spell]
    return list(dict.fromkeys(spell[0] for _, spell in known if spell))
