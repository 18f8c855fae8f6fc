"""Reactions are asked or made, and going back keeps what followed."""

import json
import random

import pytest

from served import Fight, client_for

CLAW = {"name": "Claw", "to_hit": 9, "damage": "1d10"}
BEAST = {"name": "Beast", "hp": 200, "ac": 10, "attacks": [CLAW], "multiattack": ["Claw"] * 3}
MAGE = {"name": "Mage", "hp": 200, "ac": 10, "level": 5}
MAGE["spellcasting"] = {"ability": "int", "spells": ["Shield", "Magic Missile"]}


@pytest.fixture
def client(tmp_path):
    with client_for(tmp_path) as client:
        yield client


def start(client, ours, theirs, order, system="dnd5e", seed=1, **keys):
    sides = [{"name": "A", "players": True, "fighters": ours}, {"name": "B", "fighters": theirs}]
    text = json.dumps({"system": system, "sides": sides, **keys})
    return Fight.start(client, text=text, seed=seed).do("order", fighters=order)


def hp(fight, id):
    return fight[id]["numbers"]["hp"]


def log(fight):
    return [line["text"] for line in fight.client.get(f"{fight.path}/log").json()]


def moments(fight):
    return fight.client.get(f"{fight.path}/moments").json()


def go_back(fight, text, **keys):
    moment = next(each for each in reversed(moments(fight)) if text in each["text"])
    return fight.post("go-back", entry=moment["entry"], place=moment["place"], **keys)


def warnings(fight):
    return " ".join(r["text"] for r in fight.state["reminders"] if r["kind"] == "warning")


def clawed(client):
    """Three claws hit armour class 10 with totals of 12, 20 and 13, for 4, 5 and 6."""
    fight = start(client, [MAGE], [BEAST], ["beast"]).do("machine_dice", fighter="beast", on=False)
    client.put(f"{fight.path}/asking", json={"less": True})
    for total, damage in ((12, 4), (20, 5), (13, 6)):
        fight.do("attack", target="mage").do("roll", total=total).do("roll", total=damage)
    assert hp(fight, "mage") == 185
    return fight


def test_a_player_is_asked_in_mid_attack_and_the_attack_then_goes_on(client):
    fight = start(client, [MAGE], [BEAST], ["beast"]).do("attack", target="mage", whole=True)
    while fight.asked != ("beast", "act"):
        assert (fight.asked, fight.state["next"]) == (("mage", "reaction to a hit"), "pass")
        assert fight.state["question"]["reasons"].startswith("Claw, ")
        fight.do("next_turn")
    assert sum("attacks Mage" in line for line in log(fight)) == 3
    assert (fight.version > 3, fight["mage"]["numbers"]["level 1 slots"]) == (True, 4)


def test_a_whole_attack_stops_at_a_blow_that_does_not_reach(client):
    bite = CLAW | {"name": "Bite", "reach": 10}
    beast = BEAST | {"attacks": [bite, CLAW], "multiattack": ["Bite", "Claw"]}
    fight = start(client, [{"name": "Ann", "hp": 99}], [beast], ["beast"], distance=10)
    fight.do("attack", target="ann", whole=True)
    assert [line.split(":")[0] for line in log(fight) if "attacks" in line] == [
        "Beast attacks Ann with Bite"
    ]


def test_shield_taken_up_turns_what_it_would_have_and_keeps_the_rest(client):
    fight = clawed(client)
    assert fight.state["reminders"][0]["text"] == "Mage may react to being hit (Claw, 12)"
    fight.post("take-up", number=0).do("choose", option="cast Shield")
    # Armour class 15 turns the 12 and the 13.
    assert (hp(fight, "mage"), fight.asked) == (195, ("beast", "act"))
    assert sum("attacks Mage" in line for line in log(fight)) == 3
    assert "→ 4" in warnings(fight)
    assert "→ 6" in warnings(fight)


def test_going_back_is_undone_like_anything_else_and_outlives_a_restart(client, tmp_path):
    fight = clawed(client)
    before = log(fight)
    fight.post("take-up", number=1)
    assert hp(fight, "mage") == 196
    with client_for(tmp_path) as other:
        again = Fight(other, fight.id).do("choose", option="no")
        assert (hp(again, "mage"), log(again)) == (185, before)
        assert hp(again.post("undo"), "mage") == 196
        assert log(again.post("undo")) == before
        assert hp(again.post("redo").post("redo"), "mage") == 185


def test_an_old_roll_is_mended_and_later_turns_stay(client):
    fight = clawed(client).do("next_turn").do("damage", fighters=["beast"], amount="3d6")
    left = hp(fight.do("next_turn"), "beast")
    go_back(fight, "→ 5").do("roll", total=10)
    assert (hp(fight, "mage"), hp(fight, "beast"), fight.state["round"]) == (180, left, 2)


def test_an_override_is_taken_out_or_made_anew(client):
    fight = clawed(client).do("damage", fighters=["beast"], amount=70).do("next_turn")
    fight.do("damage", fighters=["mage"], amount=1)
    go_back(fight, "deals 70")
    assert (hp(fight, "beast"), hp(fight, "mage"), fight.state["next"]) == (200, 185, "resume")
    fight.do("damage", fighters=["beast"], amount=7).do("next_turn")
    assert (hp(fight, "beast"), hp(fight, "mage"), fight.state["turn"]) == (193, 184, "mage")
    go_back(fight, "deals 7 ", take_out=True)
    assert (hp(fight, "beast"), hp(fight, "mage"), fight.state["turn"]) == (200, 184, "mage")


def test_blows_at_someone_who_has_now_fallen_go_to_nobody_else(client):
    fight = start(client, ["Ann"], [{"name": "Rat", "hp": 20}, "Bat"], ["ann"])
    fight.do("damage", fighters=["rat"], amount="1d1+1").do("attack", target="rat")
    fight.do("roll", total=19)
    go_back(fight, "deals").do("damage", fighters=["rat"], amount=20).do("next_turn")
    assert (hp(fight, "bat"), fight.asked) == (10, ("ann", "act"))
    assert "Ann: Attack" in warnings(fight)


def test_a_mended_initiative_keeps_everyones_turns(client):
    sides = [{"name": "A", "players": True, "fighters": [MAGE, MAGE | {"name": "Ulf"}]}]
    sides += [{"name": "B", "fighters": [BEAST | {"initiative": -30}]}]
    fight = Fight.start(client, text=json.dumps({"system": "dnd5e", "sides": sides}))
    fight.do("roll", total=15).do("roll", total=3)
    for amount in range(1, 7):
        fight.do("choose", option="dodge").do("damage", fighters=["beast"], amount=amount)
        fight.do("next_turn")
    go_back(fight, "Initiative for Ulf").do("roll", total=19)
    assert (fight.state["round"], fight.asked, warnings(fight)) == (3, ("ulf", "act"), "")
    dodgers = [line.split()[0] for line in log(fight) if "dodges" in line]
    assert (dodgers, hp(fight, "beast")) == (["Ulf", "Mage", "Beast"] * 2, 200 - 21)


def test_a_rest_after_the_end_is_not_taken_in_mid_fight(client):
    fight = start(client, ["Ann"], ["Rat"], ["ann"]).do("damage", fighters=["rat"], amount=10)
    go_back(fight.do("rest", length="long"), "deals").do("damage", fighters=["rat"], amount=9)
    assert (hp(fight.do("next_turn"), "rat"), fight.asked) == (1, ("ann", "act"))
    assert "rest" in warnings(fight)


def test_what_followed_can_be_forgotten(client):
    fight = clawed(client).post("take-up", number=0).do("forget_later").do("choose", option="no")
    assert (fight.asked, fight.state["later"]) == (("beast", "damage"), 0)


def test_a_reminder_lasts_through_other_answers_until_the_turn_passes(client):
    fight = clawed(client)
    assert [r["number"] for r in fight.state["reminders"]] == [0, 1, 2]
    assert fight.do("next_turn").state["reminders"] == []


def test_a_monster_makes_its_opportunity_attack_even_on_a_drag_beyond_speed(client):
    fight = start(client, [{"name": "Ann", "hp": 99}], [BEAST], ["ann"], distance=5)
    fight.do("move", fighter="ann", x=-9, y=0)
    assert any("Claw (opportunity attack)" in line for line in log(fight))
    assert (fight["ann"]["square"], fight.state["reminders"][0]["taken"]) == ([-9, 0], True)
    assert hp(fight.post("take-up", number=0).do("choose", option="no"), "ann") == 99
    assert fight["ann"]["square"] == [-9, 0]


@pytest.mark.parametrize("example", ["ambush", "green-dragon", "tavern", "toll-bridge"])
def test_the_same_answer_again_gives_the_same_fight(client, example):
    chance = random.Random(example)
    fight = Fight.start(client, example=example)
    for _ in range(25):
        if fight.asked and fight.state["round"] and chance.random() < 0.15:
            fight.do("damage", fighters=[chance.choice(fight.state["order"])], amount="1d2")
        elif fight.asked:
            fight.do("play_turn")
    before, fighters = log(fight), fight.state["fighters"]
    choices = [moment for moment in moments(fight) if moment["kind"] == "choice"]
    for moment in chance.sample(choices, 3):
        fight.post("go-back", entry=moment["entry"], place=moment["place"])
        said = moment["text"].rpartition(" → ")[2]
        [option] = [o for o in fight.state["question"]["options"] if o["text"] == said]
        fight.do("choose", option=option["label"])
        assert (log(fight), fight.state["fighters"], warnings(fight)) == (before, fighters, "")
        fight.post("undo").post("undo")
