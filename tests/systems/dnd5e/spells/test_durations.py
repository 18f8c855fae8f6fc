"""How spells go on after the casting, and how they end. Every die but the d20 shows 1."""

import pytest

from casters import FAILS, SAVES, cast, d20s, duel, has, lost, mage, on_to, play
from fifth import ADVANTAGE, DISADVANTAGE, END, STRAIGHT, bo, hex_of, orc, players, rat, start
from heroes import hero


def rounds(table, count):
    for _ in range(count):
        on_to(table, "Ann")
    return table


@pytest.mark.parametrize(
    ("type", "conditions", "fate"),
    [
        ("fiend", set(), "lost"),
        ("elemental", set(), "lost"),
        ("giant", {"incapacitated"}, "standing"),
    ],
)
def test_a_minute_of_banishment_is_for_good_for_a_native_of_another_plane(type, conditions, fate):
    table = rounds(cast("Banishment", "Orc", foes=[orc(type=type), rat()]), 9)
    assert (has(table, "Orc"), table.conditions("Orc")) == ({"Banishment"}, conditions)
    assert (rounds(table, 1).fate("Orc"), has(table, "Orc")) == (fate, set())


def test_a_fiend_comes_back_if_banishment_ends_early():
    table = rounds(cast("Banishment", "Orc", foes=[orc(type="fiend"), rat()]), 9)
    rounds(play(table, "end concentration"), 2)
    assert (table.fate("Orc"), has(table, "Orc")) == ("standing", set())


def test_the_banished_neither_walk_nor_teleport_nor_fall():
    foe = mage("Dimension Door", name="Orc", type="fiend", at=[3, 0], speed={"fly": 30}, height=10)
    table = on_to(cast("Banishment", foes=[foe]), "Orc")
    assert (table.reach(), table["Orc"].height) == (0, 2)
    assert "cast Dimension Door" not in table.offered


def test_damage_gives_a_save_with_advantage_against_laughter():
    table = on_to(cast("Hideous Laughter"), "Ann")
    assert d20s(table) == [STRAIGHT]
    assert d20s(play(table, "attack Sword", "Orc", d20=12)) == [ADVANTAGE, ADVANTAGE]


def test_a_command_is_obeyed_on_the_targets_own_turn():
    table = cast("Command: Grovel")
    assert table.conditions("Orc") == set()
    assert (play(table, END).turn, table.conditions("Orc")) == ("Ann", {"prone"})
    assert "stand up" in on_to(table, "Orc").offered


def test_a_flier_who_is_told_to_halt_stays_aloft():
    table = cast("Command: Halt", foes=[orc(at=[3, 0], speed={"fly": 30}, height=20)])
    assert (play(table, END).turn, table["Orc"].height) == ("Ann", 4)


@pytest.mark.parametrize("spell", ["Charm Person", "Suggestion: Stand aside"])
@pytest.mark.parametrize(("who", "lasts"), [("Bo", False), ("Rat", True)])
def test_a_charm_ends_on_harm_from_the_casters_side_alone(spell, who, lasts):
    table = on_to(cast(spell, "Orc", foes=[orc(), rat()], friends=[bo()]), who)
    assert bool(has(play(table, "attack Sword", "Orc", d20=15), "Orc")) == lasts


def test_a_harmful_spell_ends_charm_person_though_it_does_no_damage():
    table = on_to(cast("Charm Person", "Orc", friends=[mage("Hold Person", name="Bo")]), "Bo")
    assert has(play(table, "cast Hold Person", "Orc", d20=SAVES), "Orc") == set()


@pytest.mark.parametrize(("target", "d20"), [("Ann", DISADVANTAGE), ("Bo", STRAIGHT)])
def test_chill_touch_spoils_an_undeads_attacks_on_the_caster_alone(target, d20):
    table = on_to(
        cast("Chill Touch", "Orc", foes=[orc(type="undead")], friends=[bo()], d20=15), "Orc"
    )
    assert d20s(play(table, "attack Sword", target)) == [d20]


def test_faerie_fire_is_no_help_to_the_blind():
    table = on_to(cast("Faerie Fire", "Orc", friends=[bo(conditions="blinded")]), "Bo")
    assert d20s(play(table, "attack Sword", "Orc")) == [DISADVANTAGE]


@pytest.mark.parametrize(("spell", "damage"), [("Spiritual Weapon", 1 + 3), ("Arcane Sword", 3)])
def test_a_floating_weapon_moves_20_feet_a_turn(spell, damage):
    """It begins at 3,0 beside the orc. Beside the rat is 12,0, which is 45 feet on."""
    table = cast(spell, "Orc", foes=[orc(at=[4, 0]), rat(at=[13, 0])], d20=15)
    taken = [
        lost(play(on_to(table, "Ann"), f"do {spell} again", "Rat", d20=15), "Rat") for _ in range(3)
    ]
    assert taken == [0, 0, damage]


def test_a_flaming_sphere_rolls_30_feet_from_where_it_is():
    foes = [orc(at=[5, 0]), rat(at=[11, 0]), bo(at=[-2, 0])]
    table = play(
        on_to(cast("Flaming Sphere", "at Orc", foes=foes), "Ann"), "do Flaming Sphere again"
    )
    assert "at Rat" in table.offered
    assert "at Bo" not in table.offered


@pytest.mark.parametrize("spell", ["Cloudkill", "Incendiary Cloud"])
def test_a_cloud_drifts_10_feet_away_each_round(spell):
    table = cast(spell, "at Orc", foes=[orc(at=[8, 0], hp=200), rat(at=[14, 0])])
    assert lost(rounds(table, 1), "Rat") == 0
    assert lost(rounds(table, 1), "Rat") > 0


@pytest.mark.parametrize(("x", "at_once", "later"), [(4, 0, 0), (5, 2, 5), (7, 0, 5), (8, 0, 0)])
def test_a_wall_of_fire_allows_a_save_only_as_it_appears(x, at_once, later):
    table = cast("Wall of Fire", "at Orc", foes=[orc(at=[5, 0]), rat(at=[x, 1])], d20=SAVES)
    assert lost(table, "Rat") == at_once
    assert lost(on_to(table, "Ann", d20=SAVES), "Rat") == at_once + later


@pytest.mark.parametrize("spell", ["Wall of Fire", "Wall of Thorns"])
def test_nobody_sees_through_a_wall_of_fire_or_thorns(spell):
    table = start(mage(spell, "Magic Missile", at=[0, 0]), [orc(at=[5, 0]), rat(at=[12, 0])])
    assert "cast Magic Missile" not in rounds(play(table, f"cast {spell}", "at Orc"), 1).offered


def test_black_tentacles_crush_whoever_they_hold_with_no_save():
    table = on_to(cast("Black Tentacles", "at Orc", foes=[orc(at=[9, 0])]), "Orc", d20=FAILS)
    assert {"escape by str", "escape by dex"} <= set(table.offered)
    assert (d20s(on_to(table, "Orc", d20=20)), lost(table, "Orc")) == ([], 3 + 3)


def test_a_dance_is_ended_by_a_save():
    table = on_to(cast("Irresistible Dance", foes=[orc(saves={"wis": 15})]), "Orc")
    assert has(play(table, "escape by wis", d20=2), "Orc") == set()


def test_a_stinking_cloud_takes_the_action_but_not_the_bonus_action():
    foe = orc(at=[9, 0], actions=[{"name": "Trick", "time": "bonus_action", "temp_hp": 1}])
    offered = on_to(cast("Stinking Cloud", "at Orc", foes=[foe]), "Orc").offered
    assert "do Trick" in offered
    assert "dodge" not in offered


def test_spirit_guardians_halve_speed():
    """Whoever has walked 15 feet on coming in has no move left."""
    table = on_to(cast("Spirit Guardians", foes=[orc(at=[6, 0])]), "Orc")
    assert play(table, "move", "to 1,0").place("Orc") == (3, 0)
    assert table["Orc"].speed == 3
    assert play(on_to(table, "Ann"), "end concentration")["Orc"].speed == 6


def test_an_ice_storms_ground_lasts_through_the_casters_next_turn():
    table = rounds(cast("Ice Storm", "at Orc", foes=[orc(at=[9, 0])]), 1)
    assert (table.noted("zone ends"), play(table, END).noted("zone ends")) == ([], ["Ann"])


@pytest.mark.parametrize(("gap", "damage"), [(".", 8), ("#", 0)])
def test_a_fireball_spreads_round_a_corner_but_not_through_a_wall(gap, damage):
    grid = ["." * 12, "#" * 11 + gap, "." * 12, "." * 12]
    foes = [orc(at=[9, 0]), rat(at=[9, 2])]
    table = play(duel("Fireball", *foes, map={"grid": grid}), "cast Fireball", "at Orc")
    assert lost(table, "Rat") == damage


def test_a_holy_aura_blinds_a_fiend_with_a_long_reach():
    whip = [{"name": "Whip", "to_hit": 20, "damage": 1, "reach": 15}]
    table = on_to(
        cast("Holy Aura", "Ann", foes=[orc(at=[3, 0], type="fiend", attacks=whip)]), "Orc"
    )
    assert play(table, "attack Whip", "Ann", d20=12).conditions("Orc") == {"blinded"}


def test_lesser_restoration_ends_one_condition():
    table = cast("Lesser Restoration", "Bo", friends=[bo(conditions=["poisoned", "blinded"])])
    assert table.conditions("Bo") == {"poisoned"}


def test_protection_gives_advantage_against_a_fear_that_is_there_already():
    fiend = orc(
        type="fiend", actions=hex_of(save="wis", dc=30, conditions="frightened", save_ends=True)
    )
    table = on_to(play(start(fiend, mage("Protection from Evil and Good")), "do Hex", "Ann"), "Ann")
    assert d20s(play(table, "cast Protection from Evil and Good", "Ann", END)) == [ADVANTAGE]


@pytest.mark.parametrize(("slot", "lasts"), [("", False), (" (6)", True)])
def test_a_higher_slot_dominates_for_longer(slot, lasts):
    table = play(duel("Dominate Person", orc(), rat()), f"cast Dominate Person{slot}", "Orc")
    assert bool(has(rounds(table, 10), "Orc")) == lasts


@pytest.mark.parametrize(("slot", "concentrates"), [(4, True), (5, False)])
def test_a_curse_of_level_5_needs_no_concentration(slot, concentrates):
    table = play(duel("Bestow Curse"), f"cast Bestow Curse: Pain ({slot})", "Orc")
    assert ("end concentration" in table.offered) == concentrates


@pytest.mark.parametrize(("target", "healed"), [("Ann", 1 + 4 + 3), ("Bo", 3)])
def test_a_blessed_healer_gains_only_by_healing_another(target, healed):
    table = start(players(hero("cleric", 6, current_hp=1), bo(current_hp=1)), orc())
    assert play(table, "cast Cure Wounds", target)["Ann"].hp == 1 + healed
