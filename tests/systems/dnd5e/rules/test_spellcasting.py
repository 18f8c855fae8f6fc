"""The rules of casting: slots, casting times and concentration."""

import pytest

from fifth import END, HIT, MISS, STRAIGHT, SWORD, ann, bo, caster, hex_of, orc, players, rat, start

RITE = {"name": "Rite", "level": 1, "time": "3 rounds", "range": 30, "damage": "9 force"}


def casts(table):
    return {label[5:] for label in table.offered if label.startswith("cast ")}


@pytest.mark.parametrize(
    ("level", "slots"),
    [
        (1, [2]),
        (2, [3]),
        (3, [4, 2]),
        (5, [4, 3, 2]),
        (8, [4, 3, 3, 2]),
        (10, [4, 3, 3, 3, 2]),
        (17, [4, 3, 3, 3, 2, 1, 1, 1, 1]),
        (20, [4, 3, 3, 3, 3, 2, 2, 1, 1]),
    ],
)
def test_a_full_casters_slots_run_out_level_by_level(level, slots):
    table = start(caster("False Life", level=level), orc())
    for slot, count in enumerate(slots, 1):
        for _ in range(count):
            table.do("cast False Life" + (f" ({slot})" if slot > 1 else ""), 1, END, END)
    assert casts(table) == set()


def test_printed_numbers_slots_and_uses():
    spells = ["Fire Bolt", "Bane", {"name": "Hold Person", "uses": 1}]
    casting = {"ability": "int", "dc": 17, "to_hit": 9, "slots": {"3": 1}, "spells": spells}
    table = start(ann(spellcasting=casting), orc(), distance=30)
    assert casts(table) == {"Fire Bolt", "Bane (3)", "Hold Person"}
    assert table.do("cast Hold Person", "Orc", 17).last("Saved").dc == 17
    assert casts(table.until("Ann")) == {"Fire Bolt", "Bane (3)"}
    assert table.do("cast Fire Bolt", "Orc").dice == "d20+9"


def test_spell_attack_and_dc_come_from_the_casting_ability_and_proficiency():
    table = start(caster("Fire Bolt", "Sacred Flame", level=9), orc(), distance=30)
    assert table.do("cast Fire Bolt", "Orc").dice == "d20+7"
    assert table.do(1).until("Ann").do("cast Sacred Flame", "Orc", 20).last("Saved").dc == 15


def priest(**keys):
    return start(
        caster("Sacred Flame", "Cure Wounds", "Healing Word", "Shield", level=2, **keys), orc()
    )


def test_after_a_bonus_action_spell_only_a_cantrip_is_left():
    table = priest().do("cast Healing Word", "Ann", 1)
    assert casts(table) == {"Sacred Flame"}
    assert casts(table.do("ready")) == {"Sacred Flame"}


def test_a_bonus_action_spell_may_follow_only_a_cantrip():
    assert casts(priest().do("cast Sacred Flame", "Orc", 20)) == {"Healing Word"}
    assert casts(priest().do("cast Cure Wounds", "Ann", 1)) == set()


def test_the_limit_bars_a_reaction_spell_on_that_turn_only():
    table = start(caster("Healing Word", "Shield", at=[0, 0]), orc(at=[1, 0]))
    table.do("cast Healing Word", "Ann", 1, "move", "to -1,0", "attack Sword", HIT)
    assert table.waiting_for == "Orc: damage 1d8+3"
    assert "Shield" in casts(table.do(1, END, "move", "to 0,0").attack("Ann", HIT))


def test_the_limit_does_not_touch_items():
    table = priest(items="Potion of Healing").do("cast Healing Word", "Ann", 1)
    assert "use Potion of Healing" in table.offered


def begun():
    return start(caster(RITE, level=1), orc()).do("cast Rite", END)


def test_a_long_casting_takes_each_turns_action_and_works_on_the_last():
    table = begun().do(END, "yes")
    assert "dodge" not in table.offered
    assert table.do(END, END)["Orc"].hp == 50
    assert table.do("yes", "Orc")["Orc"].hp == 41
    assert table.last("PowerUsed").left == 1
    assert "dodge" not in table.offered


@pytest.mark.parametrize("script", [[END, "no"], ["attack Sword", "Ann", HIT, 1, 9, END]])
def test_a_long_casting_that_is_given_up_or_broken_costs_no_slot(script):
    table = begun().then(script).do("cast Rite", END, END, "yes", END, END, "yes", "Orc")
    assert table.last("PowerUsed").left == 1


def shielded(foe, **keys):
    sides = players(caster("Shield of Faith", "Bless", "Fire Bolt", **keys), bo()), foe
    return start(*sides).do("cast Shield of Faith", "Bo")


@pytest.mark.parametrize(("damage", "dc"), [(1, 10), (21, 10), (22, 11), (45, 22)])
@pytest.mark.parametrize("kept", [True, False])
def test_damage_calls_for_a_constitution_save(damage, dc, kept):
    table = shielded(orc(attacks=[{**SWORD, "damage": damage}]), saves={"con": 3}).until("Orc")
    table.attack("Ann", HIT, dc - 3 if kept else dc - 4)
    assert table["Bo"].ac == (17 if kept else 15)


def test_each_hit_calls_for_its_own_save():
    table = shielded(orc(multiattack=2)).until("Orc")
    assert table.attack("Ann", HIT, 1, 10).attack("Ann", HIT, 1, 9)["Bo"].ac == 15


def test_only_another_concentration_spell_ends_the_first():
    table = shielded(orc()).do("cast Fire Bolt", "Orc", 1).until("Ann")
    assert table["Bo"].ac == 17
    assert table.do("cast Bless", "Ann", "no more")["Bo"].ac == 15


def test_concentration_can_be_dropped_for_free():
    table = shielded(orc()).do("end concentration")
    assert table["Bo"].ac == 15
    assert "dodge" in table.offered


def test_falling_ends_concentration_without_a_save():
    table = shielded(orc(), current_hp=1).until("Orc").attack("Ann", HIT, 1)
    assert (table["Bo"].ac, table.waiting_for) == (15, "Orc: act")


def test_a_spell_that_took_on_nobody_needs_no_concentration():
    table = start(caster("Hold Person"), orc()).do("cast Hold Person", "Orc", 20, END)
    assert table.attack("Ann", HIT, 1).waiting_for == "Orc: act"


def test_two_castings_of_a_spell_do_not_add_up_and_the_other_goes_on():
    table = start([caster("Shield of Faith"), caster("Shield of Faith", name="Bo")], orc())
    table.do("cast Shield of Faith", "Ann", END, "cast Shield of Faith", "Ann")
    assert table["Ann"].ac == 17
    assert table.do("end concentration")["Ann"].ac == 17


def test_a_second_shield_spell_turns_no_more_blows_than_the_first():
    table = start([orc(), rat()], caster("Shield"), rulings={"reactions": "per_turn"})
    table.attack("Ann", HIT, "cast Shield", END).attack("Ann", HIT + 5, "cast Shield")
    assert table.waiting_for == "Rat: damage 1d8+3"


@pytest.mark.parametrize(("over", "turned"), [(1, True), (2, False)])
def test_a_guard_turns_what_its_own_bonus_would(over, turned):
    parry = {"name": "Parry", "time": "reaction_to_hit", "ac": 2, "rounds": 1}
    table = start(orc(), ann(actions=[parry])).attack("Ann", HIT + over, "do Parry")
    assert table.waiting_for == ("Orc: act" if turned else "Orc: damage 1d8+3")


def test_an_effect_that_casting_ends_is_ended_by_an_attack_spell_too():
    veil = hex_of(conditions="invisible", ended_by="casting", time="bonus_action")
    table = start(caster("Fire Bolt", actions=veil), orc()).do("do Hex", "Ann")
    table.do("cast Fire Bolt", "Orc", MISS, MISS, END)
    assert table.attack("Ann").d20 == STRAIGHT


@pytest.mark.parametrize("spell", ["Fire Bolt", "Sacred Flame"])
def test_a_ward_stops_the_spell_that_it_names(spell):
    table = start(orc(actions=hex_of(stops=spell.lower())), caster(spell))
    table.do("do Hex", "Orc", END, f"cast {spell}", "Orc")
    assert (table.waiting_for, table["Orc"].hp) == ("Ann: act", 50)
