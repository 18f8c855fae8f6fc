"""Damage that no fighter deals: whatever the game master says that there is."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.dice import flat
from holmgang.core.fight import NOBODY
from holmgang.systems.dnd5e import checks, codes, damage, events, health, landing, terms
from holmgang.systems.dnd5e.creature import Creature
from holmgang.systems.dnd5e.state import Battle


def described(type: i64, ability: i64, dc: i64, half: bool, magical: bool) -> i64:
    """As one number, for a step. The type and the ability are -1 if there is none."""
    return type + 1 | (ability + 1) << 5 | i64(half) << 8 | i64(magical) << 9 | dc << 10


def ability_in(how: i64) -> i64:
    return ((how >> 5) & 7) - 1


def harm(fight: Battle, target: Creature, amount: i64, how: i64) -> None:
    type = (how & 31) - 1
    ability = ability_in(how)
    half = (how >> 8) & 1 != 0
    magical = (how >> 9) & 1 != 0
    if not target.is_present():
        return
    changes: damage.Changes = []
    points = amount
    if ability >= 0:
        saved = checks.saves(fight, target, ability, how >> 10, "damage", magical)
        evades = half and landing.evades(target, ability)
        if saved or evades:
            spared = saved and (evades or not half)
            points = damage.changed(changes, "save", i64(0) if spared else amount // 2)
    health.constant(fight, flat(amount))
    harms: list[events.Harm] = []
    absorbed: i64 = 0
    if type >= 0:
        if points and (target.sheet.splits_by >> type) & 1:
            fight.then(codes.SPLIT, target.index)
        if (target.sheet.absorbs >> type) & 1:
            absorbed = points
            points = damage.changed(changes, "immunity", 0)
        else:
            made_of = terms.MAGICAL if magical else 0
            points = damage.after_defences(target, type, made_of, points, changes)
        harms.append(events.Harm(terms.DAMAGE_TYPES[type], fight.throw, tuple(changes or [])))
    types = i64(1) << type if type >= 0 and points else i64(0)
    health.hurt(fight, target, points, NOBODY, False, harms, types)
    if absorbed and target.is_standing():
        fight.note(target, "absorbs")
        health.heal(fight, target, health.constant(fight, flat(absorbed)))
