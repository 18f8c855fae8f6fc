"""Whole fifth-edition encounters, each with what a forecast of it must say."""

import json
from pathlib import Path

import pytest

import holmgang
from holmgang.core.events import Moved
from holmgang.core.simulation import Simulation
from holmgang.files.encounter import entry_of, new_fight

INPUTS = Path(__file__).with_name("inputs")


def written(name):
    return entry_of(holmgang.load(next(INPUTS.glob(f"{name}.*")))).written()


def forecast(file, fights=200):
    file = written(file) if isinstance(file, str) else file
    return holmgang.simulate(holmgang.loads(json.dumps(file)), fights=fights, seed=1, workers=1)


def stories(name, count):
    plan = holmgang.loads(json.dumps(written(name)))
    return [str(holmgang.fight(plan, seed=1, number=n)) for n in range(1, count + 1)]


def test_a_party_that_wolves_wipe_out_dies_at_least_that_often():
    party, wolves = forecast("wipe-deaths").sides
    assert party.any_dies >= wolves.win > 0.9


def test_wolves_who_spare_leave_the_fallen_their_death_saves():
    """A dying character with no help dies 40.5% of the time; failed saves and blows add to it."""
    file = written("wipe-deaths")
    file["sides"][1]["spares"] = True
    fighter = forecast(file).fighters[0]
    assert fighter.dead < 0.3 < fighter.dies < 0.6


def test_the_party_beats_a_troll_only_by_killing_it():
    result = forecast("troll-no-fire")
    assert result.sides[0].win == result.fighters[-1].dies > 0


def test_nobody_loses_to_a_charm_alone():
    result = forecast("charm-ends-fight")
    assert result.fighters[0].down >= result.sides[1].win > 0


def test_the_succubus_kisses_whom_it_has_charmed():
    assert any("Draining Kiss goes to" in story for story in stories("succubus", 20))


def test_whom_the_lich_sends_away_is_lost_and_has_not_fled():
    party = forecast("lich").fighters[:4]
    assert sum(fighter.lost for fighter in party) > 0
    assert sum(fighter.fled for fighter in party) == 0


def test_turned_undead_are_not_chased_for_longer_than_a_room_would_take():
    in_a_room = forecast(written("turned-undead-chase") | {"room": "40x30"})
    assert forecast("turned-undead-chase").rounds.mean <= in_a_room.rounds.mean


def test_a_mound_is_not_led_over_the_horizon():
    """The lines are at columns 0 and 6 and rows -1 to 2, and 60 ft is 12 squares."""
    fight = new_fight(holmgang.loads(json.dumps(written("mound-kited"))))
    fight.listening = True
    simulation = Simulation(1)
    for number in range(1, 41):
        simulation.play(fight, number)
        for x, y in (event.end for event in fight.events if isinstance(event, Moved)):
            assert -12 <= x <= 19
            assert -13 <= y <= 14


def test_a_mound_engulfs_and_takes_no_command():
    told = "".join(stories("mound-kited", 30))
    assert "engulfed" in told
    assert "casts Command" not in told
    assert "Engulf" not in str(forecast("mound-kited").verdict)


def test_a_party_that_can_hardly_hurt_a_rakshasa_loses_and_soon():
    result = forecast("rakshasa")
    assert (result.sides[1].win, result.draw) == (1, 0)
    assert result.rounds.mean < 10
    assert "running away" in str(result.verdict)


def duel(hero, level, monster, **keys):
    party = {"name": "Party", "players": True, "fighters": [{"class": hero, "level": level}]}
    foes = {"name": "Foes", "fighters": [{"use": monster}]}
    return {"system": "dnd5e", "distance": 30, "sides": [party, foes], **keys}


@pytest.mark.parametrize(("level", "monster"), [(3, "werewolf"), (5, "flesh golem")])
def test_a_monk_does_not_stay_only_to_trip_or_stun(level, monster):
    monk = forecast(duel("monk", level, monster), 50).fighters[0]
    assert monk.fled > 0.8


def test_a_dryads_charm_does_not_last_to_the_round_limit():
    assert forecast(duel("paladin", 3, "dryad")).draw == 0


def test_someone_whom_a_ghost_keeps_is_in_its_power_and_counts_against_dies():
    file = duel("fighter", 5, "ghost")
    party = forecast(file).sides[0]
    assert party.defeats["overcome"] == party.any_lost > 0.3
    plan = holmgang.loads(json.dumps(file))
    assert holmgang.balance(plan, "Fighter.level=5", dies=0.2, fights=100, seed=1).value is None


def test_a_balance_names_the_weightiest_of_what_is_not_run():
    plan = holmgang.load(INPUTS / "unread-power.yaml")
    result = holmgang.balance(plan, "Bell Wraith.count=1", fights=4, seed=1)
    assert result.ignored[0].ability == result.notable.major[0].ability == "Last Toll"


def test_a_party_in_the_dark_does_nearly_as_well_as_one_in_the_light():
    lit = written("no-torch")
    lit["map"]["light"] = "bright"
    assert forecast("no-torch").sides[0].win > forecast(lit).sides[0].win - 0.15


def test_goblins_in_ambush_mostly_surprise_someone():
    """Stealth +6 beats the lowest passive Perception here, 11 at most, 3 times in 4 or more."""
    assert sum("surprised" in story for story in stories("ambush", 60)) > 36


@pytest.mark.parametrize(
    ("name", "fights"),
    [
        ("corridor", 200),
        ("corridor-large", 40),
        ("endless-retreat", 40),
        ("vampire-walks-back", 40),
    ],
)
def test_every_fight_is_decided(name, fights):
    assert forecast(name, fights).draw == 0
