"""The types that a tactic of your own is given. See docs/guides/own-tactics.md."""

from holmgang.analysis.user_tactics.questions import Ally, Foe, Option, Question, Tactic, View

__all__ = ["Ally", "Foe", "Option", "Question", "Tactic", "View"]
