"""How the answer moves between casual and smart play on each side, and when to say so."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from holmgang.analysis import grading
from holmgang.analysis.statistics import Interval
from holmgang.analysis.wording import Wording, capital, term

STYLES = ("smart", "casual")
PLAY = {"smart": term("smart play by {who}"), "casual": term("casual play by {who}")}


@dataclass(frozen=True)
class Pairing:
    """How `side` fares when it plays as `own` says, and all the other sides as `foes` says.

    Either is None where nobody's tactic could be changed.
    """

    side: str
    own: str | None
    foes: str | None
    # Whether this is how the file has it. Then the figures are the result's own.
    as_written: bool
    fights: int
    win: float
    win_interval: Interval
    # That anyone of the side dies. Only for players, in a game that counts deaths.
    dies: float | None
    dies_interval: Interval | None


def matters(before: float, was: Interval, after: float, now: Interval) -> bool:
    """Beyond sampling error, and enough to change how a game master sees the fight."""
    if was[0] <= now[1] and now[0] <= was[1]:
        return False
    low, high = sorted((before, after))
    doubles = high >= 2 * low or 1 - low >= 2 * (1 - high)
    return round(high - low, 9) >= (grading.SMALL_MOVE if doubles else grading.LARGE_MOVE)


def moves(base: Pairing, other: Pairing, winning: str, wording: Wording) -> list[str]:
    figures = [(winning, base.win, base.win_interval, other.win, other.win_interval)]
    if base.dies_interval and other.dies_interval:
        dying = wording.say("the chance of a death")
        figures.append(
            (dying, base.dies or 0, base.dies_interval, other.dies or 0, other.dies_interval)
        )
    return [
        wording.say(
            "{chance} from {before} to about {after}",
            chance=chance,
            before=wording.figure(f"{before:.0%}"),
            after=wording.figure(f"{after:.0%}"),
        )
        for chance, before, was, after, now in figures
        if matters(before, was, after, now)
    ]


def sentences(
    pairings: Sequence[Pairing], own: str, foes: str, winning: str, wording: Wording
) -> Iterator[str]:
    """From the first pairing. A change of both sides is named only if neither matters alone."""
    if not pairings:
        return
    base, *others = pairings
    alone = False
    for other in sorted(others, key=lambda p: (p.foes != base.foes, p.own != base.own)):
        sides = ((own, base.own, other.own), (foes, base.foes, other.foes))
        changed = [wording.say(PLAY[now], who=who) for who, was, now in sides if now and now != was]
        if (moved := moves(base, other, winning, wording)) and not (alone and len(changed) > 1):
            alone = True
            play, what = wording.few(changed), wording.few(moved)
            text = term("{play} move {what}.") if len(changed) > 1 else term("{play} moves {what}.")
            yield capital(wording.say(text, play=play, what=what))
