"""The Ready action."""

import pytest

from fifth import BOW, END, HIT, MISS, STRAIGHT, ann, bo, caster, hex_of, orc, rat, start

ASKED = "Ann: use the readied action"


def waiting(trigger, watched="a foe", foe=None, **keys):
    table = start(ann(at=[0, 0], **keys), foe or orc(at=[1, 0]))
    return table.do("ready", "attack Sword", trigger, watched, END)


def test_someone_who_comes_within_reach_is_struck_and_walks_on():
    table = waiting("comes within reach", foe=orc(at=[4, 1])).do("move", "to -1,1")
    assert (table.waiting_for, table.place("Orc")) == (ASKED, (1, 1))
    table.do("yes", "Orc", HIT, 2)
    assert (table["Orc"].hp, table.place("Orc")) == (45, (-1, 1))
    assert table.reach() == 5


def test_a_readied_shot_waits_for_normal_range():
    table = start(ann(at=[0, 0], attacks=[BOW]), orc(at=[9, 0]))
    table.do("ready", "attack Bow", "comes within reach", "Orc", END, "move", "to 3,0")
    assert (table.waiting_for, table.place("Orc")) == (ASKED, (6, 0))


def test_the_reaction_comes_after_the_attack_that_triggers_it():
    table = waiting("attacks").attack("Ann", HIT, 2)
    assert (table.waiting_for, table["Ann"].hp) == (ASKED, 45)


def test_the_reaction_comes_after_the_spell_that_triggers_it():
    table = waiting("casts a spell", foe=caster("Sacred Flame", name="Orc", at=[1, 0]))
    table.do("cast Sacred Flame", "Ann", 1, 4)
    assert (table.waiting_for, table["Ann"].hp) == (ASKED, 46)


def test_a_readied_move_goes_up_to_the_speed_and_leaves_the_next_turn_its_own():
    table = start(ann(at=[0, 0]), orc(at=[9, 0])).do("ready", "move", "moves", "Orc", END)
    table.do("move", "to 3,0", "yes")
    assert "to -7,0" not in table.offered
    assert table.do("to -6,0", END).reach() == 30


def test_the_end_of_a_turn_is_a_trigger():
    table = waiting("ends its turn")
    assert table.waiting_for == "Orc: act"
    assert table.do(END, "yes", "Orc", HIT, 1)["Orc"].hp == 46


def test_an_ally_who_falls_is_a_trigger_and_a_foe_is_then_not():
    table = start([ann(), bo(hp=1)], [orc(multiattack=2), rat(hp=1)])
    table.do("ready", "attack Sword", "falls", "an ally").until("Orc")
    assert table.attack("Rat", HIT, 1).waiting_for == "Orc: act"
    assert table.attack("Bo", HIT, 1).waiting_for == ASKED


def test_the_game_master_says_when_any_other_trigger_happens():
    table = start(ann(), [orc(), rat()]).do("ready", "use an object", "something else", END)
    assert table.do(END, "no").waiting_for == "Rat: act"
    assert table.do(END, "yes", "yes").noted("uses an object") == ["Ann"]


def test_only_the_named_creature_and_deed_trigger_it():
    table = start(ann(), [orc(), rat()]).do("ready", "attack Sword", "attacks", "Rat", END)
    assert table.attack("Ann", MISS).do(END, "dodge").waiting_for == "Rat: act"


def test_a_trigger_may_be_let_pass_and_the_action_is_taken_once():
    table = waiting("attacks", foe=orc(at=[1, 0], multiattack=3))
    table.attack("Ann", MISS, "no").attack("Ann", MISS, "yes", "Orc", MISS)
    assert table.attack("Ann", MISS).waiting_for == "Orc: act"


def test_a_readied_attack_is_one_attack_and_spends_the_reaction():
    table = waiting("attacks", multiattack=2).attack("Ann", MISS, "yes", "Orc", MISS)
    assert table.do("move", "to 5,0").place("Orc") == (5, 0)


def test_a_spent_reaction_leaves_none_for_the_readied_action():
    table = waiting("moves").do("move", "to 2,0", "attack Sword", MISS)
    assert table.waiting_for == "Orc: act"


def test_it_lapses_at_the_next_turn():
    assert waiting("attacks").do(END, END).attack("Ann", MISS).waiting_for == "Orc: act"


def test_someone_incapacitated_cannot_take_it():
    foe = orc(at=[1, 0], actions=hex_of(conditions="incapacitated", time="bonus_action"))
    table = waiting("attacks", foe=foe).do("do Hex", "Ann").attack("Ann", MISS)
    assert table.waiting_for == "Orc: act"


def test_the_weapon_is_drawn_when_it_is_readied():
    table = start(ann(weapons=["mace"], holding=[]), orc())
    table.do("ready", "attack Mace", "attacks", "Orc", END).attack("Ann", MISS, "yes", "Orc")
    assert table.dice == "d20+2"


def test_tactics_keep_a_readied_attack_when_the_foe_has_fallen_to_another():
    guards = [ann(at=[0, 0]), bo(at=[0, 1])]
    table = start(guards, [orc(at=[4, 0], hp=1), rat(at=[9, 9])])
    table.do(*["ready", "attack Sword", "comes within reach", "a foe", END] * 2)
    table.by_hand -= {0, 1}
    assert table.do("move", "to 1,0", HIT, 1).waiting_for == "Rat: act"


def holding(spell="Magic Missile", *others):
    table = start(caster(spell, *others, level=1), orc())
    return table.do("ready", f"cast {spell}", "attacks", "Orc", END)


def test_only_a_spell_of_one_action_can_be_readied():
    spells = ["Fire Bolt", "Healing Word", "Shield", "Prayer of Healing"]
    offered = start(caster(*spells), orc()).do("ready").offered
    assert [label for label in offered if label.startswith("cast")] == ["cast Fire Bolt"]


def test_a_held_spell_is_paid_for_once():
    table = holding()
    assert table.last("PowerUsed").left == 1
    table.attack("Ann", MISS, "yes", "Orc", "Orc", "Orc", 1, 2, 3)
    assert table["Orc"].hp == 41
    assert "cast Magic Missile" in table.do(END).offered
    assert "end concentration" not in table.offered


def test_a_held_spell_that_lapses_has_cost_its_slot():
    table = holding().do(END, "ready", "cast Magic Missile", "attacks", "Orc").until("Ann")
    assert not {"cast Magic Missile", "end concentration"} & set(table.offered)


@pytest.mark.parametrize("spell", ["Magic Missile", "Fire Bolt"])
@pytest.mark.parametrize(("save", "then"), [(10, ASKED), (9, "Orc: act")])
def test_damage_can_lose_a_held_spell(spell, save, then):
    assert holding(spell).attack("Ann", HIT, 1, save).waiting_for == then


def test_holding_a_spell_ends_other_concentration():
    table = start(caster("Shield of Faith", "Fire Bolt"), orc()).do("cast Shield of Faith", "Ann")
    assert table["Ann"].ac == 17
    assert table.do("ready", "cast Fire Bolt", "attacks", "Orc")["Ann"].ac == 15


def test_other_concentration_ends_a_held_spell():
    table = start(caster("Shield of Faith", "Fire Bolt"), orc())
    table.do("ready", "cast Fire Bolt", "attacks", "Orc", "cast Shield of Faith", "Ann", END)
    assert table.attack("Ann", MISS).waiting_for == "Orc: act"


def test_a_held_concentration_spell_goes_on_after_its_release():
    table = holding("Bane").attack("Ann", MISS, "yes", "Orc", 1).do(END)
    assert "end concentration" in table.offered
    assert table.do(END).attack("Ann").dice == "d20+5-1d4"


def test_to_hold_a_spell_is_to_cast_it():
    sides = [caster("Invisibility", name="Bo"), caster("Fire Bolt")], orc()
    table = start(*sides).do("cast Invisibility", "Ann", END)
    table.do("ready", "cast Fire Bolt", "falls", "Orc", END)
    assert table.attack("Ann").d20 == STRAIGHT


def test_a_readied_item_is_used_up_only_when_it_is_used():
    table = start(ann(items="Potion of Healing"), orc())
    table.do("ready", "use Potion of Healing", "attacks", "Orc").until("Ann")
    table.do("ready", "use Potion of Healing", "attacks", "Orc", END)
    table.attack("Ann", HIT, 8, "yes", "Ann", 1, 1)
    assert table["Ann"].hp == 43
    assert "use Potion of Healing" not in table.do(END).offered


def test_every_act_that_can_be_readied_can_be_told():
    def table():
        me = ann(weapons=["spear"], cover="half", at=[0, 0], actions=hex_of(damage=1))
        return start([me, bo(at=[0, 1])], orc(at=[3, 0])).do("ready")

    for act in table().offered:
        assert "Ann gets ready to" in table().do(act, "moves", "a foe").told()


def test_a_flier_who_comes_straight_down_comes_within_reach():
    table = start(ann(at=[0, 0]), orc(at=[1, 0], speed={"fly": 60}, height=20))
    table.do("ready", "attack Sword", "comes within reach", "a foe", END)
    table.do("fly up or down", "to 10 ft")
    assert table.waiting_for == "Orc: act"
    assert table.do("fly up or down", "to 5 ft").waiting_for == "Ann: use the readied action"
