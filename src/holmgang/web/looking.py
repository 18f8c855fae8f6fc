"""Routes that look closer at a fight, and change nothing."""

from fastapi import APIRouter

from holmgang.table.live import keeper_of
from holmgang.web import sights
from holmgang.web.asking import Lang, TheTable
from holmgang.web.labels import labels_for

router = APIRouter(prefix="/api/fights/{id}", tags=["looking"])


@router.get("/cards/{fighter}")
def card(id: str, fighter: str, table: TheTable, lang: Lang) -> sights.Card:
    """A fighter's stat block, tied to the options of the present question."""
    fight = table.open(id).fight
    view = fight[fighter]
    return sights.Card(
        fighter=view.id,
        version=fight.version,
        name=view.name,
        subtitle="",
        numbers=[],
        scores=[],
        details=[],
        sections=[],
    )


@router.get("/hints")
def hints(id: str, table: TheTable) -> sights.Hints:
    """The chance to hit, for whoever is choosing an attack or its target."""
    fight = table.open(id).fight
    return sights.Hints(version=fight.version, fighter=None, attacks=[], targets=[])


@router.get("/vocabulary")
def vocabulary(id: str, table: TheTable, lang: Lang) -> sights.Vocabulary:
    """What the commands take in this fight's system."""
    opened = table.open(id)
    with opened.lock:
        screen = keeper_of(opened.fight).screen
        labels = labels_for(opened.fight.system, lang)

        def terms(keys: tuple[str, ...]) -> list[sights.Term]:
            return [sights.Term(key=key, label=labels.word(key)) for key in keys]

        return sights.Vocabulary(
            conditions=terms(screen.condition_names),
            rolls=terms(screen.roll_kinds),
            damage=[],
            healing=[],
            saves=[],
            sides=terms(tuple(screen.fight.setting.sides)),
        )
