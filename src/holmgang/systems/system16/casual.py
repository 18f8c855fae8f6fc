"""The `casual` tactic: sensible, but it fights whoever is at hand and makes no clever moves."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core import paths
from holmgang.core.fight import NOBODY
from holmgang.core.ground import square_of
from holmgang.core.terrain import NO_PATH
from holmgang.systems.system16.attack_value import can_reach, damage_after_closing
from holmgang.systems.system16.movement import paces_for
from holmgang.systems.system16.positioning import (
    can_outrun,
    foe_to_approach,
    is_threatened,
    is_wasting_arrows,
    longest_range,
    morale_is_broken,
    prefers_melee,
    should_close_in,
)
from holmgang.systems.system16.state import ATTACK, FLEE, NOTHING, ONLY_RUN, Battle, Combatant
from holmgang.systems.system16.tactics import Smart


class Casual(Smart):
    def intent(self, fight: Battle, me: Combatant) -> i64:
        if morale_is_broken(fight, me) and can_outrun(fight, me):
            return FLEE
        number = best_weapon(fight, me, foe_at_hand(fight, me))
        can_run = me.speed() > 0 and not fight.ground.brawl
        if number == NOBODY:
            return ONLY_RUN if can_run else NOTHING
        weapon = me.sheet.weapons[number]
        if can_run and not weapon.melee and not me.cover:
            is_futile = should_close_in(fight, me, weapon) or is_wasting_arrows(fight, me)
            return i64(ONLY_RUN) if is_futile else ATTACK + number
        return ATTACK + number

    def target(self, fight: Battle, me: Combatant, intent: i64) -> i64:
        return foe_at_hand(fight, me).index

    def square(self, fight: Battle, me: Combatant, towards: i64, intent: i64) -> i64:
        if towards != NOBODY:
            return super().square(fight, me, towards, intent)
        if intent != ONLY_RUN:
            return square_of(me)
        foe = fight.combatants[fight.nearest_foe_tie_broken(me)]
        walled_off = fight.ground.mapped and paths.paces_to(fight, me, foe, 1) == NO_PATH
        closes = prefers_melee(me) or is_wasting_arrows(fight, me)
        within = i64(1) if closes and not walled_off else longest_range(me)
        foe = foe_to_approach(fight, me, foe, within)
        return paths.approach(fight, me, foe, within, paces_for(fight, me, intent))


def best_weapon(fight: Battle, me: Combatant, foe: Combatant) -> i64:
    """Of those that reach the foe this round; or NOBODY."""
    best: i64 = NOBODY
    most = -1.0
    for number, weapon in enumerate(me.sheet.weapons):
        if can_reach(fight, me, weapon, foe):
            damage = damage_after_closing(fight, me, weapon, foe)
            if damage > most:
                best = number
                most = damage
    return best


def foe_at_hand(fight: Battle, me: Combatant) -> Combatant:
    """The one that it prefers, if it can get at that one; or else the nearest.

    Friends who have several equally near take one each, unless one has plainly lost its endurance.
    """
    favourite = fight.preferred_target(me)
    if favourite != NOBODY:
        foe = fight.combatants[favourite]
        is_free = fight.ground.distance(me, foe) <= 1 or not is_threatened(fight, me)
        if is_free and best_weapon(fight, me, foe) != NOBODY:
            return foe
    # In a mass brawl the list is long, and the same for all of a side who declare in a row.
    if fight.listed_for != me.side or not fight.spatial_index.knows_first_standing:
        fight.foes_at_hand = nearest_foes(fight, me)
        fight.listed_for = me.side
    return fight.foes_at_hand[me.index % len(fight.foes_at_hand)]


def nearest_foes(fight: Battle, me: Combatant) -> list[Combatant]:
    first = fight.combatants[fight.nearest_foe(me)]
    least = max(fight.ground.distance(me, first), i64(1))
    nearest = [
        foe
        for foe in fight.combatants
        if me.fights(foe) and fight.ground.distance(me, foe) <= least
    ]
    return [foe for foe in nearest if foe.endurance == 0] or nearest or [first]
