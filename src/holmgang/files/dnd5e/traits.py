"""The traits that run, and those that have no bearing on a fight. Any other is ignored."""

from __future__ import annotations

from holmgang.files.document import folded
from holmgang.systems.dnd5e import terms

MAGIC_WEAPONS = "Magic Weapons"

# Each with the flags that it gives.
RUNNING = {
    "Cunning Action": terms.BONUS_DASH | terms.BONUS_DISENGAGE | terms.BONUS_HIDE,
    "Keen Hearing": terms.KEEN_SENSES,
    "Keen Hearing and Sight": terms.KEEN_SENSES,
    "Keen Hearing and Smell": terms.KEEN_SENSES,
    "Keen Senses": terms.KEEN_SENSES,
    "Keen Sight": terms.KEEN_SENSES,
    "Keen Sight and Hearing": terms.KEEN_SENSES,
    "Keen Sight and Smell": terms.KEEN_SENSES,
    "Keen Smell": terms.KEEN_SENSES,
    "Magic Resistance": terms.MAGIC_RESISTANCE,
    MAGIC_WEAPONS: 0,
    "Nimble Escape": terms.BONUS_DISENGAGE | terms.BONUS_HIDE,
    "Pack Tactics": terms.PACK_TACTICS,
}

NO_BEARING = (
    "Amphibious",
    "Beast of Burden",
    "Divine Awareness",
    "Hellish Rejuvenation",
    "Hold Breath",
    "Labyrinthine Recall",
    "Limited Amphibiousness",
    "Limited Telepathy",
    "Mimicry",
    "Probing Telepathy",
    "Rejuvenation",
    "Speak with Beasts and Plants",
    "Telepathic Bond",
    "Water Breathing",
)

KNOWN = {folded(name): name for name in (*RUNNING, *NO_BEARING)}


def flags_of(traits: list[str]) -> int:
    flags = 0
    for trait in traits:
        flags |= RUNNING.get(trait, 0)
    return flags


def is_ignored(trait: str) -> bool:
    return folded(trait) not in KNOWN
