"""The statuses that belong to the rules, and to no sheet: the conditions, Dodge and Help."""

from __future__ import annotations

from typing import Final

from holmgang.systems.dnd5e.model import status_flags
from holmgang.systems.dnd5e.model.constants import CONDITIONS
from holmgang.systems.dnd5e.model.effect import Status
from holmgang.systems.dnd5e.model.flags import (
    ATTACKED_WITH_ADVANTAGE,
    ATTACKS_RECKLESSLY,
    DODGING,
    HELPED,
    LOOKS_AWAY,
    UNCONSCIOUS,
)

DODGE_STATUS: Final = Status("dodge", DODGING, 1)
HELP_STATUS: Final = Status("help", HELPED, 1)
CONDITION_STATUSES: Final = {name: Status(name, 1 << bit) for bit, name in enumerate(CONDITIONS)}
GRAPPLED_STATUS: Final = CONDITION_STATUSES["grappled"]
RECKLESS_STATUS: Final = Status("reckless", ATTACKS_RECKLESSLY | ATTACKED_WITH_ADVANTAGE, 1)
AVERTED_STATUS: Final = Status("looking away", LOOKS_AWAY, 1)
BERSERK_STATUS: Final = Status("berserk")
BERSERK_STATUS.status_flags = status_flags.BERSERK
DISPELLED_STATUS: Final = Status("Dispel Magic", UNCONSCIOUS, 10)


def numbered(statuses: list[Status]) -> list[Status]:
    for place, status in enumerate(statuses):
        status.index = -1 - place
    return statuses


# Saves hold the places, so a new one goes last.
BUILT_IN: Final = numbered(
    [
        DODGE_STATUS,
        HELP_STATUS,
        *CONDITION_STATUSES.values(),
        RECKLESS_STATUS,
        AVERTED_STATUS,
        BERSERK_STATUS,
        DISPELLED_STATUS,
    ]
)
