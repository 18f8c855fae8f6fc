"""The d20: attack rolls, saving throws, checks and death saves."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from holmgang.core.dice import Dice
from holmgang.core.dice_sources import DiceSource, FixedDice
from holmgang.core.errors import InputError
from holmgang.core.events import Throw
from holmgang.core.messages import Message
from holmgang.core.rolls import Roll, listed, signed
from holmgang.systems.dnd5e.model import messages

# The classes of outcome
FAILURE: Final = 0
SUCCESS: Final = 1
CRITICAL: Final = 2
# A hit that a reaction could still turn into a miss.
NARROW_HIT: Final = 3
# A natural 1 on a death save, or a save that fails by `failing_by`.
FUMBLE: Final = 4
# Where a die could still change the result: these, plus how far the total is from what it needs.
SHORT_BY: Final = 100
OVER_BY: Final = 200

# The kinds of roll
ATTACK_ROLL: Final = 0
SAVE_OR_CHECK: Final = 1
DEATH_SAVE: Final = 2
# The class of outcome is the total itself.
OPEN_TOTAL: Final = 3


def ways_to(natural: int, advantage: int, lucky: bool) -> float:
    """Out of 400. Luck moves the ways in which a die shows 1 to what it is rerolled to."""
    ways = float(20 + advantage * (2 * natural - 21))
    if not lucky:
        return ways
    if advantage == 0:
        return 1.0 if natural == 1 else 21.0
    for other in range(1, 21):
        pairs = 1.0 if other == 1 else 2.0
        for face in range(1, 21):
            if (max(other, face) if advantage > 0 else min(other, face)) == natural:
                ways += pairs / 20.0 - (pairs if face == 1 else 0.0)
    return ways


def chances_of_at_least(advantage: int, lucky: bool) -> list[float]:
    """For each natural roll from 0 to 21."""
    ways = [0.0] * 22
    for natural in range(20, 0, -1):
        ways[natural] = ways[natural + 1] + ways_to(natural, advantage, lucky)
    return [1.0, 1.0, *[each / 400.0 for each in ways[2:]]]


# A row of those for each way to roll.
AT_LEAST: Final = vec[float](
    [
        chance
        for advantage in (-1, 0, 1)
        for lucky in (False, True)
        for chance in chances_of_at_least(advantage, lucky)
    ]
)


class D20(Roll):
    """A fight has one, and sets it anew for each roll."""

    def __init__(self) -> None:
        self.kind: i64 = SAVE_OR_CHECK
        self.bonus: i64 = 0
        # 1 for advantage, -1 for disadvantage, or 0.
        self.advantage: i64 = 0
        # The armour class or the DC.
        self.needed: i64 = 0
        # A hit by less than this is a NARROW_HIT.
        self.margin: i64 = 0
        # Dice that are added, as by Bless.
        self.extra: Dice | None = None
        self.critical_from: i64 = 20
        # Whether a 1 is rolled again, as a halfling does.
        self.lucky = False
        # Where a die could still change the result, each total has an outcome of its own: those
        # that fail by up to `max_shortfall`, and those that succeed by less than `max_excess`.
        self.max_shortfall: i64 = 0
        self.max_excess: i64 = 0
        # A save that fails by this much is a FUMBLE; none is, if 0.
        self.failing_by: i64 = 0

    # inline
    def set(self, kind: i64, bonus: i64, advantage: i64, needed: i64, extra: Dice | None) -> D20:
        self.kind = kind
        self.bonus = bonus
        self.advantage = advantage
        self.needed = needed
        self.extra = extra
        self.margin = self.max_shortfall = self.max_excess = self.failing_by = 0
        self.critical_from = 20
        self.lucky = False
        return self

    # inline
    def classify(self, natural: i64, total: i64) -> i64:
        kind = self.kind
        if kind == OPEN_TOTAL:
            return total
        if kind != SAVE_OR_CHECK:
            if natural >= self.critical_from:
                return CRITICAL
            if natural == 1:
                return FUMBLE if kind == DEATH_SAVE else FAILURE
        if total < self.needed:
            if self.needed - total <= self.max_shortfall:
                return SHORT_BY + self.needed - total
            return FUMBLE if self.failing_by and self.needed - total >= self.failing_by else FAILURE
        if total - self.needed < self.max_excess:
            return OVER_BY + total - self.needed
        return NARROW_HIT if total < self.needed + self.margin else SUCCESS

    # inline
    def natural(self, dice_source: DiceSource) -> i64:
        first = dice_source.die(20)
        if self.advantage == 0:
            return dice_source.die(20) if first == 1 and self.lucky else first
        second = dice_source.die(20)
        if self.lucky and first == 1:
            first = dice_source.die(20)
        elif self.lucky and second == 1:
            second = dice_source.die(20)
        return max(first, second) if self.advantage > 0 else min(first, second)

    def draw(self, dice_source: DiceSource) -> i64:
        natural = self.natural(dice_source)
        total = natural + self.bonus
        extra = self.extra
        if extra is not None:
            total += extra.draw(dice_source)
        return self.classify(natural, total)

    def odds(self) -> dict[int, float]:
        extras = {0: 1.0} if self.extra is None else self.extra.odds()
        odds: dict[int, float] = {}
        for natural in range(1, 21):
            ways = ways_to(natural, int(self.advantage), self.lucky)
            for extra, chance in extras.items():
                outcome = int(self.classify(natural, natural + extra + int(self.bonus)))
                odds[outcome] = odds.get(outcome, 0.0) + ways * chance / 400
        return odds

    # inline
    def success_chance(self) -> float:
        """That it reaches what it needs. This is a sum of `odds`, but quick enough for tactics."""
        extra = self.extra
        if extra is None:
            return self.chance_to_reach(self.needed - self.bonus)
        return self.success_chance_with(extra)

    def success_chance_with(self, extra: Dice) -> float:
        chances = extra.chances()
        needed = self.needed - self.bonus - extra.lowest_total
        total = 0.0
        for place in range(i64(len(chances))):
            total += chances[place] * self.chance_to_reach(needed - place)
        return total

    # inline
    def chance_to_reach(self, natural: i64) -> float:
        if self.kind != SAVE_OR_CHECK:
            natural = min(max(natural, i64(2)), self.critical_from)
        return self.chance_of_at_least(min(max(natural, i64(1)), i64(21)))

    # inline
    def critical_chance(self) -> float:
        return self.chance_of_at_least(self.critical_from)

    # inline
    def chance_of_at_least(self, natural: i64) -> float:
        row = 2 * (self.advantage + 1) + (i64(1) if self.lucky else i64(0))
        return AT_LEAST[22 * row + natural]

    def dice(self) -> str:
        return "d20" if self.advantage == 0 else "2d20kh1" if self.advantage > 0 else "2d20kl1"

    def notation(self) -> str:
        extra = "" if self.extra is None else self.extra.notation()
        if extra and not extra.startswith("-"):
            extra = "+" + extra
        return self.dice() + signed(self.bonus).replace(" ", "") + extra

    def explain(self, faces: list[int]) -> Throw:
        dice_source = FixedDice(faces)
        natural = int(self.natural(dice_source))
        rest = faces[dice_source.used :]
        working = f"d20 {listed(faces[:1])}"
        if self.advantage:
            first, second = faces[0], faces[1]
            pair = f"{first}, ({second})" if first == natural else f"({first}), {second}"
            working = f"2d20 [{pair}]"
        if dice_source.used > (2 if self.advantage else 1):
            shown = [str(face) for face in faces[: dice_source.used - 1]]
            shown[shown.index("1")] = f"1\u2192{faces[dice_source.used - 1]}"
            working = f"{self.dice()} [{', '.join(shown)}]"
        working += signed(self.bonus)
        total = natural + int(self.bonus)
        if self.extra is not None:
            working += self.extra.working(FixedDice(rest))
            total += int(self.extra.draw(FixedDice(rest)))
        if self.bonus or self.extra is not None:
            working += f" = {total}"
        return Throw(working, tuple(faces), total)

    def of_total(self, total: i64) -> i64:
        least = self.bonus + 1 + (i64(0) if self.extra is None else self.extra.least())
        most = self.bonus + 20 + (i64(0) if self.extra is None else self.extra.most())
        if not least <= total <= most:
            raise InputError(
                Message(
                    "{dice} gives {least} to {most}, not {total}",
                    dice=self.notation(),
                    least=least,
                    most=most,
                    total=total,
                )
            )
        # With other dice in the sum, only the very ends tell of a natural 1 or 20.
        natural = total - least + 1 if self.extra is None else i64(10)
        return self.classify(
            i64(1) if total == least else i64(20) if total == most else natural, total
        )

    def outcome_name(self, outcome: i64) -> str:
        if self.kind == OPEN_TOTAL:
            return str(outcome)
        attack = self.kind == ATTACK_ROLL
        if outcome >= OVER_BY:
            return messages.hit_by(outcome - OVER_BY)
        if outcome >= SHORT_BY and attack:
            return messages.miss_by(outcome - SHORT_BY)
        if outcome >= SHORT_BY:
            return messages.failure_by(outcome - SHORT_BY)
        if outcome == FUMBLE and self.kind == SAVE_OR_CHECK:
            return messages.failure_by_at_least(self.failing_by)
        if attack:
            return ["miss", "hit", "critical hit", "narrow hit"][outcome]
        return ["failure", "success", "natural 20", "", "natural 1"][outcome]
