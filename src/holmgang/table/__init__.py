"""A live fight, with undo and a journal on disk. See docs/guides/live-fights.md."""

from holmgang.table.advice import Advice, AdvisedOption
from holmgang.table.journal import SaveError, StaleError
from holmgang.table.live import LiveFight
from holmgang.table.views import Choice, FighterView, LogLine, Question, Update

__all__ = [
    "Advice",
    "AdvisedOption",
    "Choice",
    "FighterView",
    "LiveFight",
    "LogLine",
    "Question",
    "SaveError",
    "StaleError",
    "Update",
]
