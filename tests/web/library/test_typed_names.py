"""What typed names become."""

import pytest

from holmgang.files import library
from served import client_for

GOBLINS, OGRE = {"use": "Goblin", "count": 4}, {"use": "Ogre"}


@pytest.fixture
def client(data_folder):
    with client_for(data_folder) as client:
        yield client


def typed(client, names, players=False, system="dnd5e", route=""):
    naming = {"system": system, "names": names, "players": players}
    return client.post(f"/api/fighters{route}", json=naming)


def hero(name, character_class, level, race=None):
    return {"name": name, "class": character_class, "level": level} | (
        {"race": race} if race else {}
    )


def test_foes(client):
    library.save("dnd5e", {"name": "Salt and Pepper", "hp": 9})
    wanted = {
        "a troll": [{"use": "Troll"}],
        "The Troll": [{"use": "Troll"}],
        "4 goblins and an ogre": [GOBLINS, OGRE],
        "4goblins, and one ogre": [GOBLINS, OGRE],
        "goblin x4 & ogre": [GOBLINS, OGRE],
        "fyra gobliner och en ogre": [GOBLINS, OGRE],
        "fire gobliner og ett troll": [GOBLINS, {"use": "Troll"}],
        "Two wolves": [{"use": "Wolf", "count": 2}],
        "a dozen rats": [{"use": "Rat", "count": 12}],
        "2 swarms of rats": [{"use": "Swarm of Rats", "count": 2}],
        "fire giant, fire spirit": [{"use": "Fire Giant"}, {"name": "fire spirit"}],
        "One Eye, Og the Bold": [{"name": "One Eye"}, {"name": "Og the Bold"}],
        "salt and pepper": [{"use": "Salt and Pepper"}],
        '"Hook, line and sinker", 2 "gobblins"': [
            {"name": "Hook, line and sinker"},
            {"name": "gobblins", "count": 2},
        ],
        "two Big bad 45 hp": [{"name": "Big bad", "count": 2, "hp": 45}],
    }
    assert {names: typed(client, names).json() for names in wanted} == wanted
    robbers = typed(client, "tre rövare och en hövding 9 kp", system="system16").json()
    assert robbers == [{"name": "rövare", "count": 3}, {"name": "hövding", "life": 9}]


def test_the_builders_box_takes_several_at_once(client):
    first = client.get("/api/fighters/dnd5e?words=4 goblins and an ogre").json()[0]
    assert [first["fighter"], *first["others"]] == [GOBLINS, OGRE]


def test_players(client):
    wanted = {
        "Mira wood elf wizard 4": [hero("Mira", "wizard", 4, "wood elf")],
        "Ulf half elf bard 4": [hero("Ulf", "bard", 4, "half-elf")],
        "Ulf the Half-Orc barbarian level 2": [hero("Ulf", "barbarian", 2, "half-orc")],
        "Ask red dragonborn paladin": [hero("Ask", "paladin", 1, "red dragonborn")],
        "Åsa dvärg präst nivå 3": [hero("Åsa", "cleric", 3, "dwarf")],
        "Bard bard 2 og Alv kriger 3": [hero("Bard", "bard", 2), hero("Alv", "fighter", 3)],
        "Wolf and a wolf": [{"name": "Wolf"}, {"use": "Wolf"}],
    }
    assert {names: typed(client, names, players=True).json() for names in wanted} == wanted


@pytest.mark.parametrize(
    ("names", "players", "meant"),
    [
        ("4 gobblins", False, "4 Goblin"),
        ("a skelleton 20 hp", False, "a Skeleton 20 hp"),
        ("2 orges", False, "2 Ogre"),
        ("tre orcher", False, "tre Orc"),
        ("Mira wizzard 4", True, "Mira wizard 4"),
    ],
)
def test_a_slip_is_never_a_blank_fighter(client, names, players, meant):
    refused = typed(client, names, players)
    assert (refused.status_code, meant in refused.text) == (400, True)
    [read] = typed(client, names, players, route="/preview").json()
    assert "class" not in typed(client, read["as_name"], players).json()[0]
    first = client.get("/api/fighters/dnd5e", params={"words": names, "players": players}).json()[0]
    assert [first["fighter"]] == typed(client, meant, players).json()
