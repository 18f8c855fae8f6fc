"""Light, shooting in a brawl, an ambush and gear."""

import pytest

import holmgang
from fifth import BOW, DISADVANTAGE, END, MISS, STRAIGHT, SWORD, ann, bo, opening, orc, rat, start
from holmgang.files.encounter import entry_of
from scripted import encounter

DARK = {"grid": "11..2", "light": "dark"}


def lights(*party, ground=DARK, **keys):
    side = {"players": True, "fighters": list(party), **keys}
    story = holmgang.fight(encounter("dnd5e", side, orc(), map=ground, round_limit=1), seed=1)
    return [line.text for line in story.lines if " is on " in line.text]


def test_one_light_is_enough_for_those_near_it():
    assert lights(ann(), bo()) == ["Torch is on Ann."]


def test_a_cantrip_comes_before_a_torch():
    assert lights({"class": "cleric", "spells": ["Light"]}) == ["Light is on Cleric."]


@pytest.mark.parametrize(
    ("fighter", "keys"),
    [
        (ann(senses={"darkvision": 60}), {}),
        (ann(), {"ground": {"grid": "11..2", "light": "dim"}}),
        (ann(), {"sneaking": True}),
        (ann(), {"makes_light": False}),
    ],
)
def test_no_light_is_made(fighter, keys):
    assert lights(fighter, **keys) == []


@pytest.mark.parametrize(("answer", "d20"), [("yes", STRAIGHT), ("no", DISADVANTAGE)])
def test_at_the_table_the_player_is_asked(answer, d20):
    party = {"players": True, "fighters": [ann(attacks=[BOW])]}
    table = opening(party, orc(senses={"darkvision": 60}), map=DARK).do(answer, 20, 1)
    assert table.attack("Orc", using="Bow").d20 == d20


def test_in_a_brawl_a_shooter_is_hampered_only_by_a_foe_who_has_closed_with_it():
    table = start([ann(attacks=[BOW]), bo()], orc())
    assert table.attack("Orc", using="Bow").d20 == STRAIGHT
    table.do(MISS).until("Orc").attack("Ann", MISS).do(END)
    assert table.attack("Orc", using="Bow").d20 == DISADVANTAGE
    table.do(MISS, MISS).until("Orc").attack("Bo", MISS).do(END)
    assert table.attack("Orc", using="Bow").d20 == STRAIGHT


def test_a_shooter_may_itself_have_closed():
    table = start(ann(attacks=[SWORD, BOW], multiattack=2), orc()).attack("Orc", MISS)
    assert table.attack("Orc", using="Bow").d20 == DISADVANTAGE


@pytest.mark.parametrize("key", ["sneaking", "ambush"])
@pytest.mark.parametrize(("face", "surprised"), [(10, ["Orc", "Rat"]), (9, [])])
def test_the_loudest_rolls_stealth_for_the_group(key, face, surprised):
    group = [ann(skills={"stealth": 9}), bo(skills={"stealth": 1})]
    table = opening({key: True, "fighters": group}, [orc(), rat()])
    assert table.waiting_for == "Bo: check d20+1"
    assert table.do(face).noted("surprised") == surprised


def geared(level, file=None, side=None, **own):
    party = {"players": True, "fighters": [{"class": "fighter", "level": level, **own}]}
    plan = encounter("dnd5e", party | (side or {}), {"use": "orc"}, **(file or {}))
    return [side.fighters[0] for side in entry_of(plan).sides]


@pytest.mark.parametrize(
    ("gear", "level", "ac", "magical", "bonus"),
    [
        ("standard", 10, 20, False, 0),
        ("standard", 11, 20, True, 0),
        ("starting", 11, 18, False, 0),
        ("mundane", 20, 20, False, 0),
        ("magic", 4, 18, True, 0),
        ("magic", 5, 19, True, 1),
        ("magic", 17, 20, True, 3),
    ],
)
def test_gear_by_tier(gear, level, ac, magical, bonus):
    given = {"gear": gear}
    for places in ({"file": given}, {"side": given}, given):
        fighter, foe = geared(level, fighting_style="Dueling", **places)
        assert fighter.ac == ac
        assert {(w.magical, w.bonus) for w in fighter.weapons} == {(magical, bonus)}
        assert not foe.attacks[0].magical


def test_the_innermost_gear_counts():
    fighter, _ = geared(11, {"gear": "magic"}, gear="mundane")
    assert not fighter.weapons[0].magical


def test_a_slip_in_gear_is_named_where_it_is():
    with pytest.raises(holmgang.InputError, match=r"<text>:1: gear: .*did you mean 'magic'"):
        geared(1, {"gear": "magik"})


def test_a_ready_character_keeps_its_pack_beside_the_items_that_it_is_given():
    fighter, _ = geared(1, items=["Potion of Healing"])
    assert [item.name for item in fighter.items] == ["Potion of Healing", "Torch", "Oil"]
