"""Who is caught in an area, and what one roll does to them all."""

import pytest

from fifth import END, ann, bo, caster, fighter, orc, players, rat, start
from holmgang.table import LiveFight
from scripted import encounter


def blast(area, **keys):
    return [{"name": "Blast", "area": area, "damage": 4, **keys}]


def hurt(table):
    return {name for name in table.names if table[name].hp < 50}


def crowd(*squares):
    return [fighter(f"F{number}", at=list(square)) for number, square in enumerate(squares)]


@pytest.mark.parametrize(
    ("area", "inside", "outside"),
    [
        ("15 ft cone", [(1, 0), (3, 0), (3, 1), (3, -1)], [(4, 0), (1, 1), (3, 2), (-1, 0)]),
        ("15 ft cone", [(2, 2), (1, 1), (3, 2)], [(3, 0), (0, 3), (4, 4)]),
        ("30 ft line", [(2, 0), (1, 0), (6, 0)], [(7, 0), (3, 1), (-1, 0)]),
        ("30 ft line", [(2, 2), (4, 4)], [(4, 3), (7, 7)]),
        ({"shape": "line", "size": 30, "width": 15}, [(2, 0), (5, 1), (5, -1)], [(5, 2)]),
        ("15 ft cube", [(1, 0), (1, 1), (3, -1)], [(4, 0), (2, 2), (0, 1)]),
    ],
)
def test_a_shape_from_its_user(area, inside, outside):
    table = start(ann(at=[0, 0], actions=blast(area)), crowd(*inside, *outside))
    assert hurt(table.do("do Blast", "at F0")) == {f"F{n}" for n in range(len(inside))}


@pytest.mark.parametrize(
    ("area", "inside", "outside"),
    [
        ("20 ft radius", [(10, 0), (14, 0), (10, -4), (12, 2)], [(15, 0), (14, 4)]),
        ("15 ft cube", [(10, 0), (11, 1), (9, -1)], [(12, 0), (10, -2)]),
    ],
)
def test_a_shape_at_range(area, inside, outside):
    table = start(ann(at=[0, 0], actions=blast(area, range=60)), crowd(*inside, *outside))
    assert hurt(table.do("do Blast", "at F0")) == {f"F{n}" for n in range(len(inside))}


def test_it_cannot_be_put_beyond_its_range_and_can_catch_its_user():
    table = start(ann(at=[0, 0], actions=blast("10 ft radius", range=30)), crowd((1, 0), (7, 0)))
    assert "at F1" not in table.do("do Blast").offered
    assert hurt(table.do("at F0")) == {"Ann", "F0"}


@pytest.mark.parametrize(("foes_only", "caught"), [(False, {"Bo", "F0"}), (True, {"F0"})])
def test_a_radius_round_its_user_needs_no_aim_and_catches_friends(foes_only, caught):
    me = ann(at=[0, 0], actions=blast("10 ft radius", foes_only=foes_only))
    assert hurt(start([me, bo(at=[-1, 0])], crowd((2, 0), (3, 0))).do("do Blast")) == caught


@pytest.mark.parametrize("keys", [{"area": "30 ft cone"}, {"area": "20 ft radius", "range": 30}])
def test_a_wall_shelters(keys):
    sides = ann(actions=blast(**keys), at=[0, 1]), [orc(at=[2, 1]), rat(at=[4, 1])]
    table = start(*sides, map="...#..\n...#..\n...#..\n...#..\n......\n")
    assert hurt(table.do("do Blast", "at Orc")) - {"Ann"} == {"Orc"}


@pytest.mark.parametrize(
    ("area", "count"),
    [("15 ft cone", 2), ("100 ft line", 4), ("15 ft radius", 3), ("5 ft cube", 1)],
)
def test_in_a_brawl_it_catches_a_number_by_its_size(area, count):
    names = [f"F{number}" for number in range(6)]
    table = start(ann(actions=blast(area)), [fighter(name) for name in names])
    assert hurt(table.do("do Blast", *names[:count])) == set(names[:count])
    assert END in table.offered


def test_damage_is_rolled_once_and_each_saves_and_resists_alone():
    burn = blast("30 ft cone", damage="2d6 fire + 1d4 cold", save="dex", dc=12, half=True)
    table = start(ann(actions=burn), [orc(), rat(), bo(resistances="fire")])
    table.do("do Blast", "Orc", "Rat", "Bo", 6, 5, 4, 11, 12, 11)
    assert [50 - table[name].hp for name in ("Orc", "Rat", "Bo")] == [15, 7, 9]


def test_the_fight_is_not_decided_until_it_has_reached_all():
    me = ann(at=[0, 0], hp=4, actions=blast("10 ft radius", range=30))
    assert start(orc(at=[1, 0], hp=4), me).do(END, "do Blast", "at Orc").winner is None


@pytest.mark.parametrize(
    ("spell", "dice", "most"),
    [
        ("Burning Hands", "3d6", 2),
        ("Fireball", "8d6", 4),
        ("Lightning Bolt", "8d6", 4),
        ("Cone of Cold", "8d8", 6),
    ],
)
def test_the_area_spells(spell, dice, most):
    names = [f"F{number}" for number in range(7)]
    table = start(caster(spell, level=9), [fighter(name) for name in names])
    cast = next(label for label in table.offered if spell in label)
    assert table.do(cast, *names[:most]).dice == dice
    count = int(dice[0])
    table.do(*[2] * count, 1, 20)
    assert (table["F0"].hp, table["F1"].hp) == (50 - 2 * count, 50 - count)


def test_a_higher_slot_adds_a_die():
    table = start(caster("Fireball", level=7), [orc(), rat()])
    cast = [label for label in table.offered if "Fireball" in label][-1]
    assert table.do(cast, "Orc", "Rat").dice == "9d6"


BREATH = blast("30 ft cone", damage="6d6 fire", recharge=5)


def test_smart_breathes_when_it_pays():
    me = orc(at=[0, 0], actions=BREATH, tactics="smart")
    table = start(me, players(*crowd((1, 0), (3, 0), (3, 1))), auto=["Orc"])
    assert len(hurt(table.do(*[1] * 6))) == 3


def test_smart_keeps_its_breath_from_those_whom_it_cannot_hurt():
    me = orc(at=[0, 0], actions=BREATH, tactics="smart")
    table = start(me, ann(at=[1, 0], immunities="fire"), auto=["Orc"])
    assert table.dice == "d20+5"


def test_smart_aims_past_its_friends():
    me = orc(at=[0, 0], actions=blast("10 ft radius", range=60, damage=20), tactics="smart")
    table = start([me, rat(at=[7, 0])], crowd((8, 0), (9, 0)), auto=["Orc"])
    assert hurt(table) == {"F0", "F1"}


@pytest.mark.parametrize(
    ("removed", "left"), [("Rat", {"Orc": 44, "Bo": 50}), ("Ann", {"Orc": 50, "Rat": 50})]
)
def test_someone_is_removed_while_the_damage_is_rolled(removed, left):
    me = ann(initiative=99, actions=blast("20 ft cone", damage="1d6"))
    fight = LiveFight.start(
        encounter("dnd5e", [me, bo(initiative=50)], [orc(), rat(initiative=25)])
    )
    while fight.question.kind == "roll":
        fight.roll()
    for label in ("do Blast", "Orc", "Rat"):
        fight.choose(label)
    assert fight.question.using == "Blast"
    fight.override.remove(removed)
    if fight.question.kind == "roll":
        fight.roll([6])
    assert {f.name: f.numbers["hp"] for f in fight.fighters if f.name in left} == left
