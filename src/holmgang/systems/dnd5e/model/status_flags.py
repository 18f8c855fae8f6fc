"""A second word of flags, which only statuses give. Each is a `grants` of its name in a file."""

from __future__ import annotations

from typing import Final

SEES_INVISIBLE: Final = 1 << 0
TRUESIGHT: Final = 1 << 1
SEES_IN_DARKNESS: Final = 1 << 2
# It gains nothing by being invisible.
OUTLINED: Final = 1 << 3
NO_SPELLS: Final = 1 << 4
# No action or bonus action, though it can move.
NO_ACTIONS: Final = 1 << 5
NO_ATTACKS: Final = 1 << 6
# An action or a bonus action, not both.
ONE_ACTION: Final = 1 << 7
NO_SPEED: Final = 1 << 8
HASTED: Final = 1 << 9
FLYING: Final = 1 << 10
BANISHED: Final = 1 << 11
ETHEREAL: Final = 1 << 12
# It fights on the side of whoever gave it this.
CONTROLLED: Final = 1 << 13
CONFUSED: Final = 1 << 14
# As confused, with no chance of a normal turn.
BABBLED: Final = 1 << 15
MUST_FLEE: Final = 1 << 16
MUST_APPROACH: Final = 1 << 17
BERSERK: Final = 1 << 18
SWALLOWED: Final = 1 << 19
# It is carried inside someone, but is not cut off.
ENGULFED: Final = 1 << 20
# Whoever gave it this clings to it.
ATTACHED: Final = 1 << 21
SANCTUARY: Final = 1 << 22
DEATH_WARD: Final = 1 << 23
BEST_HEALING: Final = 1 << 24
FREE_MOVEMENT: Final = 1 << 25
ENFEEBLED: Final = 1 << 26
BLURRED: Final = 1 << 27
ELUSIVE: Final = 1 << 28
LUCKY: Final = 1 << 29
AMBUSHER: Final = 1 << 30
GRAPPLER: Final = 1 << 31
DAMAGE_TRANSFER: Final = 1 << 32
SHADOW_STEALTH: Final = 1 << 33
MAGIC_WEAPONS: Final = 1 << 34
# Advantage on initiative.
QUICK: Final = 1 << 35
DISGUISED: Final = 1 << 36
MISTY_ESCAPE: Final = 1 << 37
REFLECTS_SPELLS: Final = 1 << 38
PROTECTOR: Final = 1 << 39
# Dispelling can knock it out.
ANIMATED: Final = 1 << 40
# Relentless Rage.
CLINGS_TO_LIFE: Final = 1 << 41
CORRODES_WEAPONS: Final = 1 << 42
STEADY_DEATH_SAVES: Final = 1 << 43
SURE_FOOTING: Final = 1 << 44
CLIMBS_WALLS: Final = 1 << 45
PASSES_WALLS: Final = 1 << 46
SHARES_SPACE: Final = 1 << 47
AMORPHOUS: Final = 1 << 48
NEVER_SURPRISED: Final = 1 << 49
RESISTS_SPELLS: Final = 1 << 50
# Vulnerable to piercing damage from the magic weapons of good creatures.
PIERCED_BY_GOOD: Final = 1 << 51
# Nobody in metal armour is hidden from it within 30 feet.
SMELLS_IRON: Final = 1 << 52
FALLS_SOFTLY: Final = 1 << 53
# A level of exhaustion comes when it ends, or the fight does.
TIRING: Final = 1 << 54
# To 60 feet.
DARKVISION: Final = 1 << 55
# The next fire damage that it takes is 5 more.
OILED: Final = 1 << 61
# Total cover between it and all but whoever gave it this.
ENCASED: Final = 1 << 60
# It makes no sound, so it casts nothing that needs words.
SILENCED: Final = 1 << 59
DISADVANTAGE_AGAINST_SOURCE: Final = 1 << 58

AWAY: Final = BANISHED | ETHEREAL
INSIDE: Final = SWALLOWED | ENGULFED
NOT_ITS_OWN: Final = CONFUSED | BABBLED | MUST_FLEE | MUST_APPROACH | BERSERK
