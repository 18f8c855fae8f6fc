"""Every trait that is known by name. Any other is ignored."""

from __future__ import annotations

from holmgang.files.dnd5e.catalogues.class_traits import OF_CHARACTERS
from holmgang.files.dnd5e.catalogues.monster_traits import NO_BEARING, OF_MONSTERS
from holmgang.files.reading.document import folded

RUNNING = {**OF_MONSTERS, **OF_CHARACTERS}
KNOWN = {folded(name): name for name in (*RUNNING, *NO_BEARING)}


def is_ignored(trait: str) -> bool:
    return folded(trait) not in KNOWN
