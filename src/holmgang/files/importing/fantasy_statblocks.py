"""One monster of Obsidian's Fantasy Statblocks, written out or built on another."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Any

from holmgang.core.errors import InputError, shorten
from holmgang.core.messages import Message
from holmgang.files import library
from holmgang.files.dnd5e import statblock
from holmgang.files.dnd5e.bestiary import monsters
from holmgang.files.dnd5e.statblock import Feature, StatBlock
from holmgang.files.dnd5e.statblock.text import title_of
from holmgang.files.dnd5e.statblock.typed import head, page
from holmgang.files.dnd5e.statblock.typed.markup import plain_text
from holmgang.files.importing.found import Draft
from holmgang.files.reading.document import squeezed
from holmgang.files.reading.untyped_json import UntypedJson, bare
from holmgang.systems.dnd5e.model import constants

LINES = {
    **{key: key for key in ("size", "type", "alignment", "speed", "senses", "languages")},
    "damageresistances": "resistances",
    "damageimmunities": "immunities",
    "damagevulnerabilities": "vulnerabilities",
    "conditionimmunities": "condition_immunities",
}
BONUSES = {"saves": "saves", "skillsaves": "skills"}
PARAGRAPHS = {
    bare(key): key
    for key in (
        "traits",
        "actions",
        "bonus_actions",
        "reactions",
        "legendary_actions",
        "lair_actions",
    )
}
# They say how the block looks, or where it is filed.
OF_THE_LOOK = {
    *("name", "monster", "creature", "extends", "layout", "image", "columns", "columnwidth"),
    *("columnheight", "forcecolumns", "dice", "render", "export", "bestiary", "statblock"),
    *("statblocklink", "cssclass", "cssclasses", "obsidianuimode", "tags", "aliases", "source"),
}
LONGEST_LINE_OF_DESCENT = 20


def fits(entry: UntypedJson) -> bool:
    if entry.get("stats").is_list or entry.has("skillsaves"):
        return True
    return any(isinstance(entry.get(key).value, str) for key in ("monster", "extends"))


def name_of(entry: UntypedJson) -> str:
    names = (entry.get(key).value for key in ("name", "monster", "creature"))
    return next((plain_text(str(name)[:300]) for name in names if isinstance(name, str | int)), "")


def words(value: UntypedJson) -> str:
    return ", ".join(plain_text(item.text()) for item in value.each())


class MonsterFile:
    """The monsters of one file, which may build on each other."""

    def __init__(self, entries: list[UntypedJson]) -> None:
        self.entries = {squeezed(name_of(entry)): entry for entry in entries if entry.get("name")}

    def descent(self, entry: UntypedJson) -> tuple[list[UntypedJson], str]:
        """From the first that it builds on to itself, and the name of any from outside the file."""
        line = [entry]
        while len(line) <= LONGEST_LINE_OF_DESCENT:
            bases = line[0].first("monster", "creature", "extends").each()
            if len(bases) > 1:
                raise InputError("can build on only one monster")
            name = plain_text(bases[0].text()) if bases else ""
            base = self.entries.get(squeezed(name)) if name else None
            if base is None or any(base is each for each in line):
                return line, name
            line.insert(0, base)
        raise InputError(Message("builds on more than {most} others", most=LONGEST_LINE_OF_DESCENT))

    def draft_of(self, entry: UntypedJson, name: str, prose: list[str]) -> Draft:
        if not entry.is_keys:
            raise entry.expected("a monster's keys")
        line, outside = self.descent(entry)
        own = library.has("dnd5e", outside) if outside else False
        known = monsters.called(outside) if outside and not own else None
        if outside and not (own or known):
            cause = monsters.no_such_monster(outside)
            raise InputError(
                Message("{cause} (if it is your own, first import it with --save)", cause=cause)
            )
        base = monsters.block_for(known[0]) if known else StatBlock("", speed="30 ft.")
        draft, block = Draft(), base
        for each in line:
            block = changed(block, each, draft)
        draft.left_over += prose
        if not outside:
            for key in ("ac", "hp"):
                if not any(
                    each.get(key) or (key == "hp" and each.get("hit_dice")) for each in line
                ):
                    raise InputError(Message("has no `{key}`", key=key))
        elif block == base:
            draft.keys = {"name": name, "use": outside} | draft.keys
            return draft
        elif own:
            draft.keys = on_ones_own(outside, base, block, line) | {"name": name} | draft.keys
            return draft
        else:
            draft.keys = errata(outside, base, block) | draft.keys
        draft.block = replace(block, name=name)
        return draft


def errata(name: str, base: StatBlock, block: StatBlock) -> dict[str, Any]:
    """The bestiary's corrections hold for whatever is left as it was."""
    before, after = statblock.read(base).entry, statblock.read(block).entry
    right = monsters.entry_for(name)
    return {k: v for k, v in right.items() if k != "name" and before.get(k) == after.get(k)}


def on_ones_own(
    name: str, base: StatBlock, block: StatBlock, line: list[UntypedJson]
) -> dict[str, Any]:
    """The library has keys and no stat block, so the changes are laid over it as keys."""
    before, after = statblock.read(base).entry, statblock.read(block).entry
    own = library.standing_alone("dnd5e", {"use": name})
    spelt = {key.strip().lower() for each in line for key in each.value}
    if any(key.endswith("-") for key in spelt):
        raise InputError(
            Message("cannot take abilities away from {name!r}, which is in your library", name=name)
        )
    given = {"abilities" if key == "stats" else key for key in spelt}
    keys = {k: v for k, v in after.items() if v != before.get(k) or k in given}
    for key, source in (("traits", "traits"), ("actions", "actions"), ("attacks", "actions")):
        if source in spelt or key not in keys:
            continue
        if "use" in own and key == "attacks":
            own["attacks"] = own.get("attacks") or monsters.entry_for(own["use"])["attacks"]
        target = f"more_{key}" if key != "attacks" else key
        keys[target] = [*own.get(target, []), *keys.pop(key)]
    if "ignored" in keys:
        keys["ignored"] = [*own.get("ignored", []), *keys["ignored"]]
    if "actions" in spelt:
        own.pop("multiattack", None)
    if "hp" in keys:
        own.pop("hit_dice", None)
    return own | keys


def changed(block: StatBlock, entry: UntypedJson, draft: Draft) -> StatBlock:
    new: dict[str, Any] = {}
    for spelt, value in entry.pairs():
        key, sign = bare(spelt.rstrip("+-")), spelt[-1:]
        if key in LINES:
            new[LINES[key]] = words(value)
        elif key in BONUSES:
            before = getattr(block, BONUSES[key]) if sign == "+" else ""
            new[BONUSES[key]] = ", ".join(filter(None, [before, *bonuses(value)]))
        elif key in PARAGRAPHS:
            part = PARAGRAPHS[key]
            new[part] = merged(new.get(part, getattr(block, part)), features(value), sign)
        elif key == "stats":
            new["abilities"] = abilities(value)
        elif key == "cr":
            new["cr"] = head.rating_in(value.text())
        elif key == "modifier":
            draft.keys["initiative"] = value.whole()
        elif key == "legendarydescription":
            count = page.LEGENDARY_ACTIONS.search(plain_text(value.text()))
            new["legendary_count"] = int(count[1]) if count else 3
        elif key not in {*OF_THE_LOOK, "ac", "acclass", "hp", "hitdice", "subtype", "spells"}:
            draft.left_over.append(f"{spelt.replace('_', ' ').capitalize()}: {as_text(value)}")
            if key in ("mythicactions", "regionaleffects"):
                draft.warnings.append(
                    Message("`{name}` are not run, and are only kept in the notes", name=spelt)
                )
    block = replace(block, **new)
    if entry["subtype"]:
        block = replace(block, type=f"{block.type.partition(' (')[0]} ({words(entry['subtype'])})")
    if entry["ac"]:
        worn = f" ({words(entry['ac_class'])})" if entry["ac_class"] else ""
        block = replace(block, armour=words(entry["ac"]) + worn)
    if entry["hp"] or entry["hit_dice"]:
        block = with_health(block, entry)
    if entry["spells"]:
        others = [trait for trait in block.traits if "pellcasting" not in trait.name]
        block = replace(block, traits=[*others, *casting(entry["spells"])])
    return with_the_opening_read(block)


def with_the_opening_read(block: StatBlock) -> StatBlock:
    """Some exporters list the words that open the legendary actions as one of them."""
    for first in block.legendary_actions[:1]:
        if count := page.LEGENDARY_ACTIONS.search(first.text):
            rest = block.legendary_actions[1:]
            return replace(block, legendary_actions=rest, legendary_count=int(count[1]))
    return block


def with_health(block: StatBlock, entry: UntypedJson) -> StatBlock:
    dice = words(entry["hit_dice"])
    try:
        hp, dice, _ = head.health_in(words(entry["hp"]) or dice, dice)
    except InputError:
        raise entry.first("hp", "hit_dice").expected("hit points such as 45") from None
    # The plugin's own bestiary leaves Constitution out of the dice.
    if alone := re.fullmatch(r"(\d+)d(\d+)", dice):
        bonus = int(alone[1]) * (block.abilities.get("con", 10) // 2 - 5)
        if bonus and int(alone[1]) * (int(alone[2]) + 1) // 2 + bonus == hp:
            dice += f"{bonus:+}"
    return replace(block, hp=hp, hit_dice=dice)


def abilities(value: UntypedJson) -> dict[str, int]:
    if len(value.each()) != len(constants.ABILITIES):
        raise value.error("expected six scores, as in [10, 14, 10, 10, 8, 8]")
    return {
        k: item.between(1, 30) for k, item in zip(constants.ABILITIES, value.each(), strict=True)
    }


def bonuses(value: UntypedJson) -> list[str]:
    found = []
    for item in value.each():
        if not item.is_keys:
            found.append(words(item))
            continue
        pairs = [(words(item["name"]), item["desc"])] if item.has("desc") else item.pairs()
        for name, bonus in pairs:
            signed = f"{bonus.whole():+}" if bonus.is_number else words(bonus)
            found.append(f"{plain_text(name).replace('_', ' ')} {signed}")
    return found


def features(value: UntypedJson) -> list[Feature]:
    found = []
    for item in value.each():
        if item.is_keys and item.has("name", "desc"):
            name, text = words(item["name"]), words(item["desc"])
        elif item.is_keys and len(item.value) == 1:
            name, text = (
                plain_text(str(next(iter(item.value)))),
                as_text(UntypedJson(list(item.value.values()))),
            )
        elif item.is_keys:
            raise item.expected("`name` and `desc`")
        else:
            name, *texts = [words(part) for part in item.each()] or [""]
            text = " ".join(texts)
        found.append(Feature(name.rstrip(",.:") or shorten(text), text))
    return found


def merged(old: list[Feature], new: list[Feature], sign: str) -> list[Feature]:
    """`actions+` adds to a monster's own, and `actions-` takes from them."""
    if sign not in ("+", "-"):
        return new
    names = {squeezed(title_of(feature).name) for feature in new}
    kept = [feature for feature in old if squeezed(title_of(feature).name) not in names]
    return [*kept, *new] if sign == "+" else kept


def casting(value: UntypedJson) -> list[Feature]:
    """Each sentence that is not a list of spells opens a trait of its own."""
    texts: list[str] = []
    for item in value.each():
        text = as_text(item)
        if texts and not re.search(r"spellcast", text, re.I):
            texts[-1] += f" {text}"
        else:
            texts.append(text if text.endswith((".", ":")) else f"{text}:")
    return [Feature("Innate " * ("innate" in text) + "Spellcasting", text) for text in texts]


def as_text(value: UntypedJson) -> str:
    if value.is_keys and value.has("desc"):
        return f"{as_text(value['name'])}. {as_text(value['desc'])}"
    if value.is_keys:
        return " ".join(f"{key}: {as_text(item)}" for key, item in value.pairs())
    if value.is_list:
        return ", ".join(map(as_text, value.each()))
    return plain_text(str(value.value)) if value else ""
