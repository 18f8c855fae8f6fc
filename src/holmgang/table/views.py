"""What a live fight shows. All of it is read from the journal, and no rule is run for it."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any, Literal

SQUARE = re.compile(r"(-?\d+),(-?\d+)")


@dataclass(frozen=True)
class Choice:
    """One answer. `label` is what to give `choose`; `fighter` is an id, if it picks someone."""

    label: str
    verb: str
    name: str
    fighter: str | None
    # For one that is barred: a word for the rule that bars it, such as `range` or `action`.
    rule: str = ""

    @property
    def square(self) -> tuple[int, int] | None:
        found = SQUARE.fullmatch(self.name) if self.verb == "to" else None
        return found and (int(found[1]), int(found[2]))


@dataclass(frozen=True)
class Question:
    """What the fight is waiting for. Fighters are given by id."""

    id: int
    kind: Literal["choice", "roll"]
    # Whose decision or dice; None is the game master.
    owner: str | None
    visibility: Literal["everyone", "game master"]
    # The name of the choice, or the kind of roll.
    why: str
    prompt: str
    actor: str | None
    target: str | None
    using: str | None
    # For a saving throw, such as `dex`.
    ability: str | None
    # For a choice: what the rules allow, and what they bar but the game master may take.
    options: tuple[Choice, ...]
    barred: tuple[Choice, ...]
    # For a roll: the dice, who rolls them in a roll-off, and the outcomes with their chances.
    dice: str | None
    among: tuple[str, ...]
    outcomes: dict[str, float]

    def __str__(self) -> str:
        return self.prompt


@dataclass(frozen=True)
class FighterView:
    id: str
    name: str
    side: str
    player: bool
    # standing, out, dying, dead, fled, lost or removed
    fate: str
    was_down: bool
    # None in a brawl.
    square: tuple[int, int] | None
    numbers: dict[str, int]
    conditions: tuple[str, ...]
    automatic: bool
    machine_dice: bool
    # The players are not to be shown it.
    secret: bool
    # What its numbers are out of, so that the next fight can tell what is spent.
    _stat_block: dict[str, Any] | None = field(default=None, repr=False, compare=False)


@dataclass(frozen=True)
class LogLine:
    """`kind` is round, turn, event, end, override or warning. `event` is its data, if any."""

    kind: str
    text: str
    event: dict[str, Any] | None

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Update:
    """What came of something that a person did. It is on disk by the time one holds this."""

    lines: tuple[LogLine, ...]
    warnings: tuple[str, ...]
    question: Question | None


def question_of(data: dict[str, Any] | None) -> Question | None:
    if data is None:
        return None
    choices: dict[str, Any] = {
        key: tuple(Choice(**choice) for choice in data[key]) for key in ("options", "barred")
    }
    own: dict[str, Any] = {"among": tuple(data["among"]), "outcomes": dict(data["outcomes"])}
    return Question(**{**data, **choices, **own})


def fighter_of(data: dict[str, Any], stat_block: dict[str, Any] | None = None) -> FighterView:
    own: dict[str, Any] = {
        "square": data["square"] and tuple(data["square"]),
        "numbers": dict(data["numbers"]),
        "conditions": tuple(data["conditions"]),
        "_stat_block": stat_block,
    }
    return FighterView(**{**data, **own})


def line_of(data: dict[str, Any], lang: str) -> LogLine:
    return LogLine(data["kind"], data["text"].get(lang, data["text"]["en"]), data.get("event"))
