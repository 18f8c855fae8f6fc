"""A table of fighters on a sheet, and what one of its columns means."""

from __future__ import annotations

from dataclasses import dataclass, field

from holmgang.core.errors import shorten
from holmgang.files.importing.spreadsheets.cells import Cells, letters


@dataclass
class Table:
    sheet: str
    headings: Cells
    # What stands above the headings.
    titles: list[str] = field(default_factory=list)
    rows: dict[int, Cells] = field(default_factory=dict)
    # Whether each fighter has a column, and not a row.
    turned: bool = False

    def place(self, number: int) -> str:
        line = f"column {letters(number - 1)}" if self.turned else f"row {number}"
        return f"{self.sheet}, {line}" if self.sheet else line

    def label(self, column: int) -> str:
        """What the user calls the line of cells under a heading."""
        kind = "row" if self.turned else "column"
        if column in self.headings:
            return f"{kind} {shorten(' '.join(self.headings[column].split()))!r}"
        return f"row {column + 1}" if self.turned else f"column {letters(column)}"


@dataclass(frozen=True)
class Column:
    meaning: str
    # The weapon that it is about.
    arm: int = 0
    unit: str = ""
