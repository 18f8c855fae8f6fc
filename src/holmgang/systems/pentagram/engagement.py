"""Rules 11 and 12: who is engaged with whom, and whom one can attack.

A fighter *holds* the foes whom it engages. That need not go both ways: someone with a far longer
reach holds a foe at bay, and is itself free.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core import paths
from holmgang.core.ground import square_of
from holmgang.systems.pentagram import events
from holmgang.systems.pentagram.sheet import Weapon
from holmgang.systems.pentagram.state import Battle, Figure

# In metres. Farther than this outside a foe's reach, one is always free.
THREAT: Final = 2


def hold(foe: Figure, figure: Figure) -> None:
    if not figure.is_held_by(foe):
        figure.engaged.append(foe.index)
        if len(figure.engaged) > 1:
            figure.engaged.sort()


def let_go(foe: Figure, figure: Figure) -> None:
    if figure.is_held_by(foe):
        figure.engaged.remove(foe.index)


def engage(fight: Battle, figure: Figure, foe: Figure) -> None:
    """Each holds the other, unless that one is too far outside its reach."""
    held = foe.is_held_by(figure)
    holding = figure.is_held_by(foe)
    distance = i64(1) if fight.ground.brawl else fight.ground.distance(figure, foe)
    holds = distance <= figure.reach + THREAT
    is_held = distance <= foe.reach + THREAT
    if holds == held and is_held == holding:
        return
    part(figure, foe)
    if holds:
        hold(figure, foe)
    if is_held:
        hold(foe, figure)
    if fight.listening:
        if holds and is_held:
            fight.tell(events.Engaged(figure.index, foe.index))
        elif holds:
            fight.tell(events.HeldAtBay(figure.index, foe.index))
        elif is_held:
            fight.tell(events.HeldAtBay(foe.index, figure.index))
        else:
            fight.tell(events.Parted(figure.index, foe.index))


def part(figure: Figure, foe: Figure) -> None:
    let_go(figure, foe)
    let_go(foe, figure)


def set_free(fight: Battle, figure: Figure) -> None:
    figure.engaged.clear()
    for other in fight.figures:
        let_go(figure, other)


def take_stock(fight: Battle, figure: Figure) -> None:
    """Bring engagement into line with where the figure stands.

    A neighbour engages it unasked, unless that neighbour is held by someone else.
    """
    if fight.ground.brawl:
        return
    for foe in fight.figures:
        if figure.fights(foe) and (
            figure.is_held_by(foe)
            or foe.is_held_by(figure)
            or (foe.is_free() and foe.aware and fight.ground.distance(figure, foe) <= 1)
        ):
            engage(fight, figure, foe)


def is_at_bay(fight: Battle, figure: Figure) -> bool:
    """Whether it is engaged, but only by foes who are too far off for it to strike."""
    for index in figure.engaged:
        if fight.figures[index].is_held_by(figure):
            return False
    return not figure.is_free()


def is_closing_in(fight: Battle, figure: Figure, square: i64) -> bool:
    """Whether the square is nearer to a foe who holds it."""
    for index in figure.engaged:
        foe = fight.figures[index]
        if fight.ground.distance_from(square, figure, foe) < fight.ground.distance(figure, foe):
            return True
    return False


def can_lunge(fight: Battle, figure: Figure, weapon: Weapon, foe: Figure) -> bool:
    """Whether the weapon is one that it can strike a foe with whom it holds."""
    in_reach = fight.ground.distance(figure, foe) <= weapon.reach + THREAT
    return in_reach and not weapon.ranged and figure.has(weapon)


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
    if not figure.fights(foe) or foe.is_held_by(figure):
        return False
    distance = fight.ground.distance(figure, foe)
    if distance <= 1:
        return True
    if distance > figure.reach + THREAT or is_screened(fight, figure, foe):
        return False
    # The two metres are a lunge, which crosses no pit.
    lunge = fight.ground.paces(THREAT)
    return not fight.ground.mapped or paths.paces_to(fight, figure, foe, figure.reach) <= lunge


def can_attack(fight: Battle, figure: Figure, weapon: Weapon, foe: Figure) -> bool:
    if not figure.fights(foe) or not figure.may_attack_with(weapon):
        return False
    distance = fight.ground.distance(figure, foe)
    if weapon.ranged:
        return distance <= weapon.reach and figure.is_free()
    return distance <= weapon.reach or (
        distance <= weapon.reach + THREAT and foe.is_held_by(figure)
    )
