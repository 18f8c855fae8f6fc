"""Rules 14 to 24: melee, edge, and attacks at range."""

import pytest

from holmgang.core.fighter import OUT
from pentagram_fights import (
    BOW,
    JAVELIN,
    SWORD,
    ann,
    bo,
    cy,
    exchange,
    fight,
    hits,
    last_attack,
    place,
    sword,
)

DAGGER = {"name": "Dagger", "attribute": "agility", "properties": ["small"]}
FISTS = {"name": "Fists", "kind": "unarmed"}
NONE = hits(0, 3)


def with_edge(edge, *sides, **keys):
    """Bo has parried and won this much edge."""
    return exchange(NONE, hits(edge, 3), *sides, **keys)


def counters(played):
    return [label for label in played.offered if label.startswith("counterattack")]


@pytest.mark.parametrize(("weapon", "dice"), [(SWORD, 5), (DAGGER, 2)])
def test_rule_14_the_weapon_s_attribute_and_melee(weapon, dice):
    played = fight(ann(weapon, physique=5, agility=2, melee=7), bo())
    played.then([f"attack {weapon['name']}", "decline"])
    assert played.waiting_for == f"Ann: attack {dice}d10≤7"


def test_rule_14_an_advanced_attack_fails_without_its_edge():
    sides = ann(sword(needs_edge=2)), bo()
    played = exchange(hits(2, 3), NONE, *sides)
    assert played.waiting_for == "Bo: action"
    assert "needs 2 edge and fails" in played.told()
    assert exchange(hits(3, 3), NONE, *sides).waiting_for == "Ann: damage 8d10>2"


@pytest.mark.parametrize(
    ("weapon", "defence", "pool"),
    [
        (SWORD, "duck with acrobatics", "3d10≤7"),
        (SWORD, "duck with melee", "3d10≤6"),
        (DAGGER, "duck with melee", "4d10≤6"),
        (FISTS, "duck with acrobatics", "4d10≤7"),
        (SWORD, "parry Sword", "5d10≤6"),
        (SWORD, "parry Dagger", "4d10≤6"),
    ],
)
def test_rule_15_ducking_and_parrying(weapon, defence, pool):
    played = fight(ann(weapon), bo(SWORD, DAGGER, physique=5, agility=4, melee=6, acrobatics=7))
    played.then([f"attack {weapon['name']}", defence])
    assert played.waiting_for == f"Ann: attack 3d10≤5 vs {pool}"


@pytest.mark.parametrize("attack", [NONE, hits(3, 3)])
def test_rule_15_defending_costs_one_stress_after_the_roll_win_or_lose(attack):
    played = exchange(attack, NONE, ann(), bo(stress=1))
    assert last_attack(played).contest.defence.dice == 3
    assert played["Bo"].stress == 2


def test_rule_15_declining_costs_nothing():
    assert fight(ann(), bo()).then(["attack Sword", "decline", *NONE])["Bo"].stress == 0


def test_rule_15_neither_bare_hands_nor_a_bow_nor_a_shield_parries():
    played = fight(ann(), bo(FISTS, BOW, shield=True)).then(["attack Sword"])
    assert played.offered == ["duck with melee", "duck with acrobatics", "decline"]


@pytest.mark.parametrize(("edge", "per_edge", "once"), [(0, 4, 5), (1, 7, 7), (2, 10, 9)])
def test_rule_16_damage_dice_and_ruling_strength_bonus(edge, per_edge, once):
    blow = hits(edge + 1, 3), NONE, ann(strength_bonus=1), bo()
    assert exchange(*blow).waiting_for == f"Ann: damage {per_edge}d10>2"
    ruled = exchange(*blow, rulings={"strength_bonus": "once"})
    assert ruled.waiting_for == f"Ann: damage {once}d10>2"


@pytest.mark.parametrize(
    ("out_at", "toughness", "wounds", "out"),
    [
        ("over_toughness", 4, 0, False),
        ("over_toughness", 4, 1, True),
        ("over_twice_toughness", 3, 2, False),
        ("over_twice_toughness", 3, 3, True),
    ],
)
def test_rule_18_out_and_ruling_out_at(out_at, toughness, wounds, out):
    played = fight(ann(), bo(toughness=toughness, wounds=wounds), rulings={"out_at": out_at})
    played.then(["attack Sword", "decline", *hits(1, 3), 9, 9, 9, 9])
    assert (played["Bo"].fate == OUT) == played.fight.over == out


def test_rule_19_edge_is_spent_one_purchase_at_a_time():
    played = with_edge(3)
    all_five = ["counterattack Sword", "give stress", "shed stress", "step away", "nothing more"]
    assert played.offered == all_five
    played.then(["give stress", "shed stress"])
    assert played.offered == ["give stress", "step away", "nothing more"]
    played.then(["give stress"])
    assert (played["Ann"].stress, played["Bo"].stress) == (2, 0)
    assert played.waiting_for == "Bo: action"


def test_rule_19_edge_need_not_be_spent():
    played = with_edge(3).then(["nothing more"])
    assert (played.waiting_for, played["Bo"].stress) == ("Bo: action", 1)


def test_rule_19_stepping_two_metres_away_sets_one_free():
    played = with_edge(2, distance=1).then(["step away"])
    assert "step away" not in played.offered
    played.then(["shed stress"])
    assert "to 2,0" not in played.offered
    assert "to -1,0" not in played.offered
    played.then(["to 3,0"])
    assert place(played, "Bo") == (3, 0)
    assert played["Bo"].is_free()
    assert played["Ann"].is_free()


def test_rule_19_stepping_away_in_a_brawl_lets_one_recover():
    played = with_edge(1).then(["step away"])
    assert "recover" in played.offered


def test_rule_19_a_flexible_weapon_counters_for_one_edge():
    assert counters(with_edge(1)) == []
    assert counters(with_edge(1, ann(), bo(sword("flexible")))) == ["counterattack Sword"]


def test_rule_20_a_counterattack_costs_stress_and_is_then_an_ordinary_attack():
    played = with_edge(2).then(["counterattack Sword", "parry Sword"])
    assert played.waiting_for == "Bo: attack 2d10≤5 vs 3d10≤5"
    played.then([*hits(2, 2), *NONE, *[9] * 6])
    assert (played["Bo"].stress, played["Ann"].stress, played["Ann"].wounds) == (2, 1, 6)


def test_rule_20_a_counterattack_cannot_be_countered_but_gives_edge():
    played = with_edge(2).then(["counterattack Sword", "parry Sword", 10, 10, *hits(3, 3)])
    assert played.waiting_for == "Ann: spend edge"
    assert played.offered == ["give stress", "shed stress", "step away", "nothing more"]


def test_rule_20_each_weapon_counters_once_a_round():
    parried = ["attack Sword", "parry Sword", *NONE, *hits(2, 9)]
    played = fight([ann(), cy()], bo(SWORD, FISTS, physique=9)).then(parried)
    assert counters(played) == ["counterattack Sword", "counterattack Fists"]
    played.then(["counterattack Sword", "decline", *hits(0, 8), *parried[:-1]])
    assert counters(played) == ["counterattack Fists"]
    played.then(["shed stress", "shed stress", "end turn", *parried])
    assert counters(played) == ["counterattack Sword", "counterattack Fists"]


def test_rule_20_two_weapons_can_both_counter_before_the_step_away():
    two = bo(sword("flexible"), {**DAGGER, "properties": "flexible"})
    played = with_edge(3, ann(), two).then(["step away", "counterattack Sword"])
    played.then(["counterattack Dagger", "decline", 10, 10, "decline", 10, 10])
    assert played["Bo"].stress == 3
    assert played["Bo"].is_free()


def test_rule_20_an_unwieldy_weapon_cannot_counter_after_its_own_parry():
    sides = ann(), bo(sword("unwieldy"), DAGGER)
    assert counters(with_edge(2, *sides)) == ["counterattack Dagger"]
    ducked = fight(*sides).then(["attack Sword", "duck with melee", *NONE, 1, 1])
    assert counters(ducked) == ["counterattack Sword", "counterattack Dagger"]


def test_rule_20_an_advanced_attack_is_no_counterattack():
    assert counters(with_edge(3, ann(), bo(sword(needs_edge=1)))) == []


@pytest.mark.parametrize(("weapon", "pool"), [(BOW, "5d10≤7"), (JAVELIN, "4d10≤6")])
def test_rule_21_shooting_and_throwing(weapon, pool):
    played = fight(ann(weapon, dexterity=5, agility=4, shooting=7, melee=6), bo(), distance=9)
    played.then([f"attack {weapon['name']}", "decline"])
    assert played.waiting_for == f"Ann: attack {pool}"


def test_rule_21_the_engaged_neither_shoot_nor_throw_but_have_their_hands():
    played = fight(ann(), bo(BOW, JAVELIN)).then(["engage"])
    assert [label for label in played.offered if "attack" in label] == ["attack bare hands"]


@pytest.mark.parametrize(
    ("weapon", "distance", "dice"),
    [
        *((JAVELIN, d, n) for d, n in ((10, 3), (11, 2), (25, 2), (26, 1))),
        *((BOW, d, n) for d, n in ((25, 3), (26, 2), (100, 2), (101, 1))),
    ],
)
def test_rule_22_range(weapon, distance, dice):
    played = fight(ann(weapon), bo(), distance=distance)
    played.then([f"attack {weapon['name']}", "decline"])
    assert played.waiting_for == f"Ann: attack {dice}d10≤5"


def test_rule_22_a_weapon_may_have_a_longest_range():
    assert "attack Bow" in fight(ann({**BOW, "range": 30}), bo(), distance=30).offered
    assert "attack Bow" not in fight(ann({**BOW, "range": 30}), bo(), distance=31).offered


@pytest.mark.parametrize(
    ("weapon", "defence", "pool"),
    [
        (JAVELIN, "duck with acrobatics", "3d10≤7"),
        (BOW, "duck with melee", "2d10≤6"),
        (JAVELIN, "block", "4d10≤6"),
        (BOW, "block", "3d10≤6"),
    ],
)
def test_rule_23_ducking_and_blocking_at_range(weapon, defence, pool):
    target = bo(physique=5, agility=4, melee=6, acrobatics=7, shield=True)
    played = fight(ann(weapon), target, distance=9).then([f"attack {weapon['name']}", defence])
    assert played.waiting_for == f"Ann: attack 3d10≤5 vs {pool}"


def test_rule_23_no_parry_no_block_without_a_shield_and_no_counterattack():
    played = fight(ann(JAVELIN), bo()).then(["attack Javelin"])
    assert played.offered == ["duck with melee", "duck with acrobatics", "decline"]
    played.then(["duck with melee", *NONE, 1, 1])
    assert played["Bo"].stress == 1
    assert played.offered == ["give stress", "shed stress", "nothing more"]


@pytest.mark.parametrize("ruling", ["per_edge", "once"])
@pytest.mark.parametrize(("weapon", "dice"), [(BOW, 7), (JAVELIN, 5)])
def test_rule_24_no_strength_bonus_at_range(weapon, dice, ruling):
    played = fight(ann(weapon, strength_bonus=2), bo(), rulings={"strength_bonus": ruling})
    played.then([f"attack {weapon['name']}", "decline", 1, 1, 1])
    assert played.waiting_for == f"Ann: damage {dice}d10>2"
