"""Noticing the events that readied actions wait for. `ready` has the action itself."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.systems.dnd5e.model.actions import ATTACK, USE_POWER, number_of, verb_of
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.choices import ANY_ALLY, ANY_FOE, COMES_WITHIN_REACH, MOVES
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.steps import READIED_ACTION


def watches(watcher: Creature, trigger: i64, creature: Creature) -> bool:
    if not watcher.readied or watcher.trigger != trigger or watcher is creature:
        return False
    if watcher.watched == ANY_FOE:
        return watcher.side != creature.side
    if watcher.watched == ANY_ALLY:
        return watcher.side == creature.side
    return watcher.watched == creature.index


# inline
def notify(fight: Battle, trigger: i64, creature: Creature) -> None:
    """Called before the trigger's own steps go on the agenda, so that those come first."""
    if fight.readied_count:
        alert_watchers(fight, trigger, creature)


def alert_watchers(fight: Battle, trigger: i64, creature: Creature) -> None:
    for watcher in fight.in_play_reversed:
        if watches(watcher, trigger, creature):
            fight.then(READIED_ACTION, watcher.index, creature.index)


def reach_of_readied(watcher: Creature) -> i64:
    number = number_of(watcher.readied)
    if verb_of(watcher.readied) == ATTACK:
        return watcher.sheet.attacks[number].reach
    if verb_of(watcher.readied) == USE_POWER:
        return max(watcher.sheet.powers[number].range, i64(1))
    return 1


def is_entering(fight: Battle, watcher: Creature, mover: Creature, came_from: i64) -> bool:
    if not watches(watcher, COMES_WITHIN_REACH, mover):
        return False
    reach = reach_of_readied(watcher)
    ground = fight.ground
    return (
        ground.distance(watcher, mover) <= reach < ground.distance_from(came_from, mover, watcher)
    )


def notify_of_height(fight: Battle, flier: Creature, came_from: i64) -> None:
    """To fly straight up or down is to move, and may be to come within reach."""
    height = flier.height
    for watcher in fight.in_play_reversed:
        entering = False
        if watches(watcher, COMES_WITHIN_REACH, flier):
            flier.height = came_from
            before = fight.ground.distance(watcher, flier)
            flier.height = height
            entering = fight.ground.distance(watcher, flier) <= reach_of_readied(watcher) < before
        if entering or watches(watcher, MOVES, flier):
            fight.then(READIED_ACTION, watcher.index, flier.index)
