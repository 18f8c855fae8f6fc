"""Stat blocks as the page shows them, in one shape for all systems."""

from __future__ import annotations

from holmgang.table import LiveFight
from holmgang.web.views.cards import dnd5e, pentagram, system16
from holmgang.web.views.cards.subject import Subject
from holmgang.web.views.labels import Labels
from holmgang.web.views.schemas import Card, Entry

FILLERS = {"dnd5e": dnd5e.fill, "pentagram": pentagram.fill, "system16": system16.fill}


def card_of(fight: LiveFight, fighter: str, labels: Labels) -> Card:
    subject = Subject(fight, fighter, labels)
    FILLERS.get(fight.system, fill_hosted)(subject)
    if notes := subject.block.get("notes"):
        subject.add("notes", Entry(name="", line=notes))
    for line in dict.fromkeys(subject.simplified):
        name, _, how = line.partition(" (")
        subject.add("simplified", Entry(name=name, line=how.removesuffix(")")))
    for line in subject.ignored:
        if not subject.has("not_run", line):
            subject.add("not_run", Entry(name=line))
    return subject.finished()


def fill_hosted(subject: Subject) -> None:
    """A plug-in's keys have no words but its own."""
    for key, value in subject.block.items():
        if isinstance(value, int | float | str) and key not in ("name", "notes", "tactics"):
            subject.detail(key, key.replace("_", " "), value)
    for key, value in subject.view.numbers.items():
        subject.number(key, key.replace("_", " "), value)
