"""The builder's controls come from the declarations."""

import pytest

from holmgang.files.games import SYSTEMS, game_named
from holmgang.files.reading.fields import FixedWord
from served import client_for


@pytest.fixture
def forms(tmp_path):
    with client_for(tmp_path) as client:
        yield lambda lang: client.get(f"/api/forms?lang={lang}").json()


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_ruling_is_offered_with_all_its_values_and_no_others(forms, system):
    model = game_named(system).encounter.model_fields["rulings"].annotation
    offered = {field["key"]: dict(field["choices"]) for field in forms("en")[system]["rulings"]}
    assert list(offered) == model.valid_keys(), "give its declaration a `form`"
    for key, choices in offered.items():
        for value in choices:
            assert getattr(model.model_validate({key: value}), key) == value
        for mark in model.model_fields[key].metadata:
            assert not isinstance(mark, FixedWord) or tuple(choices) == mark.words


def test_the_labels_are_in_the_readers_language(forms):
    [flanking] = (field for field in forms("sv")["dnd5e"]["rulings"] if field["key"] == "flanking")
    assert flanking["label"] == "Flankering"
    assert flanking["choices"] == [[True, "Ja"], [False, "Nej"]]
