"""Stress and wounds: gaining them, recovering and resting."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.fighter import OUT
from holmgang.systems.pentagram import engagement, events
from holmgang.systems.pentagram.state import Battle, Figure


def stress(fight: Battle, figure: Figure, change: i64, cause: str) -> None:
    before = figure.stress
    figure.stress = max(before + change, i64(0))
    if change > 0:
        figure.spent[0] += int(change)
    if fight.listening:
        fight.tell(events.Stressed(figure.index, cause, (before, figure.stress)))


def wound(fight: Battle, figure: Figure, change: i64) -> None:
    before = figure.wounds
    figure.wounds = max(before + change, i64(0))
    out = figure.wounds > fight.bears(figure)
    if fight.listening:
        fight.tell(events.Wounded(figure.index, (before, figure.wounds), fight.bears(figure), out))
    if out:
        figure.fall(OUT)
        drop_out(fight, figure)


def drop_out(fight: Battle, figure: Figure) -> None:
    """Whoever has fallen or fled holds nobody any longer, and the fight may be over."""
    engagement.set_free(fight, figure)
    figure.countered = 0
    figure.prone = figure.running = False
    fight.end_if_decided()


def recover(fight: Battle, figure: Figure) -> None:
    """Rule 28."""
    if fight.is_hurried(figure):
        stress(fight, figure, -1, "recovering on the move")
    else:
        stress(fight, figure, -2, "recovering")


def rest(fight: Battle, figure: Figure, long: bool) -> None:
    """No rule for healing is published, so even a long rest leaves the wounds."""
    stress(fight, figure, -figure.stress, "long rest" if long else "short rest")
    engagement.set_free(fight, figure)
    figure.calm_down()
