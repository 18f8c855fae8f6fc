"""The game master's names for numbers and conditions, and the steps by their kind."""

from __future__ import annotations

from holmgang.core import screen
from holmgang.systems.dnd5e import (
    codes,
    terms,
)
from holmgang.systems.dnd5e.effects import BUILT_IN

# The game master's names for a creature's numbers, each with its field and its least value.
NUMBERS = {
    "hp": ("hp", 0),
    "max_hp": ("max_hp", 1),
    "temp_hp": ("temporary", 0),
    "death_save_successes": ("successes", 0),
    "death_save_failures": ("failures", 0),
    "exhaustion": ("exhaustion", 0),
    "hit_dice": ("hit_dice", 0),
    "cover": ("cover", 0),
    "initiative": ("initiative", -1000),
}
# What someone in a borrowed body goes back to.
OWN_SHAPE = ("own_hp", "own_max_hp")
TURN_NUMBERS = ("action", "bonus_action", "interaction")
MARKS = {
    "surprised": terms.SURPRISED,
    "hidden": terms.HIDDEN,
    "fleeing": terms.FLEEING,
    "subduing": terms.MERCIFUL,
}
STATUSES = {
    status.name: status
    for status in BUILT_IN
    if status.name not in ("help", "exhaustion", "looking away", "Dispel Magic")
}
SORTING = (codes.INITIATIVE, codes.SORT, codes.BREAK_TIE, codes.LINE_UP, screen.SEAT)
ATTACKING = (codes.STRIKE, codes.ANSWER_HIT, codes.BLOW)
AFFECTING = (codes.AFFECT, codes.SAVE, codes.LAND)
AIMING = (codes.AIM, codes.AIM_AREA, codes.SPREAD)
RELEASING = (codes.RELEASE, codes.TELEPORT, codes.SUMMON)
OF_ITSELF = (codes.EXTRA_ATTACK, codes.RETCH, codes.SPLIT, codes.GO_BERSERK, codes.RAMPAGE_ON)
ANSWERING = (codes.ANSWER_DAMAGE, codes.OPPORTUNITY, codes.AURA, codes.COUNTER)
LINGERING = (codes.ZONE_STRIKES, codes.EACH_TURN_OF, codes.WRESTLE)
MOVING = (
    *(codes.WALK, codes.SNEAK, codes.LEAVE, codes.MOVE_ON),
    *(codes.DIG, codes.RUN_OFF, codes.MAKE_LIGHT),
)
UPKEEP = (codes.RECHARGE, codes.REGENERATE, codes.GO_RECKLESS, codes.OUT_OF_TURN, codes.CLING)
ANY_ACTION = (codes.DASH, codes.DISENGAGE, codes.DODGE, codes.HIDE, codes.IMPROVISE)
# Hidden by the game master's word: no check finds it.
WELL_HIDDEN = 100
