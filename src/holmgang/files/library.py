"""A user's own fighters: one to a file, under `library/SYSTEM/` in the data folder.

A name is only ever compared with those that are there, and never made into a path to read.
"""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from holmgang.core.errors import InputError, unknown
from holmgang.core.messages import Message
from holmgang.files import use_key
from holmgang.files.entries import FighterEntry, slug
from holmgang.files.games import SYSTEMS, game_named
from holmgang.files.reading.document import Document, squeezed
from holmgang.files.storage import data_folder, file_names, library_index, trash, writing
from holmgang.files.storage.library_index import SUFFIXES as SUFFIXES
from holmgang.files.storage.library_index import LibraryFile as Kept
from holmgang.files.storage.library_index import unchanged as unchanged
from holmgang.files.storage.trash import TrashedFile

Data = dict[str, Any]
# They say how a fighter is met, and nothing of what it is.
SITUATIONAL_KEYS = ("count", "at", "secret", "height", "member")


def built_in(system: str) -> str:
    """Only those games have a library, and the name becomes part of a path."""
    if system not in SYSTEMS:
        raise InputError(unknown("system", system, SYSTEMS))
    return system


def folder(system: str) -> Path:
    return library_index.folder_of(built_in(system))


def index_of(system: str) -> library_index.Index:
    return library_index.index_of(built_in(system))


def files_of(system: str) -> list[Kept]:
    return library_index.listed(folder(system))


def file_for(system: str, name: str) -> Kept | None:
    return index_of(system).find(name)


def names(system: str) -> list[str]:
    return library_index.names(built_in(system))


def has(system: str, name: str) -> bool:
    return system in SYSTEMS and file_for(system, name) is not None


def find(system: str, name: str) -> Data | None:
    """As its file has it."""
    found = file_for(system, name)
    return None if found is None else use_key.keys_in(found, game_named(system).fighter)


@unchanged()
def save(system: str, fighter: Mapping[str, Any], replace: bool = False) -> Path:
    """It is checked first. One that is replaced goes to the trash folder."""
    place = folder(system)
    whole = {k: v for k, v in standing_alone(system, fighter).items() if k not in SITUATIONAL_KEYS}
    name = checked(system, Document("fighter"), whole).name
    whole = {"name": name} | whole
    old = to_be_replaced(system, name, replace)
    # The old file is written over, so that there is at no moment none, nor two.
    path = old.path if old else free_path(place / f"{stem_for(name)}.yaml")
    is_json = path.suffix.lower() == ".json"
    text = json.dumps(whole, ensure_ascii=False, indent=2) if is_json else writing.as_yaml(whole)
    if old:
        trash.keep_a_copy(data_folder.folder(), path)
    writing.write(path, text, replace=old is not None)
    if old:
        index_of(system).drop(old)
    index_of(system).add(library_index.file_at(path))
    return path


def to_be_replaced(system: str, name: str, replace: bool) -> Kept | None:
    old = index_of(system).by_name.get(squeezed(name))
    if old and not replace:
        raise writing.Exists(
            Message("the library has a fighter called {name!r} already", name=old.name)
        )
    return old


def stem_for(name: str) -> str:
    return file_names.stem_for(slug(name)[:60])


def free_path(wanted: Path) -> Path:
    path, number = wanted, 1
    while path.exists():
        number += 1
        path = wanted.with_stem(f"{wanted.stem}-{number}")
    return path


def remove(system: str, name: str) -> None:
    """Its file goes to the trash folder."""
    found = file_for(system, name)
    if found is None:
        raise InputError(unknown("fighter", name, names(system)))
    trash.throw_away(data_folder.folder(), found.path)


def restore(system: str, trashed: TrashedFile, replace: bool = False) -> None:
    """From the trash, where one that is replaced goes."""
    old = to_be_replaced(system, library_index.file_at(trashed.path).name, replace)
    path = folder(system) / trashed.path.name
    if old and old.path == path:
        trash.put_back(data_folder.folder(), trashed, path, replace=True)
        return
    trash.put_back(data_folder.folder(), trashed, free_path(path))
    if old:
        trash.throw_away(data_folder.folder(), old.path, replaced=True)


def checked(system: str, document: Document, fighter: Data) -> FighterEntry:
    return use_key.checked(game_named(system).fighter, document, fighter)


def standing_alone(system: str, fighter: Mapping[str, Any]) -> Data:
    """With what it takes from the library written into it."""
    return use_key.standing_alone(system, game_named(system).fighter, fighter)


def as_in_its_file(system: str, fighter: Data, name: str) -> Data:
    """There, a `use` of its own name means the bestiary's, and not the fighter as it was."""
    own = file_for(system, name)
    is_itself = own is not None and file_for(system, str(fighter.get("use"))) == own
    return use_key.skipping_the_library(fighter) if is_itself else fighter
