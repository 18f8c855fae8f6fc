"""What the game master sees of a fifth-edition fight, and can change. It is not compiled."""

from holmgang.systems.dnd5e.screen.overrides import Screen

__all__ = ["Screen"]
