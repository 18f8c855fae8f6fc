"""What the map shows: the ground, where one can walk and reach, and what each aim would catch."""

from __future__ import annotations

from collections.abc import Iterable

from holmgang.core import paths
from holmgang.core.fight import Fight
from holmgang.core.fighter import Fighter
from holmgang.core.ground import gap, square_at, x_of, y_of
from holmgang.table import LiveFight
from holmgang.table.autoplay import question_after
from holmgang.table.broken_rules import RULES
from holmgang.table.live import recorder_of
from holmgang.table.views import Question
from holmgang.web.games.registry import game_of, labels_for
from holmgang.web.games.squares import FARTHEST, around, is_within
from holmgang.web.schemas.map_schemas import AreaAim, Mover, Reach, Run, ShownGround
from holmgang.web.views.terrain import scenery_of

# A range of more squares than this is as good as none.
LONGEST_RANGE = 400


def aim_of(live: LiveFight, x: int, y: int, lang: str) -> AreaAim | None:
    screen, asked = recorder_of(live).restored(), live.question
    if not (asked and asked.why in screen.aiming_choices):
        return None
    found, rule = game_of(live.system).aim_at(screen, x, y)
    found.rule = labels_for(live.system, lang).say(RULES[rule]) if rule else None
    return found


def ground_of(live: LiveFight, lang: str) -> ShownGround | None:
    recorder, asked = recorder_of(live), live.question
    if recorder.screen.fight.ground.brawl:
        return None
    moves = asked and (asked.why == "square" or asked.why in recorder.screen.turn_choices)
    moving = asked.owner if asked and moves else live.turn
    # Trying an answer disturbs the engine's fight, so it comes before that is restored.
    walkable = squares_to_walk_to(live, asked) if asked and moves else set()
    screen = recorder.restored()
    fight: Fight = screen.fight
    body = next((f for f in fight.roster if f.setup.id == moving and f.is_standing()), None)
    game = game_of(live.system)
    aims, pointing = (
        game.aims(screen) if asked and asked.why in screen.aiming_choices else ([], False)
    )
    zones = [placed.zone for placed in game.zones(screen)]
    mover = (
        None
        if body is None
        else Mover(
            id=body.setup.id,
            square=(body.x, body.y),
            walk=walks(fight, body, walkable),
            reaches=reaches(fight, body, game.weapon_ranges(screen, body.index)),
        )
    )
    return ShownGround(
        **dict(scenery_of(fight, live.system, lang, zones)),
        version=live.version,
        mover=mover,
        aims=aims,
        pointing=pointing,
    )


def squares_to_walk_to(live: LiveFight, asked: Question) -> set[int]:
    """Those to which the command `move` would be a walk, and no override."""
    found = squares_in(asked)
    for option in asked.options:
        if option.verb in recorder_of(live).screen.walking_verbs:
            then = question_after(live, option)
            found |= squares_in(then) if then and then.owner == asked.owner else set()
    return found


def squares_in(asked: Question) -> set[int]:
    places = (option.square for option in asked.options if asked.why == "square")
    return {square_at(*place) for place in places if place}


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


def reaches(fight: Fight, fighter: Fighter, ranges: Iterable[tuple[str, bool, int]]) -> list[Reach]:
    names: dict[tuple[int, bool], dict[str, None]] = {}
    for name, melee, length in ranges:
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
