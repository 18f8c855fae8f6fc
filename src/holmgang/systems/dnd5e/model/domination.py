"""Whose side someone is on who obeys a foe, as the dominated and the possessed do."""

from __future__ import annotations

from librt.vecs import vec

from holmgang.systems.dnd5e.model import status_flags
from holmgang.systems.dnd5e.model.creature import Creature


def update_sides(creatures: vec[Creature]) -> None:
    """The dominated fight for their master while it has a free foe. Then they are captives."""
    for creature in creatures:
        control = creature.status_with(status_flags.CONTROLLED)
        if control is not None and control.source >= 0:
            masters = creatures[control.source].setup.side
            needed = any(is_free(other) and other.side != masters for other in creatures)
            creature.side = masters if needed else creature.setup.side


def is_free(creature: Creature) -> bool:
    return creature.is_standing() and not creature.status_flags & status_flags.CONTROLLED


def is_captive(creatures: vec[Creature], creature: Creature) -> bool:
    """Whether it only stands there, while its master's side does with it as they like."""
    control = creature.status_with(status_flags.CONTROLLED)
    if control is None or control.source < 0:
        return False
    return creature.side != creatures[control.source].setup.side
