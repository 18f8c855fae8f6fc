"""What an attack or a power is worth, in points of damage, as a player would reckon it."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.fight import NOBODY
from holmgang.core.fighter import DYING
from holmgang.systems.dnd5e import advantage, riders, statuses, terms
from holmgang.systems.dnd5e.creature import Creature
from holmgang.systems.dnd5e.effects import Attack, Effect, Power, Status
from holmgang.systems.dnd5e.health import after_defences
from holmgang.systems.dnd5e.landing import is_warded, works_on
from holmgang.systems.dnd5e.senses import cover_bonus
from holmgang.systems.dnd5e.state import Battle


def chance_of(bonus: i64, needed: i64, lean: i64) -> float:
    chance = float(min(max(21 + bonus - needed, i64(1)), i64(19))) / 20.0
    if lean == 0:
        return chance
    return 1.0 - (1.0 - chance) * (1.0 - chance) if lean > 0 else chance * chance


def of_attack(fight: Battle, me: Creature, foe: Creature, attack: Attack, distance: i64) -> float:
    """As if made from this distance."""
    lean = advantage.lean_of(advantage.on_attack(fight, me, foe, attack, distance))
    worth = of_harm(fight, foe, attack.hit)
    for rider in attack.riders:
        if riders.applies(fight, me, foe, rider, lean):
            worth += of_harm(fight, foe, rider)
            if rider.follow_up >= 0:
                worth += 0.4 * of_harm(fight, foe, me.sheet.attacks[rider.follow_up].hit)
    if distance <= 1 and foe.flags & (terms.PARALYZED | terms.UNCONSCIOUS):
        worth *= 1.6
    worth *= fight.preference(me, foe)
    return worth * chance_of(attack.to_hit, foe.ac + cover_bonus(fight, foe, me), lean)


def of_harm(fight: Battle, foe: Creature, effect: Effect) -> float:
    if not works_on(effect, foe) or is_warded(foe, effect):
        return 0.0
    damage = 0.0
    for part in effect.damage:
        if (foe.sheet.absorbs >> part.type) & 1:
            continue
        damage += part.mean * float(after_defences(foe, part.type, effect.made_of, 2, None)) / 2.0
    left = float(foe.hp + foe.temporary)
    # Most of all, damage is worth its share of what the foe would deal in its next rounds.
    share = min(damage / (left + 0.5 * damage + 0.01), 1.0)
    worth = 0.3 * min(damage, 2.0 * left) + share * (2.5 * foe.sheet.threat + 2.0)
    half = worth / 2.0 if effect.half_on_save else 0.0
    if effect.status is not None and damage < left:
        worth -= of_status(foe, effect.status)
    if effect.save == terms.NO_ABILITY:
        return worth
    lean = advantage.lean_of(advantage.on_save(fight, foe, effect.save, effect.magical))
    saved = chance_of(foe.sheet.saves[effect.save], effect.dc, lean)
    return worth * (1.0 - saved) + half * saved


def of_status(creature: Creature, status: Status) -> float:
    """What it is worth to the creature that gets it: less than nothing if it is bad."""
    if statuses.is_immune(creature, status):
        return 0.0
    for active in creature.actives:
        if active.status.name == status.name:
            return 0.0
    flags = status.flags & ~creature.flags
    share = 0.07 * float(status.ac) + 0.01 * float(status.speed)
    if status.attack_dice is not None:
        share += 0.08 * status.attack_dice.mean()
    if status.save_dice is not None:
        share += 0.02 * status.save_dice.mean()
    if flags & (terms.HELPLESS | terms.INCAPACITATED):
        share -= 1.3
    elif flags & (terms.BLINDED | terms.RESTRAINED | terms.SLOWED):
        share -= 0.6
    elif flags & (
        terms.POISONED | terms.FRIGHTENED | terms.ATTACKS_WORSE | terms.CHARMED | terms.WEAKENED
    ):
        share -= 0.35
    elif flags & (terms.PRONE | terms.GRAPPLED | terms.EASIER_TO_HIT):
        share -= 0.15
    if flags & (terms.INVISIBLE | terms.ATTACKS_BETTER | terms.HARDER_TO_HIT):
        share += 0.35
    if status.worsens_to is not None:
        share -= 1.0
    if status.each_turn is not None:
        share -= 0.3
    rounds = 3.0 if status.rounds == 0 else min(float(status.rounds), 3.0)
    if status.ended_by or status.only_knocks_prone:
        rounds = 1.0
    elif status.save_ends != terms.NO_ABILITY:
        rounds = min(rounds, 2.0)
    return share * rounds * creature.sheet.threat


def of_aid(ally: Creature, effect: Effect) -> float:
    worth = 0.0
    missing = float(ally.most_hp() - ally.hp)
    if effect.healing is not None and not ally.flags & terms.NO_HEALING:
        if ally.hp == 0:
            # Getting a friend up is worth its turns, and perhaps its life.
            worth += 14.0 + 2.0 * ally.sheet.threat + 3.0 * float(ally.failures)
        elif 3 * ally.hp <= ally.most_hp():
            worth += min(effect.healing.mean(), missing)
    elif effect.stabilises and ally.fate == DYING:
        worth += 1.0 + 5.0 * float(ally.failures)
    if ally.hp > 0:
        if effect.temporary is not None:
            worth += 0.5 * max(effect.temporary.mean() - float(ally.temporary), 0.0)
        if effect.status is not None:
            worth += of_status(ally, effect.status)
    return worth


def of_power_on(
    fight: Battle, me: Creature, power: Power, target: Creature, distance: i64
) -> float:
    if not power.harmful:
        return of_aid(target, power.effect) if target.side == me.side else 0.0
    if not me.fights(target):
        return 0.0
    if power.attack >= 0:
        return of_attack(fight, me, target, me.sheet.attacks[power.attack], distance)
    return of_harm(fight, target, power.effect) * fight.preference(me, target)


def price_of(me: Creature, power: Power) -> float:
    """What is given up: a slot or a use, and a spell that is already running."""
    if power.turns > 1 or (power.concentration and me.concentration != NOBODY):
        return 1000.0
    if power.counter >= 0 and me.sheet.counters[power.counter].recharge:
        return 0.15 * me.sheet.threat
    return 0.0 if power.counter < 0 else 1.5 * float(max(power.level, i64(1)))
