"""From a hit to its damage, with the smites, riders and statuses that add to it.

All of a hit's damage is rolled and resisted as one. A hit with nothing added takes a shorter way,
through an APPLY_EFFECT step.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.fight import NOBODY
from holmgang.systems.dnd5e.model import choices, events, status_flags, steps, trait_flags
from holmgang.systems.dnd5e.model.attack import Attack
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.constants import MAGICAL
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.d20 import CRITICAL
from holmgang.systems.dnd5e.model.effect import (
    ANY_ATTACK,
    ANY_WEAPON,
    OWN_HIT,
    STRENGTH_WEAPON,
    Damage,
    Effect,
    Status,
)
from holmgang.systems.dnd5e.model.flags import HAS_STATUSES, SUBDUES
from holmgang.systems.dnd5e.model.power import FREE, ON_OWN_HIT
from holmgang.systems.dnd5e.rules import (
    apply_effect,
    concentration,
    conditions,
    costs,
    hit_points,
    riders,
    wielding,
)
from holmgang.systems.dnd5e.rules.damage import Blow
from holmgang.systems.dnd5e.rules.targets import fits, works_on

# A HIT_DAMAGE step's last number has this bit and the occasion, and then three fields: a bit for
# each rider that joins the damage, the attacker's added power, and the target's reaction.
CRITICAL_BIT: Final = 1
RIDERS: Final = 8
ADDED: Final = 36
SOFTENER: Final = 48


# inline
def hit_of(attacker: Creature, attack: Attack, occasion: i64) -> Effect:
    if attack.hurt_hit is not None and 2 * attacker.hp <= attacker.most_hp():
        return attack.hurt_hit
    second = attack.second_hit
    return second if occasion == steps.AS_SECOND_WEAPON and second is not None else attack.hit


def to_add(fight: Battle, attacker: Creature, target: Creature, number: i64) -> list[int]:
    """The powers, such as a smite, that it could add to a hit with this attack."""
    return [
        place
        for place, power in enumerate(attacker.sheet.powers)
        if power.answers == ON_OWN_HIT
        and int(number) in power.with_attack
        and works_on(power.effect, target)
        and fits(fight, attacker, power, target)
        and costs.can_pay(fight, attacker, power)
    ]


def land(
    fight: Battle,
    attacker: Creature,
    target: Creature,
    number: i64,
    occasion: i64,
    outcome: i64,
    advantage: i64,
    softener: i64 = NOBODY,
) -> None:
    """The attack has hit. `reaction` is the target's power that reduces the damage, if any."""
    attack = attacker.sheet.attacks[number]
    critical = outcome == CRITICAL
    by: i64 = steps.BY_A_CRITICAL_HIT if critical else steps.BY_A_HIT
    more = (softener + 1) << SOFTENER
    if attacker.sheet.answers & ON_OWN_HIT and to_add(fight, attacker, target, number):
        added = fight.choose(
            choices.ADD_TO_HIT, attacker.index, target.index, 2 * number + (1 if critical else 0)
        )
        if added != NOBODY:
            power = attacker.sheet.powers[added]
            costs.pay(fight, attacker, power, FREE)
            costs.reward(fight, attacker, power)
            if power.concentration:
                concentration.concentrate(fight, attacker, added)
                fight.then(steps.SPELL_DONE, attacker.index, 0, added)
            if power.effect.joins_hit:
                more |= (added + 1) << ADDED
            else:
                fight.then(steps.SAVE, attacker.index, target.index, power.effect.index, by)
    if attack.on_hit or target.sheet.answers or target.flags & HAS_STATUSES:
        more |= riders.add(fight, attacker, target, attack, by, advantage) << RIDERS
    if (
        more
        or (attacker.flags | target.flags) & (HAS_STATUSES | SUBDUES)
        or attacker.rust
        or attacker.sapped
    ):
        more |= 4 * occasion + (CRITICAL_BIT if critical else 0)
        fight.then(steps.BLOW, attacker.index, target.index, number, more)
    else:
        how: i64 = steps.CRITICALLY if critical else steps.IN_FULL
        fight.then(
            steps.AFFECT,
            attacker.index,
            target.index,
            hit_of(attacker, attack, occasion).index,
            how,
        )


def comes_with(status: Status, attack: Attack) -> bool:
    if status.extra_on == ANY_ATTACK:
        return True
    if attack.spell or (status.extra_on != ANY_WEAPON and not attack.melee):
        return False
    return status.extra_on != STRENGTH_WEAPON or attack.by_strength


def of_statuses(attacker: Creature, target: Creature, attack: Attack) -> list[Effect]:
    extras: list[Effect] = []
    if attack.hit.damage:
        for status in attacker.statuses:
            extra = status.extra_damage
            # Damage with no type of its own is the weapon's, and not the spell's.
            if (
                extra is not None
                and comes_with(status, attack)
                and (not target.is_immune_to_spell(status.level) or extra.damage[0].follows)
            ):
                extras.append(extra)
        for active in target.actives:
            mark = active.status.mark
            if (
                mark is not None
                and active.source == attacker.index
                and comes_with(active.status, attack)
            ):
                extras.append(mark)
    return extras


def gathered(hit: Effect, extras: list[Effect]) -> list[Damage]:
    parts = list(hit.damage)
    for extra in extras:
        for part in extra.damage:
            place: i64 = len(parts)
            type = parts[0].type if part.follows and parts else part.type
            for index in range(i64(len(parts))):
                if parts[index].type == type or (parts[index].follows and place == index):
                    place = index + 1
            parts.insert(place, part)
    return parts


def extras_of(
    fight: Battle, attacker: Creature, target: Creature, attack: Attack, joining: i64, added: i64
) -> list[Effect]:
    """The riders that have a bit in `joining`, what statuses give, and the power that was added."""
    extras = [
        attack.on_hit[place]
        for place in range(i64(len(attack.on_hit)))
        if place < riders.MOST_JOINING and (joining >> place) & 1
    ]
    extras += of_statuses(attacker, target, attack)
    for extra in extras:
        if extra.name != attack.name:
            fight.note(attacker, "rider", FREE, extra.name)
    if added >= 0:
        extras.append(attacker.sheet.powers[added].effect)
    return extras + [then for extra in extras for then in extra.also if works_on(then, target)]


def deal(fight: Battle, attacker: Creature, target: Creature, number: i64, more: i64) -> None:
    attack = attacker.sheet.attacks[number]
    hit = hit_of(attacker, attack, (more >> 2) & 7)
    joining = (more >> RIDERS) & ((1 << (ADDED - RIDERS)) - 1)
    added = ((more >> ADDED) & 0xFFF) - 1
    parts = hit.damage
    if joining or added >= 0 or attacker.has_extras or target.has_extras:
        parts = gathered(hit, extras_of(fight, attacker, target, attack, joining, added))
    enchanted = attacker.status_flags & status_flags.MAGIC_WEAPONS != 0
    blow = Blow(parts, hit.made_of | MAGICAL if enchanted else hit.made_of)
    blow.worn = wielding.rust_on(attacker, attack)
    if attack.by_strength:
        blow.worn += attacker.weakness()
    blow.feeble = attack.by_strength and attacker.status_flags & status_flags.ENFEEBLED != 0
    blow.knocks_out = attack.melee and attacker.flags & SUBDUES != 0
    softener = (more >> SOFTENER) - 1
    if softener >= 0:
        power = target.sheet.powers[softener]
        blow.halved = power.halves
        if power.lessens is not None:
            blow.lessened = hit_points.roll_points(fight, target, power.lessens, "extra die")
            if fight.listening:
                fight.tell(events.Lessened(target.index, power.name, fight.throw))
    corrodes = (
        target.trait_flags & trait_flags.CORRODES_WEAPONS != 0 and attack.melee and not enchanted
    )
    apply_effect.affect(
        fight,
        attacker,
        target,
        hit,
        steps.CRITICALLY if more & CRITICAL_BIT else steps.IN_FULL,
        blow,
    )
    if not attack.spell:
        conditions.end_by(fight, attacker, OWN_HIT)
    if corrodes and attack.piece >= 0:
        apply_effect.corrode(fight, attacker, attack)
