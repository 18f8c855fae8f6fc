"""What a game may add to an analysis. A game with nothing to add gets this class as it is."""

from __future__ import annotations

from collections.abc import Iterable

from holmgang.analysis.assumptions import Assumption
from holmgang.core.fight import Fight
from holmgang.files.encounter import Encounter


class GameAnalysis:
    # Whether a fighter's `level` sets its other numbers only if it has a `class`.
    level_needs_class = False

    def assumptions(self, encounter: Encounter, defeats_matter: bool) -> Iterable[Assumption]:
        """Beside the party and the ground, which every game has."""
        return ()

    def has_total_cover(self, fight: Fight, who: int, whom: int) -> bool:
        """The rules see to this when a target is picked, but `attack_odds` is given one."""
        return False
