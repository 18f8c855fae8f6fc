"""The errors that are the user's to mend, as opposed to faults of ours."""

from __future__ import annotations

import difflib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Problem:
    """One thing wrong with the input, and where it is."""

    cause: str
    file: str | None = None
    line: int | None = None
    key: str | None = None

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.file and self.line else self.file
        return ": ".join(part for part in (place, self.key, self.cause) if part)


class InputError(ValueError):
    """Bad input, or a stated limit passed. `problems` says where and why."""

    def __init__(self, *problems: Problem | str) -> None:
        self.problems = tuple(Problem(p) if isinstance(p, str) else p for p in problems)
        super().__init__(*self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def nearest(name: str, valid: Iterable[str], likeness: float = 0.6) -> str | None:
    by_folded = {candidate.casefold(): candidate for candidate in valid}
    close = difflib.get_close_matches(name[:100].casefold(), by_folded, n=1, cutoff=likeness)
    return by_folded[close[0]] if close else None


def unknown(what: str, name: str, valid: Sequence[str]) -> str:
    """The cause to give for a name that is not among the valid ones."""
    cause = f"unknown {what} {shorten(name)!r}"
    if close := nearest(name, valid):
        return f"{cause}; did you mean {close!r}?"
    if not valid:
        return f"{cause}; there is none to choose from"
    if len(valid) <= 16:
        return f"{cause}; choose from {', '.join(valid)}"
    return f"{cause}; the nearest is {nearest(name, valid, 0.0)!r}"


def picked(what: str, name: str, *spellings: Sequence[str]) -> int:
    """The place of a name in the first of the lists that has it, in any letter case if need be."""
    for names in spellings:
        if name in names:
            return names.index(name)
    for names in spellings:
        for place, candidate in enumerate(names):
            if candidate.casefold() == str(name).strip().casefold():
                return place
    raise InputError(unknown(what, str(name), list(dict.fromkeys(spellings[0]))))


def shorten(text: str) -> str:
    return text if len(text) <= 60 else text[:57] + "..."
