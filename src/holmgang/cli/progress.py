"""Shows how far a long run has come, and lets Ctrl-C end it early."""

from __future__ import annotations

import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from holmgang.cli import output, terminal
from holmgang.cli.language import say

LOGGED_PROGRESS_SECONDS = 2.0


@contextmanager
def bar(total: float | None, with_time_left: bool) -> Iterator[Callable[[float, str], None]]:
    """A bar and its words on a terminal; elsewhere, the words every few seconds."""
    last = time.monotonic()

    def due(seconds: float) -> bool:
        nonlocal last
        if time.monotonic() - last < seconds:
            return False
        last = time.monotonic()
        return True

    if not sys.stderr.isatty():

        def log(done: float, words: str) -> None:
            if due(LOGGED_PROGRESS_SECONDS):
                output.warn(words)

        yield log
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

    # Drawn by hand: a thread of its own would not be safe when the workers are forked.
    with Progress(
        BarColumn(),
        TextColumn("{task.description}"),
        *([TimeRemainingColumn()] if with_time_left else []),
        console=Console(file=terminal.raw(sys.stderr)),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    ) as shown:
        task = shown.add_task("", total=total)
        yield lambda done, words: shown.update(
            task, completed=done, description=words, refresh=due(0.1)
        )


@contextmanager
def counter(total: int, days: bool) -> Iterator[Callable[[int], None]]:
    with bar(total, with_time_left=True) as update:
        yield lambda done: update(done, played(done, total, days))


def played(done: int, total: int | None, days: bool) -> str:
    what = say("days") if days else say("fights")
    if not total:
        return say("{done} {what}", done=done, what=what)
    return say("{done} of {total} {what}", done=done, total=total, what=what)


@contextmanager
def until_ctrl_c() -> Iterator[Callable[[], bool]]:
    """Gives a function that tells whether Ctrl-C has been pressed, which then ends nothing."""
    presses: list[int] = []
    before = signal.signal(signal.SIGINT, lambda number, frame: presses.append(number))
    try:
        yield lambda: bool(presses)
    finally:
        signal.signal(signal.SIGINT, before)
