"""The names that Pentagram puts together from parts, as messages that can be translated.

Saves hold their English, so it must not change. A new one must be among the screen's `messages`.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from holmgang.core.messages import Message

# Far more than any pool has dice.
HIGHEST_COUNT = 200


def intact(weapon: str) -> Message:
    return Message("{name} intact", name=weapon)


@cache
def successes(count: int) -> str:
    return "1 success" if count == 1 else Message("{count} successes", count=count)


@cache
def wounds(count: int) -> str:
    return "1 wound" if count == 1 else Message("{count} wounds", count=count)


@cache
def success(edge: int) -> str:
    return Message("success with {edge} edge", edge=edge) if edge else "success"


@cache
def attacker_wins(edge: int) -> str:
    return Message("attacker wins with {edge} edge", edge=edge) if edge else "attacker wins"


@cache
def defender_wins(edge: int) -> str:
    return Message("defender wins with {edge} edge", edge=edge) if edge else "defender wins"


def outcomes() -> Iterator[str]:
    for named in (successes, wounds, success, attacker_wins, defender_wins):
        yield from map(named, range(HIGHEST_COUNT + 1))
