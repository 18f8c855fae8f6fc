"""The numbers of what can be done on a turn. Saves hold them, so new ones go last."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

# An act is one of these verbs and a number: which attack, power, weapon or check, or for
# Dash, Disengage and Hide, 1 if it is the bonus action.
END_TURN: Final = 0
ATTACK: Final = 1
SECOND_WEAPON: Final = 2
USE_POWER: Final = 3
MOVE: Final = 4
STAND_UP: Final = 5
DROP_PRONE: Final = 6
DASH: Final = 7
DISENGAGE: Final = 8
DODGE: Final = 9
HELP: Final = 10
HIDE: Final = 11
READY: Final = 12
SEARCH: Final = 13
USE_OBJECT: Final = 14
IMPROVISE: Final = 15
DRAW: Final = 16
STOW: Final = 17
DROP: Final = 18
SPEAK: Final = 19
STABILISE: Final = 20
ESCAPE: Final = 21
FLEE: Final = 22
END_CONCENTRATION: Final = 23
FLY: Final = 24
FOLLOW_UP: Final = 25
GRAPPLE: Final = 26
# Its number is 1 to push away, and 0 to knock prone.
SHOVE: Final = 27
LET_GO: Final = 28
FREE_SOMEONE: Final = 29
# Its number is the act that the extra action of haste is spent on.
HURRY: Final = 30
PULL_BLOWS: Final = 31
BURROW: Final = 32
COME_UP: Final = 33
VERBS: Final = (
    "end turn",
    "attack",
    "second weapon",
    "use",
    "move",
    "stand up",
    "drop prone",
    "dash",
    "disengage",
    "dodge",
    "help",
    "hide",
    "ready",
    "search",
    "use an object",
    "improvise",
    "draw",
    "stow",
    "drop",
    "speak",
    "stabilise",
    "escape",
    "flee",
    "end concentration",
    "fly up or down",
    "bonus attack",
    "grapple",
    "shove",
    "let go",
    "free or wake someone",
    "hasted",
    "strike to subdue",
    "burrow",
    "come up",
)


def act_of(verb: i64, number: i64) -> i64:
    return verb | (number << 6)


def verb_of(act: i64) -> i64:
    return act & 63


def number_of(act: i64) -> i64:
    return act >> 6
