"""Checks the names given to `--report`, `--plot` and `--csv`."""

from __future__ import annotations

import os
from pathlib import Path

from holmgang.core.errors import InputError, Problem
from holmgang.core.messages import Message

WRITTEN = {"report": Message("the report"), "plot": Message("the plot"), "csv": Message("the csv")}


def destination(given: str, option: str, endings: tuple[str, ...]) -> Path:
    """Checked before the run, so that none is wasted and no encounter file is written over."""
    path = Path(os.path.realpath(os.path.expanduser(given)))
    what = WRITTEN[option]
    if not given.lower().endswith(endings):
        cause = Message(
            "--{option} takes the name of a file to write, ending in {ending}",
            option=option,
            ending=endings[0],
        )
    elif os.path.exists(path) and not os.path.isfile(path):
        cause = Message("cannot write {what}: that is not a file", what=what)
    elif not os.path.isdir(path.parent):
        cause = Message("cannot write {what}: there is no such folder", what=what)
    elif not all(os.access(p, os.W_OK) for p in (path.parent, path) if os.path.exists(p)):
        cause = Message("cannot write {what}: permission denied", what=what)
    else:
        return path
    raise InputError(Problem(cause, given))
