"""Hands fighters over to the tactics that a user has named for them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from holmgang.analysis.lookahead import attended
from holmgang.analysis.user_tactics.driver import UserTacticDriver
from holmgang.analysis.user_tactics.fighter_view import FightAccess
from holmgang.analysis.user_tactics.questions import Tactic, Tactics
from holmgang.core.errors import InputError, unknown, wrong_type
from holmgang.core.fight import Fight
from holmgang.core.fighter import FighterSetup
from holmgang.core.messages import Message, joined
from holmgang.core.relay import ChoiceRelay
from holmgang.core.screen import Screen
from holmgang.files.encounter import (
    Day,
    Encounter,
    encounters_of,
    entry_of,
    new_fight,
)
from holmgang.files.games import game_named

Roster = tuple[Sequence[str], Sequence[FighterSetup]]


def names_of(setup: FighterSetup, sides: Sequence[str]) -> list[str]:
    """The narrowest first. Goblin is a name of Goblin 2."""
    return [setup.id, setup.name, re.sub(r" \d+$", "", setup.name), sides[setup.side]]


def checked(tactics: Tactics | None, rosters: Iterable[Roster]) -> dict[str, Tactic]:
    """Each name must be someone's in at least one of the fights."""
    if tactics is None:
        return {}
    if not isinstance(tactics, Mapping):
        raise wrong_type("tactics by side or fighter, such as {'Party': my_tactic}", tactics)
    names = [n for sides, setups in rosters for e in setups for n in names_of(e, sides)[::-1]]
    known = {name.casefold(): name for name in reversed(names)}
    given: dict[str, Tactic] = {}
    for name, tactic in tactics.items():
        if not isinstance(name, str) or name.casefold() not in known:
            listed = list(dict.fromkeys(n for n in names if n != n.casefold()) or known)
            raise InputError(
                joined(": ", ("tactics", unknown("side or fighter", str(name), listed)))
            )
        if not callable(tactic):
            raise wrong_type(Message("a function as the tactic of {name}", name=name), tactic)
        if name.casefold() in given:
            raise InputError(Message("tactics: {name} is given two", name=name))
        given[name.casefold()] = tactic
    return given


def by_fighter(tactics: Tactics, roster: Roster) -> dict[int, Tactic]:
    """`tactics` are checked ones. The summoned follow their master's, if they have none."""
    sides, setups = roster
    found: dict[int, Tactic] = {}
    for setup in setups:
        *own, side = (tactics.get(name.casefold()) for name in names_of(setup, sides))
        for tactic in (*own, found.get(setup.master), side):
            if tactic is not None:
                found.setdefault(setup.index, tactic)
    return found


def roster_in(fight: Fight) -> Roster:
    return fight.setting.sides, [fighter.setup for fighter in fight.roster]


def roster_of(encounter: Encounter) -> Roster:
    seats = entry_of(encounter).all_seats()
    return encounter.sides, [seat.setup for seat in seats]


def built_in_tactics(plan: Encounter | Day, tactics: Tactics | None) -> list[FighterSetup]:
    """The file's fighters, in every encounter, less those who have a user's tactic."""
    named = {name.casefold() for name in tactics or () if isinstance(name, str)}
    return [
        seat.setup
        for encounter in encounters_of(plan)
        for seat in entry_of(encounter).seats()
        if named.isdisjoint(name.casefold() for name in names_of(seat.setup, encounter.sides))
    ]


def new_fights(plan: Encounter | Day, tactics: Tactics | None, exact: bool = False) -> list[Fight]:
    """One for each encounter. Where a tactic has a say, the fight's driver is `Steered`."""
    encounters = encounters_of(plan)
    if tactics is None:
        return [attended(new_fight(encounter), encounter) for encounter in encounters]
    rosters = list(map(roster_of, encounters))
    given = checked(tactics, rosters)
    return [
        steered(encounter, by_fighter(given, roster), exact)
        for encounter, roster in zip(encounters, rosters, strict=True)
    ]


def steered(encounter: Encounter, tactics: dict[int, Tactic], exact: bool) -> Fight:
    fight = attended(new_fight(encounter, tactics), encounter)
    if tactics:
        entry, lens = entry_of(encounter), game_named(encounter.system).lens(fight)
        lens.keep_all_in_state()
        field = FightAccess(game_named(entry.system).screen(fight), lens, entry.square, exact)
        driver = UserTacticDriver(field, encounter.system, tactics)
        asked = [fighter.index in tactics for fighter in fight.roster]
        fight.driver = ChoiceRelay(asked, driver.start, driver.choose)
        fight.stalemate.is_enforced = False
    return fight


def live_fight_driver(
    screen: Screen[Any], system: str, tactics: Tactics
) -> UserTacticDriver | None:
    if not tactics:
        return None
    field = FightAccess(
        screen, game_named(system).lens(screen.fight), game_named(system).square, False
    )
    return UserTacticDriver(field, system, by_fighter(tactics, roster_in(screen.fight)))
