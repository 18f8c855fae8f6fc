"""A command loads only what it needs."""

import pytest
from typer.main import get_command

from commands import run, start
from holmgang.cli.app import app_for


def imported_by(*arguments):
    out, err = start(*arguments, PYTHONPROFILEIMPORTTIME="1").communicate()
    return out, {line.rpartition("|")[2].strip() for line in err.splitlines()}


def test_a_plain_roll_loads_no_parser_and_no_rules():
    out, modules = imported_by("roll", "3d1", "+", "2")
    assert out.endswith("= 5\n")
    assert "holmgang.analysis.exact.dice" in modules
    assert not modules & {"typer", "pydantic", "rich", "holmgang.files", "holmgang.systems.dnd5e"}
    assert not modules & {"babel", "holmgang.report.translation"}


@pytest.mark.parametrize("words", [["3d1"], ["3d1", "-", "1"], ["1d"], [""]])
def test_a_plain_roll_is_the_same_command(words):
    plain, parsed = run("roll", *words), run("roll", "--seed", 1, *words)
    assert (plain.returncode, plain.stdout) == (parsed.returncode, parsed.stdout)
    assert plain.stderr == parsed.stderr


def test_a_simulation_loads_no_other_systems_files_and_no_workers():
    out, modules = imported_by("simulate", "example:toll-bridge", "-n", 1)
    assert "Travellers" in out
    unwanted = {"holmgang.files.dnd5e.file", "distributed", "concurrent.futures.process", "fastapi"}
    assert not modules & unwanted


def test_a_monster_of_the_bestiary_loads_no_reader_of_typed_pages():
    out, modules = imported_by("simulate", "example:green-dragon", "-n", 1)
    assert "Dragon" in out
    assert "holmgang.files.dnd5e.statblock.reader" in modules
    unwanted = {"holmgang.files.dnd5e.statblock.typed", "holmgang.files.importing", "babel"}
    assert not modules & unwanted


@pytest.mark.parametrize("name", ["simulate", "import"])
def test_only_the_named_commands_parser_is_built(name):
    assert list(get_command(app_for([name, "-h"])).commands) == [name]


@pytest.mark.parametrize("words", [[], ["-h"], ["simulat"], ["completion", "bash"]])
def test_what_tells_of_other_commands_has_them_all(words):
    assert {"simulate", "import", "roll"} <= set(get_command(app_for(words)).commands)


def test_a_shell_starts_without_the_parser():
    out, modules = imported_by("completion", "bash")
    assert "complete -F" in out
    assert not modules & {"typer", "pydantic"}


def test_tab_loads_no_rules():
    out, modules = imported_by("completion", "zsh", "--line", "holmgang fight e")
    assert "example:ambush" in out
    assert not modules & {"rich", "holmgang.files.loading", "holmgang.systems.dnd5e"}
