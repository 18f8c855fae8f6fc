"""The command that reads fighters from other tools' files."""

from __future__ import annotations

import sys
import textwrap
from typing import TYPE_CHECKING, Annotated

import typer

from holmgang.cli import output, terminal
from holmgang.core.errors import InputError, Problem, shorten

if TYPE_CHECKING:
    from holmgang.files.importing.results import Imported, ImportedFighter


def import_(
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE...", help="In any known format; - is standard input."),
    ],
    system: Annotated[
        str | None,
        typer.Option(metavar="dnd5e|pentagram|system16", help="For a file that does not say."),
    ] = None,
    save: Annotated[
        bool, typer.Option("--save", help="Put them in your library, where `use:` finds them.")
    ] = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="With --save: replace those of the same name.")
    ] = False,
    json: Annotated[
        bool, typer.Option("--json", help="Print one JSON value and nothing else.")
    ] = False,
) -> None:
    """Read stat blocks, exports and spreadsheets, and print them as fighters."""
    from holmgang.files import library
    from holmgang.files.importing import reading
    from holmgang.files.storage import writing

    if replace and not save:
        raise InputError("--replace goes with --save")
    system = None if system is None else reading.system_called(system)
    fighters: list[ImportedFighter] = []
    problems: list[Problem] = []
    said: list[str] = []
    for file in files:
        try:
            imported = read(file, system)
        except InputError as error:
            problems += error.problems
            continue
        tell(imported)
        fighters += imported.fighters
        said += imported.to_dict()["warnings"]
    if not fighters:
        raise InputError(*problems)
    for problem in problems:
        output.tell("error", problem)
    with library.unchanged():
        said = [*map(str, problems), *said, *(saved(fighters, replace) if save else ())]
    if json:
        output.print_json({"fighters": [fighter.entry for fighter in fighters], "warnings": said})
    else:
        for fighter in fighters:
            print(textwrap.dedent(writing.as_yaml([fighter.entry])), end="")


def read(file: str, system: str | None) -> Imported:
    from holmgang.files.importing import reading
    from holmgang.files.reading.document import LARGEST_FILE

    if file != "-":
        return reading.import_fighters(file, system=system)
    if sys.stdin.isatty():
        output.warn("Paste the text, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
    return reading.read(sys.stdin.buffer.read(LARGEST_FILE + 1), "<stdin>", system)


def tell(imported: Imported) -> None:
    count = len(imported.fighters)
    file = terminal.on_one_line(imported.file)
    output.warn(f"{file}: {imported.format}, {count:,} fighter{'s' * (count > 1)}")
    for fighter in imported.fighters:
        output.warn(f"  {fighter.name} ({fighter.system}{', a player character' * fighter.player})")
        for heading, names in (
            ("understood", fighter.understood),
            ("simplified", fighter.simplified),
            ("not run", fighter.ignored),
        ):
            if names:
                output.warn(f"    {heading}: {', '.join(names)}")
        if fighter.left_over:
            first, more = (
                shorten(" ".join(fighter.left_over[0].split())),
                len(fighter.left_over) - 1,
            )
            output.warn(f"    kept in notes: {first!r}{f' and {more:,} more' * bool(more)}")
        for warning in fighter.warnings:
            output.warn(f"    warning: {warning.cause}")
    for warning in imported.warnings:
        output.tell("warning", warning)
    for failure in imported.failures:
        output.tell("error", failure)


def saved(fighters: list[ImportedFighter], replace: bool) -> list[str]:
    """Why some were not. Of two with one name, the second never replaces the first."""
    from holmgang.files import library
    from holmgang.files.reading.document import squeezed
    from holmgang.files.storage import writing

    refusals = []
    done: set[tuple[str, str]] = set()
    for fighter in fighters:
        key = fighter.system, squeezed(fighter.name)
        try:
            if key in done:
                raise InputError("another in this import has that name")
            path = library.save(fighter.system, fighter.entry, replace)
        except InputError as error:
            advice = "; --replace replaces it" * isinstance(error, writing.Exists)
            refusals.append(f"{fighter.name} was not saved: {error}{advice}")
            output.warn(f"warning: {refusals[-1]}")
        else:
            done.add(key)
            output.warn(f"saved {fighter.name} as {path}")
    return refusals
