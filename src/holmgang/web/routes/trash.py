"""Routes that list what is in the trash, and restore it."""

import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request
from fastapi.responses import Response
from pydantic import BaseModel, Field

from holmgang.core.errors import InputError
from holmgang.files import day, library
from holmgang.files.games import SYSTEMS
from holmgang.files.reading import nordic_words
from holmgang.files.reading.document import Document, folded
from holmgang.files.storage import library_index, trash, writing
from holmgang.files.storage.trash import TrashedFile
from holmgang.web.guard import refusal
from holmgang.web.parties import files as party_files
from holmgang.web.routes.dependencies import TheTable
from holmgang.web.services import encounters
from holmgang.web.services.saves import glance
from holmgang.web.services.store import SUFFIX, Missing, Store

router = APIRouter(prefix="/api/trash", tags=["trash"])
Kind = Literal["fight", "encounter", "fighter", "party"]
# By the folder that a file lay in.
KINDS: dict[str, Kind] = {
    "fights": "fight",
    "encounters": "encounter",
    "library": "fighter",
    party_files.FOLDER: "party",
}
# So that a double click restores once.
LOCK = threading.Lock()


class Trashed(BaseModel):
    id: str
    kind: Kind
    name: str
    time: datetime
    replaced: Annotated[bool, Field(description="It is an earlier version, and not deleted.")]
    systems: Annotated[list[str], Field(description="Its game, or those that it may be of.")]


class Trash(BaseModel):
    total: int
    items: list[Trashed]


class Restoring(BaseModel):
    replace: bool = False
    system: Annotated[str | None, Field(description="For a fighter with several `systems`.")] = None


@router.get("")
def every(table: TheTable, most: Annotated[int | None, Query(ge=0)] = None) -> Trash:
    """What has been deleted or replaced, the latest first."""
    found = [(each, kind) for each in trash.contents(table.store.folder) if (kind := kind_of(each))]
    items = []
    for thrown, kind in found[:most]:
        # Another tab may restore one meanwhile.
        with suppress(FileNotFoundError):
            items.append(described(thrown, kind))
    return Trash(total=len(found), items=items)


@router.post("/{id}/restore", status_code=204)
def restore(id: str, table: TheTable, request: Request, how: Restoring | None = None) -> Response:
    """Without `replace`, a name in use is refused with kind `exists`.

    With it, what had the name goes to the trash.
    """
    with LOCK:
        thrown = next((each for each in trash.contents(table.store.folder) if each.id == id), None)
        if thrown is None or (kind := kind_of(thrown)) is None:
            raise Missing("that is no longer in the trash")
        try:
            RESTORERS[kind](table.store, thrown, how or Restoring())
        except writing.Exists as error:
            return refusal(request, 409, "exists", str(error))
    table.news.tell()
    return Response(status_code=204)


def kind_of(thrown: TrashedFile) -> Kind | None:
    """A loose file is known by what it holds."""
    if thrown.origin:
        return KINDS.get(thrown.origin[0])
    if party_files.STAT_BLOCKS.fullmatch(thrown.path.name):
        return "party"
    if thrown.path.suffix == SUFFIX:
        return "fight"
    if thrown.path.suffix.lower() not in library_index.SUFFIXES:
        return None
    document = library_index.file_at(thrown.path).document
    keys = {nordic_words.english(folded(key), ("sides",)) for key in document.data or ()}
    return "encounter" if not keys or "sides" in keys or day.is_one(document) else "fighter"


def described(thrown: TrashedFile, kind: Kind) -> Trashed:
    name, systems = thrown.path.name, []
    if kind == "fight":
        with suppress(InputError):
            now = glance(thrown.path)
            name, systems = now.name, [now.system]
    elif kind == "party":
        with suppress(InputError):
            party = party_files.read(thrown.path)
            name, systems = party.name, [party.system]
    elif kind == "fighter":
        name, systems = library_index.file_at(thrown.path).name, systems_of(thrown)
    else:
        listed = encounters.listed(name, thrown.path)[0]
        name, systems = listed.name, [listed.system] if listed.system else []
    return Trashed(
        id=thrown.id,
        kind=kind,
        name=name,
        time=thrown.time,
        replaced=thrown.replaced,
        systems=systems,
    )


@library.unchanged()
def systems_of(fighter: TrashedFile) -> list[str]:
    """A loose file does not say, so those whose keys it has."""
    if fighter.origin:
        return [fighter.origin[-1]]
    fitting = []
    for system in SYSTEMS:
        with suppress(InputError):
            library.checked(system, Document(""), library_index.file_at(fighter.path).document.data)
            fitting.append(system)
    return fitting or list(SYSTEMS)


def restore_fight(store: Store, thrown: TrashedFile, how: Restoring) -> None:
    """Fights may share a name, so none is ever replaced."""
    path = store.fights / thrown.path.name
    trash.put_back(store.folder, thrown, store.new_fight_path(path.stem) if path.exists() else path)


def restore_encounter(store: Store, thrown: TrashedFile, how: Restoring) -> None:
    trash.put_back(store.folder, thrown, encounters.folder(store) / thrown.path.name, how.replace)


def restore_fighter(store: Store, thrown: TrashedFile, how: Restoring) -> None:
    systems = [how.system] if how.system else systems_of(thrown)
    if len(systems) > 1:
        raise InputError(f"it may be of several games; give `system`: {', '.join(systems)}")
    library.restore(systems[0], thrown, how.replace)


def restore_party(store: Store, thrown: TrashedFile, how: Restoring) -> None:
    party_files.restore(store, thrown.path)


RESTORERS: dict[Kind, Callable[[Store, TrashedFile, Restoring], None]] = {
    "fight": restore_fight,
    "encounter": restore_encounter,
    "fighter": restore_fighter,
    "party": restore_party,
}
