"""Routes for saved parties."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from holmgang.core.errors import InputError
from holmgang.files import library, writing
from holmgang.files.fields import Text
from holmgang.table import SaveError
from holmgang.table.live import keeper_of
from holmgang.web import camping, parties, shapes
from holmgang.web.asking import Lang, TheTable
from holmgang.web.encounters import Data
from holmgang.web.parties import Party
from holmgang.web.saves import glance
from holmgang.web.sessions import Table
from holmgang.web.state import state_of
from holmgang.web.store import Missing, Store

router = APIRouter(prefix="/parties")
# They say what state a fighter starts in, which a member's own state does from now on.
OF_ITS_STATE = ("current_hp", "temp_hp", "exhaustion", "stress", "wounds", "fatigue")


class ShownMember(BaseModel):
    name: str
    fighter: Annotated[Data, Field(description="As in an encounter file.")]
    fate: shapes.Word | None = None
    # Its share of full health. There are no gauges until that has been rolled.
    health: float = 1
    gauges: list[shapes.Gauge] = []


class LastFight(BaseModel):
    id: str
    name: str
    over: bool


class ShownParty(BaseModel):
    id: str
    name: str
    system: str
    members: list[ShownMember]
    fight: LastFight | None = None
    problem: str | None = None
    told: Annotated[list[str], Field(description="What happened in a rest.")] = []


class Making(BaseModel):
    name: Text
    system: str
    fighters: Annotated[list[Data], Field(description="As in an encounter file.")]


class Editing(BaseModel):
    name: Text
    fighters: list[Data]
    renamed: Annotated[dict[str, str], Field(description="Old names, by the new.")] = {}


class FromFight(BaseModel):
    fight: str
    name: Text


class Resting(BaseModel):
    length: Literal["short", "long", "fresh"]


class Setting(BaseModel):
    member: str
    number: str
    value: int


def shown(store: Store, party: Party, lang: str) -> ShownParty:
    members = [ShownMember(name=member.name, fighter=member.fighter) for member in party.members]
    whole = ShownParty(id=party.id, name=party.name, system=party.system, members=members)
    with suppress(Missing, SaveError):
        last = glance(store.fight_path(party.fight or ""))
        whole.fight = LastFight(id=party.fight or "", name=last.name, over=last.view["over"])
    try:
        fighters = state_of("", camping.camp_of(party), lang).fighters
    except InputError as error:
        whole.problem = str(error)
        return whole
    for member, fighter in zip(whole.members, fighters, strict=False):
        member.fate = fighter.fate
        if parties.carried({"numbers": fighter.numbers, "fate": fighter.fate.key}):
            member.health, member.gauges = fighter.health, fighter.gauges
    return whole


@contextmanager
def changing(store: Store, id: str) -> Iterator[Party]:
    with parties.LOCK:
        party = parties.load(store, id)
        yield party
        parties.keep(store, party)


@router.get("")
def every(table: TheTable, lang: Lang) -> list[ShownParty]:
    """Each as its last fight has left it."""
    return [shown(table.store, party, lang) for party in parties.every(table.store)]


@router.post("", status_code=201)
def make(making: Making, table: TheTable, lang: Lang) -> ShownParty:
    """Save a party that has not yet fought."""
    library.folder(making.system)
    members = parties.members_from(making.system, making.fighters)
    party = parties.new(making.name, making.system, members)
    camping.camp_of(party)
    parties.keep(table.store, party)
    return shown(table.store, party, lang)


@router.post("/from-fight", status_code=201)
def from_fight(taking: FromFight, table: TheTable, lang: Lang) -> ShownParty:
    """Save a fight's players as a party, which follows that fight from now on."""
    system, fighters = players_in(table, taking.fight)
    library.folder(system)
    if not fighters:
        raise InputError("that fight has no side of players")
    party = parties.new(taking.name, system, parties.members_from(system, fighters.values()))
    party.fight = taking.fight
    for member, id in zip(party.members, fighters, strict=True):
        member.seat = id
    parties.keep(table.store, parties.caught_up(table.store, party))
    return shown(table.store, party, lang)


def players_in(table: Table, id: str) -> tuple[str, dict[str, Data]]:
    """As their file had them if that still holds, since only then can they gain levels."""
    opened, sources = table.open(id), table.store.get("sources", id, {})
    with opened.latest():
        fight, found = opened.fight, {}
        began = keeper_of(fight).history.read(0)["cast"]["fighters"]
        first = {member["id"]: member["stat_block"] for member in began}
        for view in fight.party:
            block = fight.stat_block(view.id)
            fighter = sources.get(view.id, block) if block == first.get(view.id) else block
            own = {key: value for key, value in fighter.items() if key not in OF_ITS_STATE}
            if view.numbers.get("max_hp") and own.keys() <= {"name", "count"}:
                # A name alone has the hit points that it was given at the table.
                own["hp"] = view.numbers["max_hp"] + view.numbers.get("drained", 0)
            found[view.id] = own | {"name": view.name, "count": 1}
        return fight.system, found


@router.put("/{id}")
def edit(id: str, editing: Editing, table: TheTable, lang: Lang) -> ShownParty:
    """Give it other stat blocks, as for a new level. Wounds and what is spent stay."""
    with changing(table.store, id) as party:
        camping.edit(party, parties.members_from(party.system, editing.fighters), editing.renamed)
        party.name = editing.name
        camping.camp_of(party)
    return shown(table.store, party, lang)


@router.post("/{id}/rest")
def rest(id: str, resting: Resting, table: TheTable, lang: Lang) -> ShownParty:
    """A rest by the system's rules, with the machine's dice. `fresh` mends all, death included."""
    told: list[str] = []
    with changing(table.store, id) as party:
        if resting.length == "fresh":
            camping.start_afresh(party)
        else:
            told = camping.rest(party, resting.length, lang)
    return shown(table.store, party, lang).model_copy(update={"told": told})


@router.post("/{id}/set")
def set_number(id: str, setting: Setting, table: TheTable, lang: Lang) -> ShownParty:
    """Set one of a member's numbers, such as `hp` or `wounds`."""
    with changing(table.store, id) as party:
        camping.set_number(party, setting.member, setting.number, setting.value)
    return shown(table.store, party, lang)


@router.delete("/{id}", status_code=204)
def delete(id: str, table: TheTable) -> None:
    """Its members' stat blocks are left in the trash folder."""
    with parties.LOCK:
        party = parties.load(table.store, id)
        side = {"name": party.name, "players": True, "fighters": [m.fighter for m in party.members]}
        text = writing.as_yaml({"system": party.system, "sides": [side]})
        writing.write(table.store.folder / "trash" / f"party-{party.id}.yaml", text, replace=True)
        table.store.drop(parties.KIND, id)
