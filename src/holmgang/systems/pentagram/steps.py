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
# Saves hold these names, and users' tactics see them.
CHOICES: Final = {
    OPENS_WITH: "opens with",
    ACTION: "action",
    TARGET: "target",
    DEFENCE: "defence",
    PURCHASE: "spend edge",
    SQUARE: "square",
    STEP_TO: "step to",
    ENGAGE_WHOM: "engage",
    BLOW_IN_THE_BACK: "blow in the back",
    FOR_GOOD: "leave for good",
    ASKS_FOR_CHECK: "ask for a check",
    MISHAP: "mishap",
    KIND_OF_CHECK: "kind of check",
    ATTRIBUTE: "attribute",
    SKILL: "skill",
    DIFFICULTY: "difficulty",
    OPPONENT: "opponent",
    EFFECT: "effect",
    AFFECTED: "who is affected",
    AMOUNT: "amount",
    LESSEN_HARM: "lessen harm",
    CHEAT_DEATH: "cheat death",
    BREAKS: "break weapon",
}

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
ACTIONS: Final = {
    END_TURN: "end turn",
    HALF_MOVE: "half move",
    FULL_MOVE: "full move",
    FULL_MOVE_AFTER: "full move after acting",
    RUN: "run",
    RECOVER: "recover",
    BREAK_LOOSE: "break loose",
    FLEE: "flee",
    ENGAGE: "engage",
    GET_UP: "get up",
    SHOUT: "shout",
    IMPROVISE: "improvise",
    ATTACK: "attack",
}

# Manners of attack
ORDINARY: Final = 0
COUNTERING: Final = 1
IN_THE_BACK: Final = 2
MANNERS: Final = {ORDINARY: "ordinary", COUNTERING: "counterattack", IN_THE_BACK: "in the back"}

# Defences. To parry with weapon number n is PARRY + n.
DECLINE: Final = 0
DUCK_WITH_MELEE: Final = 1
DUCK_WITH_ACROBATICS: Final = 2
BLOCK: Final = 3
PARRY: Final = 4
DEFENCES: Final = {
    DECLINE: "decline",
    DUCK_WITH_MELEE: "duck with melee",
    DUCK_WITH_ACROBATICS: "duck with acrobatics",
    BLOCK: "block",
    PARRY: "parry",
}

# What edge buys. A counterattack with weapon number n is COUNTERATTACK + n.
NOTHING_MORE: Final = 0
GIVE_STRESS: Final = 1
SHED_STRESS: Final = 2
STEP_AWAY: Final = 3
COUNTERATTACK: Final = 4
PURCHASES: Final = {
    NOTHING_MORE: "nothing more",
    GIVE_STRESS: "give stress",
    SHED_STRESS: "shed stress",
    STEP_AWAY: "step away",
    COUNTERATTACK: "counterattack",
}

# What comes of failing on bad ground
SHORTER_MOVE: Final = 0
FALL: Final = 1
MISHAPS: Final = {SHORTER_MOVE: "shorter move", FALL: "fall"}

# How something improvised is settled
IMPOSSIBLE: Final = 0
NO_ROLL: Final = 1
PLAIN_CHECK: Final = 2
OPPOSED_CHECK: Final = 3
KINDS_OF_CHECK: Final = {
    IMPOSSIBLE: "impossible",
    NO_ROLL: "no roll",
    PLAIN_CHECK: "plain check",
    OPPOSED_CHECK: "opposed check",
}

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
EFFECTS: Final = {
    STORY_ONLY: "story only",
    STRESSES: "give stress",
    CALMS: "shed stress",
    WOUNDS: "wound",
    HEALS: "heal",
    TRIPS: "knock down",
    FREES: "set free",
    DISTRACTS: "distract",
    TIRES: "give fatigue",
    HARMS_PAST_ARMOUR: "damage past armour",
}
