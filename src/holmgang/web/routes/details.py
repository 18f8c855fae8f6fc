"""Routes that look closer at a fight, and change nothing."""

from fastapi import APIRouter

from holmgang.core.errors import InputError
from holmgang.web.routes.dependencies import Lang, TheTable
from holmgang.web.services.store import Missing
from holmgang.web.views import schemas
from holmgang.web.views.cards import card_of
from holmgang.web.views.hints import hints_of
from holmgang.web.views.labels import labels_for
from holmgang.web.views.vocabulary import vocabulary_of

router = APIRouter(prefix="/api/fights/{id}", tags=["looking"])


@router.get("/cards/{fighter}")
def card(id: str, fighter: str, table: TheTable, lang: Lang) -> schemas.Card:
    """A fighter's stat block, tied to the options of the present question."""
    with table.open(id).latest() as live:
        try:
            view = live[fighter]
        except InputError as error:
            raise Missing(str(error)) from None
        return card_of(live, view.id, labels_for(live.system, lang))


@router.get("/hints")
def hints(id: str, table: TheTable) -> schemas.Hints:
    """The chance to hit, for whoever is choosing an attack or its target."""
    with table.open(id).latest() as live:
        return hints_of(live)


@router.get("/vocabulary")
def vocabulary(id: str, table: TheTable, lang: Lang) -> schemas.Vocabulary:
    """What the commands take in this fight's system."""
    with table.open(id).latest() as live:
        return vocabulary_of(live, lang)
