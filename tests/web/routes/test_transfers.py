"""Whatever is exported can be imported."""

import json
import random

import pytest

import holmgang
from commands import run
from folders import TESTS
from holmgang.table import LiveFight, json_diff
from holmgang.table.journal import Journal
from holmgang.table.live import recorder_of
from holmgang.web import guard
from holmgang.web.services import resuming
from served import Fight, client_for

SAVES = TESTS / "saves"
HORDE = """system: dnd5e
sides: [{name: A, fighters: [{use: ogre, count: 20}]}, {name: B, fighters: [{use: orc, count: 20}]}]
"""


@pytest.fixture
def client(data_folder):
    return client_for(data_folder)


def contents(path):
    return [json.dumps(entry.read()) for entry in Journal.open(path).entries]


def imported(client, data_folder, content):
    answer = client.post("/api/uploads/fight", content=content)
    assert answer.status_code == 201, answer.text
    return data_folder / f"fights/{answer.json()['id']}.holmgang"


def any_value(rng, depth):
    kind = rng.randrange(3 if depth else 1)
    if kind == 0:
        return rng.choice([0, 1, 1.0, True, False, None, "", "0", [], {}])
    items = [any_value(rng, depth - 1) for _ in range(rng.randrange(4))]
    return items if kind == 1 else dict(zip(rng.sample("01a", 3), items, strict=False))


def test_a_difference_gives_back_every_type_and_the_order_of_keys():
    rng = random.Random(1)
    for _ in range(5000):
        old, new = any_value(rng, 3), any_value(rng, 3)
        before, stored = repr(old), json.dumps(json_diff.between(old, new))
        assert repr(json_diff.applied(old, json.loads(stored))) == repr(new)
        assert repr(old) == before


def test_a_long_fight_is_small_and_comes_back_with_keys_that_nobody_knows(client, data_folder):
    path = data_folder / "fights/horde.holmgang"
    fight = LiveFight.start(holmgang.loads(HORDE), path, seed=1)
    for number in range(90):
        with recorder_of(fight).together():
            fight.override.damage(f"ogre-{number % 20 + 1}", 1)
            recorder_of(fight).annotate("record", [])
            recorder_of(fight).annotate("unheard of", {"dice": [number, number % 2 == 0]})
        if number % 30 == 29:
            fight.undo()
    export = client.get("/api/fights/horde/export").content
    assert len(export) < sum(map(len, contents(path))) / 10
    for content in (export, path.read_bytes()):
        assert contents(imported(client, data_folder, content)) == contents(path)


def test_no_limit_on_uploads_holds_for_a_fight(client, data_folder):
    export = (SAVES / "format-1/dnd5e.json").read_bytes() + b" " * guard.MOST_UPLOADED_BYTES
    assert LiveFight.open(imported(client, data_folder, export)).turn == "brand"


@pytest.mark.parametrize("system", ["dnd5e", "pentagram", "system16"])
@pytest.mark.parametrize("file", ["format-1/{}.json", "format-1/{}.holmgang", "format-2/{}.json"])
def test_each_format_is_taken_by_the_page_and_by_serve(client, data_folder, file, system):
    path, save = SAVES / file.format(system), SAVES / f"format-1/{system}.holmgang"
    assert contents(imported(client, data_folder, path.read_bytes())) == contents(save)
    id = resuming.saved_fight(client.app.state.table, path)
    assert Fight(client, id).version == len(contents(save))
    assert "a whole fight: drop it on the first page" in run("import", path).stderr


@pytest.mark.parametrize("system", ["dnd5e", "pentagram", "system16"])
def test_an_old_fight_is_shown_at_every_point_of_its_history(client, data_folder, system):
    content = (SAVES / f"format-1/{system}.json").read_bytes()
    fight = Fight(client, imported(client, data_folder, content).stem)
    assert fight.state["can_undo"]
    while fight.state["can_undo"]:
        fight.post("undo")


def test_what_is_no_fight_is_said_to_be_none(client):
    save = (SAVES / "format-1/dnd5e.holmgang").read_bytes()
    for content, cause in ((b"\x89PNG\xff", "not an exported fight"), (save[:5000], "damaged")):
        answer = client.post("/api/uploads/fight", content=content)
        assert (answer.status_code, answer.json()["error"].partition(":")[0]) == (400, cause)
