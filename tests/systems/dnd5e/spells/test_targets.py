"""Whom a spell can work on, and what its caster must see."""

import pytest

from casters import cast, d20s, duel, has, lost, mage, on_to, play
from fifth import ADVANTAGE, DISADVANTAGE, STRAIGHT, bo, fighter, hex_of, orc, players, rat, start
from heroes import hero

FAR = [20, 0]
SPEECH = ["Command: Halt", "Suggestion: Leave", "Mass Suggestion: Leave"]


def can_cast(spell, foe, **keys):
    return f"cast {spell}" in start(mage(spell.split(":")[0], **keys), foe).offered


@pytest.mark.parametrize(
    ("spell", "works_on", "fails_on"), [("Hideous Laughter", 5, 4), ("Animal Friendship", 3, 4)]
)
def test_intelligence_decides(spell, works_on, fails_on):
    assert can_cast(spell, orc(type="beast", abilities={"int": works_on}))
    assert not can_cast(spell, orc(type="beast", abilities={"int": fails_on}))


@pytest.mark.parametrize("spell", SPEECH)
@pytest.mark.parametrize(
    ("mine", "theirs", "works"),
    [
        ("Common", "Giant", False),
        ("Common, Giant", "Giant", True),
        ("Common", "all", True),
        ("all", "Gnoll", True),
        ("all", "none", False),
        ("Ignan", "Terran", True),
    ],
)
def test_an_order_must_be_understood(spell, mine, theirs, works):
    assert can_cast(spell, orc(languages=theirs), languages=mine) == works


def test_mockery_must_be_heard_but_need_not_be_understood():
    assert can_cast("Vicious Mockery", orc(languages="none"))
    assert not can_cast("Vicious Mockery", orc(conditions="deafened"))


@pytest.mark.parametrize("spell", ["Hypnotic Pattern", "Color Spray"])
@pytest.mark.parametrize(
    ("keys", "caught"),
    [
        ({}, True),
        ({"conditions": "blinded"}, False),
        ({"traits": "Blind Beyond Blindsight", "senses": {"blindsight": 60}}, False),
    ],
)
def test_a_show_of_colours_needs_eyes(spell, keys, caught):
    table = cast(spell, "at Orc", foes=[orc(at=[3, 0], hp=5, **keys)])
    assert (spell in has(table, "Orc")) == caught


def test_nobody_sees_a_pattern_in_fog():
    table = start(mage("Hypnotic Pattern", at=[0, 0]), mage("Fog Cloud", name="Orc", at=FAR))
    on_to(play(on_to(table, "Orc"), "cast Fog Cloud", "at Orc"), "Ann")
    assert has(play(table, "cast Hypnotic Pattern", "at Orc"), "Orc") == set()


@pytest.mark.parametrize("grid", [False, True])
@pytest.mark.parametrize(
    "spell",
    [
        *("Misty Step", "Call Lightning", "Black Tentacles", "Guardian of Faith"),
        *("Chain Lightning", "Meteor Swarm", "Conjure Animals: Wolves"),
    ],
)
def test_the_blinded_see_no_place(spell, grid):
    here, there = ({"at": [0, 0]}, {"at": [3, 0]}) if grid else ({}, {})
    assert can_cast(spell, orc(**there), **here)
    assert not can_cast(spell, orc(**there), conditions="blinded", **here)
    assert can_cast(spell, orc(**there), conditions="blinded", senses={"blindsight": 30}, **here)


@pytest.mark.parametrize("spell", ["Dimension Door", "Fireball"])
def test_some_spells_need_no_sight(spell):
    assert can_cast(spell, orc(at=FAR), conditions="blinded", at=[0, 0])


def test_only_a_teleport_that_needs_no_sight_leaves_a_gullet():
    ann = mage("Misty Step", "Dimension Door", "Web", senses={"blindsight": 60})
    table = on_to(start(ann, orc(actions=hex_of(grants="swallowed", hostile=True))), "Orc")
    on_to(play(table, "do Hex", "Ann"), "Ann")
    assert not {"cast Misty Step", "cast Web"} & set(table.offered)
    assert has(play(table, "cast Dimension Door"), "Ann") == set()


@pytest.mark.parametrize(
    ("row", "senses", "squares"),
    [("....**..", {}, {4, 5}), ("........", {"darkvision": 15}, {1, 2, 3}), ("........", {}, None)],
)
def test_misty_step_in_the_dark_goes_only_where_one_sees(row, senses, squares):
    ann = mage("Misty Step", at=[0, 0], senses=senses)
    table = start(ann, orc(at=[7, 0]), map={"light": "dark", "grid": [row]})
    if squares is None:
        assert "cast Misty Step" not in table.offered
    else:
        offered = set(play(table, "cast Misty Step").offered) - {"to 0,0"}
        assert offered == {f"to {x},0" for x in squares}


def test_misty_step_goes_neither_into_fog_nor_out_of_it():
    table = on_to(
        play(
            start(mage("Misty Step", "Fog Cloud", at=[0, 0]), orc(at=[8, 0])),
            "cast Fog Cloud",
            "at Orc",
        ),
        "Ann",
    )
    play(table, "cast Misty Step")
    assert "to 3,0" in table.offered
    assert "to 4,0" not in table.offered
    on_to(play(table, "to 3,0", "move", "to 4,0"), "Ann")
    assert "cast Misty Step" not in table.offered


@pytest.mark.parametrize(("ceiling", "works"), [({}, True), ({"ceiling": 30}, False)])
def test_call_lightning_needs_room_for_its_cloud(ceiling, works):
    table = duel("Call Lightning", orc(at=[4, 0]), map={"grid": ["....."], **ceiling})
    assert ("cast Call Lightning" in table.offered) == works


@pytest.mark.parametrize(("y", "near"), [(6, True), (7, False)])
@pytest.mark.parametrize("spell", ["Hold Person (3)", "Command: Halt (2)"])
def test_some_targets_must_be_within_30_feet_of_each_other(spell, y, near):
    table = duel(spell.split(" (")[0], orc(at=[2, 0]), rat(at=[2, y]))
    play(table, f"cast {spell}", "Orc")
    assert ("Rat" in table.offered) == near


def test_mass_cure_wounds_reaches_to_the_far_side_of_its_sphere():
    table = duel("Mass Cure Wounds", orc(at=[0, 5]), friends=[bo(at=[18, 0])])
    assert "Ann" not in play(table, "cast Mass Cure Wounds", "Bo").offered


@pytest.mark.parametrize("spell", ["Entangle", "Grease"])
def test_what_lies_on_the_ground_catches_no_flier(spell):
    flier = orc(at=[5, 0], speed={"fly": 30}, height=5)
    assert cast(spell, "at Orc", foes=[flier]).conditions("Orc") == set()


def immune(*spells, **keys):
    return mage(*spells, name="Orc", traits="Limited Magic Immunity", **keys)


def test_limited_magic_immunity_goes_by_the_slot():
    for slot, damage in ((6, 0), (7, 9 * 2)):
        table = play(duel("Magic Missile", immune()), f"cast Magic Missile ({slot})")
        while "Orc" in table.offered:
            play(table, "Orc")
        assert lost(table, "Orc") == damage


def test_only_a_counterspell_above_level_6_is_offered_against_it():
    table = play(on_to(duel("Counterspell", immune("Blur")), "Orc"), "cast Blur")
    assert table.offered == [*(f"cast Counterspell ({slot})" for slot in (7, 8, 9)), "no"]


def test_its_own_spells_work_on_it_and_are_not_dispelled():
    table = on_to(play(on_to(duel("Dispel Magic", immune("Blur")), "Orc"), "cast Blur"), "Ann")
    assert has(play(table, "cast Dispel Magic", "Orc"), "Orc") == {"Blur"}


@pytest.mark.parametrize("spell", ["Web", "Spike Growth", "Silence"])
def test_a_zone_neither_slows_nor_silences_it(spell):
    table = on_to(cast(spell, "at Orc", foes=[immune("Blur", at=[10, 0])]), "Orc")
    assert (table.reach(), table.conditions("Orc")) == (30, set())
    assert "cast Blur" in table.offered


@pytest.mark.parametrize("spell", [("Sanctuary", "Ann"), ("Fire Shield: Warm",)])
def test_it_strikes_through_a_ward(spell):
    table = play(on_to(cast(*spell, foes=[immune()]), "Orc"), "attack Sword", "Ann", d20=10)
    assert (lost(table, "Ann"), lost(table, "Orc")) == (4, 0)


def test_a_spell_adds_no_damage_of_its_own_to_a_hit_on_it():
    table = play(cast("Divine Favor", foes=[immune()]), "attack Sword", "Orc", d20=10)
    assert lost(table, "Orc") == 4


def test_it_takes_none_of_the_points_of_sleep():
    table = cast("Sleep", "at Orc", foes=[immune(at=[9, 0], hp=3), rat(at=[9, 1], hp=4)])
    assert has(table, "Rat") == {"Sleep"}


@pytest.mark.parametrize(("x", "damage"), [(2, 1), (3, 0)])
def test_a_globe_stops_only_spells_from_outside(x, damage):
    foe = mage({"name": "Zap", "range": 60, "damage": 1}, name="Orc", at=[x, 0])
    table = on_to(cast("Globe of Invulnerability", foes=[foe]), "Orc")
    assert lost(play(table, "cast Zap", "Ann"), "Ann") == damage


def test_silence_stops_only_spells_with_words():
    foe = mage("Fire Bolt", "Hypnotic Pattern", name="Orc", at=FAR)
    table = on_to(cast("Silence", "at Orc", foes=[foe]), "Orc")
    assert "cast Hypnotic Pattern" in table.offered
    assert "cast Fire Bolt" not in table.offered


@pytest.mark.parametrize(
    ("monster", "d20"),
    [("stone golem", STRAIGHT), ("flesh golem", ADVANTAGE), ("gargoyle", DISADVANTAGE)],
)
def test_shatter_is_hard_on_the_inorganic(monster, d20):
    """A golem's Magic Resistance gives advantage."""
    table = duel("Shatter", {"use": monster, "at": [9, 0]})
    assert d20s(play(table, "cast Shatter", f"at {monster.title()}"))[0] == d20


def evoker(spell, *friends):
    ann = hero("wizard", 5, spells=[spell], at=[0, 0], hp=100)
    return start(players(ann, *friends), orc(at=[1, 0], hp=200))


def test_an_evoker_is_caught_in_its_own_fireball():
    table = play(evoker("Fireball", bo(at=[0, 1])), "cast Fireball", "at Orc")
    assert [lost(table, name) for name in ("Ann", "Bo", "Orc")] == [8, 0, 8]


def test_an_evoker_spares_one_more_than_the_spells_level_and_the_frailest_first():
    friends = [
        fighter(f"Bo {n}", hp=20 + n, at=at)
        for n, at in enumerate(([1, 1], [2, 1], [2, 0], [3, 0]))
    ]
    table = play(evoker("Shatter", *friends), "cast Shatter", "at Orc")
    assert [lost(table, f"Bo {n}") for n in range(4)] == [0, 0, 0, 3]
    table = play(evoker("Shatter", *friends), "cast Shatter (3)", "at Orc")
    assert [lost(table, f"Bo {n}") for n in range(4)] == [0, 0, 0, 0]


def test_an_evoker_spares_nobody_whom_it_cannot_see():
    table = evoker("Fireball", bo(at=[0, 1], conditions="invisible"))
    assert lost(play(table, "cast Fireball", "at Orc"), "Bo") == 8


def test_careful_spell_spares_as_many_as_the_charisma_modifier():
    spells = {"spells": ["Hypnotic Pattern"], "metamagic": ["careful"]}
    ann = hero("sorcerer", 5, abilities={"cha": 12}, at=[0, 0], **spells)
    table = start(players(ann, bo(at=[9, 1], hp=9), rat(at=[9, 2])), orc(at=[9, 0]))
    play(table, "cast Hypnotic Pattern: careful", "at Orc")
    assert [bool(has(table, name)) for name in ("Bo", "Rat", "Orc")] == [False, True, True]


@pytest.mark.parametrize(
    ("conditions", "d20"), [([], ADVANTAGE), (["blinded"], STRAIGHT), (["deafened"], STRAIGHT)]
)
def test_danger_sense_needs_eyes_and_ears(conditions, d20):
    foe = orc(actions=hex_of(save="dex", dc=10, damage=1))
    table = start(foe, players(hero("barbarian", 2, conditions=conditions)))
    assert d20s(play(table, "do Hex", "Ann")) == [d20]


@pytest.mark.parametrize(
    ("magical", "conditions"), [(True, set()), (False, {"paralyzed", "incapacitated"})]
)
def test_freedom_of_movement_stops_only_magical_paralysis(magical, conditions):
    foe = orc(actions=hex_of(conditions="paralyzed", magical=magical))
    table = on_to(cast("Freedom of Movement", "Ann", foes=[foe]), "Orc")
    assert play(table, "do Hex", "Ann").conditions("Ann") == conditions
