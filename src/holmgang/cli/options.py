"""The arguments and options that several commands take."""

from __future__ import annotations

from typing import Annotated

import typer

File = Annotated[
    str,
    typer.Argument(metavar="FILE", help="An encounter or a day, or example:NAME (see examples)."),
]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same dice.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
Lang = Annotated[str, typer.Option(metavar="en|sv|nb", help="The language to tell it in.")]
OneOfDay = Annotated[
    int | None,
    typer.Option(metavar="NUMBER", help="Only this encounter of a day, with a fresh party."),
]
Fixed = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help="Change this first, such as Party.level=5."),
]
OwnTactics = Annotated[
    list[str] | None,
    typer.Option(
        metavar="WHO=SOURCE",
        help="A tactic of your own for a side or a fighter: MODULE:FUNCTION or FILE.py:FUNCTION.",
    ),
]
