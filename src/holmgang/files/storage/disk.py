"""The one way that files are written and moved: whole or not at all, and on disk on return.

Errors are the system's own, for the caller to explain.
"""

from __future__ import annotations

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def new_file(path: Path, replace: bool = False) -> Iterator[Path]:
    """A file to fill, which takes its name only when it is whole and on disk."""
    part = path.with_name(f".holmgang-{os.urandom(6).hex()}.part")
    part.touch(exist_ok=False)
    try:
        yield part
        with part.open("rb+") as file:
            os.fsync(file.fileno())
        if replace:
            # There may be no old file, or no modes on this disk.
            with suppress(OSError):
                shutil.copymode(path, part)
            move(part, path, replace=True)
        else:
            give_free_name(part, path)
    finally:
        part.unlink(missing_ok=True)


def give_free_name(part: Path, path: Path) -> None:
    """A link, unlike a rename, fails if another process has just taken the name."""
    try:
        os.link(part, path)
    except OSError:
        # The name is taken, which `move` says too, or this is a memory stick, which has no links.
        move(part, path)
    else:
        part.unlink()
        sync(path.parent)


def move(path: Path, target: Path, replace: bool = False) -> None:
    """The file is at every moment in one of the two places."""
    if not replace and os.path.lexists(target):
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(target))
    os.replace(path, target)
    for folder in dict.fromkeys((target.parent, path.parent)):
        sync(folder)


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_folder(folder.absolute().parent)
        folder.mkdir(exist_ok=True)
        sync(folder.absolute().parent)


def sync(folder: Path) -> None:
    """Until then a power cut can lose a name in it. Windows and some shares sync no folders."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
