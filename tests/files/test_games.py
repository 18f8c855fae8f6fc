"""Each game is loaded only for a file of its own."""

import subprocess
import sys

import pytest

from holmgang.files.games import SYSTEMS

PROGRAM = """
import sys
import holmgang

sides = "[{name: A, fighters: [A]}, {name: B, fighters: [B]}]"
holmgang.simulate(holmgang.loads(f"system: {sys.argv[1]}\\nsides: {sides}"), 1).to_dict()
print(*(name for name in sys.modules if name.startswith("holmgang.")))
"""


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_forecast_imports_no_other_game(system):
    command = [sys.executable, "-c", PROGRAM, system]
    modules = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert {part for name in modules for part in name.split(".")} & set(SYSTEMS) == {system}
