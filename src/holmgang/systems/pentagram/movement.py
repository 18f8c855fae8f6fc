"""Rules 13 and 25 to 27: moving, bad ground, and getting out of a melee."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core import paths
from holmgang.core.fight import NOBODY, YES
from holmgang.core.ground import square_at, square_of, x_of, y_of
from holmgang.systems.pentagram import checks, engagement, events, steps
from holmgang.systems.pentagram.rolls import WON
from holmgang.systems.pentagram.sheet import ACROBATICS, AGILITY
from holmgang.systems.pentagram.state import Battle, Figure

STEP: Final = 2
# The squares that lie within a step are numbered row by row, 5 to the row.
SQUARES_AROUND: Final = 25


def metres(figure: Figure, action: i64) -> i64:
    movement = figure.sheet.movement
    if action == steps.HALF_MOVE:
        return movement >> 1
    if action == steps.FULL_MOVE:
        return movement
    return movement * (3 if figure.running else 2)


def paces(fight: Battle, figure: Figure, action: i64) -> i64:
    return fight.ground.paces(metres(figure, action))


def move(fight: Battle, figure: Figure, action: i64) -> None:
    if not figure.is_standing():
        return
    square = fight.choose(steps.SQUARE, figure.index, 0, action)
    if square == square_of(figure):
        return
    fight.turn.moved = True
    if fight.listening:
        pace = steps.ACTIONS[action]
        if action == steps.RUN or action == steps.FLEE:
            pace = "run on" if figure.running else "run"
        fight.tell(events.SetOff(figure.index, pace, metres(figure, action)))
    if fight.bad_ground and fight.choose(steps.ASKS_FOR_CHECK, NOBODY, figure.index, 0) == YES:
        fight.then(steps.CROSS_BAD_GROUND, figure.index, 0, square)
    else:
        arrive(fight, figure, square)


def arrive(fight: Battle, figure: Figure, square: i64) -> None:
    fight.move(figure, square)
    engagement.take_stock(fight, figure)


def cross_bad_ground(fight: Battle, figure: Figure, square: i64) -> None:
    pool = checks.gather(fight.pool, figure, fight.scene.ground_attribute, fight.scene.ground_skill)
    outcome = checks.roll_check(fight, pool, fight.bad_ground, "bad ground")
    if fight.listening:
        trial = checks.trial(fight, pool, fight.bad_ground, outcome)
        fight.tell(events.FootingChecked(figure.index, trial))
    if outcome >= WON:
        arrive(fight, figure, square)
    elif fight.choose(steps.MISHAP, NOBODY, figure.index, 0) == steps.FALL:
        fall(fight, figure)
    else:
        if fight.listening:
            fight.tell(events.Did(figure.index, "fall short"))
        half = (fight.ground.length_to(square, figure) + 1) >> 1
        way = paths.route(fight, figure, square, fight.ground.paces(half))
        if way:
            arrive(fight, figure, way[-1])


def fall(fight: Battle, figure: Figure) -> None:
    figure.prone = True
    figure.running = False
    if fight.listening:
        fight.tell(events.Did(figure.index, "fall"))


def step_square(fight: Battle, figure: Figure, number: i64) -> i64:
    """The square with this number, if it is a whole step off and clear of those it fights."""
    square = square_at(figure.x + number % 5 - STEP, figure.y + number // 5 - STEP)
    if fight.ground.distance_from(square, figure, figure) != STEP:
        return NOBODY
    for index in figure.engaged:
        if fight.ground.distance_from(square, figure, fight.figures[index]) < STEP:
            return NOBODY
    between = paths.along(square_of(figure), square, 1)
    if paths.footing(fight, figure, between) == paths.BARRED:
        return NOBODY
    if fight.ground.mapped and not (
        paths.stride_cost(fight, figure, square_of(figure), between, False)
        and paths.stride_cost(fight, figure, between, square, False)
    ):
        return NOBODY
    return square if paths.footing(fight, figure, square) == paths.FREE else i64(NOBODY)


def has_room_to_step(fight: Battle, figure: Figure) -> bool:
    if not figure.can_walk():
        return False
    if fight.ground.brawl:
        return True
    for number in range(i64(SQUARES_AROUND)):
        if step_square(fight, figure, number) != NOBODY:
            return True
    return False


def step_back(fight: Battle, figure: Figure) -> None:
    if not figure.is_standing() or not has_room_to_step(fight, figure):
        return
    square = square_of(figure)
    if not fight.ground.brawl:
        square = fight.choose(steps.STEP_TO, figure.index, 0, 0)
    if fight.listening:
        fight.tell(events.Did(figure.index, "step aside" if figure.is_free() else "step away"))
    engagement.set_free(fight, figure)
    arrive(fight, figure, square)


def pull_free(fight: Battle, figure: Figure, place: i64) -> None:
    """Breaking loose, against the engaging foe that has this place among them."""
    if place >= len(figure.engaged):
        fight.then(steps.STEP_BACK, figure.index)
        return
    foe = fight.figures[figure.engaged[place]]
    mine = checks.gather_to_act(fight, fight.pool, figure, AGILITY, ACROBATICS)
    theirs = checks.gather(fight.their_pool, foe, AGILITY, ACROBATICS)
    outcome = checks.roll_opposed(fight, mine, theirs, "breaking loose")
    if fight.listening:
        contest = checks.contest(fight, mine, theirs, outcome)
        fight.tell(events.BreakLooseRolled(figure.index, foe.index, contest))
    if outcome >= WON:
        fight.then(steps.PULL_FREE, figure.index, 0, place + 1)


def flee(fight: Battle, figure: Figure) -> None:
    if fight.listening:
        fight.tell(events.Did(figure.index, "flee"))
    fight.then(steps.LEAVE, figure.index, 0, square_of(figure))
    if not fight.ground.brawl:
        fight.then(steps.MOVE, figure.index, 0, steps.FLEE)
    for index in reversed(figure.engaged):
        fight.then(steps.STRIKE_BACK, index, figure.index)
    engagement.set_free(fight, figure)


def charge_range(figure: Figure) -> i64:
    """How far off the figure can strike someone in one turn."""
    return figure.sheet.movement + figure.reach


def gets_away(fight: Battle, figure: Figure, start: i64, end: i64) -> bool:
    """Whether a flight between these squares goes over the edge, or beyond any charge."""
    ground = fight.ground
    if ground.brawl:
        return True
    x = x_of(end)
    y = y_of(end)
    if ground.is_open() and not (ground.holds(x - 1, y - 1) and ground.holds(x + 1, y + 1)):
        run = ground.paces_across(x - x_of(start), y - y_of(start))
        if run + 2 <= paces(fight, figure, steps.FLEE):
            return True
    for foe in fight.figures:
        if figure.fights(foe) and ground.distance_from(end, figure, foe) <= charge_range(foe):
            return False
    return True


def leave(fight: Battle, figure: Figure, start: i64) -> None:
    afoot = figure.is_standing() and not figure.prone
    away = afoot and gets_away(fight, figure, start, square_of(figure))
    if away and fight.choose(steps.FOR_GOOD, figure.index, 0, 0) == YES:
        fight.withdraw(figure)
        fight.end_if_decided()
    elif fight.listening and fight.ground.brawl and figure.is_standing():
        fight.tell(events.Did(figure.index, "stay"))
