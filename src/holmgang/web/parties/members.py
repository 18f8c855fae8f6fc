"""Which of an encounter's fighters are which members, and bringing them into it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from holmgang.core.errors import InputError
from holmgang.core.messages import Message
from holmgang.files import library
from holmgang.files.carry_over import Arrival, Arrivals, Carried
from holmgang.files.encounter import Day, Encounter, arriving, entry_of
from holmgang.files.entries import Seat, index_in, numbered
from holmgang.files.reading.document import Document, squeezed
from holmgang.files.varying.variants import VariantDraft
from holmgang.table import FighterView
from holmgang.web.parties import party_rests
from holmgang.web.parties.record import MOST_MEMBERS, OF_THE_MOMENT, Member, Party, new_id
from holmgang.web.services.encounters import Data, name_in, players_of


class Identity(NamedTuple):
    """Who a fighter says that it is."""

    id: object
    name: str
    # Before a foe of the same name gave both a number.
    written_name: str = ""


def identity_of(fighter: Data) -> Identity:
    return Identity(fighter.get("member"), name_in(fighter))


def matched(members: Sequence[Member], identities: Sequence[Identity]) -> list[Member | None]:
    """By id. Names count only for those who have none of this party's, as in a typed file."""
    ids = [member.id for member in members]

    def by_name(identity: Identity, name: str, names: Iterable[str]) -> bool:
        return identity.id not in ids and squeezed(name) in map(squeezed, names)

    tests: tuple[Callable[[Identity, Member], bool], ...] = (
        # A copied fighter has the id too.
        lambda identity, member: (identity.id, identity.name) == (member.id, member.name),
        lambda identity, member: identity.id == member.id,
        lambda identity, member: by_name(identity, identity.name, [member.name]),
        lambda identity, member: by_name(
            identity, identity.written_name or identity.name, [member.name]
        ),
        lambda identity, member: by_name(identity, identity.name, member.former_names),
    )
    found: list[Member | None] = [None] * len(identities)
    free = {member.id: member for member in members}
    for test in tests:
        for place, identity in enumerate(identities):
            fitting = (member for member in free.values() if test(identity, member))
            if found[place] is None and (member := next(fitting, None)):
                found[place] = free.pop(member.id)
    return found


def members_from(
    system: str, fighters: Iterable[Mapping[str, object]]
) -> tuple[list[Member], list[Identity]]:
    """One for each of a `count`, with a name of its own, and nothing left in the library."""
    found: list[Data] = []
    for fighter in fighters:
        whole = library.standing_alone(system, fighter)
        entry = library.checked(system, Document(name_in(whole) or "fighter"), whole)
        found += [{"name": ""} | whole | {"name": entry.name}] * entry.count
    if not 1 <= len(found) <= MOST_MEMBERS:
        raise InputError(Message("a party has 1 to {most} members", most=MOST_MEMBERS))
    names = list(numbered([fighter["name"] for fighter in found], " "))
    if len(set(map(squeezed, names))) < len(names):
        raise InputError("two members have names that differ only in capitals or spaces")
    pairs = list(zip(found, names, strict=True))
    members = [Member(id=new_id(name), fighter=fighter | {"name": name}) for fighter, name in pairs]
    return members, [
        Identity(fighter.get("member"), name, fighter["name"]) for fighter, name in pairs
    ]


def check_system(party: Party, system: str) -> None:
    if party.system != system:
        raise InputError(
            Message(
                "{name} is a party of {own}, not of {system}",
                name=party.name,
                own=party.system,
                system=system,
            )
        )


def seated(party: Party, encounter: Encounter) -> list[tuple[Seat[Any, Any], Member]]:
    check_system(party, encounter.system)
    seats = [seat for seat in entry_of(encounter).seats() if seat.side.players]
    identities = [Identity(seat.entry.member, seat.setup.name, seat.entry.name) for seat in seats]
    pairs = zip(seats, matched(party.members, identities), strict=True)
    if not (found := [(seat, member) for seat, member in pairs if member]):
        raise InputError(
            Message("no member of {name} is among this encounter's players", name=party.name)
        )
    return found


def views_of(seats: Iterable[tuple[Seat[Any, Any], Member]]) -> list[FighterView]:
    """To start a fight with."""
    return [
        FighterView(
            id=seat.setup.id,
            name=member.name,
            side=seat.side.name,
            player=True,
            fate=member.fate,
            was_down=False,
            square=None,
            numbers=member.state.numbers,
            conditions=(),
            automatic=False,
            machine_dice=False,
            secret=False,
            _stat_block=member.fighter,
        )
        for seat, member in seats
        if member.state
    ]


def to_simulate(party: Party, plan: Encounter | Day, rested: bool) -> Encounter | Day:
    """With the party in it. A day begins so."""
    if isinstance(plan, Day):
        first, *later = plan.encounters
        return replace(plan, encounters=(with_arrivals(party, first, rested), *later))
    draft = VariantDraft(plan)
    gone = [seat for seat, member in seated(party, plan) if member.fate in ("dead", "lost")]
    # They are no risk of this fight's.
    for seat in gone:
        fighters = draft.data["sides"][seat.setup.side]["fighters"]
        fighters[index_in(seat.side.fighters, seat.entry)]["count"] = seat.entry.count - 1
    return with_arrivals(party, draft.finished() if gone else plan, rested)


def with_arrivals(party: Party, encounter: Encounter, rested: bool) -> Encounter:
    everyone, fighters = [seat.setup for seat in entry_of(encounter).seats()], []
    names = [seat.entry.name for seat in entry_of(encounter).seats()]
    for seat, member in seated(party, encounter):
        mends = rested and member.fate not in ("dead", "lost")
        if state := party_rests.healed(party.system, member) if mends else member.state:
            side, name = seat.setup.side, seat.entry.name
            before = everyone[: seat.setup.index]
            nth = sum((other.side, names[other.index]) == (side, name) for other in before)
            carried = Carried(state.fate, state.numbers, member.fighter)
            fighters.append(Arrival(side, name, nth, carried))
    down = sum(each.carried.fate != "standing" for each in fighters)
    if down == sum(setup.player for setup in everyone):
        raise InputError(Message("nobody in {name} can fight just now", name=party.name))
    return arriving(encounter, Arrivals(party.name, rested, tuple(fighters)))


def put_into(party: Party, data: Data) -> Data:
    """Its living members take the players' side. If they were half of it, their allies stay."""
    check_system(party, data["system"])
    if not data["sides"]:
        return data
    side = next((side for side in data["sides"] if side.get("players") is True), data["sides"][0])
    fighters = side["fighters"]
    pairs = list(
        zip(fighters, matched(party.members, list(map(identity_of, fighters))), strict=True)
    )
    there = {member.id: fighter for fighter, member in pairs if member}
    # One who has left the party is no ally.
    allies = [fighter for fighter, member in pairs if not member and "member" not in fighter]
    living = [
        m.entry | {k: v for k, v in there.get(m.id, {}).items() if k in OF_THE_MOMENT}
        for m in party.members
        if m.fate != "dead"
    ]
    if not living:
        raise InputError(
            Message("all of {name} are dead; give the party a fresh start", name=party.name)
        )
    whole = side | {"players": True, "fighters": living + allies * (len(there) >= len(allies))}
    return data | {"sides": [whole if other is side else other for other in data["sides"]]}


def playing_in(parties: list[Party], data: Data | None) -> str | None:
    """The party that an encounter was made for: it has members' ids, or mostly their names."""
    identities = list(map(identity_of, players_of(data)))
    ids = [identity.id for identity in identities]
    shared = {
        party.id: (
            sum(member.id in ids for member in party.members),
            len(list(filter(None, matched(party.members, identities)))),
        )
        for party in parties
        if data and party.system == data["system"]
    }
    best = max(shared, key=shared.__getitem__, default=None)
    return best if best and (shared[best][0] or 2 * shared[best][1] > len(identities)) else None
