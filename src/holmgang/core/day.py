"""A day of several fights: healing, resting, and carrying the party on to the next fight.

The party is the first fighters of every roster, so `party` is simply how many they are.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.fight import Fight
from holmgang.core.simulation import Simulation

PARTY: Final = 0
RESTS: Final = ("none", "short", "long")
NO_REST: Final = 0
LONG_REST: Final = 2


def play_next_fight(simulation: Simulation, fight: Fight, before: Fight, party: i64) -> None:
    """Play a later fight of the day, going on with the same stream of dice."""
    simulation.take_over(fight)
    for who in range(party):
        fighter = fight.everyone[who]
        fighter.carry_over(before.everyone[who])
        fighter.was_down = not fighter.is_standing()
    fight.end_if_decided()
    fight.play()


def heal_between_fights(fight: Fight, length: i64, party: i64) -> None:
    """Let the party heal its wounded after a fight, before a rest of this length."""
    fight.agenda.clear()
    fight.heal_between_fights(length != NO_REST)
    run_party_steps(fight, party)


def rest(fight: Fight, length: i64, party: i64) -> None:
    if length != NO_REST:
        fight.agenda.clear()
        fight.rest(length == LONG_REST)
        run_party_steps(fight, party)


def run_party_steps(fight: Fight, party: i64) -> None:
    """After the fight nobody else matters, so their steps are passed over."""
    agenda = fight.agenda
    while agenda.depth:
        if agenda.top.who < party:
            fight.step()
        else:
            agenda.pop()
