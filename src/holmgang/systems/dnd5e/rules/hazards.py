"""Damage that the game master deals by hand, as from a trap. It is packed to fit in one step."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.dice import flat
from holmgang.core.fight import NOBODY
from holmgang.systems.dnd5e.model import constants, events, steps
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.rules import apply_effect, damage, hit_points, saves

AMOUNT_BITS: Final = 17
MOST_AMOUNT: Final = (1 << AMOUNT_BITS) - 1


def packed_damage(type: i64, ability: i64, dc: i64, half: bool, magical: bool) -> i64:
    """As one number, for a step. The type and the ability are -1 if there is none."""
    return type + 1 | (ability + 1) << 5 | i64(half) << 8 | i64(magical) << 9 | dc << 10


def ability_in(how: i64) -> i64:
    return ((how >> 5) & 7) - 1


def packed_part(place: i64, amount: i64, type: i64) -> i64:
    """A second or a third type of damage, as bits to put beside the first amount."""
    return (amount | (type + 1) << AMOUNT_BITS) << (AMOUNT_BITS + place * (AMOUNT_BITS + 5))


def deal(fight: Battle, target: Creature, amounts: i64, how: i64) -> None:
    type = (how & 31) - 1
    ability = ability_in(how)
    half = (how >> 8) & 1 != 0
    magical = (how >> 9) & 1 != 0
    if not target.is_present():
        return
    saved = ability >= 0 and saves.makes_save(fight, target, ability, how >> 10, "damage", magical)
    evades = ability >= 0 and half and apply_effect.evades(target, ability)
    harms: list[events.Harm] = []
    total: i64 = 0
    types: i64 = 0
    absorbed: i64 = 0
    points = amounts & MOST_AMOUNT
    rest = amounts >> AMOUNT_BITS
    while True:
        changes: damage.Changes = []
        hit_points.flat_result(fight, flat(points))
        if saved or evades:
            spared = saved and (evades or not half)
            points = damage.record_change(changes, "save", i64(0) if spared else points // 2)
        if type >= 0:
            if points and (target.sheet.splits_by >> type) & 1:
                fight.then(steps.SPLIT, target.index)
            if (target.sheet.absorbs >> type) & 1:
                absorbed += points
                points = damage.record_change(changes, "immunity", 0)
            else:
                made_of = constants.MAGICAL if magical else 0
                points = damage.after_defences(target, type, made_of, points, changes)
            harms.append(
                events.Harm(constants.DAMAGE_TYPES[type], fight.throw, tuple(changes or []))
            )
            types |= i64(1) << type if points else i64(0)
        total += points
        if rest == 0:
            break
        points = rest & MOST_AMOUNT
        type = ((rest >> AMOUNT_BITS) & 31) - 1
        rest >>= AMOUNT_BITS + 5
    hit_points.hurt(fight, target, total, NOBODY, False, harms, types)
    if absorbed and target.is_standing():
        fight.note(target, "absorbs")
        hit_points.heal(fight, target, hit_points.flat_result(fight, flat(absorbed)))
