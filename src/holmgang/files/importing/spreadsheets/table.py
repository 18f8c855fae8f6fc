"""A table of fighters on a sheet, and what one of its columns means."""

from __future__ import annotations

from dataclasses import dataclass, field

from holmgang.core.errors import shorten
from holmgang.core.messages import Message, joined
from holmgang.files.importing.spreadsheets.cells import Cells, letters


@dataclass
class SheetTable:
    sheet: str
    headings: Cells
    # What stands above the headings.
    titles: list[str] = field(default_factory=list)
    rows: dict[int, Cells] = field(default_factory=dict)
    # Whether each fighter has a column, and not a row.
    turned: bool = False

    def place(self, number: int) -> str:
        line = column_at(number - 1) if self.turned else Message("row {number}", number=number)
        return joined(", ", (self.sheet, line)) if self.sheet else line

    def label(self, column: int) -> str:
        """What the user calls the line of cells under a heading."""
        if column in self.headings:
            heading = shorten(" ".join(self.headings[column].split()))
            return (
                Message("row {heading!r}", heading=heading)
                if self.turned
                else Message("column {heading!r}", heading=heading)
            )
        return Message("row {number}", number=column + 1) if self.turned else column_at(column)


def column_at(index: int) -> Message:
    return Message("column {letters}", letters=letters(index))


@dataclass(frozen=True)
class Column:
    meaning: str
    # The weapon that it is about.
    arm: int = 0
    unit: str = ""
