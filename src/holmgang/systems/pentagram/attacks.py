"""Rules 14 to 17 and 21 to 24: attack, defence and damage."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.fight import NOBODY
from holmgang.systems.pentagram import checks, codes, edge, engagement, events, health
from holmgang.systems.pentagram.pool import Pool
from holmgang.systems.pentagram.rolls import LOST, WON
from holmgang.systems.pentagram.sheet import (
    ACROBATICS,
    AGILITY,
    HELD,
    KINDS,
    MELEE,
    PHYSIQUE,
    THROWN,
    Weapon,
)
from holmgang.systems.pentagram.state import Battle, Figure


def attack_pool(fight: Battle, pool: Pool, attacker: Figure, weapon: Weapon, distance: i64) -> Pool:
    checks.gather_to_act(fight, pool, attacker, weapon.attribute, weapon.skill)
    pool.distance = weapon.range_penalty(distance)
    return pool


def last_defence(defender: Figure) -> i64:
    return codes.PARRY + i64(len(defender.sheet.weapons)) - 1


def may_defend(defender: Figure, defence: i64, against: Weapon) -> bool:
    if defence >= codes.PARRY:
        return not against.ranged and defender.sheet.weapons[defence - codes.PARRY].parries
    return defence != codes.BLOCK or (against.ranged and defender.sheet.shield)


def defence_pool(pool: Pool, defender: Figure, defence: i64, against: Weapon) -> Pool:
    if defence >= codes.PARRY:
        parrying = defender.sheet.weapons[defence - codes.PARRY]
        checks.gather(pool, defender, parrying.attribute, MELEE)
    elif defence == codes.BLOCK:
        checks.gather(pool, defender, PHYSIQUE, MELEE)
    else:
        skill = MELEE if defence == codes.DUCK_WITH_MELEE else ACROBATICS
        checks.gather(pool, defender, AGILITY, skill)
        if against.kind == HELD and not against.small:
            pool.ducking = 1
    if against.ranged:
        pool.missile = 1 if against.kind == THROWN else 2
    return pool


def strike(fight: Battle, attacker: Figure, target: Figure, number: i64, manner: i64) -> None:
    if not attacker.is_standing() or not target.is_standing():
        return
    weapon = attacker.sheet.weapons[number]
    attacker.used[number] += 1
    if not weapon.ranged and manner == codes.ORDINARY:
        engagement.engage(fight, attacker, target)
    defence: i64 = codes.DECLINE
    if target.aware and manner != codes.IN_THE_BACK:
        defence = fight.choose(codes.DEFENCE, target.index, attacker.index, number)
    attack = attack_pool(
        fight, fight.pool, attacker, weapon, fight.ground.distance(attacker, target)
    )
    theirs: Pool | None = None
    if defence != codes.DECLINE:
        theirs = defence_pool(fight.their_pool, target, defence, weapon)
        if defence >= codes.PARRY:
            target.used[defence - codes.PARRY] += 1
    outcome = checks.roll_opposed(fight, attack, theirs, "attack")
    hit = outcome >= WON + weapon.needs_edge
    if fight.listening:
        contest = checks.contest(fight, attack, theirs, outcome)
        tell_attack(fight, attacker, target, weapon, manner, defence, contest, hit)
    target.aware = True
    if defence != codes.DECLINE:
        health.stress(fight, target, 1, "defending")
    if hit:
        fight.then(codes.ROLL_DAMAGE, attacker.index, target.index, number, outcome - WON)
    elif outcome < LOST:
        counterable = manner == codes.ORDINARY and not weapon.ranged
        edge.win(fight, target, attacker, LOST - outcome, defence, counterable)


def tell_attack(
    fight: Battle,
    attacker: Figure,
    target: Figure,
    weapon: Weapon,
    manner: i64,
    defence: i64,
    contest: events.Contest,
    hit: bool,
) -> None:
    measured = weapon.ranged and not fight.ground.brawl
    fight.tell(
        events.Attacked(
            attacker.index,
            target.index,
            weapon.name,
            KINDS[weapon.kind],
            codes.MANNERS[manner],
            int(fight.ground.distance(attacker, target)) if measured else None,
            codes.DEFENCES[min(defence, i64(codes.PARRY))] if target.aware else "unaware",
            target.sheet.weapons[defence - codes.PARRY].name if defence >= codes.PARRY else None,
            contest,
            weapon.needs_edge,
            hit,
        )
    )


def strength_bonus(attacker: Figure, weapon: Weapon) -> i64:
    return i64(0) if weapon.ranged else attacker.sheet.strength_bonus


def damage_dice(fight: Battle, attacker: Figure, weapon: Weapon, edges: i64) -> i64:
    """Rules 16 and 24."""
    times: i64 = i64(1) if fight.rulings.strength_bonus_once else edges
    dice = weapon.damage + edges * weapon.bonus_damage + times * strength_bonus(attacker, weapon)
    return max(dice, i64(0))


def roll_damage(fight: Battle, attacker: Figure, target: Figure, number: i64, edges: i64) -> None:
    if not target.is_standing():
        return
    weapon = attacker.sheet.weapons[number]
    roll = fight.damage.of(damage_dice(fight, attacker, weapon, edges), target.sheet.protection)
    wounds = fight.roll(roll, "damage", attacker.index) if roll.dice else checks.no_roll(fight)
    if fight.listening:
        fight.tell(
            events.DamageRolled(
                weapon.damage,
                edges,
                weapon.bonus_damage,
                strength_bonus(attacker, weapon),
                fight.rulings.strength_bonus_once,
                roll.dice,
                roll.protection,
                fight.throw,
                wounds,
            )
        )
    if wounds:
        # Wounds beyond those that put the target out count for nobody.
        felt = min(wounds, target.health())
        attacker.dealt += felt
        target.taken += felt
        health.wound(fight, target, wounds)


def strike_back(fight: Battle, attacker: Figure, runaway: Figure) -> None:
    """Rule 13: the blow in the back."""
    if attacker.is_standing() and runaway.is_standing():
        number = fight.choose(codes.BLOW_IN_THE_BACK, attacker.index, runaway.index, 0)
        if number != NOBODY:
            fight.then(codes.STRIKE, attacker.index, runaway.index, number, codes.IN_THE_BACK)
