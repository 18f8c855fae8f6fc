"""A message is its English, and can be translated after being stored or sent to a worker."""

import copy
import json
import pickle

import pytest

from holmgang.core.messages import Message, translated

SWEDISH = {"{name} again": "{name} igen", "cannot use {what}: {count:,}": "kan inte använda {what}"}
NESTED = Message(
    "cannot use {what}: {count:,}", what=Message("{name} again", name="{x}"), count=1000
)


def through_json(message):
    return Message.from_json(json.loads(json.dumps(message.to_json())))


def through_pickle(message):
    return pickle.loads(pickle.dumps(message))


@pytest.mark.parametrize("copied", [through_json, through_pickle, copy.deepcopy])
def test_a_copy_has_the_english_and_can_be_translated(copied):
    assert copied(NESTED) == "cannot use {x} again: 1,000"
    assert translated(copied(NESTED), SWEDISH) == "kan inte använda {x} igen"


def test_plain_text_is_never_translated():
    assert translated("{name} again", SWEDISH) == "{name} again"
    assert translated(Message("{name} again", name="a"), {"a": "b"}) == "a again"


def test_a_stored_template_cannot_reach_into_its_values():
    with pytest.raises(ValueError, match="a blank with no value"):
        Message.from_json({"template": "{name.upper}", "values": {"name": "a"}})
