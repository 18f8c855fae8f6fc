"""Whatever legal answers are given, a fight goes on, can be saved, and can be told."""

import dataclasses
import random
import re

import pytest

import holmgang
from holmgang.core.events import Throw
from holmgang.core.simulation import Simulation
from holmgang.files.encounter import new_fight
from holmgang.report.narration.registry import narrator_for
from pentagram_fights import BOW, JAVELIN, SWORD, exchange, fight, fighter, hits, sword
from scripted import Played, encounter

WEAPONS = [
    SWORD,
    sword("small", "flexible", attribute="agility"),
    sword("unwieldy", reach=3),
    sword(needs_edge=1, damage=0),
    sword("fragile", "free_parry", reach=5),
    sword("fragile", "ignores_armour"),
    {"name": "Ember", "kind": "shot", "skill": "sorcery", "range": 5},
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
            luck=dice.choice([0, 0, 2]),
            fatigue=dice.choice([0, 0, 2]),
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
        edges=dice.choice([0, 3, 18]) if distance else None,
        round_limit=6,
        rulings={"min_pool": dice.randint(0, 1), "recover_while_engaged": dice.random() < 0.3},
    )


def any_answer(played, dice):
    if played.offered:
        assert len(set(played.offered)) == len(played.offered)
        return [dice.choice(played.offered)]
    count = sum(map(int, re.findall(r"(\d+)d10", played.waiting_for)))
    assert count, "nobody is asked to roll no dice"
    return [dice.randint(1, 10) for _ in range(count)]


def without_faces(event):
    """The event as it would be if someone had given only the outcome of its roll."""
    if isinstance(event, Throw):
        return Throw("", (), None)
    if not dataclasses.is_dataclass(event):
        return event
    return type(event)(**{name: without_faces(part) for name, part in vars(event).items()})


@pytest.mark.parametrize("seed", range(60))
def test_any_legal_player_can_play_save_and_be_told(seed):
    """The script also holds the tactics, which play the others, to the options."""
    dice = random.Random(seed)
    drawn = any_encounter(dice)
    names = [fighter.name for fighter in drawn.fighters]
    share = (1.0, 0.4, 0.0)[seed % 3]
    played = Played(drawn, [], [name for name in [*names, "game master"] if dice.random() < share])
    spare = new_fight(drawn)
    told = []
    for _ in range(5000):
        if played.fight.over:
            break
        spare.unpack(played.fight.pack())
        played.fight, spare = spare, played.fight
        played.then(any_answer(played, dice))
        told += spare.events
        spare.events.clear()
        for figure in played.fight.combatants:
            for foe in (played.fight.combatants[index] for index in figure.engaged):
                assert figure.fights(foe)
                out_of_reach = played.fight.ground.distance(figure, foe) > figure.reach + 2
                assert (figure.index in foe.engaged) != out_of_reach
    assert played.fight.over
    teller = narrator_for("pentagram", names, list(drawn.sides), dice.choice(["en", "sv", "nb"]))
    for event in told:
        for lines in (teller.lines(event), teller.lines(without_faces(event))):
            assert lines
            assert not any("None" in line.text or "{" in line.text for line in lines)


@pytest.mark.parametrize("name", ["tavern", "moor", "hollow-way"])
def test_tactics_remember_nothing_outside_the_state(name):
    example = holmgang.load(f"example:{name}")
    whole, stepped = new_fight(example), new_fight(example)
    Simulation(5).play(whole, 1)
    driver = Simulation(5)
    driver.start(stepped, 1)
    while not stepped.over:
        state, stepped = stepped.pack(), new_fight(example)
        stepped.unpack(state)
        stepped.driver = driver
        stepped.step()
    assert stepped.pack() == whole.pack()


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
