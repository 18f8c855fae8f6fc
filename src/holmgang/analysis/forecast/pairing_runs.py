"""Playing the first of a simulation's fights again, with casual and smart play on each side."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from itertools import product
from typing import NamedTuple, TypeVar

from holmgang.analysis.day_results import SimulatedDay
from holmgang.analysis.pairings import STYLES, Pairing
from holmgang.analysis.results import Simulated
from holmgang.analysis.statistics import wilson
from holmgang.analysis.user_tactics.assignment import built_in_tactics
from holmgang.analysis.user_tactics.questions import Tactics
from holmgang.analysis.workers.deadline import Stopped
from holmgang.analysis.workers.scheduler import Job, Scheduler
from holmgang.files.encounter import Day, Encounter, encounters_of, entry_of, restyled
from holmgang.files.games import game_named

# Each pairing gets so small a share of the fights, within these limits. With fewer, none is played.
SHARE = 8
FEWEST = 50
MOST = 2500

R = TypeVar("R", bound=Simulated | SimulatedDay)


class Styles(NamedTuple):
    own: str | None
    foes: str | None


def fights_for_each(played: int) -> int:
    """It follows from the number played alone, so that `-n` and `--seed` repeat a run."""
    return min(played // SHARE, MOST) if played >= SHARE * FEWEST else 0


class PairingRuns:
    """Only those who play `casual` or `smart` are changed, and the rest play as they were told."""

    def __init__(self, plan: Encounter | Day, tactics: Tactics | None) -> None:
        self.plan, self.tactics = plan, tactics
        sides = entry_of(encounters_of(plan)[0]).sides
        self.side = next((place for place, side in enumerate(sides) if side.players), 0)
        self.deaths = sides[self.side].players and game_named(plan.system).counts_deaths
        # A plug-in gives one kind of advice.
        seats = [] if game_named(plan.system).is_plugin else built_in_tactics(plan, tactics)
        own, foes = (
            {s.tactics for s in seats if (s.side == self.side) == ours and s.tactics in STYLES}
            for ours in (True, False)
        )
        self.written: Styles | None = None
        if len(own) < 2 and len(foes) < 2:
            self.written = Styles(next(iter(own), None), next(iter(foes), None))
        each = product(STYLES if own else [None], STYLES if foes else [None])
        self.others = [Styles(*pair) for pair in each if pair != self.written]

    def fights(self, played: int) -> int:
        return len(self.others) * fights_for_each(played)

    def variant(self, styles: Styles) -> Encounter | Day:
        def one(encounter: Encounter) -> Encounter:
            sides = range(len(encounter.sides))
            return restyled(
                encounter, STYLES, [styles.own if n == self.side else styles.foes for n in sides]
            )

        if isinstance(self.plan, Day):
            return replace(self.plan, encounters=tuple(map(one, self.plan.encounters)))
        return one(self.plan)

    def pairing(self, styles: Styles, fights: int, wins: int, deaths: int) -> Pairing:
        return Pairing(
            encounters_of(self.plan)[0].sides[self.side],
            *styles,
            styles == self.written,
            fights,
            wins / fights,
            wilson(wins, fights),
            deaths / fights if self.deaths else None,
            wilson(deaths, fights) if self.deaths else None,
        )

    def added_to(
        self,
        result: R,
        scheduler: Scheduler,
        progress: Callable[[int], object] = lambda played: None,
        stop: Callable[[], bool] = lambda: False,
    ) -> R:
        """The file's own pairing comes first. If it is stopped, the result has an empty list."""
        if isinstance(result, SimulatedDay):
            played, own = result.days, result.party
        else:
            assert isinstance(result, Simulated)
            played, own = result.fights, result.sides[self.side]
        if own is None or not self.fights(played):
            return result

        def watch(done: int) -> None:
            if stop():
                raise Stopped
            progress(done)

        found = []
        if self.written:
            counted = round(own.win * played), round((own.any_dies or 0) * played)
            found.append(self.pairing(self.written, played, *counted))
        each = fights_for_each(played)
        try:
            watch(0)
            jobs = [Job(self.variant(s), result.seed, 1, each, self.tactics) for s in self.others]
            for styles, counts in zip(self.others, scheduler.play(jobs, watch), strict=True):
                counted = counts.endings[self.side], counts.sides[self.side].any_dies
                found.append(self.pairing(styles, each, *counted))
        except Stopped:
            found = []
        return replace(result, pairings=tuple(found))
