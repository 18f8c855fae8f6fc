"""The kinds of step on a fifth-edition agenda. Saves hold the numbers, so new ones go last.

`Game.perform` leads from each kind to its rule, and shows what the step's four numbers are.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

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


# How an attack comes to be made
IN_THE_ACTION: Final = 0
AS_SECOND_WEAPON: Final = 1
AS_OPPORTUNITY: Final = 2
AS_FOLLOW_UP: Final = 3
OCCASIONS: Final = {
    IN_THE_ACTION: "action",
    AS_SECOND_WEAPON: "second weapon",
    AS_OPPORTUNITY: "opportunity",
    AS_FOLLOW_UP: "bonus attack",
}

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


def packed_hit(outcome: i64, occasion: i64, advantage: i64) -> i64:
    """What an ANSWER_HIT step knows of the hit, as its one number."""
    return outcome | (occasion << 3) | ((advantage + 1) << 5)


def outcome_of(hit: i64) -> i64:
    return hit & 7


def occasion_of(hit: i64) -> i64:
    return (hit >> 3) & 3


def advantage_of(hit: i64) -> i64:
    return (hit >> 5) - 1
