"""What the keys `keeps` and `resists` mean for a creature just now."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.fighter import DEAD, DYING, OUT
from holmgang.core.steering import NOT_KEPT, UNTIL_A_FRIEND_IS_DOWN, UNTIL_BLOODIED
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.creature import Creature

# `Steering.resists` is one more than the word's place.
RESISTS: Final = ("always", "conditions", "disabling", "never")
ALWAYS: Final = 1
CONDITIONS: Final = 2
DISABLING: Final = 3


# inline
def is_kept(fight: Battle, me: Creature, ability: i64) -> bool:
    """`ability` is an attack's number, or a power's `use_index`."""
    return me.steering is not None and is_kept_by_steering(fight, me, ability)


# seldom
def is_kept_by_steering(fight: Battle, me: Creature, ability: i64) -> bool:
    steering = me.steering
    assert steering is not None
    until: i64 = steering.kept.get(ability, NOT_KEPT)
    if until == UNTIL_BLOODIED:
        return 2 * me.hp > me.effective_max_hp()
    if until == UNTIL_A_FRIEND_IS_DOWN:
        return not has_a_friend_down(fight, me)
    return until < 0 or not steering.has_reached(until)


def has_a_friend_down(fight: Battle, me: Creature) -> bool:
    """The summoned do not count."""
    for other in fight.creatures:
        fallen = other.fate == OUT or other.fate == DYING or other.fate == DEAD
        if fallen and other.setup.side == me.setup.side and other.setup.master < 0:
            return True
    return False
