"""The commands that set a shell and an editor up."""

from __future__ import annotations

from typing import Annotated

import typer

from holmgang.cli import output


def completion(
    shell: Annotated[str, typer.Argument(metavar="bash|zsh|fish")],
    line: Annotated[str | None, typer.Option(hidden=True)] = None,
) -> None:
    """Print the script with which Tab completes these commands.

    \b
    bash, in ~/.bashrc:     eval "$(holmgang completion bash)"
    zsh, in ~/.zshrc:       eval "$(holmgang completion zsh)"
    fish, in config.fish:   holmgang completion fish | source
    """
    from holmgang.cli import completing

    completing.run(shell, line)


def schema(
    system: Annotated[
        str | None,
        typer.Option(metavar="dnd5e|pentagram|system16", help="Only this one; all if absent."),
    ] = None,
    json: Annotated[bool, typer.Option("--json", help="It is JSON in any case.")] = False,
) -> None:
    """Print the JSON Schema of encounter files, for an editor."""
    from holmgang.files import schema

    output.print_json(schema.schema(system))
