"""One cell as a value, and the ways in which a spreadsheet spoils one."""

from __future__ import annotations

import re

from holmgang.core.errors import shorten
from holmgang.core.messages import Message
from holmgang.core.notation import tidy
from holmgang.files.importing.spreadsheets.cells import Date, UncalculatedFormula

NOTHING = ("-", "--", "n/a")
MONTH = r"(?:jan|feb|mar|apr|ma[yji]|jun|jul|aug|sep|o[ck]t|nov|de[cs])[a-z]{0,6}\.?"
DATE = re.compile(
    rf"(?:\d\d?[-. /]+{MONTH}(?:[-. /]+\d+)?|{MONTH}[-. /]+\d{{1,4}}|\d{{4}}-\d\d-\d\d"
    r"|\d\d?([-./])\d\d?\1(?:19|20)\d\d)(?:[ t][\d:]+)?"
)
# Days since 1900, as a date shows once its format is lost: from 1954 to 2064.
SERIAL = re.compile(r"[2-5]\d{4}")
POWER = re.compile(r"\d(?:[.,]\d+)?e\+?0?(?:[3-9]|[1-9]\d)|[1-9]\d?0{6,}|[1-9]0000")
ERROR = re.compile(r"#[^\W\d][\w/]*[!?]|#n/a|#saknas|#i/t|#{3,}|err:\d+")
DICE = ("hp", "hit_dice", "life", "endurance", "arm.damage", "arm.bonus_damage")
WORDS = ("name", "use", "notes", "player", "arm.weapon")
RETYPE = Message("format the cell as text, and type it again")


def check(cell: str, meaning: str) -> None:
    """Raises ValueError for a cell that no longer holds what was typed."""
    text, quoted = cell.lower(), repr(shorten(cell))
    if isinstance(cell, UncalculatedFormula):
        raise ValueError(
            Message(
                "the formula {quoted} has no saved result; open the workbook in a spreadsheet"
                " program and save it",
                quoted=quoted,
            )
        )
    if ERROR.fullmatch(text) and meaning != "notes":
        raise ValueError(
            Message(
                "holds the spreadsheet's error {quoted}; {retype}", quoted=quoted, retype=RETYPE
            )
        )
    if meaning in WORDS:
        return
    if isinstance(cell, Date) or DATE.fullmatch(text):
        raise ValueError(
            Message(
                "the spreadsheet has turned this into a date, {quoted}; {retype}",
                quoted=quoted,
                retype=RETYPE,
            )
        )
    if meaning in DICE and POWER.fullmatch(text):
        raise ValueError(
            Message(
                "the spreadsheet has turned dice into a number, {quoted}; {retype}",
                quoted=quoted,
                retype=RETYPE,
            )
        )
    if SERIAL.fullmatch(text):
        raise ValueError(
            Message(
                "{quoted} looks like a date that is shown as a number; {retype}",
                quoted=quoted,
                retype=RETYPE,
            )
        )


def plain(cell: str) -> str:
    """On one line, with a whole number as one: a column may be set to show two decimals."""
    text = " ".join(tidy(cell).split())
    if re.fullmatch(r"-?\d(?:[.,]\d{1,15})?E[-+]0\d", text):
        text = f"{float(text.replace(',', '.')):.15g}"
    text = text.replace(" ", "") if re.fullmatch(r"\d{1,3} \d{3}", text) else text
    return re.sub(r"^([-+]?\d+)[.,]00?$", r"\1", text)


def is_empty(cell: str) -> bool:
    return len(cell) < 4 and plain(cell).lower() in NOTHING


def listed(cell: str) -> list[str]:
    """Cut at commas, semicolons and line breaks, but not inside brackets."""
    items, depth, start = [], 0, 0
    for mark in re.finditer(r"[(),;\n]", cell):
        depth = max(depth + {"(": 1, ")": -1}.get(mark[0], 0), 0)
        if mark[0] not in "()" and not depth:
            items.append(cell[start : mark.start()])
            start = mark.end()
    return [plain(item) for item in (*items, cell[start:]) if item.strip()]


def number(text: str) -> int | float | str:
    if re.fullmatch(r"[-+]?[0-9]{1,9}[.,](?:[0-9]{1,2}|[0-9]{4,20})|0[.,][0-9]{3}", text):
        return float(text.replace(",", "."))
    if re.fullmatch(r"[0-9]{1,3}[.,][0-9]{3}", text):
        whole = re.sub("[.,]", "", text)
        raise ValueError(
            Message(
                "{text!r} may have decimals or thousands; write {whole},"
                " or give at most two decimals",
                text=text,
                whole=whole,
            )
        )
    return int(text) if re.fullmatch(r"[-+]?[0-9]{1,9}", text) else text
