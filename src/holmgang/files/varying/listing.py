"""What can be varied in an encounter or a day, for a person or a page to choose from."""

from __future__ import annotations

import re
from dataclasses import asdict, dataclass
from typing import Any

from holmgang.files.encounter import Day, Encounter, encounters_of, entry_of
from holmgang.files.varying.kinds import Value
from holmgang.files.varying.naming import Names, Parameter
from holmgang.files.varying.slots import Slot, slots_of
from holmgang.files.varying.values import current, span_of, usual_values

# Keys that few would vary, which a short list leaves out.
RARE = {
    *("cr", "proficiency", "hit_dice", "current_hp", "temp_hp", "initiative", "legendary_actions"),
    *("exhaustion", "height", "at", "senses", "saves", "skills", "spellcasting", "forms", "items"),
    *("traits", "pools", "range", "ranges", "reach", "versatile", "walk", "fly", "swim", "climb"),
    *(
        "burrow",
        "area",
        "on_hit",
        "map",
        "movement",
        "bad_ground",
        "ready_bonus",
        "players",
        "round_limit",
    ),
    *("sunlight", "sneaking", "subdues", "sides", "int", "wis", "cha", "stress", "wounds"),
}
OF_SIDES = ("tactics", "prefers", "morale", "spending", "surprised", "surprises", "aware")
OF_ALL_ITS_FIGHTERS = (
    "level",
    "hp*",
    "ac+",
    "toughness+",
    "protection+",
    "melee+",
    "life+",
    "armour+",
)


@dataclass(frozen=True)
class Variable:
    """Something to vary. `name` is what `sweep` and `balance` take."""

    name: str
    label: str
    # Whose it is, which is empty for the file's own, and the keys and abilities that lead to it.
    owner: str
    keys: tuple[str, ...]
    # One of: whole, number, dice, choice, text.
    kind: str
    # None if it is worked out from other numbers, is not in use, or differs between fighters.
    current: Value | None
    # What a sweep tries if it is given no values.
    values: tuple[Value, ...]
    # For a number: a sensible range, and the smallest step that is worth taking.
    low: float | None
    high: float | None
    step: float | None
    # Whether it belongs in a short list.
    common: bool
    # The number that `owner` begins with, if it belongs to one encounter of a day.
    encounter: int | None = None

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"keys": list(self.keys), "values": list(self.values)}


def variables(encounter: Encounter | Day) -> list[Variable]:
    """In the file's order. A name can also reach the keys that an ability does not use."""
    entry_of(encounters_of(encounter)[0])
    names, by_name = Names(encounter), dict[str, list[Slot]]()
    for slot in slots_of(encounter):
        if slot.kind.name != "text" and (slot.value is not None or len(slot.path) < 3):
            by_name.setdefault(names.of(slot), []).append(slot)
    found = [Parameter(name, "=", tuple(slots)) for name, slots in by_name.items()]
    listed = [described(names, parameter, is_common(parameter.slots[0])) for parameter in found]
    last = {variable.owner: place for place, variable in enumerate(listed)}
    placed = [(last[v.owner], v) for v in listed]
    for parameter in of_whole_sides(names, found):
        variable = described(names, parameter, True)
        placed.append((last[variable.owner], variable))
    return [variable for _, variable in sorted(placed, key=lambda pair: pair[0])]


def of_whole_sides(names: Names, parameters: list[Parameter]) -> list[Parameter]:
    """Such as the party's level, where a side has several fighters and all have the number."""
    groups: dict[str, list[Slot]] = {}
    for slot in (slot for parameter in parameters for slot in parameter.slots):
        for key in OF_ALL_ITS_FIGHTERS:
            if slot.fighter is not None and slot.path == (key.rstrip("+*"),) and not slot.part:
                groups.setdefault(f"{side_of(names, slot)}.{key}", []).append(slot)
    return [
        Parameter(name, name[-1] if name[-1] in "+*" else "=", tuple(slots))
        for name, slots in groups.items()
        if len({slot.fighter for slot in slots}) > 1
        and all(isinstance(slot.value, int) for slot in slots)
    ]


def side_of(names: Names, slot: Slot) -> str:
    words = tuple(word for word in slot.words if word.role != "fighter")
    side = Slot(slot.encounter, slot.side, None, slot.path, words=words)
    return ".".join(word.text for word in names.owners(side))


def is_common(slot: Slot) -> bool:
    words = [word.text for word in slot.words if word.role in ("key", "list")]
    if not RARE.isdisjoint(words):
        return False
    if slot.fighter is None:
        return slot.side is None or slot.keys[0] in OF_SIDES
    if slot.kind.name == "choice" or slot.keys[0] in OF_SIDES:
        return False
    if slot.keys[0] == "actions":
        return slot.value is not None and slot.words[-1].text in ("dc", "dice")
    return slot.value is not None or slot.keys[0] in ("ac", "toughness")


def described(names: Names, parameter: Parameter, common: bool = True) -> Variable:
    """A name that reaches several places is labelled by what they have in common."""
    slot, span = parameter.slots[0], span_of(parameter)
    owners = {".".join(word.text for word in names.owners(each)) for each in parameter.slots}
    if len(owners) > 1 and slot.fighter is not None:
        words = (w for each in parameter.slots for w in each.words if w.role == "fighter")
        fighters = {re.sub(r"#\d+$", "", word.text) for word in words}
        owners = (
            fighters if len(fighters) == 1 else {side_of(names, each) for each in parameter.slots}
        )
    owner = owners.pop() if len(owners) == 1 else ""
    in_one = len({each.encounter for each in parameter.slots}) == 1 and any(
        word.role == "encounter" and owner.partition(".")[0] == word.text
        for word in names.owners(slot)
    )
    everywhere = set.intersection(*({w.text for w in names.keys(each)} for each in parameter.slots))
    keys = [word.text for word in names.keys(slot) if word.text in everywhere]
    keys += [parameter.how] if parameter.how != "=" else []
    return Variable(
        parameter.name,
        f"{owner}: " * bool(owner) + " ".join(keys).replace("_", " "),
        owner,
        tuple(keys),
        "number" if parameter.how == "*" else "whole" if parameter.how == "+" else slot.kind.name,
        current(parameter),
        tuple(usual_values(parameter)) if span or slot.kind.choices else (),
        span.low if span else None,
        span.high if span else None,
        span.step if span else None,
        common,
        slot.encounter + 1 if in_one else None,
    )
