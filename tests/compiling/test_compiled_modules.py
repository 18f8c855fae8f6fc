"""Which modules are compiled. One that slips out is still right, but a hundred times slower."""

import pkgutil
import traceback
from importlib.util import find_spec

import pytest

import holmgang
from holmgang.cli.output import build
from holmgang.core.dice_sources import FixedDice

pytestmark = pytest.mark.skipif(build() != "compiled", reason="this build is interpreted")

LOOPS = {"simulation.tally", "exact.exact_driver", "exact.state_store", "exact.chain", "exact.flow"}
# In core and systems, all but these.
INTERPRETED = (
    *("core.errors", "core.events", "core.lineup", "core.notation", "core.screen"),
    *("core.messages", "systems.dnd5e.model.messages", "systems.pentagram.messages"),
    *("systems.dnd5e.model.events", "systems.dnd5e.screen."),
    *("systems.pentagram.events", "systems.pentagram.screen"),
    *("systems.system16.events", "systems.system16.screen"),
    *("systems.hosted.events", "systems.hosted.screen", "systems.hosted.facade"),
)


def test_the_rules_and_their_loops_are_compiled_and_nothing_else():
    found = pkgutil.walk_packages(holmgang.__path__, "holmgang.")
    names = {m.name.removeprefix("holmgang.") for m in found if not m.ispkg}
    names = {name for name in names if not name.startswith("_")}
    compiled = {n for n in names if not find_spec(f"holmgang.{n}").origin.endswith(".py")}
    rules = {n for n in names if n.startswith(("core.", "systems."))}
    rules = {n for n in rules if not n.startswith(INTERPRETED)}
    assert compiled == rules | {f"analysis.{name}" for name in LOOPS}


def test_a_traceback_has_the_compiled_lines():
    with pytest.raises(holmgang.InputError) as caught:
        FixedDice([]).die(6)
    last = traceback.extract_tb(caught.tb)[-1]
    assert (last.name, last.filename.endswith("dice_sources.py")) == ("die", True)
    assert last.lineno > 1
