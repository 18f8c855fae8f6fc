"""From a name such as `goblin.count` to the places that it means, and back."""

from __future__ import annotations

import difflib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from holmgang.core.errors import InputError, shorten, wrong_type
from holmgang.core.messages import Message
from holmgang.files import hints
from holmgang.files.encounter import Day, Encounter, encounters_of
from holmgang.files.games import game_named
from holmgang.files.reading.document import folded
from holmgang.files.varying.slots import NamePart, Slot, letters, slots_of

OWNERS = ("encounter", "side", "fighter")
LONGEST_NAME = 400
MOST_SUGGESTED = 4


@dataclass(frozen=True)
class Parameter:
    """The places that one name reaches. `how` is = to set them, + to add, or * to multiply."""

    name: str
    how: str
    slots: tuple[Slot, ...]
    # Fighters' and sides' own values, which would otherwise hold against the new one.
    inner: tuple[Slot, ...] = ()

    @property
    def reach(self) -> tuple[Slot, ...]:
        return (*self.slots, *self.inner)

    @property
    def is_count(self) -> bool:
        return self.slots[0].path == ("count",)


def parameter_named(plan: Encounter | Day, name: str) -> Parameter:
    if not isinstance(name, str) or len(name) > LONGEST_NAME:
        raise wrong_type("the name of what to vary, such as 'goblin.count'", name)
    name = name.strip()
    how = name[-1] if name.endswith(("+", "*")) else "="
    typed = words_in(name)
    slots = list(slots_of(plan, typed))
    fitting = [(slot, bound) for slot in slots if (bound := binding(typed, slot.words))]
    if not fitting:
        raise InputError(not_found(plan, name, typed, slots))
    best = min(rank(*pair) for pair in fitting)
    found = in_use([slot for slot, bound in fitting if rank(slot, bound) == best])
    check_reach(plan, name, found)
    if how != "=":
        check_relative(plan, name, how, found)
    return Parameter(name, how, tuple(found), tuple(s for s in slots if overrules(s, found)))


def words_in(name: str) -> list[str]:
    return [letters(word) for word in name.strip().rstrip("+*").split(".")]


def name_and_values(plan: Encounter | Day, text: str) -> tuple[str, str | None]:
    """Of NAME=VALUES or NAME. Someone's own name may have an equals sign in it."""
    name, sign, values = text.rpartition("=")
    if not sign:
        return text, None
    if "." in values and len(text) <= LONGEST_NAME:
        typed = words_in(text)
        if any(binding(typed, slot.words) for slot in slots_of(plan, typed)):
            return text, None
    return name, values


def binding(typed: Sequence[str], words: Sequence[NamePart]) -> list[NamePart]:
    """The words that were typed, if all that is left out may be. A name may hold full stops."""
    bound: list[NamePart] = []
    left = len(typed)
    for word in reversed(words):
        starts = (n for n in range(left) if "".join(typed[n:left]) in word.spellings)
        if (start := next(starts, None)) is not None:
            bound.append(word)
            left = start
        elif word.needed or not bound:
            return []
    return [] if left else bound


def rank(slot: Slot, bound: list[NamePart]) -> tuple[bool, int, bool]:
    """The outermost place that is in use wins, and then a fighter's name over a side's."""
    depth = (slot.side is not None) + (slot.fighter is not None) + len(slot.keys)
    # A part of dice text lies one deeper, and `speed` for `speed.walk` one further out.
    if slot.part is not None:
        depth += 1
    elif isinstance(slot.path[-1], str) and slot.words[-1].text != slot.path[-1]:
        depth -= 1
    by_side = all(word.role != "fighter" for word in bound)
    return slot.unused, depth, by_side


def in_use(slots: list[Slot]) -> list[Slot]:
    """`Ogre.damage` gives none to what has none, and a day's `distance` leaves its brawls be."""
    if len(slots[0].path) == 1 and slots[0].path != ("distance",):
        return slots
    return [slot for slot in slots if slot.value is not None] or slots


def overrules(slot: Slot, found: list[Slot]) -> bool:
    if slot.path != found[0].path or slot.value is None or slot.inherited:
        return False
    return any(
        slot.encounter == outer.encounter
        and outer.fighter is None
        and slot.place != outer.place
        and outer.side in (None, slot.side)
        for outer in found
    )


def check_reach(plan: Encounter | Day, name: str, found: list[Slot]) -> None:
    sides: dict[int, set[int | None]] = defaultdict(set)
    for slot in found:
        sides[slot.encounter].add(slot.side)
    if any(len(each) > 1 for each in sides.values()):
        names = dict.fromkeys(w.text for slot in found for w in slot.words if w.role == "side")
        examples = hints.alternatives([f"{side}.{name}" for side in list(names)[:MOST_SUGGESTED]])
        raise InputError(
            Message(
                "{name!r} is on more than one side; say whose, as in {examples}",
                name=name,
                examples=examples,
            )
        )
    if isinstance(plan, Day) and len(sides) < len(plan.encounters):
        for slot in found:
            if is_partys(plan, slot) and slot.fighter is not None:
                raise InputError(
                    Message(
                        "{name!r}: the party is the same all day;"
                        " leave the encounter out, as in {slot}",
                        name=name,
                        slot=Names(plan).of(slot),
                    )
                )


def check_relative(plan: Encounter | Day, name: str, how: str, found: list[Slot]) -> None:
    for slot in found:
        if slot.value is None:
            raise InputError(
                Message(
                    "{name!r}: {slot} has no number in the file; give it one, with =",
                    name=name,
                    slot=Names(plan).of(slot),
                )
            )
        if slot.kind.name not in ("whole", "number") and (slot.kind.name, how) != ("dice", "+"):
            value = str(slot.value)
            raise InputError(
                Message(
                    "{name!r}: {slot} is {value}, which is not a plain number",
                    name=name,
                    slot=Names(plan).of(slot),
                    value=value,
                )
            )


def is_partys(plan: Encounter | Day, slot: Slot) -> bool:
    return isinstance(plan, Day) and slot.side == 0


class Names:
    """Gives a place a short name that means no other."""

    def __init__(self, plan: Encounter | Day) -> None:
        self.plan = plan
        self.sides_with: dict[str, set[str]] = defaultdict(set)
        for encounter in encounters_of(plan):
            for side in encounter.sides:
                self.sides_with[letters(side)].add("")
            for fighter in encounter.fighters:
                for name in (fighter.name, fighter.name.rstrip("0123456789")):
                    self.sides_with[letters(name)].add(fighter.side)

    def owners(self, slot: Slot) -> list[NamePart]:
        """The side is left out before a fighter who is the only one of its name."""
        words = [word for word in slot.words if word.role in OWNERS]
        last = words[-1].spellings if words else frozenset()
        if slot.fighter is not None and all(len(self.sides_with[s]) < 2 for s in last):
            del words[-2]
        all_day = slot.side is None and slot.keys[0] not in ("distance", "map", "rest")
        if isinstance(self.plan, Day) and (all_day or is_partys(self.plan, slot)):
            del words[0]
        return words

    def keys(self, slot: Slot) -> list[NamePart]:
        return [word for word in slot.words if word.role in ("item", "key")]

    def of(self, slot: Slot) -> str:
        return ".".join(word.text for word in (*self.owners(slot), *self.keys(slot)))


def hint_for(plan: Encounter | Day, key: str) -> str | None:
    """What a file would be told of the key, if it is another game's or is worked out."""
    fighter = game_named(plan.system).fighter
    weapon = dict(hints.parts_of(fighter)).get("weapons")
    if key in fighter.not_here:
        return fighter.not_here[key]
    if weapon and key in weapon.not_here and not hints.takes(fighter, "attacks"):
        return weapon.not_here[key]
    return None


def not_found(plan: Encounter | Day, name: str, typed: list[str], slots: Iterable[Slot]) -> str:
    names, scores = Names(plan), dict[str, float]()
    likeness: dict[tuple[str, NamePart], float] = {}

    def like(text: str, word: NamePart) -> float:
        if (text, word) not in likeness:
            ratio = max(difflib.SequenceMatcher(None, text, s).ratio() for s in word.spellings)
            inside = len(text) > 2 and text in letters(word.text)
            likeness[text, word] = max(ratio if ratio >= 0.6 else 0.0, 0.8 * inside)
        return likeness[text, word]

    for slot in slots:
        fits = [max(like(text, word) for word in slot.words) for text in typed[-8:]]
        if slot.unused and not all(fits):
            continue
        if fits[-1] or (any(fits) and slot.value is not None and slot.kind.name != "choice"):
            ending = like(typed[-1], slot.words[-1])
            score = sum(fits) + ending / 2 - len(slot.path) / 20 - (slot.value is None) / 10
            scores.setdefault(names.of(slot), score)
    close = sorted(scores, key=lambda each: -scores[each])[:MOST_SUGGESTED]
    close = [each for each in close if scores[each] > scores[close[0]] - 0.3]
    if hint := hint_for(plan, folded(name.rstrip("+*").rpartition(".")[2])):
        return Message("nothing is called {text!r}: {hint}", text=shorten(name), hint=hint)
    advice = Message("`holmgang sweep FILE --list` shows what there is")
    if close:
        names_meant = hints.alternatives([repr(each) for each in close])
        advice = Message("did you mean {names}? {advice}", names=names_meant, advice=advice)
    return Message("nothing is called {text!r}; {advice}", text=shorten(name), advice=advice)
