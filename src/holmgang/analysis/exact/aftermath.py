"""Exactly who is dead once the aftermath of a fight is played out."""

from __future__ import annotations

from collections import defaultdict

from holmgang.analysis.exact.chain import Chain
from holmgang.core.fighter import DEAD
from holmgang.core.ledger import Ledger

# The chance of each set of dead fighters, which has a bit for each.
Deaths = dict[int, float]
STATES_BETWEEN_CHECKS = 256


class Aftermaths:
    def __init__(self, chain: Chain) -> None:
        self.chain = chain
        self.known: dict[tuple[int, ...], Deaths] = {}
        self.ledger = Ledger(False)
        self.ledger.health_apart = True

    def after(self, ending: tuple[int, ...]) -> Deaths:
        _, *fates, aftermath = ending
        if aftermath < 0:
            return {dead_among(fates): 1.0}
        self.chain.fight.unpack(self.chain.aftermaths[aftermath])
        return self.from_here()

    def from_here(self) -> Deaths:
        fight = self.chain.fight
        if not fight.agenda.depth:
            return {dead_among([fighter.fate for fighter in fight.roster]): 1.0}
        self.ledger.start_packing()
        fight.state(self.ledger)
        situation = self.ledger.packed()
        if situation not in self.known:
            deaths: Deaths = defaultdict(float)
            for chance, state in self.next_states():
                fight.unpack(state)
                for dead, share in self.from_here().items():
                    deaths[dead] += chance * share
            self.known[situation] = deaths
            if len(self.known) % STATES_BETWEEN_CHECKS == 0:
                self.chain.report()
        return self.known[situation]

    def next_states(self) -> list[tuple[float, tuple[int, ...]]]:
        fight, forks = self.chain.fight, self.chain.forks
        before, found = fight.pack(), []
        forks.start()
        while True:
            fight.step()
            found.append((forks.chance, fight.pack()))
            if not forks.advance():
                return found
            fight.unpack(before)


def dead_among(fates: list[int]) -> int:
    return sum(1 << who for who, fate in enumerate(fates) if fate == DEAD)
