"""A combat engine for tabletop role-playing games. The names in `__all__` are the public API."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from holmgang.analysis.day_results import SimulatedDay
    from holmgang.analysis.exact.attack import AttackOdds, attack_odds
    from holmgang.analysis.exact.dice import DiceOdds, Rolled, dice_odds, roll
    from holmgang.analysis.exact.odds import odds
    from holmgang.analysis.forecast.simulate import simulate
    from holmgang.analysis.planning.balance import Balanced, balance
    from holmgang.analysis.planning.sweep import Swept, compare, sweep
    from holmgang.analysis.results import Odds, Simulated
    from holmgang.analysis.verdict import Verdict
    from holmgang.core.errors import InputError
    from holmgang.files.dnd5e.monster_lookup import Monster, bestiary
    from holmgang.files.encounter import Day, Encounter
    from holmgang.files.importing.importer import import_fighters
    from holmgang.files.importing.results import Imported, ImportedFighter
    from holmgang.files.loading import load, loads
    from holmgang.files.varying.listing import Variable, variables
    from holmgang.report.narration.story import DayStory, Story, fight
    from holmgang.report.page.html_report import html_report
    from holmgang.report.verdicts import verdict

__version__ = "0.1.0"
__all__ = [
    "AttackOdds",
    "Balanced",
    "Day",
    "DayStory",
    "DiceOdds",
    "Encounter",
    "Imported",
    "ImportedFighter",
    "InputError",
    "Monster",
    "Odds",
    "Rolled",
    "Simulated",
    "SimulatedDay",
    "Story",
    "Swept",
    "Variable",
    "Verdict",
    "attack_odds",
    "balance",
    "bestiary",
    "compare",
    "dice_odds",
    "fight",
    "html_report",
    "import_fighters",
    "load",
    "loads",
    "odds",
    "roll",
    "simulate",
    "sweep",
    "variables",
    "verdict",
]

# Imported on first use, so that rolling a die does not wait for the file readers.
_HOMES = {
    "analysis.exact.attack": ("AttackOdds", "attack_odds"),
    "analysis.day_results": ("SimulatedDay",),
    "analysis.exact.odds": ("odds",),
    "analysis.planning.balance": ("Balanced", "balance"),
    "analysis.planning.sweep": ("Swept", "compare", "sweep"),
    "analysis.results": ("Odds", "Simulated"),
    "analysis.exact.dice": ("DiceOdds", "Rolled", "dice_odds", "roll"),
    "analysis.forecast.simulate": ("simulate",),
    "analysis.verdict": ("Verdict",),
    "core.errors": ("InputError",),
    "files.dnd5e.monster_lookup": ("Monster", "bestiary"),
    "files.encounter": ("Day", "Encounter"),
    "files.importing.importer": ("import_fighters",),
    "files.importing.results": ("Imported", "ImportedFighter"),
    "files.loading": ("load", "loads"),
    "files.varying.listing": ("Variable", "variables"),
    "report.page.html_report": ("html_report",),
    "report.narration.story": ("DayStory", "Story", "fight"),
    "report.verdicts": ("verdict",),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"holmgang.{home}"), name)
        raise AttributeError(f"module 'holmgang' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
