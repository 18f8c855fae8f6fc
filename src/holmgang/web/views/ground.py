"""What the map shows: the ground, where one can walk and reach, and what each aim would catch."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel

from holmgang.analysis.user_tactics.fighter_view import labelled
from holmgang.core import paths
from holmgang.core.fight import Fight
from holmgang.core.fighter import Fighter
from holmgang.core.ground import gap, square_at, x_of, y_of
from holmgang.core.screen import Step
from holmgang.core.terrain import BLOCKED
from holmgang.systems.dnd5e.model import choices
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.power import CUBE, SPHERE, WALL, Power
from holmgang.systems.dnd5e.rules import areas
from holmgang.systems.pentagram import state as pentagram
from holmgang.systems.system16 import state as system16
from holmgang.table import LiveFight
from holmgang.table.autoplay import question_after
from holmgang.table.broken_rules import RULES
from holmgang.table.live import keeper_of
from holmgang.table.views import Question
from holmgang.web.routes.dependencies import Lang, TheTable
from holmgang.web.views.labels import labels_for
from holmgang.web.views.terrain import (
    FARTHEST,
    Run,
    Scenery,
    areas_in,
    around,
    scenery_of,
    spreads,
    zone_of,
)

router = APIRouter(prefix="/api/fights/{id}", tags=["looking"])

# A range of more squares than this is as good as none.
LONGEST_RANGE = 400
Place = Annotated[int, Query(ge=-9999, le=9999)]


class Reach(BaseModel):
    """The attacks that reach so many squares. Walls cut off a reach in melee, but not a range."""

    names: list[str]
    melee: bool
    length: int
    squares: list[Run]


class Mover(BaseModel):
    id: str
    square: tuple[int, int]
    # Where the rules let it put its north-west corner now: x, y, and the squares of the walk.
    walk: list[tuple[int, int, int]]
    reaches: list[Reach]


class Aim(BaseModel):
    """One option of an aiming question. `label` is what to send in `choose`."""

    label: str
    square: tuple[int, int]
    squares: list[Run]
    caught: list[str]
    # The rule that it would break.
    rule: str | None = None


class Ground(Scenery):
    version: int
    # Whoever is choosing a square or what to do, or else has the turn.
    mover: Mover | None
    aims: list[Aim]
    # Whether the aims are directions from the one who aims, as for a cone, rather than places.
    pointing: bool


@router.get("/ground")
def ground(id: str, table: TheTable, lang: Lang) -> Ground | None:
    """What the map shows beside the fighters, at this `version`. A brawl has no ground."""
    with table.open(id).latest() as live:
        return ground_of(live, lang)


@router.get("/aim")
def aim(id: str, x: Place, y: Place, table: TheTable, lang: Lang) -> Aim | None:
    """What the area that is being aimed would cover from this square. None if there is none."""
    with table.open(id).latest() as live:
        screen, asked = keeper_of(live).restored(), live.question
        if not (asked and asked.why in screen.aiming_choices):
            return None
        step, square = screen.steps()[0], square_at(x, y)
        user = screen.fight.creatures[step.who]
        rule = screen.rule_against(choices.WHERE_TO_AIM, step.who, step.what, square)
        found = aim_at(screen.fight, user, user.sheet.powers[step.what], f"to {x},{y}", square, [])
        found.rule = labels_for(live.system, lang).say(RULES[rule]) if rule else None
        return found


def ground_of(live: LiveFight, lang: str) -> Ground | None:
    keeper, asked = keeper_of(live), live.question
    if keeper.screen.fight.ground.brawl:
        return None
    moves = asked and (asked.why == "square" or asked.why in keeper.screen.turn_choices)
    moving = asked.owner if asked and moves else live.turn
    # Trying an answer disturbs the engine's fight, so it comes before that is restored.
    walkable = squares_to_walk_to(live, asked) if asked and moves else set()
    screen = keeper.restored()
    fight: Fight = screen.fight
    body = next((f for f in fight.roster if f.entrant.id == moving and f.is_standing()), None)
    aims: list[Aim] = []
    pointing = False
    if asked and isinstance(fight, Battle) and asked.why == choices.CHOICES[choices.WHERE_TO_AIM]:
        aims, pointing = aims_of(fight, screen.steps()[0])
    zones = [zone_of(fight, area) for area in areas_in(fight)]
    return Ground(
        **dict(scenery_of(fight, live.system, lang, zones)),
        version=live.version,
        mover=mover_of(fight, body, walkable) if body else None,
        aims=aims,
        pointing=pointing,
    )


def mover_of(fight: Fight, body: Fighter, walkable: set[int]) -> Mover:
    return Mover(
        id=body.entrant.id,
        square=(body.x, body.y),
        walk=walks(fight, body, walkable),
        reaches=reaches(fight, body),
    )


def squares_to_walk_to(live: LiveFight, asked: Question) -> set[int]:
    """Those to which the command `move` would be a walk, and no override."""
    found = squares_in(asked)
    for option in asked.options:
        if option.verb in keeper_of(live).screen.walking_verbs:
            then = question_after(live, option)
            found |= squares_in(then) if then and then.owner == asked.owner else set()
    return found


def squares_in(asked: Question) -> set[int]:
    places = (option.name.split(",") for option in asked.options if asked.why == "square")
    return {square_at(int(x), int(y)) for x, y in places}


def walks(fight: Fight, mover: Fighter, squares: set[int]) -> list[tuple[int, int, int]]:
    """The search is widened until it has found the way to them all."""
    if not squares:
        return []
    ground, ways = fight.ground, fight.search
    budget = ground.paces(max(ground.length_to(square, mover) for square in squares) or 1)
    for _ in range(4):
        found = squares.intersection(paths.reachable(fight, mover, budget))
        if found == squares:
            break
        budget *= 2
    places = [(x_of(square), y_of(square)) for square in sorted(found)]
    return [(x, y, ways.cost(ways.cell_at(x, y)) // 2) for x, y in places]


def lengths(fighter: Fighter) -> Iterator[tuple[str, bool, int]]:
    """Each weapon's name, whether it is for melee, and each length at which it gets harder."""
    if isinstance(fighter, Creature):
        for attack in fighter.sheet.attacks[: fighter.sheet.own_attacks]:
            yield from ((attack.name, attack.melee, n) for n in (attack.reach, attack.farthest))
    elif isinstance(fighter, pentagram.Figure):
        for weapon in fighter.sheet.weapons:
            steps = (weapon.range_at(0), weapon.range_at(1)) if weapon.ranged else (weapon.reach,)
            yield from ((weapon.name, not weapon.ranged, n) for n in steps)
    elif isinstance(fighter, system16.Figure):
        for arm in fighter.sheet.weapons:
            yield from ((arm.name, arm.melee, n) for n in (arm.normal, arm.long, arm.very_long))


def reaches(fight: Fight, fighter: Fighter) -> list[Reach]:
    names: dict[tuple[int, bool], dict[str, None]] = {}
    for name, melee, length in lengths(fighter):
        if 0 < length <= LONGEST_RANGE:
            names.setdefault((length, melee), {})[name] = None
    return [
        Reach(
            names=list(named),
            melee=melee,
            length=length,
            squares=(in_reach if melee else in_range)(fight, fighter, length),
        )
        for (length, melee), named in sorted(names.items())
    ]


def is_within(fight: Fight, fighter: Fighter, length: int, x: int, y: int) -> bool:
    ground, width = fight.ground, fighter.width
    if ground.paces_across(gap(fighter.x, width, x, 1), gap(fighter.y, width, y, 1)) // 2 > length:
        return False
    terrain = ground.terrain
    return not terrain or terrain.cover(fighter.x, fighter.y, width, x, y, 1) != BLOCKED


def in_reach(fight: Fight, fighter: Fighter, length: int) -> list[Run]:
    far = min(length + fighter.width, FARTHEST)
    return around(
        fight, fighter.x, fighter.y, far, lambda x, y: is_within(fight, fighter, length, x, y)
    )


def in_range(fight: Fight, fighter: Fighter, length: int) -> list[Run]:
    """Only the edge is followed, since a longbow's range holds some 50,000 squares."""
    across, widths = length, []
    for down in range(length + 1):
        while fight.ground.paces_across(across, down) // 2 > length:
            across -= 1
        widths.append(across)
    rows = range(fighter.y - length, fighter.y + fighter.width + length)
    sideways = ((y, widths[gap(fighter.y, fighter.width, y, 1)]) for y in rows)
    return [(fighter.x - out, y, fighter.width + 2 * out) for y, out in sideways]


def aims_of(fight: Battle, step: Step) -> tuple[list[Aim], bool]:
    user = fight.creatures[step.who]
    power = user.sheet.powers[step.what]
    # With no wall to cut it, a sphere or a cube is the same wherever it is put.
    even = power.shape in (SPHERE, CUBE) and not (power.from_self or fight.ground.mapped)
    stencil = covered(fight, user, power, square_at(0, 0)) if even else []
    options = labelled(areas.aim_options(fight, user, power)).items()
    aims = [aim_at(fight, user, power, label, option.code, stencil) for label, option in options]
    return aims, power.from_self


def aim_at(
    fight: Battle, user: Creature, power: Power, label: str, square: int, stencil: list[Run]
) -> Aim:
    x, y = x_of(square), y_of(square)
    squares = [(x + across, y + down, count) for across, down, count in stencil]
    return Aim(
        label=label,
        square=(x, y),
        squares=squares or covered(fight, user, power, square),
        caught=[fight.roster[who].entrant.id for who in areas.caught(fight, user, power, square)],
    )


def covered(fight: Battle, user: Creature, power: Power, aim: int) -> list[Run]:
    """Where someone of one square would be under it."""

    def holds(x: int, y: int) -> bool:
        if not areas.covers(user, power, aim, x, y):
            return False
        if power.from_self:
            return is_within(fight, user, power.size, x, y)
        return spreads(fight, power, aim, x, y)

    if power.from_self:
        return around(fight, user.x, user.y, min(power.size + user.width, FARTHEST), holds)
    far = areas.radius_of(power) + (power.width if power.shape == WALL else 0)
    return around(fight, x_of(aim), y_of(aim), min(far, FARTHEST), holds)
