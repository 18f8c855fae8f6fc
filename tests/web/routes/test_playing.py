"""One request for what would be many answers, and reminders that never block."""

import json
import time

import pytest

from served import Fight, client_for

SWORD = {"name": "Sword", "to_hit": 50, "damage": 4}
LASH = {"name": "Lash", "time": "legendary", "makes_attack": "Sword"}


@pytest.fixture
def client(tmp_path):
    with client_for(tmp_path) as client:
        yield client


def fifth(client, ann=(), orc=(), others=(), **keys):
    """Ann is a player, and goes before the orc."""
    usual = {"hp": 50, "attacks": [SWORD]}
    ann = {"name": "Ann", "initiative": 90, **usual, **dict(ann)}
    foes = [{"name": "Orc", "initiative": 60, **usual, **dict(orc)}, *others]
    sides = [{"name": "A", "players": True, "fighters": [ann]}, {"name": "B", "fighters": foes}]
    text = json.dumps({"system": "dnd5e", "sides": sides, **keys})
    return Fight.start(client, text=text).do("next_turn")


def hp(fight, id):
    return fight[id]["numbers"]["hp"]


def passed(fight):
    return [(r["fighter"], r["kind"]) for r in fight.state["reminders"] if r["number"] is not None]


@pytest.mark.parametrize("system", ["dnd5e", "pentagram", "system16"])
def test_with_names_alone_next_turn_goes_round_and_one_undo_takes_it_back(client, system):
    sides = [{"name": "A", "players": True, "fighters": ["Ann"]}, {"name": "B", "fighters": ["Bo"]}]
    fight = Fight.start(client, text=json.dumps({"system": system, "sides": sides}))
    if not fight.state["question"]["turn"]:
        fight.do("next_turn")
    turns = [(fight.state["round"], fight.state["turn"])]
    turns += [(fight.do("next_turn").state["round"], fight.state["turn"]) for _ in range(3)]
    assert sorted(turns) == [(1, "ann"), (1, "bo"), (2, "ann"), (2, "bo")]
    assert (fight.post("undo").state["round"], fight.state["turn"]) == turns[2]


@pytest.mark.parametrize("example", ["ambush", "tavern", "toll-bridge"])
def test_tactics_play_one_turn_at_a_time_to_the_end(client, example):
    fight = Fight.start(client, example=example)
    while fight.asked:
        fight.do("play_turn")
    assert fight.state["over"]
    assert fight.version > 3


def test_a_legendary_action_is_passed_over_and_can_be_taken_up(client):
    fight = fifth(client, orc={"actions": [LASH]}).do("next_turn")
    assert (fight.asked, passed(fight)) == (("orc", "act"), [("orc", "choice")])
    assert fight.post("take-up", number=0).asked == ("orc", "legendary action")
    fight.do("choose", option="do Lash").do("finish")
    assert (hp(fight, "ann"), fight.asked) == (46, ("orc", "act"))
    assert fight.send("take-up", number=0).status_code == 400


def test_a_reminder_outlives_overrides_and_taking_it_up_keeps_them(client):
    fight = fifth(client, ann={"hp": 900}, orc={"actions": [LASH]}).do("next_turn")
    fight.do("damage", fighters=["orc"], amount=7).do("damage", fighters=["ann"], amount="5d100")
    left = hp(fight.do("add_condition", fighter="ann", condition="poisoned"), "ann")
    assert passed(fight) == [("orc", "choice")]
    assert fight.post("take-up", number=0).asked == ("orc", "legendary action")
    assert (hp(fight, "orc"), hp(fight, "ann"), fight.state["later"]) == (50, 900, 3)
    assert fight.do("heal", fighters=["orc"], amount=1).asked == ("orc", "legendary action")
    fight.do("choose", option="do Lash").do("finish")
    assert (hp(fight, "ann"), fight.asked, passed(fight)) == (left - 4, ("orc", "act"), [])
    assert [condition["key"] for condition in fight["ann"]["conditions"]] == ["poisoned"]
    assert (hp(fight, "orc"), fight.state["later"]) == (43, 0)


def test_an_overrides_dice_stand_though_a_roll_before_it_is_taken_back(client):
    casting = {"ability": "wis", "spells": ["Shield of Faith"]}
    fight = fifth(client, ann={"level": 1, "spellcasting": casting}, orc={"hp": 900})
    fight.do("choose", option="cast Shield of Faith").do("pick", fighters=["ann"])
    client.put(f"{fight.path}/asking", json={"less": True})
    blows = [{"do": "damage", "fighters": [id], "amount": 5} for id in ("ann", "orc")]
    left = hp(
        fight.post("do", commands=blows).do("damage", fighters=["orc"], amount="5d100"), "orc"
    )
    assert fight.post("take-up", number=0).asked == ("ann", "saving throw")
    assert (hp(fight.do("roll", total=1), "ann"), hp(fight, "orc")) == (45, left)


def test_a_players_concentration_save_is_asked_and_can_be_rolled_again_by_hand(client):
    casting = {"ability": "wis", "spells": ["Shield of Faith"]}
    fight = fifth(client, ann={"level": 1, "spellcasting": casting})
    fight.do("choose", option="cast Shield of Faith").do("pick", fighters=["ann"])
    assert fight.do("damage", fighters=["ann"], amount=5).asked == ("ann", "saving throw")
    assert (fight.do("finish").asked, passed(fight)) == (("ann", "act"), [("ann", "roll")])
    fight.post("take-up", number=0).do("roll", faces=[9])
    assert (hp(fight, "ann"), fight["ann"]["conditions"]) == (45, [])
    assert any(r["kind"] == "notice" for r in fight.state["reminders"])


def test_next_turn_stops_for_a_death_save(client):
    sides = [
        {"name": "A", "players": True, "fighters": [{"name": "Ann", "initiative": 30}, "Bo"]},
        {"name": "B", "fighters": [{"name": "Orc", "initiative": 60}]},
    ]
    fight = Fight.start(client, text=json.dumps({"system": "dnd5e", "sides": sides}))
    fight.do("next_turn").do("set", fighter="ann", number="hp", value=0).do("next_turn")
    assert fight.asked == ("ann", "death save")
    assert fight.do("next_turn").asked == ("bo", "act")
    assert passed(fight) == [("ann", "roll")]


def test_a_whole_multiattack_is_one_entry(client):
    claw = {**SWORD, "name": "Claw", "damage": 1}
    fight = fifth(client, orc={"attacks": [SWORD, claw], "multiattack": ["Sword", "Claw", "Claw"]})
    version = fight.do("next_turn").version
    fight.do("attack", target="ann", whole=True)
    misses = sum("a miss" in line["text"] for line in fight.state["log"])
    assert (misses, hp(fight, "ann"), fight.version) == (0, 44, version + 1)


def test_a_players_attack_waits_for_its_dice_and_one_out_of_reach_is_an_override(client):
    fight = fifth(client, distance=60).do("attack", target="orc")
    assert fight.asked == ("ann", "attack")
    assert any(r["kind"] == "warning" for r in fight.state["reminders"])
    assert hp(fight.do("roll", total=60), "orc") == 46


def test_a_fireball_on_six_is_one_entry(client):
    rats = [{"name": "Rat", "count": 5, "hp": 50, "saves": {"dex": 50}}]
    fight = fifth(client, orc={"saves": {"dex": -50}}, others=rats)
    version, foes = fight.version, [f["id"] for f in fight.state["fighters"][1:]]
    fight.do("damage", fighters=foes, amount=28, kind="fire", save="dex", dc=15)
    assert ([hp(fight, id) for id in foes], fight.version) == ([22, *[36] * 5], version + 1)


def test_a_drag_is_a_walk_if_the_rules_allow_it_and_else_an_override(client):
    fight = fifth(client, ann={"at": [0, 0]}, distance=100).do("move", fighter="ann", x=-4, y=0)
    assert (fight["ann"]["square"], fight["ann"]["numbers"]["movement"]) == ([-4, 0], 10)
    fight.do("move", fighter="ann", x=-9, y=0)
    assert (fight["ann"]["square"], fight["ann"]["numbers"]["movement"]) == ([-9, 0], 0)
    assert [r["text"] for r in fight.state["reminders"]] == [
        "That is 15 ft more than Ann can move."
    ]
    fight.do("move", fighter="orc", x=3, y=3)
    assert (fight["orc"]["square"], fight.state["log"][-2]["kind"]) == ([3, 3], "override")


def test_a_newcomer_who_is_no_player_has_its_dice_rolled(client):
    fight = fifth(client).do("add", fighter="goblin", side="B", secret=True)
    assert (fight.asked, fight["goblin"]["secret"]) == (("ann", "act"), True)
    assert "goblin" in fight.state["order"]


def test_a_request_is_carried_out_whole_or_not_at_all(client):
    fight = fifth(client)
    good = {"do": "damage", "fighters": ["orc"], "amount": 5}
    answer = fight.send("do", commands=[good, {**good, "fighters": ["nobody"]}])
    assert (answer.status_code, answer.json()["kind"]) == (400, "input")
    assert hp(fight.look(), "orc") == 50


def test_the_same_request_twice_acts_once(client):
    fight = fifth(client)
    commands = [{"do": "damage", "fighters": ["orc"], "amount": 5}]
    assert [fight.send("do", commands=commands).status_code for _ in "12"] == [200, 409]
    assert hp(fight.look(), "orc") == 45


def odds_now(fight):
    while True:
        odds = fight.client.get(f"{fight.path}/odds").json()
        if odds and odds["version"] == fight.version and odds["fights"] >= 1000:
            return odds
        time.sleep(0.05)


def test_the_odds_are_from_the_present_state(client):
    """Each hits on 11, and one hit is enough: the first to strike wins 2 times in 3."""
    keys = {"hp": 1, "ac": 11, "attacks": [{**SWORD, "to_hit": 0}]}
    fight = fifth(client, keys, keys, tactics="plain")
    odds = odds_now(fight)
    assert odds["wins"]["A"] == pytest.approx(2 / 3, abs=0.05)
    assert odds["fighters"][0]["down"] == pytest.approx(1 / 3, abs=0.05)
    # Whoever falls is dying, and is then killed by the winner.
    first = odds["fighters"][0]
    assert first["dies"] == first["down"]
    assert odds_now(fight.do("next_turn"))["wins"]["A"] == pytest.approx(1 / 3, abs=0.05)


def test_the_question_of_legendary_resistance_says_what_is_at_stake(client):
    hex = {"name": "Hex", "save": "wis", "dc": 40, "range": 60, "damage": 8, "half": True}
    boss = {"traits": [{"name": "Legendary Resistance", "uses": 3}]}
    fight = fifth(client, ann={"actions": [hex | {"conditions": "stunned"}]}, orc=boss)
    fight.do("choose", option="do Hex").do("choose", option="Orc")
    fight.post("take-up", number=0)
    assert fight.state["question"]["prompt"] == (
        "Orc fails the save against Hex from Ann: use Legendary Resistance? "
        "If not: stunned, about 8 damage and not 4, it loses its turn."
    )
