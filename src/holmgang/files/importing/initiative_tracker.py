"""The creatures in an encounter of Obsidian's Initiative Tracker."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from holmgang.core.errors import InputError
from holmgang.core.messages import Message
from holmgang.core.notation import read_dice
from holmgang.files import library
from holmgang.files.dnd5e.bestiary import monsters
from holmgang.files.dnd5e.statblock.typed.markup import plain_text
from holmgang.files.importing.found import Draft, Found
from holmgang.files.reading.document import squeezed
from holmgang.files.reading.untyped_json import UntypedJson

# In the order in which they follow a name, each with its key in an encounter file.
NUMBERS = {"hp": "hp", "ac": "ac", "mod": "initiative"}
FLAGS = ("hidden", "friendly", "friend", "ally")
COUNTED = re.compile(r"(\d+(?:[dDT]\d+(?: ?[+-] ?\d+)?)?) ?: ?(.+)")


@dataclass
class Creature:
    name: str
    count: str = "1"
    shown_as: str = ""
    numbers: dict[str, UntypedJson] = field(default_factory=dict)
    flags: list[str] = field(default_factory=list)


def fits(entry: UntypedJson) -> bool:
    """Other tools list whole monsters under `creatures`."""
    creatures = entry.get("creatures").each()
    return bool(creatures) and all(
        not item.is_keys or item.has("creature") or len(item.value) == 1 for item in creatures
    )


def found_in(
    encounter: UntypedJson,
    place: int,
    here: Mapping[str, Found],
    called: set[str],
    warnings: list[str],
) -> list[Found]:
    """`here` has the file's own monsters. The names that it calls for are added to `called`."""
    if encounter.get("party") or encounter.get("players").value not in (None, False, "none"):
        warnings.append("the players are kept in the tracker's settings, so they are not here")
    found = []
    for item in encounter.get("creatures").each():
        try:
            creature = creature_in(item)
            name = creature.shown_as or creature.name
            called.add(squeezed(creature.name))
        except InputError:
            name = item.place
        found.append(Found(name, place, partial(draft_of, item, here)))
    return found


def creature_in(item: UntypedJson, count: str = "1") -> Creature:
    if item.is_keys and item.has("creature", "name"):
        name, shown_as = plain_text(unwrapped(item.first("creature", "name"))), item["name"].text()
        numbers = {key: item[key] for key in NUMBERS}
        return Creature(name, count, shown_as, numbers, [f for f in FLAGS if item[f].flag()])
    if item.is_keys:
        if len(item.pairs()) != 1:
            raise item.expected("one number and a creature, as in `3: Goblin`")
        [(count, inner)] = item.pairs()
        return creature_in(inner, count)
    shown_as = ""
    if item.is_list:
        first, *rest = [UntypedJson(value) for value in item.value]
        names = first.each() if first.is_list else [first]
        if not first.is_list and rest and not rest[0].is_number and rest[0].word() not in FLAGS:
            names.append(rest.pop(0))
        name, shown_as, *_ = [*map(unwrapped, names), "", ""]
    else:
        counted = COUNTED.fullmatch(item.text())
        count = counted[1] if counted else count
        name, *others = (counted[2] if counted else item.text()).split(",")
        rest = [UntypedJson(other.strip()) for other in others]
    flags = [value.word() for value in rest if value.word() in FLAGS]
    values = [value for value in rest if value.word() not in FLAGS]
    numbers = dict(zip(NUMBERS, values, strict=False))
    return Creature(plain_text(name), count, shown_as, numbers, flags)


def unwrapped(name: UntypedJson) -> str:
    """YAML takes a link such as `[[Goblin]]` for a list in a list."""
    while name.is_list and len(name.value) == 1:
        name = UntypedJson(name.value[0])
    return name.text()


def draft_of(item: UntypedJson, here: Mapping[str, Found]) -> Draft:
    creature = creature_in(item)
    numbers = {NUMBERS[key]: value.whole() for key, value in creature.numbers.items() if value}
    if squeezed(creature.name) in here:
        draft = here[squeezed(creature.name)].read()
        if draft.block and "hp" in numbers:
            draft.block = replace(draft.block, hit_dice="")
    elif library.has("dnd5e", creature.name) or monsters.called(creature.name):
        draft = Draft(keys={"name": creature.name, "use": creature.name})
    elif "hp" in numbers:
        unarmed = Message(
            "it is in neither the bestiary nor your library, so it has no attacks of its own"
        )
        draft = Draft(keys={"name": creature.name}, warnings=[unarmed])
    else:
        raise InputError(monsters.no_such_monster(creature.name))
    dice = read_dice(creature.count)
    count = max(int(dice.mean()), 1)
    if dice.groups:
        draft.warnings.append(
            Message(
                "their number is {dice}, and is taken as {count}", dice=dice.notation(), count=count
            )
        )
    if set(creature.flags) - {"hidden"}:
        draft.warnings.append("it is a friend of the players, so put it on their side")
    draft.keys |= numbers | ({"name": creature.shown_as} if creature.shown_as else {})
    draft.keys |= {"count": count} if count > 1 else {}
    draft.keys |= {"secret": True} if "hidden" in creature.flags else {}
    return draft
