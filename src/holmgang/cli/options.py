"""The arguments and options that several commands take."""

from __future__ import annotations

from typing import Annotated, Any

import typer

from holmgang.cli import language, suggestions


def choice(*words: str, help: str, **settings: Any) -> Any:
    """An option whose usual values are shown and completed. The command itself checks the value."""
    return typer.Option(
        metavar="|".join(words), help=help, autocompletion=lambda: words, **settings
    )


def choose_language(context: typer.Context, code: str | None) -> None:
    # Parsing is resilient when a shell asks what to complete.
    if not context.resilient_parsing:
        language.ask_for(code)


LANGUAGES = ("en", "sv", "nb")
SYSTEMS = ("dnd5e", "pentagram", "system16")

File = Annotated[
    str,
    typer.Argument(
        metavar="FILE",
        help="An encounter or a day, or example:NAME (see examples).",
        autocompletion=suggestions.encounters,
    ),
]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same dice.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
# A command need only declare it: what it prints asks `language`.
Lang = Annotated[
    str | None,
    choice(*LANGUAGES, help="The language; your locale's if absent.", callback=choose_language),
]
EncounterNumber = Annotated[
    int | None,
    typer.Option(metavar="NUMBER", help="Only this encounter of a day, with a fresh party."),
]
Fixed = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar="NAME=VALUE",
        help="Change this first, such as Party.level=5.",
        autocompletion=suggestions.variable_names,
    ),
]
UserTactics = Annotated[
    list[str] | None,
    typer.Option(
        metavar="WHO=SOURCE",
        help="How a side or a fighter plays: plain, casual, smart or expert; "
        "or a tactic of your own, as MODULE:FUNCTION or FILE.py:FUNCTION.",
    ),
]
Workers = Annotated[int | None, typer.Option(help="Processes; one per core if absent.")]
Cluster = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="Play on this dask scheduler, such as tcp://HOST:8786."),
]
Vary = Annotated[
    list[str] | None,
    typer.Option(
        metavar="NAME[=VALUES]",
        help="Such as goblin.count=1..8, Ogre.hp=20..120:10 or Party.tactics. "
        "The count of the most numerous foe if absent.",
        autocompletion=suggestions.variable_names,
    ),
]
Side = Annotated[
    str | None, typer.Option(metavar="NAME", help="Whose risk; the players', or the first side's.")
]
Listing = Annotated[bool, typer.Option("--list", help="Show what can be varied, and play nothing.")]
