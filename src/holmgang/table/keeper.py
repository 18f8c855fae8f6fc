"""Keeps a live fight's history, and makes each change to it whole or not at all."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from holmgang.analysis.questions import Tactics
from holmgang.core.screen import Screen
from holmgang.table.cast import screen_for
from holmgang.table.history import History
from holmgang.table.journal import Journal, refusal
from holmgang.table.sitting import Sitting
from holmgang.table.views import Update, line_of, question_of

Data = dict[str, Any]


class Keeper:
    def __init__(self, journal: Journal, lang: str) -> None:
        self.lang = lang
        # The user's own. They are code, so no save holds them.
        self.tactics: Tactics = {}
        self.load(journal)

    def load(self, journal: Journal) -> None:
        self.origin = str(journal.path or "the fight")
        try:
            self.history = History(journal)
            self.cast_number: int = self.history.position["cast"]
            self.known_cast: Data = self.history.read(self.cast_number)["cast"]
        except (LookupError, TypeError, ValueError):
            raise refusal(journal.path, "damaged: its entries make no sense") from None
        # The engine is built at the first change, so that opening a fight runs no rule.
        self.screen: Screen[Any] | None = None

    @property
    def position(self) -> Data:
        return self.history.position

    @property
    def cast(self) -> Data:
        if self.position["cast"] != self.cast_number:
            self.cast_number = self.position["cast"]
            self.known_cast = self.history.read(self.cast_number)["cast"]
            self.screen = None
        return self.known_cast

    def change(self, action: Data, make: Callable[[Sitting], None]) -> Update:
        cast = self.cast
        self.screen = self.screen or screen_for(cast, self.origin)
        shown_before = self.position["so_far"]
        sitting = Sitting(self.history.next_number(), self.position, cast, self.screen)
        make(sitting)
        self.history.add(sitting.play_on(action, self.tactics))
        lines = self.history.logs[sitting.number] + self.position["so_far"]
        for line in shown_before:
            if line in lines:
                lines.remove(line)
        return self.update(lines)

    def update(self, lines: list[Data]) -> Update:
        told = tuple(line_of(line, self.lang) for line in lines)
        warnings = tuple(line.text for line in told if line.kind == "warning")
        return Update(told, warnings, question_of(self.position["question"]))
