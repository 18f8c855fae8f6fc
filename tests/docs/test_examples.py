"""The examples on every page of the manual run, and every link leads somewhere."""

import json
import re
import shlex
import sys
from pathlib import Path

import pytest
from typer.main import get_group

import holmgang
from commands import run
from holmgang.cli.app import app
from manual import PAGES, ROOT, blocks
from served import client_for

COMMANDS = get_group(app).commands
TUTORIAL = "docs/tutorial.md"
# The pages whose Python is run, and its results checked, by the tests of their subjects.
RUN_ELSEWHERE = (
    *("day", "dnd5e-spells", "importing", "live-fights", "new-system", "odds", "own-tactics"),
    "commands",
)
CHIEF = "Chief\nArmor Class 15\nHit Points 30\nActions\nClub: +5 to hit, 1d6+3\n"
# Stand-ins for the reader's own files. What is imported is told by its content.
FILES = {
    "chief.md": CHIEF,
    "monsters/bog.txt": CHIEF.replace("Chief", "Mire Hound"),
    "bestiary.json": '[{"name": "Rat king", "ac": 12, "hp": 9}]',
    "party.csv": "Name,AC,HP\nYlva,15,20\n",
    "party.xlsx": "Name,AC,HP\nYlva,15,20\n",
    "mine.py": blocks("python", pages=[ROOT / "docs/guides/own-tactics.md"])[0].text,
    "wary.py": blocks("python", pages=[ROOT / "docs/reference/rulings.md"])[0].text,
    "data/library/system16/cave-troll.yaml": "{name: Cave troll, life: 20}",
}
# So that a command plays few fights, whatever its page asks for.
FEW = {"--fights": 4, "--workers": 1}


def first(page, kind):
    return blocks(kind, pages=[ROOT / page])[0].text


@pytest.fixture
def readers_folder(tmp_path, monkeypatch, data_folder):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    yield
    sys.modules.pop("mine", None)


def save_encounters(block):
    """A YAML file that an example names is the page's last whole encounter, or the tutorial's."""
    own = [b for b in blocks("yaml", pages=[block.page]) if b.line < block.line]
    whole = [first(TUTORIAL, "yaml"), *(b.text for b in own if b.text == b.encounter())]
    for name in re.findall(r"[\w-]+\.yaml", block.text):
        Path(name).write_text(whole[-1], "utf-8")


def command_lines():
    for block in blocks("sh", "console"):
        for line in block.text.replace("\\\n", " ").splitlines():
            if found := re.match(r"(?:\$ )?(?:holmgang|\./run) (.*)", line):
                words = shlex.split(found[1].partition(" > ")[0], comments=True)
                yield pytest.param(block, words, id=f"{block} {words[0]}")


@pytest.mark.parametrize(("block", "words"), list(command_lines()))
def test_a_command(block, words, readers_folder):
    save_encounters(block)
    name, *rest = words
    if name in COMMANDS:
        # This checks the flags and their values, as they stand.
        COMMANDS[name].make_context(name, rest)
        flags = [flag for param in COMMANDS[name].params for flag in param.opts]
        words = [*words, *(word for pair in FEW.items() if pair[0] in flags for word in pair)]
    # These wait for a browser, a scheduler or a keyboard.
    if name != "serve" and not {"--cluster", "-"} & set(words):
        done = run(*words)
        assert (done.returncode, bool(done.stdout or done.stderr)) == (0, True), done.stderr


@pytest.mark.parametrize("block", blocks("yaml"), ids=str)
def test_an_encounter_or_a_part_of_one(block, readers_folder, fisticuffs):
    Path("example.yaml").write_text(block.encounter(), "utf-8")
    assert [w for w in holmgang.load("example.yaml").warnings if w.file not in FILES] == []


@pytest.mark.parametrize(
    "page",
    sorted({block.page for block in blocks("python") if block.page.stem not in RUN_ELSEWHERE}),
    ids=lambda page: page.name,
)
def test_a_pages_programs(page, readers_folder):
    names = {"__name__": "__main__"}
    for block in blocks("python", pages=[page]):
        save_encounters(block)
        exec(compile(block.text, str(block), "exec"), names)


def assert_it_prints_what_it_shows(transcript):
    """In a transcript, a line of `...` stands for any lines."""
    command, *shown = transcript.splitlines()
    _, _, name, *rest = shlex.split(command)
    one_worker = ["--workers", 1] if name in ("simulate", "balance", "sweep") else []
    printed = "".join(
        f"{line.rstrip()}\n" for line in run(name, *rest, *one_worker).stdout.splitlines()
    )
    pattern = "".join(r"(?:.*\n)+" if line == "..." else re.escape(f"{line}\n") for line in shown)
    assert re.fullmatch(pattern, printed), f"{command} now prints:\n{printed}"


@pytest.mark.parametrize("page", ["README.md", "docs/guides/planning.md", "docs/reference/dice.md"])
def test_a_pages_transcript_is_true(page):
    assert_it_prints_what_it_shows(first(page, "console"))


def test_the_tutorials_transcripts_are_true(readers_folder):
    text, cave = (ROOT / TUTORIAL).read_text("utf-8"), Path("cave.yaml")
    cave.write_text(first(TUTORIAL, "yaml"), "utf-8")
    steps = re.findall(r"```console\n(.*?)```|change `(.*?)` to `(.*?)`", text, re.DOTALL)
    for transcript, old, new in steps:
        if transcript:
            assert_it_prints_what_it_shows(transcript)
        else:
            cave.write_text(cave.read_text("utf-8").replace(old, new), "utf-8")
    assert "Hard" in Path("cave.html").read_text("utf-8")


def test_the_library_examples(tmp_path, monkeypatch, capsys):
    page, names = "docs/reference/commands.md", {}
    monkeypatch.chdir(tmp_path)
    Path("mine.yaml").write_text(first(page, "yaml"))
    for block in blocks("python", pages=[ROOT / page]):
        exec(block.text, names)
    assert "Brand attacks Goblin" in capsys.readouterr().out
    assert names["low"] < names["result"].sides[0].win < names["high"]


def test_the_encounter_file_and_its_mistake(tmp_path, monkeypatch):
    text = first("docs/reference/encounter-files.md", "yaml")
    assert [f.id for f in holmgang.loads(text).fighters][1:] == [
        *("robber-1", "robber-2", "robber-3", "lookout")
    ]
    monkeypatch.chdir(tmp_path)
    Path("bridge.yaml").write_text(text.replace("armour", "armuor"))
    assert run("fight", "bridge.yaml").stderr == first("docs/reference/encounter-files.md", "text")


def test_the_requests_to_the_server(tmp_path):
    client, state = client_for(tmp_path), {"id": ""}
    lines = blocks("sh", pages=[ROOT / "docs/reference/server.md"])[-1].text.replace("\\\n", "")
    for _, _, address, *_, body in map(shlex.split, lines.splitlines()):
        path = address.removeprefix("localhost:8750").replace("ID", state["id"])
        answer = client.post(path, json=json.loads(body))
        assert answer.is_success, answer.text
        state = answer.json()
    assert state["version"] == 2


def headings_of(path):
    headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))
    broken = [
        f"{file}#{heading}"
        for file, heading in links
        if not (path := page.parent / (file or page.name)).exists()
        or (heading and heading not in headings_of(path))
    ]
    assert broken == []


def test_the_readme_lists_every_page_and_the_manual_every_command():
    readme, commands = (ROOT / page for page in ("README.md", "docs/reference/commands.md"))
    assert [
        p.name
        for p in PAGES[1:]
        if f"({p.relative_to(ROOT).as_posix()})" not in readme.read_text("utf-8")
    ] == []
    assert [c for c in COMMANDS if f"| `holmgang {c}" not in commands.read_text("utf-8")] == []
