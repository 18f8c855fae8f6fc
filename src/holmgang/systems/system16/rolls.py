"""The d20 of System-16."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.dice_sources import DiceSource
from holmgang.core.errors import InputError
from holmgang.core.events import Throw
from holmgang.core.messages import Message
from holmgang.core.rolls import Roll, signed

FUMBLE: Final = 0
MISS: Final = 1
HIT: Final = 2
PERFECT: Final = 3
FAILURE: Final = 4
SUCCESS: Final = 5
OUTCOMES: Final = {
    FUMBLE: "fumble",
    MISS: "miss",
    HIT: "hit",
    PERFECT: "perfect hit",
    FAILURE: "failure",
    SUCCESS: "success",
}

GENERAL_CHECK: Final = 16


class Check(Roll):
    """An attack roll or a general check. A fight has one, and sets it anew for each roll."""

    def __init__(self) -> None:
        self.is_attack = False
        self.bonus: i64 = 0
        self.needed: i64 = 0
        self.twenty_hits = True

    def attack(self, bonus: i64, defence: i64, twenty_hits: bool) -> Check:
        self.is_attack = True
        self.bonus = bonus
        self.needed = defence
        self.twenty_hits = twenty_hits
        return self

    def general(self) -> Check:
        self.is_attack = False
        self.bonus = 0
        self.needed = GENERAL_CHECK
        return self

    def of_face(self, face: i64) -> i64:
        enough = face + self.bonus >= self.needed
        if not self.is_attack:
            return SUCCESS if enough else FAILURE
        if face == 1:
            return FUMBLE
        if face == 20 and (enough or self.twenty_hits):
            return PERFECT
        return HIT if enough else MISS

    def draw(self, dice_source: DiceSource) -> i64:
        return self.of_face(dice_source.die(20))

    def odds(self) -> dict[int, float]:
        outcomes = [int(self.of_face(face)) for face in range(1, 21)]
        return {outcome: outcomes.count(outcome) / 20 for outcome in sorted(set(outcomes))}

    def notation(self) -> str:
        return "d20" + signed(self.bonus).replace(" ", "")

    def explain(self, faces: list[int]) -> Throw:
        total = faces[0] + int(self.bonus)
        adding = f"{signed(self.bonus)} = {total}" if self.bonus else ""
        return Throw(f"d20 [{faces[0]}]{adding}", (faces[0],), total)

    def of_total(self, total: i64) -> i64:
        if not 1 <= total - self.bonus <= 20:
            raise InputError(
                Message("{dice} cannot give {total}", dice=self.notation(), total=total)
            )
        return self.of_face(total - self.bonus)

    def outcome_name(self, outcome: i64) -> str:
        return OUTCOMES[outcome]
