"""The recipes' examples still fit the source."""

import re
import textwrap

import pytest

from folders import ROOT

PAGE = (ROOT / "docs/development/recipes.md").read_text("utf-8")
CHANGES = [textwrap.dedent(block) for block in re.findall(r"```diff\n(.*?) *```", PAGE, re.DOTALL)]


@pytest.mark.parametrize("change", CHANGES, ids=range(len(CHANGES)))
def test_a_change_has_one_place_in_its_file(change):
    heading, *lines = change.splitlines()
    source = (ROOT / "src/holmgang" / heading.removeprefix("# ")).read_text("utf-8")
    before = "".join(f"\n{line[1:]}" for line in lines if not line.startswith("+"))
    assert source.count(before) == 1
