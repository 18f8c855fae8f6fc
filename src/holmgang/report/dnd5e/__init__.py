"""A fifth-edition fight in words."""

from holmgang.report.dnd5e.teller import Teller

__all__ = ["Teller"]
