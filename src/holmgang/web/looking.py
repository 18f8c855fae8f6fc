"""Routes that look closer at a fight, and change nothing."""

from fastapi import APIRouter

from holmgang.core.errors import InputError
from holmgang.web import sights
from holmgang.web.asking import Lang, TheTable
from holmgang.web.cards import card_of
from holmgang.web.hints import hints_of
from holmgang.web.labels import labels_for
from holmgang.web.store import Missing
from holmgang.web.vocabulary import vocabulary_of

router = APIRouter(prefix="/api/fights/{id}", tags=["looking"])


@router.get("/cards/{fighter}")
def card(id: str, fighter: str, table: TheTable, lang: Lang) -> sights.Card:
    """A fighter's stat block, tied to the options of the present question."""
    with table.open(id).latest() as live:
        try:
            view = live[fighter]
        except InputError as error:
            raise Missing(str(error)) from None
        return card_of(live, view.id, labels_for(live.system, lang))


@router.get("/hints")
def hints(id: str, table: TheTable) -> sights.Hints:
    """The chance to hit, for whoever is choosing an attack or its target."""
    with table.open(id).latest() as live:
        return hints_of(live)


@router.get("/vocabulary")
def vocabulary(id: str, table: TheTable, lang: Lang) -> sights.Vocabulary:
    """What the commands take in this fight's system."""
    with table.open(id).latest() as live:
        return vocabulary_of(live, lang)
