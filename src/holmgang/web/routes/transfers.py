"""Routes that export and import fights."""

from pathlib import Path
from urllib.parse import quote

from fastapi import APIRouter
from fastapi.responses import Response

from holmgang.core.errors import InputError
from holmgang.table import LiveFight
from holmgang.table.export import text_of
from holmgang.table.journal import Entry, Journal
from holmgang.table.live import recorder_of
from holmgang.web.routes.dependencies import TheTable
from holmgang.web.routes.fights import Started
from holmgang.web.routes.uploads import UPLOADED, LargeUpload, blaming_the_upload
from holmgang.web.services.background import in_own_process
from holmgang.web.services.store import Store
from holmgang.web.views.state import state_of

router = APIRouter(prefix="/api", tags=["fights"])
# Less than this is done before a process could start.
SMALL_BYTES = 300_000


@router.get("/fights/{id}/export", response_class=Response)
def export(id: str, table: TheTable) -> Response:
    """The whole fight as one JSON file, with undo and redo."""
    with table.open(id).latest() as fight:
        entries: list[Entry] = list(recorder_of(fight).history.journal.entries)
    is_small = sum(len(entry.blob) for entry in entries) <= SMALL_BYTES
    text = text_of(entries) if is_small else in_own_process(text_of, entries)
    headers = {"content-disposition": f"attachment; filename*=utf-8''{quote(id)}.json"}
    return Response(text, media_type="application/json", headers=headers)


@router.post("/uploads/fight", status_code=201, openapi_extra=UPLOADED)
def bring_in(file: LargeUpload, table: TheTable) -> Started:
    """Make a new save of an exported fight or of a `.holmgang` file, of any size."""
    is_small = file.stat().st_size <= SMALL_BYTES
    return Started(
        id=saved(file, table.store) if is_small else in_own_process(saved, file, table.store)
    )


def saved(file: Path, store: Store) -> str:
    with blaming_the_upload():
        try:
            fight = LiveFight.import_json(file)
            state_of("", fight, "en")
        except (LookupError, TypeError, AttributeError):
            raise InputError("damaged: its entries make no sense") from None
    path = store.new_fight_path(fight.name)
    Journal.holding(path, recorder_of(fight).history.journal.entries)
    return path.stem
