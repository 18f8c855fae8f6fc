"""`smart` goes by the chances that the rules give. The figures here are worked out by hand."""

import itertools

import pytest

from fifth import SWORD, always, ann, hex_of, orc, rat
from holmgang.core.notation import read_dice
from holmgang.files.encounter import new_fight
from holmgang.systems.dnd5e.model import choices, constants
from holmgang.systems.dnd5e.model.d20 import ATTACK_ROLL, CRITICAL, D20, SAVE_OR_CHECK, SUCCESS
from holmgang.systems.dnd5e.tactics import attack_value, chances
from scripted import encounter


@pytest.mark.parametrize("kind", [ATTACK_ROLL, SAVE_OR_CHECK])
@pytest.mark.parametrize("extra", [None, "1d4", "1d4-1d4"])
def test_a_roll_gives_its_chance_as_its_outcomes_do(kind, extra):
    for advantage, lucky, needed in itertools.product((-1, 0, 1), (False, True), (3, 15, 24, 40)):
        roll = D20().set(kind, 4, advantage, needed, extra and read_dice(extra))
        roll.lucky, roll.critical_from = lucky, 19
        odds = roll.odds()
        assert roll.success_chance() == pytest.approx(odds.get(SUCCESS, 0) + odds.get(CRITICAL, 0))
        if kind == ATTACK_ROLL:
            assert roll.critical_chance() == pytest.approx(odds[CRITICAL])


def asked(attacker, *foes):
    """The fight, just after the attacker has been asked whom to strike."""
    fight = new_fight(encounter("dnd5e", attacker, list(foes), tactics="smart"))
    fight.advise(choices.ATTACK_TARGET, 0, 0, 0)
    return fight


def attacks_in_hits(**keys):
    """What the sword is worth, against a hit that is sure and not critical."""
    fight = asked(ann(**keys), orc())
    me, foe = fight.creatures
    sword = me.sheet.attacks[0]
    hit = attack_value.value_of_harm(fight, foe, sword.hit)
    hit *= attack_value.target_weight(fight, me, foe)
    return attack_value.value_of_attack(fight, me, foe, sword, 1) / hit


@pytest.mark.parametrize(
    ("keys", "hits", "criticals"),
    [
        # +5 against 15 needs a 10.
        ({}, 11 / 20, 1 / 20),
        ({"actions": always(attack_dice="1d4")}, (11 + 2.5) / 20, 1 / 20),
        ({"actions": always(grants="lucky")}, 11 / 20 * 21 / 20, 1 / 20 * 21 / 20),
        ({"attacks": [SWORD | {"critical_from": 18}]}, 11 / 20, 3 / 20),
    ],
)
def test_an_attack_is_worth_what_bless_luck_and_a_wider_critical_make_it(keys, hits, criticals):
    # A critical hit adds a d8 to 1d8+3.
    assert attacks_in_hits(**keys) == pytest.approx(hits + criticals * 4.5 / 7.5, rel=1e-6)


def blast_in_damage(**keys):
    """On someone so sturdy that a blow is worth its points."""
    blast = hex_of(save="dex", dc=11, damage="8d6 fire", half=True)
    fight = asked(ann(actions=blast), orc(hp=100_000, **keys))
    me, foe = fight.creatures
    point = attack_value.value_of_harm(fight, foe, me.sheet.attacks[0].hit) / 7.5
    return attack_value.value_of_harm(fight, foe, me.sheet.powers[0].effect) / point


@pytest.mark.parametrize(
    ("keys", "damage"),
    [
        ({}, 0.5 * 28 + 0.5 * 14),
        ({"traits": ["Evasion"]}, 0.5 * 14),
        ({"actions": always(save_dice="1d4")}, 0.375 * 28 + 0.625 * 14),
        ({"resistances": "fire"}, 0.5 * 14 + 0.5 * 7),
    ],
)
def test_a_blast_is_worth_what_evasion_and_bless_leave_of_it(keys, damage):
    assert blast_in_damage(**keys) == pytest.approx(damage, rel=1e-3)


def test_a_contest_is_won_only_by_the_higher_total():
    fight = asked(ann(skills={"athletics": 5}), orc(), rat())
    me, foe, _ = fight.creatures
    wins = sum(a + 5 > b for a in range(1, 21) for b in range(1, 21)) / 400
    athletics = constants.ATHLETICS
    assert chances.to_win_contest(fight, me, athletics, foe, athletics) == pytest.approx(wins)
