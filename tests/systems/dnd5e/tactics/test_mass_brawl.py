"""A brawl of hundreds takes work in step with its size, and is fought as a small one is."""

import pytest

import holmgang
from folders import TESTS
from holmgang.systems.dnd5e.tactics import attack_value
from scripted import encounter

BRAWL = TESTS / "analysis/forecast/inputs/brawl-2000.json"


def test_the_largest_brawl_is_fought_until_a_side_is_dead():
    result = holmgang.simulate(holmgang.load(BRAWL), seconds=0, seed=1)
    assert (result.fights, result.draw, len(result.fighters)) == (1, 0, 2000)
    assert sum(fighter.dead for fighter in result.fighters) >= 1000


def brawl(*more, **keys):
    guards = {"fighters": [{"use": "guard", "count": 50}, *more], **keys}
    goblins = [{"use": "goblin", "count": 50}, {"use": "orc", "count": 6}]
    return encounter("dnd5e", guards, goblins, tactics="smart")


@pytest.mark.skipif(
    not attack_value.__file__.endswith(".py"), reason="compiled code cannot be patched"
)
@pytest.mark.parametrize(
    "fight", [brawl(), brawl(prefers="random"), brawl({"use": "priest"}, players=True)]
)
def test_it_goes_as_if_every_foe_were_weighed_with_a_fraction_of_the_work(fight, monkeypatch):
    weighed, of_attack = [], attack_value.value_of_attack
    monkeypatch.setattr(
        attack_value, "value_of_attack", lambda *given: weighed.append(1) or of_attack(*given)
    )
    told, work = str(holmgang.fight(fight, 1)), len(weighed)
    monkeypatch.setattr("holmgang.systems.dnd5e.model.battle.MASS_BRAWL_SIZE", 2000)
    assert str(holmgang.fight(fight, 1)) == told
    assert len(weighed) - work > 2 * work
