"""The games that a file can be for: the three that are built in, and the installed plug-ins.

Each is imported when it is first asked for, so that no file waits for another game's rules.
"""

from __future__ import annotations

from functools import cache

from holmgang.files.definition import GameDefinition

SYSTEMS = ("dnd5e", "pentagram", "system16")


@cache
def game_named(system: str) -> GameDefinition:
    match system:
        case "dnd5e":
            from holmgang.files.dnd5e.definition import GAME
        case "pentagram":
            from holmgang.files.pentagram.file import GAME
        case "system16":
            from holmgang.files.system16 import GAME
        case _:
            from holmgang.files import plugins

            return plugins.definition_of(system)
    return GAME


def installed() -> list[str]:
    """With the plug-ins, which take a while to look for."""
    from holmgang.files import plugins

    return list(dict.fromkeys([*SYSTEMS, *plugins.names()]))
