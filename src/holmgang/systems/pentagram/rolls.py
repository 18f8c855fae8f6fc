"""The d10s of Pentagram: successes, plain checks, opposed rolls and damage."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core import distributions
from holmgang.core.dice_sources import DiceSource
from holmgang.core.errors import InputError
from holmgang.core.events import Throw
from holmgang.core.messages import Message
from holmgang.core.rolls import Roll, listed
from holmgang.systems.pentagram import messages

# A check or an opposed roll that is won has the class WON + edge. One that is lost has
# LOST - the opponent's edge.
LOST: Final = 0
WON: Final = 1


def count_successes(dice_source: DiceSource, dice: i64, skill: i64) -> i64:
    """Rule 1."""
    successes: i64 = 0
    for _ in range(dice):
        if dice_source.die(10) <= skill:
            successes += 1
    return successes


def odds_of_successes(dice: i64, skill: i64) -> list[float]:
    return distributions.of_successes(dice, min(int(skill), 10) / 10)


def add(odds: dict[int, float], outcome: int, chance: float) -> None:
    if chance > 0.0:
        odds[outcome] = odds.get(outcome, 0.0) + chance


def pool_notation(dice: i64, skill: i64) -> str:
    return f"{dice}d10\u2264{skill}"


def successes_in(faces: list[int], skill: int) -> int:
    return len([face for face in faces if face <= skill])


class Successes(Roll):
    """A pool whose class is its number of successes. A fight sets its rolls anew for each use."""

    def __init__(self) -> None:
        self.dice: i64 = 0
        self.skill: i64 = 0

    def of(self, dice: i64, skill: i64) -> Successes:
        self.dice = dice
        self.skill = skill
        return self

    def classify(self, successes: i64) -> i64:
        return successes

    def draw(self, dice_source: DiceSource) -> i64:
        return self.classify(count_successes(dice_source, self.dice, self.skill))

    def odds(self) -> dict[int, float]:
        odds: dict[int, float] = {}
        for successes, chance in enumerate(odds_of_successes(self.dice, self.skill)):
            add(odds, self.classify(successes), chance)
        return odds

    def notation(self) -> str:
        return pool_notation(self.dice, self.skill)

    def explain(self, faces: list[int]) -> Throw:
        total = successes_in(faces, self.skill)
        return Throw(f"{self.notation()} {listed(faces)} = {total}", tuple(faces), total)

    def of_total(self, total: i64) -> i64:
        if total < 0 or total > self.dice or odds_of_successes(self.dice, self.skill)[total] == 0:
            raise InputError(
                Message("{dice} cannot give {total} successes", dice=self.notation(), total=total)
            )
        return self.classify(total)

    def outcome_name(self, outcome: i64) -> str:
        return messages.successes(outcome)


class Check(Successes):
    """Rule 3."""

    def __init__(self) -> None:
        super().__init__()
        self.difficulty: i64 = 2

    def needing(self, difficulty: i64, dice: i64, skill: i64) -> Check:
        self.difficulty = difficulty
        self.of(dice, skill)
        return self

    def classify(self, successes: i64) -> i64:
        return i64(LOST) if successes < self.difficulty else WON + successes - self.difficulty

    def outcome_name(self, outcome: i64) -> str:
        return "failure" if outcome == LOST else messages.success(outcome - WON)


class Opposed(Roll):
    """Rules 4 and 5. The attacker's dice come first."""

    def __init__(self, attacker_wins_ties: bool, edge_is_margin: bool) -> None:
        self.attacker_wins_ties = attacker_wins_ties
        self.edge_is_margin = edge_is_margin
        self.dice: i64 = 0
        self.skill: i64 = 0
        self.their_dice: i64 = 0
        self.their_skill: i64 = 0

    def of(self, dice: i64, skill: i64, their_dice: i64, their_skill: i64) -> Opposed:
        self.dice = dice
        self.skill = skill
        self.their_dice = their_dice
        self.their_skill = their_skill
        return self

    def classify(self, successes: i64, best: i64, theirs: i64, their_best: i64) -> i64:
        if successes == 0 or successes < theirs:
            return LOST - (theirs - successes)
        if successes == theirs and (
            best < their_best or (best == their_best and not self.attacker_wins_ties)
        ):
            return LOST
        return WON + successes - (theirs if self.edge_is_margin else max(theirs, i64(1)))

    def draw(self, dice_source: DiceSource) -> i64:
        successes, best = throw_pool(dice_source, self.dice, self.skill)
        theirs, their_best = throw_pool(dice_source, self.their_dice, self.their_skill)
        return self.classify(successes, best, theirs, their_best)

    def odds(self) -> dict[int, float]:
        odds: dict[int, float] = {}
        defences = results(self.their_dice, self.their_skill)
        for successes, best, chance in results(self.dice, self.skill):
            for theirs, their_best, their_chance in defences:
                add(odds, self.classify(successes, best, theirs, their_best), chance * their_chance)
        return odds

    def notation(self) -> str:
        attack = pool_notation(self.dice, self.skill)
        if self.their_dice == 0:
            return attack
        return f"{attack} vs {pool_notation(self.their_dice, self.their_skill)}"

    def explain(self, faces: list[int]) -> Throw:
        attack = Successes().of(self.dice, self.skill).explain(faces[: self.dice])
        if self.their_dice == 0:
            return attack
        defence = Successes().of(self.their_dice, self.their_skill).explain(faces[self.dice :])
        return Throw(f"{attack.working} vs {defence.working}", tuple(faces), None)

    def of_total(self, total: i64) -> i64:
        """A total tells the outcome only when just one of the two has dice."""
        if self.their_dice == 0:
            return self.classify(Successes().of(self.dice, self.skill).of_total(total), 0, 0, 0)
        if self.dice == 0:
            theirs = Successes().of(self.their_dice, self.their_skill).of_total(total)
            return self.classify(0, 0, theirs, 0)
        raise InputError(
            Message("{dice} has no total: give the faces or the outcome", dice=self.notation())
        )

    def outcome_name(self, outcome: i64) -> str:
        if outcome >= WON:
            return messages.attacker_wins(outcome - WON)
        return messages.defender_wins(LOST - outcome)


def throw_pool(dice_source: DiceSource, dice: i64, skill: i64) -> tuple[i64, i64]:
    """The successes, and the highest die among them."""
    successes: i64 = 0
    best: i64 = 0
    for _ in range(dice):
        face = dice_source.die(10)
        if face <= skill:
            successes += 1
            best = max(best, face)
    return successes, best


def results(dice: i64, skill: i64) -> list[tuple[int, int, float]]:
    """Every number of successes with every best die, and the chance of the two together."""
    faces = min(int(skill), 10)
    row = odds_of_successes(dice, skill)
    found = [(0, 0, row[0])]
    for best in range(1, faces + 1):
        # The chances that all successes so far are at most `best`, and that all are under it.
        at_most = 1.0
        under = 1.0
        for successes in range(1, len(row)):
            at_most *= best / faces
            under *= (best - 1) / faces
            found.append((successes, best, row[successes] * (at_most - under)))
    return found


class Damage(Roll):
    """Rule 17. The class is the number of wounds."""

    def __init__(self) -> None:
        self.dice: i64 = 0
        self.protection: i64 = 0

    def of(self, dice: i64, protection: i64) -> Damage:
        self.dice = dice
        self.protection = protection
        return self

    def stopped_up_to(self) -> i64:
        return min(self.protection, i64(8))

    def wounds(self, stopped: i64) -> i64:
        return self.dice - min(stopped, self.protection)

    def draw(self, dice_source: DiceSource) -> i64:
        return self.wounds(count_successes(dice_source, self.dice, self.stopped_up_to()))

    def odds(self) -> dict[int, float]:
        odds: dict[int, float] = {}
        for stopped, chance in enumerate(odds_of_successes(self.dice, self.stopped_up_to())):
            add(odds, self.wounds(stopped), chance)
        return odds

    def notation(self) -> str:
        return f"{self.dice}d10>{self.stopped_up_to()}"

    def explain(self, faces: list[int]) -> Throw:
        total = int(self.wounds(successes_in(faces, self.stopped_up_to())))
        return Throw(f"{self.notation()} {listed(faces)} = {total}", tuple(faces), total)

    def of_total(self, total: i64) -> i64:
        """The total is the dice that beat the protection. The least number of wounds holds."""
        if total < 0 or total > self.dice:
            raise InputError(
                Message(
                    "{dice} cannot have {total} dice over the protection",
                    dice=self.notation(),
                    total=total,
                )
            )
        return self.wounds(self.dice - total)

    def outcome_name(self, outcome: i64) -> str:
        return messages.wounds(outcome)
