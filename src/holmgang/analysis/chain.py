"""A fight as a Markov chain: its states, found by running the real rules, equal ones merged."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from holmgang.analysis.forks import Forks
from holmgang.analysis.shelf import Shelf
from holmgang.core.fight import NEW_ROUND, Fight
from holmgang.core.ledger import Ledger

# A way leads to a state in the round, to one between rounds, or to an ending. It is one number:
# this kind, above it the state or the ending, and above that a bit for each fighter who goes down.
IN_A_ROUND: Final = 0
BETWEEN_ROUNDS: Final = 1
OVER: Final = 2
MOST_FIGHTERS: Final = 30

UNSEEN: Final = -2
BEING_MEASURED: Final = -1
# Steps that roll nothing are taken this many at a time, so that a budget can stop a rule's loop.
LONGEST_STRETCH: Final = 1000


def kind_of(way: i64) -> i64:
    return way & 3


def goal_of(way: i64) -> i64:
    return (way >> 2) & 0x7FFFFFFF


def fallen_on(way: i64) -> i64:
    return way >> 33


class Chain:
    """State 0 is the first."""

    def __init__(self, fight: Fight, check: Callable[[int, int], None]) -> None:
        """`check` hears now and then how many states and bytes there are, and may raise."""
        self.fight = fight
        self.check = check
        self.forks = Forks()
        self.ledger = Ledger(False)
        self.shelf = Shelf()
        # Each ending is the winner and then every fighter's fate.
        self.endings: dict[tuple[int, ...], int] = {}
        self.ways = vec[i64]()
        self.chances = vec[float]()
        # For each state: which ways are its own, and the longest way to the end of the round.
        self.first_way = vec[i64]()
        self.last_way = vec[i64]()
        self.heights = vec[i64]()
        self.standing: i64 = 0
        # A bit for each fighter who has been seen to get up again.
        self.risen: i64 = 0
        fight.driver = self.forks
        self.way_here()

    def report(self) -> None:
        """Arrays are copied as they grow, so they count double."""
        held = self.shelf.bytes() + 16 * len(self.ways) + 48 * self.shelf.count
        self.check(self.shelf.count, 2 * held)

    def load(self, state: i64) -> None:
        fight = self.fight
        self.ledger.start_unpacking(self.shelf.words, self.shelf.starts[state])
        fight.state(self.ledger)
        # The round limit is for whoever walks the chain to keep.
        fight.round = 0
        for fighter in fight.roster:
            fighter.was_down = False

    def ending(self, winner: i64) -> i64:
        fates = (int(winner), *[int(fighter.fate) for fighter in self.fight.roster])
        return self.endings.setdefault(fates, len(self.endings))

    def at_rounds_end(self) -> bool:
        return self.fight.agenda.top.kind == NEW_ROUND

    def way_here(self) -> i64:
        fight = self.fight
        if fight.over:
            return (self.ending(fight.winner) << 2) | OVER
        ledger = self.ledger
        ledger.start_packing()
        fight.state(ledger)
        length = ledger.finish_packing()
        state = self.shelf.number_of(ledger.words, length)
        if state == len(self.heights):
            self.heights = append(self.heights, UNSEEN)
            self.first_way = append(self.first_way, 0)
            self.last_way = append(self.last_way, 0)
        return (state << 2) | (BETWEEN_ROUNDS if self.at_rounds_end() else IN_A_ROUND)

    def add_way(self, chance: float) -> None:
        fallen: i64 = 0
        for fighter in self.fight.roster:
            bit = i64(1) << fighter.index
            if fighter.was_down:
                fallen |= bit & self.standing
            if (fighter.was_down or not self.standing & bit) and fighter.is_standing():
                self.risen |= bit
        way = (fallen << 33) | self.way_here()
        self.ways = append(self.ways, way)
        self.chances = append(self.chances, chance)
        if len(self.ways) & 0xFFF == 0:
            self.report()

    def find_ways(self, state: i64) -> None:
        """One step with each of its outcomes; or, if it rolls nothing, all up to the next roll."""
        fight = self.fight
        forks = self.forks
        self.load(state)
        self.standing = 0
        for fighter in fight.roster:
            if fighter.is_standing():
                self.standing |= i64(1) << fighter.index
        forks.start()
        fight.step()
        if forks.passed:
            self.add_way(forks.chance)
            while forks.advance():
                self.load(state)
                fight.step()
                self.add_way(forks.chance)
            return
        steps: i64 = 1
        forks.only_looking = True
        while not fight.over and not self.at_rounds_end() and steps < LONGEST_STRETCH:
            fight.step()
            if forks.passed:
                self.load(state)
                for _ in range(steps):
                    fight.step()
                break
            steps += 1
        self.add_way(1.0)

    def explore(self, start: i64) -> None:
        """Find every state of the round that can follow this one, and the height of each."""
        if self.heights[start] != UNSEEN:
            return
        trail: list[int] = [start]
        while trail:
            state: i64 = trail[-1]
            if self.heights[state] != UNSEEN:
                trail.pop()
                if self.heights[state] == BEING_MEASURED:
                    self.heights[state] = self.height_of(state)
                continue
            self.heights[state] = BEING_MEASURED
            first = len(self.ways)
            self.find_ways(state)
            self.first_way[state] = first
            self.last_way[state] = len(self.ways)
            for place in range(first, len(self.ways)):
                way = self.ways[place]
                if kind_of(way) == IN_A_ROUND and self.heights[goal_of(way)] == UNSEEN:
                    trail.append(goal_of(way))

    def height_of(self, state: i64) -> i64:
        height: i64 = 0
        for place in range(self.first_way[state], self.last_way[state]):
            way = self.ways[place]
            if kind_of(way) == IN_A_ROUND:
                height = max(height, self.heights[goal_of(way)] + 1)
        return height
