"""A day's file: what each encounter takes over, and where mistakes are pointed out."""

import pytest

import holmgang
from commands import run
from holmgang.files.encounter import entry_of
from holmgang.table import LiveFight

DAY = """\
system: system16
distance: 10
rulings: {overflow: false}
rest: short
party:
  morale: 0.5
  fighters:
    - {name: Ann, life: 4}
    - Bo
encounters:
  - foes: [Rat]
  - name: Hut
    map: {grid: "1.1..2"}
    rulings: {turn_order: once}
    party:
      tactics: plain
      fighters: [{name: bo, at: [3, 0], cover: 5}]
    foes: {name: Robbers, fighters: [{name: Robber, armour: 1}]}
  - rest: long
  - sides:
      - {name: Wolves, fighters: [Wolf]}
      - {name: Bears, fighters: [Bear]}
"""


def test_each_encounter_has_the_days_keys_under_its_own():
    day = holmgang.loads(DAY)
    assert [each.name for each in day.encounters] == ["Encounter 1", "Hut", "Encounter 3"]
    assert day.rests == ("short", "long", "none")
    assert [fighter.id for fighter in day.party] == ["ann", "bo"]
    assert [each.sides for each in day.encounters] == [
        *(("Party", "Foes"), ("Party", "Robbers"), ("Party", "Wolves", "Bears"))
    ]
    first, hut, last = map(entry_of, day.encounters)
    assert (first.distance, hut.distance, last.distance) == (10, None, 10)
    assert (hut.rulings.overflow, hut.rulings.turn_order) == (False, "once")
    assert last.rulings.turn_order == "each_round"
    bo, later = hut.seats()[1], last.seats()[1]
    assert (bo.setup.x, bo.entry.cover, bo.setup.tactics) == (3, 5, "plain")
    assert (later.entry.cover, later.setup.tactics) == (0, "smart")
    assert (bo.setup.morale, bo.setup.player) == (50, True)


@pytest.mark.parametrize(
    ("right", "wrong", "line", "key", "cause"),
    [
        ("life: 4", "lief: 4", 8, "party.fighters[0].lief", "did you mean 'life'"),
        ("morale: 0.5", "morale: 7", 6, "party.morale", "share of losses"),
        ("morale: 0.5", "players: no", 6, "party.players", "always the players"),
        ("  fighters:\n", "  fihgters:\n", 7, "party.fihgters", "did you mean 'fighters'"),
        ("armour: 1", "armour: x", 18, "encounters[1].foes.fighters[0].armour", "whole number"),
        ("[Rat]", "[{name: Rat, hp: 1}]", 11, "encounters[0].foes[0].hp", "give `life`"),
        ("[Rat]", "[]", 11, "encounters[0].foes", "at least 1"),
        ("[Rat]", "Rat", 11, "encounters[0].foes", "a list of fighters"),
        ("foes: [Rat]", "name: Rats", 11, "encounters[0].foes", "is missing"),
        ("foes: [Rat]", "fose: [Rat]", 11, "encounters[0].fose", "did you mean 'foes'"),
        ("foes: [Rat]", "fighters: [Rat]", 11, "encounters[0].fighters", "as `foes`"),
        ("foes: [Rat]", "rest: long", 11, "encounters[0].rest", "after an encounter"),
        ("foes: [Rat]", "lunch", 11, "encounters[0]", "expected an encounter"),
        ("name: Hut", "rest: short", 19, "encounters[2].rest", "after an encounter"),
        ("name: Hut", "system: dnd5e", 12, "encounters[1].system", "the whole day"),
        ("rest: long", "rest: lnog", 19, "encounters[2].rest", "did you mean 'long'"),
        ("rest: short", "rests: short", 4, "rests", "did you mean 'rest'"),
        ("rest: short", "name: [a]", 4, "name", "expected text"),
        ("rest: short", "sides: []", 4, "sides", "under `encounters`"),
        ("encounters:", "encountres:", 10, "encountres", "did you mean 'encounters'"),
        ("overflow", "overflwo", 3, "rulings.overflwo", "did you mean 'overflow'"),
        ("once", "twice", 14, "encounters[1].rulings.turn_order", "twice"),
        ("name: bo", "name: Cy", 17, "encounters[1].party.fighters[0].name", "Ann, Bo"),
        ("cover: 5", "life: 9", 17, "encounters[1].party.fighters[0].life", "same all day"),
        ("[3, 0]", "[30, 0]", 17, "encounters[1].party.fighters[0].at", "no room"),
        ("name: Bears", "name: Party", 22, "encounters[3].sides[1].name", "two sides"),
    ],
)
def test_a_mistake_is_told_once_where_it_is_written(right, wrong, line, key, cause):
    assert DAY.count(right) == 1
    with pytest.raises(holmgang.InputError) as caught:
        holmgang.loads(DAY.replace(right, wrong))
    [problem] = caught.value.problems
    assert (problem.file, problem.line, problem.key) == ("<text>", line, key)
    assert cause in problem.cause


def test_a_doubt_about_the_party_is_raised_once():
    [warning] = holmgang.loads(DAY.replace("life: 4", "weapons: [Longbow]")).warnings
    assert (warning.line, warning.key) == (8, "party.fighters[0].weapons[0]")


@pytest.mark.parametrize(
    "call", [holmgang.odds, LiveFight.start, lambda day: holmgang.attack_odds(day, "Ann")]
)
def test_what_takes_one_encounter_refuses_a_day(call):
    with pytest.raises(holmgang.InputError, match=r"is a whole day.*`encounters`"):
        call(holmgang.loads(DAY))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("odds", "example:market-day"), "--encounter NUMBER"),
        (("fight", "example:market-day", "--encounter", 4), "from 1 to 3, not 4"),
        (("simulate", "example:tavern", "--encounter", 1), "this is one encounter"),
    ],
)
def test_the_commands_refuse_what_does_not_fit(arguments, cause):
    done = run(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_one_encounter_can_be_picked_out():
    told = run("fight", "example:market-day", "--encounter", 3, "--seed", 1).stdout
    assert told.startswith("The road home (seed 1, fight 1)")
