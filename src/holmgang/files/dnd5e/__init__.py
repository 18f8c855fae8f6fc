"""Fifth edition in an encounter file."""

from holmgang.files.dnd5e.file import File

__all__ = ["File"]
