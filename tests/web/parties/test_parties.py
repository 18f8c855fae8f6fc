"""A party carries its state from fight to fight."""

import pytest

from holmgang.table import LiveFight
from served import Fight, client_for

BRAND = {"name": "Brand", "class": "fighter", "level": 2, "abilities": {"con": 14}}
# A d10 at its most and then its average, rounded up, with +2 for Constitution.
BRANDS_HP, A_LEVEL = 12 + 8, 8
HEROES = {
    "dnd5e": [BRAND, {"name": "Tove", "hp": 9}],
    "pentagram": [{"name": "Brand", "toughness": 6}, {"name": "Tove"}],
    "system16": [{"name": "Brand", "endurance": 8, "life": 5}, {"name": "Tove"}],
}


@pytest.fixture
def client(data_folder):
    with client_for(data_folder) as client:
        yield client


class Party:
    def __init__(self, client, folder, system):
        self.client, self.folder, self.system = client, folder, system
        making = {"name": "The band", "system": system, "fighters": HEROES[system]}
        self.id = client.post("/api/parties", json=making).json()["id"]
        self.path = f"/api/parties/{self.id}"

    def fight(self, players=("Stand-in",), foes=("Foe",), **keys):
        sides = [
            {"name": "Us", "players": True, "fighters": list(players)},
            {"name": "Them", "fighters": list(foes)},
        ]
        data = {"system": self.system, "sides": sides}
        self.last = Fight.start(self.client, data=data, party=self.id, confirmed=True, **keys)
        return LiveFight.open(self.folder / f"fights/{self.last.id}.holmgang")

    def post(self, what, **keys):
        return self.client.post(f"{self.path}/{what}", json={"confirmed": True} | keys)

    def edit(self, *fighters, **keys):
        return self.client.put(self.path, json={"name": "The band", "fighters": fighters, **keys})

    @property
    def shown(self):
        [party] = self.client.get("/api/parties").json()
        return party

    def __getitem__(self, name):
        [member] = [member for member in self.shown["members"] if member["name"] == name]
        return {gauge["key"]: gauge["value"] for gauge in member["gauges"] + member["resources"]}


@pytest.fixture
def party_of(client, data_folder):
    return lambda system: Party(client, data_folder, system)


@pytest.mark.parametrize(
    ("system", "number", "hurt", "whole"),
    [
        ("dnd5e", "hp", BRANDS_HP - 3, BRANDS_HP),
        ("pentagram", "wounds", 3, 0),
        ("system16", "endurance", 5, 8),
    ],
)
def test_wounds_carry_over_until_a_fresh_start(client, party_of, system, number, hurt, whole):
    party = party_of(system)
    fight = party.fight()
    assert [f.name for f in fight.party] == ["Brand", "Tove"]
    fight.override.damage("brand", 3)
    fight.override.damage("brand", 1)
    fight.undo()
    assert party["Brand"][number] == hurt
    assert party.fight()["brand"].numbers[number] == hurt
    party.post("rest", length="fresh")
    assert party.fight()["brand"].numbers[number] == whole


def test_a_deleted_fight_and_a_missed_one_heal_nobody(client, party_of):
    party = party_of("dnd5e")
    party.fight().override.damage("brand", 5)
    client.delete(party.last.path)
    party.fight([{"name": "Tove", "hp": 9}], foes=["Tove"], as_written=True).override.damage(
        ["tove-1", "tove-2"], 2
    )
    assert (party["Brand"]["hp"], party["Tove"]["hp"]) == (BRANDS_HP - 5, 7)


def test_rests_and_setting_a_number(party_of):
    party = party_of("dnd5e")
    party.fight().override.damage("brand", BRANDS_HP - 1)
    assert party.post("rest", length="short").json()["told"]
    rested = party.fight()["brand"].numbers
    spent = 2 - rested["hit_dice"]
    assert spent > 0
    assert 1 + 3 * spent <= rested["hp"] <= 1 + 12 * spent
    party.post("set", member="Brand", number="hp", value=4)
    assert party["Brand"]["hp"] == 4
    party.post("rest", length="long")
    assert party["Brand"]["hp"] == BRANDS_HP


def test_the_dying_are_settled_by_a_rest_and_the_dead_stay_at_home(party_of):
    party = party_of("dnd5e")
    fight = party.fight()
    fight.override.damage("tove", 99)
    assert [f.name for f in party.fight(["Tove", "Ally"]).party] == ["Brand", "Ally"]
    party.fight().override.damage("brand", BRANDS_HP)
    fates = [m["fate"]["key"] for m in party.post("rest", length="short").json()["members"]]
    assert fates[0] != "dying"
    assert fates[1] == "dead"


def test_a_new_level_and_a_new_name_keep_the_wounds(party_of):
    party = party_of("dnd5e")
    party.fight().override.damage("brand", 5)
    assert party.edit(BRAND | {"level": 21}).status_code == 400
    party.edit(BRAND | {"level": 3, "name": "Sir Brand"}, BRAND, renamed={"Sir Brand": "Brand"})
    assert party["Brand"]["hp"] == BRANDS_HP
    assert party.fight()["sir-brand"].numbers["hp"] == BRANDS_HP + A_LEVEL - 5


def test_system16_rolls_once_rests_once_and_grows(party_of):
    party = party_of("system16")
    party.fight().override.damage("brand", 7)
    assert party["Tove"] == {}
    party.post("rest", length="short")
    assert party.post("rest", length="short").status_code == 400
    assert party["Brand"]["endurance"] == 1 + 8 // 2
    fight = party.fight()
    for face in (3, 4):
        fight.roll([face])
    rolled = party["Tove"]
    assert sorted(rolled.values()) == [3, 4]
    party.edit(
        HEROES["system16"][0] | {"life": 7, "improvements": {"endurance": 1}}, {"name": "Tove"}
    )
    numbers = party.fight()["brand"].numbers
    assert 8 + 1 <= numbers["full_endurance"] <= 8 + 6
    assert (numbers["full_endurance"] - numbers["endurance"], numbers["life"]) == (3, 7)
    party.post("rest", length="fresh")
    assert party["Tove"] == rolled


def test_the_players_of_a_fight_become_a_party_that_can_gain_levels(client, data_folder):
    sides = [
        {"name": "Us", "players": True, "fighters": [BRAND | {"count": 2, "current_hp": 11}]},
        {"name": "Them", "fighters": ["Foe"]},
    ]
    fight = Fight.start(client, data={"system": "dnd5e", "sides": sides})
    LiveFight.open(data_folder / f"fights/{fight.id}.holmgang").override.set("brand-2", "ac", 25)
    made = client.post("/api/parties/from-fight", json={"fight": fight.id, "name": "Twins"}).json()
    first, second = made["members"]
    assert first["fighter"] == BRAND | {"name": "Brand 1", "member": first["id"]}
    assert first["gauges"][0]["value"] == 11
    again = client.post("/api/parties/from-fight", json={"fight": fight.id, "name": "Twins"}).json()
    assert [party["id"] for party in client.get("/api/parties").json()] == [again["id"]]
    assert second["fighter"]["ac"] == 25


def test_an_encounter_knows_its_party_and_takes_no_other(client, party_of):
    party = party_of("pentagram")
    text = "system: pentagram\nsides: [{name: A, players: true, fighters: [Brand]}]"
    client.post("/api/encounters", json={"file": "next", "text": text})
    assert client.get("/api/encounters").json()[0]["party"] == party.id
    for starting in ({"example": "holmgang"}, {"example": "moor", "as_written": True}):
        assert client.post("/api/fights", json=starting | {"party": party.id}).status_code == 400
    client.delete(party.path)
    assert client.get("/api/parties").json() == client.get("/api/fights").json() == []


def test_an_encounter_finds_a_member_who_has_been_renamed(client, party_of):
    party = party_of("dnd5e")
    brand, tove = (member["fighter"] for member in party.shown["members"])
    party.post("set", member="Brand", number="hp", value=3)
    party.edit(brand | {"name": "Tove"}, tove | {"name": "Ylva"})
    assert [f.name for f in party.fight([brand, tove, "Ally"]).party] == ["Tove", "Ylva", "Ally"]
    assert party.fight([brand, tove], as_written=True)["brand"].numbers["hp"] == 3
    # A file that has only the old name.
    assert party.fight([BRAND], as_written=True)["brand"].numbers["hp"] == 3


def test_a_number_that_is_set_in_mid_fight_is_set_there_too_and_undone(party_of):
    party = party_of("dnd5e")
    fight = party.fight()
    party.post("set", member="Tove", number="hp", value=30, most=45)
    fight.reload()
    fight.override.damage("tove", 2)
    fight.override.damage("brand", 5)
    assert (party["Tove"]["hp"], fight["tove"].numbers["max_hp"]) == (28, 45)
    party.post("undo")
    assert (party["Tove"]["hp"], party["Brand"]["hp"]) == (9 - 2, BRANDS_HP - 5)
    party.post("redo")
    assert party["Tove"]["hp"] == 28


def test_a_pool_that_the_running_fight_lacks_can_be_set_among_others(party_of):
    party = party_of("dnd5e")
    party.fight()
    party.edit(BRAND | {"items": [{"name": "Potion of Healing", "count": 3}]})
    party.post("set", member="Brand", number="Potion of Healing", by=-1)
    party.post("set", member="Brand", number="hp", by=-4)
    assert (party["Brand"]["Potion of Healing"], party["Brand"]["hp"]) == (2, BRANDS_HP - 4)


def test_nothing_takes_a_party_from_its_running_fight_unconfirmed(client, party_of):
    party = party_of("pentagram")
    fight = party.fight()
    for refused in (
        client.post("/api/fights", json={"example": "moor", "party": party.id}),
        party.post("rest", length="long", confirmed=False),
        party.post("undo", confirmed=False),
    ):
        assert (refused.status_code, refused.json()["kind"]) == (409, "unconfirmed")
    fight.override.damage("brand", 2)
    assert party["Brand"]["wounds"] == 2
    assert len(client.get("/api/fights").json()) == 1


def test_undoing_an_edit_keeps_the_wounds_of_a_fight_that_is_deleted(client, party_of):
    party = party_of("dnd5e")
    fight = party.fight()
    party.edit(BRAND | {"level": 3})
    fight.override.damage("brand", 5)
    client.delete(party.last.path)
    assert party.post("undo", version=0).status_code == 400
    party.post("undo")
    assert (party["Brand"]["hp"], party["Tove"]["hp"]) == (BRANDS_HP - 5, 9)


def test_a_level_adds_to_hit_points_that_the_table_has_given(party_of):
    party = party_of("dnd5e")
    party.fight()
    party.last.do("health", fighters=["brand"], value=15, most=23)
    party.post("rest", length="fresh")
    party.edit(BRAND | {"level": 3})
    assert party.fight()["brand"].numbers["hp"] == 23 + A_LEVEL


def test_a_pentagram_name_keeps_the_toughness_that_the_table_gave_it(party_of):
    party = party_of("pentagram")
    party.fight()
    party.last.do("health", fighters=["tove"], value=9, most=12)
    fight = party.fight()
    assert (fight["tove"].fate, fight["tove"].numbers["wounds"]) == ("standing", 9)
    assert fight.stat_block("tove")["toughness"] == 12


def test_friends_help_the_dying_before_a_rest(party_of):
    party = party_of("dnd5e")
    party.edit({"name": "Sigrun", "class": "paladin", "level": 1}, {"name": "Tove"})
    party.post("set", member="Tove", number="hp", value=0)
    party.post("set", member="Tove", number="death_save_failures", value=2)
    party.post("rest", length="short")
    # Her turn comes first, and Lay on Hands cannot fail.
    assert party["Tove"]["hp"] > 0
    assert party["Sigrun"]["Lay on Hands"] < 5


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"kind": "holmgang fight"}, "not an exported party"),
        ({"format": 3}, "newer Holmgang"),
        ({"members": []}, "damaged: members"),
        ({"system": "chess"}, "unknown system"),
        ({"system": "system16"}, "toughness"),
    ],
)
def test_a_bad_export_is_refused_with_the_cause(client, party_of, change, cause):
    export = client.get(f"{party_of('pentagram').path}/export").json()
    assert cause in client.post("/api/uploads/party", json=export | change).json()["error"]
    assert len(client.get("/api/parties").json()) == 1
