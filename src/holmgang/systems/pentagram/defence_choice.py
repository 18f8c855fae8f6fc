"""What `smart` does when it is attacked: its defence, and what it buys with edge."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.fight import NOBODY
from holmgang.systems.pentagram import attacks, edge, health, steps
from holmgang.systems.pentagram.attack_odds import (
    Outlook,
    harm,
    left_without,
    menace,
    price_of_defending,
    toll,
    usual_wounds,
)
from holmgang.systems.pentagram.attack_value import Weighing
from holmgang.systems.pentagram.plain import strongest_defence
from holmgang.systems.pentagram.positioning import is_beaten, own_health
from holmgang.systems.pentagram.sheet import Weapon
from holmgang.systems.pentagram.state import Battle, Figure

# These weights did best in mirror matches against `plain`.
# One's own wounds count for more than a foe's, and Stress for more where it takes a die.
OWN_SKIN: Final = 2.0
TIPPING: Final = 2.0
# A counterattack must be worth this many times its price, since a miss gives edge back.
COUNTER_MARGIN: Final = 1.4
# Losing all that one can do harm with, beside losing all health. The blow is the lighter for it.
BREAKAGE: Final = 0.3


def risk_of_breaking(me: Figure, weapon: Weapon, outlook: Outlook) -> float:
    return BREAKAGE * (outlook.win - outlook.wins[0]) * (1.0 - left_without(me, weapon))


class Guard(Weighing):
    """The part of `smart` that defends."""
    def defence(self, fight: Battle, me: Figure, attacker: Figure, against: Weapon) -> i64:
        best: i64 = steps.DECLINE
        left = own_health(fight, me)
        least = self.harm_undefended(fight, attacker, against, me, left)
        attack = self.pool
        stake = OWN_SKIN * max(menace(me), 1.0)
        for defence in range(attacks.last_defence(me), i64(steps.DECLINE), -1):
            if attacks.may_defend(me, defence, against):
                mine = attacks.defence_pool(self.their_pool, me, defence, against)
                outlook = self.almanac.look_up(attack, mine)
                cost = harm(fight, outlook, attacker, against, me, left)
                cost += price_of_defending(me, defence, attacker, outlook) / stake
                if attacks.is_fragile_parry(me, defence):
                    cost += risk_of_breaking(me, me.sheet.weapons[defence - steps.PARRY], outlook)
                if cost < least:
                    best = defence
                    least = cost
        if best != steps.DECLINE and me.has_luck_to_spare():
            mine = attacks.defence_pool(self.their_pool, me, best, against)
            # A point is a wound if it is kept, so a die must be expected to save more than one.
            left += float(me.luck - me.luck_dice)
            kept = 1.0 - harm(
                fight, self.almanac.look_up(attack, mine), attacker, against, me, left
            )
            mine.luck += 1
            outlook = self.almanac.look_up(attack, mine)
            spent = 1.0 - harm(fight, outlook, attacker, against, me, left - 1.0)
            if spent * (left - 1.0) > kept * left:
                return steps.LUCK_DIE
        return best

    def luck_against(self, fight: Battle, me: Figure, wounds: i64) -> i64:
        """It is kept for the blow that would put it out."""
        needed = health.luck_to_stay_up(me, wounds)
        return needed if needed <= me.luck else i64(0)

    def breaks(self, fight: Battle, me: Figure, foe: Figure, blow: i64) -> bool:
        """If that leaves less of a foe than the damage of one more edge does."""
        base = attacks.PARRIED_WITH
        weapon = me.sheet.weapons[blow % base]
        fragile = foe.sheet.weapons[blow // base % base]
        edges = blow // base // base
        if edges < weapon.needs_edge:
            return True
        protection = weapon.protection_of(foe.sheet)
        whole = usual_wounds(attacks.damage_dice(fight, me, weapon, edges), protection)
        lesser = usual_wounds(attacks.damage_dice(fight, me, weapon, edges - 1), protection)
        left = foe.seeming_health()
        return whole < left and (left - lesser) * left_without(foe, fragile) < left - whole

    def purchase(self, fight: Battle, me: Figure, attacker: Figure) -> i64:
        purse = fight.purse
        counter = self.best_counter(fight, me, attacker)
        if not me.is_free() and not purse.steps_away:
            stress = max(me.stress - purse.edge, i64(0))
            winded = self.is_winded(fight, me, stress, 0)
            wants_out = (
                winded or is_beaten(fight, me) or self.best_weapon(fight, me, attacker).ranged
            )
            if wants_out and edge.may_buy(fight, me, steps.STEP_AWAY):
                return steps.STEP_AWAY
        if counter != NOBODY:
            return steps.COUNTERATTACK + counter
        if me.stress == 0:
            return steps.GIVE_STRESS
        strain = me.strain() + (1 if purse.counters else 0)
        shedding = toll(me, strain - 1)
        giving = toll(attacker, attacker.strain())
        # Every second strain takes a die, so an odd edge goes where it tips one.
        if purse.edge & 1:
            shedding *= 1.0 if strain & 1 else TIPPING
            giving *= TIPPING if attacker.strain() & 1 else 1.0
        return steps.GIVE_STRESS if giving >= shedding else steps.SHED_STRESS

    def best_counter(self, fight: Battle, me: Figure, attacker: Figure) -> i64:
        best: i64 = NOBODY
        most = 0.0
        for number in range(i64(len(me.sheet.weapons))):
            if edge.may_buy(fight, me, steps.COUNTERATTACK + number):
                weapon = me.sheet.weapons[number]
                attack = attacks.attack_pool(fight, self.pool, me, weapon, 1)
                attack.strain += 1 - min(me.stress, fight.purse.edge - weapon.counter_cost())
                own = toll(me, me.strain())
                forgone = max(own, toll(attacker, attacker.strain()))
                price = COUNTER_MARGIN * (own + forgone * float(weapon.counter_cost()))
                gain = self.worth(fight, me, weapon, attacker, attack) - price
                if strongest_defence(self.their_pool, attacker, weapon) == steps.DECLINE:
                    # A foe who cannot defend is worth finishing, however harmless it is now.
                    outlook = self.almanac.look_up(attack, None)
                    left = attacker.seeming_health()
                    gain = max(gain, harm(fight, outlook, me, weapon, attacker, left) - price)
                if gain > most:
                    best = number
                    most = gain
        return best
