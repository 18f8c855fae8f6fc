"""The scratch space of `smart`. None of it is state: it is worked out anew for each question."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64


class SideEstimate:
    """How the fight looks to one side."""

    def __init__(self) -> None:
        # The question that the rest was worked out for.
        self.question: i64 = -1
        self.rounds_left = 0.0
        # The damage that all its foes deal in a round.
        self.threat_against = 0.0
        self.all_but_won = False


class TacticsCache:
    def __init__(self, sides: int, creatures: int) -> None:
        # These count up, so that what was noted for an earlier one is seen to be stale.
        self.question: i64 = 0
        self.step: i64 = 0
        self.side_estimates: Final = vec[SideEstimate]([SideEstimate() for _ in range(sides)])
        # The question for which the value of the spell being concentrated on was worked out.
        self.concentration_value_at: i64 = -1
        self.concentration_value = 0.0
        # For the area being weighed: what each creature is worth if it is caught.
        self.area_values: Final = vec[float]([0.0] * creatures)
        # Those who matter to the aim are the first `relevant_count` of `relevant`.
        self.relevant_count: i64 = 0
        self.relevant: Final = vec[i64]([0] * creatures)
        # Likewise those whom it would be good to catch.
        self.wanted_count: i64 = 0
        self.wanted: Final = vec[i64]([0] * creatures)
        self.all_on_ground = True
        # What it would be worth if it caught just whom it should; and at its best aim so far.
        self.ideal_value = 0.0
        self.best_value = 0.0
        self.best_aim: i64 = 0
