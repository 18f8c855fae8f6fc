"""The numbers of steps, choices and answers. Saved fights hold them, so new ones go last."""

from __future__ import annotations

from typing import Final

# Steps
ROLL_INITIATIVE: Final = 1
FIX_ORDER: Final = 2
BEGIN_TURN: Final = 3
ACT: Final = 4
STRIKE: Final = 5
ROLL_DAMAGE: Final = 6
SPEND_EDGE: Final = 7
COUNTER: Final = 8
STEP_BACK: Final = 9
PULL_FREE: Final = 10
STRIKE_BACK: Final = 11
MOVE: Final = 12
CROSS_BAD_GROUND: Final = 13
LEAVE: Final = 14
TRY: Final = 15
TAKE_EFFECT: Final = 16
REST: Final = 17
CHOOSE_OPENING: Final = 18
TAKE_WOUNDS: Final = 19
BREAK_WEAPON: Final = 20

# A fighter's choices
OPENS_WITH: Final = 0
ACTION: Final = 1
TARGET: Final = 2
DEFENCE: Final = 3
PURCHASE: Final = 4
SQUARE: Final = 5
STEP_TO: Final = 6
ENGAGE_WHOM: Final = 7
BLOW_IN_THE_BACK: Final = 8
FOR_GOOD: Final = 9
# The game master's choices
ASKS_FOR_CHECK: Final = 10
MISHAP: Final = 11
KIND_OF_CHECK: Final = 12
ATTRIBUTE: Final = 13
SKILL: Final = 14
DIFFICULTY: Final = 15
OPPONENT: Final = 16
EFFECT: Final = 17
AFFECTED: Final = 18
AMOUNT: Final = 19
# More of a fighter's. Luck against a blow is a choice of its own where it would save the fighter.
LESSEN_HARM: Final = 20
CHEAT_DEATH: Final = 21
BREAKS: Final = 22
CHOICES: Final = (
    "opens with",
    "action",
    "target",
    "defence",
    "spend edge",
    "square",
    "step to",
    "engage",
    "blow in the back",
    "leave for good",
    "ask for a check",
    "mishap",
    "kind of check",
    "attribute",
    "skill",
    "difficulty",
    "opponent",
    "effect",
    "who is affected",
    "amount",
    "lessen harm",
    "cheat death",
    "break weapon",
)

# Among the actions and the defences: one more die in the next roll. The choice is then put again.
LUCK_DIE: Final = -2

# Actions. To attack with weapon number n is ATTACK + n.
END_TURN: Final = 0
HALF_MOVE: Final = 1
FULL_MOVE: Final = 2
FULL_MOVE_AFTER: Final = 3
RUN: Final = 4
RECOVER: Final = 5
BREAK_LOOSE: Final = 6
FLEE: Final = 7
ENGAGE: Final = 8
GET_UP: Final = 9
SHOUT: Final = 10
IMPROVISE: Final = 11
ATTACK: Final = 12
ACTIONS: Final = (
    "end turn",
    "half move",
    "full move",
    "full move after acting",
    "run",
    "recover",
    "break loose",
    "flee",
    "engage",
    "get up",
    "shout",
    "improvise",
    "attack",
)

# Manners of attack
ORDINARY: Final = 0
COUNTERING: Final = 1
IN_THE_BACK: Final = 2
MANNERS: Final = ("ordinary", "counterattack", "in the back")

# Defences. To parry with weapon number n is PARRY + n.
DECLINE: Final = 0
DUCK_WITH_MELEE: Final = 1
DUCK_WITH_ACROBATICS: Final = 2
BLOCK: Final = 3
PARRY: Final = 4
DEFENCES: Final = ("decline", "duck with melee", "duck with acrobatics", "block", "parry")

# What edge buys. A counterattack with weapon number n is COUNTERATTACK + n.
NOTHING_MORE: Final = 0
GIVE_STRESS: Final = 1
SHED_STRESS: Final = 2
STEP_AWAY: Final = 3
COUNTERATTACK: Final = 4
PURCHASES: Final = ("nothing more", "give stress", "shed stress", "step away", "counterattack")

# What comes of failing on bad ground
SHORTER_MOVE: Final = 0
FALL: Final = 1
MISHAPS: Final = ("shorter move", "fall")

# How something improvised is settled
IMPOSSIBLE: Final = 0
NO_ROLL: Final = 1
PLAIN_CHECK: Final = 2
OPPOSED_CHECK: Final = 3
KINDS_OF_CHECK: Final = ("impossible", "no roll", "plain check", "opposed check")

# What it does if it succeeds
STORY_ONLY: Final = 0
STRESSES: Final = 1
CALMS: Final = 2
WOUNDS: Final = 3
HEALS: Final = 4
TRIPS: Final = 5
FREES: Final = 6
DISTRACTS: Final = 7
TIRES: Final = 8
HARMS_PAST_ARMOUR: Final = 9
EFFECTS: Final = (
    "story only",
    "give stress",
    "shed stress",
    "wound",
    "heal",
    "knock down",
    "set free",
    "distract",
    "give fatigue",
    "damage past armour",
)
