"""What `smart` weighs its choices by. They did best in matches of `smart` against itself.

An attack's worth is the share of a foe that it should take, times the harm that the foe can do.
"""

from __future__ import annotations

from typing import Final

# Added to a foe's health, for what the last blow wastes.
WASTED_DAMAGE: Final = 1.5
# These two keep the harmless and the hopeless in order.
BASE_THREAT: Final = 0.1
BASE_DAMAGE: Final = 0.001
# What is left of the threat of a foe who will lose its next round.
FUMBLER: Final = 0.7

# Hits on one foe add up to a fall, but an intent against someone already fallen is lost. These
# weigh the share of the foe that friends have declared for, and its square; the last is a floor.
GANGING_UP: Final = 0.5
OVERKILL: Final = 0.85
LEAST: Final = 0.02
# Puts any sensible attack on the foe that it prefers before all others.
FAVOURED: Final = 1e6

# What is left of an attack's worth if the run to it gives a free attack, gives up cover, or
# neither.
TURNING_ITS_BACK: Final = 0.35
LEAVING_COVER: Final = 0.7
RUNNING: Final = 0.95

# A run costs a shot. It is worth that if the shot would be this many times as good from close by,
# if a blow is this many times a throw, or if cover makes the exchange this many times as good.
NEARER_SHOT: Final = 2.26
BLOW_OVER_THROW: Final = 2.0
SHOT_FROM_COVER: Final = 1.3
