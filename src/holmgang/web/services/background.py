"""Long work is done in a process of its own, since a thread would slow every fight down."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from holmgang.core.errors import InputError

# Each may take much memory.
AT_ONCE = threading.Semaphore(2)


@contextmanager
def pipe_to(target: Callable[[Any], None]) -> Iterator[Any]:
    """Runs `target` on the other end, in a process that is killed when the block is left."""
    spawn = multiprocessing.get_context("spawn")
    ours, theirs = spawn.Pipe()
    process = spawn.Process(target=target, args=(theirs,), daemon=True)
    with ours:
        with theirs:
            process.start()
        try:
            yield ours
        finally:
            process.kill()
            process.join()


def in_own_process(work: Callable[..., str], *arguments: object) -> str:
    """What `work` gives, or its InputError."""
    with AT_ONCE, pipe_to(serve) as pipe:
        pipe.send((work, arguments))
        answer: str | InputError = pipe.recv()
    if isinstance(answer, InputError):
        raise answer
    return answer


def give_way(niceness: int = 19) -> None:
    """In the worker: the server comes first, handles Ctrl-C, and is not outlived."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)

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
