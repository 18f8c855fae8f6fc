"""A read-only view of the fighters, the same for every game. Each system extends it.

Users' tactics and a day's results look through it. Unlike the game master's screen it changes
nothing, and is quick enough for a simulation's loop.
"""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.fight import NOBODY, Fight
from holmgang.core.ground import OUT_OF_SIGHT


class Lens:
    def __init__(self, fight: Fight) -> None:
        self.fight = fight

    def health(self, who: i64) -> i64:
        """How much more harm puts it out."""
        raise NotImplementedError

    def full_health(self, who: i64) -> i64:
        """The same when it is unhurt; 0 if the game does not say."""
        raise NotImplementedError

    def carried_names(self, who: i64) -> list[str]:
        """The names of the numbers that it takes along to its next fight."""
        raise NotImplementedError

    def add_carried(self, who: i64, sums: list[int]) -> None:
        """Add each of those to its sum."""
        raise NotImplementedError

    # For a user's tactic

    def is_hidden(self, who: i64, viewer: i64) -> bool:
        """Whether the viewer does not even know where it is."""
        return False

    def is_seen(self, who: i64, viewer: i64) -> bool:
        roster = self.fight.roster
        return self.fight.ground.distance(roster[viewer], roster[who]) < OUT_OF_SIGHT

    def shows(self, condition: str) -> bool:
        """Whether an onlooker can tell that someone has this condition."""
        return True

    def other_fighter(self, choice: i64, whom: i64) -> i64:
        """The other fighter, if the choice is a response to what someone does; else NOBODY."""
        return NOBODY

    def ability_in_use(self, choice: i64, who: i64, whom: i64, what: i64) -> str:
        """The name of the weapon or power that the choice aims, or defends against."""
        return ""

    def keep_all_in_state(self) -> None:
        """Let the solver tell states apart by all that a tactic is shown, notes included."""
