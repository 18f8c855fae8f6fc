"""What one game supplies. `games.py` finds it by the name that a file has under `system`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from holmgang.core.lens import Lens
from holmgang.core.screen import Screen
from holmgang.files.entries import EncounterEntry, FighterEntry, SideEntry
from holmgang.files.warnings import FighterCheck


@dataclass(frozen=True, kw_only=True)
class GameDefinition:
    # The models of its keys. The encounter's builds the fight, and the fighter's says how the
    # keys beside a `use` or a `file` are merged in.
    encounter: type[EncounterEntry[Any, Any]]
    side: type[SideEntry[Any]]
    fighter: type[FighterEntry]
    # The two ways into a fight: the game master's, and the quick one that changes nothing.
    screen: type[Screen[Any]]
    lens: Callable[[Any], Lens]
    # Without it, its files get no warnings at all.
    warnings: FighterCheck | None = None
    # Gives a monster's proper name, or None for a name that it does not have.
    bestiary: Callable[[str], str | None] | None = None
    # Whether its rules say who dies, and not only who is out.
    counts_deaths: bool = False
    is_plugin: bool = False

    @property
    def unit(self) -> str:
        """Of length: feet or metres."""
        return self.encounter.unit()

    @property
    def square(self) -> int:
        """How many of those make a square."""
        return self.encounter.square
