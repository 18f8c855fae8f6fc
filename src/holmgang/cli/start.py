"""Where the `holmgang` command starts, and how it ends."""

from __future__ import annotations

import os
import sys

from holmgang.cli import output, terminal
from holmgang.core.errors import InputError


def main() -> None:
    output.tolerate_any_terminal()
    with terminal.escaped_output():
        run_reporting_errors()


def run_reporting_errors() -> None:
    try:
        run(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
    except InputError as error:
        for problem in error.problems:
            output.tell("error", problem)
        sys.exit(2)
    except Exception as error:
        if os.environ.get("HOLMGANG_DEBUG"):
            raise
        print(f"holmgang failed: {type(error).__name__}: {error}", file=sys.stderr)
        print("Set HOLMGANG_DEBUG=1 to see where.", file=sys.stderr)
        sys.exit(1)


def run(words: list[str]) -> None:
    # Typer's parser takes several times as long to load as a plain roll takes, or the line in a
    # shell's start-up file, so those two go without it.
    match words:
        case ["roll", *expression] if expression and not any(map(is_option, expression)):
            from holmgang.cli.commands import roll

            roll.run(expression)
        case ["completion", shell] if not is_option(shell):
            from holmgang.cli.commands import completion

            completion.print_script(shell)
        case _:
            from holmgang.cli.app import app

            app(prog_name="holmgang")
    sys.exit(0)


def is_option(word: str) -> bool:
    return word.startswith("-") and word != "-"
