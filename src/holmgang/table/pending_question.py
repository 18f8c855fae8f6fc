"""The engine's fight, run up to the very question that is asked.

A question is saved as words, so its step is run again to learn what they stand for.
"""

from __future__ import annotations

import copy
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from holmgang.core.fight import Option
from holmgang.core.rolls import Roll
from holmgang.core.screen import Screen
from holmgang.table.answers import Answers, BarredChoice, Data, NothingToChoose, Waiting
from holmgang.table.recorder import Recorder
from holmgang.table.transaction import key_of


@dataclass(frozen=True)
class PendingChoice:
    """A fighter's choice, in the engine's numbers. `options` go by label, barred ones too."""

    choice: int
    who: int
    what: int
    options: dict[str, Option]
    allowed: frozenset[str]


class Rerun(Answers):
    """Gives a step the answers that it has had, and remembers what it asks last."""

    last_choice = (0, 0, 0)
    last_roll: Roll | None = None

    def choose(self, choice: int, who: int, whom: int, what: int) -> int:
        self.last_choice = choice, who, what
        return super().choose(choice, who, whom, what)

    def roll(self, roll: Roll, why: str, who: int) -> int:
        self.last_roll = roll
        return super().roll(roll, why, who)

    def question(self) -> Data | None:
        """None if the save is from a version whose rules asked something else here."""
        step, position = self.screen.steps()[0], self.position
        self.overriding = True
        self.start(step, copy.deepcopy(position["pending"].get(key_of(step), [])))
        with suppress(NothingToChoose, BarredChoice):
            try:
                self.fight.step()
            except Waiting as waiting:
                return waiting.question if waiting.question["to"] == position["asked"] else None
        return None


def pending_choice(recorder: Recorder) -> tuple[Screen[Any], PendingChoice | None]:
    """The screen as it stands at the choice, if a fighter is asked for one."""
    screen, question = recorder.restored(), recorder.position["question"]
    if not question or question["kind"] != "choice" or not question["owner"]:
        return screen, None
    rerun = Rerun(screen, dict(recorder.position))
    if (asked := rerun.question()) is None:
        return recorder.restored(), None
    allowed = dict(asked["options"])
    return screen, PendingChoice(
        *rerun.last_choice, allowed | dict(asked["barred"]), frozenset(allowed)
    )


def pending_roll(recorder: Recorder) -> Roll | None:
    """While a roll is asked for. The rules set the same object anew, so read it at once."""
    rerun = Rerun(recorder.restored(), dict(recorder.position))
    return rerun.last_roll if rerun.question() else None
