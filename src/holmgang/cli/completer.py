"""Answers the scripts in `cli/shells` when Tab is pressed. Typer works out what fits.

Typer's own scripts will not do: the one for bash breaks `example:NAME` at the colon, none completes
`--lang=sv`, and those for zsh and fish offer either files or names, never both.

Users keep copies of our scripts, so the answer must keep its form, which is two columns with a tab
between. The first row has the paths that the shell should add (`files`, `folders` or `none`), and
the word typed so far. Each further row has a word that fits, and its help.
"""

from __future__ import annotations

import shlex
from contextlib import suppress

import typer
from typer._completion_classes import BashComplete

from holmgang.cli.suggestions import FILES, FOLDERS


def print_completions(context: typer.Context, line: str) -> None:
    *before, typed = split_line(line)
    # Typer exports no class for this. What fits is the same in every shell, so bash's will do.
    completer = BashComplete(context.find_root().command, {}, "holmgang", complete_var="")
    items = completer.get_completions(before[1:], typed)
    # For `--lang=s`, Typer gives the value alone.
    option = typed[: typed.find("=") + 1] if typed.startswith("-") else ""
    paths, rows = "none", []
    for item in items:
        if item.help in (FILES, FOLDERS):
            paths = item.help
        else:
            rows.append((option + item.value, item.help or ""))
    for row in (paths, typed), *rows:
        print("\t".join(" ".join(cell.split()) for cell in row).rstrip())


def split_line(line: str) -> list[str]:
    """The last word is the one being typed, which may be empty or within an open quote."""
    for closing in ("", '"', "'"):
        with suppress(ValueError):
            *before, last = shlex.split(f"{line}\0{closing}")
            return [*before, last.removesuffix("\0")]
    return [""]
