"""What fifth edition supplies."""

from __future__ import annotations

from holmgang.files.definition import GameDefinition
from holmgang.files.dnd5e.bestiary import monsters
from holmgang.files.dnd5e.fighter import Fighter
from holmgang.files.dnd5e.file import File, Side
from holmgang.files.dnd5e.warnings import about_fighter
from holmgang.systems.dnd5e.lens import Lens
from holmgang.systems.dnd5e.screen import Screen

GAME = GameDefinition(
    encounter=File,
    side=Side,
    fighter=Fighter,
    screen=Screen,
    lens=Lens,
    warnings=about_fighter,
    bestiary=monsters.proper_name,
    counts_deaths=True,
)
