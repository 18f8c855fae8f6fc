"""Worker processes of our own, which leave Ctrl-C to their parent and never outlive it."""

from __future__ import annotations

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager

from holmgang.analysis.lookahead import WATCHER

MOST_ON_WINDOWS = 61


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def are_forked() -> bool:
    """A forked worker is ready at once. Any other must first import Holmgang."""
    import multiprocessing

    chosen = multiprocessing.get_start_method(allow_none=True)
    return (chosen or multiprocessing.get_all_start_methods()[0]) == "fork"


def new_pool(workers: int) -> Executor:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import Pipe

    # No worker reads it, so one byte tells them all.
    heard, told = Pipe(duplex=False)

    class Pool(ProcessPoolExecutor):
        def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
            if cancel_futures:
                told.send_bytes(b"!")
            super().shutdown(wait, cancel_futures=cancel_futures)

    most = MOST_ON_WINDOWS if sys.platform == "win32" else workers
    return Pool(min(workers, most), initializer=start_worker, initargs=(heard.poll,))


@contextmanager
def deaf_to_ctrl_c() -> Iterator[None]:
    """Ctrl-C waits until the block is over, so no worker is left half started or half stopped."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def start_worker(is_dismissed: Callable[[], bool]) -> None:
    def watch() -> None:
        if is_dismissed():
            raise CancelledError

    WATCHER.set(watch)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()


def end_with_parent() -> None:
    """A parent that is killed cannot dismiss its workers."""
    parent = os.getppid()
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)
