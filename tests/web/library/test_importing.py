"""Fighters that are pasted or dropped, through the API."""

import json
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from bog import HAG, SONG, bestiary
from holmgang.core.errors import InputError
from holmgang.files import library
from holmgang.web.library import imports
from holmgang.web.routes import importing
from holmgang.web.services import background
from holmgang.web.services.store import Store
from served import Fight, client_for


@pytest.fixture
def client(data_folder):
    with client_for(data_folder) as client:
        yield client


def read(client, content, **query):
    answer = client.post("/api/uploads/fighters", content=content, params=query)
    assert answer.status_code == 200, answer.text
    return answer.json()


def shelve(client, fighters, **keys):
    return client.post("/api/uploads/library", json={"fighters": fighters, **keys}).json()


def test_what_was_not_understood_is_named_and_comes_to_the_card(client):
    [hag] = read(client, HAG.encode("utf-16"))["fighters"]
    assert (hag["name"], hag["understood"]) == ("Bog Hag", ["Claws"])
    assert hag["not_run"] == ["Marsh Song"]
    fight = Fight.start(client, example="ambush").do("add", fighter=hag["fighter"], side="Hags")
    assert fight["bog-hag"]["numbers"]["hp"] == 22
    sections = client.get(f"{fight.path}/cards/bog-hag").json()["sections"]
    [notes] = next(each["entries"] for each in sections if each["key"] == "notes")
    assert SONG in notes["line"]


def test_one_bad_entry_loses_no_other_and_keys_come_in_our_spelling(client):
    found = read(client, "- {Name: Ann, HP: 5, Count: 2}\n- {name: Bo, hp: 5, ac: high}")
    assert "Bo: ac: expected a whole number" in found["failures"][-1]
    assert [each["fighter"] for each in found["fighters"]] == [{"name": "Ann", "hp": 5, "count": 2}]


def test_another_games_fighter_is_refused(client):
    found = read(client, HAG, system="pentagram")
    assert found["fighters"] == []
    assert found["failures"] == ["line 1: Bog Hag: is a fighter for dnd5e, not for pentagram"]


def test_nothing_in_the_library_is_replaced_unasked(client):
    library.save("dnd5e", {"name": "bog hag", "hp": 1})
    [hag] = read(client, HAG)["fighters"]
    toad = {"name": "Toad", "system": "dnd5e", "fighter": {"name": "Toad", "hp": 3}}
    twin = toad | {"fighter": {"name": "Toad", "hp": 4}}
    twice = ["Toad: another in this import has that name"]
    shelved = {"saved": [1], "taken": [0], "users": [], "failures": twice}
    assert shelve(client, [hag, toad, twin]) == shelved
    assert library.find("dnd5e", "Bog Hag")["hp"] == 1
    assert shelve(client, [hag, toad, twin], replace=True)["saved"] == [0, 1]
    assert [library.find("dnd5e", name)["hp"] for name in ("Bog Hag", "Toad")] == [22, 3]
    assert client.post("/api/uploads/library", content="[").status_code == 400


# A hook cannot be taken away again, so there is one for all the tests.
OPENED = []
sys.addaudithook(
    lambda event, args: event == "open" and "private-hag" in str(args[0]) and OPENED.append(args[0])
)


@pytest.mark.parametrize("key", ["file", "FILE", "fil"])
def test_an_upload_never_reads_a_file(client, tmp_path, key):
    path = tmp_path / "private-hag.txt"
    OPENED.clear()
    path.write_text(HAG)
    assert len(OPENED) == 1
    fighter = {"name": "Spy", "hp": 5, key: str(path)}
    sides = [{"name": "Us", "fighters": ["Ann"]}, {"name": "Them", "fighters": [fighter]}]
    encounter = {"system": "dnd5e", "sides": sides}
    day = {"system": "dnd5e", "party": [fighter], "encounters": [{"foes": [fighter]}]}
    for content in (*map(json.dumps, (fighter, [fighter], encounter, day)), str(path), ""):
        found = read(client, content, name=str(path))
        assert found["failures"]
        assert {each["name"] for each in found["fighters"]} <= {"Ann"}
    assert shelve(client, [{"name": "Spy", "system": "dnd5e", "fighter": fighter}])["failures"]
    assert client.post("/api/encounters/check", json={"data": encounter}).json()["errors"]
    assert client.post("/api/fights", json={"data": encounter}).status_code == 400
    add = {"do": "add", "fighter": fighter, "side": "Them"}
    assert Fight.start(client, example="ambush").send("do", commands=[add]).status_code == 400
    assert len(OPENED) == 1


def test_a_fight_goes_on_while_a_large_file_is_read_in_another_process(client, monkeypatch):
    fight = Fight.start(client, example="holmgang")
    begun, played = threading.Event(), threading.Event()

    def held_up(*arguments):
        begun.set()
        assert played.wait(60)
        return background.in_own_process(*arguments)

    monkeypatch.setattr(importing, "in_own_process", held_up)
    monkeypatch.setattr("holmgang.files.importing.importer.read", None)
    with ThreadPoolExecutor() as pool:
        reading = pool.submit(read, client, bestiary(50))
        assert begun.wait(60)
        fight.do("damage", fighters=["skald"], amount=1)
        played.set()
        assert len(reading.result()["fighters"]) == 50


def test_an_error_comes_back_from_the_other_process(data_folder):
    with pytest.raises(InputError, match="fighters: Field required"):
        background.in_own_process(imports.save_all, b"{}", Store(data_folder), "en")
