"""Saving and renaming the data folder's encounters."""

from __future__ import annotations

import re
from contextlib import suppress
from pathlib import Path

from holmgang.core.errors import InputError, Problem
from holmgang.files import library, rewriting
from holmgang.files.reading.document import parse, read_text
from holmgang.files.storage import disk, file_names, trash, writing
from holmgang.web.services.encounters import folder, saved, saved_path
from holmgang.web.services.store import Store

A_PATH = re.compile(r"^[/\\]|^[A-Za-z]:\\|(^|[/\\])\.\.[/\\]")


def path_for(store: Store, title: str, suffix: str) -> Path:
    """Some disks tell no letter case apart, so no two encounters differ by that alone."""
    known = saved(store)
    if title in known:
        return known[title]
    if A_PATH.search(title := file_names.tidy_name(title)):
        raise InputError("give the encounter a name, and not a path")
    stem, dot, own = title.rpartition(".")
    if stem and f".{own.lower()}" in library.SUFFIXES:
        title, suffix = stem, dot + own
    file = file_names.stem_for(title) + suffix
    alike = (path for key, path in known.items() if key.casefold() == file.casefold())
    return known.get(file) or next(alike, folder(store) / file)


def save(
    store: Store,
    file: str,
    text: str,
    replace: bool = False,
    name: str | None = None,
    renames: str | None = None,
) -> str:
    """Its key. One that is renamed is moved, so that there is at no moment none, nor two."""
    old = saved(store).get(renames or "")
    path = path_for(store, file, old.suffix if old else ".yaml")
    # What could not be read back is refused. A mistake in its rules may be mended later.
    parse(text, path.name)
    if name is not None:
        text = rewriting.with_name(text, path.name, file_names.tidy_name(name))
    if old is None:
        write(store, path, text, replace)
        return path.name
    if path != old and path.exists():
        if not replace:
            raise writing.Exists(Problem("there is such a file already", path.name))
        trash.keep_a_copy(store.folder, path)
    write(store, old, text, replace=True)
    move(old, path)
    return path.name


def rename(store: Store, key: str, typed: str) -> str:
    old, name = saved_path(store, key), file_names.tidy_name(typed)
    path = path_for(store, name, old.suffix)
    if path != old and path.exists():
        raise writing.Exists(Problem("there is such a file already", path.name))
    writing.write(old, rewriting.with_name(read_text(old), old.name, name), replace=True)
    move(old, path)
    return path.name


def write(store: Store, path: Path, text: str, replace: bool) -> None:
    if replace and path.is_file():
        with suppress(InputError):
            if read_text(path) == text:
                return
        trash.keep_a_copy(store.folder, path)
    writing.write(path, text, replace)


def move(old: Path, path: Path) -> None:
    try:
        disk.move(old, path, replace=True)
    except OSError as error:
        raise writing.failure(old, "move", error) from None
