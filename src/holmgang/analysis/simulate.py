"""Playing an encounter many times, on one core or several."""

from __future__ import annotations

import os
import signal
import threading
import time
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import closing, contextmanager

from holmgang.analysis.counts import Counts
from holmgang.analysis.results import Simulated, simulated
from holmgang.analysis.seeds import MOST_FIGHTS, checked, seed_or_new
from holmgang.analysis.tally import tally
from holmgang.core.fight import Fight
from holmgang.files.encounter import Encounter, new_fight

USUAL_FIGHTS = 100_000
MOST_WORKERS = 1024
# Runs this short keep progress and Ctrl-C prompt; a job shorter than the second is done here.
RUN_SECONDS = 0.05
WORTH_WORKERS_SECONDS = 0.25


def simulate(
    encounter: Encounter,
    fights: int = USUAL_FIGHTS,
    seed: int | None = None,
    *,
    workers: int | None = 1,
) -> Simulated:
    """Play fights number 1 to `fights`. `workers=None` uses every core; the result is the same."""
    seed = seed_or_new(seed)
    with closing(running_totals(encounter, fights, seed, workers)) as totals:
        return simulated(encounter, seed, deque(totals, maxlen=1)[0])


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def running_totals(
    encounter: Encounter, fights: int, seed: int, workers: int | None
) -> Generator[Counts]:
    """The counts of fights 1 to n, for a growing n. Any of them is a sound result."""
    fights = checked("the number of fights", fights, 1, MOST_FIGHTS)
    workers = cores() if workers is None else checked("workers", workers, 1, MOST_WORKERS)
    fight = new_fight(encounter)
    total = tally(fight, seed, 1, 1)
    yield total
    size = 1
    while (left := fights - total.fights) > 0:
        started = time.perf_counter()
        total = total.followed_by(tally(fight, seed, total.fights + 1, min(size, left)))
        seconds = time.perf_counter() - started
        yield total
        if seconds < RUN_SECONDS / 2:
            size *= 2
        elif workers > 1 and (left - size) * seconds / size > WORTH_WORKERS_SECONDS:
            runs = range(total.fights + 1, fights + 1, size)
            with closing(shared_out(encounter, seed, runs, workers)) as parts:
                for part in parts:
                    total = total.followed_by(part)
                    yield total


def shared_out(encounter: Encounter, seed: int, runs: range, workers: int) -> Generator[Counts]:
    """Each run's counts, in order. Only a few runs are under way at once, so memory stays flat."""
    workers = min(workers, len(runs))
    pool = ProcessPoolExecutor(workers, initializer=start_worker, initargs=(encounter,))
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


worker_fight: Fight


def start_worker(encounter: Encounter) -> None:
    global worker_fight
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()
    worker_fight = new_fight(encounter)


def end_with_parent() -> None:
    """A parent that is killed cannot dismiss its workers."""
    parent = os.getppid()
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


def play(seed: int, first: int, fights: int) -> Counts:
    return tally(worker_fight, seed, first, fights)
