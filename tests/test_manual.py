"""The examples in the README and the general pages run, and every link leads somewhere."""

import re
from pathlib import Path

import pytest

import holmgang
from commands import run

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, kind):
    found = re.findall(rf"```{kind}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    assert found
    return found


def test_the_readme_file_and_program(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("mine.yaml").write_text(blocks("README.md", "yaml")[0])
    exec(blocks("README.md", "python")[0].replace("fights=1000", "fights=50"), {})
    assert "Brand attacks Goblin" in capsys.readouterr().out


def test_the_library_example():
    names = {}
    exec(blocks("docs/commands.md", "python")[0], names)
    assert names["low"] < names["result"].sides[0].win < names["high"]


def test_the_encounter_file_and_its_mistake(tmp_path, monkeypatch):
    [text] = blocks("docs/encounter-files.md", "yaml")
    assert [f.id for f in holmgang.loads(text).fighters][1:] == [
        *("robber-1", "robber-2", "robber-3", "lookout")
    ]
    monkeypatch.chdir(tmp_path)
    Path("bridge.yaml").write_text(text.replace("armour", "armuor"))
    assert run("fight", "bridge.yaml").stderr == blocks("docs/encounter-files.md", "text")[0]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
