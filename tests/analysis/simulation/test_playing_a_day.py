"""What a day carries from fight to fight, and its figures."""

import json
import pickle
import re
import shlex
import statistics

import pytest

import holmgang
from commands import run
from folders import ROOT
from holmgang.table import LiveFight

EXAMPLES = ["example:barrow-road", "example:market-day", "example:mountain-pass"]


def day_of(system, party, *encounters, **keys):
    data = {"system": system, "party": party, "encounters": encounters, **keys}
    return holmgang.loads(json.dumps(data))


def numbers(result, moment):
    return [[left.numbers for left in getattr(stage, moment)] for stage in result.encounters]


def toll(damage, **keys):
    """Both are simply hit. The hero must make its way over, and is shot at until it is there."""
    sling = {"name": "Sling", "kind": "shot", "damage": damage}
    foe = {"name": "Slinger", "endurance": 0, "life": 1, "mobile": False, "weapons": [sling]}
    return {"foes": [foe], **keys}


def hero(**keys):
    club = {"name": "Club", "damage": 1}
    return [{"name": "Hero", "willing": True, "weapons": [club], **keys}]


def test_a_day_worked_out_by_hand():
    """Each fight is one blow, and the slinger gets its own in first half of the time.

    Two of its blows are too many, so three fights are won with chance 4/8, and two with 3/4.
    """
    day = day_of("system16", hero(endurance=0, life=2), *[toll(1)] * 3, tactics="plain")
    result = holmgang.simulate(day, 1500, 1)
    near = {"abs": 0.045}
    assert [stage.reach for stage in result.encounters] == pytest.approx([1, 1, 3 / 4], **near)
    assert [s.through for s in result.encounters] == pytest.approx([1, 3 / 4, 1 / 2], **near)
    assert result.encounters[2].fight.sides[0].win == pytest.approx(2 / 3, **near)
    assert result.win == result.encounters[2].through
    assert result.fighters[0].down == pytest.approx(1 - result.win)
    # Of the ways to win one, two and three fights, 1 in 2, 3 and 4 leave it unhurt.
    lefts = [stage.after_fight[0] for stage in result.encounters]
    assert [left.health for left in lefts] == pytest.approx([3 / 4, 2 / 3, 5 / 8], **near)
    unhurt = round(1500 * (2 * lefts[0].health - 1))
    half = 1.96 * statistics.stdev([1] * unhurt + [0.5] * (1500 - unhurt)) / 1500**0.5
    expected = (lefts[0].health - half, lefts[0].health + half)
    assert lefts[0].health_interval == pytest.approx(expected, abs=1e-5)


def test_system16_rests_give_back_endurance_but_no_life():
    """The hero needs two blows, so it takes one or two, and each is worth 5."""
    tough = toll(5)
    tough["foes"][0]["life"] = 2
    rests = [tough | {"rest": rest} for rest in ("short", "short", "long")]
    day = day_of("system16", hero(endurance=9, life=50), *rests, tactics="plain")
    for seed in range(8):
        result = holmgang.simulate(day, 1, seed)
        endurance, life = 9, 50
        for stage in result.encounters:
            taken = stage.fight.fighters[0].taken
            assert taken in (5, 10)
            endurance, life = max(endurance - taken, 0), life - max(taken - endurance, 0)
            assert stage.after_fight[0].numbers == {"endurance": endurance, "life": life}
            endurance = 9 if stage.rest == "long" else min(endurance + 4, 9)
            assert stage.after_rest[0].numbers == {"endurance": endurance, "life": life}


def test_system16_health_is_rolled_once_a_day():
    day = day_of("system16", hero(life="1d100+50", endurance=0), toll(0), toll(0), tactics="plain")
    first, second = numbers(holmgang.simulate(day, 3, 1), "after_fight")
    assert first == second


def test_pentagram_carries_wounds_and_stress_and_a_rest_clears_stress():
    party = [{"name": "Ann", "physique": 10, "melee": 8, "toughness": 30}]
    thug = {"physique": 3, "melee": 5, "count": 2, "toughness": 0, "tactics": "plain"}
    fights = [{"foes": [thug | {"name": name}]} for name in ("Thug", "Rowdy", "Brute")]
    day = day_of("pentagram", party, *fights[:2], {"rest": "short"}, fights[2])
    seen = []
    for seed in range(6):
        entering = {}

        def note(question, view, entering=entering):
            own = {name: view.me.numbers[name] for name in ("wounds", "stress")}
            entering.setdefault(view.foes[0].id, own)
            # She takes blows until she is wounded, then defends, and sheds no Stress.
            if question.kind == "defence":
                return question.options[0 if own["wounds"] else -1]
            idle = question.kind == "action" and view.round == 1
            return question.options[-1] if idle or question.kind == "spend edge" else None

        first, second, _ = holmgang.simulate(day, 1, seed, tactics={"Ann": note}).encounters
        if second.after_fight:
            assert entering["rowdy-1"].items() <= first.after_fight[0].numbers.items()
            wounds = first.fight.fighters[0].taken + second.fight.fighters[0].taken
            assert entering["brute-1"] == {"wounds": wounds, "stress": 0}
            seen += [entering["rowdy-1"] | {"rested off": second.after_fight[0].numbers["stress"]}]
    assert all(any(numbers[name] for numbers in seen) for name in seen[0])


def test_fifth_edition_uses_come_back_only_with_their_own_rest():
    """Each foe dies of the first thing that is used on it, and cannot hurt anyone."""
    zap = {"damage": "50 force", "range": 30, "uses": 1}
    powers = [zap | {"name": "Spark", "per": "short_rest"}, zap | {"name": "Bolt"}]
    mage = {"name": "Mage", "hp": 900, "actions": powers, "items": [zap | {"name": "Bead"}]}
    post = {"foes": [{"name": "Post", "hp": 50, "ac": 1, "attacks": []}]}
    day = day_of("dnd5e", [mage], post, post, post | {"rest": "short"}, post | {"rest": "long"})

    def in_order(question, view):
        found = [
            o for name in ("Bead", "Bolt", "Spark") for o in question.options if o.name == name
        ]
        return found[0] if found else None

    result = holmgang.simulate(day, 2, 1, tactics={"Mage": in_order})

    def uses(lefts):
        return [[left.numbers[name] for name in ("Bead", "Bolt", "Spark")] for left in lefts]

    assert [uses(stage.after_fight + stage.after_rest) for stage in result.encounters] == [
        *([[0, 1, 1]], [[0, 0, 1]], [[0, 0, 0], [0, 0, 1]], [[0, 0, 0], [0, 1, 1]])
    ]
    assert result.fighters[0].spent == {"Bead": 1, "Bolt": 1, "Spark": 2}
    assert result.fighters[0].dealt == 200


def test_the_dead_stay_dead_and_count_as_down():
    club = {"name": "Club", "to_hit": 30, "damage": "100 bludgeoning"}
    party = [{"name": "Frail", "hp": 1}, {"name": "Strong", "hp": 900, "attacks": [club]}]
    giant = {"foes": [{"name": "Giant", "hp": 450, "attacks": [club | {"damage": "20 fire"}]}]}
    rat = {"foes": [{"name": "Mouse", "hp": 1}]}
    day = day_of("dnd5e", party, giant | {"rest": "long"}, rat, tactics="plain")
    result = holmgang.simulate(day, 5, 1)
    frail = result.encounters[1].fight.fighters[0]
    assert (frail.down, frail.dead, frail.taken, result.fighters[0].dead) == (1, 1, 0, 1)
    assert [left.health for left in result.encounters[0].after_rest] == [0, 1]


def test_a_fight_that_is_never_reached_has_no_figures():
    day = day_of("system16", hero(life=1), toll(50, distance=60), toll(1), tactics="plain")
    result = holmgang.simulate(day, 5, 1)
    assert (result.win, result.example, result.loss_example) == (0, None, 1)
    assert (result.encounters[0].after_fight, result.encounters[1].fight) == ((), None)
    assert str(holmgang.fight(day, 1)).endswith("The day ends here for Party.")


def test_a_plug_in_carries_its_numbers_through_its_own_rest(fisticuffs):
    sailor = {"foes": [{"name": "Sailor", "grit": 3}], "rest": "short"}
    day = day_of("fisticuffs", [{"name": "Smith", "grit": 40}], *[sailor] * 4)
    result = holmgang.simulate(day, 1, 2)
    fought = [row[0]["grit"] for row in numbers(result, "after_fight")]
    rested = [row[0]["grit"] for row in numbers(result, "after_rest")]
    assert rested == [min(grit + 1, 40) for grit in fought]
    assert all(after <= before for before, after in zip(rested, fought[1:], strict=False))
    assert rested[-2] < 40


@pytest.mark.parametrize("file", EXAMPLES)
def test_the_figures_are_those_of_the_days_retold(file):
    day = holmgang.load(file)
    result = holmgang.simulate(day, 6, 3)
    stories = [holmgang.fight(day, 3, number=number) for number in range(1, 7)]
    assert result.win == sum(story.won for story in stories) / 6
    for place, stage in enumerate(result.encounters):
        fights = [story.fights[place] for story in stories if len(story.fights) > place]
        assert stage.reach == len(fights) / 6
        assert stage.fight.rounds.mean == sum(fight.rounds for fight in fights) / len(fights)
    for who, fighter in enumerate(result.fighters):
        fates = [[fight.fighters[who] for fight in story.fights] for story in stories]
        assert fighter.down == sum(any(fate.was_down for fate in row) for row in fates) / 6
        assert fighter.dealt == sum(fate.dealt for row in fates for fate in row) / 6
    assert result.encounters[0].fight == holmgang.simulate(day.encounters[0], 6, 3)


@pytest.mark.parametrize("file", EXAMPLES)
def test_workers_change_nothing(file, eager_scheduler):
    day = pickle.loads(pickle.dumps(holmgang.load(file)))
    assert holmgang.simulate(day, 5, 5, workers=2) == holmgang.simulate(day, 5, 5)


def test_a_day_can_be_played_at_the_table():
    first, second, _ = holmgang.load("example:mountain-pass").encounters
    fight = LiveFight.start(first, seed=1, automatic=first.sides)
    later = LiveFight.start(second, party=fight.party)
    assert [f.numbers["life"] for f in later.party] == [f.numbers["life"] for f in fight.party]


def test_the_command_shows_the_day_and_how_to_retell_one():
    arguments = "simulate", "example:mountain-pass", "-n", 30, "--seed", 1
    result = json.loads(run(*arguments, "--json").stdout)
    shown = run(*arguments).stdout
    assert result == holmgang.simulate(holmgang.load(arguments[1]), 30, 1).to_dict()
    assert f"Travellers: {result['win']:.1%} to win every fight" in shown
    stage = result["encounters"][0]
    before, after = (stage[key][0]["numbers"]["endurance"] for key in ("after_fight", "after_rest"))
    assert f"endurance {before:.1f} → {after:.1f}" in shown
    again = shlex.split(shown.splitlines()[-1])[1:]
    assert json.loads(run(*again, "--json").stdout)["won"] is False
    assert "\nEn kort vila\n" in run(*again, "--lang", "sv").stdout


def test_the_manual(capsys):
    page = (ROOT / "docs/guides/day.md").read_text("utf-8")
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", page, re.DOTALL))
    told = str(holmgang.fight(holmgang.loads(blocks["yaml"]), 1))
    assert ("Brand is surprised" in told, "Tove is surprised" in told) == (True, False)
    exec(blocks["python"].replace("100", "10"), {})
    assert "The day is won for Travellers." in capsys.readouterr().out
