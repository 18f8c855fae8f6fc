"""A ready character's slots, and the spells that it knows or prepares."""

from __future__ import annotations

from functools import cache
from typing import Any

from holmgang.core.messages import Message
from holmgang.files.dnd5e import srd
from holmgang.files.dnd5e.catalogues.spell_slots import slots_of
from holmgang.files.dnd5e.catalogues.spells import catalogue, quiet_spells
from holmgang.files.dnd5e.characters.features import CharacterFeatures
from holmgang.files.dnd5e.characters.tables import Data
from holmgang.files.dnd5e.keys.spells import Spell
from holmgang.files.reading.document import folded, squeezed
from holmgang.files.reading.fields import Fault, as_list


def level_of(name: str) -> int:
    """The reference document is the quicker to read."""
    return int((srd.spell(name) or catalogue("spells")[folded(name)]).get("level", 0))


def runs(name: str) -> bool:
    return folded(name) in catalogue("spells")


@cache
def others_of(character_class: str) -> list[str]:
    """To make up the number: the rest of the class's list, without what would be ignored."""
    names = [
        name
        for name in srd.names("spells").values()
        if runs(name) or folded(name) in quiet_spells()
        if any(listed["index"] == character_class for listed in srd.spell(name)["classes"])
    ]
    return sorted(names, key=lambda name: (not runs(name), -level_of(name)))


def first(
    count: int, levels: range, wanted: list[str], character_class: str, had: list[str]
) -> list[str]:
    def new(names: list[str]) -> list[str]:
        return [
            name for name in dict.fromkeys(names) if name not in had and level_of(name) in levels
        ]

    found = new([name for name in wanted if runs(name) or folded(name) in quiet_spells()])
    return (found if len(found) >= count else new([*found, *others_of(character_class)]))[:count]


def prepared(features: list[Data], highest: int) -> list[str]:
    """A domain's, oath's or circle's spells, which are always at hand."""
    return [name for f in features for name in f.get("prepared", []) if level_of(name) <= highest]


def usual_spells(
    progression: CharacterFeatures, features: list[Data], modifier: int, highest: int
) -> list[str]:
    """Those that its subclass gives, and then the first of its class's list that it can cast."""
    casting, character_class = (
        progression.character_class["casting"],
        progression.choices.class_ or "",
    )
    levelled = range(1, highest + 1)
    wanted = [*(name for f in features for name in f.get("expanded", [])), *casting["spells"]]
    names = prepared(features, highest)
    known = casting.get("known")
    if known is None:
        known = max(modifier + progression.level // (2 if casting["slots"] == "half" else 1), 1)
    for secrets in (feature["secrets"] for feature in features if "secrets" in feature):
        taken = first(secrets["count"], levelled, secrets["spells"], character_class, names)
        names += taken
        known -= 0 if secrets.get("extra") else len(taken)
    names += first(known, levelled, wanted, character_class, names)
    cantrips = casting.get("cantrips", 0) + sum(feature.get("cantrips", 0) for feature in features)
    names += first(cantrips, range(1), wanted, character_class, names)
    for level in casting.get("arcana", []):
        names += first(1, range(level, level + 1), wanted, character_class, names)
    return names


def casting_of(
    progression: CharacterFeatures, features: list[Data], modifiers: Data, given: Data
) -> Data | None:
    casting = progression.character_class.get("casting", {})
    slots = slots_of(casting.get("slots"), progression.level)
    typed = given.get("spellcasting", {})
    spells: list[Any] = []
    if progression.choices.spells is not None:
        if not casting and "ability" not in typed:
            cause = Message(
                "needs a `class` that casts; or put it under `spellcasting`, with an `ability`"
            )
            raise Fault(cause, "spells")
        if "spells" in typed:
            raise Fault("is given under `spellcasting` too: give only one", "spells")
        spells = list(as_list(given["spells"]))
        for place, spell in enumerate(progression.choices.spells):
            if casting and "slots" not in typed and needs_a_slot_above(spell, len(slots)):
                if spell.level not in casting.get("arcana", []):
                    slot = spell.level
                    cause = Message(
                        "{name} needs a slot of level {slot}, which a {character_class} of level"
                        " {reached} lacks; give it `uses` to cast it with none",
                        name=spell.name,
                        slot=slot,
                        character_class=progression.choices.class_,
                        reached=progression.level,
                    )
                    raise Fault(cause, "spells", place)
                keys = spells[place] if isinstance(spells[place], dict) else {"name": spell.name}
                spells[place] = keys | {"uses": 1}
        listed = [spell.name.casefold() for spell in progression.choices.spells]
        spells += [n for n in prepared(features, len(slots)) if n.casefold() not in listed]
    elif "spells" in typed:
        spells = list(as_list(typed["spells"]))
    elif slots:
        names = usual_spells(progression, features, modifiers[casting["ability"]], len(slots))
        spells = [{"name": n, "uses": 1} if level_of(n) > len(slots) else n for n in names]
    if casting:
        spells = [{"name": s, "cast_before": True} if is_worn(s) else s for s in spells]
    spells += granted(features, spells)
    if not (slots or spells or typed):
        return None
    own: Data = {"pact": True} if casting.get("slots") == "pact" else {}
    if casting or not typed:
        own = {"ability": (casting or spells[0])["ability"], "slots": slots, **own}
    if isinstance(typed.get("slots"), list) and "spells" not in typed:
        typed = typed | {"slots": typed["slots"] + [0] * (len(slots) - len(typed["slots"]))}
    return {**own, **typed, "spells": spells}


def is_worn(spell: Any) -> bool:
    """Mage Armor lasts eight hours, so it is cast in the morning."""
    return isinstance(spell, str) and squeezed(spell) == "magearmor"


def needs_a_slot_above(spell: Spell, highest: int) -> bool:
    return spell.level > highest and not (spell.uses or spell.at_will or spell.shares)


def name_of(spell: Any) -> str:
    if isinstance(spell, dict):
        return str(spell.get("name"))
    known = catalogue("spells").get(folded(spell)) if isinstance(spell, str) else None
    return str(known["name"]) if known else Spell.model_validate(spell).name


def granted(features: list[Data], had: list[Any]) -> list[Any]:
    """The spells that features give on terms of their own."""
    names = list(map(name_of, had))
    found: list[Any] = []
    for feature in features:
        spells = [spell for spell in feature.get("spells", []) if spell]
        for free in feature.get("free_spells", []):
            fitting = [n for n in names if runs(str(n)) and level_of(n) == free["level"]]
            fitting.sort(key=lambda name: name not in free["best"])
            spells += [{"name": name, **free["terms"]} for name in fitting[: free["count"]]]
        for spell in spells:
            name = spell.get("name", "")
            if name not in names:
                found.append(spell)
            elif runs(name) and level_of(name):
                # It has the spell twice, so this one goes by the feature's name.
                found.append(
                    {**catalogue("spells")[folded(name)], **spell, "option": feature["name"]}
                )
    return found
