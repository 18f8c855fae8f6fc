"""The exact odds of a d20, against counting every way that the dice can fall."""

import itertools
from collections import Counter

import pytest

from holmgang.core.dice_sources import FixedDice
from holmgang.core.notation import read_dice
from holmgang.systems.dnd5e.model import d20


def by_the_rules(kind, natural, total, needed, margin):
    if kind == d20.OPEN_TOTAL:
        return total
    if kind != d20.SAVE_OR_CHECK and natural == 20:
        return d20.CRITICAL
    if kind != d20.SAVE_OR_CHECK and natural == 1:
        return d20.FUMBLE if kind == d20.DEATH_SAVE else d20.FAILURE
    if total < needed:
        return d20.FAILURE
    return d20.NARROW_HIT if total < needed + margin else d20.SUCCESS


@pytest.mark.parametrize(
    "kind", [d20.ATTACK_ROLL, d20.SAVE_OR_CHECK, d20.DEATH_SAVE, d20.OPEN_TOTAL]
)
@pytest.mark.parametrize("lean", [-1, 0, 1])
@pytest.mark.parametrize("sign", [-1, 0, 1])
def test_odds_and_draws_agree_with_the_rules(kind, lean, sign):
    extra = read_dice("1d4" if sign > 0 else "-1d4") if sign else None
    dice = [range(1, 21)] * (2 if lean else 1) + [range(1, 5)] * abs(sign)
    for bonus, needed, margin in [(5, 15, 0), (-2, 25, 0), (9, 3, 0), (4, 14, 5)]:
        roll = d20.D20().set(kind, bonus, lean, needed, extra)
        roll.margin = margin
        counts = Counter()
        for faces in itertools.product(*dice):
            natural = faces[0] if not lean else (max if lean > 0 else min)(faces[:2])
            outcome = by_the_rules(
                kind, natural, natural + bonus + sign * faces[-1], needed, margin
            )
            assert roll.draw(FixedDice(list(faces))) == outcome
            counts[outcome] += 1
        assert roll.odds() == pytest.approx({k: n / counts.total() for k, n in counts.items()})


def in_detail(kind, natural, total, critical_from, short, over, dire):
    """Against 15, with a reaction that could add 3."""
    if kind == d20.ATTACK_ROLL and natural >= critical_from:
        return d20.CRITICAL
    if kind == d20.ATTACK_ROLL and natural == 1:
        return d20.FAILURE
    if 15 - short <= total < 15:
        return d20.SHORT_BY + 15 - total
    if total < 15:
        return d20.FUMBLE if dire and total <= 15 - dire else d20.FAILURE
    if total < 15 + over:
        return d20.OVER_BY + total - 15
    return d20.NARROW_HIT if total < 18 else d20.SUCCESS


@pytest.mark.parametrize("lean", [-1, 0, 1])
@pytest.mark.parametrize("lucky", [False, True])
@pytest.mark.parametrize(
    ("kind", "bonus", "details"),
    [
        (d20.ATTACK_ROLL, -6, (18, 0, 0, 0)),
        (d20.ATTACK_ROLL, 9, (19, 6, 2, 0)),
        (d20.SAVE_OR_CHECK, 3, (20, 4, 0, 5)),
    ],
)
def test_luck_wide_criticals_and_near_misses(lean, lucky, kind, bonus, details):
    roll = d20.D20().set(kind, bonus, lean, 15, None)
    roll.critical_from, roll.max_shortfall, roll.max_excess, roll.failing_by = details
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
            assert roll.draw(FixedDice([*faces, *again])) == outcome
            counts[outcome] += 1 if rerolls else 20
    assert roll.odds() == pytest.approx({k: n / counts.total() for k, n in counts.items()})
