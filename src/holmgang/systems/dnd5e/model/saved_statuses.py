"""A creature's statuses, packed for the solver or written in a save.

Packed, a status is its place on its source's sheet. But a save's sheets are built anew when it is
opened, and a corrected trait may have shifted the places. So a save also has the status's name.
"""

from __future__ import annotations

from typing import Any

from librt.vecs import vec

from holmgang.core.agenda import Agenda
from holmgang.core.errors import InputError
from holmgang.core.ledger import Ledger
from holmgang.core.messages import Message
from holmgang.systems.dnd5e.model import steps
from holmgang.systems.dnd5e.model.built_in_statuses import BUILT_IN, DODGE_STATUS
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.effect import Status
from holmgang.systems.dnd5e.model.sheet import Sheet
from holmgang.systems.dnd5e.model.status import ActiveStatus


def state(
    ledger: Ledger, bearer: Creature, creatures: vec[Creature], moved: dict[tuple[int, int], int]
) -> None:
    """`moved` gets the new place of each status that has one, by its source and its saved place."""
    active_statuses = bearer.active_statuses
    count = ledger.number("status_count", len(active_statuses))
    while len(active_statuses) > count:
        active_statuses.pop()
    for place in range(count):
        if place == len(active_statuses):
            active_statuses.append(ActiveStatus(DODGE_STATUS, 0, 0, 0, 0))
        active = active_statuses[place]
        ledger.enter("statuses", place)
        index = ledger.number("status", active.status.index)
        active.source = ledger.number("source", active.source)
        active.clock = ledger.number("clock", active.clock)
        active.turns = ledger.number("turns", active.turns)
        active.about = ledger.number("about", active.about)
        active.count = ledger.number("count", active.count)
        cursor = ledger.cursor
        if index < 0:
            active.status = BUILT_IN[-1 - index]
        elif cursor is not None and not cursor.reading:
            write_names(cursor.stack[-1], active, creatures[active.source].sheet)
        elif cursor is not None and "name" in cursor.stack[-1]:
            read_names(cursor.stack[-1], active, creatures[active.source])
            if active.status.index != index:
                moved[int(active.source), int(index)] = int(active.status.index)
        else:
            active.status = creatures[active.source].sheet.statuses[index]
        ledger.leave()


def namesakes(sheet: Sheet, name: str, level: int) -> list[Status]:
    """A spell has statuses of its own for each slot level."""
    named = [status for status in sheet.statuses if status.name == name]
    return [status for status in named if status.level == level] or named


def effects_called(sheet: Sheet, name: str) -> list[int]:
    return [int(effect.index) for effect in sheet.effects if effect.name == name]


def is_about_its_effect(active: ActiveStatus, sheet: Sheet) -> bool:
    """For some statuses, `about` is a creature."""
    given = sheet.effects[active.about].status if 0 <= active.about < len(sheet.effects) else None
    return given is not None and (given is active.status or given.worsens_to is active.status)


def write_names(record: dict[str, Any], active: ActiveStatus, sheet: Sheet) -> None:
    """Each name goes with which one it is of those that share it."""
    status = active.status
    alike = namesakes(sheet, status.name, status.level)
    record["name"] = [status.name, int(status.level), alike.index(status)]
    if is_about_its_effect(active, sheet):
        name = sheet.effects[active.about].name
        record["effect"] = [name, effects_called(sheet, name).index(active.about)]


def read_names(record: dict[str, Any], active: ActiveStatus, source: Creature) -> None:
    name, level, nth = record["name"]
    alike = namesakes(source.sheet, name, level)
    if not alike:
        raise InputError(
            Message(
                "someone has {name} from {source}, who cannot give it",
                name=name,
                source=source.setup.name,
            )
        )
    active.status = alike[min(nth, len(alike) - 1)]
    name, nth = record.get("effect", ["", 0])
    effects = effects_called(source.sheet, name)
    if effects:
        active.about = effects[min(nth, len(effects) - 1)]


def renumber_steps(agenda: Agenda, moved: dict[tuple[int, int], int]) -> None:
    """Two kinds of step hold the place of a status."""
    for place in range(agenda.depth):
        step = agenda.steps[place + 1]
        if step.kind == steps.STATUS_EACH_TURN:
            step.what = moved.get((int(step.who), int(step.what)), int(step.what))
        elif step.kind == steps.REPEAT_SAVE:
            saved = int(step.detail) % steps.BY_DAMAGE
            step.detail += moved.get((int(step.what), saved), saved) - saved
