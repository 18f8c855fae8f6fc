"""Rules 1 to 5, 17 and the derived numbers, and each roll's odds against brute force."""

import itertools
from collections import Counter

import pytest

from holmgang import InputError
from holmgang.core.dice_sources import FixedDice
from holmgang.systems.pentagram.rolls import Check, Damage, Opposed, Successes
from pentagram_fights import ann, bo, exchange, fight, hits, last_attack, opening

ROLLS = [
    (Successes().of(3, 4), 3),
    (Successes().of(2, 12), 2),
    (Successes().of(2, 0), 2),
    (Check().needing(2, 4, 6), 4),
    (Check().needing(3, 2, 6), 2),
    *(
        (Opposed(tie, margin).of(2, 5, 2, 7), 4)
        for tie in (False, True)
        for margin in (False, True)
    ),
    (Opposed(False, False).of(3, 10, 1, 3), 4),
    (Opposed(True, False).of(1, 8, 3, 8), 4),
    (Opposed(False, False).of(3, 4, 0, 0), 3),
    (Opposed(True, True).of(0, 4, 3, 5), 3),
    (Damage().of(4, 2), 4),
    (Damage().of(3, 9), 3),
    (Damage().of(2, 0), 2),
]


@pytest.mark.parametrize(("roll", "dice"), ROLLS, ids=[roll.notation() for roll, _ in ROLLS])
def test_odds_match_brute_force(roll, dice):
    throws = itertools.product(range(1, 11), repeat=dice)
    counts = Counter(roll.draw(FixedDice(list(faces))) for faces in throws)
    assert roll.odds() == pytest.approx({outcome: n / 10**dice for outcome, n in counts.items()})
    assert len({roll.outcome_name(outcome) for outcome in counts}) == len(counts)


@pytest.mark.parametrize(("roll", "dice"), ROLLS, ids=[roll.notation() for roll, _ in ROLLS])
def test_a_total_has_the_class_of_its_faces(roll, dice):
    for faces in itertools.product((1, 4, 10), repeat=dice):
        total = roll.explain(list(faces)).total
        if total is not None:
            assert roll.of_total(total) == roll.draw(FixedDice(list(faces)))


@pytest.mark.parametrize(
    ("roll", "total"),
    [
        (Successes().of(3, 4), 4),
        (Successes().of(3, 4), -1),
        (Damage().of(3, 4), 4),
        (Opposed(False, False).of(3, 4, 3, 4), 1),
    ],
)
def test_an_impossible_total_is_refused(roll, total):
    with pytest.raises(InputError):
        roll.of_total(total)


def test_rule_1_a_die_at_or_under_the_skill_succeeds():
    played = fight(ann(physique=4), bo()).then(["attack Sword", "decline", 4, 5, 6, 10])
    assert "4d10 against melee 5 [4, 5, 6, 10]: 2 successes" in played.told()
    assert last_attack(played).contest.edge == 1


@pytest.mark.parametrize(
    ("stress", "wounds", "dice"), [(1, 0, 3), (2, 0, 2), (1, 1, 2), (0, 3, 2), (3, 2, 1)]
)
def test_rule_2_two_strains_take_a_die(stress, wounds, dice):
    strained = {"stress": stress, "wounds": wounds}
    played = fight(ann(**strained), bo(**strained)).then(["attack Sword", "parry Sword"])
    assert played.waiting_for == f"Ann: attack {dice}d10≤5 vs {dice}d10≤5"


def test_rule_2_strain_takes_initiative_dice_but_no_damage_dice():
    assert opening([], ann(stress=4), bo()).waiting_for == "Ann: initiative 4d10≤5"
    played = fight(ann(stress=4), bo(stress=4)).then(["attack Sword", "decline", 1])
    assert played.waiting_for == "Ann: damage 4d10>2"


def test_rule_2_no_dice_is_a_miss_with_no_roll():
    played = fight(ann(stress=9), bo()).then(["attack Sword", "decline"])
    assert not last_attack(played).hit
    assert "physique 3 - 4 (9 strain) leaves no dice" in played.told()


def test_ruling_min_pool_applies_last_to_every_pool():
    sides = ann(stress=20), bo(stress=20)
    assert opening([], *sides, rulings={"min_pool": 1}).waiting_for == "Ann: initiative 1d10≤5"
    played = fight(*sides, rulings={"min_pool": 1}).then(["attack Sword", "duck with melee"])
    assert played.waiting_for == "Ann: attack 1d10≤5 vs 1d10≤5"
    assert "never under one die" in played.then([10, 10]).told()


@pytest.mark.parametrize(
    ("successes", "outcome"), [(1, "failure"), (2, "success"), (4, "success with 2 edge")]
)
def test_rule_3_each_success_past_the_difficulty_is_an_edge(successes, outcome):
    check = Check().needing(2, 4, 5)
    assert check.outcome_name(check.draw(FixedDice(hits(successes, 4)))) == outcome


@pytest.mark.parametrize(
    ("attack", "defence", "won"),
    [
        ([10, 10, 10], [10, 10, 10], False),
        ([1, 10, 10], [10, 10, 10], True),
        ([1, 1, 10], [5, 10, 10], True),
        ([5, 10, 10], [1, 1, 10], False),
        ([4, 1, 10], [3, 3, 9], True),
        ([3, 3, 9], [4, 1, 6], False),
        ([4, 2, 10], [4, 1, 10], False),
    ],
)
def test_rule_4_who_wins_an_opposed_roll(attack, defence, won):
    assert last_attack(exchange(attack, defence)).hit == won


def test_ruling_exact_tie_attacker():
    ruled = {"rulings": {"exact_tie": "attacker"}}
    assert last_attack(exchange([4, 10, 10], [4, 10, 10], **ruled)).hit
    assert not last_attack(exchange([3, 10, 10], [4, 10, 10], **ruled)).hit
    assert not last_attack(exchange(hits(0, 3), hits(0, 3), **ruled)).hit


@pytest.mark.parametrize(
    ("mine", "theirs", "edge", "margin"),
    [(1, 0, 0, 1), (3, 0, 2, 3), (3, 1, 2, 2), (3, 2, 1, 1), (0, 2, 2, 2), (1, 3, 2, 2)],
)
def test_rule_5_edge_and_ruling_attacker_edge(mine, theirs, edge, margin):
    faces = hits(mine, 3), hits(theirs, 3)
    assert last_attack(exchange(*faces)).contest.edge == edge
    assert last_attack(exchange(*faces, rulings={"attacker_edge": "margin"})).contest.edge == margin


@pytest.mark.parametrize(
    ("faces", "protection", "wounds"),
    [
        ([2, 4, 5, 7, 8], 4, 3),
        ([1, 2, 3, 4, 4], 4, 1),
        ([8, 9, 10], 12, 2),
        ([1] * 11, 10, 1),
        ([1, 1], 2, 0),
    ],
)
def test_rule_17_wounds(faces, protection, wounds):
    played = fight(ann({"name": "Axe", "damage": len(faces)}), bo(protection=protection))
    assert played.then(["attack Axe", "decline", *hits(1, 3), *faces])["Bo"].wounds == wounds


def test_a_fighter_with_no_numbers_is_typical():
    sheet = opening([], {"name": "Ann"}, bo())["Ann"].sheet
    assert sheet.traits[:11] == [3, 3, 3, 3, 3, 1, 1, 1, 3, 1, 1]
    assert (sheet.movement, sheet.toughness, sheet.protection) == (8, 3, 2)


def test_movement_is_worked_out():
    runner = {"name": "Ann", "physique": 4, "agility": 5, "acrobatics": 6, "strength": 2}
    assert opening([], runner, bo())["Ann"].sheet.movement == 10


@pytest.mark.parametrize(
    ("build", "toughness"), [(5, 3), (6, 4), (7, 4), (8, 5), (10, 5), (11, 6), (14, 6), (15, 7)]
)
def test_toughness_is_worked_out(build, toughness):
    built = {"name": "Ann", "physique": build - 3, "strength": 3, "endurance": 4}
    assert opening([], built, bo())["Ann"].sheet.toughness == toughness
