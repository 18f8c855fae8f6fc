"""One server owns a data folder. The locks are the system's, so they end with the process."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass

from filelock import FileLock, Timeout

from holmgang.core.errors import InputError, Problem
from holmgang.table.journal import SaveError, explained
from holmgang.web.services.store import Store

LONGEST_START_SECONDS = 60


@dataclass(frozen=True)
class Owner:
    """How the server that has the folder is reached. It has `addresses` if it is shared."""

    process: int
    port: int
    addresses: list[str]


class FolderLock:
    """Keep it for as long as the folder is served."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.serving = FileLock(store.folder / ".serving.lock")
        self.starting = FileLock(store.folder / ".starting.lock")

    @contextmanager
    def made(self) -> Iterator[Owner | None]:
        """Gives who has the folder, or None if it is now ours: then `publish` inside the block.

        Servers start one at a time, so none finds the port of an owner that is dead.
        """
        with explained(self.store.folder, "use the folder"):
            if not taken(self.starting, LONGEST_START_SECONDS):
                cause = "another server is stuck as it starts on this folder; end that one"
                raise InputError(Problem(cause, str(self.store.folder)))
        try:
            with explained(self.store.folder, "use the folder"):
                is_ours = taken(self.serving, 0)
            yield None if is_ours else self.owner()
        finally:
            self.starting.release()

    def owner(self) -> Owner:
        if (known := self.store.get("setting", "owner")) is None:
            raise InputError(Problem("another server has this folder", str(self.store.folder)))
        return Owner(**known)

    def publish(self, port: int, addresses: list[str]) -> None:
        # With a full disk, fights can still be looked at.
        with suppress(SaveError):
            self.store.put("setting", "owner", asdict(Owner(os.getpid(), port, addresses)))

    def release(self) -> None:
        self.serving.release()


def taken(lock: FileLock, seconds: float) -> bool:
    try:
        lock.acquire(timeout=seconds)
    except Timeout:
        return False
    return True
