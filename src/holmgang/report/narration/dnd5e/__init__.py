"""A fifth-edition fight in words."""

from holmgang.report.narration.dnd5e.narrator import Teller

__all__ = ["Teller"]
