"""The steps that a fight has still to take.

The agenda is a stack, so that a reaction goes on top of what it interrupts. It is part of the
state, so a fight can be saved between any two steps.
"""

from __future__ import annotations

from librt.vecs import append, vec
from mypy_extensions import i64

from holmgang.core.ledger import Ledger


class Step:
    """A kind of step and four numbers, whose meaning the kind decides."""

    def __init__(self) -> None:
        self.kind: i64 = 0
        # By custom: the fighter who acts, its target, which weapon or power, and anything more.
        self.who: i64 = 0
        self.whom: i64 = 0
        self.what: i64 = 0
        self.detail: i64 = 0


def unknown_step(kind: i64) -> ValueError:
    return ValueError(f"no rule takes a step of kind {kind}")


class Agenda:
    """A stack of steps. The objects are reused, so that a running fight allocates none."""

    def __init__(self) -> None:
        # The first is a dummy at the bottom. The real ones are 1 to `depth`.
        self.steps = vec[Step]([Step()])
        self.depth: i64 = 0

    @property
    def top(self) -> Step:
        return self.steps[self.depth]

    def clear(self) -> None:
        self.depth = 0

    # seldom
    def grow(self) -> None:
        self.steps = append(self.steps, Step())

    # inline
    def push(self, kind: i64, who: i64, whom: i64, what: i64, detail: i64) -> None:
        depth = self.depth + 1
        if depth >= len(self.steps):
            self.grow()
        step = self.steps[depth]
        step.kind = kind
        step.who = who
        step.whom = whom
        step.what = what
        step.detail = detail
        self.depth = depth

    # inline
    def pop(self) -> Step:
        """The next step. It is good only until the next push."""
        depth = self.depth
        assert depth > 0, "the rules left nothing to do"
        self.depth = depth - 1
        return self.steps[depth]

    def holds(self, kind: i64) -> bool:
        for place in range(self.depth):
            if self.steps[place + 1].kind == kind:
                return True
        return False

    def state(self, ledger: Ledger) -> None:
        self.depth = ledger.number("depth", self.depth)
        while self.depth >= len(self.steps):
            self.grow()
        for place in range(self.depth):
            step = self.steps[place + 1]
            ledger.enter("agenda", place)
            step.kind = ledger.number("kind", step.kind)
            step.who = ledger.number("who", step.who)
            step.whom = ledger.number("whom", step.whom)
            step.what = ledger.number("what", step.what)
            step.detail = ledger.number("detail", step.detail)
            ledger.leave()
