"""Pentagram and System-16: the inputs that once gave wrong forecasts, and how their fights end."""

import json
from pathlib import Path

import pytest

import holmgang
from holmgang.core.events import GaveUp, Moved
from holmgang.core.fighter import FLED
from holmgang.core.simulation import Simulation
from holmgang.files.encounter import entry_of, new_fight
from holmgang.systems.pentagram.events import InitiativeRolled
from scripted import Played, encounter

INPUTS = Path(__file__).parent / "inputs"
SYSTEMS = ("pentagram", "system16")
BOW = {"name": "Bow", "kind": "shot"}


def load(name, **keys):
    written = entry_of(holmgang.load(INPUTS / f"{name}.yaml")).written()
    return holmgang.loads(json.dumps(written | keys))


def fought(plan, seed=1):
    fight = new_fight(plan)
    fight.listening = True
    Simulation(seed).play(fight, 1)
    return fight


def told(fight, kind):
    return [event for event in fight.events if isinstance(event, kind)]


@pytest.mark.parametrize("distance", [3, 6, 16])
def test_ambushers_add_five_and_sleeping_archers_nothing(distance):
    rolls = told(fought(load("pentagram-ambush", distance=distance)), InitiativeRolled)
    assert [roll.bonuses for roll in rolls] == [(("surprise", 5),), ()]


def test_an_ambush_favours_the_ambushers():
    """The axeman is first 99 times in 100, and hits with two dice at 5 three times in four.

    That is four dice or more against no armour, of which at least four wound in 41% of cases.
    Whoever lives through it is engaged and has only bare hands at skill 1.
    """
    assert holmgang.simulate(load("pentagram-ambush"), fights=100, seed=1).sides[0].win > 0.9


def test_a_knife_never_strikes_from_five_metres():
    pikeman, knifeman = holmgang.simulate(load("pentagram-reach"), fights=30, seed=1).fighters
    assert (pikeman.taken, pikeman.down, knifeman.dealt) == (0, 0, 0)
    assert pikeman.dealt > 0


def test_the_published_words_are_keys():
    plan = load("pentagram-published")
    eskil = new_fight(plan).combatants[0]
    sword = eskil.sheet.weapons[0]
    assert (eskil.luck, sword.free_parry, sword.fragile, plan.ignored) == (3, True, True, ())


def test_a_wolf_two_metres_off_catches_the_limper():
    played = Played(load("system16-pursuit"), ["flee", 6, 1], by_hand=["Limper"])
    assert played["Limper"].is_standing()
    assert "Wolf pursues Limper: speed 30 against 1.\nLimper is caught." in played.told()


@pytest.mark.parametrize("tactics", ["plain", "smart"])
def test_across_a_chasm_the_side_that_is_hurt_gives_up(tactics):
    sides = {"name": "Ann"}, {"name": "Bo", "wounds": 1}
    fight = fought(encounter("pentagram", *sides, map={"grid": ["1.___.2"]}, tactics=tactics))
    assert (fight.winner, fight.roster[1].fate, told(fight, GaveUp)) == (0, FLED, [GaveUp(1)])


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("ground", [{}, {"distance": 10}, {"room": "12x8"}])
def test_those_who_cannot_hurt_each_other_give_up(system, ground):
    keys = {"bonus_damage": 0} if system == "pentagram" else {}
    weapons = [{"name": "Feather", "damage": 0, **keys}]
    health = {"life": 4, "endurance": 4} if system == "system16" else {}
    sides = [{"name": name, "weapons": weapons, **health} for name in ("Ann", "Bo", "Cy")]
    fight = fought(encounter(system, *sides, tactics="smart", **ground))
    assert [figure.fate for figure in fight.roster] == [FLED] * 3
    assert fight.winner < 0
    assert fight.round < 20


def test_a_defence_that_nothing_can_hit_is_a_stalemate_only_if_twenty_can_miss():
    walls = [{"name": name, "armour": 15, "life": 1, "endurance": 0} for name in ("Asa", "Bo")]
    assert told(fought(encounter("system16", *walls)), GaveUp) == []
    rulings = {"natural_20_always_hits": False}
    assert len(told(fought(encounter("system16", *walls, rulings=rulings)), GaveUp)) == 2


def test_smart_gives_up_shooting_at_a_foe_whom_it_can_hardly_hit():
    """One die at skill 1 against eighteen at 9."""
    slinger = {"name": "Slinger", "dexterity": 1, "wounds": 1, "weapons": [BOW], "movement": 0}
    dancer = {"name": "Dancer", "agility": 20, "acrobatics": 9, "movement": 0}
    fight = fought(encounter("pentagram", slinger, dancer, distance=20, tactics="smart"))
    assert told(fight, GaveUp) == [GaveUp(0)]


def test_in_a_corridor_smart_strikes_the_foe_at_hand_and_not_the_one_behind():
    front = {"name": "Front", "armour": 9, "life": 50, "endurance": 0, "at": [1, 0]}
    back = {"name": "Back", "life": 1, "endurance": 0, "at": [2, 0]}
    asa = {"name": "Asa", "life": 9, "endurance": 0, "at": [0, 0], "tactics": "smart"}
    played = Played(encounter("system16", asa, [front, back], map={"grid": ["...."]}), [])
    assert "Asa intends to attack Front" in played.told()


def test_plain_fighters_with_no_dice_give_up_except_in_a_brawl():
    sides = {"name": "Ann", "stress": 10}, {"name": "Bo", "stress": 10, "wounds": 1}
    brawl = fought(encounter("pentagram", *sides))
    assert (brawl.winner, brawl.round) == (-1, 100)
    assert fought(encounter("pentagram", *sides, distance=1)).winner == 0


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize(
    ("ground", "columns", "rows"),
    [({"distance": 20, "edges": 18}, (-18, 38), (-18, 18)), ({"room": "24x6"}, (0, 23), (0, 5))],
)
def test_a_fast_archer_keeps_within_the_ground_and_the_fight_ends(system, ground, columns, rows):
    fast, tough = {
        "pentagram": ({"movement": 16, "shooting": 4}, {"movement": 5, "toughness": 12}),
        "system16": ({"speed": 20}, {"speed": 5, "life": 20}),
    }[system]
    sides = {"name": "Archer", "weapons": [BOW], **fast}, {"name": "Troll", **tough}
    for seed in range(3):
        fight = fought(encounter(system, *sides, tactics="smart", **ground), seed)
        squares = [move.end for move in told(fight, Moved)]
        assert squares
        assert all(columns[0] <= x <= columns[1] and rows[0] <= y <= rows[1] for x, y in squares)
        assert fight.winner >= 0


@pytest.mark.parametrize(
    ("ground", "flees"), [({"distance": 5, "edges": 2}, 1), ({"room": "9x3"}, 0)]
)
def test_the_beaten_run_off_the_edge_but_fight_on_when_walled_in(ground, flees):
    beaten = {"name": "Ann", "wounds": 2, "morale": 0.25, "initiative_bonus": 9, "melee": 5}
    fight = fought(
        encounter("pentagram", beaten, {"name": "Bo", "movement": 40}, tactics="smart", **ground)
    )
    assert (fight.roster[0].fate == FLED) == flees


@pytest.mark.parametrize(
    ("system", "first", "keys", "named"),
    [
        ("system16", {"ready": True}, {"distance": 9}, ["ready (it has nothing to shoot)"]),
        ("system16", {"ready": True, "weapons": [BOW]}, {}, ["ready (nobody moves in a brawl)"]),
        ("system16", {"ready": True, "weapons": [BOW]}, {"distance": 9}, []),
        ("system16", {"mobile": False, "cover": 10}, {}, ["cover (it is hit with no roll)"]),
        ("pentagram", {}, {"distance": 17}, ["surprise (from more than 16 m)"]),
        ("pentagram", {}, {"distance": 17, "ready_bonus": 0}, []),
        ("pentagram", {}, {"distance": 16}, []),
    ],
)
def test_a_key_that_can_do_nothing_is_named(system, first, keys, named):
    side = {"fighters": [{"name": "Ann", **first}]}
    side |= {"surprises": "wary"} if system == "pentagram" else {}
    plan = encounter(system, side, {"name": "Bo"}, **keys)
    assert [item.ability for item in plan.ignored] == named
