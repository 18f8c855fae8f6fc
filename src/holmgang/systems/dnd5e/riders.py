"""What comes with a hit beside its damage, and when."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.ground import x_of, y_of
from holmgang.systems.dnd5e import codes, terms
from holmgang.systems.dnd5e.advantage import has_ally_at
from holmgang.systems.dnd5e.creature import Creature
from holmgang.systems.dnd5e.effects import (
    ALLY_IS_NEAR,
    CAUGHT_OFF_GUARD,
    TARGET_IS_SURPRISED,
    WHEN_STRUCK,
    Attack,
    Effect,
)
from holmgang.systems.dnd5e.state import Battle


def applies(fight: Battle, attacker: Creature, target: Creature, rider: Effect, lean: i64) -> bool:
    if rider.once_a_turn and fight.turn.extra_damage_by == attacker.index:
        return False
    if rider.run_up and run_up(fight, attacker, target) < rider.run_up:
        return False
    if rider.when == TARGET_IS_SURPRISED:
        return fight.round <= 1 and target.flags & (terms.SURPRISED | terms.WAS_SURPRISED) != 0
    if rider.when == ALLY_IS_NEAR:
        return has_ally_at(fight, attacker, target)
    if rider.when == CAUGHT_OFF_GUARD:
        return lean > 0 or (lean == 0 and has_ally_at(fight, attacker, target))
    return True


def run_up(fight: Battle, attacker: Creature, target: Creature) -> i64:
    """How much nearer to the target it has come this turn, unless it has already charged."""
    start = fight.turn.set_out_from
    if start == 0 or fight.turn.who != attacker.index:
        return 0
    ground = fight.ground
    then = ground.span(attacker, x_of(start), y_of(start), target)
    return then - ground.span(attacker, attacker.x, attacker.y, target)


def add(
    fight: Battle, attacker: Creature, target: Creature, attack: Attack, by: i64, lean: i64
) -> None:
    if target.sheet.answers & WHEN_STRUCK and attack.melee:
        for number, power in enumerate(target.sheet.powers):
            if (
                power.answers == WHEN_STRUCK
                and fight.ground.distance(target, attacker) <= power.range
            ):
                fight.then(codes.GO_OFF, target.index, attacker.index, number)
    once = charged = False
    for rider in reversed(attack.riders):
        if applies(fight, attacker, target, rider, lean):
            once = once or rider.once_a_turn
            charged = charged or rider.run_up > 0
            fight.then(codes.SAVE, attacker.index, target.index, rider.index, by)
    # Only now, since all the riders of one hit share the chance.
    if once:
        fight.turn.extra_damage_by = attacker.index
    if charged:
        fight.turn.set_out_from = 0


def is_held_with(attack: Attack, attacker: Creature, target: Creature) -> bool:
    for active in target.actives:
        status = active.status
        if (
            active.source == attacker.index
            and status.flags & terms.GRAPPLED
            and status.name == attack.name
        ):
            return True
    return False


def suits(fight: Battle, attacker: Creature, target: Creature, attack: Attack) -> bool:
    """For attacks that only some targets allow: the prone, the small, or the one in its jaws."""
    if target.sheet.size > attack.largest or (attack.needs and not target.flags & attack.needs):
        return False
    if attack.holds == 0 or is_held_with(attack, attacker, target):
        return True
    held: i64 = 0
    for other in fight.creatures:
        if other.is_standing() and is_held_with(attack, attacker, other):
            held += 1
    return held < attack.holds
