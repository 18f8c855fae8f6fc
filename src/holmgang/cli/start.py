"""Where the `holmgang` command starts, and how it ends."""

from __future__ import annotations

import os
import sys

from holmgang.cli import output, terminal
from holmgang.core.errors import InputError


def main() -> None:
    output.tolerate_any_terminal()
    with terminal.guarded():
        run_and_explain()


def run_and_explain() -> None:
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
    # Loading the parser of options takes several times as long as a roll that has none.
    if len(words) > 1 and words[0] == "roll" and not any(map(is_option, words)):
        from holmgang.cli import rolling

        rolling.run(words[1:])
        sys.exit(0)
    # So it does for what a shell asks, as it starts and at each Tab.
    match words:
        case ["completion", shell] | ["completion", shell, "--line", _] if not is_option(shell):
            from holmgang.cli import completing

            completing.run(shell, *words[3:])
            sys.exit(0)
    from holmgang.cli.app import app

    app(prog_name="holmgang")


def is_option(word: str) -> bool:
    return word.startswith("-") and word != "-"
