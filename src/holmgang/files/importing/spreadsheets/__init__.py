"""The parts of the spreadsheet adapter: cells, headings, tables, and a row as a fighter."""
