"""A party as its card shows it."""

from __future__ import annotations

from typing import Annotated

from pydantic import BaseModel, Field

from holmgang.core.errors import InputError
from holmgang.files.games import game_named
from holmgang.report.translation import error_text
from holmgang.web.games.registry import labels_for
from holmgang.web.parties import following
from holmgang.web.parties.party_rests import IdleFight
from holmgang.web.parties.record import Party, StepKind, UndoStep
from holmgang.web.schemas import fight_schemas
from holmgang.web.services.encounters import Data
from holmgang.web.services.store import Store
from holmgang.web.wording.labels import Labels


class ShownMember(BaseModel):
    id: str
    name: str
    fighter: Annotated[Data, Field(description="As in an encounter file, with its id as `member`.")]
    former_names: list[str] = []
    fate: fight_schemas.Word | None = None
    # Its share of full health. There are no gauges until that has been rolled.
    health: float = 1
    gauges: list[fight_schemas.Gauge] = []
    resources: Annotated[
        list[fight_schemas.Gauge],
        Field(description="Hit dice, slots, uses, items, luck and the like."),
    ] = []


class LastFight(BaseModel):
    id: str
    name: str
    over: bool
    following: Annotated[bool, Field(description="What happens there still reaches the party.")]


class ShownStep(BaseModel):
    doing: StepKind
    about: Annotated[str, Field(description="The fight, or the member and its number.")]


class ShownParty(BaseModel):
    id: str
    version: int
    name: str
    system: str
    members: list[ShownMember]
    fight: LastFight | None = None
    undo: ShownStep | None = None
    redo: ShownStep | None = None
    problem: str | None = None
    told: Annotated[list[str], Field(description="What happened in a rest.")] = []


def shown(store: Store, party: Party, lang: str) -> ShownParty:
    labels = labels_for(party.system, lang)
    whole = ShownParty(
        id=party.id,
        version=party.version,
        name=party.name,
        system=party.system,
        members=[
            ShownMember(id=m.id, name=m.name, fighter=m.entry, former_names=m.former_names)
            for m in party.members
        ],
    )
    if party.fight and (last := following.last_fight(store, party)):
        over = last.view["over"]
        whole.fight = LastFight(
            id=party.fight, name=last.name, over=over, following=party.following
        )
    try:
        idle = IdleFight(party.system, party.members, party.name)
    except InputError as error:
        whole.problem = error_text(error, lang)
    else:
        labels = labels.within(idle.screen)
        for who, member in enumerate(whole.members):
            fill_in(member, idle, who, labels)
    whole.undo, whole.redo = last_of(party.done, labels), last_of(party.undone, labels)
    return whole


def last_of(steps: list[UndoStep], labels: Labels) -> ShownStep | None:
    if not steps:
        return None
    about = steps[-1].about
    return ShownStep(
        doing=steps[-1].doing, about=", ".join([*about[:1], *map(labels.word, about[1:])])
    )


def fill_in(member: ShownMember, idle: IdleFight, who: int, labels: Labels) -> None:
    state = idle.state(who)
    fate = state.fate if state else "standing"
    member.fate = fight_schemas.Word(key=fate, label=labels.word(fate))
    if state is None:
        return
    numbers, lens = state.numbers, game_named(idle.system).lens(idle.screen.fight)
    full = int(lens.full_health(who))
    member.health = min(int(lens.health(who)) / full, 1.0) if full else 0.0
    game = idle.game
    health = game.health_gauges(numbers, fate, full)
    pools = game.resources(
        {
            key: most
            for key, most in idle.screen.full(who).items()
            if key not in game.maximums.values() and (most or numbers[key])
        }
    )
    member.gauges, member.resources = (
        [
            fight_schemas.Gauge(key=key, label=labels.word(key), value=numbers[key], most=most)
            for key, most in mosts.items()
        ]
        for mosts in (health, pools)
    )
