"""Routes that list what is in the trash, and restore it."""

import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import Response
from pydantic import BaseModel, Field

from holmgang.core.errors import InputError
from holmgang.core.messages import Message
from holmgang.files import library
from holmgang.files.storage import trash, writing
from holmgang.files.storage.trash import TrashedFile
from holmgang.web.guard import refusal
from holmgang.web.parties import files as party_files
from holmgang.web.routes.dependencies import TheTable
from holmgang.web.services import encounters
from holmgang.web.services.store import Missing, Store
from holmgang.web.views.trash_items import Kind, TrashItem, described, kind_of, systems_of

router = APIRouter(prefix="/api/trash", tags=["trash"])
# So that a double click restores once.
LOCK = threading.Lock()


class Trash(BaseModel):
    total: int
    items: list[TrashItem]


class RestoreRequest(BaseModel):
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
def restore(
    id: str, table: TheTable, request: Request, how: RestoreRequest | None = None
) -> Response:
    """Without `replace`, a name in use is refused with kind `exists`.

    With it, what had the name goes to the trash.
    """
    with LOCK:
        thrown = next((each for each in trash.contents(table.store.folder) if each.id == id), None)
        if thrown is None or (kind := kind_of(thrown)) is None:
            raise Missing("that is no longer in the trash")
        try:
            RESTORERS[kind](table.store, thrown, how or RestoreRequest())
        except writing.Exists as error:
            return refusal(request, 409, "exists", error)
    table.events.tell()
    return Response(status_code=204)


def restore_fight(store: Store, thrown: TrashedFile, how: RestoreRequest) -> None:
    """Fights may share a name, so none is ever replaced."""
    path = store.fights / thrown.path.name
    trash.put_back(store.folder, thrown, store.new_fight_path(path.stem) if path.exists() else path)


def restore_encounter(store: Store, thrown: TrashedFile, how: RestoreRequest) -> None:
    trash.put_back(store.folder, thrown, encounters.folder(store) / thrown.path.name, how.replace)


def restore_fighter(store: Store, thrown: TrashedFile, how: RestoreRequest) -> None:
    systems = [how.system] if how.system else systems_of(thrown)
    if len(systems) > 1:
        raise InputError(
            Message(
                "it may be of several games; give `system`: {systems}", systems=", ".join(systems)
            )
        )
    library.restore(systems[0], thrown, how.replace)


def restore_party(store: Store, thrown: TrashedFile, how: RestoreRequest) -> None:
    party_files.restore(store, thrown.path)


RESTORERS: dict[Kind, Callable[[Store, TrashedFile, RestoreRequest], None]] = {
    "fight": restore_fight,
    "encounter": restore_encounter,
    "fighter": restore_fighter,
    "party": restore_party,
}
