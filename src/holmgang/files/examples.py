"""The example encounters that ship in the package."""

from __future__ import annotations

from pathlib import Path

from holmgang.core.errors import InputError, unknown

PREFIX = "example:"
FOLDER = Path(__file__).parent.parent / "examples"


def names() -> dict[str, Path]:
    return {path.stem: path for path in sorted(FOLDER.glob("*/*.yaml"))}


def text_of(path: Path) -> str:
    """An example's monsters are the bestiary's, whatever the user's library has."""
    from holmgang.files import library, rewriting
    from holmgang.files.reading.document import read_text

    def past_the_library(use: str) -> str | None:
        return use + library.OF_THE_BESTIARY if library.has(path.parent.name, use) else None

    with library.unchanged():
        return rewriting.with_uses(read_text(path), path.name, past_the_library)


def find(name: str) -> Path:
    name = name.removeprefix(PREFIX)
    known = names()
    if name not in known:
        raise InputError(unknown("example", name, list(known)))
    return known[name]
