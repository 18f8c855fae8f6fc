"""A simulation begins with the party as it now is, in every variant."""

import pytest

import holmgang
from holmgang.files.encounter import encounters_of, from_data, new_fight
from holmgang.files.games import game_named
from holmgang.web.parties import party_rests
from holmgang.web.parties.members import to_simulate
from holmgang.web.routes.parties import new_party

HEROES = {
    "dnd5e": {"name": "Ann", "class": "cleric", "level": 3, "hp": 20},
    "pentagram": {"name": "Ann", "toughness": 6},
    "system16": {"name": "Ann", "endurance": 8, "life": 5},
}


def party_with(system, numbers, *others):
    party = new_party("Us", system, [HEROES[system], *others])
    for number, value in numbers.items():
        party_rests.set_number(system, party.members[0], number, value)
    return party


def against(party, foe="Foe"):
    sides = [
        {"name": "Them", "fighters": [foe]},
        {"name": "Us", "players": True, "fighters": [m.entry for m in party.members]},
    ]
    return from_data({"system": party.system, "sides": sides}, "test")


def first_numbers(plan, who=1):
    encounter = encounters_of(plan)[0]
    return game_named(encounter.system).screen(new_fight(encounter)).numbers(who)


@pytest.mark.parametrize(
    ("system", "left", "full"),
    [
        ("dnd5e", {"hp": 3, "level 1 slots": 1}, {"hp": 20, "level 1 slots": 4}),
        ("pentagram", {"wounds": 4, "luck": 1}, {"wounds": 0, "luck": 3}),
        ("system16", {"endurance": 0, "life": 2}, {"endurance": 8, "life": 5}),
    ],
)
def test_it_begins_as_it_is_or_rested(system, left, full):
    party = party_with(system, left)
    for rested, wanted in ((False, left), (True, full)):
        plan = to_simulate(party, against(party), rested)
        assert wanted.items() <= first_numbers(plan).items()
        kinds = [each.kind for each in holmgang.simulate(plan, 2, seed=1, workers=1).assumptions]
        assert ("party_rested" if rested else "party_as_it_is") in kinds


def test_the_wounds_are_in_every_variant_of_a_sweep():
    """The foe acts first and surely deals 5. Ann has lost 16, and kills it if she stands."""
    blow = {"name": "Blow", "range": 5}
    ann = {"name": "Ann", "hp": 20, "initiative": -30, "actions": [blow | {"damage": "50 force"}]}
    party = new_party("Us", "dnd5e", [ann])
    party_rests.set_number("dnd5e", party.members[0], "hp", 4)
    foe = {"name": "Foe", "initiative": 30, "actions": [blow | {"damage": "5 force"}]}
    plan = to_simulate(party, against(party, foe), False)
    swept = holmgang.sweep(plan, ["Ann.hp=21,22"], 20, 1, measure=["win"], workers=1)
    assert [point.figures["win"].value for point in swept.points] == [0, 1]


def test_the_dead_stay_out_and_a_fallen_party_is_refused():
    party = party_with("dnd5e", {"exhaustion": 6}, {"name": "Bo"})
    assert [f.name for f in to_simulate(party, against(party), False).fighters] == ["Foe", "Bo"]
    party_rests.set_number("dnd5e", party.members[1], "hp", 0)
    with pytest.raises(holmgang.InputError, match="nobody in Us can fight"):
        to_simulate(party, against(party), False)
