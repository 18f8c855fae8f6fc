"""How wide a chart's text is, and making it fit."""

from __future__ import annotations

import unicodedata

FONT = 13
# In ems, after DejaVu Sans, which is about the widest font that a reader's system may pick.
WIDTHS = dict.fromkeys("fijlrtIJ.,:;!'|()[]/- \xa0", 0.38) | dict.fromkeys("mwMW%@&<>±+…", 0.97)


def width_of(words: str, size: float = FONT) -> float:
    """A generous guess, since nothing here can measure text."""
    return size * sum(
        1.0
        if unicodedata.east_asian_width(letter) in "WF"
        else WIDTHS.get(letter, 0.75 if letter.isupper() else 0.64)
        for letter in words
    )


def fitted(words: str, room: float, size: float = FONT) -> str:
    """The middle gives way, since a label's end has its key, its measure or its number."""
    if width_of(words, size) <= room:
        return words
    for kept in range(min(len(words) - 1, int(room / size * 3)), 1, -1):
        short = f"{words[: kept // 2].rstrip()}…{words[kept // 2 - kept :].lstrip()}"
        if width_of(short, size) <= room:
            return short
    return "…"


def wrapped(words: str, room: float) -> list[str]:
    lines: list[str] = []
    for word in filter(None, words.split(" ")):
        if lines and width_of(f"{lines[-1]} {word}") <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(fitted(word, room))
    return lines
