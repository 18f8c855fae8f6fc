"""Stress and wounds: gaining them, recovering and resting."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.fight import NOBODY
from holmgang.core.fighter import OUT
from holmgang.systems.pentagram import engagement, events, steps
from holmgang.systems.pentagram.state import Battle, Figure


def stress(fight: Battle, figure: Figure, change: i64, cause: str) -> None:
    before = figure.stress
    figure.stress = max(before + change, i64(0))
    if change > 0:
        figure.spent[0] += int(change)
    if fight.listening:
        fight.tell(events.Stressed(figure.index, cause, (before, figure.stress)))


def tire(fight: Battle, figure: Figure, change: i64) -> None:
    """Rule 34."""
    before = figure.fatigue
    figure.fatigue += change
    if fight.listening:
        fight.tell(events.Fatigued(figure.index, (before, figure.fatigue)))


def deal_wounds(fight: Battle, dealer: i64, target: Figure, wounds: i64) -> None:
    """The dealer is NOBODY for what is improvised."""
    if target.luck:
        fight.then(steps.TAKE_WOUNDS, target.index, dealer, wounds)
    else:
        suffer(fight, dealer, target, wounds)


def take_wounds(fight: Battle, target: Figure, dealer: i64, wounds: i64) -> None:
    """Rule 30: each point of luck takes one off."""
    if not target.is_standing():
        return
    saves = 0 < luck_to_stay_up(target, wounds) <= target.luck
    choice = i64(steps.CHEAT_DEATH) if saves else i64(steps.LESSEN_HARM)
    points = fight.choose(choice, target.index, dealer, wounds)
    if points:
        target.spend_luck(points)
        if fight.listening:
            luck = (int(target.luck + points), int(target.luck))
            fight.tell(events.HarmLessened(target.index, (wounds, wounds - points), luck))
    if wounds > points:
        suffer(fight, dealer, target, wounds - points)


def luck_to_stay_up(figure: Figure, wounds: i64) -> i64:
    return max(wounds + 1 - figure.health(), i64(0))


def suffer(fight: Battle, dealer: i64, target: Figure, wounds: i64) -> None:
    fight.stalemate.stir()
    if dealer != NOBODY:
        # Wounds beyond those that put the target out count for nobody.
        felt = min(wounds, target.health())
        fight.figures[dealer].dealt += felt
        target.taken += felt
    wound(fight, target, wounds)


def wound(fight: Battle, figure: Figure, change: i64) -> None:
    before = figure.wounds
    figure.wounds = max(before + change, i64(0))
    out = figure.wounds > fight.bears(figure)
    if fight.listening:
        fight.tell(events.Wounded(figure.index, (before, figure.wounds), fight.bears(figure), out))
    if out:
        figure.fall(OUT)
        drop_out(fight, figure)
        fight.end_if_decided()


def drop_out(fight: Battle, figure: Figure) -> None:
    """Whoever has fallen or fled holds nobody any longer."""
    engagement.set_free(fight, figure)
    figure.stand_down()


def recover(fight: Battle, figure: Figure) -> None:
    """Rule 28."""
    if fight.is_hurried(figure):
        stress(fight, figure, -1, "recovering on the move")
    else:
        stress(fight, figure, -2, "recovering")


def rest(fight: Battle, figure: Figure, long: bool) -> None:
    """No rule for healing is published, so even a long rest leaves the wounds."""
    stress(fight, figure, -figure.stress, "long rest" if long else "short rest")
    if long and figure.fatigue:
        tire(fight, figure, -figure.fatigue)
    engagement.set_free(fight, figure)
    figure.calm_down()
