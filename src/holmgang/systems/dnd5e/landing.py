"""An effect reaching its target: the saving throw, and then what it does."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core import paths
from holmgang.core.fight import NOBODY
from holmgang.core.ground import square_at, square_of
from holmgang.systems.dnd5e import checks, health, statuses
from holmgang.systems.dnd5e.codes import (
    AFFECT,
    BY_A_CRITICAL_HIT,
    BY_ITSELF,
    CRITICALLY,
    EVADED,
    HALVED,
    IN_FULL,
)
from holmgang.systems.dnd5e.creature import Creature
from holmgang.systems.dnd5e.effects import FREE, Effect
from holmgang.systems.dnd5e.senses import cover_bonus
from holmgang.systems.dnd5e.state import Battle
from holmgang.systems.dnd5e.terms import ANY_CONDITION, DEX, EVASION, NO_ABILITY, PRONE, RAMPAGE

# Beside the ways in which an effect lands: not at all.
SAVED: Final = -1


def works_on(effect: Effect, target: Creature) -> bool:
    sheet = target.sheet
    return sheet.size <= effect.largest and (effect.types >> sheet.type) & 1 != 0


def is_warded(target: Creature, effect: Effect) -> bool:
    for active in target.actives:
        if active.status is effect.on_save or active.status.stops_spell == effect.name:
            return True
    return False


def offer_save(fight: Battle, source: Creature, target: Creature, effect: Effect, how: i64) -> None:
    """A rider is part of the blow, so it does not strike again at someone whom the blow felled."""
    by = how & 3
    rolled = how - by
    rider = by != BY_ITSELF
    if not target.is_present() or (rider and not target.is_standing() and not effect.drains):
        return
    if not works_on(effect, target) or is_warded(target, effect):
        fight.note(target, "unaffected", FREE, effect.name)
        return
    if effect.when or effect.run_up:
        fight.note(source, "rider", FREE, effect.name)
    outcome: i64 = CRITICALLY if by == BY_A_CRITICAL_HIT else IN_FULL
    if effect.save != NO_ABILITY:
        outcome = roll_save(fight, source, target, effect, rider)
    if outcome != SAVED:
        fight.then(AFFECT, source.index, target.index, effect.index, rolled + outcome)
    elif effect.follow_up >= 0:
        pounce(fight, source, target, effect)


def roll_save(
    fight: Battle, source: Creature, target: Creature, effect: Effect, rider: bool
) -> i64:
    sheltered = effect.save == DEX and not effect.ignores_cover and not rider
    cover = cover_bonus(fight, target, source) if sheltered else 0
    threat = 0 if effect.status is None else effect.status.flags & ANY_CONDITION
    saved = checks.saves(
        fight, target, effect.save, effect.dc, effect.name, effect.magical, cover, threat
    )
    if saved and effect.on_save is not None:
        statuses.begin(fight, target, effect.on_save, source.index)
    evades = effect.half_on_save and effect.save == DEX and target.flags & EVASION != 0
    if not saved:
        return EVADED if evades else IN_FULL
    return HALVED if effect.half_on_save and not evades else SAVED


def affect(fight: Battle, source: Creature, target: Creature, effect: Effect, how: i64) -> None:
    if effect.damage:
        may_rampage = source.flags & RAMPAGE != 0 and target.hp > 0
        health.deal_damage(fight, source, target, effect, how)
        if may_rampage and target.hp == 0:
            rampage(fight, source, target)
    if effect.only_damages or how & 3 == HALVED or not target.is_present():
        return
    if effect.healing is not None:
        health.heal(fight, target, health.roll_points(fight, source, effect.healing, "healing"))
    if effect.temporary is not None:
        points = health.roll_points(fight, source, effect.temporary, "temporary hit points")
        health.bolster(fight, target, points)
    if effect.stabilises:
        health.stabilise(fight, target)
    if effect.push:
        push(fight, source, target, effect.push)
    if effect.status is not None:
        health.afflict(fight, target, effect.status, source.index, effect.index)
    if effect.follow_up >= 0:
        pounce(fight, source, target, effect)
    if effect.drains:
        health.drain(fight, target, fight.turn.last_damage)


def pounce(fight: Battle, source: Creature, target: Creature, effect: Effect) -> None:
    """The bonus attack needs a prone target, whatever put it there."""
    if target.flags & PRONE and fight.turn.who == source.index:
        fight.turn.follow_up = effect.follow_up
        fight.turn.follow_up_on = target.index


def rampage(fight: Battle, source: Creature, fallen: Creature) -> None:
    """Felling someone up close earns half a move and a bite, as a bonus action."""
    turn = fight.turn
    mine = turn.who == source.index and turn.bonus_action and turn.follow_up == NOBODY
    if mine and fight.ground.distance(source, fallen) <= 1:
        turn.follow_up = source.sheet.bite
        source.moved -= source.speed


def push(fight: Battle, source: Creature, target: Creature, squares: i64) -> None:
    """In a straight line until something is in the way. It provokes nothing."""
    start = here = square_of(target)
    dx = 2 * (target.x - source.x) + target.width - source.width
    dy = 2 * (target.y - source.y) + target.width - source.width
    if fight.ground.brawl or (dx == 0 and dy == 0):
        return
    way: i64 = 1 if squares > 0 else -1
    towards = square_at(target.x + way * dx, target.y + way * dy)
    for strides in range(i64(1), way * squares + 1):
        ahead = paths.along(start, towards, strides)
        if paths.footing(fight, target, ahead) != paths.FREE:
            break
        if paths.stride_cost(fight, target, here, ahead, False) == 0:
            break
        here = ahead
    if here != start:
        fight.note(target, "pushed")
        fight.move(target, here)
        target.cover = 0
        statuses.loosen_grips(fight)
