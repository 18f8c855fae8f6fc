"""What is left to the machine, who is kept secret, and who comes from an earlier fight."""

from __future__ import annotations

from collections.abc import Iterable

from holmgang.core.errors import InputError, picked
from holmgang.files import carrying, library
from holmgang.files.encounter import Encounter
from holmgang.table import cast as casts
from holmgang.table.answers import ALL_ROLLS
from holmgang.table.sitting import Sitting
from holmgang.table.views import FighterView


def several(names: Iterable[str]) -> Iterable[str]:
    return [names] if isinstance(names, str) else names


def switch(sitting: Sitting, setting: str, name: str, on: bool) -> None:
    """For a fighter and those it summons, or a side. An id comes before a side's name."""
    sides = [side.casefold() for side in sitting.fight.setting.sides]
    if name not in sitting.ids and str(name).casefold() in sides:
        side = sides.index(name.casefold())
        chosen = {fighter.index for fighter in sitting.fight.roster if fighter.side == side}
    else:
        who = casts.index_of(sitting.cast, name)
        chosen = {f.index for f in sitting.fight.roster if who in (f.index, f.entrant.master)}
    others = set(sitting.position[setting]) - chosen
    sitting.position[setting] = sorted(others | chosen if on else others)


def close_ranks(sitting: Sitting, encounter: Encounter) -> None:
    """As a fight begins. A gap in a line would show the players where someone secret stands."""
    secret = set(sitting.position["secret"])
    if not secret or sitting.fight.ground.brawl:
        return
    placed = casts.cast_of(encounter, secret)["fighters"]
    for member, there in zip(sitting.cast["fighters"], placed, strict=True):
        member["square"] = there["square"]
    screen = casts.screen_for(sitting.cast, encounter.name)
    sitting.take_up(sitting.cast, screen, screen.fight.snapshot())


def set_automatic(sitting: Sitting, name: str, on: bool, dice: bool) -> None:
    switch(sitting, "automatic", name, on)
    switch(sitting, "machine_dice", name, on and dice)


def set_machine_roll(sitting: Sitting, kind: str, on: bool) -> None:
    """A plug-in system does not list its kinds of roll, so there any name is taken."""
    every = sitting.screen.roll_kinds
    if every:
        kind = (ALL_ROLLS, *every)[picked("kind of roll", str(kind), (ALL_ROLLS, *every))]
    kinds = set(sitting.position["machine_rolls"])
    if on:
        kinds.add(kind)
    elif kind == ALL_ROLLS:
        kinds.clear()
    else:
        kinds = (set(every) if ALL_ROLLS in kinds else kinds) - {kind}
    sitting.position["machine_rolls"] = sorted(kinds)


def receive(sitting: Sitting, fighter: FighterView) -> None:
    if fighter.id not in sitting.ids:
        if fighter.fate in ("dead", "lost"):
            return
        raise InputError(
            f"{fighter.name} is not in this encounter: no fighter has the id {fighter.id!r}"
        )
    who = sitting.ids.index(fighter.id)
    system = sitting.cast["file"]["system"]
    now = library.fighter_model(system).model_validate(sitting.cast["fighters"][who]["stat_block"])
    carried = carrying.Carried(fighter.fate, fighter.numbers, fighter._stat_block, fighter.player)
    try:
        carrying.receive(sitting.screen, who, system, now, carried, sitting.position["seed"] ^ who)
    except KeyError:
        raise InputError(f"{fighter.name} comes from a fight of another system") from None
