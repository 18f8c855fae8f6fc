"""Reminders in a save that has the commands which led to them, but no record of the answers."""

from __future__ import annotations

from typing import Any

from holmgang.core.fight import NOBODY
from holmgang.table import LiveFight
from holmgang.table.autoplay import Autoplay
from holmgang.table.live import keeper_of
from holmgang.table.replay import Replay
from holmgang.web.services.commands import COMMAND

Data = dict[str, Any]


def changes_in(aside: Data) -> list[Data]:
    """The last entries, oldest first."""
    return [*aside.get("earlier", []), aside] if "commands" in aside else []


def reminders_in(fight: LiveFight) -> list[Data]:
    keeper = keeper_of(fight)
    aside = keeper.position.get("aside", {})
    places = {member["id"]: who for who, member in enumerate(keeper.cast["fighters"])}
    return list(aside.get("reminders", [])) or [
        {
            "to": [passed["kind"], passed["why"], places.get(passed["owner"], NOBODY)],
            "actor": places.get(passed["actor"], NOBODY),
            "whom": places.get(passed["target"], NOBODY),
            "using": passed["using"] or "",
            "label": "no",
            "seen_in": None,
        }
        for change in changes_in(aside)
        for passed in change["passed"]
    ]


def recorded(fight: LiveFight) -> tuple[int, list[Data]]:
    """The first of those entries, and their record, which is had by making them again on trial."""
    keeper = keeper_of(fight)
    changes = changes_in(keeper.position["aside"])
    first = keeper.history.done[-len(changes)]
    draws = keeper.history.read(keeper.history.done[-len(changes) - 1])["position"]["draws"]
    with keeper.together(keep=False):
        keeper.go_back_before(first)
        keeper.position["draws"] = draws
        keeper.replay = Replay()
        autoplay = Autoplay(fight, asks_less=True)
        for command in (command for change in changes for command in change["commands"]):
            COMMAND.validate_python(command).carry_out(autoplay)
            autoplay.pass_asides()
        return first, autoplay.replay.recorded
