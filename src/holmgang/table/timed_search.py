"""`expert`'s candidates, played out for as long as people at a table will wait.

`Expert.search` takes a number of steps, however long that is. Here the candidates take turns, one
playout each, so the search can end at any moment.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import Any

from holmgang.core.expert import LEAD_WEIGHT, MOST_PLAYOUTS
from holmgang.core.playouts import Candidate, Playouts
from holmgang.core.screen import HALT, SEAT, Screen

# None is dropped before all have had so many playouts.
PLAYOUTS_BEFORE_DROPPING = 4
# One act with many targets or squares leaves room for other acts.
MOST_OF_ONE_OPTION = 2


def can_play_out(screen: Screen[Any]) -> bool:
    """A playout cannot take the table's own steps."""
    return not (screen.fight.over or screen.is_to_come(SEAT) or screen.is_to_come(HALT))


class TimedSearch:
    """The first candidate is the tactics' own answer. It is one of the `wanted` that are kept."""

    def __init__(self, playouts: Playouts, candidates: list[Candidate], wanted: int) -> None:
        self.playouts = playouts
        self.usual, *self.rivals = candidates
        self.all_rivals = len(self.rivals)
        self.wanted_rivals = min(wanted - 1, self.all_rivals)
        self.played = 0
        # The playouts that each of those who are left has had: by now, and by the last drop.
        self.each = 0
        self.each_at_last_drop = 0

    def run(self, progress: Callable[[], float]) -> None:
        """Until `progress` gives 1. By a half, only the wanted are left."""
        while self.each < MOST_PLAYOUTS:
            for candidate in (self.usual, *self.rivals):
                if self.played and progress() >= 1:
                    self.keep(self.wanted_rivals)
                    return
                self.playouts.play(candidate, self.each + 1)
                self.played += 1
            self.each += 1
            if len(self.rivals) > self.wanted_rivals and self.each >= PLAYOUTS_BEFORE_DROPPING:
                done = min(2 * max(progress(), self.each / MOST_PLAYOUTS), 1)
                left = round(self.all_rivals * (self.wanted_rivals / self.all_rivals) ** done)
                if left < len(self.rivals):
                    self.keep(left)
                    self.each_at_last_drop = self.each

    def keep(self, count: int) -> None:
        ranked = sorted(self.rivals, key=self.score, reverse=True)
        seen = Counter([self.usual.option.code])
        crowded = []
        for rival in ranked:
            seen[rival.option.code] += 1
            if seen[rival.option.code] > MOST_OF_ONE_OPTION:
                crowded.append(rival)
        # The very best stays, whichever option it has.
        self.rivals = sorted(ranked, key=lambda rival: rival in crowded and rival is not ranked[0])
        del self.rivals[count:]

    def lead_weight(self) -> float:
        return min(LEAD_WEIGHT / self.played, 1.0)

    def score(self, candidate: Candidate) -> float:
        wins, leads = candidate.wins[: self.each], candidate.leads[: self.each]
        return sum(wins) + self.lead_weight() * sum(leads)
