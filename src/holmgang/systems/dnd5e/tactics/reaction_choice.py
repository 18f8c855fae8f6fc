"""How `smart` answers what it is asked out of turn, or in the middle of an attack."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.fight import NOBODY
from holmgang.systems.dnd5e.model import choices, flags
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.d20 import NARROW_HIT
from holmgang.systems.dnd5e.model.power import ON_FAILED_SAVE, ON_OWN_MISS, Power
from holmgang.systems.dnd5e.rules import attacks, hit_damage, movement, reactions, roll_modifiers
from holmgang.systems.dnd5e.tactics import attack_value, power_value
from holmgang.systems.dnd5e.tactics.status_value import is_out_of_action, mean_damage_of


def agrees(fight: Battle, choice: i64, me: Creature, whom: i64, what: i64) -> bool:
    if choice == choices.USE_SPARE_DIE:
        return 3 * what <= 2 * roll_modifiers.max_spare_die(me) + 1
    if choice == choices.PROTECT:
        return True
    if choice == choices.LEGENDARY_RESISTANCE:
        # It is kept for conditions, until the end is near.
        tags = what if whom == NOBODY else fight.creatures[whom].sheet.effects[what].save_against
        return tags & flags.ANY_CONDITION & ~flags.PRONE != 0 or 4 * me.hp <= me.effective_max_hp()
    if choice == choices.AVERT_EYES:
        effect = fight.creatures[whom].sheet.powers[what].effect
        return attack_value.value_of_harm(fight, me, effect) > 0.6 * me.sheet.threat
    foes: i64 = 0
    near = False
    for foe in fight.creatures:
        if me.fights(foe):
            distance = fight.ground.distance(me, foe)
            near = near or (
                distance <= movement.paces_to_walk(fight, me) // 2 + 1 and foe.height == me.height
            )
            foes += 1 if distance <= 1 else 0
    return near and foes <= 2


def is_affordable(fight: Battle, me: Creature, power: Power, gain: float) -> bool:
    return gain > power_value.price_of(fight, me, power)


def reaction(fight: Battle, choice: i64, me: Creature, foe: Creature, what: i64) -> i64:
    """The lowest slot comes first among the options."""
    numbers = reactions.to_choose_from(fight, choice, me, foe, what)
    if choice == choices.COUNTERSPELL:
        return counterspell(fight, me, foe.sheet.powers[what], numbers)
    damage = 10.0
    if choice == choices.REACTION_TO_HIT and what >= 0:
        damage = foe.sheet.attacks[what // reactions.PER_ATTACK].mean_damage
    for number in numbers:
        power = me.sheet.powers[number]
        if attacks.reaction_ac(power):
            turns = what < 0 or what % reactions.PER_ATTACK == NARROW_HIT
            gain = (
                2.0 * damage + (10.0 if 2 * me.hp <= me.effective_max_hp() else 0.0)
                if turns
                else 0.0
            )
        elif power.halves or power.catch_dc or power.lessens is not None:
            gain = damage / 2.0
        elif power.makes_attack:
            gain = me.sheet.threat
        else:
            gain = power_value.value_of_power_on(
                fight, me, power, foe if power.harmful else me, fight.ground.distance(me, foe)
            )
        if is_affordable(fight, me, power, gain):
            return number
    return NOBODY


def counterspell(fight: Battle, me: Creature, spell: Power, numbers: list[int]) -> i64:
    """With a slot that is sure to work if it has one. A cantrip or a trifle is let through."""
    for number in numbers:
        if me.sheet.powers[number].level >= spell.level:
            numbers = [number]
            break
    return (
        numbers[0]
        if is_affordable(fight, me, me.sheet.powers[numbers[0]], 9.0 * float(spell.level - 1))
        else NOBODY
    )


def power_to_add(fight: Battle, me: Creature, foe: Creature, what: i64) -> i64:
    """Nothing is wasted on a foe whom the hit should fell by itself."""
    attack = me.sheet.attacks[what // 2]
    best: i64 = NOBODY
    best_worth = 0.0
    if foe.is_standing() and foe.apparent_health() > attack.mean_damage:
        for number in hit_damage.powers_to_add(fight, me, foe, what // 2):
            power = me.sheet.powers[number]
            if not power.effect.damage and is_out_of_action(foe):
                continue
            doubled = mean_damage_of(power.effect) if what % 2 else 0.0
            value = attack_value.value_of_harm(
                fight, foe, power.effect, doubled
            ) - power_value.price_of(fight, me, power)
            if value > best_worth:
                best = number
                best_worth = value
    return best


def power_to_change_roll(fight: Battle, me: Creature, other: Creature, what: i64) -> i64:
    when = what & 0xFFFFF
    about = what >> 20
    for number in roll_modifiers.available_powers(fight, me, when, other, about):
        power = me.sheet.powers[number]
        gain = me.sheet.threat
        if power.lessens is not None and when == ON_OWN_MISS:
            # The hit is worth its damage, and the die is kept unless it is likely to do.
            gain = max(2.0 * gain, 10.0) if float(about) <= power.lessens.mean() + 0.5 else 0.0
        elif power.lessens is not None and when != ON_FAILED_SAVE:
            gain = other.sheet.threat if float(about) < power.lessens.mean() else 0.0
        elif (
            when == ON_FAILED_SAVE
            and not about & flags.ANY_CONDITION & ~flags.PRONE
            and 2 * me.hp > me.effective_max_hp()
        ):
            gain = 0.0
        if is_affordable(fight, me, power, gain):
            return number
    return NOBODY
