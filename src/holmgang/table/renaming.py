"""Gives a saved fight another name. That is no move in it, so undo and redo are as before."""

from __future__ import annotations

import os
from pathlib import Path

from holmgang.table.journal import Journal, explained


def rename(path: Path, name: str) -> None:
    """The save is written anew, whole or not at all. Whoever has it open finds it stale."""
    contents = [entry.read() for entry in Journal.open(path).entries]
    for content in contents:
        if "cast" in content:
            content["cast"]["file"]["name"] = name
    with explained(path, "write the file"):
        played = path.stat()
        Journal.create(path, contents, replace=True)
        os.utime(path, ns=(played.st_atime_ns, played.st_mtime_ns))
