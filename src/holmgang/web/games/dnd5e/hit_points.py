"""A party member's hit points, which come from its stat block, its dice or the table."""

from __future__ import annotations

from contextlib import suppress

from holmgang.core.errors import InputError
from holmgang.systems.dnd5e.screen import Screen
from holmgang.web.games.base import Data, Numbers, ScreenFor

# With one of these, a fighter's hit points are worked out for it.
SOURCES = ("class", "use", "stat_block")


def own_maximum(numbers: Numbers) -> int:
    """Its hit points in its own shape, with nothing drained or lent."""
    return numbers.get("own_max_hp", numbers["max_hp"]) + numbers.get("drained", 0)


def as_written(fighter: Data, numbers: Numbers) -> Data:
    """The key for its present maximum, if its stat block has a plain number there."""
    is_plain = fighter.keys().isdisjoint(SOURCES) and str(fighter.get("hp", 0)).isdigit()
    return {"hp": max(own_maximum(numbers), 1)} if is_plain else {}


def likeliest_stat_block(
    fighter: Data, played: Data | None, numbers: Numbers, screen_for: ScreenFor[Screen]
) -> Data | None:
    """Its hit points tell which level it had."""
    level = fighter.get("level") if "class" in fighter else None
    lower = range(level - 1, 0, -1) if isinstance(level, int) else ()
    for block in filter(None, (fighter, played, *(fighter | {"level": each} for each in lower))):
        with suppress(InputError):
            if screen_for(block).full(0)["max_hp"] == own_maximum(numbers):
                return block
    return None
