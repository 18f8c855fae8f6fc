"""The engine's fight, run up to the very choice that is asked."""

from __future__ import annotations

import copy
from dataclasses import dataclass
from typing import Any

from holmgang.core.fight import Option
from holmgang.core.screen import Screen
from holmgang.table.answers import Allowed, Answers, Moot, Waiting
from holmgang.table.keeper import Keeper
from holmgang.table.transaction import key_of


@dataclass(frozen=True)
class Asked:
    """A fighter's choice, in the engine's numbers. `options` go by label, barred ones too."""

    choice: int
    who: int
    what: int
    options: dict[str, Option]
    allowed: frozenset[str]


class Replay(Answers):
    last = (0, 0, 0)

    def choose(self, choice: int, who: int, whom: int, what: int) -> int:
        self.last = choice, who, what
        return super().choose(choice, who, whom, what)


def standstill(keeper: Keeper) -> tuple[Screen[Any], Asked | None]:
    """A question is saved as words, so its step is run again to learn what they stand for."""
    screen, position = keeper.restored(), keeper.position
    question = position["question"]
    if not question or question["kind"] != "choice" or not question["owner"]:
        return screen, None
    step = screen.steps()[0]
    replay = Replay(screen, dict(position))
    replay.overriding = True
    replay.start(step, copy.deepcopy(position["pending"].get(key_of(step), [])))
    try:
        screen.fight.step()
    except Waiting as waiting:
        if waiting.question["to"] == position["asked"]:
            allowed = dict(waiting.question["options"])
            options = allowed | dict(waiting.question["barred"])
            return screen, Asked(*replay.last, options, frozenset(allowed))
    except (Moot, Allowed):
        pass
    # The save is from a version whose rules asked something else here.
    return keeper.restored(), None
