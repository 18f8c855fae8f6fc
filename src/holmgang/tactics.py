"""The types that a tactic of your own is given. See docs/own-tactics.md."""

from holmgang.analysis.questions import Ally, Foe, Option, Question, Tactic, View

__all__ = ["Ally", "Foe", "Option", "Question", "Tactic", "View"]
