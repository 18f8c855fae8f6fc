"""Lets chance flow through a fight's chain, round by round, until it has all come to an end."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from holmgang.analysis.exact.chain import OVER, Chain, fallen_on, goal_of, kind_of
from holmgang.core.fight import NOBODY

# A state less likely than this is dropped, and counted towards the bound on the error.
UNLIKELY: Final = 1e-17


class Flow:
    """With `stop_at`, a bit for one fighter, chance stops where that fighter first goes down."""

    def __init__(self, chain: Chain, stop_at: i64) -> None:
        self.chain = chain
        self.stop_at = stop_at
        # The chance of each of the chain's endings, and of ending in each round.
        self.endings = vec[float]()
        self.rounds = vec[float]([0.0])
        # How many times each fighter goes down, on average.
        self.falls = vec[float]([0.0] * len(chain.fight.roster))
        self.dropped = 0.0
        # The chance that each state holds.
        self.held = vec[float]()

    def run(self) -> None:
        chain = self.chain
        states = vec[i64]([0])
        chances = vec[float]([1.0])
        while len(states):
            self.play_round(states, chances)
            states = vec[i64]()
            chances = vec[float]()
            out_of_time = len(self.rounds) > chain.fight.setting.round_limit
            for state in chain.between_rounds:
                chance = self.held[state]
                self.held[state] = 0.0
                if out_of_time and chance > 0.0:
                    chain.load(state)
                    self.end(chain.ending(NOBODY), chance)
                elif chance < UNLIKELY:
                    self.dropped += chance
                else:
                    states = append(states, state)
                    chances = append(chances, chance)
            self.rounds = append(self.rounds, 0.0)
            chain.report()

    def play_round(self, states: vec[i64], chances: vec[float]) -> None:
        chain = self.chain
        for state in states:
            chain.explore(state)
        while len(self.held) < chain.shelf.count:
            self.held = append(self.held, 0.0)
        for place in range(len(states)):
            self.pass_on(states[place], chances[place])
        while self.sweep() and chain.loops:
            chain.report()

    def sweep(self) -> bool:
        """Each state has all of its chance before it passes any on. False if none had any."""
        held = self.held
        in_order = self.chain.in_order
        passed = False
        place = len(in_order)
        while place > 0:
            place -= 1
            state = in_order[place]
            chance = held[state]
            if chance > 0.0:
                held[state] = 0.0
                if chance < UNLIKELY:
                    self.dropped += chance
                else:
                    self.pass_on(state, chance)
                    passed = True
        return passed

    def pass_on(self, state: i64, chance: float) -> None:
        ways = self.chain.ways
        chances = self.chain.chances
        held = self.held
        for place in range(self.chain.first_way[state], self.chain.last_way[state]):
            way = ways[place]
            if (way >> 33) | (way & OVER):
                self.follow(way, chance * chances[place])
            else:
                held[way >> 2] += chance * chances[place]

    def follow(self, way: i64, chance: float) -> None:
        fallen = fallen_on(way)
        index: i64 = 0
        while fallen >> index:
            if (fallen >> index) & 1:
                self.falls[index] += chance
            index += 1
        if fallen & self.stop_at:
            return
        if kind_of(way) == OVER:
            self.end(goal_of(way), chance)
        else:
            self.held[goal_of(way)] += chance

    def end(self, ending: i64, chance: float) -> None:
        while len(self.endings) <= ending:
            self.endings = append(self.endings, 0.0)
        self.endings[ending] += chance
        self.rounds[len(self.rounds) - 1] += chance
