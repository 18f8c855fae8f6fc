"""What keeps a status from taking hold."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.fight import NOBODY
from holmgang.systems.dnd5e.model import status_flags
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.constants import MEDIUM
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.effect import Status
from holmgang.systems.dnd5e.model.flags import (
    ANY_CONDITION,
    CHARMED,
    FRIGHTENED,
    GRAPPLED,
    PARALYZED,
    PETRIFIED,
    POISONED,
    RESTRAINED,
)
from holmgang.systems.dnd5e.model.status_flags import ENGULFED


def is_immune(creature: Creature, status: Status) -> bool:
    """A paralysing poison does nothing at all to someone who cannot be poisoned."""
    immunities = creature.immunities
    if creature.flags & PETRIFIED:
        immunities |= POISONED
    if status.magical and creature.status_flags & status_flags.FREE_MOVEMENT:
        immunities |= PARALYZED | RESTRAINED
    if status.tags & immunities:
        return True
    conditions = status.flags & ANY_CONDITION
    if conditions & (POISONED | GRAPPLED) & immunities:
        return True
    if conditions & (CHARMED | FRIGHTENED) & immunities:
        return True
    return conditions != 0 and conditions & ~immunities == 0


def is_warded_against_source(
    fight: Battle, creature: Creature, status: Status, source: i64
) -> bool:
    """The kinds that one is warded from can neither charm nor frighten one."""
    if source != NOBODY and status.flags & (CHARMED | FRIGHTENED):
        for ward in creature.statuses:
            if ward.wards_from & fight.creatures[source].sheet.kinds:
                return True
    return False


def source_is_full(fight: Battle, creature: Creature, status: Status, source: i64) -> bool:
    """Whether its source has it on as many others as it can."""
    engulfs = status.status_flags & ENGULFED
    held: i64 = 0
    for other in fight.in_play:
        for active in other.active_statuses:
            alike = active.status is status or active.status.status_flags & engulfs != 0
            if alike and active.source == source and other is not creature:
                if engulfs and max(other.size, creature.size) > MEDIUM:
                    # One who is Large takes all the room.
                    return True
                held += 1
    return held >= status.most_held
