"""Finding a file, and telling one encounter from a day of them."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path

from holmgang.core.errors import InputError, Problem, nearest, wrong_type
from holmgang.files import day, encounter, examples, including, library
from holmgang.files.encounter import Day, Encounter
from holmgang.files.reading.document import Document, parse, read_text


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
    text = examples.text_of(file) if is_example else read_text(file)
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


def no_such_file(file: Path) -> str:
    try:
        beside = [str(file.with_name(name)) for name in os.listdir(file.parent)]
    except (OSError, ValueError):
        beside = []
    close = nearest(str(file), beside, 0.85)
    if not close and file.name in examples.names():
        close = examples.PREFIX + file.name
    return f"no such file; did you mean {close!r}?" if close else "no such file"


@library.unchanged()
def read(document: Document, name: str) -> Encounter | Day:
    return day.read(document, name) if day.is_one(document) else encounter.read(document, name)
