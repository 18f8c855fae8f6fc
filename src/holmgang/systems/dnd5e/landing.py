"""An effect reaching its target: the saving throw, and then what it does."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.systems.dnd5e import checks, health, statuses
from holmgang.systems.dnd5e.codes import (
    AFFECT,
    BY_A_CRITICAL_HIT,
    BY_ITSELF,
    CRITICALLY,
    HALVED,
    IN_FULL,
)
from holmgang.systems.dnd5e.creature import Creature
from holmgang.systems.dnd5e.effects import FREE, Effect
from holmgang.systems.dnd5e.senses import cover_bonus
from holmgang.systems.dnd5e.state import Battle
from holmgang.systems.dnd5e.terms import DEX, NO_ABILITY


def works_on(effect: Effect, target: Creature) -> bool:
    sheet = target.sheet
    return sheet.size <= effect.largest and (effect.types >> sheet.type) & 1 != 0


def is_warded(target: Creature, effect: Effect) -> bool:
    for active in target.actives:
        if active.status.stops_spell == effect.name:
            return True
    return False


def offer_save(fight: Battle, source: Creature, target: Creature, effect: Effect, by: i64) -> None:
    """A rider is part of the blow, so it does not strike again at someone whom the blow felled."""
    rider = by != BY_ITSELF
    if not target.is_present() or (rider and not target.is_standing()):
        return
    if not works_on(effect, target) or is_warded(target, effect):
        fight.note(target, "unaffected", FREE, effect.name)
    elif effect.save == NO_ABILITY:
        how: i64 = CRITICALLY if by == BY_A_CRITICAL_HIT else IN_FULL
        fight.then(AFFECT, source.index, target.index, effect.index, how)
    else:
        sheltered = effect.save == DEX and not effect.ignores_cover and not rider
        cover = cover_bonus(fight, target, source) if sheltered else 0
        if not checks.saves(
            fight, target, effect.save, effect.dc, effect.name, effect.magical, cover
        ):
            fight.then(AFFECT, source.index, target.index, effect.index, IN_FULL)
        elif effect.half_on_save:
            fight.then(AFFECT, source.index, target.index, effect.index, HALVED)


def affect(fight: Battle, source: Creature, target: Creature, effect: Effect, how: i64) -> None:
    if effect.damage:
        health.deal_damage(fight, source, target, effect, how)
    if how == HALVED or not target.is_present():
        return
    if effect.healing is not None:
        health.heal(fight, target, health.roll_points(fight, source, effect.healing, "healing"))
    if effect.temporary is not None:
        points = health.roll_points(fight, source, effect.temporary, "temporary hit points")
        health.bolster(fight, target, points)
    if effect.stabilises:
        health.stabilise(fight, target)
    if effect.status is not None:
        statuses.begin(fight, target, effect.status, source.index, effect.index)
