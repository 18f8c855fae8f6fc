"""The types that a tactic of your own is given. See docs/guides/own-tactics.md."""

from holmgang.analysis.user_tactics.questions import Ally, Foe, Option, Question, Tactic, View
from holmgang.core.screen import Stakes

__all__ = ["Ally", "Foe", "Option", "Question", "Stakes", "Tactic", "View"]
