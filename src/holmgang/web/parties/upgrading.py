"""Parties of format 1, which had no ids and no history, and did not know what was spent."""

from __future__ import annotations

from contextlib import suppress
from functools import partial

from holmgang.core.errors import InputError
from holmgang.web.games.registry import game_of
from holmgang.web.parties import following, party_rests
from holmgang.web.parties.following import Player
from holmgang.web.parties.record import Member, MemberState, Party, new_id
from holmgang.web.services.encounters import Data
from holmgang.web.services.store import Missing, Store


def upgraded(store: Store, old: Data) -> Party:
    members = [
        Member(id=new_id(m["fighter"]["name"]), fighter=m["fighter"]) for m in old["members"]
    ]
    kept = {key: old[key] for key in ("id", "name", "system", "fight", "rested")}
    party = Party(**kept, members=members, following=bool(old["fight"]))
    players: dict[str, Player] = {}
    with suppress(Missing, InputError):
        players = following.players_in(store, party.fight or "")
    last = following.last_fight(store, party)
    for member, was in zip(party.members, old["members"], strict=True):
        state = was["state"] and party_rests.state_from(
            party.system, was["state"]["fate"], was["state"]["numbers"]
        )
        player = players.get(was["seat"])
        if party.fight and was["seat"]:
            party.seats.setdefault(party.fight, {})[member.id] = was["seat"]
        there = player and party_rests.state_from(
            party.system, player.view.fate, player.view.numbers
        )
        if player and last and last.version == old["seen"] and state != there:
            # It has rested since, or the like.
            party.following = False
        member.state = state
        if state:
            with suppress(InputError):
                block = stat_block_then(party.system, member, state, player)
                member.state = party_rests.refitted(party.system, member, state, block)
    return party


def stat_block_then(
    system: str, member: Member, state: MemberState, player: Player | None
) -> Data | None:
    """The likeliest one for its numbers to be out of."""
    if player and player.view.numbers == state.numbers:
        return player.stat_block
    played, fresh = player.stat_block if player else None, partial(party_rests.screen_for, system)
    return game_of(system).likeliest_stat_block(member.fighter, played, state.numbers, fresh)
