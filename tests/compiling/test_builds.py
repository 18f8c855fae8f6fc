"""The compiled build and one installed with no C compiler give the same output.

`scripts/test` makes both, and names the second in HOLMGANG_OTHER_BUILD.
"""

import os

import pytest

from commands import run, start
from folders import TESTS
from holmgang.files import examples

OTHER = os.environ.get("HOLMGANG_OTHER_BUILD")
pytestmark = pytest.mark.skipif(not OTHER, reason="there is no second build to compare with")


def by_the_other(*arguments):
    process = start(*arguments, PYTHONPATH=OTHER)
    out, err = process.communicate()
    assert process.returncode == 0, err
    return out, err


def test_with_no_compiler_it_says_that_it_is_interpreted():
    assert "(interpreted)" in by_the_other("--version")[0]
    assert "interpreted" in by_the_other("simulate", "example:holmgang", "-n", 1)[1]


@pytest.mark.parametrize("name", examples.names())
def test_both_simulate_alike(name):
    command = ("simulate", f"example:{name}", "-n", 60, "--seed", 2**61 + 5, "--json")
    assert by_the_other(*command)[0] == run(*command).stdout


def test_both_solve_alike():
    command = ("odds", str(TESTS / "cases/dnd5e-duel.yaml"), "--json")
    assert by_the_other(*command, "--budget", 120)[0] == run(*command).stdout
