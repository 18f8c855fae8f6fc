"""Keeps a live fight's history, and makes each change to it whole or not at all."""

from __future__ import annotations

import copy
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from holmgang.analysis.user_tactics.questions import Tactics
from holmgang.core.errors import InputError
from holmgang.core.screen import Screen
from holmgang.table.fight_setup import screen_for
from holmgang.table.history import History
from holmgang.table.journal import Journal, refusal
from holmgang.table.replay import Replay
from holmgang.table.timed_expert import TimedExpert
from holmgang.table.transaction import Transaction
from holmgang.table.views import Update, line_of, question_of

Data = dict[str, Any]


class Recorder:
    def __init__(self, journal: Journal, lang: str) -> None:
        self.lang = lang
        # The user's own. They are code, so no save holds them.
        self.tactics: Tactics = {}
        # The entry in the making, and how many `together` it is inside.
        self.staged: Data | None = None
        self.depth = 0
        # If there is one, it hears every answer, and may have the next.
        self.replay: Replay | None = None
        # How long `expert` may think in one change. With no limit, a seed repeats its choices.
        self.expert_seconds: float | None = None
        self.timed_expert: TimedExpert | None = None
        self.load(journal)

    def load(self, journal: Journal) -> None:
        self.origin = str(journal.path or "the fight")
        try:
            self.history = History(journal)
            self.setup_number: int = self.history.position["cast"]
            self.known_setup: Data = self.history.read(self.setup_number)["cast"]
        except (LookupError, TypeError, ValueError):
            raise refusal(journal.path, "damaged: its entries make no sense") from None
        # The engine is built at the first change, so that opening a fight runs no rule.
        self.known_screen: Screen[Any] | None = None

    @property
    def position(self) -> Data:
        position: Data = self.staged["position"] if self.staged else self.history.position
        return position

    @property
    def setup(self) -> Data:
        if self.position["cast"] != self.setup_number:
            self.setup_number = self.position["cast"]
            self.known_setup = self.history.read(self.setup_number)["cast"]
            self.known_screen = None
        return self.known_setup

    @property
    def screen(self) -> Screen[Any]:
        """Its fight is in no particular state until one is restored."""
        setup = self.setup
        self.known_screen = self.known_screen or screen_for(setup, self.origin)
        return self.known_screen

    def restored(self) -> Screen[Any]:
        """For looking: the fight as it stood when the step in progress began."""
        screen = self.screen
        screen.warnings = []
        screen.fight.restore(self.position["snapshot"])
        screen.fight.events.clear()
        return screen

    @contextmanager
    def together(self, keep: bool = True) -> Iterator[None]:
        """The changes inside become one entry, or none if anything fails or `keep` is false."""
        screen = self.screen
        before = self.staged, self.setup_number, self.known_setup, screen
        replay = self.replay and self.replay.copy()
        if not self.depth:
            seconds = self.expert_seconds
            self.timed_expert = None if seconds is None else TimedExpert(seconds)
        timed_expert = copy.copy(self.timed_expert)
        self.depth += 1
        kept = False
        try:
            yield
            if keep and self.depth == 1 and self.staged:
                self.history.add(self.staged)
                self.staged = None
            kept = keep
        finally:
            self.depth -= 1
            if not kept:
                self.staged, self.setup_number, self.known_setup, self.known_screen = before
                self.replay, self.timed_expert = replay, timed_expert

    def change(self, action: Data, make: Callable[[Transaction], None]) -> Update:
        shown_before = self.position["so_far"]
        with self.together():
            transaction = Transaction(
                self.history.next_number(), self.position, self.setup, self.screen
            )
            transaction.replay, transaction.timed_expert = self.replay, self.timed_expert
            make(transaction)
            entry = transaction.play_on(action, self.tactics)
            self.staged = entry if self.staged is None else joined(self.staged, entry)
            if transaction.is_new_setup:
                self.setup_number, self.known_setup = transaction.number, transaction.setup
                self.known_screen = transaction.screen
        lines = entry["log"] + entry["position"]["so_far"]
        for line in shown_before:
            if line in lines:
                lines.remove(line)
        return self.update(json.loads(json.dumps(lines)))

    def annotate(self, key: str, value: object) -> None:
        """Keep something with the entry in the making. The next change drops it."""
        if self.staged is not None:
            position = self.staged["position"]
            notes = position.get("aside", {}) | {key: value}
            self.staged = self.staged | {"position": position | {"aside": notes}}

    def play_on(self) -> None:
        self.change({"play on": True}, lambda transaction: None)

    def go_back_before(self, entry: int) -> None:
        """Inside `together`. The new entry stands in place of that one and all after it."""
        done = self.history.done
        earlier = self.history.read(done[done.index(entry) - 1])["position"]
        # No die that has been seen is rolled again for something else.
        position = earlier | {"draws": self.position["draws"]}
        back = len(done) - done.index(entry)
        self.staged = {"back": back, "action": {"back": entry}, "log": [], "position": position}

    def last_lines(self, count: int) -> list[Data]:
        """The end of the log, with what is not yet saved."""
        if self.staged is None:
            return self.history.last_lines(count)
        saved = [] if "back" in self.staged else self.history.last_lines(count)
        return [*saved, *self.staged["log"][-count:], *self.position["so_far"]][-count:]

    def check_idle(self) -> None:
        if self.depth:
            raise InputError("that cannot be done inside `together`")

    def update(self, lines: list[Data]) -> Update:
        told = tuple(line_of(line, self.lang) for line in lines)
        warnings = tuple(line.text for line in told if line.kind == "warning")
        return Update(told, warnings, question_of(self.position["question"]))


def joined(first: Data, then: Data) -> Data:
    actions = first["action"].get("together", [first["action"]])
    whole = {"action": {"together": [*actions, then["action"]]}, "log": first["log"] + then["log"]}
    return first | then | whole
