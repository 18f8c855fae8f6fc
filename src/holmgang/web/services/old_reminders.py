"""Reminders in a save that has the commands which led to them, but no record of the answers."""

from __future__ import annotations

from typing import Any

from holmgang.core.fight import NOBODY
from holmgang.table import LiveFight
from holmgang.table.autoplay import Autoplay
from holmgang.table.live import recorder_of
from holmgang.table.replay import Replay
from holmgang.web.services.commands import COMMAND

Data = dict[str, Any]


def changes_in(notes: Data) -> list[Data]:
    """The last entries, oldest first."""
    return [*notes.get("earlier", []), notes] if "commands" in notes else []


def reminders_in(fight: LiveFight) -> list[Data]:
    recorder = recorder_of(fight)
    notes = recorder.position.get("aside", {})
    places = {member["id"]: who for who, member in enumerate(recorder.setup["fighters"])}
    return list(notes.get("reminders", [])) or [
        {
            "to": [passed["kind"], passed["why"], places.get(passed["owner"], NOBODY)],
            "actor": places.get(passed["actor"], NOBODY),
            "whom": places.get(passed["target"], NOBODY),
            "using": passed["using"] or "",
            "label": "no",
            "seen_in": None,
        }
        for change in changes_in(notes)
        for passed in change["passed"]
    ]


def recorded(fight: LiveFight) -> tuple[int, list[Data]]:
    """The first of those entries, and their record, which is had by making them again on trial."""
    recorder = recorder_of(fight)
    changes = changes_in(recorder.position["aside"])
    first = recorder.history.done[-len(changes)]
    draws = recorder.history.read(recorder.history.done[-len(changes) - 1])["position"]["draws"]
    with recorder.together(keep=False):
        recorder.go_back_before(first)
        recorder.position["draws"] = draws
        recorder.replay = Replay()
        autoplay = Autoplay(fight, asks_less=True)
        for command in (command for change in changes for command in change["commands"]):
            COMMAND.validate_python(command).carry_out(autoplay)
            autoplay.pass_interruptions()
        return first, autoplay.replay.recorded
