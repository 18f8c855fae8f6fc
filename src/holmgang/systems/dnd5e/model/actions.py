"""What can be done on a turn, as numbers. Saves hold them, so new ones go last.

An *act* is a verb and a number packed together by `act_of`. The number says which attack, power,
weapon or check. For Dash, Disengage and Hide it is 1 if the act is a bonus action.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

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
# The attack that Pounce or Rampage has earned.
BONUS_ATTACK: Final = 25
GRAPPLE: Final = 26
# Its number is 1 to push away, and 0 to knock prone.
SHOVE: Final = 27
LET_GO: Final = 28
FREE_SOMEONE: Final = 29
# Its number is the act that the extra action of haste is spent on.
HASTE_ACTION: Final = 30
# Switches between knocking out and killing in melee.
TOGGLE_SUBDUE: Final = 31
BURROW: Final = 32
COME_UP: Final = 33
# What each is called in an option's label.
VERBS: Final = {
    END_TURN: "end turn",
    ATTACK: "attack",
    SECOND_WEAPON: "second weapon",
    USE_POWER: "use",
    MOVE: "move",
    STAND_UP: "stand up",
    DROP_PRONE: "drop prone",
    DASH: "dash",
    DISENGAGE: "disengage",
    DODGE: "dodge",
    HELP: "help",
    HIDE: "hide",
    READY: "ready",
    SEARCH: "search",
    USE_OBJECT: "use an object",
    IMPROVISE: "improvise",
    DRAW: "draw",
    STOW: "stow",
    DROP: "drop",
    SPEAK: "speak",
    STABILISE: "stabilise",
    ESCAPE: "escape",
    FLEE: "flee",
    END_CONCENTRATION: "end concentration",
    FLY: "fly up or down",
    BONUS_ATTACK: "bonus attack",
    GRAPPLE: "grapple",
    SHOVE: "shove",
    LET_GO: "let go",
    FREE_SOMEONE: "free or wake someone",
    HASTE_ACTION: "hasted",
    TOGGLE_SUBDUE: "strike to subdue",
    BURROW: "burrow",
    COME_UP: "come up",
}


def act_of(verb: i64, number: i64) -> i64:
    return verb | (number << 6)


def verb_of(act: i64) -> i64:
    return act & 63


def number_of(act: i64) -> i64:
    return act >> 6
