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
