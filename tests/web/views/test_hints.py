"""The chance to hit beside each attack and each target."""

import random

import pytest

import holmgang
from at_random import legal_answer
from at_table import each_system, three
from holmgang.table import LiveFight
from holmgang.web.views.hints import TrialAttack, hints_of
from served import Fight, client_for

SWORD = "attack Sword"


def begun(plan, first="ann"):
    """At the first choice of what to do."""
    fight = LiveFight.start(plan, seed=1)
    fight.override.order([first])
    while fight.question.why not in ("act", "action", "intent"):
        (fight.roll if fight.question.kind == "roll" else fight.choose)()
    assert fight.question.owner == first
    return fight


def fifth(*foes, ann="{name: Ann, attacks: [{name: Sword, to_hit: 5, damage: 3}]}", more=""):
    sides = f"- {{name: A, fighters: [{ann}]}}\n- {{name: B, fighters: [{', '.join(foes)}]}}"
    return holmgang.loads(f"system: dnd5e\n{more}\nsides:\n{sides}")


def aimed(fight, option=SWORD):
    aim = next(aim for aim in hints_of(fight).attacks if aim.option == option)
    return {target.fighter: target for target in aim.targets}


def chances(fight, option=SWORD):
    return {id: target.chance for id, target in aimed(fight, option).items()}


def test_fifth_edition_by_hand():
    fight = begun(three("dnd5e", bo={"ac": 30}))
    # +5 needs a 10 against 15, and only a 20 hits armour class 30.
    assert chances(fight) == {"bo": 0.05, "cy": 0.55}
    fight.override.add_condition("cy", "restrained")
    assert chances(fight)["cy"] == pytest.approx(1 - 0.45**2)
    fight.override.add_condition("bo", "dodge")
    assert chances(fight)["bo"] == pytest.approx(0.05**2)


def test_system16_by_hand():
    fight = begun(three("system16", bo={"willing": True}))
    assert chances(fight) == {"bo": 1.0, "cy": 0.55}
    fight.override.set("cy", "cover", 5)
    assert chances(fight)["cy"] == 0.3


def test_pentagram_by_hand():
    fight = begun(three("pentagram"))
    fight.override.add_condition("bo", "unaware")
    # Undefended, one success among three dice at 5 or under is a hit.
    assert chances(fight)["bo"] == pytest.approx(1 - 0.5**3)
    fight.override.set("ann", "stress", 2)
    assert chances(fight)["bo"] == pytest.approx(1 - 0.5**2)
    fight.override.set("ann", "stress", 6)
    assert chances(fight) == {"bo": 0, "cy": 0}


@each_system
def test_it_agrees_with_the_odds_of_one_attack(system):
    plan = three(system)
    odds = holmgang.attack_odds(plan, "ann", "cy")
    assert chances(begun(plan))["cy"] == pytest.approx(odds.hit + odds.critical)


@each_system
def test_a_target_question_has_the_same_chances(system):
    fight = begun(three(system))
    before = chances(fight)
    fight.choose(SWORD)
    hints = hints_of(fight)
    assert {target.fighter: target.chance for target in hints.targets} == before
    assert not hints.attacks
    assert all(target.in_reach for target in hints.targets)


def test_reach_range_and_spell_attacks():
    ann = "{name: Ann, use: mage, at: [0, 0]}"
    foes = "{name: Near, ac: 15, at: [3, 0]}", "{name: Far, ac: 15, at: [20, 0]}"
    fight = begun(fifth(*foes, "{name: Mid, ac: 15, at: [8, 0]}", ann=ann, more="distance: 30"))

    def reached(option):
        return {id for id, target in aimed(fight, option).items() if target.in_reach}

    assert reached("attack Dagger") == set()
    assert reached("throw Dagger") == {"near", "mid"}
    assert reached("cast Fire Bolt") == {"near", "mid", "far"}
    # The dagger has +5, and disadvantage beyond 20 feet. The spell has +6.
    assert chances(fight, "throw Dagger")["near"] == 0.55
    assert chances(fight, "throw Dagger")["mid"] == pytest.approx(0.55**2)
    assert chances(fight, "cast Fire Bolt")["far"] == 0.6
    assert "cast Fireball" not in [aim.option for aim in hints_of(fight).attacks]
    fight.choose("cast Fire Bolt")
    assert {target.chance for target in hints_of(fight).targets} == {0.6}


def warded(spell):
    casting = f"{{ability: wis, dc: 11, spells: [{spell}]}}"
    fight = begun(fifth(f"{{name: Bo, ac: 15, level: 3, spellcasting: {casting}}}"), "bo")
    fight.choose(f"cast {spell}")
    if fight.question.why != "act":
        fight.choose("bo")
    return fight.choose("end turn") and fight


def test_rolls_that_come_before_the_attack_count():
    # An even chance to get past Sanctuary; and under 6 on a d20 to pick Bo out of three duplicates.
    assert chances(warded("Sanctuary"))["bo"] == pytest.approx(0.5 * 0.55)
    assert chances(warded("Mirror Image"))["bo"] == pytest.approx(0.25 * 0.55)


@pytest.mark.parametrize("example", ["ambush", "crypt", "tavern", "moor", "toll-bridge"])
def test_the_quick_way_is_the_long_way_and_changes_nothing(example, monkeypatch):
    plan, rng = holmgang.load(f"example:{example}"), random.Random(1)
    fight, twin = (LiveFight.start(plan, seed=2, machine_rolls=["all"]) for _ in range(2))
    compared = 0
    while fight.question and fight.version < 25:
        quick = hints_of(fight)
        if fight.version % 4 == 0:
            with monkeypatch.context() as patch:
                patch.setattr(TrialAttack, "from_first_roll", lambda *_: None)
                assert hints_of(fight) == quick
            compared += len(quick.attacks)
        answer = legal_answer(fight, rng)
        assert answer(fight) == answer(twin)
    assert compared


def test_the_route(tmp_path):
    with client_for(tmp_path) as client:
        fight = Fight.start(client, example="ambush")
        assert fight.state["question"]["kind"] == "roll"
        empty = {"version": fight.version, "fighter": None, "attacks": [], "targets": []}
        assert client.get(f"{fight.path}/hints").json() == empty
        fight.do("finish")
        hints, asked = client.get(f"{fight.path}/hints").json(), fight.state["question"]
    assert (hints["version"], hints["fighter"]) == (fight.version, asked["owner"])
    labels = {option["label"] for option in asked["options"] + asked["barred"]}
    assert set() < {aim["option"] for aim in hints["attacks"]} < labels
