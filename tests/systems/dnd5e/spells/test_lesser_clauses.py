"""The lesser clauses of spells, and the spells that are seldom cast in a fight."""

import pytest

import holmgang
from casters import FAILS, SAVES, cast, d20s, duel, has, lost, mage, on_to, play
from fifth import ADVANTAGE, STRAIGHT, bo, hex_of, orc, rat, start
from scripted import encounter


def beforehand(spell, foe=None, **keys):
    return play(start(mage({"name": spell, "cast_before": True}, **keys), foe or orc()))


def finished(table, spell):
    """Only the last turn of a long casting is played."""
    play(table, f"cast {spell}")["Ann"].casting = 1
    return play(on_to(table, "Ann"), "yes")


@pytest.mark.parametrize("spell", ["Animal Friendship", "Dominate Beast"])
def test_only_a_beast_is_charmed(spell):
    beast = orc(type="beast", abilities={"int": 3})
    for d20, conditions in ((FAILS, {"charmed"}), (SAVES, set())):
        assert cast(spell, foes=[beast], d20=d20).conditions("Orc") == conditions
    assert f"cast {spell}" not in duel(spell).offered


def test_animate_dead_needs_a_dead_humanoid():
    table = start(mage("Animate Dead", actions=hex_of(kills=True, time="free")), [orc(), rat()])
    assert "cast Animate Dead" not in table.offered
    finished(play(table, "do Hex", "Orc"), "Animate Dead")
    assert table.noted("appears") == ["Zombie"]


@pytest.mark.parametrize(("slot", "count"), [("", 1), (" (6)", 2), (" (8)", 3)])
def test_minor_elementals_take_a_minute(slot, count):
    table = finished(duel("Conjure Minor Elementals"), f"Conjure Minor Elementals{slot}")
    assert len(table.noted("appears")) == count


def test_regenerate_heals_at_once_and_then_a_point_a_turn():
    table = play(finished(start(mage("Regenerate", current_hp=1), orc()), "Regenerate"), "Ann")
    assert table["Ann"].hp == 1 + 4 + 15
    assert on_to(table, "Ann")["Ann"].hp == 21


def test_a_heroes_feast_raises_the_maximum_and_stops_poison_and_fear():
    table = beforehand(
        "Heroes' Feast", orc(actions=hex_of(damage="9 poison", conditions="frightened"))
    )
    play(on_to(table, "Orc"), "do Hex", "Ann")
    assert (table["Ann"].hp, table["Ann"].max_hp, table.conditions("Ann")) == (61, 61, set())


@pytest.mark.parametrize(("beast", "d20", "points"), [("Cat", ADVANTAGE, 0), ("Bear", STRAIGHT, 2)])
def test_enhance_ability_helps_the_checks_of_one_ability(beast, d20, points):
    table = cast(f"Enhance Ability: {beast}", "Bo", friends=[bo(conditions="invisible")])
    assert (d20s(play(on_to(table, "Bo"), "hide")), table["Bo"].temp_hp) == ([d20], points)


@pytest.mark.parametrize(
    ("spell", "sees_to"),
    [(("Darkvision", "Ann"), 12), (("Continual Flame", "Ann"), 8), (("Flame Blade",), 4)],
)
def test_how_far_one_sees_in_the_dark(spell, sees_to):
    for x, seen in ((sees_to, True), (sees_to + 1, False)):
        own = mage(spell[0], "Magic Missile", at=[0, 0])
        table = start(own, orc(at=[x, 0]), map={"light": "dark", "grid": ["." * 15]})
        play(table, f"cast {spell[0]}", *spell[1:])
        assert ("cast Magic Missile" in on_to(table, "Ann").offered) == seen


def test_darkvision_does_not_pierce_magical_darkness():
    table = start(mage("Darkvision", "Darkness", "Magic Missile", at=[0, 0]), orc(at=[9, 0]))
    on_to(play(table, "cast Darkvision", "Ann"), "Ann")
    assert "cast Magic Missile" not in on_to(play(table, "cast Darkness", "at Orc"), "Ann").offered


def test_teleport_crosses_walls():
    table = start(mage("Teleport", at=[0, 0]), orc(at=[5, 0]), map={"grid": ["..#..."]})
    assert play(table, "cast Teleport", "to 4,0").place("Ann") == (4, 0)


@pytest.mark.parametrize(("type", "conditions"), [("fiend", set()), ("dragon", {"frightened"})])
def test_protection_from_evil_stops_a_fiends_terror(type, conditions):
    foe = orc(type=type, actions=hex_of(conditions="frightened"))
    table = on_to(cast("Protection from Evil and Good", "Ann", foes=[foe]), "Orc")
    assert play(table, "do Hex", "Ann").conditions("Ann") == conditions


@pytest.mark.parametrize("condition", ["paralyzed", "restrained"])
def test_freedom_of_movement_stops_what_holds(condition):
    foe = orc(actions=hex_of(conditions=condition, magical=True))
    table = on_to(cast("Freedom of Movement", "Ann", foes=[foe]), "Orc")
    assert play(table, "do Hex", "Ann").conditions("Ann") == set()


@pytest.mark.parametrize("spell", ["Fear", "Command: Drop"])
def test_whoever_fails_drops_its_weapon(spell):
    for d20, dropped in ((FAILS, True), (SAVES, False)):
        table = cast(spell, foes=[orc(weapons=["mace"])], d20=d20)
        play(table, "end turn")
        assert ("Orc drops Mace" in table.told()) == dropped


@pytest.mark.parametrize(("d20", "damage"), [(FAILS, 64), (SAVES, 32)])
def test_blight_does_its_worst_to_a_plant(d20, damage):
    assert lost(cast("Blight", foes=[orc(type="plant", hp=200)], d20=d20), "Orc") == damage


@pytest.mark.parametrize(("d20", "kept"), [(FAILS, False), (SAVES, True)])
def test_sleet_storm_breaks_concentration(d20, kept):
    table = start(mage("Blur", name="Orc", at=[20, 0]), mage("Sleet Storm", at=[0, 0]))
    play(on_to(play(table, "cast Blur"), "Ann"), "cast Sleet Storm", "at Orc")
    assert ("Blur" in has(on_to(table, "Orc", d20=d20), "Orc")) == kept


def test_sleet_storm_asks_one_save_of_someone_with_no_spell():
    table = cast("Sleet Storm", "at Orc", foes=[orc(at=[20, 0])])
    assert len(on_to(table, "Orc").rolls) == 1


def test_eyebite_leaves_alone_whoever_has_saved():
    table = on_to(cast("Eyebite: Asleep", d20=SAVES), "Ann")
    assert play(table, "do Eyebite: Asleep again", "Orc", d20=FAILS).conditions("Orc") == set()


@pytest.mark.parametrize(("slot", "taken"), [("", 8), (" (7)", 0)])
def test_a_globe_stops_one_level_more_for_each_higher_slot(slot, taken):
    table = duel("Globe of Invulnerability", mage("Circle of Death", name="Orc", at=[19, 0]))
    on_to(play(table, f"cast Globe of Invulnerability{slot}"), "Orc")
    assert lost(play(table, "cast Circle of Death", "at Ann"), "Ann") == taken


def test_spider_climb_crosses_a_pit():
    table = start(mage("Spider Climb", at=[0, 0]), orc(at=[7, 0]), map={"grid": [".._....."]})
    assert "to 3,0" not in play(table, "move").offered
    play(table, "to 0,0", "cast Spider Climb", "Ann", "move", "to 3,0")
    assert table.place("Ann") == (3, 0)


@pytest.mark.parametrize(
    ("type", "d20", "conditions"),
    [("undead", FAILS, {"blinded"}), ("fiend", SAVES, set()), ("giant", FAILS, set())],
)
def test_holy_aura_blinds_the_unholy_who_hit(type, d20, conditions):
    table = on_to(cast("Holy Aura", "Bo", foes=[orc(type=type)], friends=[bo()]), "Orc")
    assert play(table, "attack Sword", "Bo", d20=d20).conditions("Orc") == conditions
    assert lost(table, "Bo") == 4
    assert play(on_to(table, "Ann"), "end concentration").conditions("Orc") == set()


@pytest.mark.parametrize(("d20", "taken"), [(SAVES + 1, 4), (SAVES + 2, 0)])
def test_slow_takes_two_from_dexterity_saves(d20, taken):
    table = play(start(mage("Slow", "Sacred Flame"), orc()), "cast Slow", "Orc")
    assert lost(play(on_to(table, "Ann"), "cast Sacred Flame", "Orc", d20=d20), "Orc") == taken


def test_greater_restoration_gives_back_a_drained_maximum():
    wight = orc(actions=hex_of(damage="9 necrotic", drains=True))
    table = play(start(wight, mage("Greater Restoration")), "do Hex", "Ann")
    assert table["Ann"].max_hp == 41
    play(on_to(table, "Ann"), "cast Greater Restoration", "Ann")
    assert (table["Ann"].hp, table["Ann"].max_hp) == (41, 50)


@pytest.mark.parametrize(("count", "banished"), [(1, 0), (2, 1)])
def test_smart_does_not_banish_the_last_foe(count, banished):
    ogres = orc(count=count, hp=200, attacks=[{"name": "Club", "to_hit": -9, "damage": 40}])
    own = mage("Banishment", attacks=[], spending="freely", initiative=30, hp=500)
    story = str(
        holmgang.fight(encounter("dnd5e", own, ogres, tactics="smart", round_limit=1), seed=1)
    )
    assert sum(line.count("Orc") for line in story.splitlines() if "goes to" in line) == banished
