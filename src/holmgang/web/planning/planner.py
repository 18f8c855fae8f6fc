"""The questions that are being answered, and the last few answers."""

from __future__ import annotations

import secrets
import threading
import time
from contextlib import suppress
from typing import Any

from holmgang.core.messages import Message
from holmgang.web.planning.schemas import Progress
from holmgang.web.planning.worker import Task, answer
from holmgang.web.services.background import pipe_to
from holmgang.web.services.store import Missing

AT_ONCE = 2
MOST_KEPT = 12
LONGEST_SECONDS = 300.0
# What a question that is stopped gets for writing down what it has.
GRACE_SECONDS = 30.0
LOOK_EVERY_SECONDS = 0.1
GAVE_UP = Message("it was stopped before it had an answer")
DIED = Message("the process that played the fights has failed")


class PlanningJob:
    def __init__(self, task: Task) -> None:
        self.task = task
        # Replaced whole, so that a reader never sees half a change.
        self.progress = Progress(id=secrets.token_hex(8))
        self.files: dict[str, str] = {}
        self.stopping = self.dropped = False

    @property
    def is_over(self) -> bool:
        return self.progress.state in ("done", "failed")

    def note(self, **keys: Any) -> None:
        self.files = keys.get("files", self.files)
        self.progress = self.progress.model_copy(update=keys | {"files": list(self.files)})

    def run(self, places: threading.Semaphore) -> None:
        while not places.acquire(timeout=LOOK_EVERY_SECONDS):
            if self.stopping or self.dropped:
                self.note(state="failed", stopped=True, error=GAVE_UP)
                return
        try:
            self.note(state="running")
            with pipe_to(answer) as pipe:
                pipe.send(self.task)
                self.follow(pipe)
        except (EOFError, OSError):
            self.note(state="failed", error=DIED)
        finally:
            places.release()

    def follow(self, pipe: Any) -> None:
        deadline = time.monotonic() + LONGEST_SECONDS
        while not (self.is_over or self.dropped):
            is_late = time.monotonic() > deadline
            if (is_late or self.stopping) and not self.progress.stopped:
                self.note(stopped=True)
                deadline = time.monotonic() + GRACE_SECONDS
                # It may just have ended, with its answer still in the pipe.
                with suppress(OSError):
                    pipe.send("stop")
            elif pipe.poll(LOOK_EVERY_SECONDS) and not is_late:
                self.note(**pipe.recv())
            elif is_late and self.progress.answer:
                self.note(state="done")
            elif is_late:
                self.note(state="failed", error=GAVE_UP)


class Planner:
    def __init__(self) -> None:
        self.kept: dict[str, PlanningJob] = {}
        self.lock = threading.Lock()
        self.places = threading.Semaphore(AT_ONCE)

    def ask(self, task: Task) -> Progress:
        asked = PlanningJob(task)
        with self.lock:
            if len(self.kept) >= MOST_KEPT:
                # The oldest that is answered, or else the oldest.
                oldest = min(self.kept, key=lambda id: not self.kept[id].is_over)
                self.kept.pop(oldest).dropped = True
            self.kept[asked.progress.id] = asked
        threading.Thread(target=asked.run, args=(self.places,), daemon=True).start()
        return asked.progress

    def find(self, id: str) -> PlanningJob:
        if (asked := self.kept.get(id)) is None:
            raise Missing(
                "that answer is gone, as the server has been restarted or has made room for newer"
                " ones; ask again"
            )
        return asked

    def drop(self, id: str) -> None:
        with self.lock:
            if asked := self.kept.pop(id, None):
                asked.dropped = True

    def close(self) -> None:
        for id in list(self.kept):
            self.drop(id)
