"""Each game's narrator. It is the only shared module of `report` that names a game."""

from __future__ import annotations

from holmgang.report.narration.narrator import Narrator
from holmgang.report.translation import language


def narrator_class(system: str) -> type[Narrator]:
    """Only the game that is told is imported, so that a command starts quickly."""
    match system:
        case "dnd5e":
            from holmgang.report.narration.dnd5e.narrator import Dnd5eNarrator

            return Dnd5eNarrator
        case "pentagram":
            from holmgang.report.narration.pentagram import PentagramNarrator

            return PentagramNarrator
        case "system16":
            from holmgang.report.narration.system16 import System16Narrator

            return System16Narrator
    from holmgang.report.narration.hosted import PluginNarrator

    return PluginNarrator


def narrator_for(system: str, names: list[str], sides: list[str], lang: str) -> Narrator:
    return narrator_class(system)(names, sides, language(lang))
