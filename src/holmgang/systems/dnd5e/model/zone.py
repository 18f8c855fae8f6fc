"""Zones, which are areas that last, and the geometry of areas. Lengths are in squares."""

from __future__ import annotations

import math

from mypy_extensions import i64

from holmgang.core.fighter import Fighter
from holmgang.core.ground import DifficultGround, square_at, square_of, x_of, y_of
from holmgang.core.ledger import Ledger
from holmgang.core.path_search import dx_of, dy_of
from holmgang.core.terrain import BLOCKED, Terrain, gap
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.power import CUBE, SPHERE, Power, ZoneRules


class Zone(DifficultGround):
    """One that has been put down, by the power `number` of its source."""

    def __init__(self, source: Creature, number: i64) -> None:
        self.source = source
        self.number = number
        self.square: i64 = 0
        # Where its source stood, since a wall runs across the line from there.
        self.cast_from: i64 = 0
        # Those that it has left; 0 if it has no limit.
        self.rounds: i64 = 0
        # How often it has struck; or with `until_dealt`, the damage that it has dealt.
        self.strike_count: i64 = 0
        # In a brawl it is on these, and nobody enters or leaves.
        self.members: list[int] = []
        # Those whom it has struck this turn.
        self.struck: list[int] = []
        # Those who make every save against it.
        self.spared: list[int] = []

    def state(self, ledger: Ledger) -> None:
        self.number = ledger.number("power", self.number)
        self.square = ledger.number("square", self.square)
        self.cast_from = ledger.number("seen_from", self.cast_from)
        self.rounds = ledger.number("rounds", self.rounds)
        self.strike_count = ledger.number("strikes", self.strike_count)
        ledger.numbers("members", self.members)
        ledger.numbers("struck", self.struck)
        ledger.numbers("spared", self.spared)

    # inline
    def power(self) -> Power:
        return self.source.sheet.powers[self.number]

    # inline
    def rules(self) -> ZoneRules:
        rules = self.power().zone
        assert rules is not None
        return rules

    def covers(self, x: i64, y: i64) -> bool:
        power = self.power()
        if not power.from_self:
            return is_inside(power, self.square, self.cast_from, x, y)
        centre = square_of(self.source) if self.rules().follows else self.square
        across = gap(x_of(centre), self.source.width, x, 1)
        return max(across, gap(y_of(centre), self.source.width, y, 1)) <= power.size

    # inline
    def spares(self, creature: Fighter) -> bool:
        power = self.power()
        if creature is self.source and power.not_self:
            return True
        return power.foes_only and (creature.side == self.source.side) == power.harmful

    # inline
    def does_not_affect(self, creature: Creature) -> bool:
        """Whether it does nothing to the creature itself. It may still hide things from it."""
        if self.spares(creature):
            return True
        return creature is not self.source and creature.is_immune_to_spell(
            self.power().effect.level
        )

    def radiates_on(self, creature: Creature) -> bool:
        """Whether it is on the far side of a wall, and near enough."""
        power = self.power()
        depth = power.width + self.rules().radiates
        for x in range(creature.x, creature.x + creature.width):
            for y in range(creature.y, creature.y + creature.width):
                dx = x - x_of(self.square)
                if is_in_wall(power, self.square, self.cast_from, dx, y - y_of(self.square), depth):
                    return creature.height <= power.size and not creature.elsewhere
        return False

    def slows(self, mover: Fighter, x: i64, y: i64) -> bool:
        assert isinstance(mover, Creature)
        power = self.power()
        highest = i64(0) if power.effect.on_the_ground else power.size
        if mover.height > highest or self.does_not_affect(mover):
            return False
        return not mover.immunities & power.effect.tags and self.covers(x, y)


# inline
def is_inside(power: Power, aim: i64, cast_from: i64, x: i64, y: i64) -> bool:
    """For an area that is put on a square at range."""
    dx = x - x_of(aim)
    dy = y - y_of(aim)
    if power.shape == SPHERE:
        return dx * dx + dy * dy <= power.size * power.size
    if power.shape == CUBE:
        first = -((power.size - 1) // 2)
        return first <= dx < first + power.size and first <= dy < first + power.size
    return is_in_wall(power, aim, cast_from, dx, dy, power.width)


def is_in_wall(power: Power, aim: i64, cast_from: i64, dx: i64, dy: i64, depth: i64) -> bool:
    to_x = float(x_of(aim) - x_of(cast_from))
    to_y = float(y_of(aim) - y_of(cast_from))
    if to_x == 0.0 and to_y == 0.0:
        to_x = 1.0
    length = math.sqrt(to_x * to_x + to_y * to_y)
    beyond = (float(dx) * to_x + float(dy) * to_y) / length
    aside = abs(float(dx) * to_y - float(dy) * to_x) / length
    return -0.72 < beyond < float(depth) - 0.28 and aside <= float(power.size) / 2.0


# inline
def spreads_to(terrain: Terrain, power: Power, centre: i64, x: i64, y: i64) -> bool:
    """Whether a square of the area is reached from its middle, for all the walls."""
    if terrain.cover_on_line(x_of(centre), y_of(centre), x, y) != BLOCKED:
        return True
    return power.round_corners and has_a_way_round(terrain, power, centre, x, y)


# apart
def has_a_way_round(terrain: Terrain, power: Power, centre: i64, x: i64, y: i64) -> bool:
    """One that stays inside the area."""
    start = terrain.floor_number(x_of(centre), y_of(centre))
    goal = terrain.floor_number(x, y)
    if start | goal < 0:
        return False
    # No area is any the larger for reaching farther than this.
    far = 2 * (terrain.columns + terrain.rows)
    area = (min(power.size, far) * (far + 1) + min(power.width, far)) * 16 + power.shape
    key = area * terrain.floor_count + start
    spreads = terrain.spreads
    if key != spreads.last_key and not spreads.find(key):
        spreads.add(key, 0)
        spread(terrain, power, centre)
    return spreads.numbers[spreads.last_start + goal] != 0


def spread(terrain: Terrain, power: Power, centre: i64) -> None:
    """Mark the squares that are reached, in the run that has just been added."""
    reached = terrain.spreads.numbers
    first = terrain.spreads.last_start
    waiting = terrain.queue
    waiting.push(centre)
    while waiting.size:
        here = waiting.pop()
        for direction in range(i64(4)):
            x = x_of(here) + dx_of(direction)
            y = y_of(here) + dy_of(direction)
            number = terrain.floor_number(x, y)
            if (
                number >= 0
                and not reached[first + number]
                and is_inside(power, centre, centre, x, y)
            ):
                reached[first + number] = 1
                waiting.push(square_at(x, y))
