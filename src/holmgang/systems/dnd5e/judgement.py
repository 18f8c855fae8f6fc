"""How tactics judge monsters' special abilities: areas, legendary actions and gazes."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.fight import NOBODY
from holmgang.core.ground import square_of
from holmgang.systems.dnd5e import areas, attacks, codes, powers, terms, upkeep, worth
from holmgang.systems.dnd5e.creature import Creature
from holmgang.systems.dnd5e.effects import Power
from holmgang.systems.dnd5e.state import Battle


def of_area(fight: Battle, me: Creature, power: Power, aim: i64) -> float:
    """Harm to a friend counts double."""
    total = 0.0
    for other in fight.creatures:
        if areas.catches(fight, me, power, aim, other):
            if not power.harmful:
                total += worth.of_aid(other, power.effect) * (
                    1.0 if other.side == me.side else -1.0
                )
            elif other.side == me.side:
                total -= 2.0 * worth.of_harm(fight, other, power.effect)
            elif other.is_standing():
                total += worth.of_harm(fight, other, power.effect) * fight.preference(me, other)
    return total


def best_aim(fight: Battle, me: Creature, power: Power) -> i64:
    best = square_of(me)
    best_worth = -1e18
    if areas.needs_aiming(power):
        for aim in areas.aims(fight, me, power):
            value = of_area(fight, me, power, aim)
            if value > best_worth:
                best = aim
                best_worth = value
    return best


def of_power_now(fight: Battle, me: Creature, power: Power) -> float:
    """From where it stands, on its best targets."""
    best = 0.0
    if codes.verb_of(power.act) == codes.ATTACK:
        attack = me.sheet.attacks[codes.number_of(power.act)]
        for foe in fight.creatures:
            if me.fights(foe) and attacks.in_range(fight, me, foe, attack):
                distance = fight.ground.distance(me, foe)
                best = max(best, worth.of_attack(fight, me, foe, attack, distance))
        return best
    if power.act:
        hidden = any(me.fights(foe) and foe.flags & terms.HIDDEN != 0 for foe in fight.creatures)
        return 2.0 if hidden else 0.0
    if not power.affects:
        nearest = fight.nearest_foe(me)
        far = (
            nearest != NOBODY
            and fight.ground.distance(me, fight.creatures[nearest]) > me.sheet.best_range
        )
        return 2.0 if far else 0.0
    if powers.is_area(fight, power):
        return of_area(fight, me, power, best_aim(fight, me, power))
    values = [
        worth.of_power_on(fight, me, power, other, fight.ground.distance(me, other))
        for other in fight.creatures
        if powers.can_target(fight, me, power, other)
    ]
    values.sort(reverse=True)
    for value in values[: power.targets]:
        best += value
    return best


def best_out_of_turn(fight: Battle, me: Creature, cost: i64) -> i64:
    """The most for each legendary action spent."""
    best: i64 = NOBODY
    best_worth = 0.0
    for number in upkeep.to_take(fight, me, cost):
        power = me.sheet.powers[number]
        value = (of_power_now(fight, me, power) - worth.price_of(me, power)) / float(power.price)
        if value > best_worth:
            best = number
            best_worth = value
    return best


def agrees(fight: Battle, choice: i64, me: Creature, whom: i64, what: i64) -> bool:
    if choice == codes.RESIST:
        # It is kept for conditions, until the end is near.
        return what & ~terms.PRONE != 0 or 4 * me.hp <= me.most_hp()
    if choice == codes.AVERT:
        effect = fight.creatures[whom].sheet.powers[what].effect
        return worth.of_harm(fight, me, effect) > 0.6 * me.sheet.threat
    foes: i64 = 0
    near = False
    for foe in fight.creatures:
        if me.fights(foe):
            distance = fight.ground.distance(me, foe)
            near = near or distance <= me.speed + 1
            foes += 1 if distance <= 1 else 0
    return near and foes <= 2
