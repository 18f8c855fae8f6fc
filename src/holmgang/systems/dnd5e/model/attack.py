"""Attacks and the weapons that they are made with. None of it changes."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.dice import Dice
from holmgang.core.distributions import added
from holmgang.systems.dnd5e.model.constants import GARGANTUAN
from holmgang.systems.dnd5e.model.effect import Effect

# What an attack on someone whom it holds gets
HELD_ADVANTAGE: Final = 1
HELD_HITS: Final = 2


class Attack:
    """One way to make an attack roll. A spear gives three: one hand, two hands, and thrown."""

    def __init__(self, name: str, to_hit: i64, hit: Effect) -> None:
        self.name = name
        self.verb = "attack"
        self.to_hit = to_hit
        # What the bonus is made of, where it is worked out: such as ("str", 3).
        self.modifiers: tuple[tuple[str, int], ...] = ()
        self.hit = hit
        self.on_hit: list[Effect] = []
        self.mean_damage = added([part.mean for part in hit.damage])
        self.melee = True
        # The reach, or the normal range; and the farthest that it goes.
        self.reach: i64 = 1
        self.farthest: i64 = 1
        # Its weapon among those carried; -1 if it is always at hand.
        self.weapon: i64 = -1
        self.both_hands = False
        self.thrown = False
        self.loading = False
        self.too_heavy = False
        self.clumsy_up_close = False
        # The hit when it is made as the second of two weapons, if it can be.
        self.second_hit: Effect | None = None
        # The hit when its maker has half its hit points or fewer, if that differs.
        self.hurt_hit: Effect | None = None
        # Whether only some targets will do: those with one of the flags `needs`, those up to a
        # size, or those that it holds once it `holds` as many as it can.
        self.has_target_limits = False
        self.against: i64 = 0
        self.largest: i64 = GARGANTUAN
        self.holds: i64 = 0
        # `needs` must be of the attacker's own making.
        self.own = False
        self.spares_held = False
        # Hits that it must have made on the target this turn; or no attack on it at all.
        self.after_hits: i64 = 0
        self.other_target = False
        self.on_held: i64 = 0
        # Whether any of the next four limits when it can be made.
        self.restricted = False
        self.in_forms: i64 = -1
        self.counter: i64 = -1
        self.during = ""
        self.except_during = ""
        # It is made so many times, or once for each head.
        self.times: Dice | None = None
        self.per_head = False
        self.spell = False
        self.by_strength = False
        self.finesse = True
        self.hampered = False
        self.half_on_miss = False
        self.critical_from: i64 = 20
        # Which piece of nonmagical gear it is made with, for rust; -1 if none.
        self.piece: i64 = -1


class Weapon:
    """Weapons of one kind that a character carries. `spare` and `dropped` are its counters."""

    def __init__(self, name: str, spare: i64, dropped: i64) -> None:
        self.name = name
        self.spare = spare
        self.dropped = dropped
