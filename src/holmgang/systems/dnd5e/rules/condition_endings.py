"""Which statuses are ended by time, by a cure, by use or by breaking free."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.fighter import LOST
from holmgang.systems.dnd5e.model import status_flags
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.built_in_statuses import HELP_STATUS
from holmgang.systems.dnd5e.model.constants import CURSE, DISEASE
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.flags import ANY_CONDITION, EXHAUSTED, HELPED
from holmgang.systems.dnd5e.model.status import ActiveStatus
from holmgang.systems.dnd5e.rules import conditions, hit_points


def end_all_of(fight: Battle, creature: Creature, one: ActiveStatus) -> None:
    """With the others that the same ability gave it: the rest of a stack, or a worse stage."""
    for active in list(creature.active_statuses):
        status = active.status
        same = active.source == one.source and status.name == one.status.name and status.harmful
        same = same and not one.status.is_hold()
        if active is one or (
            same
            and (
                status.stacks
                or status.status_flags & one.status.status_flags & status_flags.ATTACHED
                or (one.status.others_may_free == status.others_may_free and not status.is_hold())
            )
        ):
            conditions.end(fight, creature, active)


def use_up_help(fight: Battle, creature: Creature, about: i64) -> None:
    if creature.flags & HELPED:
        for active in list(creature.active_statuses):
            if active.status is HELP_STATUS and active.about == about:
                conditions.end(fight, creature, active)


def cure(fight: Battle, creature: Creature, tags: i64) -> None:
    for active in list(creature.active_statuses):
        if active.status.curable_tags() & tags:
            conditions.end(fight, creature, active)
    if tags & (CURSE | DISEASE):
        creature.afflictions = 0
    if tags & EXHAUSTED and creature.exhaustion:
        creature.exhaustion -= 1
    creature.clear_flags(tags & ANY_CONDITION)


def count_down(fight: Battle, clock: Creature, end_of_turn: bool) -> None:
    if not clock.is_clock_for_others:
        count_down_on(fight, clock, clock, end_of_turn)
        return
    clock.is_clock_for_others = False
    for creature in fight.in_play:
        if is_timed_by(creature, clock):
            clock.is_clock_for_others |= creature is not clock
            count_down_on(fight, creature, clock, end_of_turn)


def count_down_on(fight: Battle, creature: Creature, clock: Creature, end_of_turn: bool) -> None:
    ends = False
    for active in creature.active_statuses:
        ends = ends or (active.turns == 1 and is_due(active, clock, end_of_turn))
    # An ending changes the list.
    for active in list(creature.active_statuses) if ends else creature.active_statuses:
        if is_due(active, clock, end_of_turn):
            active.turns -= 1
            if active.turns == 0:
                expire(fight, creature, active)


# inline
def is_timed_by(creature: Creature, clock: Creature) -> bool:
    return any(active.clock == clock.index for active in creature.active_statuses)


# inline
def is_a_clock(fight: Battle, clock: Creature) -> bool:
    """Whether its turns count for any status."""
    if not clock.is_clock_for_others:
        return is_timed_by(clock, clock)
    return any(is_timed_by(creature, clock) for creature in fight.in_play)


def expire(fight: Battle, creature: Creature, active: ActiveStatus) -> None:
    if active.status.stays_away & creature.sheet.kinds and active in creature.active_statuses:
        hit_points.take_out(fight, creature, LOST, "is sent away")
    else:
        conditions.end(fight, creature, active)


# inline
def is_due(active: ActiveStatus, clock: Creature, end_of_turn: bool) -> bool:
    if active.clock != clock.index or active.turns == 0:
        return False
    return active.status.at_end_of_turn == end_of_turn
