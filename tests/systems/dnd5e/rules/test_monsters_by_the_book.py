"""Monsters' abilities, where a near miss of the rule would change the fight."""

import pytest

from fifth import (
    ADVANTAGE,
    DISADVANTAGE,
    END,
    HIT,
    STRAIGHT,
    always,
    ann,
    bo,
    hex_of,
    orc,
    own,
    players,
    start,
    sword,
)

GRIP = {"conditions": "grappled", "escape_dc": 12}
SURE = 19


def monster(name, **keys):
    return {"use": name, "name": "Beast", **keys}


def sung(*others, **keys):
    """Ann has failed her save against the song, and it is the harpy's next turn."""
    table = start([monster("harpy"), *others], ann(), **keys).do("do Luring Song")
    while table.offered and "Ann" in table.offered:
        table.do("Ann")
    if "no more" in table.offered:
        table.do("no more")
    return table.do(1)


def test_the_singers_own_claws_give_no_new_save():
    table = sung().do(END, 1).attack("Ann", SURE, 1, 1, using="Claws")
    assert (table.waiting_for, table.hp("Ann")) == ("Beast: act", [47])
    assert "charmed" in table.conditions("Ann")


def test_anyone_elses_blow_gives_one():
    table = sung(orc(type="fiend")).do(END).attack("Ann", HIT, 1, 11)
    assert table.conditions("Ann") == set()


def test_a_smart_harpy_goes_for_the_one_whom_she_has_lured():
    harpy = monster("harpy", tactics="smart", opens_with=["Luring Song"])
    table = start(harpy, [bo(type="beast"), ann(hp=20)], auto=["Beast"])
    table.do(1, END, 1, SURE)
    assert table.last("Attacked").whom == table["Ann"].index


def test_the_lured_are_deaf_to_another_song():
    table = sung({"use": "harpy", "name": "Other"}).do(END, "do Luring Song", "Ann")
    assert (table.waiting_for, table.noted("unaffected")) == ("Other: act", ["Ann"])


@pytest.mark.parametrize(("die", "place"), [(10, (1, 0)), (11, (6, 0))])
def test_the_lured_save_before_they_walk_into_harm(die, place):
    fire = own(area="5 ft radius", damage=1, zone={"strikes": "entering"}, time="bonus_action")
    table = start(monster("harpy", at=[0, 0], more_actions=fire), ann(at=[6, 0]))
    assert table.do("do Trick", "do Luring Song", 1, END, die).place("Ann") == place


def slammed(table, target):
    """Two hits of 6."""
    return table.attack(target, SURE, 1, 1, using="Slam").attack(
        target, SURE, 1, 1, using="Slam (engulf)"
    )


def test_two_slams_engulf_whom_they_fell_and_the_mound_goes_on_crushing():
    table = slammed(start(monster("shambling mound"), players(ann(hp=12), bo())), "Ann")
    assert (table.fate("Ann"), table.has("Ann")) == ("dying", {"Engulf"})
    table.do(END, 10, END, 1, 1, 1)
    assert table["Ann"].death_save_failures == 1


def test_a_full_mound_only_grapples():
    table = slammed(start(monster("shambling mound"), [ann(), bo()]), "Ann")
    slammed(table.do(END, END, END, 20), "Bo")
    assert table.conditions("Bo") == {"grappled"}
    table.do(END, END, END, 20, "do Engulf")
    assert table.offered == ["Ann", "nobody"]


def felled(*riders, **keys):
    table = start(orc(attacks=sword(*riders, **keys)), players(ann(hp=4), bo()))
    return table.attack("Ann", HIT, 1)


def test_a_grip_and_a_venom_land_on_the_fallen():
    table = felled(GRIP, {"save": "con", "dc": 10, "conditions": "paralyzed"}).do(9)
    assert table.conditions("Ann") == {"unconscious", "prone", "incapacitated"} | {
        *("grappled", "paralyzed")
    }


def test_what_kills_outright_lands_on_the_fallen():
    assert felled({"save": "con", "dc": 10, "kills": True}).do(9).fate("Ann") == "dead"
    assert felled({"saps": 10}).fate("Ann") == "dead"


def test_a_venoms_damage_is_no_second_wound_to_the_fallen():
    table = felled({"save": "con", "dc": 10, "damage": "1d6 poison", "conditions": "poisoned"})
    table.do(9)
    assert (table.waiting_for, table["Ann"].death_save_failures) == ("Orc: act", 0)
    assert "poisoned" in table.conditions("Ann")


def test_nobody_saves_against_falling_who_has_fallen():
    assert felled({"save": "str", "dc": 10, "conditions": "prone"}).waiting_for == "Orc: act"


def test_jaws_drop_the_fallen_to_seize_the_next():
    table = felled(GRIP, holds=1).do(END, 10, END).attack("Bo", HIT, 1)
    assert ("grappled" in table.conditions("Ann"), table.conditions("Bo")) == (False, {"grappled"})


@pytest.mark.parametrize("tactics", ["plain", "smart"])
def test_tactics_do_not_drag_the_fallen_about(tactics):
    hunter = orc(attacks=sword(GRIP), at=[0, 0], tactics=tactics)
    table = start(hunter, players(ann(hp=4, at=[1, 0]), bo(at=[-7, 0])), auto=["Orc"])
    table.do(HIT, 1, 10, END)
    assert (table.place("Ann"), table.waiting_for) == ((1, 0), "Orc: attack d20+5")


def test_a_chain_that_holds_one_still_strikes_another():
    table = start(monster("chain devil"), [ann(), bo()]).attack("Ann", SURE, 1, 1, using="Chain")
    table.attack("Bo", SURE, 1, 1, using="Chain")
    assert (table.hp("Bo"), table.conditions("Bo")) == ([44], set())
    assert table.conditions("Ann") == {"grappled", "restrained"}


@pytest.mark.parametrize(("size", "held"), [("medium", True), ("large", False)])
def test_someone_large_takes_all_the_room_inside(size, held):
    flood = hex_of(grants="engulfed", conditions="restrained", most_held=2, time="free")
    table = start(orc(actions=flood), [ann(size=size), bo()]).do("do Hex", "Ann", "do Hex", "Bo")
    assert (table.conditions("Bo") == {"restrained"}) == held


@pytest.mark.parametrize("long", [False, True])
def test_no_rest_undoes_stone(long):
    table = start(orc(actions=hex_of(conditions="petrified")), players(ann())).do("do Hex", "Ann")
    table.rest(long)
    assert (table["Ann"].is_standing(), "petrified" in table.conditions("Ann")) == (False, True)


def test_a_heated_body_burns_whoever_grapples_it():
    assert start(ann(), monster("azer")).do("grapple", 20, 1, 7).hp("Ann") == [43]


@pytest.mark.parametrize(("attack", "earned"), [("Sword", True), ("Bow", False)])
def test_only_a_melee_attack_sets_off_a_rampage(attack, earned):
    arms = [*sword(), {"name": "Bow", "to_hit": 5, "damage": "1d8", "range": 30}]
    asleep = orc(hp=1, conditions="incapacitated")
    table = start(
        ann(attacks=arms, traits="Rampage", at=[0, 0]), [asleep | {"at": [1, 0]}, bo(at=[0, 3])]
    )
    assert ("bonus attack Sword" in table.attack("Orc", HIT, 1, using=attack).offered) == earned


def test_a_charge_can_back_off_and_take_a_run():
    charger = ann(at=[0, 0], speed=40, attacks=sword({"after_moving": 20, "damage": 10}))
    table = start(charger, orc(at=[1, 0], conditions="incapacitated"))
    assert table.walk(-4, 0).walk(0, 0).attack("Orc", HIT, 1).hp("Orc") == [36]


@pytest.mark.parametrize(("heads", "d20"), [(2, ADVANTAGE), (1, STRAIGHT)])
def test_one_head_is_no_better_than_anyones(heads, d20):
    stun = hex_of(save="con", dc=10, conditions="stunned")
    table = start(ann(actions=stun), orc(traits=[{"name": "Multiple Heads", "uses": heads}]))
    assert table.do("do Hex", "Orc").d20 == d20


@pytest.mark.parametrize(("conditions", "afraid"), [([], False), (["invisible"], True)])
def test_the_steadfast_must_see_their_ally(conditions, afraid):
    table = start(
        ann(actions=hex_of(conditions="frightened")),
        [orc(traits="Steadfast"), bo(conditions=conditions)],
    )
    assert (table.do("do Hex", "Orc").conditions("Orc") == {"frightened"}) == afraid


@pytest.mark.parametrize(("height", "d20"), [(0, STRAIGHT), (5, DISADVANTAGE)])
def test_tremorsense_does_not_find_a_flier(height, d20):
    flier = orc(at=[1, 0], speed={"fly": 30}, height=height, actions=always(conditions="invisible"))
    table = start(ann(at=[0, 0], senses={"tremorsense": 60}), flier)
    assert table.attack("Orc").d20 == d20
