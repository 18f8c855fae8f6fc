"""A file that is damaged, newer or someone else's is refused or opens whole, and is not touched."""

import json
import random
import sqlite3
from contextlib import closing

import pytest

from at_table import FOUR, HIT, SHEETS, attacking, everything, play
from holmgang.table import LiveFight, SaveError

OPEN = {"sqlite": LiveFight.open, "json": LiveFight.import_json}
each_form = pytest.mark.parametrize("form", OPEN)


@pytest.fixture(scope="module", params=SHEETS)
def saved(request, tmp_path_factory):
    """A fight, and its bytes in each form."""
    folder, system = tmp_path_factory.mktemp("sound"), request.param
    fight = play(attacking(system, folder / "sqlite"), HIT[system], FOUR[system])
    fight.export_json(folder / "json")
    return fight, {form: (folder / form).read_bytes() for form in OPEN}


def opened(form, content, folder):
    """The fight or the error."""
    path = folder / "fight"
    path.write_bytes(content)
    try:
        result = OPEN[form](path)
    except SaveError as error:
        result = error
    assert path.read_bytes() == content
    assert list(folder.iterdir()) == [path]
    assert isinstance(result, LiveFight) or str(result).startswith(f"{path}: ")
    return result


def changed(content, statements, folder):
    path = folder / "fight"
    path.write_bytes(content)
    with closing(sqlite3.connect(path)) as database:
        database.executescript(statements)
    return path.read_bytes()


@each_form
def test_cut_short(form, saved, tmp_path):
    content = saved[1][form]
    lengths = random.Random(1).sample(range(len(content) - 1), 40)
    for length in [*lengths, *range(0, len(content) - 1, 4096), 16, 99, 100, len(content) - 2]:
        assert isinstance(opened(form, content[:length], tmp_path), SaveError), length


@each_form
def test_flipped_bytes(form, saved, tmp_path):
    fight, content = saved[0], saved[1][form]
    rng = random.Random(2)
    places = rng.sample(range(len(content)), 100)
    if form == "sqlite":
        # The header, the schema and the heads of pages are few bytes, and all matter.
        places += [*range(110), *rng.sample(range(3700, 4096), 60)]
        places += [page + place for page in range(4096, len(content), 4096) for place in range(12)]
    refused = 0
    for place in places:
        damaged = bytearray(content)
        damaged[place] ^= 1 << rng.randrange(8)
        result = opened(form, bytes(damaged), tmp_path)
        if isinstance(result, SaveError):
            refused += 1
        else:
            assert (result.version, everything(result)) == (fight.version, everything(fight)), place
    assert refused > 50


@each_form
@pytest.mark.parametrize(
    "content", [b"", b"system: dnd5e\n", b"{}", b"[1]", b"\xff\xfe\x00", b"[" * 100_000], ids=len
)
def test_not_a_fight(form, content, tmp_path):
    assert "not a" in str(opened(form, content, tmp_path))


@each_form
@pytest.mark.parametrize("mode", ["delete", "wal"])
def test_another_programs_database(form, mode, tmp_path):
    statements = f"PRAGMA journal_mode = {mode}; CREATE TABLE journal (number, entry, checksum);"
    assert "not a" in str(opened(form, changed(b"", statements, tmp_path), tmp_path))


def test_an_export_given_to_open_gets_a_hint(saved, tmp_path):
    assert "import_json" in str(opened("sqlite", saved[1]["json"], tmp_path))


def test_a_newer_format(saved, tmp_path):
    newer = {
        "sqlite": changed(saved[1]["sqlite"], "PRAGMA user_version = 2", tmp_path),
        "json": json.dumps(json.loads(saved[1]["json"]) | {"format": 3}).encode(),
    }
    for form, content in newer.items():
        assert "by a newer Holmgang" in str(opened(form, content, tmp_path))


@pytest.mark.parametrize("rows", ["number = 2", "number >= 0"])
def test_missing_entries(saved, rows, tmp_path):
    statements = f"DROP TRIGGER no_delete; DELETE FROM journal WHERE {rows};"
    content = changed(saved[1]["sqlite"], statements, tmp_path)
    assert "damaged" in str(opened("sqlite", content, tmp_path))


def test_an_export_may_be_laid_out_anew_but_not_edited(saved, tmp_path):
    whole = json.loads(saved[1]["json"])
    tidy = json.dumps(whole, indent=2, sort_keys=True, ensure_ascii=False).encode()
    assert everything(opened("json", tidy, tmp_path)) == everything(saved[0])
    whole["entries"].pop()
    (tmp_path / "fight").write_text(json.dumps(whole))
    with pytest.raises(SaveError, match="damaged"):
        LiveFight.import_json(tmp_path / "fight", tmp_path / "save")
    assert not (tmp_path / "save").exists()
