"""The attack roll, damage, free attacks, and health."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.dice import Dice
from holmgang.core.fight import NOBODY
from holmgang.core.fighter import OUT
from holmgang.systems.system16 import events
from holmgang.systems.system16.rolls import FUMBLE, HIT, MISS, OUTCOMES, PERFECT
from holmgang.systems.system16.sheet import Weapon
from holmgang.systems.system16.state import (
    AS_FREE_ATTACK,
    AT_ANY_RANGE,
    DAMAGE,
    FOR_NEXT_ROUND,
    FREE_ATTACK,
    FREE_WEAPON,
    STRIKE,
    Battle,
    Combatant,
)


def roll_health(fight: Battle, fighter: Combatant, life: bool) -> None:
    dice = fighter.sheet.life if life else fighter.sheet.endurance
    points = dice.constant
    if dice.groups:
        points = fight.roll(dice, "life" if life else "endurance", fighter.index)
        if fight.listening:
            fight.tell(events.HealthRolled(fighter.index, life, fight.throw))
    if life:
        fighter.life = fighter.full_life = max(points, i64(1))
    else:
        fighter.endurance = fighter.full_endurance = max(points, i64(0))


def strike(fight: Battle, attacker: Combatant, target: Combatant, number: i64, how: i64) -> None:
    if not attacker.is_standing() or not target.is_standing():
        return
    weapon = attacker.sheet.weapons[number]
    distance = fight.ground.distance(attacker, target)
    if distance > weapon.very_long and how != AT_ANY_RANGE:
        if fight.listening:
            fight.tell(events.IntentLost(attacker.index, target.index, True))
        return
    attacker.count_use(number)
    skill = attacker.sheet.skill(weapon)
    penalty = weapon.range_penalty(distance)
    outcome: i64 = HIT
    could_hit = True
    if not target.is_hit_automatically():
        roll = fight.check.attack(
            skill + penalty, fight.defence(target, attacker), fight.rulings.natural_20_always_hits
        )
        could_hit = roll.of_face(20) != MISS
        outcome = fight.roll(roll, "attack", attacker.index)
    if could_hit and weapon.harms:
        fight.stalemate.note_activity()
    if fight.listening:
        fight.tell(
            events.Attacked(
                attacker.index,
                target.index,
                weapon.name,
                how == AS_FREE_ATTACK,
                weapon.melee,
                skill,
                penalty,
                None if target.is_hit_automatically() else fight.throw,
                fight.defence(target, attacker),
                fight.cover(target, attacker),
                OUTCOMES[outcome],
            )
        )
    if outcome == FUMBLE:
        attacker.fumbled = FOR_NEXT_ROUND
    elif outcome >= HIT:
        fight.then(DAMAGE, attacker.index, target.index, number, outcome)


def damage_dice(fight: Battle, weapon: Weapon, outcome: i64) -> Dice:
    return weapon.doubled if outcome == PERFECT and fight.rulings.double_dice else weapon.damage


def damage(
    fight: Battle, attacker: Combatant, target: Combatant, number: i64, outcome: i64
) -> None:
    dice = damage_dice(fight, attacker.sheet.weapons[number], outcome)
    points = max(fight.roll(dice, "damage", attacker.index), i64(0))
    doubled = outcome == PERFECT and not fight.rulings.double_dice
    if doubled:
        points *= 2
    attacker.dealt += hurt(fight, target, points, doubled)


def hurt(fight: Battle, target: Combatant, points: i64, doubled: bool) -> i64:
    """Returns how much of it the target had left to lose."""
    endurance = target.endurance
    life = target.life
    target.endurance = max(endurance - points, i64(0))
    if points > endurance and (endurance == 0 or fight.rulings.overflow):
        target.life = max(life - (points - endurance), i64(0))
    # Damage beyond what the target had left counts for nobody.
    felt = endurance - target.endurance + life - target.life
    target.taken += felt
    if fight.listening:
        fight.tell(
            events.Damaged(
                target.index,
                fight.throw,
                doubled,
                points,
                (endurance, target.endurance),
                (life, target.life),
            )
        )
    if target.life == 0:
        target.fall(OUT)
        target.forget_intent()
        fight.end_if_decided()
    return felt


def give_free_attacks(fight: Battle, fighter: Combatant, going_to: i64) -> None:
    """Each foe next to the fighter gets one; if it goes somewhere, each that it leaves behind."""
    for foe in reversed(fight.combatants):
        if fight.threatens(foe, fighter) and (
            going_to == NOBODY or fight.ground.distance_from(going_to, fighter, foe) > 1
        ):
            fight.then(FREE_ATTACK, foe.index, fighter.index)


def free_attack(fight: Battle, attacker: Combatant, target: Combatant) -> None:
    if attacker.can_act() and target.is_standing():
        number = fight.choose(FREE_WEAPON, attacker.index, target.index, 0)
        if number != NOBODY:
            fight.then(STRIKE, attacker.index, target.index, number, AS_FREE_ATTACK)


def rest(fight: Battle, fighter: Combatant, long: bool) -> None:
    before = fighter.endurance
    if long:
        fighter.endurance = fighter.full_endurance
    elif not fighter.rested:
        fighter.endurance = min(before + fighter.full_endurance // 2, fighter.full_endurance)
    fighter.rested = True
    if fight.listening:
        fight.tell(events.Rested(fighter.index, long, (before, fighter.endurance)))
