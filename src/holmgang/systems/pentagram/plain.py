"""The `plain` tactic, and what the game master is taken to say when nobody is there to ask."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core import paths
from holmgang.core.fight import NOBODY, YES
from holmgang.core.ground import square_of
from holmgang.systems.pentagram import attacks, edge, engagement, movement, steps, turns
from holmgang.systems.pentagram.legal_choices import LARGEST_AMOUNT
from holmgang.systems.pentagram.pool import Pool
from holmgang.systems.pentagram.sheet import ACROBATICS, AGILITY, Weapon
from holmgang.systems.pentagram.state import Battle, Combatant


class Plain:
    """Close with the nearest foe and attack it with the first weapon, whatever the dice."""

    def __init__(self, min_pool: i64) -> None:
        # Pools of its own to think with, so that asking it changes nothing in the fight.
        self.pool = Pool(min_pool)
        self.their_pool = Pool(min_pool)

    def opens_with(self, fight: Battle, me: Combatant) -> i64:
        return me.weapons[0].opening_skill()

    def action(self, fight: Battle, me: Combatant) -> i64:
        turn = fight.turn
        if me.prone and turn.side_action:
            return steps.GET_UP
        if turn.main_action:
            # Once engaged, it takes the first weapon that it can use.
            for weapon in me.weapons:
                if turns.has_target(fight, me, weapon.number):
                    return steps.ATTACK + weapon.number
                if me.is_free() and me.may_attack_with(weapon):
                    break
            if not me.is_free():
                return pace_to_close_in(fight, me)
            if turns.may(fight, me, steps.RUN):
                reach = me.weapons[0].reach
                foe = fight.combatants[
                    paths.foe_to_approach(fight, me, fight.nearest_foe(me), reach)
                ]
                return pace_to_attack(fight, me, foe, reach)
        closes = turn.moved and not me.weapons[0].ranged
        return steps.ENGAGE if closes and turns.may(fight, me, steps.ENGAGE) else steps.END_TURN

    def target(self, fight: Battle, me: Combatant, weapon: Weapon) -> i64:
        nearest: i64 = NOBODY
        least: i64 = 0
        for who in range(fight.spatial_index.start_of_foes(me.side), len(fight.everyone)):
            foe = fight.combatants[who]
            if engagement.can_attack(fight, me, weapon, foe):
                distance = fight.ground.distance(me, foe)
                if distance <= 1:
                    return foe.index
                if nearest == NOBODY or distance < least:
                    nearest = foe.index
                    least = distance
        return nearest

    def engages(self, fight: Battle, me: Combatant) -> i64:
        nearest: i64 = NOBODY
        least: i64 = 0
        for who in range(fight.spatial_index.start_of_foes(me.side), len(fight.everyone)):
            foe = fight.combatants[who]
            distance = fight.ground.distance(me, foe)
            if (nearest == NOBODY or distance < least) and engagement.can_engage(fight, me, foe):
                if fight.ground.brawl:
                    return who
                nearest = foe.index
                least = distance
        return nearest

    def defence(self, fight: Battle, me: Combatant, attacker: Combatant, against: Weapon) -> i64:
        return strongest_defence(self.their_pool, me, against)

    def purchase(self, fight: Battle, me: Combatant, attacker: Combatant) -> i64:
        if fight.edge_budget.counters == 0:
            for number in range(i64(len(me.sheet.weapons))):
                if edge.may_buy(fight, me, steps.COUNTERATTACK + number):
                    return steps.COUNTERATTACK + number
        return steps.SHED_STRESS if me.stress > 0 else steps.GIVE_STRESS

    def square(self, fight: Battle, me: Combatant, action: i64) -> i64:
        budget = movement.paces(fight, me, action)
        if action == steps.FLEE:
            return paths.escape_square(fight, me, budget)
        if not me.is_free():
            return close_in(fight, me, action)
        reach = me.weapons[0].reach
        foe = fight.combatants[paths.foe_to_approach(fight, me, fight.nearest_foe(me), reach)]
        return paths.approach(fight, me, foe, reach, budget)

    def step_to(self, fight: Battle, me: Combatant) -> i64:
        best: i64 = NOBODY
        most: i64 = -1
        for number in range(i64(movement.SQUARES_AROUND)):
            square = movement.step_square(fight, me, number)
            if square != NOBODY:
                # Among equals, straight back.
                straight = number % 5 == 2 or number // 5 == 2
                room = 2 * paths.distance_to_nearest_foe(fight, me, square) + (1 if straight else 0)
                if room > most:
                    best = square
                    most = room
        return best

    def blow_in_the_back(self, fight: Battle, me: Combatant, runaway: Combatant) -> i64:
        for weapon in me.weapons:
            if engagement.can_lunge(fight, me, weapon, runaway):
                return weapon.number
        return NOBODY

    def luck_against(self, fight: Battle, me: Combatant, wounds: i64) -> i64:
        return 0

    def breaks(self, fight: Battle, me: Combatant, foe: Combatant, packed: i64) -> bool:
        return True

    def leaves(self, fight: Battle, me: Combatant) -> bool:
        return False


def nearest_holder(fight: Battle, me: Combatant) -> Combatant:
    nearest = fight.combatants[me.engaged[0]]
    for index in me.engaged:
        if fight.ground.distance(me, fight.combatants[index]) < fight.ground.distance(me, nearest):
            nearest = fight.combatants[index]
    return nearest


def close_in(fight: Battle, me: Combatant, action: i64) -> i64:
    """Where someone who is held at bay goes."""
    budget = movement.paces(fight, me, action)
    square = paths.approach(fight, me, nearest_holder(fight, me), me.reach, budget)
    return square if engagement.is_closing_in(fight, me, square) else square_of(me)


def pace_to_close_in(fight: Battle, me: Combatant) -> i64:
    """The shortest move that lets someone who is held at bay strike back, if it may make any."""
    if turns.may(fight, me, steps.HALF_MOVE):
        square = close_in(fight, me, steps.HALF_MOVE)
        left = fight.ground.distance_from(square, me, nearest_holder(fight, me))
        if left <= me.reach + engagement.LUNGE:
            return steps.HALF_MOVE
    return steps.FULL_MOVE if turns.may(fight, me, steps.FULL_MOVE) else steps.END_TURN


def strongest_defence(pool: Pool, me: Combatant, against: Weapon) -> i64:
    """The largest dice times skill. A tie goes to the first weapon, then the shield."""
    best: i64 = steps.DECLINE
    most: i64 = 0
    for defence in range(i64(steps.DECLINE + 1), attacks.last_defence(me) + 1):
        if attacks.may_defend(me, defence, against):
            dice = attacks.defence_pool(pool, me, defence, against).dice()
            strength = dice * pool.level
            if dice > 0 and (strength > most or (strength == most and best < steps.PARRY)):
                best = defence
                most = strength
    return best


def gets_there(fight: Battle, me: Combatant, foe: Combatant, reach: i64, action: i64) -> bool:
    if fight.ground.straight_distance(me, me.x, me.y, foe) > reach + movement.metres(me, action):
        return False
    square = paths.approach(fight, me, foe, reach, movement.paces(fight, me, action))
    return fight.ground.distance_from(square, me, foe) <= reach


def pace_to_attack(fight: Battle, me: Combatant, foe: Combatant, reach: i64) -> i64:
    """The shortest move that brings the foe within reach, or else a run."""
    if gets_there(fight, me, foe, reach, steps.HALF_MOVE):
        return steps.HALF_MOVE
    return steps.FULL_MOVE if gets_there(fight, me, foe, reach, steps.FULL_MOVE) else steps.RUN


def default_ruling(fight: Battle, choice: i64, whom: i64, what: i64) -> i64:
    if choice == steps.MISHAP:
        return steps.FALL if fight.scene.ground_trips else steps.SHORTER_MOVE
    if choice == steps.KIND_OF_CHECK:
        return steps.PLAIN_CHECK
    if choice == steps.ATTRIBUTE:
        return AGILITY
    if choice == steps.SKILL:
        return ACROBATICS
    if choice == steps.DIFFICULTY:
        return 2
    if choice == steps.OPPONENT or choice == steps.AFFECTED:
        return fight.nearest_foe(fight.combatants[whom])
    if choice == steps.EFFECT:
        return steps.STORY_ONLY
    return min(1 + what, i64(LARGEST_AMOUNT)) if choice == steps.AMOUNT else i64(YES)
