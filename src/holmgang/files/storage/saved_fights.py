"""Telling a saved or exported fight from the files that are read here."""

from __future__ import annotations

import re
from pathlib import Path

from holmgang.core.messages import Message

# Its keys may have been sorted, or it may have been saved again as UTF-16.
EXPORTED = re.compile(rb'"kind"\s*:\s*"holmgang fight"')
ENDS = 400
A_FIGHT = Message(
    "this is a whole fight: drop it on the first page, or give it to `holmgang serve`"
)


def is_fight(content: bytes) -> bool:
    """Only its first and last bytes are looked at."""
    if content.startswith(b"SQLite format 3\0"):
        return content[68:72] == b"Holm"
    return bool(EXPORTED.search((content[:ENDS] + content[-ENDS:]).replace(b"\0", b"")))


def holds_fight(path: Path) -> bool:
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            start = file.read(ENDS)
            file.seek(max(path.stat().st_size - ENDS, 0))
            return is_fight(start + file.read())
    except (OSError, ValueError):
        return False
