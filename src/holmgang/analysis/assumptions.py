"""What a result takes for granted, and would be another without: the ground, the gear, mercy."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from holmgang.analysis.wording import Wording, term

SENTENCES = {
    "party_as_it_is": term(
        "{party} is played as it now is, with its wounds and what it has spent."
    ),
    "party_rested": term("{party} is played rested: unhurt, and with nothing spent."),
    "brawl": term(
        "It is a brawl: everyone can reach everyone. The keys distance and room give places."
    ),
    "open_ground": term(
        "The ground is open, with the sides {distance} apart and its edges {edges} beyond them. "
        "The key room gives walls."
    ),
    "room": term("The ground is a room of {size}, with the sides {distance} apart."),
    "map": term("The ground is the file's map."),
    "dark": term("The map has darkness, and nobody begins with a light."),
    "lit": term("The map has darkness, and the fight begins with light from {bearers}."),
    "no_magic_weapons": term(
        "{side} has no {weapons}, which matter against {foes}. The key gear can give some."
    ),
    "some_magic_weapons": term(
        "{side} has {weapons}, which matter against {foes}, but not for {without}."
    ),
    "magic_weapons": term("{side} has {weapons}, which matter against {foes}."),
    "tactic": term("The tactic is {tactic} for {who}."),
    "same_tactic": term("The tactic is {tactic} for everyone."),
    "killed": term("A beaten party is killed, unless its foes have spares: true."),
    "spared": term("A beaten party is spared by {sides}."),
    "unkillable": term("{foe} cannot be killed: that takes {damage} damage, and nobody has any."),
}
WEAPONS = {
    "magic": term("magic weapons"),
    "silvered": term("silvered weapons"),
    "adamantine": term("adamantine weapons"),
    "magic or silvered": term("magic weapons (or silvered ones)"),
    "magic or adamantine": term("magic weapons (or adamantine ones)"),
}
DAMAGE = {"acid": term("acid"), "fire": term("fire"), "radiant": term("radiant")}
LENGTHS = {"feet": term("{length} ft"), "metres": term("{length} m")}
# Several grounds of one kind are said as one, with the range of each of these.
MEASURES = ("distance", "edges", "size")


@dataclass(frozen=True)
class Assumption:
    """`text` is in English, and `values` has what it names."""

    kind: str
    text: str
    values: dict[str, Any]
    # Where it does not hold for all: the fights of a day, from 1, and the variants of a sweep.
    encounters: tuple[int, ...] | None = None
    at: str | None = None

    def said(self, wording: Wording) -> str:
        blanks = {key: self.worded(key, wording) for key in self.values}
        text = wording.say(SENTENCES[self.kind], **blanks)
        if self.encounters:
            which = ", ".join(map(str, self.encounters))
            text = wording.say("Fight {which}: {text}", which=which, text=text)
        return f"{self.at}: {text}" if self.at else text

    def worded(self, key: str, wording: Wording) -> str:
        value = self.values[key]
        if key in MEASURES:
            each = [wording.figure(f"{n:g}") if key != "size" else n for n in value]
            length = "\u2013".join(dict.fromkeys((each[0], each[-1])))
            return wording.say(LENGTHS[self.values["unit"]], length=length)
        if key == "weapons":
            return wording.say(WEAPONS[value])
        if key == "damage":
            return wording.either([wording.say(DAMAGE.get(type, type)) for type in value])
        return wording.few(value) if isinstance(value, list) else str(value)

    def changed(self, **keys: Any) -> Assumption:
        changed = replace(self, **keys)
        return replace(changed, text=changed.said(Wording()))


def assumed(kind: str, **values: Any) -> Assumption:
    return Assumption(kind, "", values).changed()


def merged(each: Sequence[Sequence[Assumption]]) -> list[tuple[Assumption, list[int]]]:
    """Each assumption once, with the places of the lists that have it."""
    alike: dict[str, list[tuple[int, Assumption]]] = {}
    for place, own in enumerate(each):
        for one in own:
            values = {key: value for key, value in one.values.items() if key not in MEASURES}
            alike.setdefault(repr((one.kind, one.encounters, values)), []).append((place, one))
    found = []
    for group in alike.values():
        first = group[0][1]
        ranges = {
            key: sorted({n for _, one in group for n in one.values[key]}, key=magnitude)
            for key in MEASURES
            if key in first.values
        }
        places = list(dict.fromkeys(place for place, _ in group))
        found.append((first.changed(values=first.values | ranges), places))
    return sorted(found, key=lambda pair: list(SENTENCES).index(pair[0].kind))


def magnitude(measure: float | str) -> list[float]:
    """Of a length, or of a room's size."""
    return [float(length) for length in str(measure).split("x")]
