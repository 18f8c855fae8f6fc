"""What is in the trash, as the first page lists it."""

from contextlib import suppress
from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from holmgang.core.errors import InputError
from holmgang.files import day, library
from holmgang.files.games import SYSTEMS
from holmgang.files.reading import nordic_words
from holmgang.files.reading.document import Document, folded
from holmgang.files.storage import library_index
from holmgang.files.storage.trash import TrashedFile
from holmgang.web.parties import files as party_files
from holmgang.web.services import encounters
from holmgang.web.services.saves import summary_of
from holmgang.web.services.store import SUFFIX

Kind = Literal["fight", "encounter", "fighter", "party"]
# By the folder that a file lay in.
KINDS: dict[str, Kind] = {
    "fights": "fight",
    "encounters": "encounter",
    "library": "fighter",
    party_files.FOLDER: "party",
}


class TrashItem(BaseModel):
    id: str
    kind: Kind
    name: str
    time: datetime
    replaced: Annotated[bool, Field(description="It is an earlier version, and not deleted.")]
    systems: Annotated[list[str], Field(description="Its game, or those that it may be of.")]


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


def described(thrown: TrashedFile, kind: Kind) -> TrashItem:
    name, systems = thrown.path.name, []
    if kind == "fight":
        with suppress(InputError):
            now = summary_of(thrown.path)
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
    return TrashItem(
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
