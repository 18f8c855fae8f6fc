"""The protocol of a roll, and the roll-off that breaks ties.

A roll is some dice, and the few classes of outcome that a rule tells apart, such as miss, hit and
critical hit. A simulation draws one, the solver lists them all with their chances, and at the table
a typed total is turned into one.
"""

from __future__ import annotations

import math

from librt.vecs import vec
from mypy_extensions import i64

from holmgang.core.dice_sources import DiceSource, FixedDice
from holmgang.core.errors import InputError
from holmgang.core.events import Throw
from holmgang.core.messages import Message


class Roll:
    """A rule may act on the class of outcome only, never on the faces behind it."""

    def draw(self, dice_source: DiceSource) -> i64:
        """Throw the dice and return the class of outcome."""
        raise NotImplementedError

    def odds(self) -> dict[int, float]:
        """Every possible class with its chance."""
        raise NotImplementedError

    def notation(self) -> str:
        """What to roll, as a player would write it."""
        raise NotImplementedError

    def explain(self, faces: list[int]) -> Throw:
        """The working that leads from these faces to the result."""
        raise NotImplementedError

    def of_total(self, total: i64) -> i64:
        """The class of a total that someone has added up."""
        raise InputError(
            Message("{dice} has no total: give the faces or the outcome", dice=self.notation())
        )

    def outcome_name(self, outcome: i64) -> str:
        return str(outcome)

    def apply_outcome(self, outcome: i64) -> None:
        """Called when an outcome was given instead of drawn, for a roll that keeps its result."""


def listed(faces: list[int]) -> str:
    return "[" + ", ".join([str(face) for face in faces]) + "]"


def signed(number: i64) -> str:
    """A modifier as it stands after the dice in a working: nothing for zero."""
    if number == 0:
        return ""
    return f" + {number}" if number > 0 else f" - {-number}"


class RollOff(Roll):
    """Each contender rolls a die, the highest comes first, and those who tie roll again.

    The result is `ranking`: the contenders' numbers, from 0, best first.
    """

    def __init__(self, sides: i64) -> None:
        self.sides = sides
        self.ranking: list[int] = []
        self.faces = vec[i64]()

    def among(self, contenders: i64) -> RollOff:
        """Set the number of contenders for the next roll."""
        if len(self.ranking) != contenders:
            self.ranking = [0] * contenders
        if len(self.faces) < contenders:
            self.faces = vec[i64]([0] * contenders)
        return self

    def draw(self, dice_source: DiceSource) -> i64:
        count: i64 = len(self.ranking)
        for place in range(count):
            self.ranking[place] = place
        self.rank(dice_source, 0, count, None)
        return self.ranking_number()

    def rank(self, dice_source: DiceSource, first: i64, end: i64, throws: list[str] | None) -> None:
        ranking = self.ranking
        faces = self.faces
        thrown: list[int] | None = None if throws is None else []
        for place in range(first, end):
            who = ranking[place]
            face = dice_source.die(self.sides)
            if thrown is not None:
                thrown.append(face)
            while place > first and faces[place - 1] < face:
                ranking[place] = ranking[place - 1]
                faces[place] = faces[place - 1]
                place -= 1
            ranking[place] = who
            faces[place] = face
        if throws is not None and thrown is not None:
            throws.append(listed(thrown))
        while first < end:
            tied = first + 1
            while tied < end and faces[tied] == faces[first]:
                tied += 1
            if tied - first > 1:
                self.rank(dice_source, first, tied, throws)
            first = tied

    def ranking_number(self) -> i64:
        """The ranking's place among all rankings. Past 20 contenders it would not fit."""
        count: i64 = len(self.ranking)
        number: i64 = 0
        if count <= 20:
            for place in range(count):
                number *= count - place
                for later in range(place + 1, count):
                    if self.ranking[later] < self.ranking[place]:
                        number += 1
        return number

    def apply_outcome(self, outcome: i64) -> None:
        left = list(range(len(self.ranking)))
        rest = int(outcome)
        for place in range(len(left)):
            pick, rest = divmod(rest, math.factorial(len(left) - 1))
            self.ranking[place] = left.pop(pick)

    def odds(self) -> dict[int, float]:
        if len(self.ranking) > 8:
            raise InputError(
                Message(
                    "a roll-off among {count} has too many outcomes to list",
                    count=len(self.ranking),
                )
            )
        rankings = math.factorial(len(self.ranking))
        return dict.fromkeys(range(rankings), 1 / rankings)

    def notation(self) -> str:
        return f"{len(self.ranking)} \u00d7 d{self.sides}"

    def explain(self, faces: list[int]) -> Throw:
        throws: list[str] = []
        self.apply_outcome(0)
        self.rank(FixedDice(faces), 0, len(self.ranking), throws)
        return Throw(f"d{self.sides} " + " \u2192 ".join(throws), tuple(faces), None)

    def outcome_name(self, outcome: i64) -> str:
        other = RollOff(self.sides).among(len(self.ranking))
        other.apply_outcome(outcome)
        return " ".join([str(who + 1) for who in other.ranking])
