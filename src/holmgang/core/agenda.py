"""The steps that a fight has still to take: a stack, so that a reaction goes on top."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.ledger import Ledger


class Step:
    """A kind of step and four numbers, whose meaning the kind decides."""

    def __init__(self, below: Step | None) -> None:
        self.kind: i64 = 0
        self.who: i64 = 0
        self.whom: i64 = 0
        self.what: i64 = 0
        self.detail: i64 = 0
        self.below = below
        self.above: Step | None = None


class Agenda:
    """Steps are chained and used again, so that a running fight allocates none."""

    def __init__(self) -> None:
        self.bottom = Step(None)
        self.top = self.bottom
        self.depth: i64 = 0

    def clear(self) -> None:
        self.top = self.bottom
        self.depth = 0

    def above(self, step: Step) -> Step:
        above = step.above
        if above is None:
            above = Step(step)
            step.above = above
        return above

    def push(self, kind: i64, who: i64, whom: i64, what: i64, detail: i64) -> None:
        step = self.above(self.top)
        step.kind = kind
        step.who = who
        step.whom = whom
        step.what = what
        step.detail = detail
        self.top = step
        self.depth += 1

    def pop(self) -> Step:
        """The next step. It is good only until the next push."""
        step = self.top
        below = step.below
        assert below is not None, "the rules left nothing to do"
        self.top = below
        self.depth -= 1
        return step

    def holds(self, kind: i64) -> bool:
        step = self.top
        while step.below is not None:
            if step.kind == kind:
                return True
            step = step.below
        return False

    def state(self, ledger: Ledger) -> None:
        self.depth = ledger.number("depth", self.depth)
        step = self.bottom
        for place in range(self.depth):
            step = self.above(step)
            ledger.enter("agenda", place)
            step.kind = ledger.number("kind", step.kind)
            step.who = ledger.number("who", step.who)
            step.whom = ledger.number("whom", step.whom)
            step.what = ledger.number("what", step.what)
            step.detail = ledger.number("detail", step.detail)
            ledger.leave()
        self.top = step
