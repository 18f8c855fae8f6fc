"""The cells of a CSV text or an xlsx workbook, as text."""

from __future__ import annotations

import csv
import datetime
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from holmgang.core.errors import InputError, shorten
from holmgang.core.messages import Message
from holmgang.files.reading.document import LARGEST_FILE, check_marks

MOST_ROWS = 20_000
MOST_CELLS = 2_000_000
MOST_COLUMNS = 2_100
DELIMITERS = (",", ";", "\t", "|")
ZIP = b"PK\x03\x04"
OLD_EXCEL = b"\xd0\xcf\x11\xe0"
INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u2060\ufeff"))


class Date(str):
    """A cell that the workbook holds as a date or a time."""


class UncalculatedFormula(str):
    """A formula whose result was not saved with it."""


# Only the cells that hold something, by their column from 0.
Cells = dict[int, str]


@dataclass(frozen=True)
class Sheet:
    """Only the rows that hold something, by their number from 1. A CSV file has no name."""

    name: str
    rows: dict[int, Cells]


def tidied(cell: str) -> str:
    """A line break stays, since it may part two attacks."""
    check_marks(cell, "")
    text = unicodedata.normalize("NFC", cell.translate(INVISIBLE))
    text = "\n".join(" ".join(line.split()) for line in text.splitlines() if line.strip())
    if bold := re.fullmatch(r"\*\*([^*]+)\*\*", text):
        return bold[1]
    # Two ways to keep a spreadsheet from reading a cell as a formula or a date.
    guarded = re.fullmatch(r"""="([^"]*)"|'([-+\d][^']*)""", text)
    return guarded[1] or guarded[2] or "" if guarded else text


def too_many() -> InputError:
    return InputError(Message("the spreadsheet has more than {most:,} cells", most=MOST_CELLS))


def one_more(rows: int) -> int:
    if rows == MOST_ROWS:
        raise InputError(Message("the spreadsheet has more than {most:,} rows", most=MOST_ROWS))
    return rows + 1


def too_wide(number: int) -> InputError:
    return InputError(
        Message("row {number} goes on past column {most:,}", number=number, most=MOST_COLUMNS)
    )


def csv_rows(text: str, delimiter: str) -> Iterator[tuple[int, Cells]]:
    """Rows are numbered as a spreadsheet shows them, though a cell may span lines."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    lines = io.StringIO(text)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    number = count = ended = filled = 0
    try:
        for number, row in enumerate(reader, 1):
            count += len(row) or 1
            if count > MOST_CELLS:
                raise too_many()
            if reader.line_num > ended + 1 and lines.tell() >= len(text):
                check_quotes(text, row, ended + 1)
            ended = reader.line_num
            if any(row[MOST_COLUMNS:]):
                raise too_wide(number)
            if cells := {n: kept for n, cell in enumerate(row) if cell and (kept := tidied(cell))}:
                filled = one_more(filled)
                yield number, cells
    except csv.Error:
        cause = Message(
            "row {number} has a cell of more than {most:,} characters; is a quotation mark"
            " left open?",
            number=number + 1,
            most=csv.field_size_limit(),
        )
        raise InputError(cause) from None


def check_quotes(text: str, last_row: list[str], line: int) -> None:
    """One that is left open would swallow the rest of the file."""
    if "\n" in last_row[-1] and not text.rstrip().endswith('"'):
        raise InputError(
            Message("line {line} opens a quotation mark that is never closed", line=line)
        )


def opening_rows(text: str, delimiter: str, count: int) -> dict[int, Cells]:
    """Enough to tell whether it is a table at all, so nothing here is an error."""
    rows: dict[int, Cells] = {}
    try:
        rows.update(islice(csv_rows(text[:100_000], delimiter), count))
    except InputError:
        return rows
    return rows


def workbook(raw: bytes) -> list[Sheet] | None:
    """None if it is no spreadsheet."""
    if raw.startswith(OLD_EXCEL):
        raise InputError(
            "an old Office file, or one with a password; save it as xlsx or CSV, with none"
        )
    if not raw.startswith(ZIP):
        return None
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive, warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return unpacked(archive, raw)
    except InputError:
        raise
    except Exception as error:
        # What openpyxl raises for a damaged file is of almost any class.
        cause = shorten(str(error) or type(error).__name__)
        raise InputError(
            Message("a damaged workbook ({cause}); open it and save it again", cause=cause)
        ) from None


def unpacked(archive: zipfile.ZipFile, raw: bytes) -> list[Sheet] | None:
    names = archive.namelist()
    if "content.xml" in names or "Index/Document.iwa" in names:
        raise InputError("an OpenDocument or Numbers file; save it as xlsx or CSV")
    if not any(name.startswith("xl/") for name in names):
        return None
    # A member is never unpacked beyond the size that the archive gives for it.
    parts = [part for part in archive.infolist() if not part.filename.startswith("xl/media/")]
    if sum(part.file_size for part in archive.infolist()) > 2 * LARGEST_FILE or (
        sum(part.file_size for part in parts) > LARGEST_FILE
    ):
        raise InputError(
            Message("the workbook unpacks to more than {most} MB", most=LARGEST_FILE // 10**6)
        )
    sheets = read_workbook(raw, results=True)
    if any(re.search(rb"[<:]f[ >]", archive.read(part)) for part in parts):
        for sheet, typed in zip(sheets, read_workbook(raw, results=False), strict=True):
            for number, cells in typed.rows.items():
                for column, cell in cells.items():
                    if isinstance(cell, UncalculatedFormula):
                        sheet.rows.setdefault(number, {}).setdefault(column, cell)
    shown = [
        Sheet(sheet.name, {n: without_blanks(sheet.rows[n]) for n in sorted(sheet.rows)})
        for sheet in sheets
    ]
    return [Sheet(s.name, {n: cells for n, cells in s.rows.items() if cells}) for s in shown]


def without_blanks(cells: Cells) -> Cells:
    return {column: cells[column] for column in sorted(cells) if cells[column]}


def read_workbook(raw: bytes, results: bool) -> list[Sheet]:
    import openpyxl

    book = openpyxl.load_workbook(io.BytesIO(raw), True, data_only=results, keep_links=False)
    sheets, count, filled = [], 0, 0
    pages: list[Any] = list(book.worksheets)
    for page in pages:
        # The size that a sheet gives for itself is often wrong.
        page.reset_dimensions()
        rows: dict[int, Cells] = {}
        for number, row in enumerate(page.iter_rows(), 1):
            count += len(row) or 1
            if count > MOST_CELLS:
                raise too_many()
            if not row:
                continue
            cells = {n: text for n, cell in enumerate(row) if (text := shown(cell)) is not None}
            if cells and max(cells) >= MOST_COLUMNS:
                raise too_wide(number)
            if cells:
                rows[number] = cells
                filled = one_more(filled) if results and any(cells.values()) else filled
        sheets.append(Sheet(tidied(page.title), rows))
    return sheets


def shown(cell: Any) -> str | None:
    value = cell.value
    if value is None:
        # A formula may give an empty text, which is a result.
        return "" if cell.data_type == "str" else None
    if cell.data_type == "f":
        return UncalculatedFormula(getattr(value, "text", value) or "=")
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Date(str(value).removesuffix(" 00:00:00"))
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:.15g}"
    return tidied(str(value))


def letters(column: int) -> str:
    """A column's name, as a spreadsheet shows it."""
    higher, last = divmod(column, 26)
    return (letters(higher - 1) if higher else "") + chr(ord("A") + last)
