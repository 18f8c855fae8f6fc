"""How System-16 fighters choose when nobody chooses for them."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core import paths
from holmgang.core.fight import NOBODY
from holmgang.core.ground import square_of
from holmgang.core.terrain import NO_WAY
from holmgang.systems.system16.movement import paces_for
from holmgang.systems.system16.sheet import Weapon
from holmgang.systems.system16.state import (
    ATTACK,
    FLEE,
    MAKE_READY,
    NOTHING,
    ONLY_RUN,
    THIS_ROUND,
    Battle,
    Figure,
)


class Plain:
    """Close with the nearest foe and attack it with the first weapon, every round."""

    def intent(self, fight: Battle, me: Figure) -> i64:
        weapon = me.sheet.weapons[0]
        foe = fight.figures[fight.nearest_foe(me)]
        if weapon.melee or fight.ground.distance(me, foe) <= weapon.very_long:
            return ATTACK
        return ONLY_RUN if me.speed() > 0 else NOTHING

    def target(self, fight: Battle, me: Figure, intent: i64) -> i64:
        return paths.quarry(fight, me, fight.nearest_foe(me), me.sheet.weapons[0].very_long)

    def changes_intent(self, fight: Battle, me: Figure) -> bool:
        intent = self.intent(fight, me)
        if intent != me.intent:
            return True
        return intent >= ATTACK and self.target(fight, me, intent) != me.target

    def square(self, fight: Battle, me: Figure, towards: i64, intent: i64) -> i64:
        paces = paces_for(fight, me, intent)
        if towards != NOBODY:
            return paths.approach(fight, me, fight.figures[towards], 1, paces)
        if intent != ONLY_RUN:
            return square_of(me)
        return run_at(fight, me, fight.nearest_foe(me), me.sheet.weapons[0].normal, paces)

    def free_weapon(self, fight: Battle, me: Figure) -> i64:
        for number, weapon in enumerate(me.sheet.weapons):
            if weapon.melee:
                return number
        return NOBODY

    def pursues(self, fight: Battle, me: Figure) -> bool:
        return True


class Smart(Plain):
    """Picks the weapon and foe that pay best, shoots and runs, and flees when beaten."""

    def intent(self, fight: Battle, me: Figure) -> i64:
        if is_beaten(fight, me) and can_outrun(fight, me):
            return FLEE
        best: i64 = NOTHING
        best_worth = 0.0
        shoots = False
        for number, weapon in enumerate(me.sheet.weapons):
            shoots = shoots or not weapon.melee
            for foe in fight.figures:
                if me.fights(foe):
                    worth = self.worth(fight, me, weapon, foe)
                    if worth > best_worth:
                        best = ATTACK + number
                        best_worth = worth
        if best != NOTHING:
            chosen = me.sheet.weapons[best - ATTACK]
            if chosen.melee or fight.ground.brawl or me.cover:
                return best
            if should_close_in(fight, me, chosen) or should_run_off(fight, me):
                return ONLY_RUN
            return MAKE_READY if should_make_ready(fight, me) else best
        if shoots and should_wait_ready(fight, me):
            return MAKE_READY
        return ONLY_RUN if me.speed() > 0 and not fight.ground.brawl else NOTHING

    def worth(self, fight: Battle, me: Figure, weapon: Weapon, foe: Figure) -> float:
        """The share of what is left of the foe that an attack should take; 0 if out of reach."""
        distance = fight.ground.distance(me, foe)
        if weapon.melee and fight.ground.mapped:
            if paths.paces_to(fight, me, foe, 1) > paces_for(fight, me, ATTACK):
                return 0.0
        elif distance > (1 + me.speed() if weapon.melee else weapon.very_long):
            return 0.0
        left = float(foe.endurance + foe.life)
        # An intent against a foe who has already fallen is lost, so friends spread their blows.
        for friend in fight.figures:
            if friend.side == me.side and friend.index < me.index and friend.target == foe.index:
                left -= expected(fight, friend, friend.sheet.weapons[friend.intent - ATTACK], foe)
        worth = (expected(fight, me, weapon, foe) + 0.001) / (max(left, 2.0) if left > 0 else 50.0)
        if weapon.melee and distance > 1:
            worth *= 0.2 if is_threatened(fight, me) else 0.6 if me.cover else 0.95
        return worth * fight.preference(me, foe)

    def target(self, fight: Battle, me: Figure, intent: i64) -> i64:
        best = fight.preferred_foe(me)
        best_worth = 0.0
        for foe in fight.figures:
            if me.fights(foe):
                worth = self.worth(fight, me, me.sheet.weapons[intent - ATTACK], foe)
                if worth > best_worth:
                    best = foe.index
                    best_worth = worth
        return best

    def square(self, fight: Battle, me: Figure, towards: i64, intent: i64) -> i64:
        if towards != NOBODY:
            return super().square(fight, me, towards, intent)
        paces = paces_for(fight, me, intent)
        foe = fight.figures[fight.preferred_foe(me)]
        if intent == ONLY_RUN and should_run_off(fight, me):
            return paths.away(fight, me, paces)
        if intent == ONLY_RUN:
            walled_off = fight.ground.mapped and paths.paces_to(fight, me, foe, 1) == NO_WAY
            within = 1 if prefers_melee(me) and not walled_off else longest_range(me)
            return run_at(fight, me, foe.index, within, paces)
        held = is_threatened(fight, me) and not can_shake_off(fight, me, foe)
        if held or me.cover or prefers_melee(me) or not prefers_melee(foe):
            return square_of(me)
        # With a friend in between, a good shot matters more than a long lead.
        weapon = me.sheet.weapons[intent - ATTACK]
        lead = weapon.long if is_charged_by(fight, me, foe) else weapon.normal
        return paths.away(fight, me, paces, lead + foe.speed())

    def free_weapon(self, fight: Battle, me: Figure) -> i64:
        best: i64 = NOBODY
        weapons = me.sheet.weapons
        for number, weapon in enumerate(weapons):
            if weapon.melee and (best == NOBODY or weapon.mean_damage > weapons[best].mean_damage):
                best = number
        return best

    def pursues(self, fight: Battle, me: Figure) -> bool:
        return not is_beaten(fight, me)


def run_at(fight: Battle, me: Figure, nearest: i64, within: i64, paces: i64) -> i64:
    foe = fight.figures[paths.quarry(fight, me, nearest, within)]
    return paths.approach(fight, me, foe, within, paces)


def expected(fight: Battle, me: Figure, weapon: Weapon, foe: Figure) -> float:
    if foe.is_simply_hit():
        return weapon.mean_damage
    bonus = me.sheet.skill(weapon) + weapon.range_penalty(fight.ground.distance(me, foe))
    faces = min(max(21 - fight.defence(foe, me) + bonus, i64(1)), i64(19))
    return weapon.mean_damage * float(faces + 1) / 20.0


def is_beaten(fight: Battle, me: Figure) -> bool:
    full = me.full_endurance + me.full_life
    return fight.is_beaten(me, full - me.endurance - me.life, full)


def can_outrun(fight: Battle, me: Figure) -> bool:
    """Someone cornered by a faster foe may as well fight."""
    faster = any(fight.threatens(foe, me) and foe.speed() > me.speed() for foe in fight.figures)
    return me.speed() > 0 and not faster


def is_threatened(fight: Battle, me: Figure) -> bool:
    return any(fight.threatens(foe, me) and has_melee_weapon(foe) for foe in fight.figures)


def has_melee_weapon(figure: Figure) -> bool:
    return any(weapon.melee for weapon in figure.sheet.weapons)


def longest_range(me: Figure) -> i64:
    longest: i64 = 1
    for weapon in me.sheet.weapons:
        longest = max(longest, weapon.normal)
    return longest


def prefers_melee(figure: Figure) -> bool:
    """Whether its best weapon against an unarmoured person is a hand weapon."""
    melee = False
    most = -1.0
    for weapon in figure.sheet.weapons:
        harm = weapon.mean_damage * float(11 + figure.sheet.skill(weapon))
        if harm > most:
            melee = weapon.melee
            most = harm
    return melee


def is_charged_by(fight: Battle, me: Figure, foe: Figure) -> bool:
    """Whether the foe wants to close, and nobody else stands much nearer to it."""
    if foe.speed() == 0 or not prefers_melee(foe):
        return False
    if fight.ground.mapped and paths.paces_to(fight, foe, me, 1) == NO_WAY:
        return False
    nearest = fight.ground.distance(foe, fight.figures[fight.nearest_foe(foe)])
    return 2 * (fight.ground.distance(me, foe) - nearest) <= foe.speed()


def should_close_in(fight: Battle, me: Figure, missile: Weapon) -> bool:
    """A swordsman does not trade stones for arrows with a foe who will never come to him."""
    if me.speed() == 0 or not prefers_melee(me) or is_threatened(fight, me):
        return False
    foe = fight.figures[fight.preferred_foe(me)]
    if fight.ground.distance(me, foe) <= 1 + me.speed() or is_charged_by(fight, me, foe):
        return False
    if fight.ground.mapped and paths.paces_to(fight, me, foe, 1) == NO_WAY:
        return False
    for weapon in me.sheet.weapons:
        if weapon.melee and expected(fight, me, weapon, foe) > 2 * expected(
            fight, me, missile, foe
        ):
            return True
    return False


def should_make_ready(fight: Battle, me: Figure) -> bool:
    """Making ready costs a shot, and pays when the run after the next one keeps a charger off."""
    if me.ready == THIS_ROUND or prefers_melee(me):
        return False
    foe = fight.figures[fight.preferred_foe(me)]
    if me.speed() <= foe.speed() or not is_charged_by(fight, me, foe):
        return False
    return 0 < lead_when_ready(fight, me, foe) <= foe.speed()


def lead_when_ready(fight: Battle, me: Figure, foe: Figure) -> i64:
    """How far short the charger falls, at worst, if one makes ready now and runs next round."""
    # Only someone who is reconsidering has an intent already, and only a foe who has acted none.
    runs: i64 = 1 if me.intent != NOTHING and foe.intent == NOTHING else 2
    return fight.ground.distance(me, foe) - 1 - runs * foe.speed()


def can_shake_off(fight: Battle, me: Figure, foe: Figure) -> bool:
    """Whether running wins ground fast enough to be worth the shots, and any free attack."""
    if me.cover or 4 * me.speed() < 5 * foe.speed() or not is_charged_by(fight, me, foe):
        return False
    if prefers_melee(me) or (has_melee_weapon(me) and is_threatened(fight, me)):
        return False
    square = paths.away(fight, me, paces_for(fight, me, ONLY_RUN))
    return paths.clearance(fight, me, square) > fight.ground.distance(me, foe) + foe.speed()


def should_run_off(fight: Battle, me: Figure) -> bool:
    """When it is too late to make ready, a run without a shot buys the time for it."""
    foe = fight.figures[fight.preferred_foe(me)]
    too_late = me.ready != THIS_ROUND and lead_when_ready(fight, me, foe) <= 0
    return too_late and can_shake_off(fight, me, foe)


def should_wait_ready(fight: Battle, me: Figure) -> bool:
    """Out of range, waiting beats walking towards a foe who has no choice but to come."""
    foe = fight.figures[fight.preferred_foe(me)]
    if prefers_melee(me) or not is_charged_by(fight, me, foe):
        return False
    distance = fight.ground.distance(me, foe)
    return all(weapon.very_long < distance for weapon in foe.sheet.weapons)
