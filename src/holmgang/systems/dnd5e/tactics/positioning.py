"""Where `smart` wants to be: near or far, aloft or hidden."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core import paths
from holmgang.core.fight import NOBODY
from holmgang.core.ground import OUT_OF_SIGHT, square_at, square_of
from holmgang.systems.dnd5e.model import actions, flags, status_flags, trait_flags
from holmgang.systems.dnd5e.model.actions import act_of
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.rules import movement
from holmgang.systems.dnd5e.rules.cover import may_harm
from holmgang.systems.dnd5e.rules.flying import can_fly_to
from holmgang.systems.dnd5e.rules.hiding import can_hide, can_hide_as_bonus_action
from holmgang.systems.dnd5e.tactics import attack_value
from holmgang.systems.dnd5e.tactics.plain import move_or_pick_up
from holmgang.systems.dnd5e.tactics.turn_plan import zone_harm_at


def cost_of_leaving(fight: Battle, me: Creature) -> float:
    """What the opportunity attacks would cost it, if it walked away now."""
    threat = 0.0
    nearby = fight.spatial_index.foes_near(me, fight.longest_reach, fight.nearby_inner)
    for place in range(nearby.count):
        foe = fight.creatures[nearby.indices[place]]
        if movement.has_opportunity(fight, foe, me, movement.FAR_AWAY):
            harmless = me.sheet.has_defences and not can_wound(fight, foe, me)
            threat += 0.0 if harmless else 2.0 + 1.5 * foe.sheet.threat
    return threat


def can_wound(fight: Battle, me: Creature, foe: Creature) -> bool:
    for number in range(me.sheet.own_attacks):
        attack = me.sheet.attacks[number]
        if attack_value.value_of_harm(fight, foe, attack.hit, 0.0, attack_value.magic_of(me)) > 0.0:
            return True
        for rider in attack.on_hit:
            if (
                not attack_value.has_the_weapons_type(rider)
                and attack_value.value_of_harm(fight, foe, rider) > 0.0
            ):
                return True
    return False


def safe_attack_height(fight: Battle, me: Creature) -> i64:
    """For a flier who fights up close: the height from which it can strike unanswered, or 0."""
    if not me.flies or fight.ground.brawl or not fights_up_close(me):
        return 0
    threat = answered = 0.0
    reach: i64 = 0
    needed: i64 = 0
    for foe in fight.creatures:
        if me.fights(foe):
            threat += foe.sheet.threat
            if foe.flies or not fights_up_close(foe):
                answered += foe.sheet.threat
            else:
                answered += 0.5 * foe.sheet.threat if foe.sheet.has_ranged_attack else 0.0
                reach = max(reach, foe.sheet.best_range)
                needed = max(needed, foe.width + foe.sheet.best_range)
    if answered > 0.3 * threat or (me.height < needed and not can_fly_to(fight, me, needed)):
        return 0
    if me.sheet.longest_reach > reach:
        return needed
    for power in me.sheet.powers:
        recharges = power.counter >= 0 and me.sheet.counters[power.counter].recharge != 0
        if recharges and power.effect.damage and power.shape and power.size > reach:
            return needed
    return 0


# inline
def can_bonus_disengage(fight: Battle, me: Creature) -> bool:
    quick = me.trait_flags & trait_flags.BONUS_DISENGAGE != 0 and fight.turn.bonus_action
    return (
        quick
        and not me.status_flags & status_flags.NO_ACTIONS
        and not movement.is_disengaged(fight, me)
    )


# inline
def fights_up_close(creature: Creature) -> bool:
    return creature.sheet.best_range <= 3


def will_come_within_reach(me: Creature, foe: Creature) -> bool:
    """Whether it is worth waiting for with a readied attack."""
    within = foe.sheet.best_range <= me.sheet.best_range
    return within and fights_up_close(foe) and not foe.sheet.has_ranged_attack


def should_advance(fight: Battle, me: Creature, foe: Creature) -> bool:
    """With its action spent, someone who fights up close walks on towards a foe who shoots."""
    if fight.ground.brawl or me.readied or me.cover or not fights_up_close(me):
        return False
    shoots = foe.sheet.has_ranged_attack or not fights_up_close(foe)
    if not shoots or foe.height != me.height or movement.paces_to_walk(fight, me) < 2:
        return False
    far = fight.ground.distance(me, foe) > me.sheet.best_range
    return far and cost_of_leaving(fight, me) == 0.0 and zone_harm_at(fight, me, foe) == 0.0


def best_distance(fight: Battle, me: Creature, foe: Creature) -> i64:
    behind_a_wall = fight.ground.distance(me, foe) >= OUT_OF_SIGHT
    return me.sheet.best_range if behind_a_wall or may_harm(fight, me, foe) else i64(1)


def approach_square(fight: Battle, me: Creature, target: Creature, within: i64, paces: i64) -> i64:
    """The square to go to. If a crowd bars the way to one foe, it takes another."""
    square = paths.approach(fight, me, target, within, paces)
    if me.fights(target) and paths.paces_to_goal(fight, me, square, 0, target, within) > 0:
        nearby = fight.spatial_index.foes_near(me, within + paces // 2, fight.nearby_outer)
        for place in range(nearby.count):
            foe = fight.creatures[nearby.indices[place]]
            if foe is target or not me.fights(foe) or foe.height != me.height:
                continue
            near = fight.ground.distance(me, foe) <= within + paces // 2
            if near and attack_value.is_worth_targeting(fight, me, foe):
                other = paths.approach(fight, me, foe, within, paces)
                if paths.paces_to_goal(fight, me, other, 0, foe, within) == 0:
                    return other
    return square


def value_of_dashing(fight: Battle, me: Creature) -> float:
    """What a dash is worth to someone who fights up close, and is being shot at from afar."""
    nearest = fight.nearest_foe(me)
    if nearest == NOBODY or not fights_up_close(me) or me.speed == 0 or me.cover:
        return 0.0
    foe = fight.creatures[nearest]
    far = me.sheet.best_range < fight.ground.distance(me, foe) < OUT_OF_SIGHT
    if (
        not far
        or foe.height != me.height
        or not foe.sheet.has_ranged_attack
        or me.sheet.hits_per_round == 0.0
    ):
        return 0.0
    return 0.3 * min(me.sheet.threat, 3.0 * foe.sheet.threat + 0.3 * foe.apparent_health())


def safe_distance(me: Creature, foe: Creature) -> i64:
    return min(foe.speed + foe.sheet.best_range + 1, me.sheet.best_range)


def safe_height(fight: Battle, me: Creature) -> i64:
    """Just above the reach of the foes who fight on foot, if it can get there."""
    needed: i64 = 0
    for foe in fight.creatures:
        if me.fights(foe) and not foe.flies:
            reach: i64 = foe.sheet.best_range if fights_up_close(foe) else i64(1)
            needed = max(needed, foe.width + reach)
    return needed if needed > me.height and can_fly_to(fight, me, needed) else me.height


def is_in_harmful_zone(fight: Battle, me: Creature) -> bool:
    """Whether a zone that it could walk out of would do more to it than the foes at hand."""
    if fight.ground.brawl or not fight.zones:
        return False
    return zone_harm_at(fight, me, me) > 0.3 * cost_of_leaving(fight, me)


def nearest_safe_square(fight: Battle, me: Creature, paces: i64) -> i64:
    ground = fight.ground
    x, y = me.x, me.y
    fight.search.begin(ground, me, paces // 2)
    for length in range(i64(1), paces // 2 + 1):
        for dx in range(-length, length + 1):
            for dy in range(-length, length + 1):
                if ground.paces_across(dx, dy) >> 1 == length:
                    me.x, me.y = x + dx, y + dy
                    safe = zone_harm_at(fight, me, me) == 0.0
                    me.x, me.y = x, y
                    if safe and fight.search.can_stop_at(ground, me, paces, x + dx, y + dy):
                        return square_at(x + dx, y + dy)
    return square_of(me)


def act_after_action(fight: Battle, me: Creature) -> i64:
    """With the action spent: hide if one can, and get out of reach if one is better at range."""
    turn = fight.turn
    quick = turn.bonus_action
    if (
        quick
        and can_hide_as_bonus_action(fight, me)
        and not me.flags & flags.HIDDEN
        and can_hide(fight, me)
    ):
        return act_of(actions.HIDE, 1)
    if (
        not turn.just_moved
        and is_in_harmful_zone(fight, me)
        and movement.paces_to_walk(fight, me) >= 2
    ):
        return move_or_pick_up(fight, me)
    if fight.ground.brawl or turn.just_moved or me.cover or me.readied or fights_up_close(me):
        return actions.END_TURN
    if me.flies and safe_height(fight, me) != me.height and cost_of_leaving(fight, me) == 0.0:
        return actions.FLY
    foe = fight.creatures[fight.nearest_foe(me)]
    if me.height and not foe.flies:
        return actions.END_TURN
    near = fights_up_close(foe) and fight.ground.distance(me, foe) < safe_distance(me, foe)
    if not near or movement.paces_to_walk(fight, me) < 2:
        return actions.END_TURN
    if movement.is_disengaged(fight, me) or cost_of_leaving(fight, me) == 0.0:
        return move_or_pick_up(fight, me)
    return (
        act_of(actions.DISENGAGE, 1)
        if quick and me.trait_flags & trait_flags.BONUS_DISENGAGE
        else i64(actions.END_TURN)
    )
