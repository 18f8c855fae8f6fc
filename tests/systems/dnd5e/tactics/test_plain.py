"""The `plain` tactic. A script that held one choice for it would fail."""

from fifth import BOW, END, HIT, MISS, SWORD, ann, bo, caster, hex_of, orc, players, rat, start

AXE = {"name": "Axe", "to_hit": 9, "damage": 20}


def plain(*sides, **keys):
    return start(*sides, auto=["Ann"], **keys)


def blows(table):
    attacks = [event for event in table.fight.events if type(event).__name__ == "Attacked"]
    return [(event.name, table.names[event.whom]) for event in attacks if event.who == 0]


def test_it_takes_the_first_attack_and_the_first_foe_in_the_file():
    table = plain(ann(attacks=[SWORD, AXE]), [orc(ac=30), rat(hp=1)]).do(MISS, END, END, MISS)
    assert blows(table) == [("Sword", "Orc")] * 2


def test_it_closes_with_the_nearest_foe_and_goes_no_farther_than_it_must():
    me = ann(at=[0, 0], attacks=[{**SWORD, "reach": 10}])
    table = plain(me, [orc(at=[6, 0]), rat(at=[-5, 0])]).do(MISS)
    assert (table.place("Ann"), blows(table)) == ((-3, 0), [("Sword", "Rat")])


def test_out_of_reach_it_neither_dashes_nor_takes_another_attack():
    table = plain(ann(attacks=[SWORD, BOW]), orc(), distance=50)
    assert (table.place("Ann"), table.turn) == ((6, 0), "Orc")
    assert table.noted("dodges") == []


def test_an_archer_closes_to_normal_range_and_does_not_back_off():
    assert plain(ann(attacks=[BOW]), orc(), distance=50).do(MISS).place("Ann") == (4, 0)
    table = plain(ann(attacks=[BOW, SWORD]), orc(), distance=5).do(MISS, MISS)
    assert (table.place("Ann"), blows(table)) == ((0, 0), [("Bow", "Orc")])


def test_it_makes_its_multiattack_and_turns_to_the_next_foe():
    me = ann(at=[0, 0], attacks=[SWORD, AXE], multiattack=["Axe", "Sword"])
    table = plain(me, [orc(at=[1, 0], hp=20), rat(at=[0, 3])]).do(HIT, MISS)
    assert blows(table) == [("Axe", "Orc"), ("Sword", "Rat")]


def test_extra_attack_repeats_the_first_attack():
    table = plain(ann(attacks=[SWORD, AXE], multiattack=2), orc()).do(MISS, MISS)
    assert blows(table) == [("Sword", "Orc")] * 2


def test_extra_attack_with_a_crossbow_is_one_shot_and_no_charge():
    table = plain(ann(weapons=["heavy crossbow", "mace"], multiattack=2), orc(), distance=30).do(1)
    assert (table.place("Ann"), table.turn) == ((0, 0), "Orc")


def test_it_leaves_the_fallen_alone():
    table = plain(ann(multiattack=2), players(orc(hp=20, current_hp=1), rat())).do(HIT, 1, MISS)
    assert blows(table) == [("Sword", "Orc"), ("Sword", "Rat")]


def test_it_takes_opportunity_attacks():
    table = plain(ann(), orc(), distance=5).do(MISS, "move", "to 4,0", HIT, 1)
    assert table["Orc"].hp == 46


def test_it_uses_no_spell_item_second_weapon_or_flight():
    keys = {"weapons": ["shortsword", "dagger"], "items": "Potion of Healing", "morale": 0.1}
    me = caster("Shield", "Healing Word", current_hp=9, traits="Cunning Action", **keys)
    table = plain(me, orc()).do(1).attack("Ann", HIT, 1).do(END, 1)
    assert (blows(table), table["Ann"].hp) == ([("Shortsword", "Orc")] * 2, 5)


def test_traits_that_need_no_decision_apply():
    assert plain([ann(traits="Pack Tactics"), bo()], orc()).dice == "2d20kh1+5"


def test_it_stands_up_first():
    assert plain(ann(conditions="prone"), orc()).dice == "d20+5"


def test_charmed_it_takes_the_next_foe():
    table = start([orc(actions=hex_of(conditions="charmed")), rat()], ann(), auto=["Ann"])
    assert table.do("do Hex", "Ann", END, END, HIT, 1)["Rat"].hp == 46


def test_it_throws_its_first_weapon_while_out_of_reach_but_keeps_the_last():
    table = plain(ann(weapons=[{"name": "javelin", "count": 2}], speed=5), orc(), distance=30)
    assert blows(table.do(1, END)) == [("Javelin", "Orc")]
    assert table.turn == "Orc"
