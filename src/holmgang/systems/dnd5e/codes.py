"""The numbers of steps, choices and acts. Saved fights hold them, so new ones go at the end."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

# Steps
TURN: Final = 1
ACT: Final = 2
STRIKE: Final = 3
AFFECT: Final = 4
INITIATIVE: Final = 5
SORT: Final = 6
BREAK_TIE: Final = 7
LINE_UP: Final = 8
SAVE: Final = 9
WALK: Final = 10
OPPORTUNITY: Final = 11
AIM: Final = 12
DEATH_SAVE: Final = 13
KEEP_CONCENTRATION: Final = 14
SHAKE_OFF: Final = 15
CLOSE_TURN: Final = 16
ANSWER_HIT: Final = 17
ANSWER_DAMAGE: Final = 18
TRIGGERED: Final = 19
GO_ON_CASTING: Final = 20
SNEAK: Final = 21
SURPRISE: Final = 22
ROLL_HIT_POINTS: Final = 23
LEAVE: Final = 24
STRIKE_A_THING: Final = 25
LAND: Final = 26
SPELL_DONE: Final = 27
DEED: Final = 28
REST: Final = 29
SOAR: Final = 30
FALL: Final = 31
AIM_AREA: Final = 32
SPREAD: Final = 33
RECHARGE: Final = 34
REGENERATE: Final = 35
AURA: Final = 36
GO_OFF: Final = 37
GO_RECKLESS: Final = 38
OUT_OF_TURN: Final = 39
CLING: Final = 40
SETTLE: Final = 41
MOVE_ON: Final = 42
BLOW: Final = 43
EXTRA_ATTACK: Final = 44
RELEASE: Final = 45
COUNTER: Final = 46
TELEPORT: Final = 47
SUMMON: Final = 48
ZONE_STRIKES: Final = 49
RETCH: Final = 50
SPLIT: Final = 51
GO_BERSERK: Final = 52
WRESTLE: Final = 53
EACH_TURN_OF: Final = 54
RAMPAGE_ON: Final = 55
TEND: Final = 56
HARM: Final = 57
DIG: Final = 58
RUN_OFF: Final = 59
AFTERMATH: Final = 60
MAKE_LIGHT: Final = 61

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


# How an attack comes to be made
IN_THE_ACTION: Final = 0
AS_SECOND_WEAPON: Final = 1
AS_OPPORTUNITY: Final = 2
AS_FOLLOW_UP: Final = 3
OCCASIONS: Final = ("action", "second weapon", "opportunity", "bonus attack")

# How an effect lands. Above these two bits, a step may hold damage that is rolled already.
IN_FULL: Final = 0
CRITICALLY: Final = 1
HALVED: Final = 2
# Half the damage, but all the rest.
EVADED: Final = 3

# What brings an effect to its target
BY_ITSELF: Final = 0
BY_A_HIT: Final = 1
BY_A_CRITICAL_HIT: Final = 2

# In place of a creature, as the target of a power with an attack roll
A_THING: Final = -2

# Added to the status's number in a SHAKE_OFF step that damage has brought.
BY_DAMAGE: Final = 1 << 20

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
