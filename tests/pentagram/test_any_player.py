"""Whatever legal answers are given, a fight goes on, can be saved, and can be told."""

import random

import pytest

import holmgang
from holmgang.core.cups import Generator, Watched
from holmgang.core.events import Throw
from holmgang.core.script import Script
from holmgang.files.encounter import new_fight
from holmgang.report.story import narrator_for
from pentagram.stage import BOW, JAVELIN, SWORD, exchange, fight, fighter, hits, sword
from scripted import encounter

WEAPONS = [
    SWORD,
    sword("small", "flexible", attribute="agility"),
    sword("unwieldy", reach=3),
    sword(needs_edge=1, damage=0),
    BOW,
    {**JAVELIN, "range": 6},
    {"name": "Fists", "kind": "unarmed"},
]


def any_encounter(dice):
    def someone():
        return fighter(
            "Someone",
            *dice.choices(WEAPONS, k=dice.randint(1, 3)),
            **{trait: dice.randint(0, 5) for trait in ("physique", "agility", "stress")},
            melee=dice.randint(0, 11),
            movement=dice.choice([0, 1, 3, 4]),
            toughness=dice.randint(2, 8),
            initiative_bonus=dice.choice([0, 0, 9]),
            shield=dice.random() < 0.5,
            aware=dice.random() < 0.7,
            morale=dice.choice([None, 0.3]),
            tactics=dice.choice(["plain", "smart", "smart"]),
        )

    sides = [[someone() for _ in range(dice.randint(1, 3))] for _ in range(dice.randint(2, 3))]
    distance = dice.choice([None, 1, 3, 8])
    return encounter(
        "pentagram",
        *sides,
        distance=distance,
        bad_ground=dice.choice([None, 1]) if distance else None,
        round_limit=6,
        rulings={"min_pool": dice.randint(0, 1), "recover_while_engaged": dice.random() < 0.3},
    )


class Whimsical(Script):
    """Follows the tactics, but for a share of random choices and of rolls given without faces."""

    def __init__(self, dice, whim):
        super().__init__([], ())
        self.dice = dice
        self.whim = whim
        self.cup = Generator(dice.randrange(2**32), 0)

    def roll(self, fight, roll, why, who):
        cup = Watched(self.cup)
        outcome = roll.draw(cup)
        assert cup.faces
        bare = self.dice.random() < self.whim
        fight.throw = Throw("", (), None) if bare else roll.explain(cup.faces)
        return outcome

    def choose(self, fight, *question):
        options = fight.options(*question)
        codes = [option.code for option in options]
        assert len({option.label() for option in options}) == len(set(codes)) == len(codes)
        before = fight.pack()
        advice = fight.advise(*question)
        assert advice in codes
        assert fight.pack() == before
        return self.dice.choice(codes) if self.dice.random() < self.whim else advice


@pytest.mark.parametrize("seed", range(60))
def test_any_legal_player_can_play_save_and_be_told(seed):
    dice = random.Random(seed)
    drawn = any_encounter(dice)
    names = [fighter.name for fighter in drawn.fighters]
    tellers = [narrator_for("pentagram", names, drawn.sides, lang) for lang in ("en", "sv", "nb")]
    now, spare = new_fight(drawn), new_fight(drawn)
    now.driver = spare.driver = Whimsical(dice, whim=(1.0, 0.3, 0.0)[seed % 3])
    now.listening = spare.listening = True
    for _ in range(5000):
        if now.over:
            break
        now.step()
        for figure in now.figures:
            for foe in (now.figures[index] for index in figure.engaged):
                assert figure.fights(foe)
                assert figure.index in foe.engaged
        spare.unpack(now.pack())
        now, spare = spare, now
    assert now.over
    for event in [*now.events, *spare.events]:
        for teller in tellers:
            lines = teller.lines(event)
            assert lines
            assert not any("None" in line.text or "{" in line.text for line in lines)


def test_equal_situations_are_equal_states():
    """A parry whose Stress is shed again leaves what a miss that was not defended leaves."""
    parried = exchange(hits(0, 3), hits(1, 3)).then(["shed stress"])
    declined = fight(fighter("Ann"), fighter("Bo")).then(["attack Sword", "decline", *hits(0, 3)])
    assert parried.fight.pack() == declined.fight.pack()


@pytest.mark.parametrize("name", ["tavern", "moor", "hollow-way"])
def test_a_told_fight_is_the_simulated_one(name):
    example = holmgang.load(f"example:{name}")
    result = holmgang.simulate(example, fights=5, seed=3, workers=1)
    stories = [holmgang.fight(example, 3, number=number) for number in range(1, 6)]
    assert result.rounds.mean == pytest.approx(sum(story.rounds for story in stories) / 5)
