"""Dice expressions such as 2d6+3: rolling them, and their exact odds. `notation` parses them."""

from __future__ import annotations

from contextlib import suppress
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from holmgang.core import distributions
from holmgang.core.dice_sources import DiceSource, FixedDice
from holmgang.core.errors import InputError
from holmgang.core.events import Throw
from holmgang.core.messages import Message
from holmgang.core.rolls import Roll, signed

MOST_EXPLOSIONS: Final = 100


class DiceGroup:
    """Dice of one kind, such as 4d6kh3.

    Each die is rerolled, raised to its minimum and exploded. Then some of them are kept.
    """

    def __init__(self, count: i64, sides: i64, sign: i64 = 1) -> None:
        self.count = count
        self.sides = sides
        self.sign = sign
        self.keep = count
        self.keep_highest = True
        # The faces that are rerolled. The range is empty by default.
        self.reroll_from: i64 = 1
        self.reroll_to: i64 = 0
        self.reroll_once = False
        self.minimum: i64 = 1
        self.explodes = False

    def is_plain(self) -> bool:
        special = self.reroll_from <= self.reroll_to or self.minimum > 1 or self.explodes
        return self.keep == self.count and not special

    def roll_face(self, dice_source: DiceSource, shown: list[str] | None) -> i64:
        """One die's face after any rerolls. What fell is written in `shown`, if that is given."""
        face = dice_source.die(self.sides)
        while self.reroll_from <= face <= self.reroll_to:
            if shown is not None:
                shown.append(f"{face}\u2192")
            face = dice_source.die(self.sides)
            if self.reroll_once:
                break
        if shown is not None:
            shown.append(str(face) if face >= self.minimum else f"{face}\u2191{self.minimum}")
        return face

    def roll_one(self, dice_source: DiceSource, shown: list[str] | None) -> i64:
        """One die's value, with its minimum and its explosions."""
        value: i64 = 0
        explosions: i64 = 0
        while True:
            face = self.roll_face(dice_source, shown)
            value += max(face, self.minimum)
            if not self.explodes or face < self.sides or explosions == MOST_EXPLOSIONS:
                return value
            explosions += 1
            if shown is not None:
                shown.append("!+")

    def kept(self, values: list[int]) -> list[int]:
        """The places of the dice that count."""
        direction = -1 if self.keep_highest else 1
        ranked = sorted([(direction * value, place) for place, value in enumerate(values)])
        return [place for _, place in ranked[: self.keep]]

    def draw(self, dice_source: DiceSource) -> i64:
        total: i64 = 0
        if self.keep == self.count:
            left = self.count
            while left:
                total += self.roll_one(dice_source, None)
                left -= 1
        else:
            values = [int(self.roll_one(dice_source, None)) for _ in range(self.count)]
            for place in self.kept(values):
                total += values[place]
        return self.sign * total

    def working(self, dice_source: DiceSource) -> str:
        """Roll the group, and write out what fell, with dropped dice in brackets."""
        values: list[int] = []
        texts: list[str] = []
        for _ in range(self.count):
            shown: list[str] = []
            values.append(self.roll_one(dice_source, shown))
            texts.append("".join(shown))
        kept = set(self.kept(values))
        marked = [text if place in kept else f"({text})" for place, text in enumerate(texts)]
        return f"{self.notation()} [{', '.join(marked)}]"

    def notation(self) -> str:
        text = f"{self.count}d{self.sides}"
        if self.reroll_from <= self.reroll_to:
            text += "ro" if self.reroll_once else "r"
            if self.reroll_from == self.reroll_to:
                text += str(self.reroll_to)
            else:
                text += f"<={self.reroll_to}" if self.reroll_from == 1 else f">={self.reroll_from}"
        if self.minimum > 1:
            text += f"min{self.minimum}"
        if self.explodes:
            text += "!"
        if self.keep != self.count:
            text += f"kh{self.keep}" if self.keep_highest else f"kl{self.keep}"
        return text

    def die_odds(self) -> dict[int, float]:
        sides = int(self.sides)
        again = range(int(self.reroll_from), int(self.reroll_to) + 1)
        faces = distributions.of_die(sides, again, self.reroll_once)
        top = faces.pop(sides, 0.0) if self.explodes else 0.0
        values: dict[int, float] = {}
        reached = 1.0
        for explosions in range(MOST_EXPLOSIONS + 1):
            if explosions == MOST_EXPLOSIONS:
                faces[sides] = top
            for face, chance in faces.items():
                value = explosions * sides + max(face, int(self.minimum))
                values[value] = values.get(value, 0.0) + reached * chance
            reached *= top
            if reached < distributions.NEGLIGIBLE:
                break
        return values

    def odds(self) -> dict[int, float]:
        if self.keep == self.count:
            totals = distributions.of_many(self.die_odds(), self.count)
        else:
            totals = distributions.of_kept(
                self.die_odds(), self.count, self.keep, self.keep_highest
            )
        return {total * int(self.sign): chance for total, chance in totals.items()}

    def least(self) -> i64:
        again = self.reroll_from == 1 and not self.reroll_once
        return self.keep * max(self.minimum, self.reroll_to + 1 if again else i64(1))

    def most(self) -> i64:
        """The highest total with no explosion."""
        again = self.reroll_to == self.sides and not self.reroll_once
        return self.keep * max(self.minimum, self.reroll_from - 1 if again else self.sides)

    def mean(self) -> float:
        """Exact, but where some of very many dice are kept: then those count as average dice."""
        if self.is_plain():
            return int(self.sign * self.count * (self.sides + 1)) / 2
        if self.keep != self.count and self.count * self.sides <= 400:
            with suppress(InputError):
                return distributions.mean(self.odds())
        return distributions.mean(self.die_odds()) * int(self.sign * self.keep)


class Dice(Roll):
    """A sum of groups and a constant, whose outcome is its total. It never changes once made."""

    def __init__(self, groups: list[DiceGroup], constant: i64 = 0) -> None:
        self.groups = groups
        self.constant = constant
        # Most expressions are like 2d6+3, and are drawn without a look at the groups.
        self.simple = len(groups) == 1 and groups[0].is_plain() and groups[0].sign == 1
        self.count: i64 = groups[0].count if self.simple else i64(0)
        self.sides: i64 = groups[0].sides if self.simple else i64(0)
        self.known_odds: dict[int, float] | None = None
        # Filled in by `chances`.
        self.known_chances = vec[float]()
        self.lowest_total: i64 = 0
        self.knows_mean = False
        self.known_mean = 0.0

    def draw(self, dice_source: DiceSource) -> i64:
        total = self.constant
        if self.simple:
            left = self.count
            while left:
                total += dice_source.die(self.sides)
                left -= 1
        else:
            for group in self.groups:
                total += group.draw(dice_source)
        return total

    def odds(self) -> dict[int, float]:
        totals = self.known_odds
        if totals is None:
            totals = {int(self.constant): 1.0}
            for group in self.groups:
                totals = distributions.of_sum(totals, group.odds())
            totals = dict(sorted(totals.items()))
            self.known_odds = totals
        return totals

    def chances(self) -> vec[float]:
        """`odds` as a row, from `lowest_total` up."""
        if len(self.known_chances) == 0:
            odds = self.odds()
            self.lowest_total = min(odds)
            self.known_chances = vec[float](
                [odds.get(total, 0.0) for total in range(min(odds), max(odds) + 1)]
            )
        return self.known_chances

    def notation(self) -> str:
        text = "".join([("+" if g.sign > 0 else "-") + g.notation() for g in self.groups])
        return (text + signed(self.constant).replace(" ", "")).removeprefix("+") or "0"

    def working(self, dice_source: DiceSource) -> str:
        """Each group with its faces, and the constant; every part has its sign before it."""
        parts = [(" + " if g.sign > 0 else " - ") + g.working(dice_source) for g in self.groups]
        return "".join(parts) + signed(self.constant)

    def explain(self, faces: list[int]) -> Throw:
        total = self.draw(FixedDice(faces))
        if not self.groups:
            return Throw(str(total), (), total)
        working = self.working(FixedDice(faces)).removeprefix(" + ").strip()
        return Throw(f"{working} = {total}", tuple(faces), total)

    def of_total(self, total: i64) -> i64:
        floor = not any(group.explodes and group.sign < 0 for group in self.groups)
        ceiling = not any(group.explodes and group.sign > 0 for group in self.groups)
        if (floor and total < self.least()) or (ceiling and total > self.most()):
            if floor and ceiling:
                raise InputError(
                    Message(
                        "{dice} gives {least} to {most}, not {total}",
                        dice=self.notation(),
                        least=self.least(),
                        most=self.most(),
                        total=total,
                    )
                )
            if floor:
                raise InputError(
                    Message(
                        "{dice} gives at least {least}, not {total}",
                        dice=self.notation(),
                        least=self.least(),
                        total=total,
                    )
                )
            raise InputError(
                Message(
                    "{dice} gives at most {most}, not {total}",
                    dice=self.notation(),
                    most=self.most(),
                    total=total,
                )
            )
        return total

    def least(self) -> i64:
        total = self.constant
        for group in self.groups:
            total += group.least() if group.sign > 0 else -group.most()
        return total

    def most(self) -> i64:
        total = self.constant
        for group in self.groups:
            total += group.most() if group.sign > 0 else -group.least()
        return total

    def mean(self) -> float:
        return self.known_mean if self.knows_mean else self.find_mean()

    # seldom
    def find_mean(self) -> float:
        self.known_mean = distributions.sum_in_order([group.mean() for group in self.groups]) + int(
            self.constant
        )
        self.knows_mean = True
        return self.known_mean

    def plus(self, other: Dice) -> Dice:
        groups = list(self.groups)
        for group in other.groups:
            last = groups[-1] if groups else None
            if last is not None and can_merge(last, group):
                groups[-1] = DiceGroup(last.count + group.count, last.sides, last.sign)
            else:
                groups.append(group)
        return Dice(groups, self.constant + other.constant)

    def with_dice_twice(self) -> Dice:
        """All the dice twice and the constant once."""
        return self.plus(Dice(self.groups))


class Threshold(Roll):
    """Dice whose outcome is 1 if the total is at least `needed`, and otherwise 0."""

    def __init__(self, dice: Dice, needed: i64) -> None:
        self.dice = dice
        self.needed = needed

    def draw(self, dice_source: DiceSource) -> i64:
        return 1 if self.dice.draw(dice_source) >= self.needed else 0

    def odds(self) -> dict[int, float]:
        odds: dict[int, float] = {}
        for total, chance in self.dice.odds().items():
            outcome = 1 if total >= self.needed else 0
            odds[outcome] = odds.get(outcome, 0.0) + chance
        return odds

    def notation(self) -> str:
        return self.dice.notation()

    def explain(self, faces: list[int]) -> Throw:
        return self.dice.explain(faces)

    def of_total(self, total: i64) -> i64:
        return 1 if self.dice.of_total(total) >= self.needed else 0

    def outcome_name(self, outcome: i64) -> str:
        return "success" if outcome else "failure"


def can_merge(one: DiceGroup, other: DiceGroup) -> bool:
    same = one.sides == other.sides and one.sign == other.sign
    return same and one.is_plain() and other.is_plain()


def dice(count: i64, sides: i64, constant: i64 = 0) -> Dice:
    return Dice([DiceGroup(count, sides)] if count else [], constant)


def flat(number: i64) -> Dice:
    return Dice([], number)
