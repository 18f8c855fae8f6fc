"""Fights to be played, and what is left of them."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace

from holmgang.analysis.simulation.counts import Counts
from holmgang.analysis.user_tactics.questions import Tactics
from holmgang.files.encounter import Day, Encounter


@dataclass(frozen=True)
class Job:
    """So many fights, or days, from number `first` on."""

    plan: Encounter | Day
    seed: int
    first: int
    fights: int
    tactics: Tactics | None = None


class Backlog:
    """The jobs, or ends of jobs, that nobody is playing yet."""

    def __init__(self, jobs: Iterable[Job]) -> None:
        self.jobs = deque(jobs)
        self.fights = sum(job.fights for job in self.jobs)

    def take(self, fights: int) -> list[Job]:
        taken = []
        while self.jobs and fights > 0:
            job = self.jobs.popleft()
            if job.fights > fights:
                self.jobs.appendleft(
                    replace(job, first=job.first + fights, fights=job.fights - fights)
                )
                job = replace(job, fights=fights)
            taken.append(job)
            fights -= job.fights
            self.fights -= job.fights
        return taken

    def put_back(self, earlier: Backlog) -> None:
        self.jobs.extendleft(reversed(earlier.jobs))
        self.fights += earlier.fights

    def strike(self, played: list[Counts]) -> None:
        self.take(sum(counts.fights for counts in played))
