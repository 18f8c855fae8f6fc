"""The example encounters that ship in the package."""

from __future__ import annotations

from pathlib import Path

from holmgang.core.errors import InputError, unknown

PREFIX = "example:"
FOLDER = Path(__file__).parent.parent / "examples"


def names() -> dict[str, Path]:
    return {path.stem: path for path in sorted(FOLDER.glob("*/*.yaml"))}


def find(name: str) -> Path:
    name = name.removeprefix(PREFIX)
    known = names()
    if name not in known:
        raise InputError(unknown("example", name, list(known)))
    return known[name]
