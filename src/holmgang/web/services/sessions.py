"""The fights that are open, each changed by one request at a time."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from holmgang.core.errors import InputError
from holmgang.files.encounter import Encounter, entry_of
from holmgang.table import FighterView, LiveFight, SaveError, StaleError
from holmgang.table.autoplay import Autoplay
from holmgang.table.live import recorder_of
from holmgang.table.replay import Replay
from holmgang.web.services import old_reminders
from holmgang.web.services.commands import Command
from holmgang.web.services.event_stream import EventStream
from holmgang.web.services.going_back import (
    TOO_LATE,
    notes_after,
    play_again,
    replay_from,
    replay_in,
    replay_of,
)
from holmgang.web.services.store import Store

MOST_OPEN = 16
# How long `expert` may think in one request.
EXPERT_SECONDS = 4.0


class OpenFight:
    """Hold `lock` to look at `fight` or to change it."""

    def __init__(self, id: str, fight: LiveFight) -> None:
        self.id = id
        self.fight = fight
        self.lock = threading.RLock()
        recorder_of(fight).expert_seconds = EXPERT_SECONDS

    def catch_up(self) -> None:
        """Another program may write to the same file."""
        try:
            recorder_of(self.fight).history.journal.check_fresh()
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

    def do(self, commands: Sequence[Command], asks_less: bool = False) -> None:
        """They are one entry in the journal, with whatever is then passed over or played again."""
        notes = recorder_of(self.fight).position.get("aside", {})
        with self.recording(replay_in(notes), notes.get("under_way"), asks_less) as autoplay:
            for command in commands:
                autoplay.later = len(autoplay.replay.later)
                command.carry_out(autoplay)
                carry_on(autoplay)

    def take_up(self, number: int, asks_less: bool = False) -> None:
        reminders = old_reminders.reminders_in(self.fight)
        if not 0 <= number < len(reminders):
            raise InputError(TOO_LATE)
        item = reminders[number]
        if "entry" in item:
            self.go_back(item["entry"], item["place"], False, asks_less)
            return
        entry, record = old_reminders.recorded(self.fight)
        alike = [
            n for n, each in enumerate(record) if each.get("passed") and each["to"] == item["to"]
        ]
        nth = sum(each["to"] == item["to"] for each in reminders[:number])
        if nth >= len(alike):
            raise InputError(TOO_LATE)
        self.replay(entry, replay_of(record, alike[nth], False), asks_less)

    def go_back(self, entry: int, place: int, take_out: bool, asks_less: bool = False) -> None:
        history = recorder_of(self.fight).history
        self.replay(entry, replay_from(history, entry, place, take_out), asks_less)

    def replay(self, entry: int, replay: Replay, asks_less: bool) -> None:
        recorder = recorder_of(self.fight)
        under_way = recorder.position.get("aside", {}).get("under_way")
        with recorder.together():
            recorder.go_back_before(entry)
            with self.recording(replay, under_way, asks_less) as autoplay:
                recorder.play_on()
                carry_on(autoplay)

    @contextmanager
    def recording(
        self, replay: Replay, under_way: dict[str, Any] | None, asks_less: bool
    ) -> Iterator[Autoplay]:
        recorder = recorder_of(self.fight)
        earlier = recorder.position.get("aside", {})
        recorder.replay = replay
        try:
            with recorder.together():
                autoplay = Autoplay(self.fight, asks_less, under_way)
                yield autoplay
                for key, value in notes_after(autoplay, earlier).items():
                    recorder.annotate(key, value)
        finally:
            recorder.replay = None


def carry_on(autoplay: Autoplay) -> None:
    play_again(autoplay)
    if not autoplay.replay.later and not autoplay.replay.paused:
        autoplay.later = 0
        autoplay.go_on()
        autoplay.pass_interruptions()


class Table:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.events = EventStream()
        self.lock = threading.Lock()
        self.open_fights: dict[str, OpenFight] = {}
        # The fight that the players are shown.
        self.shown: str | None = store.get("setting", "shown")
        self.asks_less: bool = store.get("setting", "asks_less", False)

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
        others = [seat.setup.id for seat in entry_of(encounter).seats() if not seat.side.players]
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
        self.events.tell()
