"""Pentagram's opposed roll on its own: pool against pool."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any

from holmgang.core.errors import InputError, shorten
from holmgang.core.messages import Message
from holmgang.systems.pentagram.rolls import WON, Opposed

MOST_DICE = 40


@dataclass(frozen=True)
class Pool:
    dice: int
    skill: int

    def __str__(self) -> str:
        return f"{self.dice}@{self.skill}"


def read_pool(text: str) -> Pool:
    found = re.fullmatch(r"([0-9]{1,2})[@/:]([0-9]{1,2})", text.strip())
    if not found or int(found[1]) > MOST_DICE or not 1 <= int(found[2]) <= 10:
        raise InputError(
            Message(
                "cannot read the pool {text!r}: write dice@skill, such as 4@5, with up to {most}"
                " dice and a skill from 1 to 10",
                text=shorten(text),
                most=MOST_DICE,
            )
        )
    return Pool(int(found[1]), int(found[2]))


@dataclass(frozen=True)
class Contest:
    attack: Pool
    defence: Pool
    attacker_wins: float
    # By winner and edge, from the defender's best to the attacker's.
    outcomes: dict[str, float]
    # The attacker's chance with each number of dice from 1, against each number from 0.
    table: list[list[float]]

    def to_dict(self) -> dict[str, Any]:
        return {**vars(self), "attack": vars(self.attack), "defence": vars(self.defence)}


def contest(attack: Pool, defence: Pool, attacker_wins_ties: bool, edge_is_margin: bool) -> Contest:
    roll = Opposed(attacker_wins_ties, edge_is_margin)

    def odds(dice: int, theirs: int) -> dict[int, float]:
        return roll.of(dice, attack.skill, theirs, defence.skill).odds()

    def wins(dice: int, theirs: int) -> float:
        return sum((p for outcome, p in odds(dice, theirs).items() if outcome >= WON), 0.0)

    outcomes = sorted(odds(attack.dice, defence.dice).items())
    return Contest(
        attack,
        defence,
        wins(attack.dice, defence.dice),
        {roll.outcome_name(outcome): chance for outcome, chance in outcomes},
        [[wins(dice, theirs) for theirs in range(8)] for dice in range(1, 8)],
    )
