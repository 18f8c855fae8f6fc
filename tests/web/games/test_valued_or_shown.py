"""No part of an effect goes unnoticed: tactics value it, or the card shows it to the game master.

Each key is tried on an effect. It is shown if the effect's line changes, and valued if it changes
a field that some module of the tactics reads. It is compared with an effect that already has as
much of a status, since any key that lasts would otherwise pass by merely making one.
"""

import ast
from pathlib import Path

import pytest
from pydantic import ValidationError

from holmgang.core.dice import Dice
from holmgang.files.dnd5e.build.powers import PowerSource, power_of
from holmgang.files.dnd5e.build.sheet_builder import Origin, SheetBuilder
from holmgang.files.dnd5e.keys.actions import Power
from holmgang.files.dnd5e.keys.declarations import Group, Role, declare
from holmgang.files.dnd5e.keys.grants import GRANTS
from holmgang.files.dnd5e.keys.riders import Rider
from holmgang.files.reading.fields import Fault, FixedWord
from holmgang.systems.dnd5e import tactics
from holmgang.systems.dnd5e.model.power import FEATURE
from holmgang.systems.dnd5e.model.sheet import Sheet
from holmgang.web.games.dnd5e.card_lines import CardLines
from holmgang.web.games.registry import labels_for

# What a key may need beside it, and values to try beside its own words.
USUAL = {"save": "dex", "dc": 12, "damage": "1d6 fire", "conditions": "poisoned"}
BESIDE = [
    {},
    {"save_ends": True, "each_turn": "1d4", "rounds": 3, "grants": ["banished"]},
    {"badly": {"damage": 3}, "extra_damage": "1d4"},
    {"escape_check": "str"},
    {"conditions": None},
    {"conditions": None, "lingers": True},
    {"immune_after": True},
    {"uses": 3, "range": 30},
]
VALUES = [
    *(True, 10, 3, "1d4", "fire", {"damage": 3}, {"ac": 2}),
    *({"ac": 2, "radius": 10}, {"damage": 9, "dc": 9}),
]


def read_by_tactics():
    """The fields that they read of something called an effect, a rider, a hit or a status."""
    files = Path(tactics.__file__).parent.glob("*.py")
    nodes = (node for file in files for node in ast.walk(ast.parse(file.read_bytes())))
    owners = {"effect": "effect", "rider": "effect", "hit": "effect", "status": "status"}
    return {
        (owners.get(ast.unparse(node.value).rpartition(".")[2]), node.attr)
        for node in nodes
        if isinstance(node, ast.Attribute)
    }


READ = read_by_tactics()


def words_in(annotation):
    if isinstance(annotation, FixedWord):
        yield from annotation.words
    for part in (*getattr(annotation, "__args__", ()), *getattr(annotation, "__metadata__", ())):
        yield from words_in(part)


def built(keys):
    """The sheet and the effect, or None if the keys are refused. With `uses` it is an action's."""
    builder = SheetBuilder(Sheet(10, 10), "double_dice")
    origin = Origin("Claw")
    try:
        if "uses" in keys:
            entry = Power.model_validate({"name": "Claw", **keys})
            counter = builder.counter("Claw", 3)
            return builder.sheet, power_of(
                builder, entry, PowerSource(FEATURE, (), 0, counter)
            ).effect
        entry = Rider.model_validate(keys)
    except (ValidationError, Fault):
        return None
    [rider] = builder.attack(origin, (), builder.hit(origin, {}), [entry]).on_hit
    # The attacks are numbered only once a whole sheet is made.
    rider.bonus_attack = 0 if builder.follow_ups else -1
    return builder.sheet, rider


def with_and_without(key):
    Rider.model_rebuild()
    info, needs = Rider.model_fields[key], Rider.declared[key].needs
    words = [word for part in (info.annotation, *info.metadata) for word in words_in(part)]
    needed = next(with_and_without(needs))[0] if needs else {}
    for beside in BESIDE:
        for value in (*words[:3], *VALUES):
            without = {k: v for k, v in (USUAL | beside | needed).items() if k != key}
            if key == "save":
                del without["dc"]
            keys = without | {key: value} | ({"dc": 12} if key == "save" else {})
            if key == "dc":
                without["dc"] = 20
            pair = built(keys), built(without)
            if all(pair) and len({effect.status is None for _, effect in pair}) == 1:
                yield keys, without


def line(keys, lang="en"):
    sheet, effect = built(keys)
    return CardLines(sheet, labels_for("dnd5e", lang)).rider(effect)


def fields(keys):
    rider = built(keys)[1]
    found = set()
    for owner, name in READ:
        value = getattr({"effect": rider, "status": rider.status}.get(owner), name, None)
        plain = isinstance(value, int | str | None)
        found.add((owner, name, value.notation() if isinstance(value, Dice) else plain and value))
    # A status's `key` only tells it from others.
    return {each for each in found if each[1] != "key"}


def is_shown(key):
    return any(line(keys) != line(without) for keys, without in with_and_without(key))


def is_valued(key):
    return any(fields(keys) != fields(without) for keys, without in with_and_without(key))


# All that `lingers` does is to make a status, so it has a test of its own.
@pytest.mark.parametrize("key", [name for name in Rider.model_fields if name != "lingers"])
def test_a_key_is_valued_or_shown(key):
    assert next(with_and_without(key), None), "no value in VALUES fits it"
    assert is_shown(key) or is_valued(key), "give its declaration a `card`"


@pytest.mark.parametrize("key", [name for name, key in Rider.declared.items() if key.card])
def test_a_declared_line_is_shown_in_each_language(key):
    pairs = (pair for pair in with_and_without(key) if line(pair[0]) != line(pair[1]))
    keys, without = next(pairs)
    for lang in ("sv", "nb"):
        assert line(keys, lang) != line(without, lang)


@pytest.mark.parametrize("grant", GRANTS)
def test_a_grant_is_shown(grant):
    for lang in ("en", "sv", "nb"):
        assert line(USUAL | {"grants": grant}, lang) != line(USUAL, lang)


def test_what_only_lingers_is_shown_by_its_name():
    assert line({"lingers": True}) == "Claw"
    assert line({"lingers": True, "called": "Scent"}) == "Scent"


@pytest.mark.parametrize("role", [Role.LASTS, Role.AT_ONCE])
def test_the_check_fails_for_a_key_that_nothing_reads(role, monkeypatch):
    def with_the_key(model):
        class Planted(model):
            slippery: bool = declare(False, "it is slippery", role=role, group=Group.AT_ONCE)

            def lasts(self):
                return super().lasts() or (self.slippery and role is Role.LASTS)

            def does_something(self):
                return super().does_something() or self.slippery

        return Planted

    monkeypatch.setitem(globals(), "Rider", with_the_key(Rider))
    monkeypatch.setitem(globals(), "Power", with_the_key(Power))
    assert (built({"slippery": True})[1].status is not None) == (role is Role.LASTS)
    with pytest.raises(AssertionError, match="give its declaration a `card`"):
        test_a_key_is_valued_or_shown("slippery")


def test_the_check_tells_valued_from_shown():
    assert (is_valued("disarms"), is_shown("disarms")) == (False, True)
    assert is_valued("kills")
    assert line({"disarms": True}, "sv") == "tappar sina vapen"
