"""`file:` in an encounter or a day."""

import json
import pickle

import pytest

import holmgang
from holmgang.files.encounter import entry_of
from holmgang.table import LiveFight
from pasting import AS_KEYS, HOUND
from served import client_for

PACK = HOUND + HOUND.replace("Mire", "Moor").replace("Class 14", "Class 16")


def text_with(*foes, system="dnd5e"):
    sides = [{"name": "A", "fighters": [{"name": "Ann"}]}, {"name": "B", "fighters": list(foes)}]
    return json.dumps({"system": system, "name": "Bog", "sides": sides}, indent=1)


@pytest.fixture
def load(tmp_path):
    (tmp_path / "foes").mkdir()
    (tmp_path / "foes/hound.md").write_text(HOUND)
    (tmp_path / "pack.txt").write_text(PACK)

    def load(*foes, text=None, **keys):
        (tmp_path / "bog.yaml").write_text(text or text_with(*foes, **keys))
        return holmgang.load(tmp_path / "bog.yaml")

    return load


def names(encounter):
    return [fighter.name for fighter in encounter.fighters[1:]]


@pytest.mark.parametrize("path", ["foes/hound.md", "foes\\hound.md"])
def test_it_fights_as_if_it_were_written_there(load, path):
    written = holmgang.loads(text_with(AS_KEYS))
    assert str(holmgang.fight(load({"File": path}), 3)) == str(holmgang.fight(written, 3))


def test_keys_beside_it_override(load):
    keys = {"name": "Fang", "count": 2, "Hit Points": 9, "abilities": {"Strength": 3}}
    encounter = load({"file": "foes/hound.md", **keys})
    [fang] = entry_of(encounter).sides[1].fighters
    assert names(encounter) == ["Fang 1", "Fang 2"]
    assert (fang.hp, fang.hit_dice, fang.ac) == ("9", None, 14)
    assert (fang.abilities.modifier("str"), fang.abilities.modifier("dex")) == (-4, 2)


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({}, ["Mire Hound", "Moor Hound"]),
        ({"pick": "moor hound"}, ["Moor Hound"]),
        ({"pick": ["Moor Hound", "Mire Hound"]}, ["Moor Hound", "Mire Hound"]),
        ({"pick": "Moor Hound", "name": "Fang"}, ["Fang"]),
        ({"name": "Moor Hound"}, ["Moor Hound"]),
    ],
)
def test_a_file_of_several(load, keys, expected):
    assert names(load({"file": "pack.txt", **keys})) == expected


def test_a_bad_entry_is_an_error_unless_another_is_picked(load, tmp_path):
    (tmp_path / "pack.txt").write_text(PACK.replace("Class 16", "Class high"))
    with pytest.raises(holmgang.InputError, match=r"pack.txt:17: Moor Hound: needs a line"):
        load({"file": "pack.txt"})
    assert names(load({"file": "pack.txt", "pick": "Mire Hound"})) == ["Mire Hound"]


@pytest.mark.parametrize(
    ("foe", "cause"),
    [
        ({"file": "pakc.txt"}, r"bog.yaml:\d+: sides\[1\].fighters\[1\].file: .*did you mean"),
        ({"file": "foes"}, "not a plain file"),
        ({"file": 5}, "expected a file's name"),
        ({"file": "bog.yaml"}, "in another file"),
        ({"file": "pack.txt", "pick": "Moor Hund"}, "did you mean 'Moor Hound'"),
        ({"file": "pack.txt", "name": "Fang"}, "choose one with `pick`"),
        ({"file": "pack.txt", "use": "orc"}, "cannot go with `use`"),
        ({"name": "Bo", "pick": "Bo"}, "goes with `file`"),
        # The place is the one in the file, although two fighters now stand before it.
        ({"name": "Bo", "ac": "high"}, r"bog.yaml:21: sides\[1\].fighters\[1\].ac: expected"),
        ({"file": "foes/hound.md", "acc": 3}, r"fighters\[1\].acc: unknown key"),
    ],
)
def test_mistakes(load, foe, cause):
    with pytest.raises(holmgang.InputError, match=cause):
        load({"file": "pack.txt"}, foe)


def test_its_warnings_come_with_the_encounter(load, tmp_path):
    (tmp_path / "odd.txt").write_text(HOUND.replace("11 (2d6", "19 (2d6"))
    [warning] = load({"file": "odd.txt"}).warnings
    assert "odd.txt:1: Mire Hound: Bite: 2d6 + 4 averages 11, not 19" in str(warning)


def test_another_system(load, tmp_path):
    (tmp_path / "band.yaml").write_text("- {name: Ulf, life: 7}\n- {name: Bo, armour: 2}")
    assert names(load({"file": "band.yaml"}, system="system16")) == ["Ulf", "Bo"]
    with pytest.raises(holmgang.InputError, match="for dnd5e, not for system16"):
        load({"file": "pack.txt"}, system="system16")


def test_a_day(load):
    day = load(
        text="system: dnd5e\nparty: {file: pack.txt}\nencounters:\n"
        "- foes: [{file: foes/hound.md, name: Fang}]\n"
        "  party: [{name: Moor Hound, conditions: prone}]\n"
    )
    assert [fighter.name for fighter in day.party] == ["Mire Hound", "Moor Hound"]
    assert names(day.encounters[0]) == ["Moor Hound", "Fang"]


def test_workers_and_saves_do_not_need_the_file(load, tmp_path):
    encounter = load({"file": "pack.txt"})
    (tmp_path / "pack.txt").unlink()
    sent = pickle.loads(pickle.dumps(encounter))
    assert str(holmgang.fight(sent, 1)) == str(holmgang.fight(encounter, 1))
    LiveFight.start(encounter, tmp_path / "bog.fight")
    assert LiveFight.open(tmp_path / "bog.fight").fighters[2].name == "Moor Hound"


@pytest.mark.parametrize("system", ["dnd5e", "pentagram", "system16"])
def test_text_and_the_table_read_no_files(load, tmp_path, system):
    foe = {"file": str(tmp_path / "foes/hound.md")}
    with pytest.raises(holmgang.InputError, match="loaded from its own file"):
        holmgang.loads(text_with(foe, system=system))
    fight = LiveFight.start(holmgang.loads(text_with({"name": "Bo"}, system=system)))
    with pytest.raises(holmgang.InputError, match="loaded from its own file"):
        fight.override.add(foe, "B")


def test_the_server_reads_no_files(load, tmp_path):
    text = text_with({"file": str(tmp_path / "foes/hound.md")})
    client = client_for(tmp_path / "data")
    assert client.post("/api/encounters", json={"file": "bog", "text": text}).is_success
    for source in ({"text": text}, {"data": json.loads(text)}, {"saved": "bog.yaml"}):
        answer = client.post("/api/fights", json=source)
        assert answer.is_client_error
        assert "loaded from its own file" in answer.text
