"""What a sensible player expects of an attack, before any die is thrown."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.systems.pentagram import attacks, engagement, weights
from holmgang.systems.pentagram.pool import Pool
from holmgang.systems.pentagram.rolls import LOST, WON, Opposed
from holmgang.systems.pentagram.sheet import Rulings, Weapon
from holmgang.systems.pentagram.state import Battle, Combatant

# Larger pools are judged as if they had this many dice.
MOST_DICE: Final = 12
POOLS: Final = (MOST_DICE + 1) * 11


class OpposedOdds:
    """The odds of one pool against another."""

    def __init__(self, roll: Opposed) -> None:
        odds = roll.odds()
        # The chance that the attacker wins with each number of edge.
        self.wins = [odds.get(WON + edge, 0.0) for edge in range(int(roll.dice) + 1)]
        self.win = 0.0
        for chance in self.wins:
            self.win += chance
        # The defender's edge: its mean, and the chances of at least one and at least two.
        self.edge = 0.0
        self.one_edge = 0.0
        for edge in range(1, int(roll.their_dice) + 1):
            self.edge += float(edge) * odds.get(LOST - edge, 0.0)
            self.one_edge += odds.get(LOST - edge, 0.0)
        self.two_edges = self.one_edge - odds.get(LOST - 1, 0.0)


class OddsCache:
    """The odds of each pair of pools, worked out the first time that they are wanted."""

    def __init__(self, rulings: Rulings) -> None:
        self.roll = Opposed(rulings.attacker_wins_ties, rulings.edge_is_margin)
        self.known: list[OpposedOdds | None] = [None] * (POOLS * POOLS)

    def look_up(self, attack: Pool, defence: Pool | None) -> OpposedOdds:
        mine = pool_index(attack)
        theirs = i64(0) if defence is None else pool_index(defence)
        odds = self.known[mine * POOLS + theirs]
        if odds is None:
            odds = OpposedOdds(self.roll.of(mine // 11, mine % 11, theirs // 11, theirs % 11))
            self.known[mine * POOLS + theirs] = odds
        return odds


def pool_index(pool: Pool) -> i64:
    return min(pool.dice(), i64(MOST_DICE)) * 11 + min(pool.level, i64(10))


def attack_strength(fighter: Combatant, strain: i64) -> float:
    """Half the successes that it expects of its best attack. A lone strain counts as half a die."""
    traits = fighter.sheet.traits
    most: i64 = 0
    for weapon in fighter.weapons:
        halves = 2 * i64(traits[weapon.attribute]) - strain
        most = max(most, halves * min(i64(traits[weapon.skill]), i64(10)))
    return float(most) / 40.0


def threat(fighter: Combatant) -> float:
    """How much a fighter matters: about 1 for one who expects two successes."""
    return weights.HELPLESS + attack_strength(fighter, fighter.strain())


def stress_cost(fighter: Combatant, strain: i64) -> float:
    """What one more Stress costs a fighter who has this much strain."""
    return weights.IDLE_STRESS + weights.STRESS * (
        attack_strength(fighter, strain) - attack_strength(fighter, strain + 1)
    )


def price_of_defending(
    defender: Combatant, defence: i64, attacker: Combatant, odds: OpposedOdds
) -> float:
    """Its Stress, less the edge that it should win."""
    own = stress_cost(defender, defender.strain())
    paid = 0.0 if attacks.is_free_parry(defender, defence) else own
    return paid - odds.edge * max(own, stress_cost(attacker, attacker.strain()))


# inline
def usual_wounds(dice: i64, protection: i64) -> float:
    through = float(10 - min(protection, i64(8))) / 10.0
    return max(float(dice) * through, float(dice - protection))


def heaviest_blow(fight: Battle, me: Combatant, foes: list[Combatant]) -> float:
    """The usual wounds of a bare hit from the worst of the foes who can attack it as they stand."""
    most = 0.0
    for foe in foes:
        for weapon in foe.weapons:
            if me.fights(foe) and engagement.can_attack(fight, foe, weapon, me):
                dice = attacks.damage_dice(fight, foe, weapon, weapon.needs_edge)
                most = max(most, usual_wounds(dice, weapon.protection_of(me.sheet)))
    return most


def threat_left_without(fighter: Combatant, weapon: Weapon) -> float:
    """The share of its threat that it keeps if the weapon breaks."""
    return (fighter.threat_without(weapon.number) + weights.HELPLESS) / (
        fighter.apparent_threat() + weights.HELPLESS
    )


def expected_harm(
    fight: Battle,
    odds: OpposedOdds,
    attacker: Combatant,
    weapon: Weapon,
    foe: Combatant,
    health_left: float,
) -> float:
    """The share of the foe's `health_left` that the attack should take."""
    protection = weapon.protection_of(foe.sheet)
    share = 0.0
    for edge in range(weapon.needs_edge, i64(len(odds.wins))):
        wounds = usual_wounds(attacks.damage_dice(fight, attacker, weapon, edge), protection)
        share += odds.wins[edge] * min(wounds / health_left, 1.0)
    return share
