"""Finds a game's part in an analysis by the game's name."""

from __future__ import annotations

from holmgang.analysis.games.base import GameAnalysis


def analysis_for(system: str) -> GameAnalysis:
    if system == "dnd5e":
        # No other game should wait for its rules to load.
        from holmgang.analysis.games.dnd5e import FifthEdition

        return FifthEdition()
    return GameAnalysis()
