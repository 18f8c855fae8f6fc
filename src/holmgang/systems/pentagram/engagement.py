"""Rules 11 and 12: who is engaged with whom, and whom one can attack."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core import paths
from holmgang.core.ground import square_of
from holmgang.systems.pentagram import events
from holmgang.systems.pentagram.sheet import Weapon
from holmgang.systems.pentagram.state import Battle, Figure

# Farther than this outside a foe's reach, one is always free.
THREAT: Final = 2


def note(figure: Figure, foe: Figure) -> None:
    figure.engaged.append(foe.index)
    if len(figure.engaged) > 1:
        figure.engaged.sort()


def engage(fight: Battle, figure: Figure, foe: Figure) -> None:
    if not figure.is_engaged_with(foe):
        note(figure, foe)
        note(foe, figure)
        if fight.listening:
            fight.tell(events.Engaged(figure.index, foe.index))


def part(figure: Figure, foe: Figure) -> None:
    figure.engaged.remove(foe.index)
    foe.engaged.remove(figure.index)


def set_free(fight: Battle, figure: Figure) -> None:
    while figure.engaged:
        fight.figures[figure.engaged.pop()].engaged.remove(figure.index)


def take_stock(fight: Battle, figure: Figure) -> None:
    """Bring engagement into line with where the figure stands.

    A neighbour engages it unasked, unless that neighbour is held by someone else.
    """
    if fight.ground.brawl:
        return
    for foe in fight.figures:
        if figure.fights(foe):
            distance = fight.ground.distance(figure, foe)
            if distance <= 1:
                if foe.is_free() and foe.aware:
                    engage(fight, figure, foe)
            elif figure.is_engaged_with(foe) and distance > THREAT + max(
                figure.sheet.reach, foe.sheet.reach
            ):
                part(figure, foe)
                if fight.listening:
                    fight.tell(events.Parted(figure.index, foe.index))


def is_screened(fight: Battle, figure: Figure, foe: Figure) -> bool:
    """Whether someone stands on the straight line between the two."""
    goal = square_of(foe)
    strides: i64 = 1
    square = paths.along(square_of(figure), goal, strides)
    while square != goal:
        for other in fight.figures:
            if other.is_standing() and square_of(other) == square:
                return True
        strides += 1
        square = paths.along(square_of(figure), goal, strides)
    return False


def can_engage(fight: Battle, figure: Figure, foe: Figure) -> bool:
    """Whether the figure, advancing with its weapon drawn, is near enough to bind the foe."""
    if not figure.fights(foe) or figure.is_engaged_with(foe):
        return False
    distance = fight.ground.distance(figure, foe)
    if distance <= 1:
        return True
    if distance > figure.sheet.reach + THREAT or is_screened(fight, figure, foe):
        return False
    # The two metres are a lunge, which crosses no pit.
    lunge = fight.ground.paces(THREAT)
    return (
        not fight.ground.mapped or paths.paces_to(fight, figure, foe, figure.sheet.reach) <= lunge
    )


def can_attack(fight: Battle, figure: Figure, weapon: Weapon, foe: Figure) -> bool:
    if not figure.fights(foe):
        return False
    in_reach = fight.ground.distance(figure, foe) <= weapon.reach
    if weapon.ranged:
        return in_reach and figure.is_free()
    return in_reach or figure.is_engaged_with(foe)
