"""Pentagram's own keys, right and wrong."""

import pytest

from holmgang import InputError
from pentagram_fights import BOW, SWORD, ann, bo, fight, opening, sword
from scripted import encounter


@pytest.mark.parametrize(
    ("first", "keys", "complaint"),
    [
        (ann(sword("flexable")), {}, "unknown property 'flexable'; did you mean 'flexible'?"),
        (ann(sword(kind="throw")), {}, "did you mean 'thrown'?"),
        (ann(sword(attribute="agilty")), {}, "did you mean 'agility'?"),
        (ann(sword(skill="sorcerry")), {}, "did you mean 'sorcery'?"),
        (ann(sword(damage="1d8+3")), {}, "expected a number of d10s"),
        (ann(sword(damage="2d6")), {}, "expected a number of d10s"),
        (ann(sword(range=10)), {}, "a melee weapon has no range"),
        (ann({**BOW, "reach": 2}), {}, "a shot weapon has no reach"),
        (ann(physiqe=3), {}, "did you mean 'physique'?"),
        (ann(agility=-1), {}, "must be at least 0"),
        (ann(agility=1000), {}, "must be at most 50"),
        (ann(toughness=3, wounds=4), {}, "Ann is out of the fight with more than 3"),
        ({"surprises": "unprepard", "fighters": [ann()]}, {}, "did you mean 'unprepared'?"),
        ({"surprised": True, "fighters": [ann()]}, {}, "give the other side surprises"),
        (ann(), {"ready_bonus": 1}, "adds 2 to 5"),
        (ann(), {"bad_ground": 2}, "nobody moves in a brawl"),
        (ann(), {"bad_ground": 6, "distance": 9}, "must be at most 5"),
        (ann(), {"rulings": {"exact_tie": "attaker"}}, "did you mean 'attacker'?"),
        (ann(), {"rulings": {"min_pool": 2}}, "must be at most 1"),
        (ann(), {"rulings": {"flanking": True}}, "unknown key 'flanking'"),
    ],
)
def test_bad_input_is_refused_with_its_cause(first, keys, complaint):
    with pytest.raises(InputError) as refusal:
        encounter("pentagram", first, bo(), **keys)
    assert complaint in str(refusal.value)


def test_the_game_s_swedish_words_serve_as_keys():
    dolk = {"name": "Dolk", "attribute": "Smidighet", "Skada": "3T10", "properties": "Flexibelt"}
    tjuv = {"name": "Tjuv", "Smidighet": 5, "Närvaro": 4, "Närstrid": 6, "Skydd": 3, "vapen": dolk}
    played = opening([], tjuv, bo())
    assert played.waiting_for == "Tjuv: initiative 9d10≤6"
    sheet = played["Tjuv"].sheet
    assert (sheet.protection, sheet.weapons[0].damage, sheet.weapons[0].flexible) == (3, 3, True)


def test_two_weapons_of_one_name_are_told_apart():
    assert fight(ann(SWORD, SWORD), bo()).offered[:2] == ["attack Sword 1", "attack Sword 2"]
