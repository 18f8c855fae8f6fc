"""An area that lasts, and the shapes of areas. Lengths are in squares."""

from __future__ import annotations

import math

from mypy_extensions import i64

from holmgang.core.fighter import Fighter
from holmgang.core.ground import Patch, square_of, x_of, y_of
from holmgang.core.ledger import Ledger
from holmgang.core.terrain import gap
from holmgang.systems.dnd5e.creature import Creature
from holmgang.systems.dnd5e.uses import CUBE, SPHERE, Lasting, Power


class Zone(Patch):
    def __init__(self, source: Creature, number: i64) -> None:
        self.source = source
        self.number = number
        self.square: i64 = 0
        # Where its source stood, since a wall runs across the line from there.
        self.seen_from: i64 = 0
        self.rounds: i64 = 0
        self.strikes: i64 = 0
        # In a brawl it is on these, and nobody enters or leaves.
        self.members: list[int] = []
        # Those whom it has struck this turn.
        self.struck: list[int] = []

    def state(self, ledger: Ledger) -> None:
        self.number = ledger.number("power", self.number)
        self.square = ledger.number("square", self.square)
        self.seen_from = ledger.number("seen_from", self.seen_from)
        self.rounds = ledger.number("rounds", self.rounds)
        self.strikes = ledger.number("strikes", self.strikes)
        ledger.numbers("members", self.members)
        ledger.numbers("struck", self.struck)

    # inline
    def power(self) -> Power:
        return self.source.sheet.powers[self.number]

    # inline
    def kind(self) -> Lasting:
        kind = self.power().zone
        assert kind is not None
        return kind

    def covers(self, x: i64, y: i64) -> bool:
        power = self.power()
        if not power.from_self:
            return is_inside(power, self.square, self.seen_from, x, y)
        centre = square_of(self.source) if self.kind().follows else self.square
        across = gap(x_of(centre), self.source.width, x, 1)
        return max(across, gap(y_of(centre), self.source.width, y, 1)) <= power.size

    # inline
    def spares(self, creature: Fighter) -> bool:
        power = self.power()
        if creature is self.source and power.not_self:
            return True
        return power.spares_allies and (creature.side == self.source.side) == power.harmful

    def slows(self, mover: Fighter, x: i64, y: i64) -> bool:
        if mover.height > self.power().size or self.spares(mover):
            return False
        assert isinstance(mover, Creature)
        return not mover.immunities & self.power().effect.tags and self.covers(x, y)


# inline
def is_inside(power: Power, aim: i64, seen_from: i64, x: i64, y: i64) -> bool:
    """For an area that is put on a square at range."""
    dx = x - x_of(aim)
    dy = y - y_of(aim)
    if power.shape == SPHERE:
        return dx * dx + dy * dy <= power.size * power.size
    if power.shape == CUBE:
        first = -((power.size - 1) // 2)
        return first <= dx < first + power.size and first <= dy < first + power.size
    return is_in_wall(power, aim, seen_from, dx, dy)


def is_in_wall(power: Power, aim: i64, seen_from: i64, dx: i64, dy: i64) -> bool:
    to_x = float(x_of(aim) - x_of(seen_from))
    to_y = float(y_of(aim) - y_of(seen_from))
    if to_x == 0.0 and to_y == 0.0:
        to_x = 1.0
    length = math.sqrt(to_x * to_x + to_y * to_y)
    beyond = (float(dx) * to_x + float(dy) * to_y) / length
    aside = abs(float(dx) * to_y - float(dy) * to_x) / length
    return -0.72 < beyond < float(power.width) - 0.28 and aside <= float(power.size) / 2.0
