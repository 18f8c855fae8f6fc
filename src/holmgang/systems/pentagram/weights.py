"""What `smart` weighs its choices by. They did best in matches of `smart` against itself.

An attack's worth is the share of a foe that it should take, times that foe's importance.
"""

from __future__ import annotations

from typing import Final

# A foe's importance: for standing at all; for half the successes of its best attack, and for the
# square of that; and for each of the damage dice that it expects.
BASE_IMPORTANCE: Final = 0.04
DICE_IMPORTANCE: Final = 1.45
SQUARED_IMPORTANCE: Final = 0.25
DAMAGE_IMPORTANCE: Final = 0.09
# How much more a foe who acts before all one's friends matters than one who acts after them all.
ACTS_SOON: Final = 0.45
# What is left of the importance of a foe who has no missile, and is too far off to charge.
FAR_OFF: Final = 0.75
# What a fighter with no dice to attack with still counts for.
HELPLESS: Final = 0.02

# Stress weakens defence as well as attack, and even with no dice left it takes time to shed.
STRESS: Final = 1.45
IDLE_STRESS: Final = 0.025
# To an attacker: the Stress that the defence costs, less the edge that it wins.
FOES_DEFENCE: Final = 0.7
# To a defender: its own wounds, beside that Stress and edge.
OWN_WOUNDS: Final = 3.0
# Losing all that one can do harm with, beside losing all health. The blow is the lighter for it.
BREAKAGE: Final = 0.3

# What is left of the worth of a point of luck, if the next blow is more than luck can make good.
LUCK_IN_VAIN: Final = 0.1

# In spending edge: Stress that takes a die, and a foe's Stress beside one's own.
LOST_DIE: Final = 2.4
FOES_STRESS: Final = 0.75
# A counterattack must be worth this many times its price, since a miss gives edge back.
COUNTER_MARGIN: Final = 2.1
# The importance of a foe who cannot defend against it, however harmless that foe is now.
FINISHING: Final = 1.8

# A missile is harder to defend against than a blow, so its damage dice count this many times.
MISSILE: Final = 1.4
# For each damage die that a shooter loses by being engaged.
PINNING: Final = 0.04
# It engages a shooter at hand who loses this many times as much by a melee as it does itself, and
# walks towards one who loses the second.
ENGAGE_MARGIN: Final = 0.85
APPROACH_MARGIN: Final = 2.1
# A shot is better spent on getting nearer if it is worth less than this; or, against a foe who
# need not come, less than this share of a blow.
WEAK_SHOT: Final = 0.06
WEAK_SIDEARM: Final = 0.7
# Of attacks that are otherwise equal, it takes the one with the shorter move.
MOVING: Final = 0.001

# To get free: the chance at which breaking loose is worth a turn, and the harm in the back that
# is worth taking.
FAIR_CHANCE: Final = 0.5
BEARABLE_HARM: Final = 0.08
# An attack with less chance than this is no reason to go on with a fight.
HOPELESS_CHANCE: Final = 0.05
