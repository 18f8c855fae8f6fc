"""Sending jobs to an executor, in a form that needs none of the user's files at the other end."""

from __future__ import annotations

import hashlib
import os
import pickle
from collections.abc import Callable, Hashable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from functools import partial
from importlib import import_module
from typing import Any

from holmgang.analysis.user_tactics.driver import name_of
from holmgang.analysis.user_tactics.questions import Tactics
from holmgang.analysis.workers.jobs import Job
from holmgang.analysis.workers.worker import (
    PLANS_KEPT,
    Built,
    Played,
    Run,
    unpacked,
    version,
    work,
    work_by_letter,
)
from holmgang.core.errors import InputError
from holmgang.core.messages import Message


class RemoteTask:
    """Unpickling it does the work.

    So a task is only `pickle.loads` and bytes: a scheduler passes it on without Holmgang, and a
    worker that lacks Holmgang answers with an ordinary error.
    """

    def __init__(self, runs: list[Run], seconds: float) -> None:
        self.text = pickle.dumps((runs, seconds))

    def __reduce__(self) -> tuple[Any, ...]:
        return work_by_letter, (version(), self.text)


class RemoteSender:
    def __init__(self, executor: Executor | None) -> None:
        """For sending to this executor, or with None to processes of our own."""
        self.to_threads = isinstance(executor, ThreadPoolExecutor)
        self.dumps: Callable[[object], bytes] = pickle.dumps
        if type(executor).__module__.startswith("distributed."):
            # Dask's users expect a function from a script or a notebook to travel whole.
            self.dumps = import_module("cloudpickle").dumps
        # A tactic is pickled by name, and by the next simulation that name may be another's.
        self.stamp = os.urandom(16)
        self.packed: dict[Hashable, tuple[Job, Hashable, Callable[[], Built]]] = {}

    def send(self, executor: Executor, runs: list[Run], seconds: float) -> Future[Played]:
        if self.to_threads:
            return executor.submit(work, runs, seconds)
        return executor.submit(pickle.loads, pickle.dumps(RemoteTask(runs, seconds)))

    def pack(self, job: Job) -> Run:
        if self.to_threads:
            return as_it_is(job)._replace(key=(self.stamp, key_of(job)))
        if key_of(job) not in self.packed:
            if len(self.packed) >= PLANS_KEPT:
                del self.packed[next(iter(self.packed))]
            plan, tactics = pickle.dumps(job.plan), self.pack_tactics(job.tactics)
            key = hashlib.sha256(plan + tactics + (self.stamp if job.tactics else b"")).digest()
            # The job is held so that its ids stay its own.
            self.packed[key_of(job)] = job, key, partial(unpacked, plan, tactics)
        return Run(*self.packed[key_of(job)][1:], job.seed, job.first, job.fights)

    def pack_tactics(self, tactics: Tactics | None) -> bytes:
        if not tactics or self.to_threads:
            return pickle.dumps(None)
        for tactic in tactics.values():
            try:
                self.dumps(tactic)
            except Exception:
                raise InputError(
                    Message(
                        "the tactic {tactic} cannot be sent to a worker; define it at the top of a"
                        " module, or use workers=1",
                        tactic=name_of(tactic),
                    )
                ) from None
        return self.dumps(dict(tactics))


def key_of(job: Job) -> Hashable:
    return id(job.plan), id(job.tactics)


def as_it_is(job: Job) -> Run:
    """For a worker in this process."""
    return Run(key_of(job), partial(Built, job.plan, job.tactics), job.seed, job.first, job.fights)
