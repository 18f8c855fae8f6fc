"""A ready character's ability scores: the standard array, its race, and its improvements."""

from __future__ import annotations

from holmgang.files.dnd5e.characters.tables import Data
from holmgang.systems.dnd5e.model import constants

STANDARD_ARRAY = (15, 14, 13, 12, 10, 8)
HIGHEST = 20
IMPROVED_AT = (4, 8, 12, 16, 19)


def scores_of(
    character_class: Data, features: list[Data], level: int, nimble: bool
) -> dict[str, int]:
    """A `nimble` character fights with Dexterity where its class would use Strength."""
    order = list(character_class.get("scores", constants.ABILITIES))
    if nimble and order[0] == "str":
        order = [{"str": "dex", "dex": "str"}.get(ability, ability) for ability in order]
    scores = dict(zip(order, STANDARD_ARRAY if character_class else [10] * 6, strict=True))
    increases = [(f.get("level", 1), f["scores"]) for f in features if "scores" in f]
    for increase in (increase for at, increase in increases if at == 1):
        free = [ability for ability in order if ability not in increase]
        for ability, points in (
            increase | dict.fromkeys(free[: increase.get("any", 0)], 1)
        ).items():
            if ability != "any":
                scores[ability] += points
    wanted = list(dict.fromkeys([order[0], *character_class.get("then", []), *order]))
    for at in character_class.get("improved_at", IMPROVED_AT if character_class else ()):
        if at <= level:
            improve(scores, wanted)
    for increase in (increase for at, increase in increases if at > 1):
        scores |= {ability: scores[ability] + points for ability, points in increase.items()}
    return {ability: scores[ability] for ability in constants.ABILITIES}


def improve(scores: dict[str, int], wanted: list[str]) -> None:
    """Two points. Only even scores count, so the second goes to an odd one if there is any."""
    first = next(ability for ability in wanted if scores[ability] < HIGHEST)
    scores[first] += 1
    room = [ability for ability in (first, *wanted) if scores[ability] < HIGHEST]
    scores[next((ability for ability in room if scores[ability] % 2), room[0])] += 1
