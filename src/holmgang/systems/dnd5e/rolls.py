"""The d20: attack rolls, saving throws, checks and death saves."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.cups import Cup, Laid
from holmgang.core.dice import Dice
from holmgang.core.errors import InputError
from holmgang.core.events import Throw
from holmgang.core.rolls import Roll, listed, signed

FAILURE: Final = 0
SUCCESS: Final = 1
CRITICAL: Final = 2
# A hit that a reaction could still turn into a miss.
NARROW: Final = 3
FUMBLE: Final = 4

ATTACK_ROLL: Final = 0
TEST: Final = 1
DEATH_SAVE: Final = 2
# The class of outcome is the total itself.
OPEN: Final = 3


class D20(Roll):
    """A fight has one, and sets it anew for each roll. `lean` is 1 for advantage, -1 against."""

    def __init__(self) -> None:
        self.kind: i64 = TEST
        self.bonus: i64 = 0
        self.lean: i64 = 0
        self.needed: i64 = 0
        self.margin: i64 = 0
        self.extra: Dice | None = None

    def set(self, kind: i64, bonus: i64, lean: i64, needed: i64, extra: Dice | None) -> D20:
        self.kind = kind
        self.bonus = bonus
        self.lean = lean
        self.needed = needed
        self.extra = extra
        self.margin = 0
        return self

    def classify(self, natural: i64, total: i64) -> i64:
        kind = self.kind
        if kind == OPEN:
            return total
        if kind != TEST:
            if natural == 20:
                return CRITICAL
            if natural == 1:
                return FUMBLE if kind == DEATH_SAVE else FAILURE
        if total < self.needed:
            return FAILURE
        return NARROW if total < self.needed + self.margin else SUCCESS

    def natural(self, cup: Cup) -> i64:
        first = cup.die(20)
        if self.lean == 0:
            return first
        second = cup.die(20)
        return max(first, second) if self.lean > 0 else min(first, second)

    def draw(self, cup: Cup) -> i64:
        natural = self.natural(cup)
        total = natural + self.bonus
        extra = self.extra
        if extra is not None:
            total += extra.draw(cup)
        return self.classify(natural, total)

    def odds(self) -> dict[int, float]:
        extras = {0: 1.0} if self.extra is None else self.extra.odds()
        odds: dict[int, float] = {}
        for natural in range(1, 21):
            ways = 20 + int(self.lean) * (2 * natural - 21)
            for extra, chance in extras.items():
                outcome = int(self.classify(natural, natural + extra + int(self.bonus)))
                odds[outcome] = odds.get(outcome, 0.0) + ways * chance / 400
        return odds

    def dice(self) -> str:
        return "d20" if self.lean == 0 else "2d20kh1" if self.lean > 0 else "2d20kl1"

    def notation(self) -> str:
        extra = "" if self.extra is None else self.extra.notation()
        if extra and not extra.startswith("-"):
            extra = "+" + extra
        return self.dice() + signed(self.bonus).replace(" ", "") + extra

    def explain(self, faces: list[int]) -> Throw:
        cup = Laid(faces)
        natural = int(self.natural(cup))
        rest = faces[cup.used :]
        working = f"d20 {listed(faces[:1])}"
        if self.lean:
            first, second = faces[0], faces[1]
            pair = f"{first}, ({second})" if first == natural else f"({first}), {second}"
            working = f"2d20 [{pair}]"
        working += signed(self.bonus)
        total = natural + int(self.bonus)
        if self.extra is not None:
            working += self.extra.working(Laid(rest))
            total += int(self.extra.draw(Laid(rest)))
        if self.bonus or self.extra is not None:
            working += f" = {total}"
        return Throw(working, tuple(faces), total)

    def of_total(self, total: i64) -> i64:
        least = self.bonus + 1 + (0 if self.extra is None else self.extra.least())
        most = self.bonus + 20 + (0 if self.extra is None else self.extra.most())
        if not least <= total <= most:
            raise InputError(f"{self.notation()} gives {least} to {most}, not {total}")
        # With other dice in the sum, only the very ends tell of a natural 1 or 20.
        return self.classify(1 if total == least else 20 if total == most else 10, total)

    def outcome_name(self, outcome: i64) -> str:
        if self.kind == OPEN:
            return str(outcome)
        if self.kind == ATTACK_ROLL:
            return ["miss", "hit", "critical hit", "narrow hit"][outcome]
        return ["failure", "success", "natural 20", "", "natural 1"][outcome]
