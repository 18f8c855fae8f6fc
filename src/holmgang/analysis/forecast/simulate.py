"""Playing an encounter or a day many times, on one core, on several, or on a cluster."""

from __future__ import annotations

from collections import deque
from concurrent.futures import Executor
from numbers import Real
from typing import overload

from holmgang.analysis.day_results import SimulatedDay, simulated_day
from holmgang.analysis.results import Simulated, simulated
from holmgang.analysis.seeds import MOST_FIGHTS, checked, seed_or_new
from holmgang.analysis.simulation.counts import Counts
from holmgang.analysis.user_tactics.questions import Tactics
from holmgang.analysis.workers.deadline import Deadline, running_totals
from holmgang.analysis.workers.scheduler import Job, Scheduler
from holmgang.core.errors import wrong_type
from holmgang.core.messages import Message
from holmgang.files.encounter import Day, Encounter

USUAL_FIGHTS = 100_000


@overload
def simulate(
    encounter: Encounter,
    fights: int = ...,
    seed: int | None = ...,
    *,
    workers: int | None = ...,
    tactics: Tactics | None = ...,
    executor: Executor | None = ...,
    seconds: float | None = ...,
) -> Simulated: ...
@overload
def simulate(
    encounter: Day,
    fights: int = ...,
    seed: int | None = ...,
    *,
    workers: int | None = ...,
    tactics: Tactics | None = ...,
    executor: Executor | None = ...,
    seconds: float | None = ...,
) -> SimulatedDay: ...
def simulate(
    encounter: Encounter | Day,
    fights: int = USUAL_FIGHTS,
    seed: int | None = None,
    *,
    workers: int | None = 1,
    tactics: Tactics | None = None,
    executor: Executor | None = None,
    seconds: float | None = None,
) -> Simulated | SimulatedDay:
    """Play fights, or days, number 1 to `fights`.

    `workers=None` uses every core, and an `executor` is used instead and left running; the result
    is the same. `tactics` are your own functions, by the name of a side or a fighter. With
    `seconds` it plays only as many of the fights as there is time for, and at least one.
    """
    deadline = None if seconds is None else Deadline(checked_seconds(seconds))
    seed = seed_or_new(seed)
    fights = checked(Message("the number of fights"), fights, 1, MOST_FIGHTS)
    with Scheduler(workers, executor) as scheduler:
        job = Job(encounter, seed, 1, fights, tactics)
        [counts] = deque(running_totals(scheduler, job, deadline), maxlen=1)
    return result_of(encounter, seed, counts)


def checked_seconds(seconds: object) -> float:
    if isinstance(seconds, bool) or not isinstance(seconds, Real) or not float(seconds) >= 0:
        raise wrong_type("a number of seconds, 0 or more", seconds)
    return float(seconds)


def result_of(plan: Encounter | Day, seed: int, counts: Counts) -> Simulated | SimulatedDay:
    if isinstance(plan, Day):
        return simulated_day(plan, seed, counts)
    return simulated(plan, seed, counts)
