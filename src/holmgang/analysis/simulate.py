"""Playing an encounter or a day many times, on one core or several."""

from __future__ import annotations

import os
import pickle
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from typing import overload

from holmgang.analysis.coach import name_of
from holmgang.analysis.counts import Counts
from holmgang.analysis.day_results import SimulatedDay, simulated_day
from holmgang.analysis.questions import Tactics
from holmgang.analysis.results import Simulated, simulated
from holmgang.analysis.seeds import MOST_FIGHTS, checked, seed_or_new
from holmgang.analysis.steering import new_fights
from holmgang.analysis.tally import tally, tally_days
from holmgang.core.day import RESTS
from holmgang.core.errors import InputError
from holmgang.files.encounter import Day, Encounter, lens_on

USUAL_FIGHTS = 100_000
MOST_WORKERS = 1024
# Runs this short keep progress and Ctrl-C prompt; a job shorter than the second is done here.
RUN_SECONDS = 0.05
WORTH_WORKERS_SECONDS = 0.25


Run = Callable[[int, int, int], Counts]


@overload
def simulate(
    encounter: Encounter,
    fights: int = ...,
    seed: int | None = ...,
    *,
    workers: int | None = ...,
    tactics: Tactics | None = ...,
) -> Simulated: ...
@overload
def simulate(
    encounter: Day,
    fights: int = ...,
    seed: int | None = ...,
    *,
    workers: int | None = ...,
    tactics: Tactics | None = ...,
) -> SimulatedDay: ...
def simulate(
    encounter: Encounter | Day,
    fights: int = USUAL_FIGHTS,
    seed: int | None = None,
    *,
    workers: int | None = 1,
    tactics: Tactics | None = None,
) -> Simulated | SimulatedDay:
    """Play fights, or days, number 1 to `fights`.

    `workers=None` uses every core; the result is the same. `tactics` are your own functions, by
    the name of a side or a fighter.
    """
    seed = seed_or_new(seed)
    with closing(running_totals(encounter, fights, seed, workers, tactics)) as totals:
        return result_of(encounter, seed, deque(totals, maxlen=1)[0])


def result_of(plan: Encounter | Day, seed: int, counts: Counts) -> Simulated | SimulatedDay:
    if isinstance(plan, Day):
        return simulated_day(plan, seed, counts)
    return simulated(plan, seed, counts)


def runner(plan: Encounter | Day, tactics: Tactics | None) -> Run:
    """Builds the fights once. What it gives takes a seed, the first number, and how many."""
    fights = new_fights(plan, tactics)
    if not isinstance(plan, Day):
        return partial(tally, fights[0])
    lenses = [lens_on(fight, plan.system) for fight in fights]
    return partial(tally_days, lenses, list(map(RESTS.index, plan.rests)), len(plan.party))


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def running_totals(
    plan: Encounter | Day,
    fights: int,
    seed: int,
    workers: int | None,
    tactics: Tactics | None = None,
) -> Generator[Counts]:
    """The counts of fights 1 to n, for a growing n. Any of them is a sound result."""
    fights = checked("the number of fights", fights, 1, MOST_FIGHTS)
    workers = cores() if workers is None else checked("workers", workers, 1, MOST_WORKERS)
    run = runner(plan, tactics)
    if workers > 1 and tactics:
        check_sendable(tactics)
    total = run(seed, 1, 1)
    yield total
    size = 1
    while (left := fights - total.fights) > 0:
        started = time.perf_counter()
        total = total.followed_by(run(seed, total.fights + 1, min(size, left)))
        seconds = time.perf_counter() - started
        yield total
        if seconds < RUN_SECONDS / 2:
            size *= 2
        elif workers > 1 and (left - size) * seconds / size > WORTH_WORKERS_SECONDS:
            runs = range(total.fights + 1, fights + 1, size)
            with closing(shared_out(plan, seed, runs, workers, tactics)) as parts:
                for part in parts:
                    total = total.followed_by(part)
                    yield total


def check_sendable(tactics: Tactics) -> None:
    """Only where workers are forked would another do, so it is refused everywhere."""
    for tactic in tactics.values():
        try:
            pickle.dumps(tactic)
        except Exception:
            raise InputError(
                f"the tactic {name_of(tactic)} cannot be sent to a worker; "
                "define it at the top of a module, or use workers=1"
            ) from None


def shared_out(
    plan: Encounter | Day, seed: int, runs: range, workers: int, tactics: Tactics | None = None
) -> Generator[Counts]:
    """Each run's counts, in order. Only a few runs are under way at once, so memory stays flat."""
    workers = min(workers, len(runs))
    sent = (plan, dict(tactics) if tactics else None)
    pool = ProcessPoolExecutor(workers, initializer=start_worker, initargs=sent)
    waiting: deque[Future[Counts]] = deque()
    try:
        for first in runs:
            with deaf_to_ctrl_c():
                waiting.append(pool.submit(play, seed, first, min(runs.step, runs.stop - first)))
            if len(waiting) >= 3 * workers:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        with deaf_to_ctrl_c():
            pool.shutdown(cancel_futures=True)


@contextmanager
def deaf_to_ctrl_c() -> Iterator[None]:
    """Ctrl-C waits until the block is over, so no worker is left half started or half stopped."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


worker_run: Run


def start_worker(plan: Encounter | Day, tactics: Tactics | None) -> None:
    global worker_run
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()
    worker_run = runner(plan, tactics)


def end_with_parent() -> None:
    """A parent that is killed cannot dismiss its workers."""
    parent = os.getppid()
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


def play(seed: int, first: int, fights: int) -> Counts:
    return worker_run(seed, first, fights)
