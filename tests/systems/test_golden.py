"""One whole fight for each system, so that a change in rules, tactics or words shows as a diff."""

import os

import pytest

import holmgang
from folders import TESTS

GOLDEN = TESTS / "golden"


@pytest.mark.parametrize(
    ("example", "lang"), [("ambush", "en"), ("tavern", "sv"), ("toll-bridge", "nb")]
)
def test_the_fight_is_told_as_before(example, lang):
    story = holmgang.fight(holmgang.load(f"example:{example}"), seed=3, lang=lang)
    path = GOLDEN / f"{story.system}.txt"
    if os.environ.get("HOLMGANG_REWRITE_GOLDEN"):
        path.write_text(f"{story}\n", encoding="utf-8")
        pytest.skip("written anew")
    assert f"{story}\n" == path.read_text(encoding="utf-8")
