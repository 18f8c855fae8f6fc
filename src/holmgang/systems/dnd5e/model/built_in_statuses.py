"""The statuses that belong to the rules, and to no sheet: the conditions, Dodge and Help."""

from __future__ import annotations

from typing import Final

from holmgang.systems.dnd5e.model import status_flags
from holmgang.systems.dnd5e.model.constants import (
    ATTACKS_RECKLESSLY,
    CONDITIONS,
    DODGING,
    EASIER_TO_HIT,
    HELPED,
    LOOKS_AWAY,
    UNCONSCIOUS,
)
from holmgang.systems.dnd5e.model.effect import Status


def built_in() -> list[Status]:
    statuses = [Status("dodge", DODGING, 1), Status("help", HELPED, 1)]
    statuses += [Status(name, 1 << bit) for bit, name in enumerate(CONDITIONS)]
    statuses.append(Status("reckless", ATTACKS_RECKLESSLY | EASIER_TO_HIT, 1))
    statuses.append(Status("looking away", LOOKS_AWAY, 1))
    statuses += [Status("berserk"), Status("Dispel Magic", UNCONSCIOUS, 10)]
    statuses[-2].knacks = status_flags.BERSERK
    for place, status in enumerate(statuses):
        status.index = -1 - place
    return statuses


BUILT_IN: Final = built_in()
DODGE_STATUS: Final = BUILT_IN[0]
HELP_STATUS: Final = BUILT_IN[1]
RECKLESS_STATUS: Final = BUILT_IN[17]
AVERTED_STATUS: Final = BUILT_IN[18]
BERSERK_STATUS: Final = BUILT_IN[19]
DISPELLED_STATUS: Final = BUILT_IN[20]
GRAPPLED_STATUS: Final = BUILT_IN[6]
