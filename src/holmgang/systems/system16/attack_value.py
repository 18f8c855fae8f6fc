"""What an attack is worth to `smart`."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.fight import NOBODY
from holmgang.systems.system16.movement import can_run_up_to, has_way_to
from holmgang.systems.system16.positioning import close_harm, expected, is_threatened, prefers_melee
from holmgang.systems.system16.sheet import Weapon
from holmgang.systems.system16.state import (
    ATTACK,
    Battle,
    Figure,
)

# Puts any sensible attack on the foe that it prefers before all others.
FAVOURED: Final = 1e6
# Hits on one foe add up to a fall, but an intent against someone already fallen is lost. These
# weigh the share of the foe that friends have declared for, and its square.
GANGING_UP: Final = 0.5
OVERKILL: Final = 0.7
LEAST: Final = 0.02
# What is left of an attack's worth if the run to it gives a free attack, gives up cover, or
# neither.
TURNING_ITS_BACK: Final = 0.2
LEAVING_COVER: Final = 0.6
RUNNING: Final = 0.95


def worth(fight: Battle, me: Figure, weapon: Weapon, foe: Figure, favourite: i64) -> float:
    """The foe's threat, times the share of it that the attack should take; 0 if out of reach.

    Call `count_declared_damage` first.
    """
    if not can_reach(fight, me, weapon, foe):
        return 0.0
    left = max(foe.seeming_health(), 1.0)
    taken = fight.pledged[foe.index] / left
    # The small terms keep the harmless and the hopeless in order.
    value = (blow(fight, me, weapon, foe) + 0.001) / left * (foe.seeming_menace() + 0.1)
    value *= max((1.0 + GANGING_UP * taken) * (1.0 - OVERKILL * taken * taken), LEAST)
    value *= fight.preference(me, foe)
    if weapon.melee and fight.ground.distance(me, foe) > 1:
        if is_threatened(fight, me):
            # In a corridor, the foe at hand may bar the way to the others.
            barred = fight.ground.mapped and not has_way_to(fight, me, foe)
            return 0.0 if barred else value * TURNING_ITS_BACK
        value *= LEAVING_COVER if me.cover else RUNNING
    if foe.index != favourite or taken >= 1.0:
        return value
    # A swordsman with a foe upon him does not throw stones at another.
    distracted = not weapon.melee and fight.ground.distance(me, foe) > 1 and prefers_melee(me)
    return value if distracted and is_threatened(fight, me) else value * FAVOURED


def can_reach(fight: Battle, me: Figure, weapon: Weapon, foe: Figure) -> bool:
    if weapon.melee:
        return can_run_up_to(fight, me, foe)
    return fight.ground.distance(me, foe) <= weapon.very_long


def blow(fight: Battle, me: Figure, weapon: Weapon, foe: Figure) -> float:
    return close_harm(fight, me, weapon, foe) if weapon.melee else expected(fight, me, weapon, foe)


def count_pledges(fight: Battle, me: Figure) -> None:
    """For each foe, the damage expected of the friends who strike at it first."""
    pledged = fight.pledged
    for who in range(i64(len(pledged))):
        pledged[who] = 0.0
    for who in range(me.index):
        friend = fight.figures[who]
        if friend.side == me.side and friend.target != NOBODY:
            weapon = friend.sheet.weapons[friend.intent - ATTACK]
            pledged[friend.target] += blow(fight, friend, weapon, fight.figures[friend.target])
