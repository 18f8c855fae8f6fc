"""The bits of `Creature.sense_flags`: senses that a status gives."""

from __future__ import annotations

from typing import Final

SEES_INVISIBLE: Final = 1 << 0
TRUESIGHT: Final = 1 << 1
SEES_IN_DARKNESS: Final = 1 << 2
# Nobody in metal armour is hidden from it within 30 feet.
SMELLS_IRON: Final = 1 << 3
# To 60 feet.
DARKVISION: Final = 1 << 4
