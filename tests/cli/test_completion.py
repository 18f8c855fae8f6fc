"""Tab completion: what is offered, and what real shells make of it."""

import os
import shlex
import shutil
import sys
from pathlib import Path

import pytest

import holmgang
from commands import run, start


@pytest.fixture(autouse=True)
def cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.getbasetemp() / "cache"))


def offered(line):
    first, *rows = run("completion", "bash", "--line", f"holmgang {line}").stdout.splitlines()
    return first.split("\t")[0], [row.split("\t")[0] for row in rows]


@pytest.mark.parametrize(
    ("line", "paths", "words"),
    [
        ("sim", "none", ["simulate"]),
        ("--v", "none", ["--version"]),
        ("simulate example:ta", "files", ["example:tavern"]),
        ("fight --seed 3 --json 'example:amb", "files", ["example:ambush"]),
        ("fight 'my file.yaml' --l", "none", ["--lang"]),
        ("fight a.yaml --lang ", "none", ["en", "sv", "nb"]),
        ("fight a.yaml --lang=s", "none", ["--lang=sv"]),
        ("fight --seed ", "none", []),
        ("import a.md e", "files", []),
        ("serve --data ", "folders", []),
        ("serve --no", "none", ["--no-browser"]),
        ("examples toll", "none", ["toll-bridge"]),
        ("bestiary young-gr", "none", ["young-green-dragon"]),
        ("character w", "none", ["warlock", "wizard"]),
        ("character wizard 3 --race dw", "none", ["dwarf"]),
        ("sweep example:toll-bridge --vary Robber.cou", "none", ["Robber.count"]),
        ("simulate example:tavern --set=rulings.out", "none", ["--set=rulings.out_at"]),
        ("balance missing.yaml --vary ", "none", []),
        ("nonsense ", "none", []),
        ("fight a\\", "files", []),
    ],
)
def test_what_is_offered(line, paths, words):
    assert offered(line) == (paths, words)


def test_once_the_file_is_given_the_flags_are_offered():
    paths, words = offered("fight a.yaml ")
    assert (paths, {"--seed", "--help"} <= set(words)) == ("none", True)


def test_an_unknown_shell():
    done = run("completion", "tcsh")
    assert (done.returncode, "bash, zsh, fish" in done.stderr) == (2, True)


@pytest.mark.parametrize("kept", [None, "{", '[{"an older one": 1}, {}]'])
def test_the_commands_are_loaded_only_until_their_outline_is_kept(kept, tmp_path):
    if kept:
        (tmp_path / "holmgang").mkdir()
        (tmp_path / "holmgang/commands.json").write_text(kept)
    asked = ("completion", "zsh", "--line", "holmgang fight e")
    settings = {"XDG_CACHE_HOME": str(tmp_path), "PYTHONPROFILEIMPORTTIME": "1"}
    for loads in (True, False):
        out, imports = start(*asked, **settings).communicate()
        assert ("example:ambush" in out, "typer" in imports) == (True, loads)


# How to start it with nothing of the user's, and the manual's line for its start-up file.
SHELLS = {
    "bash": (["--norc", "-i"], 'eval "$(holmgang completion bash)"'),
    "zsh": (["-f", "-i"], 'autoload -U compinit; compinit -Du; eval "$(holmgang completion zsh)"'),
    "fish": (["--no-config", "-i"], "holmgang completion fish | source"),
}
TYPED = {
    "simu\t": ["simulate"],
    "fight example:amb\t--la\ts\t": ["fight", "example:ambush", "--lang", "sv"],
    "fight --lang=n\t": ["fight", "--lang=nb"],
    "odds cav\tdar\t": ["odds", "caves/dark lair.yaml"],
    "serve --data ca\tx": ["serve", "--data", "caves/x"],
}


@pytest.mark.parametrize("shell", SHELLS)
def test_pressing_tab_in_a_real_shell(shell, tmp_path):
    pexpect = pytest.importorskip("pexpect")
    if not shutil.which(shell):
        pytest.skip(f"{shell} is not installed")
    (tmp_path / "caves").mkdir()
    (tmp_path / "caves/dark lair.yaml").touch()
    (tmp_path / "cart.txt").touch()
    # It completes as holmgang does, and otherwise shows what it was given.
    program = tmp_path / "holmgang"
    program.write_text(
        f'#!/bin/sh\n[ "$1" = completion ] && exec {shlex.quote(sys.executable)} -m holmgang "$@"\n'
        'printf "GOT<"; printf "%s|" "$@"; echo ">"\n'
    )
    program.chmod(0o755)
    environment = {
        "PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}",
        "PYTHONPATH": str(Path(holmgang.__file__).parent.parent),
        "HOME": str(tmp_path),
        "TERM": "dumb",
    }
    arguments, line = SHELLS[shell]
    # Else fish would read the manual pages in the background, for completions of its own.
    (tmp_path / ".local/share/fish/generated_completions").mkdir(parents=True)
    with pexpect.spawn(
        shell, arguments, cwd=tmp_path, env=environment, encoding="utf-8", timeout=120
    ) as terminal:
        terminal.sendline(f"{line}; holmgang ready")
        terminal.expect_exact("GOT<ready|>")
        for keys, words in TYPED.items():
            terminal.sendline(f"holmgang {keys}")
            terminal.expect(r"GOT<(.*?)\|>")
            assert terminal.match[1].split("|") == words
