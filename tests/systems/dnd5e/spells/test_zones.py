"""Spells that lie on the ground. Every die but the d20 shows 1."""

import pytest

from casters import FAILS, SAVES, cast, d20s, duel, has, lost, mage, on_to, play
from fifth import DISADVANTAGE, STRAIGHT, bo, orc, rat, start


def laid(spell, **dice):
    return cast(spell, "at Orc", foes=[orc(at=[5, 0], hp=200)], **dice)


@pytest.mark.parametrize(
    ("spell", "at_once", "at_start", "at_end"),
    [
        ("Flaming Sphere", 0, 0, 2),
        ("Moonbeam", 0, 2, 0),
        ("Spike Growth", 0, 0, 0),
        ("Black Tentacles", 0, 3, 0),
        ("Guardian of Faith", 0, 0, 0),
        ("Wall of Fire", 5, 0, 5),
        ("Cloudkill", 0, 5, 0),
        ("Insect Plague", 4, 0, 4),
        ("Blade Barrier", 0, 6, 0),
        ("Wall of Thorns", 7, 0, 7),
        ("Incendiary Cloud", 10, 0, 10),
    ],
)
def test_when_a_zone_strikes_one_who_stays(spell, at_once, at_start, at_end):
    table = laid(spell)
    assert lost(table, "Orc") == at_once
    assert lost(on_to(table, "Orc"), "Orc") == at_once + at_start
    assert lost(on_to(table, "Ann"), "Orc") == at_once + at_start + at_end


@pytest.mark.parametrize(
    ("spell", "condition"),
    [("Web", "restrained"), ("Black Tentacles", "restrained"), ("Sleet Storm", "prone")],
)
def test_a_zone_catches_whoever_starts_a_turn_in_it(spell, condition):
    for d20, conditions in ((FAILS, {condition}), (SAVES, set())):
        table = laid(spell)
        assert table.conditions("Orc") == set()
        assert on_to(table, "Orc", d20=d20).conditions("Orc") == conditions


def test_spike_growth_wounds_for_each_square_and_halves_the_pace():
    table = on_to(laid("Spike Growth"), "Orc")
    assert "to 1,0" not in play(table, "move").offered
    assert lost(play(table, "to 2,0"), "Orc") == 3 * 2


def test_spirit_guardians_follow_the_caster_and_spare_friends():
    table = cast("Spirit Guardians", foes=[orc(at=[6, 0])], friends=[bo(at=[0, 1])])
    assert lost(on_to(table, "Ann"), "Orc") == 0
    on_to(play(table, "move", "to 3,0"), "Orc")
    assert (lost(table, "Orc"), lost(table, "Bo"), lost(table, "Ann")) == (3, 0, 0)


def test_walking_into_a_zone_is_struck_once_a_turn():
    table = on_to(cast("Spirit Guardians", foes=[orc(at=[4, 0])]), "Orc")
    assert lost(play(table, "move", "to 2,0"), "Orc") == 3


def test_a_flaming_sphere_rams_one_creature():
    table = cast("Flaming Sphere", "at Orc", foes=[orc(at=[5, 0]), rat(at=[5, 1])])
    play(table, "do Flaming Sphere again", "at Rat")
    assert (lost(table, "Orc"), lost(table, "Rat")) == (0, 2)


def test_a_moonbeam_is_moved_with_an_action():
    table = cast("Moonbeam", "at Orc", foes=[orc(at=[5, 0]), rat(at=[10, 0])])
    play(on_to(table, "Ann"), "do Moonbeam again", "at Rat")
    assert "dodge" not in table.offered
    assert (lost(on_to(table, "Ann"), "Orc"), lost(table, "Rat")) == (2, 2)


@pytest.mark.parametrize(("d20", "blows"), [(FAILS, [20] * 3), (SAVES, [10] * 6)])
def test_a_guardian_of_faith_strikes_once_a_turn_at_movers_until_it_has_dealt_60(d20, blows):
    table = laid("Guardian of Faith")
    for turn in range(1, 8):
        play(on_to(table, "Orc"), "move", "to 6,0", "move", "to 5,0", d20=d20)
        assert lost(table, "Orc") == sum(blows[:turn])


@pytest.mark.parametrize(
    ("keys", "acts"), [({}, False), ({"condition_immunities": "poisoned"}, True)]
)
def test_stinking_cloud_takes_the_action(keys, acts):
    table = on_to(cast("Stinking Cloud", "at Orc", foes=[orc(at=[9, 0], **keys)]), "Orc")
    assert ("dodge" in table.offered) == acts


@pytest.mark.parametrize(
    ("spell", "senses", "d20"),
    [
        ("Fog Cloud", {}, STRAIGHT),
        ("Darkness", {"darkvision": 120}, STRAIGHT),
        ("Darkness", {"truesight": 120}, DISADVANTAGE),
        ("Fog Cloud", {"truesight": 120}, STRAIGHT),
    ],
)
def test_in_fog_or_darkness_neither_sees_the_other(spell, senses, d20):
    foe = orc(at=[9, 0], senses=senses)
    table = start(mage(spell, "Fire Bolt", "Magic Missile", at=[0, 0]), foe)
    on_to(play(table, f"cast {spell}", "at Orc"), "Ann")
    assert "cast Magic Missile" not in table.offered
    assert d20s(play(table, "cast Fire Bolt", "Orc")) == [d20]


@pytest.mark.parametrize(("slot", "caught"), [("", False), (" (5)", True)])
def test_confusion_widens_with_the_slot(slot, caught):
    table = duel("Confusion", orc(at=[9, 0]), rat(at=[12, 0]))
    assert bool(has(play(table, f"cast Confusion{slot}", "at Orc"), "Rat")) == caught


def test_silence_stops_casting_until_one_walks_out():
    table = on_to(cast("Silence", "at Orc", foes=[mage("Fire Bolt", name="Orc", at=[9, 0])]), "Orc")
    assert ("cast Fire Bolt" in table.offered, table.conditions("Orc")) == (False, {"deafened"})
    assert "cast Fire Bolt" in play(table, "move", "to 14,0").offered


@pytest.mark.parametrize(("spell", "taken"), [("Cone of Cold", 0), ("Circle of Death", 8)])
def test_a_globe_stops_spells_up_to_level_five(spell, taken):
    table = cast("Globe of Invulnerability", foes=[mage(spell, name="Orc", at=[9, 0])])
    assert lost(play(on_to(table, "Orc"), f"cast {spell}", "at Ann"), "Ann") == taken


def test_a_globe_is_not_pierced_by_a_higher_slot():
    table = cast("Globe of Invulnerability", foes=[mage("Fireball", name="Orc", at=[9, 0])])
    assert lost(play(on_to(table, "Orc"), "cast Fireball (6)", "at Ann"), "Ann") == 0


def test_dancing_lights_show_a_foe_in_the_dark():
    own = mage("Dancing Lights", "Magic Missile", at=[0, 0])
    table = start(own, orc(at=[9, 0]), map={"light": "dark", "grid": ["." * 12]})
    assert "cast Magic Missile" not in table.offered
    play(table, "cast Dancing Lights", "at Orc")
    assert "cast Magic Missile" in on_to(table, "Ann").offered


def test_freedom_of_movement_crosses_difficult_ground():
    own = mage("Freedom of Movement", at=[0, 0])
    table = start(mage("Spike Growth", name="Orc", at=[9, 0]), own)
    on_to(play(table, "cast Spike Growth", "at Ann"), "Ann")
    assert "to -4,0" not in play(table, "move").offered
    assert play(table, "to 0,0", "cast Freedom of Movement", "Ann").reach() == 30
