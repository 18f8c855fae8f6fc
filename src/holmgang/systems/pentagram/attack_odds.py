"""What a sensible player expects of an attack, before any die is thrown."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.systems.pentagram import attacks
from holmgang.systems.pentagram.pool import Pool
from holmgang.systems.pentagram.rolls import LOST, WON, Opposed
from holmgang.systems.pentagram.sheet import Rulings, Weapon
from holmgang.systems.pentagram.state import Battle, Figure

# Larger pools are judged as if they had this many dice.
MOST_DICE: Final = 12
POOLS: Final = (MOST_DICE + 1) * 11
# What a fighter with no dice to attack with still counts for.
HELPLESS: Final = 0.02
# Stress weakens defence as well as attack, and even with no dice left it takes time to shed.
STRESS: Final = 1.2
IDLE_STRESS: Final = 0.02


class Outlook:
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


class Almanac:
    """The odds of each pair of pools, worked out the first time that they are wanted."""

    def __init__(self, rulings: Rulings) -> None:
        self.roll = Opposed(rulings.attacker_wins_ties, rulings.edge_is_margin)
        self.known: list[Outlook | None] = [None] * (POOLS * POOLS)

    def look_up(self, attack: Pool, defence: Pool | None) -> Outlook:
        mine = place(attack)
        theirs = i64(0) if defence is None else place(defence)
        outlook = self.known[mine * POOLS + theirs]
        if outlook is None:
            outlook = Outlook(self.roll.of(mine // 11, mine % 11, theirs // 11, theirs % 11))
            self.known[mine * POOLS + theirs] = outlook
        return outlook


def place(pool: Pool) -> i64:
    return min(pool.dice(), i64(MOST_DICE)) * 11 + min(pool.level, i64(10))


def prowess(figure: Figure, strain: i64) -> float:
    """Half the successes that it expects of its best attack. A lone strain counts as half a die."""
    traits = figure.sheet.traits
    most: i64 = 0
    for weapon in figure.weapons:
        halves = 2 * i64(traits[weapon.attribute]) - strain
        most = max(most, halves * min(i64(traits[weapon.skill]), i64(10)))
    return float(most) / 40.0


def menace(figure: Figure) -> float:
    """How much a fighter matters: about 1 for one who expects two successes."""
    return HELPLESS + prowess(figure, figure.strain())


def toll(figure: Figure, strain: i64) -> float:
    """What one more Stress costs a fighter who has this much strain."""
    return IDLE_STRESS + STRESS * (prowess(figure, strain) - prowess(figure, strain + 1))


def price_of_defending(defender: Figure, defence: i64, attacker: Figure, outlook: Outlook) -> float:
    """Its Stress, less the edge that it should win."""
    own = toll(defender, defender.strain())
    paid = 0.0 if attacks.is_free_parry(defender, defence) else own
    return paid - outlook.edge * max(own, toll(attacker, attacker.strain()))


# inline
def usual_wounds(dice: i64, protection: i64) -> float:
    through = float(10 - min(protection, i64(8))) / 10.0
    return max(float(dice) * through, float(dice - protection))


def left_without(figure: Figure, weapon: Weapon) -> float:
    """The share of its threat that it keeps if the weapon breaks."""
    return (figure.menace_without(weapon.number) + HELPLESS) / (figure.seeming_menace() + HELPLESS)


def harm(
    fight: Battle, outlook: Outlook, attacker: Figure, weapon: Weapon, foe: Figure, left: float
) -> float:
    """The share of the foe's `health_left` that the attack should take."""
    protection = weapon.protection_of(foe.sheet)
    share = 0.0
    for edge in range(weapon.needs_edge, i64(len(outlook.wins))):
        wounds = usual_wounds(attacks.damage_dice(fight, attacker, weapon, edge), protection)
        share += outlook.wins[edge] * min(wounds / left, 1.0)
    return share
