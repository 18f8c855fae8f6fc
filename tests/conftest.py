"""Installs the rule system of docs/new-system.md, as pip would, for the tests that use it."""

import re
import sys
import tomllib
from pathlib import Path

import pytest

PAGE = Path(__file__).parent.parent / "docs/new-system.md"


@pytest.fixture(scope="session")
def fisticuffs(tmp_path_factory):
    """The path of the page's encounter file. The package is in the same folder."""
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL))
    project = tomllib.loads(blocks["toml"])["project"]
    folder = tmp_path_factory.mktemp("plugin")
    (folder / "fisticuffs.py").write_text(blocks["python"])
    (folder / "bar.yaml").write_text(blocks["yaml"])
    info = folder / f"{project['name']}-{project['version']}.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(f"Name: {project['name']}\nVersion: {project['version']}\n")
    [(group, points)] = project["entry-points"].items()
    lines = [f"[{group}]", *(f"{name} = {target}" for name, target in points.items())]
    (info / "entry_points.txt").write_text("\n".join(lines))
    sys.path.append(str(folder))
    yield folder / "bar.yaml"
    sys.path.remove(str(folder))
