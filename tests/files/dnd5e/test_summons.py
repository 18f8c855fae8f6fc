"""Those whom a fighter summons are checked and spelt out with it."""

import copy
import json

import pytest

import holmgang
from holmgang.files.dnd5e.fighter import Fighter

CALL = {"name": "Call", "summons": {"fighter": {"name": "Imp", "ac": "thick"}}}


@pytest.mark.parametrize(
    ("keys", "place"),
    [
        ({"actions": ["Wait", CALL]}, "actions[1]"),
        ({"use": "orc", "more_actions": [CALL]}, "more_actions[0]"),
        ({"items": [CALL]}, "items[0]"),
        ({"spellcasting": {"ability": "wis", "spells": [CALL]}}, "spellcasting.spells[0]"),
        ({"forms": [{"name": "Bat", "actions": [CALL]}]}, "forms[0].actions[0]"),
        ({"actions": [{"name": "Choose", "options": [CALL]}]}, "actions[0].options[0]"),
        ({"class": "druid", "spells": ["Bless", CALL]}, "spells[1]"),
        ({"class": "wizard", "race": "high elf", "cantrip": CALL}, "cantrip"),
        ({"class": "druid", "beasts": [{"use": "cat", "actions": [CALL]}]}, "beasts[0].actions[0]"),
    ],
)
def test_a_mistake_in_one_is_named_where_it_is_written(keys, place):
    sides = [{"name": "A", "fighters": [{"name": "Ann", **keys}]}, {"name": "B", "fighters": ["B"]}]
    with pytest.raises(holmgang.InputError) as error:
        holmgang.loads(json.dumps({"system": "dnd5e", "sides": sides}))
    [problem] = error.value.problems
    assert problem.key == f"sides[0].fighters[0].{place}.summons.fighter.ac"
    assert problem.cause == "expected a whole number, not 'thick'"


def test_one_in_an_option_is_spelt_out_too_and_the_files_keys_are_left_alone():
    pack = {"name": "Pack", "summons": {"fighter": {"use": "wolf"}, "count": 3}}
    keys = {"name": "Ann", "actions": [{"name": "Howl", "options": [pack]}, pack]}
    before = copy.deepcopy(keys)
    howl, plain = Fighter.model_validate(keys).written()["actions"]
    for summons in (howl["options"][0]["summons"], plain["summons"]):
        wolf = summons["fighter"]
        assert (summons["count"], wolf["hp"], wolf["ac"], "use" in wolf) == ("3", "11", 13, False)
    assert keys == before
