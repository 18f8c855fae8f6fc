"""What has been deleted or replaced in the data folder.

Each file has a folder of its own, named for when and why, and lies there as it lay in the data
folder: `trash/2026-05-01T18-30-00.000000-deleted/library/dnd5e/troll.yaml`.
"""

from __future__ import annotations

import os
import shutil
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from holmgang.core.messages import Message
from holmgang.files.storage import disk
from holmgang.files.storage.writing import Exists, failure

FOLDER = "trash"
TIME = "%Y-%m-%dT%H-%M-%S.%f"


@dataclass(frozen=True)
class TrashedFile:
    id: str
    path: Path
    time: datetime
    replaced: bool
    # The folders that it lay in. None for a file that lies loose, as earlier versions left them.
    origin: tuple[str, ...] | None


def throw_away(data: Path, path: Path, replaced: bool = False) -> Path:
    """Where it now is."""
    try:
        target = free_place(data, path, replaced)
        disk.move(path, target)
    except OSError as error:
        raise failure(path, Message("move"), error) from None
    return target


def keep_a_copy(data: Path, path: Path) -> None:
    """Of a file that is about to be written over."""
    try:
        with disk.new_file(free_place(data, path, replaced=True)) as part:
            shutil.copyfile(path, part)
    except OSError as error:
        raise failure(path, Message("copy"), error) from None


def free_place(data: Path, path: Path, replaced: bool) -> Path:
    """Where `path` goes in the trash, with its folders made."""
    disk.make_folder(data / FOLDER)
    time = datetime.now(UTC)
    while True:
        own = data / FOLDER / f"{time:{TIME}}-{'replaced' if replaced else 'deleted'}"
        try:
            own.mkdir()
        except FileExistsError:
            time += timedelta(microseconds=1)
        else:
            disk.sync(own.parent)
            target = own / path.relative_to(data)
            disk.make_folder(target.parent)
            return target


def contents(data: Path) -> list[TrashedFile]:
    """The last thrown away first."""
    found = filter(None, map(trashed_at, (data / FOLDER).glob("[!.]*")))
    return sorted(found, key=lambda trashed: trashed.time, reverse=True)


def trashed_at(place: Path) -> TrashedFile | None:
    """None for what is not ours, or was left empty by a crash."""
    with suppress(OSError, ValueError):
        if place.is_file():
            time = datetime.fromtimestamp(place.stat().st_mtime, UTC)
            return TrashedFile(place.name, place, time, False, None)
        when, _, why = place.name.rpartition("-")
        time = datetime.fromisoformat(f"{when[:11]}{when[11:].replace('-', ':')}+00:00")
        for folder, _, names in os.walk(place):
            if name := min((name for name in names if not name.startswith(".")), default=None):
                origin = Path(folder).relative_to(place).parts
                return TrashedFile(place.name, Path(folder, name), time, why == "replaced", origin)
    return None


def put_back(data: Path, trashed: TrashedFile, target: Path, replace: bool = False) -> None:
    """What it replaces goes to the trash."""
    if target.exists():
        if not replace:
            raise Exists("there is such a file already")
        keep_a_copy(data, target)
    try:
        disk.make_folder(target.parent)
        disk.move(trashed.path, target, replace)
    except OSError as error:
        raise failure(trashed.path, Message("move"), error) from None
    with suppress(OSError):
        os.removedirs(trashed.path.parent)
