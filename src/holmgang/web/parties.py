"""Saved parties. Each follows the last fight that it was brought into, and needs no saving."""

from __future__ import annotations

import secrets
import threading
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict, replace

from pydantic import BaseModel

from holmgang.core.errors import InputError
from holmgang.files import library
from holmgang.files.document import Document, squeezed
from holmgang.files.encounter import Encounter, entry_of, from_data
from holmgang.files.entries import numbered, slug
from holmgang.table import FighterView, SaveError
from holmgang.table.views import fighter_of
from holmgang.web.encounters import Data, name_in, players_of
from holmgang.web.saves import glance
from holmgang.web.store import Missing, Store

KIND = "party"
MOST_MEMBERS = 40
# They belong to one encounter, and not to the character.
OF_THE_MOMENT = ("at", "height", "cover", "secret", "surprised", "sneaking", "conditions", "aware")
# Held from the reading of a party to its writing.
LOCK = threading.RLock()


class Member(BaseModel):
    # As in an encounter file.
    fighter: Data
    # Its `FighterView` at the end of its last fight or rest. None if it is fresh.
    state: Data | None = None
    # Its id in the party's fight.
    seat: str | None = None

    @property
    def name(self) -> str:
        return str(self.fighter["name"])

    @property
    def is_dead(self) -> bool:
        return self.state is not None and self.state["fate"] == "dead"


class Party(BaseModel):
    id: str
    name: str
    system: str
    members: list[Member]
    fight: str | None = None
    # The version of that fight which the members' states take in.
    seen: int = 0
    rested: bool = False


def load(store: Store, id: str) -> Party:
    if (kept := store.get(KIND, id)) is None:
        raise Missing("there is no such party")
    return caught_up(store, Party.model_validate(kept))


def every(store: Store) -> list[Party]:
    found = [caught_up(store, Party.model_validate(kept)) for kept in store.all(KIND).values()]
    return sorted(found, key=lambda party: party.name.casefold())


def keep(store: Store, party: Party) -> None:
    store.put(KIND, party.id, party.model_dump())


def caught_up(store: Store, party: Party) -> Party:
    """A fight that is gone or damaged leaves the party as it last was."""
    with suppress(Missing, SaveError):
        now = glance(store.fight_path(party.fight or ""))
        if now.version != party.seen:
            views = {view["id"]: view for view in now.view["fighters"]}
            for member in party.members:
                if view := views.get(member.seat):
                    member.state = carried(view) or member.state
            party.seen, party.rested = now.version, now.rested
    return party


def carried(view: Data) -> Data | None:
    """None until its health has been rolled."""
    numbers = view["numbers"]
    if view["fate"] != "dead" and 0 in (numbers.get("max_hp"), numbers.get("full_life")):
        return None
    # Whoever ran or was taken off the table is back with the others.
    return view | ({"fate": "standing"} if view["fate"] in ("fled", "removed") else {})


def let_go_of(store: Store, fight: str) -> None:
    """Before a fight is deleted."""
    with LOCK:
        for party in every(store):
            if party.fight == fight:
                keep(store, party)


def members_from(system: str, fighters: Iterable[Mapping[str, object]]) -> list[Member]:
    """One for each of a `count`, with a name of its own, and nothing left in the library."""
    found: list[Data] = []
    for fighter in fighters:
        whole = library.standing_alone(system, fighter)
        entry = library.checked(system, Document(name_in(whole) or "fighter"), whole)
        own = {key: value for key, value in whole.items() if key not in (*OF_THE_MOMENT, "count")}
        found += [{"name": ""} | own | {"name": entry.name}] * entry.count
    if not 1 <= len(found) <= MOST_MEMBERS:
        raise InputError(f"a party has 1 to {MOST_MEMBERS} members")
    names = list(numbered([fighter["name"] for fighter in found], " "))
    if len(set(map(squeezed, names))) < len(names):
        raise InputError("two members have names that differ only in capitals or spaces")
    return [Member(fighter=f | {"name": name}) for f, name in zip(found, names, strict=True)]


def new(name: str, system: str, members: list[Member]) -> Party:
    id = f"{slug(name)[:40].strip('-')}-{secrets.token_hex(3)}"
    return Party(id=id, name=name, system=system, members=members)


def by_itself(party: Party) -> Encounter:
    """An encounter needs two sides, so it has an onlooker, who comes last."""
    fighters = [member.fighter for member in party.members]
    onlooker = {"name": f"onlooker {secrets.token_hex(4)}"}
    sides = [
        {"name": "party", "players": True, "fighters": fighters},
        {"name": "onlookers", "fighters": [onlooker]},
    ]
    return from_data({"system": party.system, "sides": sides}, party.name)


def seated(party: Party, encounter: Encounter) -> list[FighterView]:
    """Give each member its seat, if it has one, and return the states to start the fight with."""
    if party.system != encounter.system:
        raise InputError(f"{party.name} is a party of {party.system}, not of {encounter.system}")
    seats = [seat for seat in entry_of(encounter).seats() if seat.side.players]
    # A foe of the same name gives both a number.
    ids = {squeezed(seat.entry.name): seat.entrant.id for seat in reversed(seats)}
    ids |= {squeezed(seat.entrant.name): seat.entrant.id for seat in seats}
    for member in party.members:
        member.seat = ids.get(squeezed(member.name))
    if not any(member.seat for member in party.members):
        raise InputError(f"no member of {party.name} is among this encounter's players")
    return [replace(fighter_of(m.state), id=m.seat) for m in party.members if m.state and m.seat]


def take_from(party: Party, views: Iterable[FighterView]) -> None:
    """After a rest or the like, which was held with the party by itself."""
    for member, view in zip(party.members, views, strict=False):
        member.state = carried(asdict(view))


def put_into(party: Party, data: Data) -> Data:
    """Its living members take the players' side. If they were half of it, their allies stay."""
    if party.system != data["system"]:
        raise InputError(f"{party.name} is a party of {party.system}, not of {data['system']}")
    if not data["sides"]:
        return data
    side = next((side for side in data["sides"] if side.get("players") is True), data["sides"][0])
    there = {squeezed(name_in(fighter)): fighter for fighter in side["fighters"]}
    own = {squeezed(member.name) for member in party.members}
    allies = [f for f in side["fighters"] if squeezed(name_in(f)) not in own]
    was_there = 2 * len(allies) <= len(side["fighters"])
    living = [
        m.fighter | {k: v for k, v in there.get(squeezed(m.name), {}).items() if k in OF_THE_MOMENT}
        for m in party.members
        if not m.is_dead
    ]
    if not living:
        raise InputError(f"all of {party.name} are dead; give the party a fresh start")
    whole = side | {"players": True, "fighters": living + (allies if was_there else [])}
    return data | {"sides": [whole if other is side else other for other in data["sides"]]}


def playing_in(parties: list[Party], data: Data | None) -> str | None:
    """The party that an encounter was made for: most of its players are members."""
    names = {squeezed(name_in(fighter)) for fighter in players_of(data)}
    shared = {
        party.id: len(names & {squeezed(member.name) for member in party.members})
        for party in parties
        if data and party.system == data["system"]
    }
    best = max(shared, key=shared.__getitem__, default=None)
    return best if best and 2 * shared[best] > len(names) else None
