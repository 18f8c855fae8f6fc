"""Finding where along a row of values the targets stop being met, with as few fights as will do.

A value is played in batches that double, and looked at after each. It is called once an exact
interval lies wholly on one side of each limit. The chance of error is shared out over all the
looks and targets, so stopping early does not add to it.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from holmgang.analysis.planning.intervals import exact
from holmgang.analysis.statistics import Interval
from holmgang.files.varying.kinds import Value

FIRST_LOOK = 100
# The answer and its neighbours get at least so many, to be worth showing.
WORTH_SHOWING = 800
# Of a wrong call at one value, either way. An answer rests on two calls.
ERROR = 0.025
SCANNED = 9
# So few are all played from the start.
FEW = 16
MOST_INVALID_IN_A_ROW = 8


@dataclass(eq=False)
class Probe:
    value: Value
    fights: int = 0
    times: dict[str, int] = field(default_factory=dict)


# Plays each probe on until it has so many fights.
Play = Callable[[Sequence[tuple[Probe, int]]], None]


class TargetTest:
    """`targets` has the least chance of `win`, and the greatest of anything else."""

    def __init__(self, targets: Mapping[str, float], most_fights: int) -> None:
        self.targets = targets
        doubling = (FIRST_LOOK * 2**n for n in itertools.count())
        self.looks = [*itertools.takewhile(lambda n: 1.3 * n < most_fights, doubling), most_fights]
        self.error = ERROR / len(self.looks) / len(targets)
        self.known: dict[tuple[int, int], Interval] = {}

    def interval(self, probe: Probe, what: str) -> Interval:
        seen = probe.times[what], probe.fights
        if seen not in self.known:
            self.known[seen] = exact(*seen, self.error)
        return self.known[seen]

    def room(self, what: str, chance: float) -> float:
        """By how much the wish is met. It is negative if it is not."""
        return round((chance - self.targets[what]) * (1 if what == "win" else -1), 12)

    def margin(self, probe: Probe) -> float:
        return min(self.room(what, probe.times[what] / probe.fights) for what in self.targets)

    def meets(self, probe: Probe) -> bool:
        """As far as can be told."""
        return self.margin(probe) >= 0

    def is_sure(self, probe: Probe) -> bool:
        if not probe.fights:
            return False
        rooms = [[self.room(w, end) for end in self.interval(probe, w)] for w in self.targets]
        return all(min(room) >= 0 for room in rooms) or any(max(room) < 0 for room in rooms)

    def next_look(self, probe: Probe, at_least: int) -> int | None:
        if probe.fights >= at_least and self.is_sure(probe):
            return None
        return next((look for look in self.looks if look > probe.fights), None)

    def turns(self, probes: Sequence[Probe]) -> bool:
        """Whether a chance clearly both rises and falls along these."""
        for what in self.targets:
            pairs = list(itertools.combinations([self.interval(p, what) for p in probes], 2))
            if any(a[1] < b[0] for a, b in pairs) and any(a[0] > b[1] for a, b in pairs):
                return True
        return False


class Search:
    """`row` is all the values in order. It starts with those from place `low` to `high`.

    `is_valid` is asked before a value is played. `harder` is 1 if later values are known to be
    harder, -1 if easier, and otherwise 0.
    """

    def __init__(
        self,
        row: Sequence[Value],
        judge: TargetTest,
        play: Play,
        is_valid: Callable[[Value], bool],
        start: int,
        harder: int = 0,
    ) -> None:
        self.row, self.judge, self.play, self.is_valid = list(row), judge, play, is_valid
        self.start, self.harder = start, harder
        self.places = {value: place for place, value in enumerate(row)}
        self.probes: dict[Value, Probe] = {}
        self.errors = 0

    def run(self, low: int, high: int) -> None:
        scanned = FEW if high - low < FEW else SCANNED
        spread = (low + round((high - low) * n / (scanned - 1)) for n in range(scanned))
        self.settle([self.row[place] for place in sorted({*spread, self.start})])
        while self.probes:
            if more := list(self.narrower()) or list(self.elsewhere()):
                self.settle(more)
            elif not self.settle(self.around(self.answer()), WORTH_SHOWING):
                return

    def settle(self, values: Sequence[Value], at_least: int = 1) -> bool:
        """Whether there was anything to do."""
        busy = False
        for value in values:
            if value not in self.probes and value in self.row:
                busy = True
                if self.is_valid(value):
                    self.probes[value], self.errors = Probe(value), 0
                else:
                    self.drop(value)
        probes = [self.probes[value] for value in dict.fromkeys(values) if value in self.probes]
        while due := [(p, look) for p in probes if (look := self.judge.next_look(p, at_least))]:
            self.play(due)
            busy = True
        return busy

    def drop(self, value: Value) -> None:
        """Cover comes in fives, so one invalid value says little. Many mean a full map."""
        self.errors += 1
        at, tried = self.row.index(value), [self.row.index(p.value) for p in self.tried()]
        tried = tried if self.errors > MOST_INVALID_IN_A_ROW else []
        if tried and at > tried[-1]:
            del self.row[at:]
        else:
            del self.row[0 if tried and at < tried[0] else at : at + 1]

    def tried(self) -> list[Probe]:
        played = (probe for probe in self.probes.values() if probe.fights)
        return sorted(played, key=lambda probe: self.places[probe.value])

    def borders(self) -> list[tuple[Probe, Probe]]:
        meets = self.judge.meets
        return [(a, b) for a, b in itertools.pairwise(self.tried()) if meets(a) != meets(b)]

    def between(self, one: Probe, other: Probe) -> Iterator[Value]:
        low, high = self.row.index(one.value), self.row.index(other.value)
        if high - low > 1:
            yield self.row[(low + high) // 2]

    def narrower(self) -> Iterator[Value]:
        for one, other in self.borders():
            # Between two that are both too close to call, nothing can be told apart.
            if self.judge.is_sure(one) or self.judge.is_sure(other):
                yield from self.between(one, other)

    def elsewhere(self) -> Iterator[Value]:
        """With no border in sight: further out, and then round the value that came nearest."""
        if self.borders():
            return
        tried = self.tried()
        low, high = (self.row.index(probe.value) for probe in (tried[0], tried[-1]))
        further = list(self.further(low, high, self.judge.meets(tried[0])))
        yield from further
        if not further:
            nearest = min(tried, key=lambda probe: abs(self.judge.margin(probe)))
            if nearest not in (tried[0], tried[-1]) and self.judge.turns(tried):
                at = tried.index(nearest)
                yield from self.between(tried[at - 1], nearest)
                yield from self.between(nearest, tried[at + 1])

    def further(self, low: int, high: int, too_easy: bool) -> Iterator[Value]:
        way, width = self.harder * (1 if too_easy else -1), max(high - low, 1)
        if way <= 0 and low > 0:
            yield self.row[max(low - width, 0)]
        if way >= 0 and high < len(self.row) - 1:
            yield self.row[min(high + width, len(self.row) - 1)]

    def answer(self) -> Probe:
        """The last that meets the targets, at the border nearest the start; or the nearest miss."""
        edges = [a if self.judge.meets(a) else b for a, b in self.borders()]
        if edges:
            return min(edges, key=lambda probe: abs(self.places[probe.value] - self.start))
        tried = self.tried()
        # Of those that are alike: the hardest if all will do, and else the easiest.
        backwards = (self.harder >= 0) == self.judge.meets(tried[0])
        return min(tried[:: -1 if backwards else 1], key=lambda p: abs(self.judge.margin(p)))

    def around(self, probe: Probe) -> list[Value]:
        at = self.row.index(probe.value)
        return self.row[max(at - 1, 0) : at + 2] if self.borders() else [probe.value]
