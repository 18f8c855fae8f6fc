"""The games that the server knows. It is the only shared module that names one."""

from __future__ import annotations

from functools import cache
from typing import Any

from holmgang.table import LiveFight
from holmgang.table.live import recorder_of
from holmgang.web.games.base import Game
from holmgang.web.games.dnd5e.game import Dnd5e
from holmgang.web.games.pentagram.game import Pentagram
from holmgang.web.games.plugin import Plugin
from holmgang.web.games.system16.game import System16
from holmgang.web.wording.labels import Labels

GAMES: dict[str, Game[Any]] = {"dnd5e": Dnd5e(), "pentagram": Pentagram(), "system16": System16()}
PLUGIN = Plugin()
# In any game, since the game master may give another game's condition as a label.
PLAIN_TO_SEE = frozenset().union(*(game.plain_to_see for game in GAMES.values()))


def game_of(system: str) -> Game[Any]:
    return GAMES.get(system, PLUGIN)


@cache
def labels_for(system: str, lang: str) -> Labels:
    """With no system, the words that all games share."""
    return Labels(game_of(system).words, lang)


def labels_of(fight: LiveFight, lang: str) -> Labels:
    """These also know the names that the rules put together in this fight."""
    return labels_for(fight.system, lang).within(recorder_of(fight).screen)
