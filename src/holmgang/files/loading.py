"""Finding a file, and telling one encounter from a day of them."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path

from holmgang.core.errors import InputError, Problem, wrong_type
from holmgang.files import day, encounter, examples, including, library, rewriting
from holmgang.files.encounter import Day, Encounter
from holmgang.files.missing_file import no_such_file
from holmgang.files.reading.document import Document, parse, read_text
from holmgang.files.use_key import BESTIARY_SUFFIX


@library.unchanged()
def load(path: str | os.PathLike[str]) -> Encounter | Day:
    """Read an encounter file or a day's, or a shipped example named like `example:ambush`."""
    if not isinstance(path, str | os.PathLike):
        raise wrong_type("the path of an encounter file", path)
    spelt = os.fspath(path)
    is_example = spelt.startswith(examples.PREFIX)
    file = examples.find(spelt) if is_example else Path(spelt)
    if not os.path.lexists(file):
        raise InputError(Problem(no_such_file(file), spelt))
    text = example_text(file) if is_example else read_text(file)
    document, warnings = including.with_files(parse(text, spelt), file.parent)
    loaded = read(document, file.stem)
    if isinstance(loaded, Day):
        return replace(loaded, warnings=loaded.warnings + warnings)
    loaded.warnings += warnings
    return loaded


def loads(text: str) -> Encounter | Day:
    """Read an encounter or a day from YAML or JSON text."""
    if not isinstance(text, str):
        raise wrong_type("YAML or JSON text", text)
    return read(parse(text, "<text>"), "Encounter")


@library.unchanged()
def read(document: Document, name: str) -> Encounter | Day:
    return day.read(document, name) if day.is_one(document) else encounter.read(document, name)


def example_text(path: Path) -> str:
    """An example's monsters are the bestiary's, whatever the user's library has."""

    def past_the_library(use: str) -> str | None:
        return use + BESTIARY_SUFFIX if library.has(path.parent.name, use) else None

    with library.unchanged():
        return rewriting.with_uses(read_text(path), path.name, past_the_library)
