"""Spells that heal, guard or help. Every die but the d20 shows 1 unless a test says otherwise."""

import pytest

from casters import FAILS, SAVES, cast, d20s, duel, has, lost, mage, on_to, play
from fifth import (
    ADVANTAGE,
    DISADVANTAGE,
    STRAIGHT,
    bo,
    caster,
    fighter,
    hex_of,
    orc,
    players,
    start,
)

STRIKE = ("attack Sword", "Ann")


def on_herself(spell, foe=None, **keys):
    table = play(start(players(mage(spell.split(":")[0], **keys)), foe or orc()), f"cast {spell}")
    for label in ("Ann", "no more"):
        if label in table.offered:
            play(table, label)
    return table


@pytest.mark.parametrize(
    ("spell", "points"),
    [("Mass Healing Word", 4), ("Mass Cure Wounds", 6), ("Heal", 70), ("Mass Heal", 199)],
)
def test_healing(spell, points):
    assert cast(spell, "Bo", friends=[bo(hp=200, current_hp=1)])["Bo"].hp == 1 + points


def test_mass_heal_shares_out_700_points():
    hurt = [bo(hp=501, current_hp=1), fighter("Cy", hp=501, current_hp=1)]
    table = cast("Mass Heal", "Bo", "Cy", friends=hurt)
    assert (table["Bo"].hp, table["Cy"].hp) == (501, 201)


def test_aid_raises_the_maximum_too():
    table = cast("Aid", "Bo", friends=[bo(current_hp=10)])
    assert (table["Bo"].hp, table["Bo"].max_hp) == (15, 55)


def test_there_are_ten_goodberries():
    table = on_herself("Goodberry", current_hp=1)
    for _ in range(10):
        play(on_to(table, "Ann"), "do Goodberry again", "Ann")
    assert table["Ann"].hp == 11
    assert "do Goodberry again" not in on_to(table, "Ann").offered


def test_beacon_of_hope_makes_healing_its_best():
    table = start(mage("Beacon of Hope", "Cure Wounds", current_hp=1), orc())
    play(table, "cast Beacon of Hope", "Ann", "no more")
    assert play(on_to(table, "Ann"), "cast Cure Wounds", "Ann")["Ann"].hp == 12


def test_heroism_gives_the_modifier_in_temporary_hit_points_each_turn():
    table = on_herself("Heroism")
    assert table["Ann"].temp_hp == 0
    assert on_to(table, "Ann")["Ann"].temp_hp == 3


def test_revivify_brings_back_the_dead_with_one_hit_point():
    table = start(orc(actions=hex_of(kills=True)), players(mage("Revivify"), bo()))
    play(on_to(play(table, "do Hex", "Bo"), "Ann"), "cast Revivify", "Bo")
    assert (table.fate("Bo"), table["Bo"].hp) == ("standing", 1)


@pytest.mark.parametrize(
    ("spell", "plight", "cured"),
    [
        ("Lesser Restoration", {"conditions": "paralyzed"}, True),
        ("Lesser Restoration", {"conditions": "charmed"}, False),
        ("Greater Restoration", {"conditions": "charmed"}, True),
        ("Protection from Poison", {"conditions": "poisoned"}, True),
        ("Remove Curse", {"grants": "no_healing", "tags": "curse"}, True),
        ("Remove Curse", {"conditions": "poisoned"}, False),
        ("Heal", {"conditions": "blinded"}, True),
        ("Calm Emotions: Composure", {"conditions": "frightened"}, True),
    ],
)
def test_cures(spell, plight, cured):
    table = start(orc(actions=hex_of(**plight)), [mage(spell.split(":")[0]), bo()])
    play(on_to(play(table, "do Hex", "Bo"), "Ann"), f"cast {spell}", "Bo")
    if "no more" in table.offered:
        play(table, "no more")
    assert ("Hex" not in has(table, "Bo")) == cured


@pytest.mark.parametrize(
    ("spell", "keys", "ac"),
    [
        ("Mage Armor", {"ac": 10}, 13),
        ("Mage Armor", {"ac": 11, "wears": "leather"}, 11),
        ("Barkskin", {"ac": 12}, 16),
        ("Barkskin", {"ac": 18}, 18),
        ("Haste", {}, 17),
    ],
)
def test_armour_class(spell, keys, ac):
    assert on_herself(spell, **keys)["Ann"].ac == ac


@pytest.mark.parametrize(
    ("spell", "feet"), [("Longstrider", 40), ("Haste", 60), ("Fly", 60), ("Gaseous Form", 10)]
)
def test_speed(spell, feet):
    assert 5 * on_herself(spell, orc(at=[9, 0]), at=[0, 0])["Ann"].speed == feet


def test_expeditious_retreat_dashes_at_once():
    assert on_herself("Expeditious Retreat", orc(at=[9, 0]), at=[0, 0]).reach() == 60


def test_haste_costs_a_turn_when_it_ends():
    table = play(cast("Haste", "Bo", friends=[bo()]), "end concentration")
    assert "attack Sword" not in on_to(table, "Bo").offered
    assert "attack Sword" in on_to(table, "Bo").offered


@pytest.mark.parametrize(
    ("spell", "foe", "d20"),
    [
        ("Blur", {}, DISADVANTAGE),
        ("Blur", {"senses": {"truesight": 60}}, STRAIGHT),
        ("Minor Illusion", {}, DISADVANTAGE),
        ("Silent Image", {}, DISADVANTAGE),
        ("Major Image", {"senses": {"blindsight": 60}}, STRAIGHT),
        ("Greater Invisibility", {}, DISADVANTAGE),
        ("Holy Aura", {}, DISADVANTAGE),
        ("Protection from Evil and Good", {"type": "aberration"}, DISADVANTAGE),
        ("Protection from Evil and Good", {"type": "giant"}, STRAIGHT),
        ("See Invisibility", {"conditions": "invisible"}, STRAIGHT),
        ("True Seeing", {"conditions": "invisible"}, STRAIGHT),
    ],
)
def test_how_a_foe_attacks_the_warded(spell, foe, d20):
    assert d20s(play(on_to(on_herself(spell, orc(**foe)), "Orc"), *STRIKE)) == [d20]


def test_an_illusory_screen_is_seen_through_after_one_attack():
    table = play(on_to(on_herself("Major Image", orc(multiattack=2)), "Orc"), *STRIKE)
    assert d20s(play(table, *STRIKE)) == [STRAIGHT]


@pytest.mark.parametrize(
    ("spell", "harm", "taken"),
    [
        ("Protection from Energy: Cold", "10 cold", 5),
        ("Protection from Energy: Cold", "10 fire", 10),
        ("Protection from Poison", "10 poison", 5),
        ("Fire Shield: Chill", "10 fire", 5),
        ("Mind Blank", "10 psychic", 0),
        ("Stoneskin", "10 slashing", 5),
        ("Gaseous Form", "10 piercing", 5),
    ],
)
def test_resistances(spell, harm, taken):
    foe = orc(attacks=[{"name": "Sword", "to_hit": 5, "damage": harm}])
    assert lost(play(on_to(on_herself(spell, foe), "Orc"), *STRIKE, d20=19), "Ann") == taken


def test_fire_shield_burns_whoever_hits():
    table = play(on_to(on_herself("Fire Shield: Warm"), "Orc"), *STRIKE, d20=19)
    assert (lost(table, "Orc"), table.last("Damaged").harms[0].type) == (2, "fire")


def test_each_duplicate_takes_one_blow():
    table = on_to(on_herself("Mirror Image", orc(multiattack=4)), "Orc")
    taken = [lost(play(table, *STRIKE, d20=11), "Ann") for _ in range(4)]
    assert taken == [0, 0, 0, 4]


@pytest.mark.parametrize(("d20", "taken"), [(FAILS, 0), (SAVES, 4)])
def test_sanctuary_turns_away_whoever_fails(d20, taken):
    table = on_to(on_herself("Sanctuary"), "Orc")
    assert lost(play(table, *STRIKE, d20=d20), "Ann") == taken


@pytest.mark.parametrize(
    ("spell", "target", "kept"), [("Cure Wounds", "Ann", True), ("Sacred Flame", None, False)]
)
def test_sanctuary_outlasts_a_kind_spell_only(spell, target, kept):
    table = play(start(mage("Sanctuary", spell), orc()), "cast Sanctuary", "Ann")
    play(on_to(table, "Ann"), f"cast {spell}", *filter(None, [target]))
    assert ("Sanctuary" in has(table, "Ann")) == kept


@pytest.mark.parametrize("before", [False, True])
def test_death_ward_saves_once(before):
    killer = orc(actions=hex_of(damage="60 force"))
    if before:
        table = start(players(mage({"name": "Death Ward", "cast_before": True})), killer)
    else:
        table = on_herself("Death Ward", killer)
    play(on_to(table, "Orc"), "do Hex", "Ann")
    assert (table["Ann"].hp, has(table, "Ann")) == (1, set())


@pytest.mark.parametrize(
    ("spell", "first", "second"),
    [
        ("Divine Favor", 5, 5),
        ("Branding Smite", 6, 4),
        ("Magic Weapon", 5, 5),
        ("Enlarge/Reduce: Enlarge", 5, 5),
    ],
)
def test_extra_damage_waits_for_a_hit(spell, first, second):
    table = on_to(on_herself(spell, multiattack=3), "Ann")
    taken = [lost(play(table, "attack Sword", "Orc", d20=d20), "Orc") for d20 in (2, 19, 19)]
    assert taken == [0, first, first + second]


def test_shillelagh_opens_an_attack_and_makes_it_magical():
    club = {"name": "Club", "to_hit": 5, "damage": "8 bludgeoning", "during": "Shillelagh"}
    table = start(mage("Shillelagh", attacks=[club]), orc(resistances="nonmagical"))
    assert "attack Club" not in table.offered
    assert lost(play(table, "cast Shillelagh", "attack Club", "Orc", d20=19), "Orc") == 8


def test_true_strike_helps_one_attack_on_the_next_turn():
    table = on_to(on_herself("True Strike", multiattack=2), "Ann")
    rolled = [d20s(play(table, "attack Sword", "Orc")) for _ in range(2)]
    assert rolled == [[ADVANTAGE], [STRAIGHT]]


def test_foresight_cast_beforehand_costs_the_slot_and_helps_everything():
    table = play(start(mage({"name": "Foresight", "cast_before": True}, "Fireball"), orc()))
    assert "cast Fireball (9)" not in table.offered
    assert d20s(play(table, "attack Sword", "Orc")) == [ADVANTAGE]
    assert d20s(play(on_to(table, "Orc"), *STRIKE)) == [DISADVANTAGE]


@pytest.mark.parametrize(
    ("spell", "damage"), [("Spiritual Weapon", 4), ("Arcane Sword", 3), ("Flame Blade", 3)]
)
def test_a_conjured_weapon_strikes_again_with_no_slot(spell, damage):
    table = on_to(cast(spell), "Ann")
    slots = list(table["Ann"].uses_left)
    play(table, f"do {spell} again", "Orc", d20=19)
    assert (lost(table, "Orc"), list(table["Ann"].uses_left)) == (damage, slots)
    assert ("dodge" in table.offered) == (spell != "Flame Blade")


@pytest.mark.parametrize(
    ("spell", "slot", "d20", "stopped"),
    [
        ("Fireball", "", 1, True),
        ("Cone of Cold", "", 11, False),
        ("Cone of Cold", "", 12, True),
        ("Cone of Cold", " (5)", 1, True),
    ],
)
def test_counterspell_needs_a_check_above_its_slot(spell, slot, d20, stopped):
    table = start(mage(spell, name="Orc"), mage("Counterspell"))
    play(table, f"cast {spell}", f"cast Counterspell{slot}", d20=d20)
    assert table.noted("countered") == ["Orc"] * stopped
    assert ("Ann" in table.offered) != stopped


def test_dispel_magic_ends_a_spell_and_its_concentration():
    table = play(start(mage("Blur", name="Orc"), mage("Dispel Magic")), "cast Blur")
    play(on_to(table, "Ann"), "cast Dispel Magic", "Orc")
    assert (has(table, "Orc"), table["Orc"].concentration) == (set(), -1)


@pytest.mark.parametrize(("spell", "squares"), [("Misty Step", 6), ("Dimension Door", 24)])
def test_teleporting(spell, squares):
    table = play(duel(spell, orc(at=[1, 0])), f"cast {spell}")
    assert f"to -{squares + 1},0" not in table.offered
    assert play(table, f"to -{squares},0").place("Ann") == (-squares, 0)
    assert table.waiting_for == "Ann: act"


@pytest.mark.parametrize(("answer", "taken"), [("cast Feather Fall", 0), (None, 3)])
def test_feather_fall_spares_a_friend_a_fall(answer, taken):
    flier = bo(at=[0, 1], speed={"fly": 30}, height=30)
    foe = orc(at=[5, 0], actions=hex_of(conditions="prone"))
    table = play(start(foe, [mage("Feather Fall", at=[0, 0]), flier]), "do Hex", "Bo")
    (refusal,) = [label for label in table.offered if not label.startswith("cast")]
    play(table, answer or refusal)
    assert (table["Bo"].height, lost(table, "Bo")) == (0, taken)


def test_pass_without_trace_adds_ten_to_stealth():
    table = duel("Pass without Trace", friends=[bo(conditions="invisible")])
    play(on_to(play(table, "cast Pass without Trace"), "Bo"), "hide")
    assert table.rolls[0].endswith("d20+10")


@pytest.mark.parametrize(
    ("spell", "slot", "count"),
    [
        ("Conjure Animals: Wolves", "", 8),
        ("Conjure Animals: Wolves", " (5)", 16),
        ("Conjure Animals: Dire wolves", " (4)", 2),
        ("Conjure Animals: Dire wolves", " (9)", 8),
        ("Conjure Woodland Beings", "", 4),
        ("Conjure Woodland Beings", " (9)", 12),
    ],
)
def test_the_conjured_come_and_go_with_concentration(spell, slot, count):
    table = play(duel(spell), f"cast {spell}{slot}")
    assert len(table.noted("appears")) == count
    assert len(play(table, "end concentration").noted("vanishes")) == count


def test_an_elemental_can_be_conjured_beforehand():
    spell = {"name": "Conjure Elemental", "cast_before": True}
    table = play(start(mage(spell), orc()))
    assert table.noted("appears") == ["Air Elemental"]
    assert sum(table["Ann"].spent) == 1


@pytest.mark.parametrize(
    ("spell", "targets", "sees_to"),
    [("Light", ["Ann"], 8), ("Produce Flame: Hold", [], 4), ("Daylight", ["Ann"], 24)],
)
def test_light_shows_those_near_in_the_dark(spell, targets, sees_to):
    cave = {"light": "dark", "grid": ["." * 30]}
    for x, seen in ((sees_to, True), (sees_to + 1, False)):
        own = caster(spell.split(":")[0], "Magic Missile", level=5, at=[0, 0])
        table = start(own, orc(at=[x, 0]), map=cave)
        play(table, f"cast {spell}", *targets)
        assert ("cast Magic Missile" in on_to(table, "Ann").offered) == seen
