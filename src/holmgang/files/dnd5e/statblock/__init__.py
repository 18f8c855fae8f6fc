"""Reads a stat block's sentences into the encounter file's own form, wherever they came from."""

from holmgang.files.dnd5e.statblock.block import Feature, Reading, StatBlock
from holmgang.files.dnd5e.statblock.reader import read, read_page

__all__ = ["Feature", "Reading", "StatBlock", "read", "read_page"]
