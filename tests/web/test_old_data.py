"""A data folder of format 1 opens whole, and goes on. The files are never regenerated."""

import shutil
from pathlib import Path

import pytest

import holmgang
from served import Fight, client_for

KEPT = Path(__file__).parent.parent / "saves/format-1/data"


@pytest.fixture
def client(data_folder):
    shutil.copytree(KEPT, data_folder, dirs_exist_ok=True)
    with client_for(data_folder) as client:
        yield client


def test_the_party_has_its_wounds_and_the_settings_stand(client):
    [party] = client.get("/api/parties").json()
    brand = {gauge["key"]: gauge["value"] for gauge in party["members"][0]["gauges"]}
    assert (party["name"], brand["hp"]) == ("The band", 22)
    assert client.get("/api/share").json()["health"] == "number"


@pytest.mark.usefixtures("client")
def test_the_library_is_found():
    sides = "[{name: A, fighters: [{use: bog hag}]}, {name: B, fighters: [Bo]}]"
    assert holmgang.loads(f"{{system: dnd5e, sides: {sides}}}").fighters[0].name == "Bog Hag"


def test_a_reminder_can_be_taken_up_and_the_fight_played_out(client):
    """Brand rages, Tove has called two dire wolves, and the hag's legendary action was passed."""
    [listed] = client.get("/api/fights").json()
    fight = Fight(client, listed["id"])
    assert (fight.asked, fight["lurker"]["secret"]) == (("dire-wolf-1", "act"), True)
    assert "Rage" in [condition["key"] for condition in fight["brand"]["conditions"]]
    assert fight.post("take-up", number=0).asked == ("bog-hag", "legendary action")
    fight.do("automatic", fighter="Us").do("automatic", fighter="Them")
    assert fight.state["over"]
