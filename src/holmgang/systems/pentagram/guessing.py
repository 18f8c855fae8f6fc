"""What `expert` puts in place of all that its fighter cannot know about the foes.

It sees a foe's strain, its fatigue and roughly how hurt it is, but not how much of that strain is
wounds. Of its luck it knows only what it has seen spent.
"""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.dice_sources import DiceSource
from holmgang.systems.pentagram.sheet import PLAYERS_LUCK
from holmgang.systems.pentagram.state import Battle, Combatant


def guess_hidden(fight: Battle, viewer: Combatant, dice_source: DiceSource) -> None:
    for foe in fight.combatants:
        if viewer.fights(foe):
            guess_wounds(foe, dice_source)
            usual = i64(PLAYERS_LUCK) if foe.setup.player else i64(0)
            seen_spent = max(foe.arrived_with_luck - foe.luck, i64(0))
            foe.luck = max(usual - seen_spent, foe.luck_dice)


def guess_wounds(foe: Combatant, dice_source: DiceSource) -> None:
    """Any number in the same third that its strain allows. The rest of that strain is Stress."""
    if foe.wounds == 0:
        return
    full = foe.full_health()
    third = foe.third_of_wounds()
    both = foe.wounds + foe.stress
    least = max((third * full + 2) // 3, i64(1))
    most = min(((third + 1) * full - 1) // 3, both)
    foe.wounds = least - 1 + dice_source.die(max(most - least + 1, i64(1)))
    foe.stress = both - foe.wounds
