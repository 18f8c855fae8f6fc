"""Lets chance flow through a fight's chain, round by round, until it has all come to an end."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from holmgang.analysis.chain import BETWEEN_ROUNDS, IN_A_ROUND, Chain, fallen_on, goal_of, kind_of
from holmgang.core.fight import NOBODY

# A state less likely than this is dropped, and counted towards the bound on the error.
UNLIKELY: Final = 1e-17
NONE: Final = -1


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
        # The chance that each state holds now, and in the next round.
        self.now = vec[float]()
        self.later = vec[float]()
        self.next_round = vec[i64]()
        # The states that hold any, in a linked list for each height.
        self.first_at = vec[i64]()
        self.next_of = vec[i64]()
        self.highest: i64 = NONE

    def run(self) -> None:
        chain = self.chain
        self.enter(0, 1.0)
        while self.highest != NONE:
            self.play_round()
            waiting = self.next_round
            self.next_round = vec[i64]()
            out_of_time = len(self.rounds) > chain.fight.setting.round_limit
            for state in waiting:
                chance = self.later[state]
                self.later[state] = 0.0
                if out_of_time:
                    chain.load(state)
                    self.end(chain.ending(NOBODY), chance)
                elif chance < UNLIKELY:
                    self.dropped += chance
                else:
                    self.enter(state, chance)
            self.rounds = append(self.rounds, 0.0)
            chain.report()

    def enter(self, state: i64, chance: float) -> None:
        self.chain.explore(state)
        while len(self.now) < self.chain.shelf.count:
            self.now = append(self.now, 0.0)
            self.later = append(self.later, 0.0)
            self.next_of = append(self.next_of, NONE)
        if self.now[state] == 0.0:
            self.line_up(state)
        self.now[state] += chance

    def line_up(self, state: i64) -> None:
        height = self.chain.heights[state]
        while len(self.first_at) <= height:
            self.first_at = append(self.first_at, NONE)
        self.next_of[state] = self.first_at[height]
        self.first_at[height] = state
        self.highest = max(self.highest, height)

    def end(self, ending: i64, chance: float) -> None:
        while len(self.endings) <= ending:
            self.endings = append(self.endings, 0.0)
        self.endings[ending] += chance
        self.rounds[len(self.rounds) - 1] += chance

    def play_round(self) -> None:
        """Highest first, so that a state has all of its chance before it passes any on."""
        passed: i64 = 0
        while self.highest != NONE:
            state = self.first_at[self.highest]
            if state == NONE:
                self.highest -= 1
                continue
            self.first_at[self.highest] = self.next_of[state]
            chance = self.now[state]
            self.now[state] = 0.0
            if chance < UNLIKELY:
                self.dropped += chance
            else:
                self.pass_on(state, chance)
            passed += 1
            if passed & 0xFFFFF == 0:
                self.chain.report()

    def pass_on(self, state: i64, chance: float) -> None:
        ways = self.chain.ways
        chances = self.chain.chances
        now = self.now
        for place in range(self.chain.first_way[state], self.chain.last_way[state]):
            way = ways[place]
            share = chance * chances[place]
            if fallen_on(way):
                self.count_falls(fallen_on(way), share)
            if share == 0.0 or fallen_on(way) & self.stop_at:
                continue
            goal = goal_of(way)
            if kind_of(way) == IN_A_ROUND:
                if now[goal] == 0.0:
                    self.line_up(goal)
                now[goal] += share
            elif kind_of(way) == BETWEEN_ROUNDS:
                if self.later[goal] == 0.0:
                    self.next_round = append(self.next_round, goal)
                self.later[goal] += share
            else:
                self.end(goal, share)

    def count_falls(self, fallen: i64, chance: float) -> None:
        index: i64 = 0
        while fallen:
            if fallen & 1:
                self.falls[index] += chance
            fallen >>= 1
            index += 1
