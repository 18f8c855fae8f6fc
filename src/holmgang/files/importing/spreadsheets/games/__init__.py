"""How each game reads a row. Where headings fit several alike, the first is named first."""

from holmgang.files.importing.spreadsheets.games.dnd5e import FifthEditionRow
from holmgang.files.importing.spreadsheets.games.pentagram import PentagramRow
from holmgang.files.importing.spreadsheets.games.system16 import System16Row
from holmgang.files.importing.spreadsheets.rows import Row

ROWS: dict[str, type[Row]] = {
    row.system: row for row in (FifthEditionRow, PentagramRow, System16Row)
}
