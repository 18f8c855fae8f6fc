"""The manual's tables are written from the declarations."""

import runpy

from folders import ROOT


def test_no_table_is_stale():
    pages = runpy.run_path(ROOT / "scripts/write_tables.py")["pages"]()
    stale = [page.name for page, text in pages.items() if text != page.read_text("utf-8")]
    assert stale == [], "run scripts/write_tables.py"
