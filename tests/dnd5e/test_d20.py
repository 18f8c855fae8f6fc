"""The exact odds of a d20, against counting every way that the dice can fall."""

import itertools
from collections import Counter

import pytest

from holmgang.core.cups import Laid
from holmgang.core.notation import read_dice
from holmgang.systems.dnd5e import rolls


def by_the_rules(kind, natural, total, needed, margin):
    if kind == rolls.OPEN:
        return total
    if kind != rolls.TEST and natural == 20:
        return rolls.CRITICAL
    if kind != rolls.TEST and natural == 1:
        return rolls.FUMBLE if kind == rolls.DEATH_SAVE else rolls.FAILURE
    if total < needed:
        return rolls.FAILURE
    return rolls.NARROW if total < needed + margin else rolls.SUCCESS


@pytest.mark.parametrize("kind", [rolls.ATTACK_ROLL, rolls.TEST, rolls.DEATH_SAVE, rolls.OPEN])
@pytest.mark.parametrize("lean", [-1, 0, 1])
@pytest.mark.parametrize("sign", [-1, 0, 1])
def test_odds_and_draws_agree_with_the_rules(kind, lean, sign):
    extra = read_dice("1d4" if sign > 0 else "-1d4") if sign else None
    dice = [range(1, 21)] * (2 if lean else 1) + [range(1, 5)] * abs(sign)
    for bonus, needed, margin in [(5, 15, 0), (-2, 25, 0), (9, 3, 0), (4, 14, 5)]:
        roll = rolls.D20().set(kind, bonus, lean, needed, extra)
        roll.margin = margin
        counts = Counter()
        for faces in itertools.product(*dice):
            natural = faces[0] if not lean else (max if lean > 0 else min)(faces[:2])
            outcome = by_the_rules(
                kind, natural, natural + bonus + sign * faces[-1], needed, margin
            )
            assert roll.draw(Laid(list(faces))) == outcome
            counts[outcome] += 1
        assert roll.odds() == pytest.approx({k: n / counts.total() for k, n in counts.items()})


def in_detail(kind, natural, total, critical_from, short, over, dire):
    """Against 15, with a reaction that could add 3."""
    if kind == rolls.ATTACK_ROLL and natural >= critical_from:
        return rolls.CRITICAL
    if kind == rolls.ATTACK_ROLL and natural == 1:
        return rolls.FAILURE
    if 15 - short <= total < 15:
        return rolls.SHORT_BY + 15 - total
    if total < 15:
        return rolls.FUMBLE if dire and total <= 15 - dire else rolls.FAILURE
    if total < 15 + over:
        return rolls.OVER_BY + total - 15
    return rolls.NARROW if total < 18 else rolls.SUCCESS


@pytest.mark.parametrize("lean", [-1, 0, 1])
@pytest.mark.parametrize("lucky", [False, True])
@pytest.mark.parametrize(
    ("kind", "bonus", "details"),
    [
        (rolls.ATTACK_ROLL, -6, (18, 0, 0, 0)),
        (rolls.ATTACK_ROLL, 9, (19, 6, 2, 0)),
        (rolls.TEST, 3, (20, 4, 0, 5)),
    ],
)
def test_luck_wide_criticals_and_near_misses(lean, lucky, kind, bonus, details):
    roll = rolls.D20().set(kind, bonus, lean, 15, None)
    roll.critical_from, roll.short, roll.over, roll.dire = details
    roll.margin, roll.lucky = 3, lucky
    counts = Counter()
    for faces in itertools.product(range(1, 21), repeat=2 if lean else 1):
        rerolls = lucky and 1 in faces
        for again in [[face] for face in range(1, 21)] if rerolls else [[]]:
            kept = [*faces, *again]
            if rerolls:
                kept.remove(1)
            natural = max(kept) if lean > 0 else min(kept)
            outcome = in_detail(kind, natural, natural + bonus, *details)
            assert roll.draw(Laid([*faces, *again])) == outcome
            counts[outcome] += 1 if rerolls else 20
    assert roll.odds() == pytest.approx({k: n / counts.total() for k, n in counts.items()})
