"""Where the checkout and the tests' own data are."""

from pathlib import Path

TESTS = Path(__file__).parent.parent
ROOT = TESTS.parent


def manual_page(name):
    """The text of a page, in whichever part of the manual it is."""
    [path] = (ROOT / "docs").rglob(f"{name}.md")
    return path.read_text("utf-8")
