"""The pages, and their words."""

from pathlib import Path

from fastapi import APIRouter
from fastapi.responses import FileResponse
from pydantic import BaseModel

from holmgang.report.translation import catalogue
from holmgang.web.routes.dependencies import Lang

STATIC = Path(__file__).parent.with_name("static")
DOMAINS = ("home", "map", "table")
router = APIRouter()


class PageCatalogue(BaseModel):
    lang: str
    words: dict[str, str]


@router.get("/words", tags=["pages"])
def words(lang: Lang) -> PageCatalogue:
    """The pages' own text, by its English."""
    pairs = (pair for domain in DOMAINS for pair in catalogue(lang, domain).items())
    return PageCatalogue(lang=lang, words=dict(pairs))


@router.get("/", include_in_schema=False)
def home() -> FileResponse:
    return FileResponse(STATIC / "home.html")


@router.get("/build", include_in_schema=False)
def builder() -> FileResponse:
    return FileResponse(STATIC / "build.html")


@router.get("/fight/{id}", include_in_schema=False)
def fight(id: str) -> FileResponse:
    return FileResponse(STATIC / "fight.html")
