"""What one worker does, here or on another machine: build a plan's fights once, and play them."""

from __future__ import annotations

import os
import pickle
import platform
import threading
import time
from collections.abc import Callable, Hashable, Iterable
from functools import partial
from importlib import import_module
from typing import NamedTuple

from holmgang.analysis.simulation.counts import Counts
from holmgang.analysis.simulation.tally import tally, tally_days
from holmgang.analysis.user_tactics.assignment import new_fights
from holmgang.analysis.user_tactics.questions import Tactics
from holmgang.core.day import RESTS
from holmgang.core.errors import InputError, message_of
from holmgang.core.messages import Message
from holmgang.files.encounter import Day, Encounter
from holmgang.files.games import game_named

PLANS_KEPT = 16
# How long a worker plays between looks at the clock.
STRIDE_SECONDS = 0.02


class Run(NamedTuple):
    """A job as a worker gets it. Runs with the same key are played on the same built fights."""

    key: Hashable
    build: Callable[[], Built]
    seed: int
    first: int
    fights: int


class Played(NamedTuple):
    """The counts of the first runs. The last of them may have been cut short."""

    counts: list[Counts]
    seconds: float
    worker: Hashable


class Built:
    """A plan's fights, ready to be played again and again."""

    def __init__(self, plan: Encounter | Day, tactics: Tactics | None) -> None:
        # Held, since a key may be made of their ids.
        self.source = plan, tactics
        self.stride = 1
        fights = new_fights(plan, tactics)
        self.tally: Callable[[int, int, int], Counts] = partial(tally, fights[0])
        if isinstance(plan, Day):
            lenses = [game_named(plan.system).lens(fight) for fight in fights]
            rests = list(map(RESTS.index, plan.rests))
            self.tally = partial(tally_days, lenses, rests, len(plan.party))

    def play(self, seed: int, first: int, fights: int, until: float) -> Counts:
        total = self.step(seed, first, fights)
        while total.fights < fights and time.perf_counter() < until:
            total = total.followed_by(self.step(seed, first + total.fights, fights - total.fights))
        return total

    def step(self, seed: int, first: int, most: int) -> Counts:
        started = time.perf_counter()
        counts = self.tally(seed, first, min(self.stride, most))
        if most >= self.stride and time.perf_counter() - started < STRIDE_SECONDS:
            self.stride *= 2
        return counts


class Worker(threading.local):
    """Playing changes a built fight, so each thread has its own."""

    def __init__(self) -> None:
        self.kept: dict[Hashable, Built] = {}

    def play(self, runs: Iterable[Run], seconds: float) -> Played:
        """Stops when the time is up, but not before one fight is played."""
        counts: list[Counts] = []
        started = 0.0
        for run in runs:
            # Taken out while in use: one that an error has left in mid-fight is not put back.
            built = self.kept.pop(run.key, None) or run.build()
            # The first building may have had to import a rule system, which says nothing of pace.
            started = started or time.perf_counter()
            counts.append(built.play(run.seed, run.first, run.fights, started + seconds))
            self.kept[run.key] = built
            if len(self.kept) > PLANS_KEPT:
                del self.kept[next(iter(self.kept))]
            if time.perf_counter() >= started + seconds:
                break
        name = platform.node(), os.getpid(), threading.get_ident()
        return Played(counts, time.perf_counter() - started, name)


THIS_WORKER = Worker()


def work(runs: list[Run], seconds: float) -> Played:
    return THIS_WORKER.play(runs, seconds)


def version() -> str:
    """The package's own module lies above every layer, so it is not imported in the usual way."""
    return str(import_module("holmgang").__version__)


def work_by_letter(senders: str, letter: bytes) -> Played:
    """Every version must keep this name and these arguments, to be able to say that it differs."""
    if senders != version():
        raise InputError(
            Message(
                "a worker on {host} has Holmgang {version}, and this is {senders}; install the"
                " same version on every worker",
                host=platform.node(),
                version=version(),
                senders=senders,
            )
        )
    return work(*pickle.loads(letter))


def unpacked(plan: bytes, tactics: bytes) -> Built:
    try:
        own = pickle.loads(tactics)
    except Exception as error:
        raise InputError(
            Message(
                "a worker on {host} cannot load your tactics: {cause}. What they import must be"
                " installed there",
                host=platform.node(),
                cause=str(error),
            )
        ) from None
    try:
        return Built(pickle.loads(plan), own)
    except InputError as error:
        raise InputError(
            Message(
                "a worker on {host} cannot read the encounter: {cause}",
                host=platform.node(),
                cause=message_of(error),
            )
        ) from None
