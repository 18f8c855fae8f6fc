"""What the plots of a sweep say where there is little room."""

from xml.etree import ElementTree

import pytest

import holmgang
from holmgang.analysis.planning.measures import Figure
from holmgang.analysis.wording import Wording
from holmgang.report.planning.plots import give_or_take, plot


@pytest.mark.parametrize(
    ("value", "interval", "cell"),
    [
        (0.996, (0.97, 0.999), ">99±3"),
        (0.004, (0.001, 0.03), "<1±3"),
        (1.0, (0.981, 1.0), "100±2"),
        (0.0, (0.0, 0.019), "0±2"),
    ],
)
def test_a_cell_does_not_round_to_always_or_never(value, interval, cell):
    assert give_or_take("win", Figure(value, interval), Wording()) == cell


def test_cells_too_small_for_their_margins_have_the_widest_below():
    duel = holmgang.loads("""
        system: dnd5e
        round_limit: 1
        sides:
          - {name: A, fighters: [{name: Door, ac: 9, hp: 1}]}
          - {name: B, fighters: [{name: Wall, ac: 9, hp: 1}]}
    """)
    swept = holmgang.sweep(duel, {"Door.hp": list(range(1, 13)), "Wall.hp": [1, 2, 3]}, 4, 1)
    drawn = ElementTree.fromstring(plot(swept, Wording(), width=380))
    # Wilson's interval for 0 of 4 ends at 48.99%.
    said = [text.text for text in drawn.findall("{*}text") if "±" in (text.text or "")]
    assert said == ["The least certain is 0±49."]


def test_a_plot_of_two_files_is_not_named_for_the_first_alone():
    files = [holmgang.load(f"example:{name}") for name in ("tavern", "hollow-way")]
    drawn = plot(holmgang.compare(*files, 2, 1, names=("Inn", "Road")), Wording())
    assert ElementTree.fromstring(drawn).find("{*}title").text == "Inn · Road"
    assert "Guests" not in drawn
