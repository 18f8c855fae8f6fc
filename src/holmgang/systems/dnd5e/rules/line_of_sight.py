"""Seeing a place and not a creature, for the powers that need that."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.ground import x_of, y_of
from holmgang.systems.dnd5e.model import status_flags
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.flags import LOOKS_AWAY
from holmgang.systems.dnd5e.rules.light import is_obscured, sees_truly
from holmgang.systems.dnd5e.rules.senses import UNSEEING, can_perceive


def is_shut_in(viewer: Creature) -> bool:
    enclosed = status_flags.SWALLOWED | status_flags.ENCASED | status_flags.BANISHED
    return viewer.status_flags & enclosed != 0 or viewer.underground


def has_eyesight(fight: Battle, viewer: Creature) -> bool:
    """Whether it would see a light before its face. Blindsight does not."""
    if viewer.flags & UNSEEING & ~LOOKS_AWAY:
        return False
    return not (fight.zones and is_obscured(fight, viewer, viewer, sees_truly(viewer, 1)))


def sees_nowhere(fight: Battle, viewer: Creature) -> bool:
    """However well the place is lit."""
    if is_shut_in(viewer):
        return True
    return viewer.sheet.blindsight == 0 and not has_eyesight(fight, viewer)


def sees_square(fight: Battle, viewer: Creature, square: i64) -> bool:
    if is_shut_in(viewer):
        return False
    if not (viewer.flags & UNSEEING or fight.ground.mapped or fight.zones):
        return True
    # It sees the square if it would see someone who stood there.
    marker = Creature(viewer.setup, viewer.sheet)
    marker.x = x_of(square)
    marker.y = y_of(square)
    marker.height = 0
    marker.width = 1
    return can_perceive(fight, viewer, marker)
