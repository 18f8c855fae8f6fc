"""For writing a rule system outside the package. See docs/development/new-system.md."""

from holmgang.files.entries import FighterEntry as Sheet
from holmgang.files.reading.fields import Model as Rulings
from holmgang.systems.hosted.facade import Fight, Fighter, Rules

__all__ = ["Fight", "Fighter", "Rules", "Rulings", "Sheet"]
