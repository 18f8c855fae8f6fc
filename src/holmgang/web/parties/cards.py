"""A party as its card shows it."""

from __future__ import annotations

from typing import Annotated

from pydantic import BaseModel, Field

from holmgang.core.errors import InputError
from holmgang.files.games import game_named
from holmgang.web.parties import following
from holmgang.web.parties.party_rests import MOSTS, Camp
from holmgang.web.parties.record import Doing, Party, Step
from holmgang.web.services.encounters import Data
from holmgang.web.services.store import Store
from holmgang.web.views import fight_schemas
from holmgang.web.views.labels import Labels, labels_for

DEATH_SAVES = {"death_save_successes": 3, "death_save_failures": 3}
Mosts = dict[str, int | None]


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
    doing: Doing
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
        undo=last_of(party.done, labels),
        redo=last_of(party.undone, labels),
    )
    if party.fight and (last := following.last_fight(store, party)):
        over = last.view["over"]
        whole.fight = LastFight(
            id=party.fight, name=last.name, over=over, following=party.following
        )
    try:
        camp = Camp(party.system, party.members, party.name)
    except InputError as error:
        whole.problem = labels.error(str(error))
        return whole
    for who, member in enumerate(whole.members):
        fill_in(member, camp, who, labels)
    return whole


def last_of(steps: list[Step], labels: Labels) -> ShownStep | None:
    if not steps:
        return None
    about = steps[-1].about
    return ShownStep(
        doing=steps[-1].doing, about=", ".join([*about[:1], *map(labels.word, about[1:])])
    )


def fill_in(member: ShownMember, camp: Camp, who: int, labels: Labels) -> None:
    state = camp.state(who)
    fate = state.fate if state else "standing"
    member.fate = fight_schemas.Word(key=fate, label=labels.word(fate))
    if state is None:
        return
    numbers, lens = state.numbers, game_named(labels.system).lens(camp.screen.fight)
    full = int(lens.full_health(who))
    member.health = min(int(lens.health(who)) / full, 1.0) if full else 0.0
    health: Mosts = {key: numbers[most] for key, most in MOSTS.items() if most in numbers}
    pools: Mosts = {
        key: most
        for key, most in camp.screen.full(who).items()
        if key != "max_hp" and (most or numbers[key])
    }
    if labels.system == "dnd5e":
        temporary: Mosts = {"temp_hp": None} if numbers["temp_hp"] else {}
        health = {**temporary, **health, **(DEATH_SAVES if fate == "dying" else {})}
        pools["exhaustion"] = None
    elif labels.system == "pentagram":
        # One wound more than it bears puts it out.
        health, pools = {"wounds": full - 1, "stress": None}, {"fatigue": None, **pools}
    else:
        health = {key: health[key] for key in ("endurance", "life")}
    member.gauges, member.resources = (
        [
            fight_schemas.Gauge(key=key, label=labels.word(key), value=numbers[key], most=most)
            for key, most in mosts.items()
        ]
        for mosts in (health, pools)
    )
