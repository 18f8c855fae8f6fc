"""Each fighter as the game master's page shows it."""

from __future__ import annotations

from typing import Any

from holmgang.core.screen import Screen
from holmgang.files.encounter import lens_on
from holmgang.table import LiveFight
from holmgang.table.live import keeper_of
from holmgang.web.labels import Labels
from holmgang.web.shapes import Fact, Fighter, Gauge, Lasting, Word

GAUGES = {
    "hp": "max_hp",
    "endurance": "full_endurance",
    "life": "full_life",
    "wounds": "",
    "stress": "",
}


def fighters_of(fight: LiveFight, screen: Screen[Any], labels: Labels) -> list[Fighter]:
    """`screen` holds the fight as it stood when the step in progress began."""
    places = {member["id"]: who for who, member in enumerate(keeper_of(fight).cast["fighters"])}
    lens = lens_on(screen.fight, fight.system)
    shown = []
    for view in fight.fighters:
        who, numbers = places[view.id], view.numbers
        body, full = screen.fight.roster[who], int(lens.full_health(who))
        shown.append(
            Fighter(
                id=view.id,
                name=view.name,
                side=view.side,
                player=view.player,
                fate=Word(key=view.fate, label=labels.word(view.fate)),
                square=view.square,
                width=body.width,
                height=body.height,
                automatic=view.automatic,
                machine_dice=view.machine_dice,
                secret=view.secret,
                health=min(lens.health(who) / full, 1.0)
                if (full := lens.full_health(who))
                else 1.0,
                gauges=[
                    Gauge(
                        key=key, label=labels.word(key), value=numbers[key], most=numbers.get(most)
                    )
                    for key, most in GAUGES.items()
                    if key in numbers
                ],
                numbers=numbers,
                conditions=[Lasting(key=name, label=labels.word(name)) for name in view.conditions],
                facts=[],
            )
        )
    return shown


def facts_of(fight: LiveFight, screen: Screen[Any], labels: Labels) -> list[Fact]:
    return []
