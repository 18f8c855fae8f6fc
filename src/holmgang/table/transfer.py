"""A whole journal as one JSON file, undo and redo included."""

from __future__ import annotations

import json
import zlib
from pathlib import Path
from typing import Any

from holmgang.table.journal import FORMAT, Journal, check_format, explained, new_file, refusal

KIND = "holmgang fight"


def checksum(contents: object) -> int:
    return zlib.crc32(json.dumps(contents, sort_keys=True).encode())


def write(journal: Journal, path: Path, replace: bool) -> None:
    if journal.path and path.exists() and journal.path.exists() and path.samefile(journal.path):
        raise refusal(path, "that is the fight's own file; export to another")
    contents = [entry.read() for entry in journal.entries]
    whole = {"kind": KIND, "format": FORMAT, "checksum": checksum(contents), "entries": contents}
    with new_file(path, replace) as part:
        part.write_text(json.dumps(whole, separators=(",", ":")) + "\n", encoding="utf-8")


def read(path: Path) -> list[dict[str, Any]]:
    with explained(path, "read the file"):
        content = path.read_bytes()
    try:
        whole = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise refusal(path, f"not an exported fight, or damaged: {error}") from None
    if not isinstance(whole, dict) or whole.get("kind") != KIND:
        raise refusal(path, "not an exported fight")
    check_format(path, whole.get("format"))
    contents = whole.get("entries")
    if (
        not contents
        or not isinstance(contents, list)
        or checksum(contents) != whole.get("checksum")
    ):
        raise refusal(path, "damaged: its entries are not as they were exported")
    return contents
