"""When `smart` leaves a fight: its morale has broken, or its side can do nothing to the foes."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core import paths
from holmgang.core.ground import OUT_OF_SIGHT
from holmgang.core.terrain import NO_WAY
from holmgang.systems.dnd5e import codes, fleeing, hands, knacks, terms, worth
from holmgang.systems.dnd5e.advantage import is_pressed
from holmgang.systems.dnd5e.codes import act_of
from holmgang.systems.dnd5e.creature import Creature
from holmgang.systems.dnd5e.stance import can_wound, fights_up_close, perch, threat_at_hand
from holmgang.systems.dnd5e.state import Battle
from holmgang.systems.dnd5e.uses import Power


def has_had_enough(fight: Battle, me: Creature) -> bool:
    return fight.is_beaten(me, me.most_hp() - me.hp, me.most_hp()) and can_get_away(fight, me)


def can_get_away(fight: Battle, me: Creature) -> bool:
    """Someone who would only be run down may as well fight."""
    if not fight.ground.brawl and not fight.turn.dashes and not fight.turn.disengaged:
        for foe in fight.creatures:
            if me.fights(foe) and foe.can_act() and foe.speed > me.speed:
                if fight.ground.distance(me, foe) + 2 * me.speed <= foe.speed + 1:
                    return False
                if fight.ground.distance(me, foe) <= 1:
                    return False
    return fleeing.can_flee(fight, me)


def is_hopeless(fight: Battle, me: Creature) -> bool:
    """Whether nobody on its side can hurt any foe, and it can leave. Then even the brave do."""
    for ally in fight.creatures:
        if ally.side == me.side and ally.is_standing():
            for foe in fight.creatures:
                if ally.fights(foe) and can_hurt(fight, ally, foe):
                    return False
    return me.sheet.own_attacks > 0 and fleeing.can_flee(fight, me)


def can_hurt(fight: Battle, me: Creature, foe: Creature) -> bool:
    """With an attack or a power that it has left, now or later."""
    if is_shielded_for_now(foe):
        return True
    if can_wound(fight, me, foe) and can_get_at(fight, me, foe, longest_attack(me)):
        return True
    for power in me.sheet.powers:
        if (power.counter < 0 or me.left[power.counter] > 0) and not power.is_tool:
            if changes_things(power):
                return True
            harms = power.harmful and worth.of_harm(fight, foe, power.effect) > 0.0
            if harms and can_get_at(fight, me, foe, power.range + power.size):
                return True
    return False


def is_shielded_for_now(foe: Creature) -> bool:
    if foe.flags & terms.CUT_OFF or foe.ambient:
        return True
    return any(a.status.damage_immunities != 0 or a.status.stops_level >= 0 for a in foe.actives)


def changes_things(power: Power) -> bool:
    status = power.effect.status
    if status is not None and status.knacks & (knacks.MAGIC_WEAPONS | knacks.FLYING):
        return True
    return power.becomes >= 0 or power.summons is not None


def longest_attack(me: Creature) -> i64:
    longest: i64 = 1
    for number in range(me.sheet.own_attacks):
        attack = me.sheet.attacks[number]
        if (
            attack.weapon < 0
            or hands.hand_with(me, attack.weapon)
            or hands.at_hand(me, attack.weapon)
        ):
            longest = max(longest, attack.farthest)
    return longest


def can_get_at(fight: Battle, me: Creature, foe: Creature, within: i64) -> bool:
    """False if the foe keeps out of range, in the air or across a pit, and strikes from there."""
    if fight.ground.brawl or fight.ground.distance(me, foe) <= within:
        return True
    if paths.paces_to(fight, me, foe, within) != NO_WAY or any(
        p.teleports > 0 for p in me.sheet.powers
    ):
        return True
    if foe.height:
        # Someone who is held aloft comes down again.
        return not foe.flies or (fights_up_close(foe) and perch(fight, foe) == 0)
    shoots = foe.sheet.has_a_shot and fight.ground.distance(foe, me) < OUT_OF_SIGHT
    return not shoots or paths.paces_to(fight, foe, me, 1) != NO_WAY


def flight(fight: Battle, me: Creature) -> i64:
    turn = fight.turn
    if not turn.disengaged and (is_pressed(fight, me) or threat_at_hand(fight, me) > 0.0):
        if turn.bonus_action and me.flags & terms.BONUS_DISENGAGE:
            return act_of(codes.DISENGAGE, 1)
        if turn.action:
            return codes.DISENGAGE
    return codes.DASH if turn.action and not fight.ground.brawl else codes.FLEE
