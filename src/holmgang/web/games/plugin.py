"""A plug-in system on the pages. Its keys have no words but its own."""

from __future__ import annotations

from holmgang.systems.hosted.screen import Screen
from holmgang.table import FighterView
from holmgang.web.games.base import Game, Gauges
from holmgang.web.games.card_builder import CardBuilder


class Plugin(Game[Screen]):
    def fill_card(self, builder: CardBuilder) -> None:
        for key, value in builder.block.items():
            if isinstance(value, int | float | str) and key not in ("name", "notes", "tactics"):
                builder.detail(key, key.replace("_", " "), value)
        for key, value in builder.view.numbers.items():
            builder.number(key, key.replace("_", " "), value)

    def gauges(self, screen: Screen, who: int, view: FighterView, full_health: int) -> Gauges:
        health = screen.fight.combatants[who].health
        # A plug-in need not say which of its numbers is health.
        return {health: full_health} if health else dict.fromkeys(view.numbers)
