"""Checks the names given to `--report`, `--plot` and `--csv`."""

from __future__ import annotations

import os
from pathlib import Path

from holmgang.core.errors import InputError, Problem


def destination(given: str, option: str, endings: tuple[str, ...]) -> Path:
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
