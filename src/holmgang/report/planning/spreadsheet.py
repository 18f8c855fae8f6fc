"""A sweep as CSV, with a row for each variant and measure."""

from __future__ import annotations

import csv
import io
import re
from pathlib import Path

from holmgang.analysis.planning.sweep import Swept
from holmgang.files.varying.kinds import Value
from holmgang.files.varying.variants import as_typed, shown

COLUMNS = ("side", "measure", "estimate", "low", "high")
DIFFERENCES = ("difference", "difference_low", "difference_high")
HOW_PLAYED = ("fights", "seed", "set", "ignored", "simplified", "unused", "assumptions")
MONTHS = "jan|feb|mar|apr|ma[yji]|jun|jul|aug|sep|o[ck]t|nov|de[cs]"
# What begins with a letter and is still read as a truth, a date, money or a number, in English,
# Swedish or Norwegian.
CONVERTED = re.compile(
    rf"(true|false|sant|falskt|u?sann|nan|inf(inity)?)\s*$"
    rf"|({MONTHS})[a-z]*[\s.,/-]*\d"
    r"|[a-z]{1,3}[\s.$]*[-+]?\d[\d\s.,]*$",
    re.IGNORECASE,
)
DICE = re.compile(r"\d+d\d+([-+]\d+)?( [a-z]+)?")
# Where lists are parted by semicolons or tabs, what follows one may land in a cell of its own.
AFTER_A_BREAK = re.compile(r"(?<=[;\t\r\n])(?=[\s\"]*[-=+@])")


def as_text(text: str) -> str:
    """An apostrophe before whatever a spreadsheet would run, or turn into a number or a date."""
    is_safe = not text or DICE.fullmatch(text) or (text[0].isalpha() and not CONVERTED.match(text))
    return "'" * (not is_safe) + AFTER_A_BREAK.sub("'", text)


def cell(value: Value | None) -> str:
    if isinstance(value, float):
        return f"{value:.8f}".rstrip("0").rstrip(".")
    return as_text(value) if isinstance(value, str) else shown(value)


def may_replace(path: Path) -> bool:
    """A sweep's own file may be, or an empty one. Another may be someone's party."""
    try:
        with path.open("rb") as file:
            headings = file.readline(10_000)
    except OSError:
        return False
    return not headings or b"difference_low" in headings


def as_csv(result: Swept) -> str:
    """It begins with a byte order mark, without which Excel does not read it as UTF-8."""
    small_print = [
        *(
            ", ".join(f"{each.fighter}: {each.ability}" for each in items)
            for items in (result.ignored, result.simplified, result.unused)
        ),
        " ".join(assumption.text for assumption in result.assumptions),
    ]
    fixed = as_typed(result.fixed.items())
    names = [each.name for each in result.varied]
    rows: list[list[Value | None]] = [[*names, *COLUMNS, *DIFFERENCES, *HOW_PLAYED]]
    for point in result.points:
        for measure in result.measures:
            figures: list[Value | None] = [None] * 6
            if figure := point.figures.get(measure):
                figures = [figure.value, *(figure.interval or (None, None)), figure.difference]
                figures += figure.difference_interval or (None, None)
            how: list[Value] = [point.fights, result.seed, fixed, *small_print]
            rows.append([*point.values, result.side, measure, *figures, *how])
    text = io.StringIO()
    csv.writer(text).writerows([map(cell, row) for row in rows])
    return "\ufeff" + text.getvalue()
