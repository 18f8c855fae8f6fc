"""Every number that `smart` judges by. The rules' own numbers are not here: it asks for those.

Values are in points of damage to an average foe. Most weights were fitted by letting `smart` play
against itself (`benchmarks/fit_weights.py`), so they are what wins, and not what looks natural.
"""

from __future__ import annotations

from typing import Final

# What a creature is taken to deal in a round, from its sheet. These are not fitted.
TYPICAL_AC: Final = 13
SAVE_FAILS: Final = 0.6
# The share of its turns on which it uses a breath, a spell, and anything else that runs out.
USES_RECHARGE: Final = 0.45
USES_SPELLS: Final = 0.7
USES_OTHER: Final = 0.3
# An area catches one creature, and one more for so many squares of its size, up to the most.
SQUARES_PER_CATCH: Final = 4.0
MOST_CAUGHT: Final = 2.5
# A spell that does no damage counts as so much for each of its levels.
SPELL_LEVEL: Final = 4.5
# The share of hits that a rider with a condition, or a smite, comes with.
RIDER_APPLIES: Final = 0.75

# Damage: what a hit point is worth in itself, and as a step towards silencing its owner.
HEALTH: Final = 0.42
KILL: Final = 0.7
OWN_HEALTH: Final = 0.38
OWN_KILL: Final = 0.67
# A blow of all that a foe seems to have left fells it only so often; this is 1 less the odds.
OVERKILL: Final = 0.31
# How much more it is worth to strike a foe who is nearly down than one who is unhurt.
WOUNDED: Final = 0.3
# The share of its worth that is lost on a thrall whom the harm may set free.
FREES_THRALL: Final = 0.5
# As a reason to strike first, a caster's threat counts for this much more; a healer's for this.
CASTER: Final = 0.22
HEALER: Final = 0.64
# And that of someone who cannot act counts only for this share.
DISABLED: Final = 0.78
# A spell that is concentrated on, in rounds of its caster's threat.
CONCENTRATION: Final = 0.55
# The same for one that has summoned creatures, or put down a zone.
GREAT_CONCENTRATION: Final = 2.5
# The share that it is worth to fell a character whom a friend could heal: a foe, and one of ours.
RISES_AGAIN: Final = 0.5
OWN_RISES_AGAIN: Final = 0.6
# Our hit points are worth more when we are losing, but only within these bounds.
LEAST_CAUTION: Final = 0.6
MOST_CAUTION: Final = 1.6
# The rounds that are left, against the time for one side to wear the other down; and the most.
ROUNDS_LEFT: Final = 0.45
MOST_ROUNDS: Final = 2.6
# The same for what is good and lasts, which foes can do less to end.
ROUNDS_TO_ENJOY: Final = 0.7
MOST_ROUNDS_TO_ENJOY: Final = 4.0
# The least share of our attacks that goes at a foe whom we have picked.
FOCUS: Final = 0.49
# How much less someone who keeps its distance is struck at.
IN_THE_REAR: Final = 0.67

# What a condition takes from its bearer's output.
DOMINATED: Final = 1.8
HELPLESS: Final = 0.76
INCAPACITATED: Final = 0.71
CONFUSED: Final = 0.61
SLOWED: Final = 0.4
BLINDED_CASTER: Final = 0.37
DISADVANTAGE: Final = 0.47
FRIGHTENED: Final = 0.18
WEAKENED: Final = 0.37
CHARMED: Final = 0.18
HELD_BACK: Final = 0.13
PRONE: Final = 0.11
SILENCED: Final = 0.98
WORSENS: Final = 0.6
# What it adds to the damage that its bearer takes from attacks.
ADVANTAGE: Final = 0.18
CRITICALS: Final = 0.61
# What a good status adds to output, or takes from the damage that comes in, for each point of it.
ATTACK_DIE: Final = 0.066
SAVE_DIE: Final = 0.059
SPARE_DIE: Final = 0.25
ARMOUR_CLASS: Final = 0.055
MIRROR_IMAGE: Final = 0.1
HARD_TO_HIT: Final = 0.4
RESISTANCE: Final = 0.41
WARD: Final = 0.063
GLOBE: Final = 0.59
SPEED: Final = 0.01
HASTE: Final = 0.35
FLIGHT: Final = 0.37
THORNS: Final = 0.64
# All good statuses, and all bad ones, are worth this much of what those shares come to.
BUFF: Final = 1.0
DEBUFF: Final = 0.95
# The share of the rounds left that something lasts, if it needs concentration, or can be ended by a
# save or by damage. The first round is always had.
LASTS_CONCENTRATING: Final = 0.63
LASTS_SAVING: Final = 0.27
# The rounds for which someone is taken to stay in a zone that it could leave.
STAYS_IN_ZONE: Final = 0.56
STAYS_IN_AURA: Final = 0.77
INSIDE_ZONE: Final = 0.46
# Later uses of a spell that can be used each turn, as a bonus action and as an action.
AGAIN_AS_BONUS: Final = 0.75
AGAIN_AS_ACTION: Final = 0.43
# A Legendary Resistance, in rounds of its owner's threat, when it has one left.
LEGENDARY_RESISTANCE: Final = 0.27
BURNT_RESISTANCE: Final = 0.84
# An area is worth this much of the sum of what it does to each.
AREA: Final = 1.0

# Healing, against damage of the same size; and getting someone up, in rounds of its threat.
HEALING: Final = 0.74
TEMPORARY_HP: Final = 0.46
RAISING: Final = 1.8
REVIVING: Final = 0.69
# For each failed death save of a friend, in shares of what the friend is worth.
NEAR_DEATH: Final = 0.1
CURING: Final = 0.75
DISPELLING: Final = 0.86
FREEING: Final = 1.0
ESCAPING: Final = 0.75
SUMMONED_THREAT: Final = 2.3
SUMMONED_HEALTH: Final = 0.26
SHAPE_HEALTH: Final = 0.61
FRIENDLY_FIRE: Final = 1.6
KEPT_SPELL: Final = 1.3

# What a slot level or a use costs when the fight is safe, the share of that when it is even, and
# how many times as much when it is all but won.
SLOT: Final = 1.5
SLOT_IN_DANGER: Final = 0.31
SLOT_WHEN_WON: Final = 6.0
# Its highest slot costs this share of a round of its threat too, and lower ones less.
HIGHEST_SLOT: Final = 0.14
RECHARGE: Final = 0.072
SHIELD: Final = 1.8
COUNTERSPELL: Final = 1.2
# A power is passed over unless its estimate, times this, beats the best so far.
ESTIMATE_MARGIN: Final = 1.1

# Where to stand. The damage that foes could deal there, beyond what they could deal to a friend
# instead; and the share that counts of what they could.
DANGER: Final = 1.0
SHARED_DANGER: Final = 0.22
# The share of its threat that a foe brings who must leave a friend of ours to get here, who has
# only long range, and who must come round a wall to shoot.
ENGAGED_FOE: Final = 1.0
LONG_RANGE: Final = 0.88
BEHIND_WALL: Final = 0.45
# The same for a foe who is just too far off to strike a shooter, falling to 0 at two moves more.
APPROACHING_FOE: Final = 0.35
OPPORTUNITY_ATTACK: Final = 0.92
# For a friend who is near enough to be caught in the same area.
BUNCHING: Final = 0.58
ZONE: Final = 0.74
OWN_AURA: Final = 0.5
# In shares of its own threat: each round by which it is short of having a foe within reach; the
# same while the foes are coming anyway; being next to a foe, for someone who fights up close; and
# having no foe next to it, for someone who is about to shoot.
PROGRESS: Final = 1.0
WAITING: Final = 0.17
ENGAGING: Final = 0.086
CLEAR_SHOT: Final = 0.22
# The share of `PROGRESS` that goes on counting within a move of the foe, who may draw back.
CLOSING: Final = 0.26
# In shares of its own threat: each move that it is from its nearest friend, beyond the first.
STRAYING: Final = 0.049
# In the same shares: the least gain that is worth a move, each square of one, and each of height.
LEAST_GAIN: Final = 0.02
STRIDE: Final = 0.0048
ALTITUDE: Final = 0.0076
# In the same shares: for a flier to be above the reach of all who are on foot.
ALOFT: Final = 0.15
# The share of its legendary attacks that it gains by ending its turn with a foe in their reach.
LEGENDARY_REACH: Final = 0.5
# The share of the added danger that counts when it goes near to strike: a shooter, and a flier.
EXPOSURE: Final = 0.76
DIVING: Final = 0.79
# And for someone on foot who fights up close.
CHARGING: Final = 0.2
# How much more a blow is worth that also puts its maker next to a shooter or a caster.
PINNING: Final = 0.15
# The share of an attack's worth that it loses by any walk at all, and by each square of it.
WALKING: Final = 0.05
WALKED_SQUARE: Final = 0.008
# A bonus action that is spent on moving, in shares of its threat.
BONUS_MOVE: Final = 0.099
TELEPORT_AWAY: Final = 0.35
TELEPORT_IN: Final = 0.75

# Other uses of an action or an attack. It thinks of dashing and the like only if its best is below
# the first share of its threat. Then come a dash that saves a round, and one that does not.
POOR_ACTION: Final = 0.44
DASH_FAR: Final = 0.46
DASH_NEAR: Final = 0.25
DODGE: Final = 0.12
READY: Final = 0.39
HELP: Final = 0.76
SHOVE: Final = 0.87
GRAPPLE_FLIER: Final = 1.2
GRAPPLE: Final = 0.066
RECKLESS: Final = 1.3
LOOK_AWAY: Final = 0.47
# What it takes off an attack, in attacks, to throw a weapon or to drop one for another.
THROWING: Final = 0.18
DROPPING: Final = 0.1
# The share of an attack's worth that is left when it means leaving cover.
LEAVING_COVER: Final = 0.75
