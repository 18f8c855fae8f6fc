"""What `expert` puts in place of all that its fighter cannot know about the foes.

It knows the dice of their health and roughly how hurt they are, but not what the dice gave, nor
what they have declared.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.dice import Dice
from holmgang.core.dice_sources import DiceSource
from holmgang.core.fight import NOBODY
from holmgang.systems.system16.rounds import has_intent
from holmgang.systems.system16.sheet import HealthEstimate
from holmgang.systems.system16.state import ATTACK, INTENT, TARGET, Battle, Combatant

# Health is rolled so often, at most, for a total that fits what can be seen.
MOST_TRIES: Final = 8


def guess_hidden(fight: Battle, viewer: Combatant, dice_source: DiceSource) -> None:
    foes = [foe for foe in fight.combatants if foe.side != viewer.side]
    for foe in foes:
        foe.forget_intent()
        if foe.is_standing():
            sheet = foe.sheet
            foe.endurance, foe.full_endurance = guess_health(
                sheet.endurance,
                sheet.endurance_estimate,
                foe.endurance,
                foe.full_endurance,
                dice_source,
            )
            foe.life, foe.full_life = guess_health(
                sheet.life, sheet.life_estimate, foe.life, foe.full_life, dice_source
            )
        else:
            foe.endurance = foe.life = foe.full_endurance = foe.full_life = 0
    # Those who have declared do so again, as their tactics would with the health that is guessed.
    for foe in foes:
        if has_intent(fight, foe):
            intent = fight.advise(INTENT, foe.index, 0, 0)
            attacks = intent >= ATTACK
            foe.target = fight.advise(TARGET, foe.index, 0, intent) if attacks else i64(NOBODY)
            foe.intent = intent


def guess_health(
    dice: Dice, estimate: HealthEstimate, left: i64, full: i64, dice_source: DiceSource
) -> tuple[i64, i64]:
    """What is left and what it was in full, such that it looks the same."""
    is_hurt = left < full
    is_low = left <= estimate.low
    least = i64(0) if left == 0 else i64(1) if is_low else max(estimate.low + 1, i64(1))
    needed = least + 1 if is_hurt else least
    rolled = dice.draw(dice_source)
    for _ in range(i64(MOST_TRIES)):
        if rolled < needed:
            rolled = dice.draw(dice_source)
    rolled = max(rolled, needed)
    if left == 0:
        return 0, rolled
    if not is_hurt and not is_low:
        return rolled, rolled
    most = min(estimate.low, rolled - 1) if is_low else rolled - 1
    return least - 1 + dice_source.die(max(most - least + 1, i64(1))), rolled
