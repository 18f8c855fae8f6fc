"""Routes for making encounters, and for the library."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import Response
from pydantic import BaseModel, Field

from holmgang.files import examples, library, writing
from holmgang.files.dnd5e.characters.choices import CLASSES
from holmgang.files.document import read_text
from holmgang.files.encounter import SYSTEMS
from holmgang.web import checking, encounters, finding, importing, parties, party_routes
from holmgang.web.asking import Lang, TheTable
from holmgang.web.encounters import Data, Listed, Source
from holmgang.web.guard import refusal
from holmgang.web.labels import labels_for
from holmgang.web.store import Missing
from holmgang.web.uploads import UPLOADED, Upload, uploaded

router = APIRouter(prefix="/api", tags=["preparing"])
router.include_router(party_routes.router)
router.include_router(importing.router)


class Checking(Source):
    one_side: Annotated[bool, Field(description="It is a party, which needs no foes.")] = False


class Saving(BaseModel):
    file: str
    text: str
    replace: bool = False


class Saved(BaseModel):
    """The name that it is kept under."""

    name: str


class FileText(BaseModel):
    text: str


class Naming(BaseModel):
    """Names with commas between them, as in `Tove ranger 3, Brand` or `4 goblins, ogre`."""

    system: str
    names: str
    players: bool = False


class Keeping(BaseModel):
    fighter: Data
    replace: bool = False
    edited: Annotated[str, Field(description="The library's fighter that this is an edit of.")] = ""


class Callings(BaseModel):
    classes: list[str]
    races: list[str]


def unless_it_exists(request: Request, save: Callable[[], str]) -> Saved | Response:
    try:
        return Saved(name=save())
    except writing.Exists as error:
        return refusal(request, 409, "exists", str(error))


@router.get("/examples")
def every_example() -> list[Listed]:
    """Those that come with Holmgang."""
    return [encounters.listed(key, path)[0] for key, path in examples.names().items()]


@router.get("/encounters")
def every_encounter(table: TheTable) -> list[Listed]:
    """The files in the data folder's `encounters`, the last changed first."""
    known = parties.every(table.store)
    found = [encounters.listed(key, path) for key, path in encounters.saved(table.store).items()]
    return [one.model_copy(update={"party": parties.playing_in(known, d)}) for one, d in found]


@router.post("/encounters/check")
def check(source: Checking, table: TheTable, lang: Lang) -> checking.Checked:
    """An encounter as both text and data, with its mistakes. Nothing is saved."""
    text, file = encounters.text_of(table.store, source)
    checked = checking.check(text, file, source.number, source.one_side)
    for remark in (*checked.errors, *checked.warnings):
        remark.cause = labels_for("", lang).error(remark.cause)
    # Trying an example must not wound a party that happens to have its names.
    if source.data is None and source.example is None:
        checked.party = parties.playing_in(parties.every(table.store), checked.data)
    return checked


@router.post("/encounters", status_code=201, response_model=Saved)
def save_encounter(saving: Saving, table: TheTable, request: Request) -> Saved | Response:
    """Save the text as it is. Without `replace`, a name in use is refused with kind `exists`."""
    store = table.store
    return unless_it_exists(
        request, lambda: encounters.save(store, saving.file, saving.text, saving.replace)
    )


@router.delete("/encounters/{file}", status_code=204)
def delete_encounter(file: str, table: TheTable) -> None:
    """Move its file to the trash folder."""
    writing.throw_away(encounters.saved_path(table.store, file), table.store.folder / "trash")


@router.post("/uploads/encounter", openapi_extra=UPLOADED)
def read_encounter(content: Upload) -> FileText:
    """The text of a file, in any encoding that the command line reads. Nothing is saved."""
    with uploaded(content) as path:
        return FileText(text=read_text(path))


@router.get("/fighters/{system}")
def search(
    system: str, words: Annotated[str, Query(max_length=200)] = "", players: bool = False
) -> list[finding.Found]:
    """Search the library, the bestiary and the classes. A number first is a count."""
    return finding.search(system, words, players)


@router.post("/fighters")
def from_names(naming: Naming) -> list[Data]:
    """Fighters for an encounter, from nothing but their names."""
    return finding.fighters_in(naming.system, naming.names, naming.players)


@router.get("/characters")
def callings() -> Callings:
    """What a ready character of fifth edition can be."""
    return Callings(classes=list(CLASSES), races=finding.races())


@router.get("/library")
def whole_library() -> dict[str, list[finding.Found]]:
    """One's own fighters, by system."""
    return {system: finding.own(system) for system in SYSTEMS}


@router.get("/library/{system}/{name:path}")
def from_library(system: str, name: str) -> Data:
    """A fighter as its file has it."""
    if (found := library.find(system, name)) is None:
        raise Missing("the library has no such fighter")
    return found


@router.post("/library/{system}", status_code=201, response_model=Saved)
def save_fighter(system: str, keeping: Keeping, request: Request) -> Saved | Response:
    """Without `replace`, a name in use is refused with kind `exists`."""
    fighter = keeping.fighter
    if keeping.edited:
        fighter = library.as_in_its_file(system, fighter, keeping.edited)
    return unless_it_exists(request, lambda: library.save(system, fighter, keeping.replace).name)


@router.delete("/library/{system}/{name:path}", status_code=204)
def delete_fighter(system: str, name: str) -> None:
    """Move its file to the trash folder."""
    library.remove(system, name)
