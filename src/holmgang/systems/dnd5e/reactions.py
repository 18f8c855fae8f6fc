"""Reactions to a hit, to damage and to a spell."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.fight import NOBODY
from holmgang.systems.dnd5e import attacks, blows, checks, codes, further, powers
from holmgang.systems.dnd5e.arms import Attack
from holmgang.systems.dnd5e.creature import Creature
from holmgang.systems.dnd5e.paying import can_pay, pay, reward
from holmgang.systems.dnd5e.rolls import NARROW
from holmgang.systems.dnd5e.senses import sees
from holmgang.systems.dnd5e.state import Battle
from holmgang.systems.dnd5e.targets import can_target, is_warded
from holmgang.systems.dnd5e.terms import DEX
from holmgang.systems.dnd5e.uses import (
    FREE,
    REACTION,
    WHEN_CAST,
    WHEN_DAMAGED,
    WHEN_HIT,
    WHEN_HIT_IN_MELEE,
    Power,
)

# A reaction to a hit is asked about its outcome plus this many times the attack's number.
PER_ATTACK: Final = 8


def can_answer(fight: Battle, user: Creature, power: Power, foe: Creature, when: i64) -> bool:
    if not power.answers & when or not user.can_react() or not can_pay(fight, user, power):
        return False
    needs_sight = power.answers == WHEN_HIT_IN_MELEE or power.halves or power.needs_sight
    if needs_sight and not sees(fight, user, foe):
        return False
    if power.effect.counters and is_warded(foe, power.effect, user):
        return False
    if power.attacks:
        return len(further.usable(fight, user, foe.index, power.attacks)) > 0
    return power.range == 0 or can_target(fight, user, power, foe)


def wards_off(power: Power, spell: str) -> bool:
    status = power.effect.status
    return status is not None and status.stops_spell == spell


def answers(fight: Battle, user: Creature, foe: Creature, when: i64, spell: str) -> list[int]:
    """The reactions that it could take. Against a spell, only those that stop it."""
    return [
        number
        for number, power in enumerate(user.sheet.powers)
        if can_answer(fight, user, power, foe, when) and (not spell or wards_off(power, spell))
    ]


def react(fight: Battle, user: Creature, number: i64, foe: Creature) -> None:
    power = user.sheet.powers[number]
    fight.spend(user, REACTION)
    if power.answers & (WHEN_CAST | WHEN_DAMAGED):
        powers.set_in_motion(fight, user, number, foe.index)
        return
    pay(fight, user, power, REACTION)
    # A parry is against the one attack, so it leaves nothing behind.
    if power.answers != WHEN_HIT_IN_MELEE:
        powers.release(fight, user, number, foe.index)
    else:
        reward(fight, user, power)


def to_hit(fight: Battle, target: Creature, attacker: Creature, attack: Attack) -> list[int]:
    return [
        number
        for number in answers(fight, target, attacker, attacks.hit_by(attack), "")
        if target.sheet.powers[number].against_weapon in attack.name.casefold()
    ]


def to_choose_from(fight: Battle, choice: i64, me: Creature, foe: Creature, what: i64) -> list[int]:
    if choice == codes.REACTION_TO_DAMAGE:
        return answers(fight, me, foe, WHEN_DAMAGED, "")
    if choice == codes.COUNTERSPELL:
        return answers(fight, me, foe, WHEN_CAST, "")
    if what < 0:
        return answers(fight, me, foe, WHEN_HIT, foe.sheet.effects[-1 - what].name)
    return to_hit(fight, me, foe, foe.sheet.attacks[what // PER_ATTACK])


def answer_casting(fight: Battle, me: Creature, caster: Creature, number: i64) -> None:
    if powers.pending_spell(fight, caster.index) is not None and answers(
        fight, me, caster, WHEN_CAST, ""
    ):
        chosen = fight.choose(codes.COUNTERSPELL, me.index, caster.index, number)
        if chosen != NOBODY:
            react(fight, me, chosen, caster)


def answer_hit(fight: Battle, attacker: Creature, target: Creature, number: i64, how: i64) -> None:
    outcome = how % 8
    chosen: i64 = NOBODY
    attack = attacker.sheet.attacks[number]
    if to_hit(fight, target, attacker, attack):
        hit = outcome + PER_ATTACK * number
        chosen = fight.choose(codes.REACTION_TO_HIT, target.index, attacker.index, hit)
    if chosen != NOBODY and target.sheet.powers[chosen].catch_dc:
        catch(fight, attacker, target, number, how, target.sheet.powers[chosen])
        return
    turned = (
        chosen != NOBODY
        and outcome == NARROW
        and attacks.added_guard(target, target.sheet.powers[chosen])
        >= attacks.best_guard(target, attack)
        > 0
    )
    if not turned:
        power = None if chosen == NOBODY else target.sheet.powers[chosen]
        softener = (
            chosen
            if power is not None and (power.halves or power.lessens is not None)
            else i64(NOBODY)
        )
        blows.land(fight, attacker, target, number, how // 8 % 4, outcome, how // 32 - 1, softener)
    if chosen != NOBODY:
        react(fight, target, chosen, attacker)
    if turned:
        fight.note(target, "hit turned", FREE, target.sheet.powers[chosen].name)


def catch(
    fight: Battle, attacker: Creature, target: Creature, number: i64, how: i64, power: Power
) -> None:
    """A missile that is caught does nothing."""
    fight.spend(target, REACTION)
    pay(fight, target, power, REACTION)
    reward(fight, target, power)
    if checks.saves(fight, target, DEX, power.catch_dc, power.name, False):
        fight.note(target, "hit turned", FREE, power.name)
    else:
        blows.land(fight, attacker, target, number, how // 8 % 4, how % 8, how // 32 - 1)


def answer_spell(fight: Battle, caster: Creature, target: Creature, index: i64, how: i64) -> None:
    """Shield may be cast against Magic Missile too. The choice names the effect from -1 down."""
    effect = caster.sheet.effects[index]
    fight.then(codes.SAVE, caster.index, target.index, index, how)
    if not is_warded(target, effect, caster) and answers(
        fight, target, caster, WHEN_HIT, effect.name
    ):
        chosen = fight.choose(codes.REACTION_TO_HIT, target.index, caster.index, -1 - index)
        if chosen != NOBODY:
            react(fight, target, chosen, caster)


def answer_damage(fight: Battle, hurt: Creature, foe: Creature) -> None:
    if answers(fight, hurt, foe, WHEN_DAMAGED, ""):
        chosen = fight.choose(codes.REACTION_TO_DAMAGE, hurt.index, foe.index, 0)
        if chosen != NOBODY:
            react(fight, hurt, chosen, foe)
