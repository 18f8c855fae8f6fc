"""Finds the tables on a sheet: their headings, and a row or a column for each fighter."""

from __future__ import annotations

import re

from holmgang.files.games import SYSTEMS, game_named
from holmgang.files.importing.spreadsheets import headings
from holmgang.files.importing.spreadsheets.cells import Cells, Sheet
from holmgang.files.importing.spreadsheets.table import SheetTable

# How far down the first headings may stand.
OPENING = 30
TOTALS = ("total", "totals", "sum", "summa", "totalt")
COUNT = re.compile(r"x? ?\d{1,4} ?x?", re.IGNORECASE)


def turned(rows: dict[int, Cells]) -> dict[int, Cells]:
    columns: dict[int, Cells] = {}
    for number, cells in rows.items():
        for column, cell in cells.items():
            columns.setdefault(column + 1, {})[number - 1] = cell
    return dict(sorted(columns.items()))


def weight(rows: dict[int, Cells]) -> int:
    """Of the best line of headings among the first."""
    opening = [cells for cells, _ in zip(rows.values(), range(OPENING), strict=False)]
    return max((headings.weight(list(cells.values())) for cells in opening), default=0)


def fit(rows: dict[int, Cells]) -> int:
    """How much these rows look like fighters: 0 for not at all."""
    best = max(weight(rows), weight(turned(rows)))
    if best >= 2:
        return best
    first = next(iter(rows.values()), {})
    if headings.weight(list(first.values())) and len(rows) > 1:
        return 1 + (len(first) > 1)
    return 2 * bool(bare_list(rows))


def bare_list(rows: dict[int, Cells]) -> Cells:
    """Headings for monsters and their counts, in either order, that have none."""
    pairs = [cells for cells in rows.values() if len(cells) > 1]
    if not pairs or any(cells.keys() != pairs[0].keys() or len(cells) > 2 for cells in pairs):
        return {}
    for name, count in (list(pairs[0]), list(pairs[0])[::-1]):
        counted = all(COUNT.fullmatch(cells[count]) for cells in pairs)
        if counted and any(is_a_monster(c[name][:99].removesuffix("s")) for c in pairs[:OPENING]):
            return dict(sorted({name: "Monster", count: "Count"}.items()))
    return {}


def is_a_monster(name: str) -> bool:
    bestiaries = (game_named(system).bestiary for system in SYSTEMS)
    return any(bestiary(name) for bestiary in bestiaries if bestiary)


def tables_on(sheet: Sheet) -> list[SheetTable]:
    """A new line of headings begins a new table."""
    columns = turned(sheet.rows)
    is_turned = weight(columns) > max(weight(sheet.rows), 1)
    rows = columns if is_turned else sheet.rows
    if weight(rows) < 2 and (made_up := bare_list(rows)):
        first = next(number for number, cells in rows.items() if len(cells) > 1)
        listed = {number: cells for number, cells in rows.items() if number >= first}
        above = [text for number in rows if number < first for text in rows[number].values()]
        return [SheetTable(sheet.name, made_up, above, listed)]
    least = min(weight(rows), 2)
    tables: list[SheetTable] = []
    titles: list[str] = []
    for number, cells in rows.items():
        texts = list(cells.values())
        if all(re.fullmatch(r":?[-=]{2,}:?|```\w*", text) for text in texts):
            continue
        if least and starts_table(texts, 2 if tables else least, bool(tables)):
            tables.append(SheetTable(sheet.name, cells, titles, turned=is_turned))
            titles = []
        elif tables:
            tables[-1].rows[number] = cells
        else:
            titles += texts
    return [table for table in tables if table.rows]


def starts_table(texts: list[str], least: int, among_rows: bool) -> bool:
    """A fighter's row may hold a heading's word or two, such as the spell Shield."""
    if among_rows and any(text.lstrip("+-")[:1].isdigit() for text in texts):
        return False
    found = headings.weight(texts)
    return found >= least and (not among_rows or found * 2 >= len(texts))
