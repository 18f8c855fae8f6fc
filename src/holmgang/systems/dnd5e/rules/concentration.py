"""Beginning to concentrate, and keeping it up. What ends with it is in `conditions`."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.fight import NOBODY
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.constants import (
    CON,
)
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.rules import conditions
from holmgang.systems.dnd5e.rules.conditions import end_concentration
from holmgang.systems.dnd5e.rules.saves import makes_save


def keep_concentration(fight: Battle, caster: Creature, dc: i64) -> None:
    if caster.concentration != NOBODY and not makes_save(fight, caster, CON, dc, "", False):
        conditions.end_concentration(fight, caster)


def concentrate(fight: Battle, caster: Creature, power: i64) -> None:
    end_concentration(fight, caster)
    caster.concentration = power
