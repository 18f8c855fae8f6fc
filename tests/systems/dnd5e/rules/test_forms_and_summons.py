"""Other shapes, summoned creatures, and things that split."""

import pytest

from fifth import END, HIT, SWORD, ann, bo, caster, fighter, hex_of, orc, own, players, start, sword

BITE = {**SWORD, "name": "Bite"}
WOLF = {"name": "Wolf", "hp": 10, "ac": 12, "attacks": [BITE]}
SHIFT = own(time="free", becomes=["Wolf", "own"])
IMP = fighter("Imp", hp=4)


def druid(form=(), actions=(), **keys):
    spell = {"name": "Ward", "save_dice": "1", "concentration": True}
    return caster(spell, forms=[{**WOLF, **dict(form)}], actions=[*SHIFT, *actions], **keys)


def shifted(foe=None, **keys):
    return start(players(druid(**keys), bo(initiative=0)), foe or orc()).do("do Trick: Wolf")


def test_a_form_has_its_own_body_attacks_and_actions_and_no_spells():
    table = shifted(form={"actions": hex_of(damage=1)})
    acts = {"attack Sword", "attack Bite", "cast Ward", "do Hex"}
    assert (table["Ann"].ac, table["Ann"].hp) == (12, 10)
    assert acts & set(table.offered) == {"attack Bite", "do Hex"}
    assert acts & set(table.do("do Trick: own").offered) == {"attack Sword", "cast Ward"}
    assert (table["Ann"].ac, table["Ann"].hp) == (15, 50)


def test_casts_and_in_forms():
    table = shifted(form={"casts": True}, actions=hex_of(damage=1, in_forms="own"))
    assert ("cast Ward" in table.offered, "do Hex" in table.offered) == (True, False)


def test_a_form_with_no_hit_points_of_its_own_shares_wounds():
    table = shifted(form={"hp": None}).do(END).attack("Ann", HIT, 1).until("Ann")
    assert table.do("do Trick: own").hp("Ann") == [46]


@pytest.mark.parametrize(
    ("harm", "hp", "fate"),
    [
        (9, 1, "standing"),
        (10, 50, "standing"),
        (13, 47, "standing"),
        (60, 0, "dying"),
        (110, 0, "dead"),
    ],
)
def test_what_is_left_over_goes_to_its_own_shape(harm, hp, fate):
    table = shifted(orc(actions=hex_of(damage=harm))).do(END, "do Hex", "Ann")
    assert (table["Ann"].hp, table.fate("Ann")) == (hp, fate)


def test_a_form_keeps_the_mind_and_concentration():
    foe = orc(actions=hex_of(time="free", save="wis", dc=5, damage=1))
    table = start(druid({"abilities": {"con": 18, "wis": 3}}), foe)
    assert table.do("cast Ward", "do Trick: Wolf", END, "do Hex", "Ann").dice == "d20+3+1"
    assert table.do(20).attack("Ann", HIT, 1).dice == "d20+4+1"


def test_a_borrowed_body_is_lost_on_falling_asleep():
    table = shifted(orc(actions=hex_of(conditions="unconscious"))).do(END, "do Hex", "Ann")
    assert (table["Ann"].hp, table["Ann"].ac) == (50, 15)


@pytest.mark.parametrize("effect", [{"damage": 5, "drains": True}, {"max_hp": 5}])
def test_the_maximum_is_as_ever_after_a_long_rest(effect):
    table = shifted(orc(actions=hex_of(**effect))).do(END, "do Hex", "Ann")
    assert (table.rest(True)["Ann"].max_hp, table["Ann"].ac) == (50, 15)


def test_a_form_has_its_traits_and_makes_room_for_its_size():
    me = druid({"size": "large", "traits": ["Nimble Escape"]}, at=[0, 0])
    table = start(me, orc(at=[1, 0]))
    assert "disengage as bonus action" not in table.offered
    assert "disengage as bonus action" in table.do("do Trick: Wolf").offered
    assert table.place("Ann") not in [(x, y) for x in (0, 1) for y in (-1, 0)]


def summoner(action=(), **summons):
    return orc(actions=own(summons={"fighter": IMP, **summons}, **dict(action)))


def imps(table):
    pairs = zip(table.names, table.fight.roster, strict=True)
    return [name for name, c in pairs if name.startswith("Imp") and c.is_standing()]


def test_the_summoned_come_in_the_number_rolled_and_act_right_after_their_master():
    table = start(summoner(count="1d4"), ann())
    assert imps(table) == []
    first, second = imps(table.do("do Trick", 2))
    assert [table.do(END).turn for _ in "123"] == [first, second, "Ann"]


def test_they_vanish_with_concentration():
    table = start(summoner({"concentration": True}), ann()).do("do Trick")
    assert (imps(table), imps(table.do("end concentration"))) == (["Imp"], [])


def test_they_vanish_when_their_master_dies_so_its_side_has_lost():
    table = start({**summoner(), "hp": 4}, ann()).do("do Trick").until("Ann")
    assert table.attack("Orc", HIT, 1).winner == "B"


def test_most_at_a_time_and_a_slain_one_can_be_summoned_anew():
    table = start(summoner({"time": "free"}, most=2), ann()).do("do Trick", "do Trick")
    assert "do Trick" not in table.offered
    slain = imps(table)[0]
    table.until("Ann").attack(slain, HIT, 1).do(END, "do Trick")
    assert table.hp(*imps(table)) == [4, 4]


def test_after_rounds():
    table = start(summoner(after_rounds=2), ann()).do("do Trick")
    assert [imps(table.until("Ann")) for _ in "123"] == [[], [], ["Imp"]]


def test_from_a_corpse_and_only_once_from_each():
    me = summoner({"time": "free", "range": 10}, from_corpse=True, most=2)
    table = start({**me, "at": [0, 0]}, [ann(hp=4, at=[1, 0]), bo(at=[9, 0])])
    assert "do Trick" not in table.offered
    assert "do Trick" not in table.attack("Ann", HIT, 1).do("do Trick").offered
    assert table.place(imps(table)[0]) == (1, 0)


def test_they_appear_towards_the_foe_within_range():
    table = start({**summoner({"range": 30}), "at": [0, 0]}, ann(at=[20, 0]))
    assert table.do("do Trick").place("Imp") == (6, 0)


def test_they_follow_a_master_who_is_controlled_only_if_summoned_then():
    table = start(ann(actions=hex_of(grants="controlled", hostile=True)), [summoner(), bo()])
    table.do("do Hex", "Orc", END, "do Trick")
    assert table["Imp"].side == table["Ann"].side


def test_the_summoned_die_at_0_even_on_the_players_side():
    table = start(players(summoner()), ann()).do("do Trick").until("Ann")
    assert table.attack("Imp", HIT, 1).fate("Imp") == "dead"


def test_split_halves_the_hit_points_and_the_size_down_to_small():
    ooze = orc(size="large", hp=45, immunities="slashing", traits=["Split"])
    table = start(ann(multiattack=3, attacks=sword(damage="1 slashing")), ooze)
    first = table.names[1]

    def pieces():
        return sorted(c.hp for c in table.fight.roster[1:] if c.is_standing())

    assert [pieces() for _ in "123" if table.attack(first, HIT)] == [
        [22, 22],
        [11, 11, 22],
        [11, 11, 22],
    ]
