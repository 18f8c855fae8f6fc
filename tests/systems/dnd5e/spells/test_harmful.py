"""Spells that hurt or hinder. Every die but the d20 shows 1 unless a test says otherwise."""

import pytest

from casters import FAILS, HITS, MISSES, SAVES, cast, d20s, duel, has, lost, mage, on_to, play
from fifth import ADVANTAGE, DISADVANTAGE, END, STRAIGHT, bo, caster, fighter, orc, rat, start


@pytest.mark.parametrize(
    ("spell", "full", "saved"),
    [
        ("Acid Splash", 4, 0),
        ("Thunderwave", 2, 1),
        ("Shatter", 3, 1),
        ("Call Lightning", 3, 1),
        ("Blight", 8, 4),
        ("Ice Storm", 6, 3),
        ("Wall of Fire", 5, 2),
        ("Flame Strike", 8, 4),
        ("Insect Plague", 4, 2),
        ("Chain Lightning", 10, 5),
        ("Circle of Death", 8, 4),
        ("Disintegrate", 50, 0),
        ("Freezing Sphere", 10, 5),
        ("Harm", 14, 7),
        ("Sunbeam", 6, 3),
        ("Wall of Thorns", 7, 3),
        ("Delayed Blast Fireball", 12, 6),
        ("Finger of Death", 37, 18),
        ("Fire Storm", 7, 3),
        ("Feeblemind", 4, 4),
        ("Incendiary Cloud", 10, 5),
        ("Sunburst", 12, 6),
        ("Meteor Swarm", 40, 20),
    ],
)
def test_damage_with_and_without_a_save(spell, full, saved):
    for d20, damage in ((FAILS, full), (SAVES, saved)):
        assert cast(spell, d20=d20)["Orc"].hp == 200 - damage


@pytest.mark.parametrize(
    ("spell", "conditions"),
    [
        ("Charm Person", {"charmed"}),
        ("Entangle", {"restrained"}),
        ("Grease", {"prone"}),
        ("Hideous Laughter", {"prone", "incapacitated"}),
        ("Blindness/Deafness: Blindness", {"blinded"}),
        ("Blindness/Deafness: Deafness", {"deafened"}),
        ("Fear", {"frightened"}),
        ("Hypnotic Pattern", {"charmed", "incapacitated"}),
        ("Hold Monster", {"paralyzed", "incapacitated"}),
        ("Eyebite: Asleep", {"unconscious", "incapacitated", "prone"}),
        ("Sunbeam", {"blinded"}),
        ("Sunburst", {"blinded"}),
        ("Weird", {"frightened"}),
    ],
)
def test_conditions_come_only_with_a_failed_save(spell, conditions):
    assert cast(spell, d20=FAILS).conditions("Orc") == conditions
    assert cast(spell, d20=SAVES).conditions("Orc") == set()


@pytest.mark.parametrize(
    ("spell", "keys", "d20"),
    [
        ("Blight", {"type": "plant"}, DISADVANTAGE),
        ("Blight", {"type": "beast"}, STRAIGHT),
        ("Shatter", {"type": "construct"}, DISADVANTAGE),
        ("Sunbeam", {"type": "ooze"}, DISADVANTAGE),
        ("Sunburst", {"type": "undead"}, DISADVANTAGE),
        ("Shocking Grasp", {"wears": "metal"}, ADVANTAGE),
        ("Shocking Grasp", {"wears": "leather"}, STRAIGHT),
        ("Charm Person", {}, ADVANTAGE),
        ("Dominate Monster", {}, ADVANTAGE),
    ],
)
def test_some_targets_have_it_harder_or_easier(spell, keys, d20):
    assert d20s(cast(spell, foes=[orc(**keys)], d20=19)) == [d20]


@pytest.mark.parametrize(("type", "d20"), [("undead", DISADVANTAGE), ("giant", STRAIGHT)])
def test_chill_touch_stops_healing_and_spoils_an_undeads_aim(type, d20):
    troll = orc(type=type, traits=[{"name": "Regeneration", "amount": 10}])
    table = on_to(cast("Chill Touch", foes=[troll], d20=HITS), "Orc")
    assert (lost(table, "Orc"), table.noted("unaffected")) == (4, [])
    assert d20s(play(table, "attack Sword", "Ann")) == [d20]


@pytest.mark.parametrize(("d20", "at_once", "in_all"), [(HITS, 4, 6), (MISSES, 2, 2)])
def test_acid_arrow_burns_once_more_or_splashes(d20, at_once, in_all):
    table = cast("Acid Arrow", d20=d20)
    assert lost(on_to(table, "Orc"), "Orc") == at_once
    assert lost(on_to(on_to(on_to(table, "Ann"), "Orc"), "Ann"), "Orc") == in_all


def test_vampiric_touch_heals_half_and_can_be_used_again():
    table = start(mage("Vampiric Touch", current_hp=10), orc())
    play(table, "cast Vampiric Touch", "Orc", d20=HITS, face=4)
    play(on_to(table, "Ann"), "do Vampiric Touch again", "Orc", d20=HITS, face=4)
    assert (lost(table, "Orc"), table["Ann"].hp) == (24, 22)


@pytest.mark.parametrize(("d20", "most"), [(FAILS, 1), (SAVES, 20)])
def test_harm_leaves_one_hit_point_and_drains_on_a_failed_save(d20, most):
    table = cast("Harm", foes=[orc(hp=20)], d20=d20, face=6)
    assert (table["Orc"].hp, table["Orc"].max_hp) == (1, most)


def test_disintegrate_leaves_no_death_saves():
    table = start(mage("Disintegrate"), {"players": True, "fighters": [bo(), rat()]})
    assert play(table, "cast Disintegrate", "Bo").fate("Bo") == "dead"


@pytest.mark.parametrize(("hp", "fate"), [(100, "dead"), (101, "standing")])
def test_power_word_kill(hp, fate):
    table = cast("Power Word Kill", foes=[orc(hp=hp)])
    assert (table.fate("Orc"), table.rolls) == (fate, [])


def test_power_word_stun_allows_a_save_only_later():
    assert cast("Power Word Stun", foes=[orc(hp=151)]).conditions("Orc") == set()
    table = cast("Power Word Stun", foes=[orc(hp=150)], d20=20)
    assert "stunned" in on_to(table, "Ann", d20=FAILS).conditions("Orc")
    assert on_to(table, "Ann", d20=SAVES).conditions("Orc") == set()


@pytest.mark.parametrize(
    ("keys", "fate", "conditions"),
    [
        ({"hp": 51}, "standing", set()),
        ({"hp": 50}, "standing", {"deafened"}),
        ({"hp": 40}, "standing", {"deafened", "blinded"}),
        ({"hp": 30}, "standing", {"deafened", "blinded", "stunned", "incapacitated"}),
        ({"hp": 20}, "dead", set()),
        ({"hp": 200, "type": "fiend"}, "lost", set()),
    ],
)
def test_divine_word_goes_by_hit_points(keys, fate, conditions):
    table = cast("Divine Word", "Orc", foes=[orc(**keys), rat()])
    assert (table.fate("Orc"), table.conditions("Orc")) == (fate, conditions)


def test_sleep_takes_the_weakest_first_and_passes_over_undead():
    foes = [orc(hp=14), rat(hp=5), bo(hp=2, type="undead"), fighter("Elk", hp=15)]
    foes = [{**foe, "at": [10, y]} for y, foe in enumerate(foes)]
    table = cast("Sleep", "at Rat", foes=foes, face=4)
    asleep = [name for name in table.names if "unconscious" in table.conditions(name)]
    assert asleep == ["Orc", "Rat"]


def test_color_spray_blinds_for_a_round_with_no_save():
    table = cast("Color Spray", foes=[orc(hp=6)])
    assert on_to(table, "Orc").conditions("Orc") == {"blinded"}
    assert on_to(table, "Orc").conditions("Orc") == set()
    assert cast("Color Spray", foes=[orc(hp=7)]).conditions("Orc") == set()


@pytest.mark.parametrize(("slot", "caught"), [("", 4), (" (7)", 5)])
def test_chain_lightning_leaps_to_three_more_and_to_no_friend(slot, caught):
    foes = [fighter(f"Foe {y}", at=[10, y]) for y in range(6)]
    table = duel("Chain Lightning", *foes, friends=[bo(at=[9, 0])])
    play(table, f"cast Chain Lightning{slot}", "at Foe 0")
    assert [name for name in table.names if lost(table, name)] == table.names[2 : 2 + caught]


def test_thunderwave_pushes_ten_feet_on_a_failed_save():
    for d20, x in ((FAILS, 3), (SAVES, 1)):
        assert cast("Thunderwave", "at Orc", foes=[orc(at=[1, 0])], d20=d20).place("Orc") == (x, 0)


@pytest.mark.parametrize(("word", "x"), [("Flee", 15), ("Approach", 1), ("Halt", 3)])
def test_a_command_takes_one_turn(word, x):
    table = on_to(cast(f"Command: {word}", foes=[orc(at=[3, 0])]), "Ann")
    assert max(map(abs, table.place("Orc"))) == x
    assert "dodge" in on_to(table, "Orc").offered


@pytest.mark.parametrize(
    "spell",
    ["Suggestion: Stand aside", "Mass Suggestion: Stand aside", "Calm Emotions: Indifference"],
)
def test_the_swayed_do_not_attack_until_they_are_hurt(spell):
    table = on_to(cast(spell), "Orc")
    assert "attack Sword" not in table.offered
    play(on_to(table, "Ann"), "attack Sword", "Orc", d20=19)
    assert "attack Sword" in on_to(table, "Orc").offered


def test_calm_ends_when_a_friend_is_hurt():
    table = cast("Calm Emotions: Indifference", "Orc", foes=[orc(), rat()])
    assert has(on_to(table, "Ann"), "Orc") == {"Calm Emotions"}
    assert has(play(table, "attack Sword", "Rat", d20=19), "Orc") == set()


@pytest.mark.parametrize("spell", ["Suggestion: Leave", "Hypnotic Pattern", "Irresistible Dance"])
def test_whoever_cannot_be_charmed_is_not_swayed(spell):
    table = duel(spell, orc(condition_immunities="charmed"))
    if f"cast {spell}" in table.offered:
        play(table, f"cast {spell}")
    assert has(table, "Orc") == set()


def test_fear_allows_a_save_only_out_of_sight():
    # Someone who cannot run stays in the brawl.
    table = on_to(cast("Fear", foes=[orc(speed=0)]), "Ann", d20=SAVES)
    assert (table.rolls, table.conditions("Orc")) == ([], {"frightened"})
    table = on_to(cast("Fear", foes=[orc(speed=0, conditions="blinded")]), "Ann", d20=SAVES)
    assert table.conditions("Orc") == {"blinded"}


@pytest.mark.parametrize("spell", ["Phantasmal Killer", "Weird"])
def test_a_phantasm_hurts_on_each_failed_save_and_ends_on_a_success(spell):
    table = cast(spell)
    assert lost(table, "Orc") == 0
    assert lost(on_to(table, "Ann", d20=FAILS), "Orc") == 4
    assert (lost(on_to(table, "Ann", d20=SAVES), "Orc"), has(table, "Orc")) == (4, set())


@pytest.mark.parametrize(("last", "conditions"), [(SAVES, set()), (FAILS, {"blinded"})])
def test_contagion_is_settled_by_three_saves_of_a_kind(last, conditions):
    table = cast("Contagion: Blinding sickness", d20=19)
    for d20 in (SAVES, FAILS, SAVES, FAILS, last):
        assert table.conditions("Orc") == {"blinded"}
        on_to(table, "Ann", d20=d20)
    assert (on_to(table, "Ann", d20=SAVES).rolls, table.conditions("Orc")) == ([], conditions)


def test_flesh_to_stone_petrifies_on_the_third_failure_after_the_first():
    table = cast("Flesh to Stone", "Orc", foes=[orc(), rat()])
    for _ in range(3):
        assert table.conditions("Orc") == {"restrained"}
        on_to(table, "Ann", d20=FAILS)
    assert "petrified" in table.conditions("Orc")


@pytest.mark.parametrize(
    ("spell", "damage"), [("Ray of Enfeeblement", 5), ("Enlarge/Reduce: Reduce", 7)]
)
def test_a_weakened_foe_deals_less(spell, damage):
    strong = orc(abilities={"str": 16}, weapons=["longsword"], shield=True)
    table = on_to(cast(spell, foes=[strong], d20=FAILS), "Orc")
    # 8 on the d8 and 3 for Strength: halved, or less 4 on the d4.
    play(table, "attack Longsword", "Ann", d20=19, face=8)
    assert lost(table, "Ann") == damage


def test_slow_lowers_armour_class_and_speed_and_leaves_one_attack():
    table = on_to(cast("Slow", "at Orc", foes=[orc(at=[1, 0], multiattack=2)]), "Orc")
    assert (table["Orc"].ac, table.reach()) == (13, 15)
    assert "attack Sword" not in play(table, "attack Sword", "Ann").offered


@pytest.mark.parametrize(("d20", "acts"), [(SAVES, True), (FAILS, False)])
def test_a_curse_of_stupor_wastes_the_action_on_a_failed_save(d20, acts):
    table = on_to(cast("Bestow Curse: Stupor"), "Orc", d20=d20)
    assert ("attack Sword" in table.offered) == acts


@pytest.mark.parametrize("spell", ["Bestow Curse: Pain", "Hunter's Mark"])
def test_a_mark_adds_a_die_to_the_casters_hits_only(spell):
    table = on_to(cast(spell, "Orc", friends=[bo()]), "Bo")
    assert lost(play(table, "attack Sword", "Orc", d20=19), "Orc") == 4
    assert lost(play(on_to(table, "Ann"), "attack Sword", "Orc", d20=19), "Orc") == 4 + 5


def test_hunters_mark_moves_only_when_its_quarry_is_down():
    table = on_to(cast("Hunter's Mark", "Orc", foes=[orc(hp=5), rat()]), "Ann")
    assert "do Hunter's Mark again" not in table.offered
    assert "do Hunter's Mark again" not in play(table, "attack Sword", "Orc", d20=19).offered
    assert has(play(on_to(table, "Ann"), "do Hunter's Mark again", "Rat"), "Rat") == {
        "Hunter's Mark"
    }


def test_heat_metal_burns_again_on_later_turns_and_spoils_attacks():
    table = cast("Heat Metal", foes=[orc(wears="metal")])
    assert "do Heat Metal again" not in table.offered
    assert d20s(play(on_to(table, "Orc"), "attack Sword", "Ann")) == [DISADVANTAGE]
    assert lost(play(on_to(table, "Ann"), "do Heat Metal again", "Orc"), "Orc") == 4
    assert "cast Heat Metal" not in duel("Heat Metal", {"use": "wolf"}).offered


def test_faerie_fire_shows_the_invisible():
    table = cast("Faerie Fire", foes=[orc(conditions="invisible")])
    assert d20s(play(on_to(table, "Ann"), "attack Sword", "Orc")) == [ADVANTAGE]


@pytest.mark.parametrize("spell", ["Banishment", "Resilient Sphere", "Maze"])
def test_the_banished_are_out_of_reach_until_concentration_ends(spell):
    table = on_to(cast(spell, "Orc", foes=[orc(), rat()]), "Ann")
    assert "Orc" not in play(table, "attack Sword").offered
    play(table, "Rat", "end concentration")
    assert "attack Sword" in on_to(table, "Orc").offered


@pytest.mark.parametrize(("spell", "way", "dc"), [("Maze", "int", 20), ("Entangle", "str", 17)])
def test_a_check_gets_one_out(spell, way, dc):
    for d20, free in ((dc - 1, False), (dc, True)):
        table = on_to(cast(spell), "Orc")
        (escape,) = [label for label in table.offered if label.startswith("escape")]
        assert play(table, escape, d20=d20).last("Checked").check == way
        assert (spell not in has(table, "Orc")) == free


def test_the_dominated_change_sides_and_save_again_when_hurt():
    table = cast("Dominate Person", "Orc", foes=[orc(), rat()])
    assert table["Orc"].side == table["Ann"].side
    play(on_to(table, "Rat"), "attack Sword", "Orc", d20=SAVES)
    assert table["Orc"].side == table["Rat"].side


def test_confusion_can_waste_a_turn():
    table = on_to(cast("Confusion"), "Ann", face=2)
    assert table.noted("does nothing") == ["Orc"]


def test_feeblemind_ends_spellcasting():
    table = cast("Feeblemind", foes=[caster("Fire Bolt", name="Orc")])
    assert "cast Fire Bolt" not in on_to(table, "Orc").offered


@pytest.mark.parametrize(("d20", "fate"), [(FAILS, "lost"), (SAVES, "standing")])
def test_plane_shift_needs_a_hit_and_a_failed_save(d20, fate):
    assert cast("Plane Shift", d20=d20).fate("Orc") == fate


def test_dispel_evil_wards_until_it_is_spent_on_a_dismissal():
    fiends = [orc(type="fiend"), rat(type="fiend")]
    table = on_to(cast("Dispel Evil and Good: Dismissal", foes=fiends), "Orc")
    assert d20s(play(table, "attack Sword", "Ann")) == [DISADVANTAGE]
    play(on_to(table, "Ann"), "do Dispel Evil and Good: Dismissal again", "Orc", d20=FAILS)
    assert (table.fate("Orc"), has(table, "Ann")) == ("lost", set())


def test_telekinesis_holds_a_foe_aloft_and_then_drops_it():
    table = cast("Telekinesis", foes=[orc(at=[5, 0])], d20=10)
    assert [event.check for event in table.fight.events if hasattr(event, "check")] == [
        "wis",
        "str",
    ]
    assert (table.conditions("Orc"), table["Orc"].height) == ({"restrained"}, 6)
    play(on_to(table, "Ann"), END)
    assert (lost(table, "Orc"), table.conditions("Orc")) == (3, {"prone"})


def test_levitate_lifts_twenty_feet_and_lets_down_gently():
    table = cast("Levitate: Foe", foes=[orc(at=[5, 0])])
    assert (table["Orc"].height, table["Orc"].speed) == (4, 0)
    play(table, "end concentration")
    assert (table["Orc"].height, lost(table, "Orc")) == (0, 0)
