"""docs/guides/live-fights.md: its example runs, and it names all that there is."""

import dataclasses
import re

from at_table import begun, each_system
from folders import ROOT
from holmgang import table
from holmgang.files.games import game_named

PAGE = (ROOT / "docs/guides/live-fights.md").read_text("utf-8")


def test_the_example_prints_what_the_page_says(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", PAGE, re.DOTALL)[:2])
    exec(blocks["python"], {})
    assert capsys.readouterr().out == blocks["text"]


def test_the_whole_api_is_on_the_page():
    classes = [getattr(table, name) for name in table.__all__]
    fields = [f.name for c in classes if dataclasses.is_dataclass(c) for f in dataclasses.fields(c)]
    members = [*dir(table.LiveFight), *dir(begun("dnd5e").override)]
    names = [name for name in (*table.__all__, *fields, *members) if not name.startswith("_")]
    assert [name for name in names if not re.search(rf"[`.]{name}[`(.]", PAGE)] == []


@each_system
def test_a_systems_numbers_conditions_and_rolls_are_on_the_page(system):
    rows = "".join(line for line in PAGE.splitlines() if line.startswith(f"| `{system}` |"))
    screen = game_named(system).screen
    names = [*begun(system)["ann"].numbers, *screen.condition_names, *screen.roll_kinds]
    assert [name for name in names if f"`{name}`" not in rows] == []
