"""What `smart` does when it is attacked: its defence, and what it buys with edge."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.fight import NOBODY
from holmgang.systems.pentagram import attacks, edge, health, steps, weights
from holmgang.systems.pentagram.attack_odds import (
    OpposedOdds,
    expected_harm,
    price_of_defending,
    stress_cost,
    threat,
    threat_left_without,
    usual_wounds,
)
from holmgang.systems.pentagram.attack_value import AttackPlanner
from holmgang.systems.pentagram.plain import strongest_defence
from holmgang.systems.pentagram.positioning import morale_is_broken, own_health, would_engage
from holmgang.systems.pentagram.sheet import Weapon
from holmgang.systems.pentagram.state import Battle, Combatant


def risk_of_breaking(me: Combatant, weapon: Weapon, odds: OpposedOdds) -> float:
    return weights.BREAKAGE * (odds.win - odds.wins[0]) * (1.0 - threat_left_without(me, weapon))


class DefencePlanner(AttackPlanner):
    """The part of `smart` that defends."""

    def defence(self, fight: Battle, me: Combatant, attacker: Combatant, against: Weapon) -> i64:
        best: i64 = steps.DECLINE
        health_left = own_health(fight, me)
        least = self.harm_undefended(fight, attacker, against, me, health_left)
        attack = self.pool
        stake = weights.OWN_WOUNDS * max(threat(me), 1.0)
        for defence in range(attacks.last_defence(me), i64(steps.DECLINE), -1):
            if attacks.may_defend(me, defence, against):
                mine = attacks.defence_pool(self.their_pool, me, defence, against)
                odds = self.odds_cache.look_up(attack, mine)
                cost = expected_harm(fight, odds, attacker, against, me, health_left)
                cost += price_of_defending(me, defence, attacker, odds) / stake
                if attacks.is_fragile_parry(me, defence):
                    cost += risk_of_breaking(me, me.sheet.weapons[defence - steps.PARRY], odds)
                if cost < least:
                    best = defence
                    least = cost
        if best != steps.DECLINE and me.has_luck_to_spare():
            mine = attacks.defence_pool(self.their_pool, me, best, against)
            # A point is a wound if it is kept, so a die must be expected to save more than one.
            health_left += float(me.luck - me.luck_dice)
            kept = 1.0 - expected_harm(
                fight, self.odds_cache.look_up(attack, mine), attacker, against, me, health_left
            )
            mine.luck += 1
            odds = self.odds_cache.look_up(attack, mine)
            spent = 1.0 - expected_harm(fight, odds, attacker, against, me, health_left - 1.0)
            if spent * (health_left - 1.0) > kept * health_left:
                return steps.LUCK_DIE
        return best

    def luck_against(self, fight: Battle, me: Combatant, wounds: i64) -> i64:
        """It is kept for the blow that would put it out."""
        needed = health.luck_to_stay_up(me, wounds)
        return needed if needed <= me.luck else i64(0)

    def breaks(self, fight: Battle, me: Combatant, foe: Combatant, packed: i64) -> bool:
        """If that leaves less of a foe than the damage of one more edge does."""
        base = attacks.PARRIED_WITH
        weapon = me.sheet.weapons[packed % base]
        fragile = foe.sheet.weapons[packed // base % base]
        edges = packed // base // base
        if edges < weapon.needs_edge:
            return True
        protection = weapon.protection_of(foe.sheet)
        whole = usual_wounds(attacks.damage_dice(fight, me, weapon, edges), protection)
        lesser = usual_wounds(attacks.damage_dice(fight, me, weapon, edges - 1), protection)
        health_left = foe.apparent_health()
        return (
            whole < health_left
            and (health_left - lesser) * threat_left_without(foe, fragile) < health_left - whole
        )

    def purchase(self, fight: Battle, me: Combatant, attacker: Combatant) -> i64:
        budget = fight.edge_budget
        counter = self.best_counter(fight, me, attacker)
        if not me.is_free() and not budget.steps_away:
            stress = max(me.stress - budget.edge, i64(0))
            tired = self.needs_recovery(fight, me, stress, 0)
            wants_out = (
                tired or morale_is_broken(fight, me) or self.would_shoot(fight, me, attacker)
            )
            if wants_out and edge.may_buy(fight, me, steps.STEP_AWAY):
                return steps.STEP_AWAY
        if counter != NOBODY:
            return steps.COUNTERATTACK + counter
        if me.stress == 0:
            return steps.GIVE_STRESS
        strain = me.strain() + (1 if budget.counters else 0)
        shedding = stress_cost(me, strain - 1)
        giving = weights.FOES_STRESS * stress_cost(attacker, attacker.strain())
        # Every second strain takes a die, so an odd edge goes where it tips one.
        if budget.edge & 1:
            shedding *= 1.0 if strain & 1 else weights.LOST_DIE
            giving *= weights.LOST_DIE if attacker.strain() & 1 else 1.0
        return steps.GIVE_STRESS if giving >= shedding else steps.SHED_STRESS

    def would_shoot(self, fight: Battle, me: Combatant, foe: Combatant) -> bool:
        """Whether it would rather be free to shoot, though the foe is then free too."""
        return self.prefers_missile(fight, me, foe) and not would_engage(me, foe)

    def best_counter(self, fight: Battle, me: Combatant, attacker: Combatant) -> i64:
        best: i64 = NOBODY
        most = 0.0
        for number in range(i64(len(me.sheet.weapons))):
            if edge.may_buy(fight, me, steps.COUNTERATTACK + number):
                weapon = me.sheet.weapons[number]
                attack = attacks.attack_pool(fight, self.pool, me, weapon, 1)
                attack.strain += 1 - min(me.stress, fight.edge_budget.edge - weapon.counter_cost())
                own = stress_cost(me, me.strain())
                forgone = max(own, stress_cost(attacker, attacker.strain()))
                price = weights.COUNTER_MARGIN * (own + forgone * float(weapon.counter_cost()))
                gain = self.worth_alone(fight, me, weapon, attacker, attack) - price
                if strongest_defence(self.their_pool, attacker, weapon) == steps.DECLINE:
                    # A foe who cannot defend is worth finishing, however harmless it is now.
                    odds = self.odds_cache.look_up(attack, None)
                    health_left = attacker.apparent_health()
                    harm = expected_harm(fight, odds, me, weapon, attacker, health_left)
                    gain = max(gain, weights.FINISHING * harm - price)
                if gain > most:
                    best = number
                    most = gain
        return best
