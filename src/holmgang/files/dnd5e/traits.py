"""The traits that run, each as one record; and those that have no bearing on a fight.

Any other trait is ignored. Auras, death bursts and the like are `actions` with a `time`.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, model_validator

from holmgang.core.errors import nearest
from holmgang.files.dnd5e.values import DAMAGE_TYPES, Condition, DamageText
from holmgang.files.document import folded
from holmgang.files.fields import Count, Fault, Model, OneOrMany, Text, one_of
from holmgang.systems.dnd5e import terms


@dataclass(frozen=True)
class Record:
    """The flags that a trait gives, the keys that it takes, and the usual values of those."""

    flags: int = 0
    needs: tuple[str, ...] = ()
    usual: tuple[tuple[str, Any], ...] = ()
    # What it always has, in the keys of a lasting effect; and where, if not everywhere.
    always: Mapping[str, Any] | None = None
    only_in: tuple[str, ...] = ()


def steadied(*conditions: str, flags: int = 0) -> Record:
    """Advantage on saves against these conditions."""
    return Record(flags, usual=(("against", list(conditions)),))


def granting(*grants: str) -> Record:
    return Record(always={"grants": list(grants)})


def absorbing(type: str) -> Record:
    return Record(usual=(("absorbs", [type]),))


KEEN = Record(terms.KEEN_SENSES)
MAGIC_WEAPONS = "Magic Weapons"
RUNNING = {
    "Acid Absorption": absorbing("acid"),
    "Aggressive": Record(terms.BONUS_DASH),
    "Amorphous": granting("amorphous"),
    "Berserk": Record(needs=("amount",)),
    "Illumination": Record(needs=("amount",)),
    "Multiple Heads": Record(usual=(("uses", 5), ("amount", 25), ("regrowth", 10))),
    "Split": Record(usual=(("by", ["lightning", "slashing"]),)),
    "Stone Camouflage": Record(always={"advantage_on": ["stealth"]}, only_in=("rocky",)),
    "Assassinate": Record(terms.ASSASSINATE),
    "Blind Beyond Blindsight": Record(terms.SIGHTLESS),
    "Blood Frenzy": Record(terms.BLOOD_FRENZY),
    "Brave": steadied("frightened"),
    "Cunning Action": Record(terms.BONUS_DASH | terms.BONUS_DISENGAGE | terms.BONUS_HIDE),
    "Dark Devotion": steadied("charmed", "frightened"),
    "Echolocation": Record(terms.ECHOLOCATION),
    "Evasion": Record(terms.EVASION),
    "Fire Absorption": absorbing("fire"),
    "Flyby": Record(terms.FLYBY),
    "Keen Hearing": KEEN,
    "Keen Hearing and Sight": KEEN,
    "Keen Hearing and Smell": KEEN,
    "Keen Senses": KEEN,
    "Keen Sight": KEEN,
    "Keen Sight and Hearing": KEEN,
    "Keen Sight and Smell": KEEN,
    "Keen Smell": KEEN,
    "Legendary Resistance": Record(usual=(("uses", 3),)),
    "Light Sensitivity": Record(terms.SHUNS_LIGHT),
    "Lightning Absorption": absorbing("lightning"),
    "Magic Resistance": Record(terms.MAGIC_RESISTANCE),
    MAGIC_WEAPONS: Record(),
    "Martial Advantage": Record(usual=(("damage", "2d6"),)),
    "Nimble Escape": Record(terms.BONUS_DISENGAGE | terms.BONUS_HIDE),
    "Pack Tactics": Record(terms.PACK_TACTICS),
    "Rampage": Record(terms.RAMPAGE),
    "Reactive": Record(terms.REACTIVE),
    "Reckless": Record(terms.RECKLESS),
    "Regeneration": Record(
        needs=("amount",),
        usual=(("unless", []), ("lingers", False), ("in_sunlight", True), ("below_half", False)),
    ),
    "Relentless": Record(needs=("amount",), usual=(("uses", 1),)),
    "Sneak Attack": Record(needs=("damage",)),
    "Sunlight Sensitivity": Record(terms.SHUNS_SUN),
    "Sure-Footed": steadied("prone"),
    "Surprise Attack": Record(usual=(("damage", "2d6"),)),
    "Swarm": Record(terms.NO_HEALING | terms.SWARM),
    "Two Heads": steadied(
        *("blinded", "charmed", "deafened", "frightened", "stunned", "unconscious"),
        flags=terms.KEEN_SENSES,
    ),
    "Undead Fortitude": Record(terms.UNDEAD_FORTITUDE),
}
RUNNING["Two-Headed"] = RUNNING["Two Heads"]

NO_BEARING = (
    "Amphibious",
    "Beast of Burden",
    "Divine Awareness",
    "Elemental Demise",
    "Ephemeral",
    "Faultless Tracker",
    "Heart Sight",
    "Hellish Rejuvenation",
    "Hold Breath",
    "Inscrutable",
    "Labyrinthine Recall",
    "Limited Amphibiousness",
    "Limited Telepathy",
    "Mimicry",
    "Night Hag Items",
    "Nightmare Haunting",
    "Probing Telepathy",
    "Read Thoughts",
    "Rejuvenation",
    "Shark Telepathy",
    "Shielded Mind",
    "Siege Monster",
    "Speak with Beasts and Plants",
    "Telepathic Bond",
    "Water Breathing",
)

KNOWN = {folded(name): name for name in (*RUNNING, *NO_BEARING)}
DamageTypes = Annotated[list[Annotated[str, one_of("damage type", DAMAGE_TYPES)]], OneOrMany]


class Trait(Model):
    shorthand: ClassVar[str | None] = "name"

    name: Text
    amount: Annotated[Count, Field(ge=1)] | None = None
    uses: Annotated[Count, Field(ge=1)] | None = None
    damage: DamageText | None = None
    unless: DamageTypes | None = None
    lingers: bool | None = None
    in_sunlight: bool | None = None
    below_half: bool | None = None
    regrowth: Count | None = None
    by: DamageTypes | None = None
    absorbs: DamageTypes | None = None
    against: Annotated[list[Condition], OneOrMany] | None = None

    @classmethod
    def complete(cls, given: dict[str, Any]) -> dict[str, Any]:
        spelt = str(given.get("name", ""))
        if name := KNOWN.get(folded(spelt)):
            return {**dict(RUNNING.get(name, Record()).usual), **given, "name": name}
        if close := nearest(spelt, RUNNING, 0.88):
            raise Fault(f"unknown trait {spelt!r}; did you mean {close!r}?")
        return given

    @model_validator(mode="after")
    def check_keys_of_trait(self) -> Self:
        record = RUNNING.get(self.name, Record())
        takes = [*record.needs, *dict(record.usual)]
        for key, value in self:
            if key in record.needs and value is None:
                raise Fault(f"is missing: write {{name: {self.name}, {key}: ...}}", key)
            if key != "name" and value is not None and key not in takes:
                raise Fault(f"{self.name} takes {', '.join(takes) or 'no numbers'}", key)
        return self


def is_ignored(trait: str) -> bool:
    return folded(trait) not in KNOWN
