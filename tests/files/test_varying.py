"""A name reaches what a game master means, and a variant is the file with that typed into it."""

import pickle

import pytest

import holmgang
from holmgang.analysis.planning.variant_runs import settings_of
from holmgang.files.encounter import encounters_of, entry_of
from holmgang.files.varying.naming import parameter_named
from holmgang.files.varying.values import given_values
from holmgang.files.varying.variants import variant

FORD = """
system: dnd5e
distance: 30
sides:
  - name: Party
    players: true
    fighters:
      - {name: Dr. Brand, class: fighter, level: 1}
      - {name: Tove, hp: 9, ac: 12, tactics: smart,
         attacks: [{name: Brand, to_hit: 5, damage: 1d8+3 slashing + 2d6 fire}]}
  - name: Raiders
    fighters:
      - {use: goblin, count: 4}
      - {use: ogre}
"""
YARD = """
system: system16
sides:
  - {name: A, fighters: [Guard, {name: Smith, weapons: [Hammer]}]}
  - {name: B, fighters: [Guard, {name: Thief, life: 3}, {name: Thief, life: 4}]}
"""
BOWS = """
system: system16
sides:
  - name: A
    fighters:
      - {name: =1+1, weapons: [{name: Bow, kind: shot}, {name: Dart, kind: thrown, ranges: 2/4/6}]}
  - {name: B, fighters: [Thief]}
"""
MOOR = """
system: pentagram
distance: 12
sides:
  - {namn: A, fighters: [{namn: Eskil, fysik: 4}]}
  - {name: B, fighters: [{name: Orm, weapons: [Axe]}]}
"""
DAY = """
system: system16
party: [{name: Siv, life: 5}]
encounters:
  - {name: Ford, distance: 20, foes: [{name: Wolf, count: 2}]}
  - {name: Cave, foes: [{name: Wolf, count: 3}, Bear]}
"""


def changed(text, *settings):
    plan = holmgang.loads(text) if isinstance(text, str) else text
    return variant(plan, settings_of(plan, settings))


def spelt(plan):
    return [entry_of(each).written() for each in encounters_of(plan)], getattr(plan, "rests", ())


@pytest.mark.parametrize(
    ("text", "setting", "old", "new"),
    [
        (FORD, "goblin.count=7", "count: 4", "count: 7"),
        (FORD, "GOBLIN.count=0", "      - {use: goblin, count: 4}\n", ""),
        (FORD, "Ogre.hit points=80", "use: ogre", "use: ogre, hp: 80"),
        (FORD, "ogre.hp*=0.5", "use: ogre", "use: ogre, hp: 30"),
        (FORD, "ogre.use=orc", "use: ogre", "use: orc"),
        (FORD, "Dr. Brand.level=5", "level: 1", "level: 5"),
        (FORD, "dr brand.con=20", "level: 1", "level: 1, abilities: {con: 20}"),
        (FORD, "Tove.to_hit=-1", "to_hit: 5", "to_hit: -1"),
        (FORD, "Tove.Brand.damage.bonus=-2", "1d8+3", "1d8-2"),
        (FORD, "Tove.damage+=2", "1d8+3", "1d8+5"),
        (FORD, "Tove.damage.sides=12", "1d8+3", "1d12+3"),
        (FORD, "Tove.damage.fire.dice=4", "2d6 fire", "4d6 fire"),
        (FORD, "Tove.damage=2d4", "1d8+3", "2d4"),
        (FORD, "Tove.critical_from=19", "to_hit: 5", "to_hit: 5, critical_from: 19"),
        (FORD, "Tove.speed=20", "hp: 9", "hp: 9, speed: 20"),
        (FORD, "Tove.saves.dex=4", "hp: 9", "hp: 9, saves: {dex: 4}"),
        (FORD, "Dr. Brand.fly=20", "level: 1", "level: 1, speed: {walk: 30, fly: 20}"),
        (FORD, "distance=60", "distance: 30", "distance: 60"),
        (FORD, "distance=none", "distance: 30", ""),
        (FORD, "flanking=yes", "distance: 30", "distance: 30\nrulings: {flanking: true}"),
        (FORD, "rulings.preset=guide", "distance: 30", "distance: 30\nrulings: {preset: guide}"),
        (FORD, "Raiders.morale=50%", "name: Raiders", "name: Raiders\n    morale: 0.5"),
        (YARD, "B.Guard.armour=2", "[Guard, {name: T", "[{name: Guard, armour: 2}, {name: T"),
        (YARD, "Thief#2.life=9", "life: 4", "life: 9"),
        (YARD, "Smith.melee=2", "Smith,", "Smith, improvements: {melee: 2},"),
        (YARD, "hammer.damage.dice=3", "[Hammer]", "[{name: Hammer, damage: 3d6}]"),
        (BOWS, "Bow.ranges.long=45", "kind: shot", "kind: shot, ranges: 30/45/120"),
        (BOWS, "Bow.ranges.1*=0.5", "kind: shot", "kind: shot, ranges: 15/60/120"),
        (BOWS, "Dart.ranges.very long+=2", "2/4/6", "2/4/8"),
        (BOWS, "=1+1.life=3", "weapons:", "life: 3, weapons:"),
        (MOOR, "Eskil.fysik=5", "fysik: 4", "fysik: 5"),
        (MOOR, "Orm.toughness+=2", "name: Orm", "name: Orm, toughness: 5"),
        (MOOR, "Axe.damage=6", "[Axe]", "[{name: Axe, damage: 6}]"),
        (MOOR, "bad_ground=3", "distance: 12", "distance: 12\nbad_ground: 3"),
        (DAY, "Siv.life=8", "life: 5", "life: 8"),
        (DAY, "Cave.wolf.count=1", "count: 3", "count: 1"),
        (DAY, "1.wolf.count=1", "count: 2", "count: 1"),
        (DAY, "wolf.life=2", "name: Wolf", "name: Wolf, life: 2"),
        (DAY, "distance=5", "distance: 20", "distance: 5"),
        (DAY, "rest=long", "name: Ford", "name: Ford, rest: long"),
    ],
    ids=lambda value: value if "=" in value else "",
)
def test_a_variant_is_the_file_so_written(text, setting, old, new):
    assert old in text
    plan = holmgang.loads(text)
    before = spelt(plan)
    assert spelt(changed(plan, setting)) == spelt(holmgang.loads(text.replace(old, new)))
    assert spelt(plan) == before


def fighters(plan, side):
    return entry_of(plan).sides[side].fighters


def test_a_monsters_attacks_change_and_it_keeps_the_rest():
    text = FORD.replace("use: ogre", "use: brown bear")
    bear = fighters(changed(text, "brown bear.to_hit=9", "multiattack.claws=3"), 1)[1]
    assert [attack.to_hit for attack in bear.attacks] == [9, 9]
    assert bear.multiattack == [["Bite", "Claws", "Claws", "Claws"]]


def test_a_side_reaches_each_fighter_and_the_narrower_name_wins():
    plan = changed(FORD, "ogre.ac=5", "Raiders.ac=17", "Party.tactics=plain")
    assert [seat.setup.tactics for seat in entry_of(plan).seats()[:3]] == [
        *("plain", "plain", "smart")
    ]
    assert [fighter.ac for fighter in fighters(plan, 1)] == [17, 5]


def test_the_level_comes_first_also_after_pickling():
    plan = pickle.loads(pickle.dumps(holmgang.loads(FORD)))
    higher = fighters(holmgang.loads(FORD.replace("level: 1", "level: 5")), 0)[0]
    brand = fighters(changed(plan, "Dr. Brand.hp+=1", "Party.level=5"), 0)[0]
    assert (brand.level, int(brand.hp)) == (5, int(higher.hp) + 1)


def test_a_fighter_from_a_file(tmp_path):
    (tmp_path / "chief.md").write_text(
        "Chief\nArmor Class 15\nHit Points 30\nActions\nClub: +5 to hit, 1d6+3\n"
    )
    (tmp_path / "a.yaml").write_text(FORD.replace("use: ogre", "file: chief.md"))
    chief = fighters(changed(holmgang.load(tmp_path / "a.yaml"), "chief.club.bonus=1"), 1)[1]
    assert (chief.ac, chief.attacks[0].damage.split()[0]) == (15, "1d6+1")


@pytest.mark.parametrize(
    ("text", "setting", "said"),
    [
        (FORD, "goblins.count=2", "did you mean 'Goblin.count'"),
        (FORD, "orge.hp=2", "did you mean 'Ogre.hp'"),
        (FORD, "rulings.flanknig=true", "did you mean 'rulings.flanking'"),
        (FORD, "hp=2", "Party.hp or Raiders.hp"),
        (FORD, "Raiders.count=0", "leaves nobody on the side 'Raiders'"),
        (FORD, "ogre.hp=0", "ogre.hp=0: must be at least 1"),
        (FORD, "ogre.ac=1.5", "expected whole numbers"),
        (FORD, "ogre.count=many", "expected a number"),
        (FORD, "tactics=clever", "choose from plain, casual, smart, expert"),
        (FORD, "Tove.damage*=2", "not a plain number"),
        (YARD, "Guard.life=2", "A.Guard.life or B.Guard.life"),
        (MOOR, "Orm.hp=2", "give `toughness`"),
        (DAY, "2.Siv.life=2", "the party is the same all day"),
    ],
    ids=lambda value: value if "=" in value else "",
)
def test_mistakes(text, setting, said):
    with pytest.raises(holmgang.InputError) as caught:
        changed(text, setting)
    assert said in str(caught.value)


@pytest.mark.parametrize(
    ("name", "text", "values"),
    [
        ("ogre.hp", "1..4", [1, 2, 3, 4]),
        ("ogre.hp", "10..35:10, 59", [10, 20, 30, 59]),
        ("ogre.hp", "3 to 1", [3, 2, 1]),
        ("ogre.ac+", "-1..1", [-1, 0, 1]),
        ("distance", "10-20", [10, 15, 20]),
        ("morale", ".1..0.3:0.1", [0.1, 0.2, 0.3]),
        ("morale", "25%..75% by 25%", [0.25, 0.5, 0.75]),
        ("tactics", "Smart,plain", ["smart", "plain"]),
    ],
)
def test_values(name, text, values):
    assert given_values(parameter_named(holmgang.loads(FORD), name), text) == values


@pytest.mark.parametrize("text", ["", "1..", "1..5:0", "1,,2", "1..999999999"])
def test_values_that_make_no_sense(text):
    with pytest.raises(holmgang.InputError, match=r"^ogre\.hp: "):
        given_values(parameter_named(holmgang.loads(FORD), "ogre.hp"), text)


@pytest.mark.parametrize("text", [FORD, YARD, MOOR, DAY], ids=["dnd5e", "system16", "pg", "day"])
def test_what_is_listed_is_known_by_its_name_and_is_as_in_the_file(text):
    plan = holmgang.loads(text)
    listed = holmgang.variables(plan)
    assert len({variable.name for variable in listed}) == len(listed)
    for variable in [v for v in listed if v.common and v.current is not None][::3]:
        slots = parameter_named(plan, variable.name).slots
        if variable.name[-1] not in "+*":
            assert {slot.value for slot in slots} == {variable.current}, variable.name


def test_the_list_has_labels_and_ranges():
    listed = {v.name: v for v in holmgang.variables(holmgang.loads(FORD))}
    club, tactics = listed["Ogre.Greatclub.to_hit"], listed["Party.tactics"]
    assert (club.label, club.current) == ("Ogre: Greatclub to hit", 6)
    assert club.low < 6 < club.high
    assert (tactics.current, tactics.values) == ("smart", ("plain", "casual", "smart"))
    assert listed["Raiders.hp*"].current == 1
