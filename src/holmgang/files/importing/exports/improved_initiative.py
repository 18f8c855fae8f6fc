"""Improved Initiative: its creatures, players' characters, and export of a whole library."""

from __future__ import annotations

import json
import re
from collections import Counter

from holmgang.core.messages import Message
from holmgang.files.dnd5e.bestiary import srd_api
from holmgang.files.dnd5e.statblock import Feature, StatBlock
from holmgang.files.importing.exports import characters
from holmgang.files.importing.exports.drafting import defence_line, drafted, modifier, mythic
from holmgang.files.importing.exports.source import Source
from holmgang.files.importing.found import Draft
from holmgang.files.reading.untyped_json import UntypedJson, bare
from holmgang.systems.dnd5e.model import constants

COLLECTION = re.compile(r"(?:improvedinitiative\.)?([a-z]+)\..+")
OF_FIGHTERS = ("creatures", "persistentcharacters", "playercharacters")
OTHERS = {"spells": Message("spells"), "savedencounters": Message("saved encounters")}
SIZE = "|".join(constants.SIZES)
KIND = re.compile(
    rf"((?:{SIZE})(?: or (?:{SIZE}))?\b)? ?((?:[^,(]|\([^()]*\))*),? ?(.*)", re.I | re.S
)


def fits(entry: UntypedJson) -> bool:
    block = entry.get("StatBlock") or entry
    return bool(block.get("HP").has("Value") or block.get("AC").has("Value"))


def in_library(root: UntypedJson, remarks: list[str]) -> list[UntypedJson]:
    """Each entry has a key such as `Creatures.ID`. Older versions hold it as JSON inside text."""
    found = []
    others: Counter[str] = Counter()
    for key, entry in root.pairs() if root.is_keys else ():
        collection = COLLECTION.fullmatch(bare(key))
        if collection and collection[1] in OF_FIGHTERS:
            found.append(unpacked(entry))
        elif collection and collection[1] in OTHERS:
            others[OTHERS[collection[1]]] += 1
    if found:
        remarks += [
            Message("passed over the library's {what} ({count})", what=what, count=n)
            for what, n in others.items()
        ]
    return found


def unpacked(entry: UntypedJson) -> UntypedJson:
    try:
        return (
            UntypedJson(json.loads(entry.value), entry.place)
            if isinstance(entry.value, str)
            else entry
        )
    except (ValueError, RecursionError):
        return entry


def read(entry: UntypedJson, source: Source) -> Draft:
    sheet = (entry["StatBlock"] or entry).standing_for(entry)
    # What is kept from one fight to the next is a player's, unless it says otherwise.
    player = sheet["Player"].word("player" * entry.has("StatBlock")) == "player"
    kind = KIND.fullmatch(sheet["Type"].text())
    assert kind
    scores = srd_api.scores_of(
        {ability: sheet["Abilities"][ability] for ability in constants.ABILITIES}
    )
    worn = sheet["AC"]["Notes"].text()
    worn = worn if worn.startswith(("(", ",")) or not worn else f"({worn})"
    opening, legendary = "", []
    for feature in features(sheet["LegendaryActions"]):
        if srd_api.LEGENDARY_COUNT.search(feature.text):
            opening = feature.text
        else:
            legendary.append(feature)
    block = StatBlock(
        name=entry["Name"].text() or sheet["Name"].text(),
        size=kind[1] or "medium" * player,
        type=f"humanoid ({kind[2]})" if player else kind[2],
        alignment=kind[3],
        cr=None if player else srd_api.rating_of(sheet["Challenge"]),
        armour=f"{sheet['AC']['Value'].between(0, 99)} {worn}",
        hp=srd_api.health_of(sheet["HP"]["Value"]),
        # A new sheet starts with these dice, whatever its hit points.
        hit_dice=sheet["HP"]["Notes"].text().replace("(1d1+0)", ""),
        speed=srd_api.speed_line(sheet["Speed"]),
        abilities=scores,
        saves=bonuses(sheet["Saves"]),
        skills=bonuses(sheet["Skills"]),
        senses=", ".join(sheet["Senses"].names()),
        languages=srd_api.languages_line(sheet["Languages"]),
        resistances=defence_line(sheet["DamageResistances"].names()),
        immunities=defence_line(sheet["DamageImmunities"].names()),
        vulnerabilities=defence_line(sheet["DamageVulnerabilities"].names()),
        condition_immunities=", ".join(sheet["ConditionImmunities"].names()),
        traits=features(sheet["Traits"]),
        actions=features(sheet["Actions"]),
        bonus_actions=features(sheet["BonusActions"]),
        reactions=features(sheet["Reactions"]),
        legendary_actions=legendary + mythic(features(sheet["MythicActions"])),
        legendary_count=srd_api.legendary_count(opening),
    )
    draft = drafted(block, [sheet["Description"].text(), entry["Notes"].text()])
    if bonus := sheet["InitiativeModifier"].whole(0):
        draft.keys["initiative"] = modifier(scores.get("dex", 10)) + bonus
    if sheet["InitiativeAdvantage"].flag() or sheet["InitiativeSpecialRoll"]:
        draft.warnings.append("its special roll for initiative is not used")
    if player and 0 < entry["CurrentHP"].whole(0) < block.hp:
        draft.warnings.append(
            Message(
                "it has {count} hit points left, but comes with all",
                count=entry["CurrentHP"].whole(),
            )
        )
    return as_player(draft, sheet) if player else draft


def as_player(draft: Draft, sheet: UntypedJson) -> Draft:
    """The tracker needs no attacks, so most sheets have none. Its `Challenge` is the level."""
    assert draft.block
    block, words = draft.block, sheet["Type"].text()
    draft.player = True
    level = sheet["Challenge"]
    draft.keys["level"] = level.between(1, 20) if level.is_number and level.number() else 1
    if level and not level.is_number:
        draft.warnings.append(
            Message("cannot read the level {text!r}; 1 is assumed", text=level.text()[:20])
        )
    if any("to hit" in action.text.lower() for action in block.actions):
        draft.warnings.append("it has what its sheet spells out, and no features of a class")
        return draft
    main, *others = characters.classes_in(words) or [""]
    written = [*block.traits, *block.actions, *block.bonus_actions, *block.reactions]
    written += block.legendary_actions
    draft.left_over += [f"{feature.name}. {feature.text}" for feature in written]
    if main:
        draft.warnings.append(
            Message(
                "its sheet has no attacks, so it gets a ready-made {character_class}'s gear"
                " and features",
                character_class=main,
            )
        )
    else:
        draft.warnings.append(
            "its sheet has no attacks and no class that is known; give it `weapons`"
        )
    if written:
        draft.warnings.append(
            Message("only kept as notes: {names}", names=", ".join(f.name for f in written))
        )
    keys = {
        "class": main,
        "race": characters.race_in(words),
        "ignored": [c.title() for c in others],
    }
    return characters.as_character(draft, keys, () if re.match(SIZE, words, re.I) else ("size",))


def bonuses(items: UntypedJson) -> str:
    return ", ".join(f"{item['Name'].text()} {item['Modifier'].whole():+}" for item in items.each())


def features(items: UntypedJson) -> list[Feature]:
    return [
        Feature(item["Name"].text(), item["Content"].text(), item["Usage"].text())
        for item in items.each()
    ]
