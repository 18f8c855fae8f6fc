"""The commonest spells, and the items that a file can name, against the reference document."""

import pytest

from fifth import (
    ADVANTAGE,
    DISADVANTAGE,
    END,
    HIT,
    MISS,
    STRAIGHT,
    ann,
    bo,
    caster,
    orc,
    players,
    rat,
    start,
)

# The level, the range in feet, whether the target must be seen, and whether it takes concentration.
SPELLS = {
    "Eldritch Blast": (0, 120, False, False),
    "Fire Bolt": (0, 120, False, False),
    "Poison Spray": (0, 10, True, False),
    "Ray of Frost": (0, 60, False, False),
    "Sacred Flame": (0, 60, True, False),
    "Spare the Dying": (0, 5, False, False),
    "Vicious Mockery": (0, 60, True, False),
    "Bane": (1, 30, True, True),
    "Bless": (1, 30, False, True),
    "Cure Wounds": (1, 5, False, False),
    "Guiding Bolt": (1, 120, False, False),
    "Healing Word": (1, 60, True, False),
    "Inflict Wounds": (1, 5, False, False),
    "Magic Missile": (1, 120, True, False),
    "Shield of Faith": (1, 60, False, True),
    "Hold Person": (2, 60, True, True),
    "Invisibility": (2, 5, False, True),
    "Scorching Ray": (2, 120, False, False),
}


def cast(spell, slot=None, foe=None, level=3, **keys):
    table = start(caster(spell, level=level), foe or orc(), distance=keys.pop("feet", 10), **keys)
    return table.do(f"cast {spell}" + (f" ({slot})" if slot else ""))


@pytest.mark.parametrize("spell", SPELLS)
def test_level_range_sight_and_concentration(spell):
    level, feet, sight, concentration = SPELLS[spell]
    near, far = orc(at=[feet // 5, 0]), rat(at=[feet // 5 + 1, 0])
    unseen = bo(at=[0, 1], conditions="invisible")
    table = start(caster(spell, at=[0, 0]), [near, far, unseen]).do(f"cast {spell}")
    assert table.last("PowerUsed").level == level
    assert {"Orc", "Rat", "Bo"} & set(table.offered) == ({"Orc"} if sight else {"Orc", "Bo"})
    table.do("Orc")
    while table.waiting_for != "Ann: act":
        table.then(["no more"] if table.offered else [1] * (2 if "2d20" in table.dice else 1))
    assert ("end concentration" in table.offered) == concentration
    assert ("dodge" in table.offered) == (spell in ("Healing Word", "Shield of Faith"))


@pytest.mark.parametrize(
    ("spell", "save", "sides", "type"),
    [
        ("Fire Bolt", None, 10, "fire"),
        ("Ray of Frost", None, 8, "cold"),
        ("Poison Spray", "con", 12, "poison"),
        ("Sacred Flame", "dex", 8, "radiant"),
        ("Vicious Mockery", "wis", 4, "psychic"),
    ],
)
def test_cantrips_grow_at_levels_5_11_and_17(spell, save, sides, type):
    for level, dice in [(4, 1), (5, 2), (10, 2), (11, 3), (16, 3), (17, 4)]:
        table = cast(spell, level=level).do("Orc", 1 if save else 19)
        assert table.dice == f"{dice}d{sides}"
        assert table.then([1] * dice).last("Damaged").harms[0].type == type
    if save:
        table = cast(spell).do("Orc", 13)
        assert (table.last("Saved").ability, table.waiting_for) == (save, "Ann: act")


@pytest.mark.parametrize(
    ("spell", "slot", "level", "rays", "dice", "type"),
    [
        ("Eldritch Blast", None, 4, 1, "1d10", "force"),
        ("Eldritch Blast", None, 5, 2, "1d10", "force"),
        ("Eldritch Blast", None, 17, 4, "1d10", "force"),
        ("Scorching Ray", None, 5, 3, "2d6", "fire"),
        ("Scorching Ray", 3, 5, 4, "2d6", "fire"),
        ("Guiding Bolt", None, 5, 1, "4d6", "radiant"),
        ("Guiding Bolt", 3, 5, 1, "6d6", "radiant"),
        ("Inflict Wounds", None, 5, 1, "3d10", "necrotic"),
        ("Inflict Wounds", 3, 5, 1, "5d10", "necrotic"),
    ],
)
def test_attack_spells_roll_for_each_ray(spell, slot, level, rays, dice, type):
    table = cast(spell, slot, level=level, feet=5 if spell == "Inflict Wounds" else 10)
    for _ in range(rays):
        assert table.do("Orc", 19).dice == dice
        table.then([1] * int(dice[0]))
    assert (table.waiting_for, table.last("Damaged").harms[0].type) == ("Ann: act", type)


def test_a_ranged_spell_attack_is_spoilt_by_a_neighbour_and_can_be_critical():
    table = cast("Fire Bolt", feet=5).do("Orc")
    assert table.d20 == DISADVANTAGE
    assert table.do(20, 20).dice == "2d10"


def test_ray_of_frost_slows_until_the_casters_next_turn():
    table = cast("Ray of Frost").do("Orc", HIT, 1, END)
    assert table.reach() == 20
    assert table.until("Orc").reach() == 30


def test_sacred_flame_ignores_cover():
    assert cast("Sacred Flame", foe=orc(cover="three_quarters")).do("Orc").dice == "d20"


def test_vicious_mockery_spoils_one_attack_on_the_next_turn_of_one_who_hears():
    def mocked():
        return cast("Vicious Mockery", foe=orc(multiattack=2), feet=5).do("Orc", 12, 1, END)

    table = mocked()
    assert table.attack("Ann").d20 == DISADVANTAGE
    assert table.do(1, 1).attack("Ann").d20 == STRAIGHT
    assert mocked().until("Orc").attack("Ann").d20 == STRAIGHT
    deaf = start(caster("Vicious Mockery"), orc(conditions="deafened"))
    assert "cast Vicious Mockery" not in deaf.offered


def test_guiding_bolt_lights_one_attack_until_the_end_of_the_casters_next_turn():
    def lit():
        table = start([caster("Guiding Bolt"), bo(multiattack=2)], orc())
        return table.do("cast Guiding Bolt", "Orc", HIT, 1, 1, 1, 1)

    table = lit().do(END)
    assert table.attack("Orc").d20 == ADVANTAGE
    assert table.do(1, 1).attack("Orc").d20 == STRAIGHT
    assert lit().until("Ann").attack("Orc").d20 == ADVANTAGE
    assert lit().until("Ann").do(END).attack("Orc").d20 == STRAIGHT


@pytest.mark.parametrize(
    ("spell", "slot", "targets"),
    [
        ("Bless", "", 3),
        ("Bless", " (2)", 4),
        ("Bane", "", 3),
        ("Bane", " (3)", 5),
        ("Hold Person", "", 1),
        ("Hold Person", " (3)", 2),
        ("Invisibility", "", 1),
        ("Invisibility", " (3)", 2),
        ("Shield of Faith", " (3)", 1),
    ],
)
def test_how_many_targets_each_once(spell, slot, targets):
    table = start(caster(spell, level=5), orc(count=7)).do(f"cast {spell}{slot}")
    for number in range(1, targets + 1):
        assert f"Orc {number}" not in table.do(f"Orc {number}").offered
    assert table.waiting_for != "Ann: target of power"


def test_bless_adds_a_d4_to_attacks_and_saves_but_not_checks():
    table = start(caster("Bless"), caster("Sacred Flame", name="Orc"))
    table.do("cast Bless", "Ann", "no more", END, "cast Sacred Flame", "Ann")
    assert table.dice == "d20+1d4"
    assert table.do(12, 1, END).attack("Orc", MISS, 1, 1)["Orc"].hp == 46
    assert table.until("Ann").do("search by perception").dice == "d20+3"


def test_bane_takes_a_d4_from_those_who_fail_a_charisma_save():
    table = start(caster("Bane"), [orc(), rat()]).do("cast Bane", "Orc", "Rat", 12, 13)
    assert table.last("Saved").ability == "cha"
    assert table.do(END).attack("Ann", HIT, 1)["Ann"].hp == 50
    assert table.do(END).attack("Ann").dice == "d20+5"


@pytest.mark.parametrize(
    ("spell", "script", "rounds"),
    [
        ("Bless", ["Orc", "no more"], 10),
        ("Bane", ["Orc", 1], 10),
        ("Shield of Faith", ["Orc"], 100),
    ],
)
def test_how_long_a_spell_lasts(spell, script, rounds):
    table = cast(spell, round_limit=200).then(script).then([END] * 2 * (rounds - 1))
    assert "end concentration" in table.offered
    assert "end concentration" not in table.do(END, END).offered


@pytest.mark.parametrize(
    ("spell", "slot", "dice"),
    [
        ("Cure Wounds", None, "1d8+3"),
        ("Cure Wounds", 3, "3d8+3"),
        ("Healing Word", None, "1d4+3"),
        ("Healing Word", 2, "2d4+3"),
    ],
)
def test_healing_spells(spell, slot, dice):
    foes = [orc(current_hp=10), rat(type="undead"), bo(type="construct")]
    table = cast(spell, slot, foes, level=5, feet=5)
    assert table.offered == ["Ann", "Orc", "nobody"]
    assert table.do("Orc").dice == dice
    assert table.then([2] * int(dice[0]))["Orc"].hp == 13 + 2 * int(dice[0])


@pytest.mark.parametrize(("slot", "dice"), [(None, 2), (3, 3)])
def test_prayer_of_healing_takes_ten_minutes_and_heals_six(slot, dice):
    table = cast("Prayer of Healing", slot, orc(count=7, surprised=True), 5, feet=30)
    table.then([END, "yes"]).then(([END] * 8 + ["yes"]) * 98)
    table.then([f"Orc {number}" for number in range(1, 7)])
    assert (table.fight.round, table.dice) == (100, f"{dice}d8+3")


@pytest.mark.parametrize(("slot", "points"), [(None, 6), (2, 11)])
def test_false_life(slot, points):
    assert cast("False Life", slot).do(2)["Ann"].temp_hp == points


@pytest.mark.parametrize(("slot", "darts"), [(None, 3), (2, 4)])
def test_magic_missile_never_misses_and_is_aimed_before_it_strikes(slot, darts):
    table = cast("Magic Missile", slot, [orc(ac=30, vulnerabilities="force"), rat()])
    table.then(["Rat"] + ["Orc"] * (darts - 1) + [2] * darts)
    assert (table["Rat"].hp, table["Orc"].hp) == (47, 50 - 6 * (darts - 1))


@pytest.mark.parametrize(("die", "turned"), [(HIT, True), (HIT + 4, True), (HIT + 5, False)])
def test_shield_counts_against_the_attack_that_triggers_it(die, turned):
    table = start(orc(), caster("Shield")).attack("Ann", die, "cast Shield")
    assert table.waiting_for == ("Orc: act" if turned else "Orc: damage 1d8+3")


def test_shield_lasts_until_the_casters_turn_and_does_not_stop_a_20():
    table = start([orc(), rat()], caster("Shield", ac=24)).attack("Ann", 20, "cast Shield", 1, 1)
    assert table.do(END)["Ann"].ac == 29
    assert table.do(END)["Ann"].ac == 24


def test_shield_stops_every_dart_of_magic_missile():
    table = cast("Magic Missile", foe=caster("Shield", name="Orc"))
    table.do("Orc", "Orc", "Orc", "cast Shield")
    assert (table["Orc"].hp, table.waiting_for) == (50, "Ann: act")


@pytest.mark.parametrize(
    ("slot", "dice", "damage"),
    [("", [12, 4, 5], 9), ("", [13, 4, 5], 4), (" (2)", [1, 4, 5, 6], 15)],
)
def test_hellish_rebuke(slot, dice, damage):
    table = start(orc(), caster("Hellish Rebuke"))
    table.attack("Ann", HIT, 1, f"cast Hellish Rebuke{slot}", *dice)
    assert (table["Orc"].hp, table.last("Saved").ability) == (50 - damage, "dex")


def test_hellish_rebuke_needs_to_see_who_did_it():
    table = start(orc(conditions="invisible"), caster("Hellish Rebuke"))
    assert table.attack("Ann", HIT, HIT, 1).waiting_for == "Orc: act"


def test_hold_person_holds_a_humanoid_until_it_saves_at_the_end_of_a_turn():
    table = cast("Hold Person", foe=[orc(), rat(type="beast")])
    assert "Rat" not in table.offered
    assert "paralyzed" in table.do("Orc", 12, END, 12).conditions("Orc")
    assert table.do(END, END, 13).conditions("Orc") == set()
    assert (table.last("Saved").ability, table.turn) == ("wis", "Rat")


@pytest.mark.parametrize(
    ("script", "still"),
    [(["attack Sword", "Orc", 1, 1], False), (["cast False Life", 1], False), (["dodge"], True)],
)
def test_invisibility_ends_on_attacking_or_casting(script, still):
    table = start([caster("Invisibility"), caster("False Life", name="Bo")], orc())
    table.do("cast Invisibility", "Bo", END).then(script)
    assert ("invisible" in table.conditions("Bo")) == still


def dying_friend(healer):
    sides = orc(), players(healer, bo(hp=20, current_hp=1))
    return start(*sides).attack("Bo", HIT, 1).do(END)


def test_spare_the_dying():
    table = dying_friend(caster("Spare the Dying")).do("cast Spare the Dying", "Bo")
    assert (table.fate("Bo"), table["Bo"].hp) == ("stable", 0)


def test_a_healers_kit_stabilises_without_a_check_ten_times():
    table = dying_friend(ann(items="Healer's Kit")).do("use Healer's Kit", "Bo")
    assert (table.fate("Bo"), table.last("PowerUsed").left) == ("stable", 9)


@pytest.mark.parametrize(
    ("kind", "dice", "bonus"),
    [("", 2, 2), ("Greater ", 4, 4), ("Superior ", 8, 8), ("Supreme ", 10, 20)],
)
def test_potions_take_an_action_and_are_used_up(kind, dice, bonus):
    potion = f"Potion of {kind}Healing"
    table = dying_friend(ann(items={"name": potion, "count": 2})).do(f"use {potion}", "Bo")
    assert table.dice == f"{dice}d4+{bonus}"
    assert table.then([1] * dice).fate("Bo") == "standing"
    assert f"use {potion}" not in table.offered
    table.until("Ann").do(f"use {potion}", "Ann", *[1] * dice)
    assert f"use {potion}" not in table.until("Ann").offered
