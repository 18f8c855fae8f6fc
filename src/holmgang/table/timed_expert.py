"""`expert` with a time limit for each change, so that the server is never held up for long."""

from __future__ import annotations

import time
from typing import Any

from holmgang.core.expert import CLEARLY_BETTER, FEWEST_PLAYOUTS, Comparison, Expert
from holmgang.core.playouts import Candidate
from holmgang.core.screen import Screen
from holmgang.report.translation import term
from holmgang.table.timed_search import TimedSearch

OUT_OF_TIME = term("There was too little time to look ahead, so smart tactics stood in for expert.")
# The time is shared as if each who plays `expert` had a turn with so many choices.
CHOICES_IN_A_TURN = 4
# Shared among a crowd, it would be too little for any of them.
MOST_SHARING = 4


class TimedExpert:
    """For one change, whose time runs from when this is made."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.deadline = time.monotonic() + seconds
        self.has_warned = False

    def answer(
        self, screen: Screen[Any], experts: int, choice: int, who: int, whom: int, what: int
    ) -> int:
        """`experts` is how many are on automatic, and so share the time."""
        fight, asked = screen.fight, (choice, who, whom, what)
        expert = fight.lookahead
        assert isinstance(expert, Expert)
        if following := expert.planned(fight, *asked):
            return int(following.code)
        start = time.monotonic()
        share = self.seconds / min(max(experts, 1), MOST_SHARING)
        seconds = min(share, self.deadline - start) / CHOICES_IN_A_TURN
        if seconds > 0:
            candidates = expert.candidates(fight, *asked)
            search = TimedSearch(expert.fork(fight, who), candidates, 3)
            if best := best_of(search, expert.effort, start, seconds):
                expert.take(best)
                return int(best.option.code)
        if not self.has_warned:
            self.has_warned = True
            screen.warn(OUT_OF_TIME)
        return int(fight.advise(*asked))


def best_of(search: TimedSearch, effort: int, start: float, seconds: float) -> Candidate | None:
    """None if there was no time for enough playouts."""
    if not search.rivals:
        return search.usual
    steps_before, fewest = search.playouts.steps, FEWEST_PLAYOUTS * (len(search.rivals) + 1)

    def progress() -> float:
        work = min((search.playouts.steps - steps_before) / effort, search.played / fewest)
        return max(work, (time.monotonic() - start) / seconds)

    search.run(progress)
    if search.each < FEWEST_PLAYOUTS:
        return None
    compared = (Comparison(rival, search.usual, search.lead_weight()) for rival in search.rivals)
    best = max(compared, key=lambda comparison: comparison.gain)
    return best.candidate if best.gain > CLEARLY_BETTER * best.error else search.usual
