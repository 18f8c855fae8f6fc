"""A party follows its fight: what happens there reaches it, with no saving."""

from __future__ import annotations

from contextlib import nullcontext, suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from holmgang.core.errors import InputError
from holmgang.table import FighterView, LiveFight, SaveError
from holmgang.table.live import recorder_of
from holmgang.web.games.registry import game_of
from holmgang.web.parties import party_rests
from holmgang.web.parties.record import Member, NumberChange, Party, PartySnapshot
from holmgang.web.services.encounters import Data
from holmgang.web.services.saves import SaveSummary, summary_of
from holmgang.web.services.sessions import Table
from holmgang.web.services.store import Missing, Store


@dataclass(frozen=True)
class Player:
    view: FighterView
    stat_block: Data
    # The one that it began the fight with. None if it joined later.
    first: Data | None


def last_fight(store: Store, party: PartySnapshot) -> SaveSummary | None:
    """None if it has had none, or that is gone or damaged."""
    with suppress(Missing, SaveError):
        return summary_of(store.fight_path(party.fight or ""))
    return None


def running_fight(store: Store, party: PartySnapshot) -> SaveSummary | None:
    now = last_fight(store, party) if party.following else None
    return None if now is None or now.view["over"] else now


def players_in(store: Store, fight: str) -> dict[str, Player]:
    path = store.fight_path(fight)
    return players_at(path, summary_of(path).version, path.stat().st_mtime_ns)


@lru_cache(maxsize=32)
def players_at(path: Path, version: int, time: int) -> dict[str, Player]:
    fight = LiveFight.open(path)
    began = recorder_of(fight).history.read(0)["cast"]["fighters"]
    first = {member["id"]: member["stat_block"] for member in began}
    return {
        view.id: Player(view, fight.stat_block(view.id), first.get(view.id))
        for view in fight.fighters
        if view.player
    }


def catch_up(store: Store, party: Party, moment: PartySnapshot) -> None:
    """A fight that is gone or damaged leaves the party as it last was."""
    now = last_fight(store, moment) if moment.following else None
    if now is None or moment.fight is None or now.version == moment.seen:
        return
    with suppress(Missing, SaveError, FileNotFoundError):
        players, seats = players_in(store, moment.fight), party.seats.get(moment.fight, {})
        for member in moment.members:
            if player := players.get(seats.get(member.id, "")):
                # A stat block that no longer reads is told of on the party's card.
                with suppress(InputError):
                    take_state(party.system, member, player)
        moment.seen, moment.rested = now.version, now.rested


def take_state(system: str, member: Member, player: Player) -> None:
    if state := party_rests.state_from(system, player.view.fate, player.view.numbers):
        given = health_given(system, member, player)
        if given != member.given:
            member.fighter, member.given = member.fighter | given, given
        member.state = party_rests.refitted(system, member, state, player.stat_block)


def health_given(system: str, member: Member, player: Player) -> Data:
    """What the table has set its health to, or the encounter if it had none of its own."""
    game = game_of(system)
    now = game.health_keys(member.fighter, player.stat_block, player.view.numbers)
    before = game.default_health if member.fighter.keys() == {"name"} else player.first or now
    changed = {key: value for key, value in now.items() if value not in (before.get(key), None)}
    return {key: int(value) if str(value).isdigit() else value for key, value in changed.items()}


def follow(party: Party, fight: str) -> None:
    party.fight, party.following, party.seen = fight, True, 0
    for member in party.members:
        member.given = {}


def fighters_in(store: Store, fight: str) -> dict[str, Data]:
    """Its players, as their file had them if that still holds: only then can they gain levels."""
    sources, found = store.get("sources", fight, {}), {}
    # They say what state a fighter starts in, which a member's own state does from now on.
    state_keys = game_of(summary_of(store.fight_path(fight)).system).state_keys
    for id, player in players_in(store, fight).items():
        if player.view.fate != "removed":
            block = player.stat_block
            fighter = sources.get(id, block) if block == player.first else block
            own = {key: value for key, value in fighter.items() if key not in state_keys}
            found[id] = own | {"name": player.view.name, "count": 1}
    return found


def change_in_fight(table: Table, changes: list[NumberChange], sign: int = 1) -> None:
    """As one entry of the fight's. With -1, they are taken back."""
    if not changes:
        return
    with suppress(Missing), table.open(changes[0].fight).latest() as fight:
        wanted: dict[tuple[str, str], int] = {}
        for change in changes:
            if (now := fight[change.seat].numbers.get(change.number)) is not None:
                key = change.seat, change.number
                wanted[key] = wanted.get(key, now) + sign * change.by
        with fight.together() if wanted else nullcontext():
            for (seat, number), value in wanted.items():
                fight.override.set(seat, number, max(value, 0))
    table.events.tell()
