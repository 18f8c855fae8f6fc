"""The fights that are open, each changed by one request at a time."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from pydantic import TypeAdapter

from holmgang.core.errors import InputError
from holmgang.files.encounter import Encounter, entry_of
from holmgang.table import FighterView, LiveFight, SaveError, StaleError
from holmgang.table.live import keeper_of
from holmgang.table.pace import Pace, Stopped
from holmgang.web.commands import AnyCommand, Command
from holmgang.web.news import News
from holmgang.web.store import Store

COMMANDS: TypeAdapter[list[Any]] = TypeAdapter(list[AnyCommand])
MOST_OPEN = 16


class OpenFight:
    """Hold `lock` to look at `fight` or to change it."""

    def __init__(self, id: str, fight: LiveFight) -> None:
        self.id = id
        self.fight = fight
        self.lock = threading.RLock()

    def catch_up(self) -> None:
        """Another program may write to the same file."""
        try:
            keeper_of(self.fight).history.journal.check_fresh()
        except StaleError:
            self.fight.reload()

    def expect(self, version: int) -> None:
        self.catch_up()
        if version != self.fight.version:
            raise StaleError("the fight has moved on, so that was not done")

    def do(self, commands: Sequence[Command], stop_at: int | None = None) -> None:
        """They are one entry in the journal, with whatever is then passed over."""
        pace, keeper = Pace(self.fight, stop_at), keeper_of(self.fight)
        with keeper.together():
            with suppress(Stopped):
                for command in commands:
                    command.run(pace)
                    pace.pass_asides()
            if pace.passed:
                keeper.annotate("passed", pace.passed)
                keeper.annotate("commands", [command.model_dump() for command in commands])

    def take_up(self, number: int) -> None:
        """Go back to a question that the last change passed over."""
        aside = keeper_of(self.fight).position.get("aside", {})
        if not 0 <= number < len(aside.get("passed", [])):
            raise InputError("that can no longer be taken up; undo to get back to it")
        self.fight.undo()
        try:
            self.do(COMMANDS.validate_python(aside["commands"]), number)
        except SaveError:
            raise
        except InputError:
            self.fight.redo()
            raise


class Table:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.news = News()
        self.lock = threading.Lock()
        self.open_fights: dict[str, OpenFight] = {}
        # The fight that the players are shown.
        self.shown: str | None = store.get("setting", "shown")

    def open(self, id: str) -> OpenFight:
        path = self.store.fight_path(id)
        with self.lock:
            found = self.open_fights.pop(id, None) or OpenFight(id, LiveFight.open(path))
            self.keep_open(found)
        return found

    def keep_open(self, fight: OpenFight) -> None:
        self.open_fights[fight.id] = fight
        if len(self.open_fights) > MOST_OPEN:
            del self.open_fights[next(iter(self.open_fights))]

    def close(self, id: str) -> None:
        with self.lock:
            self.open_fights.pop(id, None)
        if self.shown == id:
            self.show(None)

    def start(
        self,
        encounter: Encounter,
        *,
        party: Iterable[FighterView] = (),
        secret: Iterable[str] = (),
        seed: int | None = None,
    ) -> OpenFight:
        """The machine rolls for all but the players, until the game master says otherwise."""
        path = self.store.new_fight_path(encounter.name)
        others = [seat.entrant.id for seat in entry_of(encounter).seats() if not seat.side.players]
        fight = LiveFight.start(
            encounter, path, seed=seed, party=party, secret=secret, machine_dice=others
        )
        opened = OpenFight(path.stem, fight)
        with self.lock:
            self.keep_open(opened)
        return opened

    def show(self, id: str | None) -> None:
        if id != self.shown:
            self.shown = id
            # With a full disk it is only forgotten at the next start.
            with suppress(SaveError):
                self.store.put("setting", "shown", id)
        self.news.tell()
