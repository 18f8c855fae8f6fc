"""Reading and writing parties. One is a single row with its history, so a write is whole."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from holmgang.core.messages import Message
from holmgang.web.parties import following
from holmgang.web.parties.record import Party, Unconfirmed
from holmgang.web.parties.upgrading import upgraded
from holmgang.web.services.encounters import Data
from holmgang.web.services.store import Missing, Store

KIND = "party"
# Held from the reading of a party to its writing.
LOCK = threading.RLock()


def as_stored(store: Store, kept: Data) -> Party:
    if "format" in kept:
        return Party.model_validate(kept)
    party = upgraded(store, kept)
    keep(store, party)
    return party


def stored(store: Store) -> list[Party]:
    """For their names and ids: they have not caught up with their fights."""
    with LOCK:
        found = [as_stored(store, kept) for kept in store.all(KIND).values()]
    return sorted(found, key=lambda party: party.name.casefold())


def every(store: Store) -> list[Party]:
    found = stored(store)
    for party in found:
        following.catch_up(store, party, party)
    return found


def load(store: Store, id: str) -> Party:
    with LOCK:
        if (kept := store.get(KIND, id)) is None:
            raise Missing("there is no such party")
        party = as_stored(store, kept)
    following.catch_up(store, party, party)
    return party


def keep(store: Store, party: Party) -> None:
    party.version += 1
    store.put(KIND, party.id, party.model_dump())


@contextmanager
def changing(store: Store, id: str) -> Iterator[Party]:
    with LOCK:
        party = load(store, id)
        yield party
        following.catch_up(store, party, party)
        keep(store, party)


def that_was_in(store: Store, fight: str) -> Party | None:
    found = [party for party in stored(store) if fight in party.seats]
    best = max(found, key=lambda party: party.fight == fight, default=None)
    return best and load(store, best.id)


def ask_first(store: Store, party: Party, confirmed: bool, *more: str) -> None:
    """Before what takes it out of its fight. `more` are other reasons to ask."""
    reasons = list(more)
    if fight := following.running_fight(store, party):
        reasons.append(
            Message(
                "{name} is in {fight}, which is not over."
                " What happens there from now on will not reach the party.",
                name=party.name,
                fight=fight.name,
            )
        )
    if reasons and not confirmed:
        raise Unconfirmed(*reasons)


def let_go_of(store: Store, fight: str) -> None:
    """Before a fight is deleted, so that no undo goes back to before its wounds."""
    with LOCK:
        for party in stored(store):
            if moments := [moment for moment in party.moments() if moment.fight == fight]:
                for moment in moments:
                    following.catch_up(store, party, moment)
                keep(store, party)
