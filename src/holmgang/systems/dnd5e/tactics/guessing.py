"""What `expert` puts in place of all that its fighter cannot know about the foes.

It has watched the fight, so it knows what they have spent in it. It does not know their exact or
temporary hit points, what has recharged, what they spent before, or where the hidden have gone.
"""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core import paths
from holmgang.core.dice_sources import DiceSource
from holmgang.core.ground import x_of, y_of
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.creature import Creature, counter_bit
from holmgang.systems.dnd5e.rules.senses import is_hidden_from, passive_perception


def guess_hidden(fight: Battle, viewer: Creature, dice_source: DiceSource) -> None:
    hidden: list[Creature] = []
    for foe in fight.creatures:
        if foe.setup.side != viewer.side and foe.is_present():
            guess_hit_points(foe, dice_source)
            guess_uses(foe)
            if is_hidden_from(fight, foe, viewer):
                foe.stealth = passive_perception(viewer, False) + dice_source.die(6)
                if foe.hid_at and not fight.ground.brawl and not foe.elsewhere:
                    hidden.append(foe)
    # All are taken off first, so that where one truly stands cannot bar another's square.
    for foe in hidden:
        foe.elsewhere = True
    for foe in hidden:
        square = paths.nearest_free_square(fight, foe, foe.hid_at)
        fight.spatial_index.put(foe, x_of(square), y_of(square))
        foe.elsewhere = False


def guess_hit_points(foe: Creature, dice_source: DiceSource) -> None:
    if foe.max_hp == 0:
        # They are still to be rolled.
        return
    quarter = quarter_of(foe.hp, foe.effective_max_hp())
    foe.max_hp = max(foe.sheet.hp >> foe.times_split, i64(1))
    if foe.hp > 0:
        foe.hp = within_quarter(quarter, foe.effective_max_hp(), dice_source)
    foe.temp_hp = 0
    foe.cached_at_hp = -1
    if foe.sheet.has_own_hp:
        quarter = quarter_of(foe.own_hp, foe.own_max_hp)
        foe.own_max_hp = foe.own_sheet.hp
        foe.own_hp = within_quarter(quarter, foe.own_max_hp, dice_source)


def quarter_of(hp: i64, most: i64) -> i64:
    """From 1 for the lowest to 4; or 5 if it is unhurt."""
    return i64(5) if hp >= most else max((4 * hp + most - 1) // most, i64(1))


def within_quarter(quarter: i64, most: i64, dice_source: DiceSource) -> i64:
    if quarter == 5:
        return most
    low = (quarter - 1) * most // 4
    high = min(quarter * most // 4, most - 1)
    return min(low + dice_source.die(max(high - low, i64(1))), most)


def guess_uses(foe: Creature) -> None:
    arrived_with = foe.arrived_with
    if arrived_with is None and not foe.recharged:
        return
    for place, counter in enumerate(foe.sheet.counters):
        if counter.recharge and foe.recharged & counter_bit(place):
            foe.uses_left[place] = 0
        elif arrived_with is not None and counter.is_a_resource:
            seen_spent = max(arrived_with[place] - foe.uses_left[place], 0)
            foe.uses_left[place] = int(counter.full) - seen_spent
    foe.recharged = 0
