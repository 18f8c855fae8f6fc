"""Stat blocks as the page shows them, in one shape for all systems."""

from __future__ import annotations

from holmgang.table import LiveFight
from holmgang.web.games.card_builder import Subject
from holmgang.web.games.registry import game_of
from holmgang.web.schemas.detail_schemas import Card, Entry
from holmgang.web.wording.labels import Labels


def card_of(fight: LiveFight, fighter: str, labels: Labels) -> Card:
    subject = Subject(fight, fighter, labels)
    game_of(fight.system).fill_card(subject)
    if notes := subject.block.get("notes"):
        subject.add("notes", Entry(name="", line=notes))
    for line in dict.fromkeys(subject.simplified):
        name, _, how = line.partition(" (")
        subject.add("simplified", Entry(name=name, line=how.removesuffix(")")))
    for line in subject.ignored:
        if not subject.has("not_run", line):
            subject.add("not_run", Entry(name=line))
    return subject.finished()
