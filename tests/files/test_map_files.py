"""A map in a file and at the table: starting squares, the legend and mistakes."""

import re

import pytest

import holmgang
from battlefields import SYSTEMS, duel, swordsman
from folders import ROOT
from holmgang.core import paths
from holmgang.files.encounter import new_fight
from holmgang.table import LiveFight
from scripted import encounter

each_system = pytest.mark.parametrize("system", SYSTEMS)


def places(system, grid, *sides):
    return [(f.x, f.y) for f in new_fight(encounter(system, *sides, map=grid)).roster]


@each_system
def test_starting_squares_are_taken_row_by_row_and_at_comes_first(system):
    ours = [swordsman(system, "Ann", count=2), swordsman(system, "Cy", at=[2, 0])]
    found = places(system, [".1..", "1..2"], ours, swordsman(system, "Bo"))
    assert found == [(1, 0), (0, 1), (2, 0), (3, 1)]


@each_system
@pytest.mark.parametrize("barrier", "#_")
def test_a_crowd_gathers_on_its_own_side_of_a_wall_or_pit(system, barrier):
    sides = swordsman(system, "Ann", count=4), swordsman(system, "Bo")
    assert places(system, [f"...1{barrier}.2"], *sides)[:4] == [(3, 0), (2, 0), (1, 0), (0, 0)]


@each_system
def test_the_legend_adds_symbols_and_changes_old_ones(system):
    legend = {"a": {"start": "A"}, "ø": {"start": 2}, "T": {"wall": True}, "#": {"difficult": True}}
    fight = duel(system, {"grid": ["ø.Ta#."], "legend": legend})
    assert [(f.x, f.y) for f in fight.roster] == [(3, 0), (0, 0)]
    assert [len(paths.reachable(fight, fight.roster[0], paces)) for paces in (3, 4, 99)] == [
        1,
        2,
        3,
    ]


@pytest.mark.parametrize(
    ("system", "ignored"),
    [("dnd5e", []), ("system16", ["light"]), ("pentagram", ["cover", "light"])],
)
def test_what_a_system_has_no_rule_for_is_listed(system, ignored):
    def listed(grid):
        sides = swordsman(system, "Ann"), swordsman(system, "Bo")
        result = holmgang.simulate(encounter(system, *sides, map=[grid]), 1, 1)
        return [entry.ability for entry in result.ignored]

    assert listed("1=:2") == ignored
    assert listed("_1~2#") == []


FILE = """system: dnd5e
map:
  grid: |
    1.#.
    ...2
  light: dim
sides:
  - name: A
    fighters: [{use: bat}]
  - name: B
    fighters: [{use: orc}]
"""


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("...2", ".x.2", "3: map.grid: unknown symbol 'x' at x 1, y 1"),
        ("...2", "....", "2: map: has no square for 'B' to start on"),
        ("...2", ".3.2", "2: map: unknown side '3'"),
        ("dim", "dimm", "6: map.light: unknown light 'dimm'; did you mean 'dim'?"),
        ("light: dim", "legend: {ab: {}}", "6: map.legend.ab: a symbol is one character"),
        ("light: dim", "legend: {x: {wal: true}}", "6: map.legend.x.wal: unknown key 'wal'"),
        ("light: dim", "ceiling: -5", "6: map.ceiling: "),
        ("1.#.", "1" + "." * 300, "3: map.grid: may have at most 300 squares"),
        ("    1.#.\n    ...2\n", "\n\n", "3: map.grid: has no squares"),
        ("sides:", "distance: 30\nsides:", "7: distance: a map has its own starting squares"),
        ("orc", "orc, at: [2, 0]", "11: sides[1].fighters[0].at: someone else starts on that"),
        ("orc", "orc, at: [-1, 0]", "11: sides[1].fighters[0].at: someone else starts on that"),
        ("orc", "orc, count: 7", "11: sides[1].fighters[0]: the map has no room for Orc 7"),
        ("orc", "tarrasque", "11: sides[1].fighters[0]: the map has no room for Tarrasque"),
        ("orc", "orc, height: 10", "11: sides[1].fighters[0].height: "),
        ("bat", "bat, height: 1000", "9: sides[0].fighters[0].height: there is no room so high"),
    ],
)
def test_a_bad_map_says_where_and_why(tmp_path, old, new, said):
    path = tmp_path / "bad.yaml"
    path.write_text(FILE.replace(old, new))
    with pytest.raises(holmgang.InputError, match=re.escape(f"bad.yaml:{said}")):
        holmgang.load(path)


@each_system
def test_a_live_fight_takes_in_a_newcomer_and_is_reloaded(system, tmp_path):
    sides = swordsman(system, "Ann"), swordsman(system, "Bo")
    path = tmp_path / "fight.holmgang"
    live = LiveFight.start(encounter(system, *sides, map=["1.#2", "###.", "...."]), path, seed=1)
    live.override.add(swordsman(system, "Cy"), "B")
    assert live["cy"].square == (3, 1)
    live.override.add(swordsman(system, "Di", at=[0, 2]), "A")
    again = LiveFight.open(path)
    assert [f.square for f in again.fighters] == [(0, 0), (3, 0), (3, 1), (0, 2)]
    assert again.question == live.question


def test_the_maps_in_the_manual_can_be_fought_on():
    page = (ROOT / "docs/guides/maps.md").read_text("utf-8")
    for text in re.findall(r"```yaml\n(.*?)```", page, re.DOTALL):
        assert "Victory" in str(holmgang.fight(holmgang.loads(text), 1))
