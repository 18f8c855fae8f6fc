"""The fights that are open, each changed by one request at a time."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import dropwhile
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
# How many overrides a reminder outlives. Each entry holds the commands of them all.
MOST_KEPT = 30
TOO_LATE = "that can no longer be taken up; undo to get back to it"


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

    @contextmanager
    def latest(self) -> Iterator[LiveFight]:
        """The fight as its file has it, held for looking at."""
        with self.lock:
            self.catch_up()
            yield self.fight

    def expect(self, version: int) -> None:
        self.catch_up()
        if version != self.fight.version:
            raise StaleError("the fight has moved on, so that was not done")

    def do(self, commands: Sequence[Command], stop_at: int | None = None) -> None:
        """They are one entry in the journal, with whatever is then passed over."""
        pace, keeper = Pace(self.fight, stop_at), keeper_of(self.fight)
        earlier, draws, moment = recent_changes(self.fight), keeper.position["draws"], pace.moment()
        run: list[Command] = []
        with keeper.together():
            with suppress(Stopped):
                for command in commands:
                    run.append(command)
                    asked = self.fight.question
                    command.run(pace)
                    pace.pass_asides(but=asked if command.stays(pace) else None)
            if pace.moment() != moment or not all(command.stays(pace) for command in run):
                earlier = []
            earlier = list(dropwhile(lambda change: not change["passed"], earlier[-MOST_KEPT:]))
            if pace.passed or earlier:
                keeper.annotate("passed", pace.passed)
                keeper.annotate("commands", [command.model_dump() for command in run])
                keeper.annotate("draws", draws)
                keeper.annotate("earlier", earlier)
        if rest := [command for command in commands[len(run) :] if command.stays(pace)]:
            self.do(rest)

    def take_up(self, number: int) -> None:
        """Go back to a question that was passed over, and make the overrides since then again."""
        changes = recent_changes(self.fight)
        places = [(n, stop) for n, one in enumerate(changes) for stop in range(len(one["passed"]))]
        if not 0 <= number < len(places):
            raise InputError(TOO_LATE)
        first, stop_at = places[number]
        changes = changes[first:]
        for _ in changes:
            self.fight.undo()
        try:
            # A trial, since the first new entry would leave nothing to redo.
            with keeper_of(self.fight).together(keep=False):
                self.do_again(changes, stop_at)
        except InputError:
            for _ in changes:
                self.fight.redo()
            raise InputError(TOO_LATE) from None
        self.do_again(changes, stop_at)

    def do_again(self, changes: list[dict[str, Any]], stop_at: int) -> None:
        keeper = keeper_of(self.fight)
        self.do(COMMANDS.validate_python(changes[0]["commands"]), stop_at)
        for change in changes[1:]:
            with keeper.together():
                keeper.skip_dice_to(change["draws"])
                self.do(COMMANDS.validate_python(change["commands"]))


def recent_changes(fight: LiveFight) -> list[dict[str, Any]]:
    """The last entries, oldest first, from the first whose `passed` can still be taken up."""
    last = dict(keeper_of(fight).position.get("aside", {}))
    return [*last.pop("earlier", []), last] if last else []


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
