"""Making an attack: the target, the roll, and the hit."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.fight import NOBODY
from holmgang.systems.dnd5e import (
    advantage,
    codes,
    events,
    hands,
    health,
    riders,
    statuses,
    triggers,
)
from holmgang.systems.dnd5e.creature import Creature
from holmgang.systems.dnd5e.effects import (
    ACTION,
    BEING_ATTACKED,
    BONUS_ACTION,
    OWN_ATTACK,
    WHEN_HIT,
    WHEN_HIT_IN_MELEE,
    Attack,
    Effect,
    Power,
)
from holmgang.systems.dnd5e.rolls import ATTACK_ROLL, CRITICAL, FAILURE
from holmgang.systems.dnd5e.routines import BARRED, NO_MORE_ATTACKS
from holmgang.systems.dnd5e.senses import cover_bonus, may_harm, show_oneself
from holmgang.systems.dnd5e.state import Battle
from holmgang.systems.dnd5e.terms import (
    ASSASSINATE,
    BLINDED,
    PARALYZED,
    SLOWED,
    SURPRISED,
    UNCONSCIOUS,
)

# The game master's word for a place with nothing in it.
NOTHING_THERE: Final = 0


def in_range(fight: Battle, attacker: Creature, target: Creature, attack: Attack) -> bool:
    if attack.picky and not riders.suits(fight, attacker, target, attack):
        return False
    near = fight.ground.distance(attacker, target) <= attack.farthest
    return near and may_harm(fight, attacker, target)


def attack_action(fight: Battle, attacker: Creature, number: i64) -> None:
    turn = fight.turn
    turn.action = False
    turn.stage = attacker.sheet.stages[turn.stage].after[number]
    if turn.stage == BARRED:
        # The game master has allowed it, but it opens no routine.
        turn.stage = NO_MORE_ATTACKS
    if attacker.flags & SLOWED:
        fight.spend(attacker, ACTION)
    if attacker.sheet.weapons:
        attack = attacker.sheet.attacks[number]
        if attack.weapon >= 0:
            hands.wield(fight, attacker, attack)
    aim(fight, attacker, number, codes.IN_THE_ACTION)


def second_weapon(fight: Battle, attacker: Creature, number: i64) -> None:
    attack = attacker.sheet.attacks[number]
    hands.release(attacker, attack, hands.second_hand(fight, attacker, attack))
    fight.spend(attacker, BONUS_ACTION)
    aim(fight, attacker, number, codes.AS_SECOND_WEAPON)


def can_follow_up(fight: Battle, attacker: Creature) -> bool:
    turn = fight.turn
    if turn.follow_up == NOBODY or not turn.bonus_action:
        return False
    if turn.follow_up_on == NOBODY:
        return True
    attack = attacker.sheet.attacks[turn.follow_up]
    return in_range(fight, attacker, fight.creatures[turn.follow_up_on], attack)


def follow_up(fight: Battle, attacker: Creature, number: i64) -> None:
    """The bonus attack that Pounce or Rampage has earned."""
    target = fight.turn.follow_up_on
    fight.turn.follow_up = fight.turn.follow_up_on = NOBODY
    fight.spend(attacker, BONUS_ACTION)
    if target == NOBODY:
        aim(fight, attacker, number, codes.AS_FOLLOW_UP)
    else:
        triggers.happens(fight, codes.ATTACKS, attacker)
        fight.then(codes.STRIKE, attacker.index, target, number, codes.AS_FOLLOW_UP)


def aim(fight: Battle, attacker: Creature, number: i64, occasion: i64) -> None:
    target = fight.choose(codes.ATTACK_TARGET, attacker.index, 0, number)
    triggers.happens(fight, codes.ATTACKS, attacker)
    step: i64 = codes.STRIKE_A_THING if target == NOBODY else codes.STRIKE
    fight.then(step, attacker.index, max(target, i64(0)), number, occasion)


def strike(fight: Battle, attacker: Creature, target: Creature, number: i64, occasion: i64) -> None:
    attack = attacker.sheet.attacks[number]
    distance = fight.ground.distance(attacker, target)
    reasons = advantage.on_attack(fight, attacker, target, attack, distance)
    cover = cover_bonus(fight, target, attacker)
    ac = target.ac + cover
    lean = advantage.lean_of(reasons)
    roll = fight.d20.set(ATTACK_ROLL, attack.to_hit, lean, ac, attacker.attack_dice)
    may_answer = target.sheet.answers & hit_by(attack.melee) != 0 and target.can_react()
    if may_answer:
        roll.margin = best_guard(target, attack.melee)
    outcome = fight.roll(roll, "attack", attacker.index)
    helpless = outcome != FAILURE and target.flags != 0 and is_helpless(attacker, target, distance)
    if fight.listening:
        tell(fight, attacker, target.index, attack, occasion, reasons, ac, cover, outcome, helpless)
    if fight.lasting or attacker.flags or attacker.cover:
        after_the_roll(fight, attacker, target)
    if outcome == FAILURE:
        return
    if helpless:
        outcome = CRITICAL
    if may_answer:
        how = 32 * (lean + 1) + 8 * occasion + outcome
        fight.then(codes.ANSWER_HIT, attacker.index, target.index, number, how)
    else:
        land(fight, attacker, target, attack, occasion, outcome, lean)


def is_helpless(attacker: Creature, target: Creature, distance: i64) -> bool:
    """Whether any hit on it is critical."""
    if attacker.flags & ASSASSINATE and target.flags & SURPRISED:
        return True
    return distance <= 1 and target.flags & (PARALYZED | UNCONSCIOUS) != 0


def hit_by(melee: bool) -> i64:
    """The reactions that such a hit allows."""
    return WHEN_HIT | WHEN_HIT_IN_MELEE if melee else WHEN_HIT


def after_the_roll(fight: Battle, attacker: Creature, target: Creature | None) -> None:
    show_oneself(fight, attacker)
    statuses.end_by(fight, attacker, OWN_ATTACK)
    if target is not None:
        statuses.use_up_help(fight, attacker, target.index)
        statuses.end_by(fight, target, BEING_ATTACKED)


def guard_of(power: Power) -> i64:
    """What a reaction to a hit adds to armour class."""
    status = power.effect.status
    return status.ac if status is not None and power.answers & hit_by(True) else 0


def added_guard(target: Creature, power: Power) -> i64:
    """Nothing if it is up already, since two castings of one spell do not add up."""
    for active in target.actives:
        if active.status.name == power.name:
            return 0
    return guard_of(power)


def best_guard(target: Creature, melee: bool) -> i64:
    best: i64 = 0
    for power in target.sheet.powers:
        if power.answers & hit_by(melee) and (power.counter < 0 or target.left[power.counter] > 0):
            best = max(best, added_guard(target, power))
    return best


def hit_of(attacker: Creature, attack: Attack, occasion: i64) -> Effect:
    if attack.hurt_hit is not None and 2 * attacker.hp <= attacker.most_hp():
        return attack.hurt_hit
    second = attack.second_hit
    return second if occasion == codes.AS_SECOND_WEAPON and second is not None else attack.hit


def land(
    fight: Battle,
    attacker: Creature,
    target: Creature,
    attack: Attack,
    occasion: i64,
    outcome: i64,
    lean: i64,
) -> None:
    if attack.riders or target.sheet.answers:
        by: i64 = codes.BY_A_CRITICAL_HIT if outcome == CRITICAL else codes.BY_A_HIT
        riders.add(fight, attacker, target, attack, by, lean)
    how: i64 = codes.CRITICALLY if outcome == CRITICAL else codes.IN_FULL
    fight.then(
        codes.AFFECT, attacker.index, target.index, hit_of(attacker, attack, occasion).index, how
    )


def strike_a_thing(fight: Battle, attacker: Creature, number: i64, occasion: i64) -> None:
    """An object or a place: the game master names its armour class and keeps its hit points."""
    attack = attacker.sheet.attacks[number]
    ac = fight.choose(codes.ARMOUR_OF_THING, NOBODY, attacker.index, 0)
    reasons = advantage.of_weapon(fight, attacker, attack, attack.reach)
    reasons |= advantage.of_attacker(fight, attacker)
    if attacker.flags & BLINDED and not attacker.sheet.blindsight:
        reasons |= advantage.UNSEEN_TARGET
    lean = advantage.lean_of(reasons)
    roll = fight.d20.set(ATTACK_ROLL, attack.to_hit, lean, ac, attacker.attack_dice)
    outcome = fight.roll(roll, "attack", attacker.index)
    if ac == NOTHING_THERE:
        outcome = FAILURE
    if fight.listening:
        tell(fight, attacker, NOBODY, attack, occasion, reasons, ac, 0, outcome, False)
    after_the_roll(fight, attacker, None)
    hit = hit_of(attacker, attack, occasion)
    if outcome != FAILURE and hit.damage:
        how: i64 = codes.CRITICALLY if outcome == CRITICAL else codes.IN_FULL
        health.deal_damage(fight, attacker, None, hit, how)


def tell(
    fight: Battle,
    attacker: Creature,
    whom: i64,
    attack: Attack,
    occasion: i64,
    reasons: i64,
    ac: i64,
    cover: i64,
    outcome: i64,
    helpless: bool,
) -> None:
    fight.tell(
        events.Attacked(
            attacker.index,
            None if whom == NOBODY else int(whom),
            attack.name,
            attack.verb,
            codes.OCCASIONS[occasion],
            fight.throw,
            attack.modifiers,
            advantage.leaning(reasons),
            None if whom == NOBODY and ac == NOTHING_THERE else int(ac),
            cover,
            "miss"
            if outcome == FAILURE
            else "critical hit"
            if outcome == CRITICAL
            else "critical hit on the helpless"
            if helpless
            else "hit",
        )
    )
