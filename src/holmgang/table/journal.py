"""The append-only journal of a live fight, in SQLite. It knows entries, and nothing of rules."""

from __future__ import annotations

import json
import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from holmgang.core.errors import InputError, Problem
from holmgang.files.storage import disk

FORMAT = 1
APPLICATION_ID = int.from_bytes(b"Holm")
SQLITE_HEADER = b"SQLite format 3\0"
WAIT_SECONDS = 10

SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE journal (number INTEGER PRIMARY KEY, entry BLOB NOT NULL, checksum INTEGER NOT NULL);
CREATE TRIGGER no_update BEFORE UPDATE ON journal BEGIN SELECT RAISE(ABORT, 'append only'); END;
CREATE TRIGGER no_delete BEFORE DELETE ON journal BEGIN SELECT RAISE(ABORT, 'append only'); END;
"""


class SaveError(InputError):
    """A saved fight cannot be read or written. The file is left as it was."""


class StaleError(SaveError):
    """The fight has moved on since it was last looked at, so nothing was done."""


@dataclass(frozen=True)
class Entry:
    """Compressed JSON. The checksum runs on from the entry before, so none can go missing."""

    blob: bytes
    checksum: int

    def read(self) -> dict[str, Any]:
        return dict(json.loads(zlib.decompress(self.blob)))


def entry_after(entries: Sequence[Entry], content: dict[str, Any]) -> Entry:
    blob = zlib.compress(json.dumps(content, separators=(",", ":")).encode())
    return Entry(blob, zlib.crc32(blob, entries[-1].checksum if entries else 0))


def refusal(path: Path | None, cause: str) -> SaveError:
    return SaveError(Problem(cause, str(path) if path else None))


def check_format(path: Path, version: object, newest: int = FORMAT) -> None:
    if isinstance(version, int) and version > newest:
        cause = f"saved in format {version} by a newer Holmgang; this one reads format {newest}"
        raise refusal(path, cause)
    if version not in range(1, newest + 1):
        raise refusal(path, f"damaged: {version!r} is not a format")


@contextmanager
def explained(path: Path | None, doing: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise refusal(path, f"cannot {doing}: {(error.strerror or str(error)).lower()}") from None
    except UnicodeDecodeError:
        # SQLite's own complaint quotes the damaged bytes.
        raise refusal(path, "damaged: its schema cannot be read") from None
    except sqlite3.Error as error:
        name = getattr(error, "sqlite_errorname", "")
        sound = name.startswith(("SQLITE_BUSY", "SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY"))
        cause = f"cannot {doing}" if sound or name == "SQLITE_CANTOPEN" else "damaged"
        raise refusal(path, f"{cause}: {error}") from None


@contextmanager
def new_file(path: Path, replace: bool = False) -> Iterator[Path]:
    with explained(path, "write the file"), disk.new_file(path, replace) as part:
        yield part


class Journal:
    """With no path it lives in memory. The file is open only while it is read or written."""

    def __init__(self, path: Path | None, entries: list[Entry]) -> None:
        self.path = path and path.absolute()
        self.entries = entries

    @classmethod
    def create(
        cls, path: Path | None, contents: Iterable[dict[str, Any]], replace: bool = False
    ) -> Journal:
        entries: list[Entry] = []
        for content in contents:
            entries.append(entry_after(entries, content))
        return cls.holding(path, entries, replace)

    @classmethod
    def holding(cls, path: Path | None, entries: list[Entry], replace: bool = False) -> Journal:
        if path is not None:
            rows = [(number, e.blob, e.checksum) for number, e in enumerate(entries)]
            with (
                new_file(path, replace) as part,
                closing(sqlite3.connect(part)) as database,
                database,
            ):
                # It is nobody's until it is whole, so a crash has nothing to roll back.
                database.execute("PRAGMA journal_mode = OFF")
                database.execute("PRAGMA synchronous = OFF")
                database.executescript(SCHEMA)
                database.executemany("INSERT INTO journal VALUES (?, ?, ?)", rows)
        return cls(path, entries)

    @classmethod
    def open(cls, path: Path) -> Journal:
        """The header is read first, so that SQLite never touches a file that is not ours."""
        with explained(path, "read the file"):
            with path.open("rb") as file:
                header = file.read(100)
            if not header.startswith(SQLITE_HEADER) or header[68:72] != b"Holm":
                hint = "; use LiveFight.import_json" if header.lstrip()[:1] == b"{" else ""
                raise refusal(path, f"not a saved fight, or damaged at its start{hint}")
            check_format(path, int.from_bytes(header[60:64]))
            journal = cls(path, [])
            with closing(journal.connect()) as database:
                database.text_factory = bytes
                if database.execute("PRAGMA quick_check").fetchone()[0] != b"ok":
                    raise refusal(path, "damaged: SQLite finds its pages inconsistent")
                query = "SELECT number, entry, checksum FROM journal ORDER BY number"
                rows = database.execute(query).fetchall()
        checksum = 0
        for place, (number, blob, stored) in enumerate(rows):
            checksum = zlib.crc32(blob, checksum) if isinstance(blob, bytes) else -1
            if (number, stored) != (place, checksum):
                raise refusal(path, f"damaged: entry {place} of its journal is not as written")
            journal.entries.append(Entry(blob, checksum))
        if not rows:
            raise refusal(path, "damaged: its journal is empty")
        return journal

    def connect(self) -> sqlite3.Connection:
        assert self.path is not None
        address = f"{self.path.as_uri()}?mode=rw"
        return sqlite3.connect(address, timeout=WAIT_SECONDS, isolation_level=None, uri=True)

    def compare_with(self, database: sqlite3.Connection) -> None:
        query = "SELECT number, checksum FROM journal ORDER BY number DESC LIMIT 1"
        if database.execute(query).fetchone() != (len(self.entries) - 1, self.entries[-1].checksum):
            cause = "someone else has changed this fight; call reload() to catch up"
            raise StaleError(Problem(cause, str(self.path)))

    def check_fresh(self) -> None:
        """A file that cannot be read stops nothing: what is in memory may be all there is."""
        if self.path is not None:
            with suppress(sqlite3.Error, UnicodeError), closing(self.connect()) as database:
                self.compare_with(database)

    def append(self, content: dict[str, Any]) -> None:
        """When this returns, the entry is on disk."""
        entry = entry_after(self.entries, content)
        if self.path is not None:
            with explained(self.path, "save"), closing(self.connect()) as database:
                database.execute("PRAGMA synchronous = EXTRA")
                database.execute("BEGIN IMMEDIATE")
                self.compare_with(database)
                row = (len(self.entries), entry.blob, entry.checksum)
                database.execute("INSERT INTO journal VALUES (?, ?, ?)", row)
                database.execute("COMMIT")
        self.entries.append(entry)
