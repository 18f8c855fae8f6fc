"""Every spell can be cast, in a brawl and on a grid; and any other spell at the table."""

import json

import pytest

import holmgang
from casters import mage, on_to, play
from fifth import END, bo, fighter, hex_of, orc, players, start
from holmgang.files.dnd5e.abilities import Spell, book
from holmgang.table import LiveFight

NAMES = [record["name"] for record in book("spells").values()]
# Reactions have tests of their own, since each needs its occasion.
WAYS = [
    way
    for name in NAMES
    for way in Spell.model_validate(name).ways()
    if not way.time.startswith("reaction")
]


def sides(spell, grid, **keys):
    """Someone for any spell to work on: a friend, and a humanoid, a beast and a fiend."""
    kind = next((kind for kind in ("beast", "fiend") if kind in spell.only), "humanoid")
    own = mage(spell.name, current_hp=20, **keys)
    fighters = [own, bo(hp=20), orc(type=kind, wears="metal"), fighter("Imp", hp=9)]
    if grid:
        squares = ([0, 0], [0, 1], [1, 0], [4, 1])
        fighters = [{**entry, "at": at} for entry, at in zip(fighters, squares, strict=True)]
    return players(*fighters[:2]), fighters[2:]


def to_the_next_act(table):
    while table.waiting_for and not table.waiting_for.endswith(": act"):
        play(table, table.offered[0], d20=14) if table.offered else play(table, d20=14)
    return table


@pytest.mark.parametrize("grid", [False, True], ids=["brawl", "grid"])
@pytest.mark.parametrize("spell", WAYS, ids=Spell.title)
def test_it_can_be_cast_by_hand(spell, grid):
    needs_a_body = spell.revives or (spell.summons and spell.summons.from_corpse)
    table = start(*sides(spell, grid, actions=hex_of(kills=True, time="free")))
    if needs_a_body:
        play(table, "do Hex", "Bo")
    to_the_next_act(play(table, f"cast {spell.title()}", d20=14))
    if table["Ann"].casting:
        # Only the last of its many turns is played.
        table["Ann"].casting = 1
        to_the_next_act(on_to(table, "Ann"))
        assert table["Ann"].casting == 0
    assert table.last("PowerUsed").level == spell.level
    assert sum(table["Ann"].spent) == min(spell.level, 1)
    for _ in range(3):
        if table.waiting_for:
            to_the_next_act(play(table, END, d20=14))


@pytest.mark.parametrize("grid", [False, True], ids=["brawl", "grid"])
@pytest.mark.parametrize("name", NAMES)
def test_smart_can_fight_with_it(name, grid):
    spell = Spell.model_validate(name).ways()[0]
    ours, theirs = sides(spell, grid, spending="freely", attacks=[], initiative=20)
    data = {
        "system": "dnd5e",
        "round_limit": 2,
        **({"distance": 30} if grid else {}),
        "sides": [{"name": "A", **ours}, {"name": "B", "fighters": theirs}],
    }
    encounter = holmgang.loads(json.dumps(data))
    story = str(holmgang.fight(encounter, seed=1))
    assert "ignored" not in story.casefold()
    if spell.damage and spell.time == "action" and not spell.area:
        assert f"Ann casts {name}" in story


TABLE = """
system: dnd5e
sides:
  - name: Party
    players: true
    fighters:
      - name: Ann
        level: 9
        hp: 50
        initiative: 40
        spellcasting: {ability: int, spells: [Wall of Force, Blink, Bless, Detect Magic]}
  - name: Foes
    fighters: [{name: Orc, hp: 50, ac: 10, attacks: [{name: Axe, to_hit: 5, damage: 4}]}]
"""


def at_the_table(tmp_path, spell, *targets):
    path = tmp_path / "fight.holmgang"
    fight = LiveFight.start(holmgang.loads(TABLE), path, seed=1, machine_rolls=["initiative"])
    for label in (f"cast {spell}", *targets):
        fight.choose(label)
    return LiveFight.open(path)


def labels(fight):
    return [option.label for option in fight.question.options]


def test_a_spell_that_does_not_run_is_listed_as_ignored_unless_it_has_no_bearing():
    fight = LiveFight.start(holmgang.loads(TABLE), seed=1)
    assert [name for entry in fight.ignored for name in entry.abilities] == [
        "Wall of Force",
        "Blink",
    ]


def test_its_slot_and_concentration_are_kept_through_a_save(tmp_path):
    fight = at_the_table(tmp_path, "Wall of Force", "Orc", "no more")
    assert fight["Ann"].numbers["level 5 slots"] == 0
    assert "Wall of Force" in fight["Orc"].conditions
    for label in (END, "attack Axe", "Ann"):
        fight.choose(label)
    fight.roll([19])
    fight.roll([9])
    assert fight["Orc"].conditions == fight["Ann"].conditions == ()


def test_its_duration_is_counted(tmp_path):
    fight = at_the_table(tmp_path, "Blink (4)")
    assert fight["Ann"].numbers["level 4 slots"] == 2
    for _ in range(10):
        assert "Blink" in fight["Ann"].conditions
        fight.choose(END)
        fight.choose(END)
    assert fight["Ann"].conditions == ()


def test_a_zone_and_a_spell_that_is_used_again_are_kept_through_a_save(tmp_path):
    text = TABLE.replace("Blink", "Moonbeam")
    path = tmp_path / "fight.holmgang"
    fight = LiveFight.start(holmgang.loads(text), path, seed=1, machine_rolls=["initiative"])
    for label in ("cast Moonbeam", "Orc"):
        fight.choose(label)
    fight = LiveFight.open(path)
    fight.choose(END)
    fight.roll([1])
    fight.roll([3, 4])
    fight.choose(END)
    assert fight["Orc"].numbers["hp"] == 43
    assert "do Moonbeam again" in labels(fight)
