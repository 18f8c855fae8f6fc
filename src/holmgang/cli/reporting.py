"""The `--report` option."""

from __future__ import annotations

import os
from pathlib import Path

import holmgang
from holmgang.analysis.day_results import SimulatedDay
from holmgang.analysis.results import Simulated
from holmgang.analysis.user_tactics.questions import Tactics
from holmgang.cli import output
from holmgang.core.errors import InputError, Problem
from holmgang.files.encounter import Day, Encounter


def destination(
    given: str, option: str = "report", endings: tuple[str, ...] = (".html", ".htm")
) -> Path:
    """Checked before the run, so that none is wasted and no encounter file is written over."""
    path = Path(os.path.realpath(os.path.expanduser(given)))
    if not given.lower().endswith(endings):
        cause = f"--{option} takes the name of a file to write, ending in {endings[0]}"
    elif os.path.exists(path) and not os.path.isfile(path):
        cause = f"cannot write the {option}: that is not a file"
    elif not os.path.isdir(path.parent):
        cause = f"cannot write the {option}: there is no such folder"
    elif not all(os.access(p, os.W_OK) for p in (path.parent, path) if os.path.exists(p)):
        cause = f"cannot write the {option}: permission denied"
    else:
        return path
    raise InputError(Problem(cause, given))


def write(
    path: Path,
    plan: Encounter | Day,
    result: Simulated | SimulatedDay,
    lang: str,
    tactics: Tactics | None,
    source: list[str],
) -> None:
    from holmgang.files.storage import writing

    page = holmgang.html_report(plan, result, lang=lang, tactics=tactics, source=source)
    writing.write(path, page, replace=True)
    output.warn(f"The report is in {path}")
