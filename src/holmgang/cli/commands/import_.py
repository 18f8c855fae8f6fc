"""The `import` command, which reads fighters from other tools' files."""

from __future__ import annotations

import sys
import textwrap

from holmgang.cli import output, terminal
from holmgang.core.errors import InputError, Problem, shorten
from holmgang.files import library
from holmgang.files.importing import importer
from holmgang.files.importing.results import Imported, ImportedFighter
from holmgang.files.reading.document import LARGEST_FILE, squeezed
from holmgang.files.storage import writing


def run(files: list[str], *, system: str | None, save: bool, replace: bool, json: bool) -> None:
    if replace and not save:
        raise InputError("--replace goes with --save")
    system = None if system is None else importer.system_called(system)
    fighters: list[ImportedFighter] = []
    problems: list[Problem] = []
    warnings: list[str] = []
    for file in files:
        try:
            imported = read(file, system)
        except InputError as error:
            problems += error.problems
            continue
        describe(imported)
        fighters += imported.fighters
        warnings += imported.to_dict()["warnings"]
    if not fighters:
        raise InputError(*problems)
    for problem in problems:
        output.tell("error", problem)
    with library.unchanged():
        warnings = [
            *map(str, problems),
            *warnings,
            *(save_to_library(fighters, replace) if save else ()),
        ]
    if json:
        output.print_json(
            {"fighters": [fighter.entry for fighter in fighters], "warnings": warnings}
        )
    else:
        for fighter in fighters:
            print(textwrap.dedent(writing.as_yaml([fighter.entry])), end="")


def read(file: str, system: str | None) -> Imported:
    if file != "-":
        return importer.import_fighters(file, system=system)
    if sys.stdin.isatty():
        output.warn("Paste the text, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
    return importer.read(sys.stdin.buffer.read(LARGEST_FILE + 1), "<stdin>", system)


def describe(imported: Imported) -> None:
    count = len(imported.fighters)
    file = terminal.escape_to_one_line(imported.file)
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


def save_to_library(fighters: list[ImportedFighter], replace: bool) -> list[str]:
    """Returns why any were not saved. Of two with one name, the first is kept."""

    failures = []
    done: set[tuple[str, str]] = set()
    for fighter in fighters:
        key = fighter.system, squeezed(fighter.name)
        try:
            if key in done:
                raise InputError("another in this import has that name")
            path = library.save(fighter.system, fighter.entry, replace)
        except InputError as error:
            advice = "; --replace replaces it" * isinstance(error, writing.Exists)
            failures.append(f"{fighter.name} was not saved: {error}{advice}")
            output.warn(f"warning: {failures[-1]}")
        else:
            done.add(key)
            output.warn(f"saved {fighter.name} as {path}")
    return failures
