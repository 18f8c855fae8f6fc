"""Long work is done in a process of its own, since a thread would slow every fight down."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from typing import Any

from holmgang.core.errors import InputError

# Each may take much memory.
AT_ONCE = threading.Semaphore(2)


def aside(work: Callable[..., str], *arguments: object) -> str:
    """What `work` gives, or its InputError."""
    spawn = multiprocessing.get_context("spawn")
    with AT_ONCE:
        ours, theirs = spawn.Pipe()
        process = spawn.Process(target=serve, args=(theirs,), daemon=True)
        with ours:
            with theirs:
                process.start()
            try:
                ours.send((work, arguments))
                answer: str | InputError = ours.recv()
            finally:
                process.kill()
                process.join()
    if isinstance(answer, InputError):
        raise answer
    return answer


def give_way() -> None:
    """In the worker: the server comes first, handles Ctrl-C, and is not outlived."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(19)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=follow_parent, daemon=True).start()


def serve(pipe: Any) -> None:
    # Ctrl-C ends it with the server, and without a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    work, arguments = pipe.recv()
    try:
        pipe.send(work(*arguments))
    except InputError as error:
        pipe.send(error)
