"""A fight as a Markov chain: its states, found by running the real rules, equal ones merged."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from holmgang.analysis.exact.exact_driver import ExactDriver
from holmgang.analysis.exact.state_store import StateStore
from holmgang.core.fight import EVERYONE, NEW_ROUND, Fight
from holmgang.core.ledger import Ledger

# A way leads to a state in the round, to one between rounds, or to an ending. It is one number:
# this kind, above it the state or the ending, and above that a bit for each fighter who goes down.
IN_A_ROUND: Final = 0
BETWEEN_ROUNDS: Final = 1
OVER: Final = 2
MOST_FIGHTERS: Final = 30
MOST_HEALTHS: Final = 4

UNSEEN: Final = 0
ON_THE_TRAIL: Final = 1
DONE: Final = 2
# Steps that roll nothing are taken this many at a time, so that a budget can stop a rule's loop.
LONGEST_STRETCH: Final = 1000


def kind_of(way: i64) -> i64:
    return way & 3


def goal_of(way: i64) -> i64:
    return (way >> 2) & 0x7FFFFFFF


def fallen_on(way: i64) -> i64:
    return way >> 33


class Chain:
    """A state is a situation, which is all but health, and then the healths. 0 is the first."""

    def __init__(self, fight: Fight, check: Callable[[int, int], None]) -> None:
        """`check` hears now and then how many states and bytes there are, and may raise."""
        self.fight = fight
        self.check = check
        self.forks = ExactDriver()
        self.ledger = Ledger(False)
        self.ledger.health_apart = True
        self.shelf = StateStore()
        self.situations = StateStore()
        # For each situation, whose health its next step concerns.
        self.concerned = vec[i64]()
        # States that differ only in health that their step does not concern are of one pattern.
        # Its model is the state whose step was really run.
        self.patterns = StateStore()
        self.models = vec[i64]()
        self.copies = fight.lookahead is None
        self.words = vec[i64]([0] * (1 + MOST_HEALTHS * len(fight.roster)))
        # Each ending is the winner, every fighter's fate, and which aftermath follows, or -1.
        self.endings: dict[tuple[int, ...], int] = {}
        # The state that each begins in. Those that differ only in health go the same way.
        self.aftermaths: list[tuple[int, ...]] = []
        self.aftermath_situations = StateStore()
        self.ways = vec[i64]()
        self.chances = vec[float]()
        # Where the ways of the state that is being explored begin.
        self.newest_ways: i64 = 0
        # For each state: which ways are its own, and how far it is explored.
        self.first_way = vec[i64]()
        self.last_way = vec[i64]()
        self.progress = vec[i64]()
        # The states within rounds, each after all that it leads to unless the ways have loops.
        self.in_order = vec[i64]()
        self.loops = False
        self.between_rounds = vec[i64]()
        self.standing: i64 = 0
        # A bit for each fighter who has been seen to get up again.
        self.risen: i64 = 0
        fight.driver = self.forks
        self.way_here()

    def report(self) -> None:
        """Arrays are copied as they grow, so they count double."""
        shelves = self.shelf.bytes() + self.situations.bytes() + self.patterns.bytes()
        held = shelves + 8 * len(self.concerned) + 16 * len(self.ways) + 56 * self.shelf.count
        self.check(self.shelf.count, 2 * held)

    def load(self, state: i64) -> None:
        fight = self.fight
        ledger = self.ledger
        start = self.shelf.starts[state]
        for place in range(len(ledger.healths)):
            ledger.healths[place] = self.shelf.words[start + 1 + place]
        situation = self.shelf.words[start]
        ledger.start_unpacking(self.situations.words, self.situations.starts[situation])
        fight.state(ledger)
        # The round limit is for whoever walks the chain to keep.
        fight.round = 0
        for fighter in fight.everyone:
            fighter.was_down = False

    def ending(self, winner: i64) -> i64:
        """This ends the fight, so it must be loaded anew before another step."""
        fight = self.fight
        fight.end(winner, False)
        fight.begin_aftermath()
        aftermath: i64 = -1
        if fight.agenda.depth:
            self.ledger.start_packing()
            fight.state(self.ledger)
            length = self.ledger.finish_packing()
            aftermath = self.aftermath_situations.number_of(self.ledger.words, length)
            if aftermath == len(self.aftermaths):
                self.aftermaths.append(fight.pack())
        fates = (int(winner), *[int(fighter.fate) for fighter in fight.everyone], int(aftermath))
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
        words = self.words
        words[0] = self.situations.number_of(ledger.words, length)
        if words[0] == len(self.concerned):
            self.concerned = append(self.concerned, fight.concerns(fight.agenda.top))
        for place in range(len(ledger.healths)):
            words[1 + place] = ledger.healths[place]
        return self.way_to_words(BETWEEN_ROUNDS if self.at_rounds_end() else IN_A_ROUND)

    def way_to_words(self, kind: i64) -> i64:
        state = self.shelf.number_of(self.words, 1 + len(self.ledger.healths))
        if state == len(self.progress):
            if kind == BETWEEN_ROUNDS:
                self.between_rounds = append(self.between_rounds, state)
            self.progress = append(self.progress, UNSEEN)
            self.first_way = append(self.first_way, 0)
            self.last_way = append(self.last_way, 0)
        return (state << 2) | kind

    def add_way(self, chance: float) -> None:
        fallen: i64 = 0
        for fighter in self.fight.everyone:
            bit = i64(1) << fighter.index
            if fighter.was_down:
                fallen |= bit & self.standing
            if (fighter.was_down or not self.standing & bit) and fighter.is_standing():
                self.risen |= bit
        self.keep_way((fallen << 33) | self.way_here(), chance)

    def keep_way(self, way: i64, chance: float) -> None:
        last: i64 = len(self.ways) - 1
        if last >= self.newest_ways and self.ways[last] == way:
            # All the blows that fell someone lead to one place.
            self.chances[last] += chance
            return
        self.ways = append(self.ways, way)
        self.chances = append(self.chances, chance)
        if len(self.ways) & 0xFFF == 0:
            self.report()

    def find_ways(self, state: i64) -> None:
        self.newest_ways = len(self.ways)
        start = self.shelf.starts[state]
        who = self.concerned[self.shelf.words[start]]
        if who == EVERYONE or not self.copies:
            self.run_step(state)
            return
        each = len(self.ledger.healths) // len(self.fight.roster) if who >= 0 else i64(0)
        own = 1 + who * each
        self.words[0] = self.shelf.words[start]
        for place in range(each):
            self.words[1 + place] = self.shelf.words[start + own + place]
        pattern = self.patterns.number_of(self.words, 1 + each)
        if pattern == len(self.models):
            model = state if self.run_step(state) else i64(-1)
            self.models = append(self.models, model)
        elif self.models[pattern] < 0:
            self.run_step(state)
        else:
            self.copy_ways(self.models[pattern], start, own, each)

    def copy_ways(self, model: i64, start: i64, own: i64, each: i64) -> None:
        """The model's ways, but with the other fighters' health as this state has it."""
        shelf = self.shelf
        words = self.words
        for place in range(1 + len(self.ledger.healths)):
            words[place] = shelf.words[start + place]
        for number in range(self.first_way[model], self.last_way[model]):
            way = self.ways[number]
            if kind_of(way) != OVER:
                goal = shelf.starts[goal_of(way)]
                words[0] = shelf.words[goal]
                for place in range(own, own + each):
                    words[place] = shelf.words[goal + place]
                way = (fallen_on(way) << 33) | self.way_to_words(kind_of(way))
            self.keep_way(way, self.chances[number])

    def run_step(self, state: i64) -> bool:
        """One step with each of its outcomes; or, if it rolls nothing, all up to the next roll.

        True if it was the one step.
        """
        fight = self.fight
        forks = self.forks
        self.load(state)
        self.standing = 0
        for fighter in fight.everyone:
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
            return True
        steps: i64 = 1
        forks.only_looking = True
        while not fight.over and not self.at_rounds_end() and steps < LONGEST_STRETCH:
            if fight.concerns(fight.agenda.top) != EVERYONE:
                # Such a step nearly always rolls, so there is no need to look and come back.
                break
            fight.step()
            if forks.passed:
                self.load(state)
                for _ in range(steps):
                    fight.step()
                break
            steps += 1
        self.add_way(1.0)
        return False

    def explore(self, start: i64) -> None:
        """Find every state of the round that can follow this one, depth first."""
        if self.progress[start] != UNSEEN:
            return
        trail: list[int] = [start]
        while trail:
            state: i64 = trail[-1]
            if self.progress[state] != UNSEEN:
                trail.pop()
                if self.progress[state] == ON_THE_TRAIL and state != start:
                    self.in_order = append(self.in_order, state)
                self.progress[state] = DONE
                continue
            self.progress[state] = ON_THE_TRAIL
            first = len(self.ways)
            self.find_ways(state)
            self.first_way[state] = first
            self.last_way[state] = len(self.ways)
            for place in range(first, len(self.ways)):
                way = self.ways[place]
                if kind_of(way) == IN_A_ROUND:
                    if self.progress[goal_of(way)] == UNSEEN:
                        trail.append(goal_of(way))
                    elif self.progress[goal_of(way)] == ON_THE_TRAIL:
                        self.loops = True
