"""`smart` in whole fights: it must not be worse than the yardstick, nor unfair, nor foolish."""

import pytest

import holmgang
from holmgang.cli.output import build
from scripted import encounter

FIGHTS = 10_000 if build() == "compiled" else 400
# Three and a half standard errors.
MARGIN = 1.75 / FIGHTS**0.5


def fought(*sides, fights=FIGHTS, **keys):
    return holmgang.simulate(encounter("dnd5e", *sides, tactics="smart", **keys), fights, seed=1)


@pytest.mark.parametrize(("monster", "count"), [("orc", 4), ("owlbear", 3), ("wolf", 4)])
def test_it_holds_its_own_in_a_mirror_brawl(monster, count):
    band = {"use": monster, "count": count}
    assert fought(band, {**band, "tactics": "plain"}).sides[0].win > 0.5 - MARGIN


def test_three_like_sides_win_alike():
    ogre = {"use": "ogre"}
    for side in fought(ogre, ogre, ogre).sides:
        assert side.win == pytest.approx(1 / 3, abs=MARGIN)


def test_it_does_not_walk_away_from_three_ghouls_for_a_better_target():
    brand = {"name": "Brand", "level": 5, "ac": 18, "hp": 44, "abilities": {"str": 18}}
    brand |= {"weapons": ["longsword"], "shield": True, "multiattack": 2}
    foes = [{"use": "ghoul", "count": 3}, {"use": "skeleton"}]
    fight = encounter("dnd5e", brand, foes, tactics="smart", distance=40)
    stories = [str(holmgang.fight(fight, 1, number=number)) for number in range(1, 41)]
    assert not [story for story in stories if story.count("(opportunity attack)") >= 3]


def test_someone_who_cannot_hurt_the_foe_leaves():
    ghost = {"name": "Ghost", "immunities": ["slashing", "bludgeoning"], "speed": 20}
    brand = {"name": "Brand", "hp": 44, "weapons": ["longsword"]}
    assert fought(brand, ghost, fights=20, distance=60).fighters[0].fled == 1


def test_the_beaten_stand_against_a_foe_who_would_run_them_down():
    zombie = {"use": "zombie", "hp": 80, "morale": 0.1}
    fight = encounter("dnd5e", zombie, {"use": "dire wolf"}, tactics="smart", distance=5)
    assert "flees" not in str(holmgang.fight(fight, 1))


@pytest.mark.parametrize("tactics", ["plain", "smart"])
def test_someone_who_wakes_takes_its_weapon_along(tactics):
    sleep = {"name": "Sleep", "range": 120, "conditions": "unconscious", "rounds": 1, "uses": 1}
    witch = {"name": "Witch", "initiative": 40, "speed": 0, "attacks": [], "actions": [sleep]}
    brand = {
        "name": "Brand",
        "weapons": ["greatsword"],
        "abilities": {"str": 18},
        "tactics": tactics,
    }
    story = str(holmgang.fight(encounter("dnd5e", brand, witch, tactics="smart", distance=60), 1))
    assert story.index("drops Greatsword") < story.index("picks up") < story.index("Brand moves")
    assert "Unarmed" not in story


def test_a_swordsman_keeps_its_sword_rather_than_shoot_badly():
    brand = {"name": "Brand", "weapons": ["greatsword", "longbow"], "abilities": {"str": 20}}
    fight = encounter("dnd5e", brand, {"use": "zombie"}, tactics="smart", distance=90)
    assert "drops Greatsword" not in str(holmgang.fight(fight, 1))
