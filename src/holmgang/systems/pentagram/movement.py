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
from holmgang.systems.pentagram.state import Battle, Combatant

STEP: Final = 2
# The squares that lie within a step are numbered row by row, 5 to the row.
SQUARES_AROUND: Final = 25


def metres(fighter: Combatant, action: i64) -> i64:
    movement = fighter.sheet.movement
    if action == steps.HALF_MOVE:
        return movement >> 1
    if action == steps.FULL_MOVE:
        return movement
    return movement * (3 if fighter.running else 2)


def paces(fight: Battle, fighter: Combatant, action: i64) -> i64:
    return fight.ground.paces(metres(fighter, action))


def move(fight: Battle, fighter: Combatant, action: i64) -> None:
    if not fighter.is_standing():
        return
    square = fight.choose(steps.SQUARE, fighter.index, 0, action)
    if square == square_of(fighter):
        return
    fight.turn.moved = True
    if fight.listening:
        pace = steps.ACTIONS[action]
        if action == steps.RUN or action == steps.FLEE:
            pace = "run on" if fighter.running else "run"
        fight.tell(events.SetOff(fighter.index, pace, metres(fighter, action)))
    if fight.bad_ground and fight.choose(steps.ASKS_FOR_CHECK, NOBODY, fighter.index, 0) == YES:
        fight.then(steps.CROSS_BAD_GROUND, fighter.index, 0, square)
    else:
        arrive(fight, fighter, square)


def arrive(fight: Battle, fighter: Combatant, square: i64) -> None:
    fight.move(fighter, square)
    engagement.update(fight, fighter)


def cross_bad_ground(fight: Battle, fighter: Combatant, square: i64) -> None:
    pool = checks.fill_pool(
        fight.pool, fighter, fight.scene.ground_attribute, fight.scene.ground_skill
    )
    outcome = checks.roll_check(fight, pool, fight.bad_ground, "bad ground")
    if fight.listening:
        trial = checks.trial(fight, pool, fight.bad_ground, outcome)
        fight.tell(events.FootingChecked(fighter.index, trial))
    if outcome >= WON:
        arrive(fight, fighter, square)
    elif fight.choose(steps.MISHAP, NOBODY, fighter.index, 0) == steps.FALL:
        fall(fight, fighter)
    else:
        if fight.listening:
            fight.tell(events.Did(fighter.index, "fall short"))
        half = (fight.ground.length_to(square, fighter) + 1) >> 1
        way = paths.route(fight, fighter, square, fight.ground.paces(half))
        if way:
            arrive(fight, fighter, way[-1])


def fall(fight: Battle, fighter: Combatant) -> None:
    fighter.prone = True
    fighter.running = False
    if fight.listening:
        fight.tell(events.Did(fighter.index, "fall"))


def step_square(fight: Battle, fighter: Combatant, number: i64) -> i64:
    """The square with this number, if it is a whole step off and clear of those it fights."""
    square = square_at(fighter.x + number % 5 - STEP, fighter.y + number // 5 - STEP)
    if fight.ground.distance_from(square, fighter, fighter) != STEP:
        return NOBODY
    for index in fighter.engaged:
        if fight.ground.distance_from(square, fighter, fight.combatants[index]) < STEP:
            return NOBODY
    between = paths.along(square_of(fighter), square, 1)
    if paths.footing(fight, fighter, between) == paths.BARRED:
        return NOBODY
    if fight.ground.mapped and not (
        paths.stride_cost(fight, fighter, square_of(fighter), between, False)
        and paths.stride_cost(fight, fighter, between, square, False)
    ):
        return NOBODY
    return square if paths.footing(fight, fighter, square) == paths.FREE else i64(NOBODY)


def has_room_to_step(fight: Battle, fighter: Combatant) -> bool:
    if not fighter.can_walk():
        return False
    if fight.ground.brawl:
        return True
    for number in range(i64(SQUARES_AROUND)):
        if step_square(fight, fighter, number) != NOBODY:
            return True
    return False


def step_back(fight: Battle, fighter: Combatant) -> None:
    if not fighter.is_standing() or not has_room_to_step(fight, fighter):
        return
    square = square_of(fighter)
    if not fight.ground.brawl:
        square = fight.choose(steps.STEP_TO, fighter.index, 0, 0)
    if fight.listening:
        fight.tell(events.Did(fighter.index, "step aside" if fighter.is_free() else "step away"))
    engagement.set_free(fight, fighter)
    arrive(fight, fighter, square)


def pull_free(fight: Battle, fighter: Combatant, place: i64) -> None:
    """Breaking loose, against the engaging foe that has this place among them."""
    if place >= len(fighter.engaged):
        fight.then(steps.STEP_BACK, fighter.index)
        return
    foe = fight.combatants[fighter.engaged[place]]
    mine = checks.fill_action_pool(fight, fight.pool, fighter, AGILITY, ACROBATICS)
    theirs = checks.fill_pool(fight.their_pool, foe, AGILITY, ACROBATICS)
    outcome = checks.roll_opposed(fight, mine, theirs, "breaking loose")
    if fight.listening:
        contest = checks.contest(fight, mine, theirs, outcome)
        fight.tell(events.BreakLooseRolled(fighter.index, foe.index, contest))
    if outcome >= WON:
        fight.then(steps.PULL_FREE, fighter.index, 0, place + 1)


def flee(fight: Battle, fighter: Combatant) -> None:
    if fight.listening:
        fight.tell(events.Did(fighter.index, "flee"))
    fight.then(steps.LEAVE, fighter.index, 0, square_of(fighter))
    if not fight.ground.brawl:
        fight.then(steps.MOVE, fighter.index, 0, steps.FLEE)
    for index in reversed(fighter.engaged):
        fight.then(steps.STRIKE_BACK, index, fighter.index)
    engagement.set_free(fight, fighter)


def charge_range(fighter: Combatant) -> i64:
    """How far off the fighter can strike someone in one turn."""
    return fighter.sheet.movement + fighter.reach


def gets_away(fight: Battle, fighter: Combatant, start: i64, end: i64) -> bool:
    """Whether a flight between these squares goes over the edge, or beyond any charge."""
    ground = fight.ground
    if ground.brawl:
        return True
    x = x_of(end)
    y = y_of(end)
    if ground.is_open() and not (ground.contains(x - 1, y - 1) and ground.contains(x + 1, y + 1)):
        run = ground.paces_across(x - x_of(start), y - y_of(start))
        if run + 2 <= paces(fight, fighter, steps.FLEE):
            return True
    for foe in fight.combatants:
        if fighter.fights(foe) and ground.distance_from(end, fighter, foe) <= charge_range(foe):
            return False
    return True


def leave(fight: Battle, fighter: Combatant, start: i64) -> None:
    afoot = fighter.is_standing() and not fighter.prone
    away = afoot and gets_away(fight, fighter, start, square_of(fighter))
    if away and fight.choose(steps.FOR_GOOD, fighter.index, 0, 0) == YES:
        fight.withdraw(fighter)
        fight.end_if_decided()
    elif fight.listening and fight.ground.brawl and fighter.is_standing():
        fight.tell(events.Did(fighter.index, "stay"))
