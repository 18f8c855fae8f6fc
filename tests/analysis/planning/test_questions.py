"""`sweep`, `compare` and `balance` in the library, against simulation and the exact solver."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import holmgang

# Whoever goes first, the hero fells one rat a round, and each rat hits on a 20 alone.
CELLAR = """
system: dnd5e
tactics: plain
sides:
  - name: Vermin
    fighters:
      - {name: Rat, count: 2, ac: 1, hp: 1, attacks: [{to_hit: -20, damage: 1}]}
  - name: Party
    players: true
    fighters:
      - {name: Ann, ac: 20, hp: 1, ignored: [Song], attacks: [{to_hit: 20, damage: 1}]}
"""
DUEL = """
system: system16
tactics: plain
sides:
  - {name: A, fighters: [{name: Siv, endurance: 0, life: 2, weapons: [{name: Axe, damage: 1}]}]}
  - {name: B, fighters: [{name: Orm, endurance: 0, life: 2, weapons: [{name: Club, damage: 1}]}]}
"""
DAY = """
system: system16
tactics: plain
party: [{name: Siv, life: 9}]
encounters: [{foes: [{name: Wolf, life: 1}]}, {foes: [{name: Bear, count: 2, life: 1}]}]
"""


def test_a_point_is_the_simulation_of_that_file_with_that_seed():
    measures = ["win", "down", "dying", "rounds", "ann.down", "Rat 2.dies"]
    swept = holmgang.sweep(holmgang.loads(CELLAR), "rat.count=1,6,2", 43, 5, measure=measures)
    plain = holmgang.simulate(holmgang.loads(CELLAR.replace("count: 2", "count: 6")), 43, 5)
    one, six, two = (point.figures for point in swept.points)
    party, ann = plain.sides[1], plain.fighters[6]
    assert [figure.value for figure in six.values()] == pytest.approx(
        [
            party.win,
            ann.down,
            ann.dead + ann.dying,
            plain.rounds.mean,
            ann.down,
            plain.fighters[1].dead,
        ]
    )
    assert six["win"].interval == party.win_interval
    assert six["win"].difference == pytest.approx(six["win"].value - two["win"].value)
    assert (swept.side, swept.baseline, two["win"].difference) == ("Party", 2, None)
    assert "Rat 2.dies" not in one
    assert swept.to_dict()["ignored"] == [{"fighter": "Ann", "ability": "Song"}]


def test_a_difference_holds_the_exact_one():
    texts = DUEL, DUEL.replace("Orm, endurance: 0", "Orm, endurance: 2")
    first, second = map(holmgang.loads, texts)
    truth = holmgang.odds(second).sides[0].win - holmgang.odds(first).sides[0].win
    low, high = holmgang.compare(first, second, 400, 1).points[1].figures["win"].difference_interval
    assert low < truth < high < 0


def test_no_difference_is_narrow_but_not_certain():
    """The ruling never comes up. Unpaired, the interval would be some 28 points wide."""
    swept = holmgang.sweep(holmgang.loads(DUEL), "natural_20_always_hits", 100, 1)
    figure = swept.points[0].figures["win"]
    assert figure.difference == 0
    assert 0.03 < figure.difference_interval[1] == -figure.difference_interval[0] < 0.04


def test_two_files_are_compared_for_the_same_side():
    head, a, b = DUEL.rstrip().rsplit("\n", 2)
    weak = "\n".join((head, b.replace("life: 2", "life: 30"), a))
    swept = holmgang.compare(holmgang.loads(DUEL), holmgang.loads(weak), 10, 1)
    assert swept.points[1].figures["win"].value == 0


def test_a_heat_map_leaves_out_only_what_is_no_fight():
    day = holmgang.loads(DAY.replace("{name: Wolf, life: 1}", "Wolf, Fox"))
    swept = holmgang.sweep(day, {"wolf.count": [0, 1], "fox.count": range(2)}, 2, 1)
    assert [(point.values, point.fights) for point in swept.points] == [
        *(((0, 0), 0), ((0, 1), 2), ((1, 0), 2), ((1, 1), 2))
    ]
    assert "leaves nobody" in swept.points[0].problem
    assert (swept.days, swept.stopped) == (True, False)


def waits(question, view):
    return next((option for option in question.options if option.verb == "wait"), None)


def test_own_tactics_hold_in_the_variants_that_have_the_fighter():
    text = DUEL.replace("fighters: [{name: Orm", "fighters: [Ulf, {name: Orm")
    tactics = {"Orm": waits, "Ulf": waits}
    swept = holmgang.sweep(holmgang.loads(text), "Ulf.count=0,1", 4, 1, tactics=tactics)
    assert [point.figures["win"].value for point in swept.points] == [1, 1]
    with pytest.raises(holmgang.InputError, match="unknown side or fighter 'Bo'"):
        holmgang.sweep(holmgang.loads(text), "Ulf.count=0,1", 4, 1, tactics={"Bo": waits})


@pytest.mark.parametrize("question", [holmgang.sweep, holmgang.balance])
def test_the_answer_is_the_same_whoever_plays(question, eager_scheduler):
    def asked(**how):
        return question(holmgang.loads(DUEL), "Orm.life=1,3", 12, 1, **how)

    with ThreadPoolExecutor(2) as threads:
        assert asked() == asked(workers=2) == asked(executor=threads)


@pytest.mark.parametrize("after", [0, 30])
def test_stopping_gives_what_there_is(after):
    told = []
    how = {"progress": lambda *both: told.append(both), "stop": lambda: told[-1][0] >= after}
    swept = holmgang.sweep(holmgang.loads(DUEL), "Orm.life=1,3", 400, 1, **how)
    assert swept.stopped
    assert told[-1][1] == 800
    assert after - 10 <= sum(point.fights for point in swept.points) <= told[-1][0]
    balanced = holmgang.balance(holmgang.loads(DUEL), "Orm.life=1,3", 400, 1, **how)
    assert (balanced.outcome, balanced.sure) == ("stopped", False)


def test_balance_finds_what_the_exact_odds_say():
    wins = {
        life: holmgang.odds(holmgang.loads(DUEL.replace("life: 2", f"life: {life}", 1)))
        .sides[0]
        .win
        for life in (1, 2, 3)
    }
    assert wins[1] < 0.3 < 0.38 < 0.46 < wins[2]
    found = holmgang.balance(holmgang.loads(DUEL), "Siv.life=1..3", 800, 1, win=0.38)
    assert (found.outcome, found.value, found.beyond, found.sure) == ("found", 2, 1, True)
    for trial in found.trials:
        low, high = trial.figures["win"].interval
        assert low < wins[trial.value] < high


def test_with_nothing_given_it_counts_foes_for_the_players():
    found = holmgang.balance(holmgang.loads(CELLAR), fights=10, seed=1)
    assert (found.varied.name, found.side) == ("Rat.count", "Party")
    assert found.wanted == {"win": 0.9, "dies": 0.1}
    day = holmgang.balance(holmgang.loads(DAY), fights=2, seed=1)
    assert (day.varied.name, day.wanted) == ("2.Bear.count", {"win": 0.9})


def test_when_no_value_will_do_or_all_will():
    duel = holmgang.loads(DUEL)
    none = holmgang.balance(duel, "Orm.life=2,4", 100, 1, down=0.05)
    assert (none.outcome, none.to_dict()["value"], none.nearest) == ("none", None, 2)
    every = holmgang.balance(duel, "Orm.life=1,2", 100, 1, win=0.05)
    assert (every.outcome, every.value, every.ranges) == ("all", 2, ((1, 2),))


@pytest.mark.parametrize(
    ("question", "given", "said"),
    [
        (holmgang.balance, {"dies": 0.1}, "use 'down'"),
        (holmgang.balance, {"win": 90}, "a chance from 0 to 1"),
        (holmgang.balance, {"vary": ["Orm.life", "Siv.life"]}, "one thing"),
        (holmgang.balance, {"vary": "Orm.life=0..3"}, "must be at least 1"),
        (holmgang.balance, {"side": "C"}, "unknown side 'C'"),
        (holmgang.sweep, {"vary": ["Orm.life", "B.life"]}, "the same thing"),
        (holmgang.sweep, {"vary": ["Orm.life=1..99", "Siv.life=1..99"]}, "9,801 variants"),
        (holmgang.sweep, {"vary": "Orm.count=0..2"}, "leaves nobody"),
        (holmgang.sweep, {"vary": 3}, "expected a name"),
        (holmgang.sweep, {"measure": "Sif.down"}, "did you mean 'Siv'"),
        (holmgang.sweep, {"fixed": ["Orm.life"]}, "give it one value"),
        (holmgang.sweep, {"fights": 0}, "the number of fights"),
    ],
)
def test_mistakes(question, given, said):
    with pytest.raises(holmgang.InputError, match=said):
        question(holmgang.loads(DUEL), **given)
