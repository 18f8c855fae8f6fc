"""The command that shows a ready character."""

from __future__ import annotations

from typing import Annotated

import typer

from holmgang.cli import output


def character(
    calling: Annotated[str, typer.Argument(metavar="CLASS", help="Such as cleric.")],
    level: Annotated[int, typer.Argument(metavar="LEVEL", help="1 to 20.")] = 1,
    race: Annotated[
        str | None, typer.Option(help="Such as dwarf or 'red dragonborn'; human if absent.")
    ] = None,
    json: Annotated[
        bool, typer.Option("--json", help="Print one JSON value and nothing else.")
    ] = False,
) -> None:
    """Show a ready fifth-edition character, as YAML to edit."""
    from holmgang.cli.lookup import print_fighter
    from holmgang.files.dnd5e.characters.profile import profile

    found = profile(calling, level, race)
    if json:
        output.print_json(found.to_dict())
        return
    for line in found.summary():
        print(f"# {line}".rstrip())
    print_fighter(found.entry)
