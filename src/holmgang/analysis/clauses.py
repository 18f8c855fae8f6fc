"""The parts that a verdict's sentences are made of."""

from __future__ import annotations

from typing import NamedTuple

from holmgang.analysis.wording import term


class Unit(NamedTuple):
    """The ways to say how often."""

    one: str
    several: str
    counted: str
    every: str
    single: str


FIGHTS = Unit(
    term("in {times} fight of {of}"),
    term("in {times} fights of {of}"),
    term("in {times} of {of} fights"),
    term("in all {of} fights"),
    term("in the only fight"),
)
DAYS = Unit(
    term("on {times} day of {of}"),
    term("on {times} days of {of}"),
    term("on {times} of {of} days"),
    term("on all {of} days"),
    term("on the only day"),
)
TIMES = Unit(
    term("{times} time in {of}"),
    term("{times} times in {of}"),
    term("{times} of {of} times"),
    term("all {of} times"),
    term("the only time"),
)


class Clause(NamedTuple):
    """As a chance; as a count of what was seen; and as never seen."""

    chance: str
    seen: str
    never: str


WINS = Clause(term("{who} wins {often}"), term("{who} won {often}"), term("{who} never won"))
LASTS = Clause(
    term("{who} gets through the day {often}"),
    term("{who} got through the day {often}"),
    term("{who} never got through the day"),
)
DIES = Clause(
    term("{who} dies {often}"), term("{who} died {often}"), term("nobody in the party died")
)
LOST = Clause(term("{who} is lost for good {often}"), term("{who} was lost for good {often}"), "")
FALLS = Clause(
    term("{who} goes down {often}"),
    term("{who} went down {often}"),
    term("nobody in the party went down"),
)
ALONE = {DIES: term("{who} never died"), FALLS: term("{who} never went down")}
LOSES = Clause(term("{who} loses {often}"), term("{who} lost {often}"), "")
# A defeat in which everyone fell needs no more words.
WHY_BEATEN = {
    "fled": term("{what} by running away."),
    "gave_up": term("{what} by giving up, when nobody can reach or hurt anyone."),
    "lost": term("{what} with someone sent away for good."),
    "overcome": term("{what} with someone still standing, but in a foe's power."),
}
DRAW = Clause(term("It is a draw {often}"), term("It was a draw {often}"), "")
WHY_DRAWN = {
    "round_limit": term("{what}, with both sides standing at the round limit."),
    "stalemate": term("{what}, as nobody can reach or hurt anyone."),
    "nobody_left": term("{what}, with nobody left in the fight."),
}
VICTORY = Clause(
    term("victory goes to {who} {often}"),
    term("victory went to {who} {often}"),
    term("victory never went to {who}"),
)
NEVER_SEEN = term("What never happened in {played} tries may still happen 1 time in {once}.")
ALWAYS_SEEN = term("What happened in all {played} tries may still not happen 1 time in {once}.")
