"""When Python looks for garbage. Starting makes many objects that stay, and little garbage."""

from __future__ import annotations

import gc

# How many new objects there may be before it looks.
WHILE_STARTING = 500_000
ONCE_STARTED = 50_000


def starting() -> None:
    gc.set_threshold(WHILE_STARTING)


def started() -> None:
    """What there is by now is never looked through again, not even at the exit."""
    gc.freeze()
    gc.set_threshold(ONCE_STARTED)
