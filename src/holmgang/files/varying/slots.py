"""Every place in an encounter or a day that holds a value, with the words that lead to it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple

from holmgang.core.day import RESTS
from holmgang.files.encounter import Day, Encounter, encounters_of, entry_of
from holmgang.files.entries import FighterEntry
from holmgang.files.reading.document import squeezed
from holmgang.files.reading.fields import SPELLINGS, Model
from holmgang.files.varying import dice_parts
from holmgang.files.varying.dice_parts import DicePart
from holmgang.files.varying.kinds import Kind, Value, fields_of

FIXED = {"name", "notes", "format", "system", "stat_block", "secret", "member", "sides", "fighters"}
FIXED |= {"grid", "options", "ignored", "ignored_as", "simplified"}
# In an attack or a weapon these are worth a place even where they are left to their defaults.
MAIN = ("to_hit", "bonus", "damage", "bonus_damage")
WHOLE = Kind("whole")


class NamePart(NamedTuple):
    """One step of a name. `role` is encounter, side, fighter, item, list or key."""

    text: str
    role: str
    needed: bool
    spellings: frozenset[str]


class Item(NamedTuple):
    """One of a list, by name: its place may change with a character's level."""

    name: str
    nth: int


class AttackCount(NamedTuple):
    """How many attacks of this name a Multiattack makes."""

    name: str


class RangeBand(NamedTuple):
    """One of a weapon's `ranges`, with all of them, since the file may leave them out."""

    place: int
    ranges: tuple[float, ...]


Step = str | int | Item


@dataclass(frozen=True)
class Slot:
    encounter: int
    side: int | None = None
    fighter: int | None = None
    path: tuple[Step, ...] = ()
    part: DicePart | AttackCount | RangeBand | None = None
    words: tuple[NamePart, ...] = ()
    kind: Kind = WHOLE
    value: Value | None = None
    # The value is the side's or the file's, or is worked out.
    inherited: bool = False
    # An ability has no use for the key, as one with no saving throw has none for `dc`.
    unused: bool = False

    @property
    def place(self) -> tuple[object, ...]:
        return self.encounter, self.side, self.fighter, self.path, self.part

    @property
    def keys(self) -> list[str]:
        return [step for step in self.path if isinstance(step, str)]

    def within(self, step: Step, word: NamePart) -> Slot:
        return replace(self, path=(*self.path, step), words=(*self.words, word))


def letters(text: str) -> str:
    """What a name is known by: no case, spaces or full stops."""
    return squeezed(text).replace(".", "")


@lru_cache(maxsize=4096)
def key_word(key: str, role: str = "key", needed: bool = True) -> NamePart:
    return NamePart(key, role, needed, frozenset(map(letters, (key, *SPELLINGS.get(key, ())))))


def name_words(names: Sequence[str], role: str) -> Iterator[tuple[Item, NamePart]]:
    """Those who share a name are also Goblin#1 and Goblin#2."""
    totals, seen = Counter(map(letters, names)), Counter[str]()
    for name in names:
        nth = seen[letters(name)]
        seen[letters(name)] += 1
        text = f"{name}#{nth + 1}" if totals[letters(name)] > 1 else name
        spellings = {letters(text), letters(name), letters(name.lstrip("+123 ") or name)}
        yield Item(letters(name), nth), NamePart(text, role, False, frozenset(spellings))


def slots_of(plan: Encounter | Day, asked: Container[str] = ()) -> Iterator[Slot]:
    """An ability has a hundred keys, so those that it does not use come only if `asked` for."""
    walk = SlotFinder(asked)
    for number, encounter in enumerate(encounters_of(plan)):
        entry, top = entry_of(encounter), Slot(number)
        if isinstance(plan, Day):
            spellings = {str(number + 1), f"encounter{number + 1}", letters(encounter.name)}
            word = NamePart(str(number + 1), "encounter", False, frozenset(spellings))
            top = replace(top, words=(word,))
            if number + 1 < len(plan.encounters):
                rest = top.within("rest", key_word("rest"))
                yield replace(rest, kind=Kind("choice", tuple(RESTS)), value=plan.rests[number])
        for slot in walk.model(entry, top):
            in_feet = slot.path == ("distance",) and entry.unit() == "feet"
            yield replace(slot, kind=replace(slot.kind, in_feet=True)) if in_feet else slot
        for index, (_, word) in enumerate(name_words(encounter.sides, "side")):
            side, owner = entry.sides[index], replace(top, side=index, words=(*top.words, word))
            yield from (inheriting(slot, entry) for slot in walk.model(side, owner))
            names = [fighter.name for fighter in side.fighters]
            for place, (_, word) in enumerate(name_words(names, "fighter")):
                own = replace(owner, fighter=place, words=(*owner.words, word))
                yield from (
                    inheriting(slot, side, entry)
                    for slot in walk.fighter(side.fighters[place], own)
                )


def inheriting(slot: Slot, *outer: Model) -> Slot:
    if slot.value is None and len(slot.path) == 1:
        for model in outer:
            if isinstance(value := getattr(model, slot.keys[0], None), Value):
                return replace(slot, value=value, inherited=True)
    return slot


def worked_out_by(fighter: FighterEntry, path: tuple[Step, ...]) -> int | None:
    return fighter.worked_out(str(path[0])) if len(path) == 1 else None


class SlotFinder:
    def __init__(self, asked: Container[str]) -> None:
        self.asked = asked

    def is_asked(self, key: str) -> bool:
        return any(spelling in self.asked for spelling in key_word(key).spellings)

    def fighter(self, fighter: FighterEntry, at: Slot) -> Iterator[Slot]:
        for slot in self.model(fighter, at):
            number = worked_out_by(fighter, slot.path) if slot.value is None else None
            yield slot if number is None else replace(slot, value=number, inherited=True)
        # Keys such as `class` and `race` are spelt out into others, and have no field.
        fields = {info.alias or name for name, info in type(fighter).model_fields.items()}
        for key in fighter.valid_keys():
            if key not in fields and self.is_asked(key):
                yield replace(at.within(key, key_word(key)), kind=Kind("text"))

    def model(self, model: Model, at: Slot) -> Iterator[Slot]:
        listed = any(not isinstance(step, str) for step in at.path)
        for name, key, kind, default in fields_of(type(model)):
            value = getattr(model, name)
            if key in FIXED:
                continue
            if key == "ranges" and hasattr(model, "bands"):
                yield from bands(model.bands(), kind.item or WHOLE, at.within(key, key_word(key)))
            elif key in ("opens_with", "keeps") and not at.path:
                named = at.within(key, key_word(key))
                yield replace(named, kind=Kind("text"), value="; ".join(value or ()) or None)
            elif kind.name == "parts":
                yield from self.parts(value, kind, at, key)
            elif listed and value == default and not is_main(at, key):
                if self.is_asked(key):
                    slot = replace(at.within(key, key_word(key)), unused=True)
                    yield from self.leaf(value, kind, slot)
            else:
                yield from self.leaf(value, kind, at.within(key, key_word(key)))
                if at.path and not listed and key == model.shorthand:
                    # As a file may write `speed: 30` for `speed: {walk: 30}`.
                    yield replace(at, path=(*at.path, key), kind=kind, value=value)

    def parts(self, value: Any, kind: Kind, at: Slot, key: str) -> Iterator[Slot]:
        named = at.within(key, key_word(key))
        if kind.item and kind.item.name in ("whole", "number") and key in ("range", "ranges"):
            yield whole_range(value or (), named)
        if value is None and kind.model and at.side is None and needs_no_key(kind.model):
            # Such as bad ground, which a file gets by giving any of its keys.
            yield from (replace(s, value=None) for s in self.model(kind.model(), named))
        elif key == "multiattack" and value is not None:
            yield from multiattack(value, named)
        elif isinstance(value, Model):
            yield from self.model(value, at.within(key, key_word(key, needed=False)))
        elif isinstance(value, dict):
            absent = {str(k): None for k in kind.keys if self.is_asked(str(k))}
            for name, item in (absent | value).items():
                yield from self.anything(item, kind.item, named, str(name))
        elif isinstance(value, list) and value and isinstance(value[0], Model):
            yield from self.items(value, at.within(key, key_word(key, "list", False)))
        elif isinstance(value, list):
            for place, item in enumerate(value):
                if isinstance(item, int | float):
                    slot = named.within(place, key_word(str(place + 1)))
                    yield from self.leaf(item, kind.item or WHOLE, slot)

    def anything(self, value: Any, kind: Kind | None, at: Slot, key: str) -> Iterator[Slot]:
        """A mapping's value, which no model may describe: a summoned fighter is plain data."""
        if isinstance(value, Model | dict | list):
            yield from self.parts(value, Kind("parts"), at, key)
        elif kind and kind.name != "text":
            yield from self.leaf(value, kind, at.within(key, key_word(key)))
        elif isinstance(value, int) and not isinstance(value, bool):
            yield from self.leaf(value, WHOLE, at.within(key, key_word(key)))

    def items(self, models: list[Any], at: Slot) -> Iterator[Slot]:
        if not all(isinstance(getattr(model, "name", None), str) for model in models):
            for place, model in enumerate(models):
                word = key_word(str(place + 1), "item", False)
                yield from self.model(model, at.within(place, word))
            return
        # What the engine does not run has no number that could matter.
        models = [m for m in models if not hasattr(m, "does_something") or m.does_something()]
        words = name_words([model.name for model in models], "item")
        for model, (item, word) in zip(models, words, strict=True):
            yield from self.model(model, at.within(item, word))

    def leaf(self, value: Value | None, kind: Kind, at: Slot) -> Iterator[Slot]:
        if kind.name != "dice" or not isinstance(value, str):
            yield replace(at, kind=kind, value=value)
        elif value.lstrip("-").isdigit():
            yield replace(at, kind=Kind("whole", least=0), value=int(value))
        else:
            yield replace(at, kind=kind, value=value)
            yield from in_dice(value, at)


def is_main(at: Slot, key: str) -> bool:
    return key in MAIN and at.keys[-1] in ("attacks", "weapons")


def needs_no_key(model: type[Model]) -> bool:
    return not any(info.is_required() for info in model.model_fields.values())


def whole_range(lengths: Iterable[float], at: Slot) -> Slot:
    """As a whole it is text, such as 30/120."""
    return replace(at, kind=Kind("text"), value="/".join(f"{n:g}" for n in lengths) or None)


def bands(ends: dict[str, float], kind: Kind, at: Slot) -> Iterator[Slot]:
    """Each is known by its name and by its number."""
    yield whole_range(ends.values(), at)
    for place, (name, end) in enumerate(ends.items()):
        word = key_word(name)
        words = (*at.words, word._replace(spellings=word.spellings | {str(place + 1)}))
        yield replace(
            at, part=RangeBand(place, tuple(ends.values())), words=words, kind=kind, value=end
        )


def in_dice(text: str, at: Slot) -> Iterator[Slot]:
    *before, last = at.words
    # `Scimitar.bonus` can only be that of its damage.
    before.append(last._replace(needed=last.text != "damage"))
    for part, type, value in dice_parts.parts_of(text):
        typed = [key_word(type, "key" if part.term else "list", part.term > 0)] if type else []
        word = key_word(part.what + (str(part.group + 1) if part.group else ""))
        least = {"dice": 0, "sides": 2}.get(part.what)
        words = (*before, *typed, word)
        yield replace(at, part=part, words=words, kind=Kind("whole", least=least), value=value)


def multiattack(routines: list[list[str]], at: Slot) -> Iterator[Slot]:
    kind = Kind("whole", least=1, most=20)
    names = dict.fromkeys(name for routine in routines for name in routine if name != "any")
    # A number means so many of any attack, which is not the same as a bite and two claws.
    yield replace(at, kind=kind, value=None if names else max(map(len, routines), default=1))
    for name in names:
        yield replace(
            at,
            part=AttackCount(name),
            words=(*at.words, key_word(name)),
            kind=replace(kind, least=0),
            value=max(routine.count(name) for routine in routines),
        )
