"""Results go to standard output; progress and warnings to standard error."""

from __future__ import annotations

import codecs
import io
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from holmgang.cli import terminal
from holmgang.core import dice_sources
from holmgang.core.errors import InputError, Problem

if TYPE_CHECKING:
    from rich.console import RenderableType

    from holmgang.files.encounter import Day, Encounter
    from holmgang.report.narration.story import DayStory, Story

STYLES = {"title": "bold", "round": "bold cyan", "turn": "bold", "end": "bold", "warning": "yellow"}
STYLES |= {"encounter": "bold underline", "rest": "bold green"}
PIPED_WIDTH = 120
LOGGED_PROGRESS_SECONDS = 2.0


def build() -> str:
    return "interpreted" if dice_sources.__file__.endswith(".py") else "compiled"


def tolerate_any_terminal() -> None:
    """An ASCII locale, or a pipe on Windows, would turn names and arrows into question marks."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            unfit = not stream.isatty() or codecs.lookup(stream.encoding).name == "ascii"
            utf8 = unfit and not os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding="utf-8" if utf8 else stream.encoding, errors="replace")


def warn(text: str) -> None:
    print(text, file=sys.stderr)


def tell(kind: str, problem: Problem) -> None:
    """A line break in a key or in a file's name must not begin a line of its own."""
    file, key = (part and terminal.on_one_line(part) for part in (problem.file, problem.key))
    warn(f"{kind}: {Problem(problem.cause, file, problem.line, key)}")


def warn_if_interpreted() -> None:
    if build() == "interpreted":
        warn("Running interpreted, which is slower: install with a C compiler for speed.")


@contextmanager
def until_ctrl_c() -> Iterator[Callable[[], bool]]:
    """Gives a function that tells whether Ctrl-C has been pressed, which then ends nothing."""
    import signal

    presses: list[int] = []
    before = signal.signal(signal.SIGINT, lambda number, frame: presses.append(number))
    try:
        yield lambda: bool(presses)
    finally:
        signal.signal(signal.SIGINT, before)


def load(file: str, number: int | None = None) -> Encounter | Day:
    """How every command reads an encounter, so that none keeps its warnings back."""
    from holmgang.files import loading
    from holmgang.files.encounter import Day

    loaded = loading.load(file)
    for problem in loaded.warnings:
        tell("warning", problem)
    if number is None:
        return loaded
    if not isinstance(loaded, Day):
        raise InputError(Problem("--encounter is for a day, and this is one encounter", file))
    if not 1 <= number <= len(loaded.encounters):
        cause = f"--encounter must be from 1 to {len(loaded.encounters)}, not {number}"
        raise InputError(Problem(cause, file))
    return loaded.encounters[number - 1]


def changed(plan: Encounter | Day, fixed: list[str] | None, file: str) -> Encounter | Day:
    """With what `--set` says."""
    if not fixed:
        return plan
    from holmgang.analysis.planning.variant_runs import check_apart, settings_of
    from holmgang.files.varying.variants import variant

    try:
        settings = settings_of(plan, fixed)
        check_apart([knob for knob, _ in settings])
        return variant(plan, settings)
    except InputError as error:
        raise InputError(*(Problem(p.cause, file) for p in error.problems)) from None


def print_json(value: object) -> None:
    import json

    print(json.dumps(value, indent=2))


def show(renderable: RenderableType) -> None:
    from rich.console import Console
    from rich.segment import Segment, Segments

    width = None if sys.stdout.isatty() else PIPED_WIDTH
    file = terminal.raw(sys.stdout)
    console = Console(file=file, markup=False, emoji=False, highlight=False, width=width)
    parts = [Segment(terminal.plain(part.text), part.style) for part in console.render(renderable)]
    console.print(Segments(parts), crop=False)


def print_story(story: Story | DayStory) -> None:
    if not sys.stdout.isatty():
        print(story)
        return
    from rich.console import Group
    from rich.padding import Padding
    from rich.text import Text

    from holmgang.report.narration.story import INDENTS, SET_APART

    def margins(kind: str) -> tuple[int, int, int, int]:
        return int(kind in SET_APART), 0, 0, len(INDENTS.get(kind, ""))

    lines = [
        Padding(Text(line.text, STYLES.get(line.kind, "")), margins(line.kind), expand=False)
        for line in story.told()
    ]
    show(Group(*lines))


@contextmanager
def progress(what: str, total: int) -> Iterator[Callable[[int], None]]:
    with meter(total, with_time_left=True) as update:
        yield lambda done: update(done, f"{done:,} of {total:,} {what}")


@contextmanager
def meter(total: float | None, with_time_left: bool) -> Iterator[Callable[[float, str], None]]:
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
                warn(words)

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
