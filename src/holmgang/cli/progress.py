"""Shows how far a long run has come, and lets Ctrl-C end it early."""

from __future__ import annotations

import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache

from holmgang.analysis.lookahead import watched
from holmgang.cli import output, terminal
from holmgang.cli.language import say

LOGGED_PROGRESS_SECONDS = 2.0
# After so long, progress is shown though no fight is over.
SLOW_SECONDS = 1.0
EXPERT_FIGHTS = 100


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
def while_expert_thinks(words: str) -> Iterator[None]:
    """For one fight or a few, with no way to tell how much is left."""
    started = time.monotonic()
    with ExitStack() as bars:
        shown = cache(lambda: bars.enter_context(bar(None, with_time_left=False)))

        def advance() -> None:
            if (seconds := time.monotonic() - started) > SLOW_SECONDS:
                shown()(0, f"{words} ({seconds:.0f} s)")

        with watched(advance):
            yield


def fewer_for_expert(usual: int) -> int:
    """The number of fights, where `-n` gives none and no clock limits them."""
    output.warn(
        say(
            "The tactic expert can take seconds a fight, so -n is {fewer} "
            "and not the usual {usual}.",
            fewer=EXPERT_FIGHTS,
            usual=usual,
        )
    )
    return EXPERT_FIGHTS


def played(done: int, total: int | None, days: bool) -> str:
    what = say("days") if days else say("fights")
    if not total:
        return say("{done} {what}", done=done, what=what)
    return say("{done} of {total} {what}", done=done, total=total, what=what)


@contextmanager
def until_ctrl_c() -> Iterator[Callable[[], int]]:
    """Gives a function that tells how often Ctrl-C has been pressed, which then ends nothing."""
    presses: list[int] = []
    before = signal.signal(signal.SIGINT, lambda number, frame: presses.append(number))
    try:
        yield lambda: len(presses)
    finally:
        signal.signal(signal.SIGINT, before)
