"""Living with `expert`, whose one fight may take seconds: watching it, and not thinking twice."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

from holmgang.core.expert import Expert
from holmgang.core.fight import Fight
from holmgang.files.encounter import Day, Encounter, encounters_of, entry_of

T = TypeVar("T")

# It may show progress, or raise to call the fight off.
WATCHER: ContextVar[Callable[[], object] | None] = ContextVar("watcher", default=None)
# What `expert` has chosen, for each encounter.
MEMORIES: ContextVar[dict[Hashable, Any] | None] = ContextVar("memories", default=None)


def has_expert(plan: Encounter | Day) -> bool:
    return any(
        (fighter.tactics or side.tactics or entry.tactics) == "expert"
        for entry in map(entry_of, encounters_of(plan))
        for side in entry.sides
        for fighter in side.fighters
    )


@contextmanager
def holding(variable: ContextVar[T], value: T) -> Iterator[None]:
    before = variable.set(value)
    try:
        yield
    finally:
        variable.reset(before)


@contextmanager
def watched(watcher: Callable[[], object] | None) -> Iterator[None]:
    """It is called many times a second while `expert` thinks in this thread."""
    with holding(WATCHER, watcher):
        yield


@contextmanager
def remembering() -> Iterator[None]:
    """A fight that is built and played again meanwhile costs `expert` no second search."""
    with holding(MEMORIES, {}):
        yield


def tell_watcher() -> None:
    """Even with no watcher this lets Ctrl-C through, which compiled code never does."""
    if watcher := WATCHER.get():
        watcher()


def attended(fight: Fight, encounter: Encounter) -> Fight:
    expert = fight.lookahead
    if isinstance(expert, Expert):
        expert.watch = tell_watcher
        if (memories := MEMORIES.get()) is not None:
            key = encounter, tuple(fighter.setup.tactics for fighter in fight.roster)
            expert.remembered = memories.setdefault(key, expert.remembered)
    return fight
