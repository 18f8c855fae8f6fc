"""The numbers of the choices that a fighter is asked. Saves hold them, so new ones go last."""

from __future__ import annotations

from typing import Final

# Choices
WHAT_TO_DO: Final = 0
ATTACK_TARGET: Final = 1
SQUARE: Final = 2
POWER_TARGET: Final = 3
OPPORTUNITY_ATTACK: Final = 4
REACTION_TO_HIT: Final = 5
REACTION_TO_DAMAGE: Final = 6
WHAT_TO_READY: Final = 7
WHICH_TRIGGER: Final = 8
WHOM_TO_WATCH: Final = 9
USE_READIED: Final = 10
WHOM_TO_HELP: Final = 11
HELP_WITH: Final = 12
WHOM_TO_STABILISE: Final = 13
KEEP_CASTING: Final = 14
SPEND_HIT_DIE: Final = 15
# These are the game master's.
WHICH_CHECK: Final = 16
HOW_HARD: Final = 17
ARMOUR_OF_THING: Final = 18
TAKES_THE_ACTION: Final = 19
HAS_HAPPENED: Final = 20
# And a fighter's again
HEIGHT: Final = 21
WHERE_TO_AIM: Final = 22
LEGENDARY_ACTION: Final = 23
LAIR_ACTION: Final = 24
RESIST: Final = 25
BE_RECKLESS: Final = 26
AVERT: Final = 27
WHICH_ATTACK: Final = 28
ADD_TO_HIT: Final = 29
COUNTERSPELL: Final = 30
WHERE_TO_APPEAR: Final = 31
WHOM_TO_WRESTLE: Final = 32
WHOM_TO_FREE: Final = 33
HOW_MUCH: Final = 34
USE_DIE: Final = 35
SWAY_ROLL: Final = 36
PROTECT: Final = 37
TEND_WITH: Final = 38
WHOM_TO_TEND: Final = 39
WHERE_TO_BURROW: Final = 40
WHERE_TO_COME_UP: Final = 41
BRING_LIGHT: Final = 42
CHOICES: Final = (
    "act",
    "target",
    "square",
    "target of power",
    "opportunity attack",
    "reaction to a hit",
    "reaction to damage",
    "what to ready",
    "trigger",
    "whom to watch",
    "use the readied action",
    "whom to help",
    "help with what",
    "whom to stabilise",
    "keep casting",
    "spend a hit die",
    "which check",
    "difficulty",
    "armour class of the object",
    "takes the action",
    "has the trigger happened",
    "height",
    "where to aim",
    "legendary action",
    "lair action",
    "legendary resistance",
    "be reckless",
    "look away",
    "which attack",
    "add to the hit",
    "counter the spell",
    "where to appear",
    "whom to grapple or shove",
    "whom to free",
    "how much",
    "use the die",
    "change the roll",
    "protect",
    "tend with",
    "whom to tend",
    "where to burrow",
    "where to come up",
    "bring a light",
)

# The game master's answers to WHICH_CHECK, beside the checks themselves
NO_ROLL: Final = -1
IMPOSSIBLE: Final = -2

# What a readied action waits for
COMES_WITHIN_REACH: Final = 0
MOVES: Final = 1
ATTACKS: Final = 2
CASTS: Final = 3
FALLS: Final = 4
ENDS_TURN: Final = 5
SOMETHING_ELSE: Final = 6
TRIGGERS: Final = (
    "comes within reach",
    "moves",
    "attacks",
    "casts a spell",
    "falls",
    "ends its turn",
    "something else",
)
# Whom it watches, if not one creature
ANY_FOE: Final = -1
ANY_ALLY: Final = -2
