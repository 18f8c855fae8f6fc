"""Undo and redo over an append-only journal: both are entries too."""

from __future__ import annotations

import json
from datetime import UTC, datetime
from typing import Any

from holmgang.core.errors import InputError
from holmgang.table.journal import Journal

Data = dict[str, Any]
MOST_UNPACKED = 300


class Logs:
    """Each entry's lines. Few are kept unpacked, so that collecting garbage stays quick."""

    def __init__(self) -> None:
        self.packed: dict[int, str] = {}
        self.recent: dict[int, list[Data]] = {}

    def __setitem__(self, number: int, lines: list[Data]) -> None:
        self.packed[number] = json.dumps(lines)

    def __getitem__(self, number: int) -> list[Data]:
        lines = self.recent.pop(number, None)
        self.recent[number] = json.loads(self.packed[number]) if lines is None else lines
        if len(self.recent) > MOST_UNPACKED:
            del self.recent[next(iter(self.recent))]
        return self.recent[number]


class History:
    """A `do` entry holds one thing that a person did, its log, and the position that it led to."""

    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        # The numbers of the entries in force, and of those undone, the last undone last.
        self.done: list[int] = []
        self.undone: list[int] = []
        # By the entry that went back past them, those that it stands in place of.
        self.replaced: dict[int, list[int]] = {}
        self.logs = Logs()
        for number, entry in enumerate(journal.entries):
            self.follow(number, entry.read())
        self.position: Data = self.read(self.done[-1])["position"]

    def read(self, number: int) -> Data:
        return self.journal.entries[number].read()

    def follow(self, number: int, content: Data) -> None:
        if content["kind"] == "undo":
            self.undone.append(self.done.pop())
            self.done += self.replaced.get(self.undone[-1], [])
        elif content["kind"] == "redo":
            del self.done[len(self.done) - len(self.replaced.get(self.undone[-1], [])) :]
            self.done.append(self.undone.pop())
        else:
            if back := content.get("back"):
                self.replaced[number], self.done[-back:] = self.done[-back:], []
            self.done.append(number)
            self.undone.clear()
            self.logs[number] = content["log"]

    def next_number(self) -> int:
        return len(self.journal.entries)

    def add(self, content: Data) -> None:
        number = self.next_number()
        self.journal.append(stamped(content))
        # Read back, so that what is shown is exactly what a restart would show.
        entry = self.read(number)
        self.follow(number, entry)
        self.position = (entry if entry["kind"] == "do" else self.read(self.done[-1]))["position"]

    def undo(self) -> None:
        if len(self.done) < 2:
            self.journal.check_fresh()
            raise InputError("there is nothing to undo")
        self.add({"kind": "undo"})

    def redo(self) -> None:
        if not self.undone:
            self.journal.check_fresh()
            raise InputError("there is nothing to redo")
        self.add({"kind": "redo"})

    def log(self) -> list[Data]:
        """The step in progress is run again with each answer, so its lines are the position's."""
        return [line for n in self.done for line in self.logs[n]] + list(self.position["so_far"])

    def last_lines(self, count: int) -> list[Data]:
        """The end of the log, in a time that does not grow with the fight."""
        lines: list[Data] = list(self.position["so_far"])
        for number in reversed(self.done):
            if len(lines) >= count:
                break
            lines[:0] = self.logs[number]
        return lines[-count:]


def stamped(content: Data) -> Data:
    return {"time": datetime.now(UTC).isoformat(timespec="seconds"), **content}
