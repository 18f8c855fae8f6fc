"""How System-16 fighters choose when nobody chooses for them."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core import paths
from holmgang.core.fight import NOBODY
from holmgang.core.ground import square_of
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
        return fight.nearest_foe(me)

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
        foe = fight.figures[fight.nearest_foe(me)]
        return paths.approach(fight, me, foe, me.sheet.weapons[0].normal, paces)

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
            shot = not me.sheet.weapons[best - ATTACK].melee
            return MAKE_READY if shot and should_make_ready(fight, me) else best
        if shoots and is_about_to_be_in_range(fight, me):
            return MAKE_READY
        return ONLY_RUN if me.speed() > 0 and not fight.ground.brawl else NOTHING

    def worth(self, fight: Battle, me: Figure, weapon: Weapon, foe: Figure) -> float:
        """The share of what is left of the foe that an attack should take; 0 if out of reach."""
        distance = fight.ground.distance(me, foe)
        if distance > (1 + me.speed() if weapon.melee else weapon.very_long):
            return 0.0
        left = float(foe.endurance + foe.life)
        # An intent against a foe who has already fallen is lost, so friends spread their blows.
        for friend in fight.figures:
            if friend.side == me.side and friend.index < me.index and friend.target == foe.index:
                left -= expected(fight, friend, friend.sheet.weapons[friend.intent - ATTACK], foe)
        worth = (expected(fight, me, weapon, foe) + 0.001) / (max(left, 2.0) if left > 0 else 50.0)
        if weapon.melee and distance > 1:
            worth *= 0.2 if is_threatened(fight, me) else 0.6 if me.cover else 0.95
        return worth

    def target(self, fight: Battle, me: Figure, intent: i64) -> i64:
        best = fight.nearest_foe(me)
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
        foe = fight.figures[fight.nearest_foe(me)]
        if intent == ONLY_RUN:
            return paths.approach(fight, me, foe, longest_range(me), paces)
        if is_threatened(fight, me) or me.cover or not has_melee_weapon(foe):
            return square_of(me)
        normal = me.sheet.weapons[intent - ATTACK].normal
        return paths.away(fight, me, paces, normal + foe.speed())

    def free_weapon(self, fight: Battle, me: Figure) -> i64:
        best: i64 = NOBODY
        weapons = me.sheet.weapons
        for number, weapon in enumerate(weapons):
            if weapon.melee and (best == NOBODY or weapon.mean_damage > weapons[best].mean_damage):
                best = number
        return best

    def pursues(self, fight: Battle, me: Figure) -> bool:
        return not is_beaten(fight, me)


def expected(fight: Battle, me: Figure, weapon: Weapon, foe: Figure) -> float:
    if foe.is_simply_hit():
        return weapon.mean_damage
    bonus = me.sheet.skill(weapon) + weapon.range_penalty(fight.ground.distance(me, foe))
    faces = min(max(21 - foe.defence() + bonus, i64(1)), i64(19))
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


def should_make_ready(fight: Battle, me: Figure) -> bool:
    """Making ready costs a shot, and pays when the run after the next one keeps a charger off."""
    if me.ready == THIS_ROUND or me.cover or fight.ground.brawl:
        return False
    foe = fight.figures[fight.nearest_foe(me)]
    if not foe.sheet.weapons[0].melee or me.speed() < foe.speed():
        return False
    gap = fight.ground.distance(me, foe) - 1
    return fight.nearest_foe(foe) == me.index and 2 * foe.speed() < gap <= 3 * foe.speed()


def is_about_to_be_in_range(fight: Battle, me: Figure) -> bool:
    """Waiting ready beats walking towards a foe who is charging anyway."""
    foe = fight.figures[fight.nearest_foe(me)]
    if me.ready == THIS_ROUND or not foe.sheet.weapons[0].melee:
        return False
    next_round = fight.ground.distance(me, foe) - foe.speed()
    return any(not weapon.melee and next_round <= weapon.very_long for weapon in me.sheet.weapons)
