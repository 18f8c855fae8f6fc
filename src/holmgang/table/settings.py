"""What is left to the machine, who is kept secret, and who comes from an earlier fight."""

from __future__ import annotations

from collections.abc import Iterable

from holmgang.core.errors import InputError, picked
from holmgang.core.messages import Message
from holmgang.files import carry_over
from holmgang.files.encounter import Encounter
from holmgang.files.games import game_named
from holmgang.table import fight_setup
from holmgang.table.answers import ALL_ROLLS
from holmgang.table.transaction import Transaction
from holmgang.table.views import FighterView


def several(names: Iterable[str]) -> Iterable[str]:
    return [names] if isinstance(names, str) else names


def switch(transaction: Transaction, setting: str, name: str, on: bool) -> None:
    """For a fighter and those it summons, or a side. An id comes before a side's name."""
    sides = [side.casefold() for side in transaction.fight.setting.sides]
    if name not in transaction.ids and str(name).casefold() in sides:
        side = sides.index(name.casefold())
        chosen = {fighter.index for fighter in transaction.fight.roster if fighter.side == side}
    else:
        who = fight_setup.index_of(transaction.setup, name)
        chosen = {f.index for f in transaction.fight.roster if who in (f.index, f.setup.master)}
    others = set(transaction.position[setting]) - chosen
    transaction.position[setting] = sorted(others | chosen if on else others)


def close_ranks(transaction: Transaction, encounter: Encounter) -> None:
    """As a fight begins. A gap in a line would show the players where someone secret stands."""
    secret = set(transaction.position["secret"])
    if not secret or transaction.fight.ground.brawl:
        return
    placed = fight_setup.setup_of(encounter, secret)["fighters"]
    for member, there in zip(transaction.setup["fighters"], placed, strict=True):
        member["square"] = there["square"]
    screen = fight_setup.screen_for(transaction.setup, encounter.name)
    transaction.take_up(transaction.setup, screen, screen.fight.snapshot())


def set_automatic(transaction: Transaction, name: str, on: bool, dice: bool) -> None:
    switch(transaction, "automatic", name, on)
    switch(transaction, "machine_dice", name, on and dice)


def set_machine_roll(transaction: Transaction, kind: str, on: bool) -> None:
    """A plug-in system does not list its kinds of roll, so there any name is taken."""
    every = transaction.screen.roll_kinds
    if every:
        kind = (ALL_ROLLS, *every)[picked("kind of roll", str(kind), (ALL_ROLLS, *every))]
    kinds = set(transaction.position["machine_rolls"])
    if on:
        kinds.add(kind)
    elif kind == ALL_ROLLS:
        kinds.clear()
    else:
        kinds = (set(every) if ALL_ROLLS in kinds else kinds) - {kind}
    transaction.position["machine_rolls"] = sorted(kinds)


def receive(transaction: Transaction, fighter: FighterView) -> None:
    if fighter.id not in transaction.ids:
        if fighter.fate in ("dead", "lost"):
            return
        raise InputError(
            Message(
                "{name} is not in this encounter: no fighter has the id {id!r}",
                name=fighter.name,
                id=fighter.id,
            )
        )
    who = transaction.ids.index(fighter.id)
    system = transaction.setup["file"]["system"]
    now = game_named(system).fighter.model_validate(
        transaction.setup["fighters"][who]["stat_block"]
    )
    carried = carry_over.Carried(fighter.fate, fighter.numbers, fighter._stat_block, fighter.player)
    try:
        carry_over.receive(
            transaction.screen, who, system, now, carried, transaction.position["seed"] ^ who
        )
    except KeyError:
        raise InputError(
            Message("{name} comes from a fight of another system", name=fighter.name)
        ) from None
