"""Choices, acts and the like are plain numbers, so that they compile. Each has its own name."""

import ast

import pytest

from folders import ROOT
from holmgang.core import day, fighter
from holmgang.systems.dnd5e.model import actions, choices, constants, flags
from holmgang.systems.dnd5e.rules import advantage_sources
from holmgang.systems.pentagram import sheet, steps
from holmgang.systems.system16 import rolls, state


def declared(module):
    """Each constant's name, with the syntax tree of its value."""
    source = (ROOT / "src" / f"{module.__name__.replace('.', '/')}.py").read_text("utf-8")
    nodes = [node for node in ast.parse(source).body if isinstance(node, ast.AnnAssign)]
    return {node.target.id: node.value for node in nodes}


@pytest.mark.parametrize("module", [actions, choices, steps, state, rolls])
def test_a_table_of_names_skips_and_repeats_no_number(module):
    tables = {name: v for name, v in declared(module).items() if isinstance(v, ast.Dict)}
    assert tables
    for name, table in tables.items():
        assert list(getattr(module, name)) == list(range(len(table.keys))), name


def test_each_reason_has_a_name_and_a_bit_of_its_own_in_the_right_half():
    single = [n for n, v in declared(advantage_sources).items() if ast.unparse(v)[:5] == "1 << "]
    good, bad = advantage_sources.ADVANTAGE_NAMES, advantage_sources.DISADVANTAGE_NAMES
    assert sorted(getattr(advantage_sources, name) for name in single) == sorted([*good, *bad])
    assert {advantage_sources.net_advantage(bit) for bit in good} == {1}
    assert {advantage_sources.net_advantage(bit) for bit in bad} == {-1}
    assert max(bad) < 2**63


# Files name these, so they are lists of words, and a constant is a word's place in its list.
WORD_LISTS = [
    (fighter, fighter.FATES, {}),
    (fighter, fighter.PREFERENCES, {"random": "AT_RANDOM"}),
    (day, day.RESTS, {"none": "NO_REST", "long": "LONG_REST"}),
    (constants, constants.CHECKS, {}),
    (constants, constants.DAMAGE_TYPES, {"poison": "POISON_DAMAGE"}),
    (constants, constants.SIZES, {}),
    (constants, constants.COVERS, {"total": "TOTAL_COVER"}),
    (sheet, sheet.TRAITS, {"agility + presence": "AGILITY_AND_PRESENCE"}),
    (sheet, sheet.KINDS, {"melee": "HELD"}),
]
BIT_LISTS = [
    (flags, constants.CONDITIONS, {"exhaustion": "EXHAUSTED"}),
    (constants, constants.KINDS, {}),
    (constants, constants.TAGS, {"spell": "A_SPELL"}),
]


def constants_for(module, words, spelt):
    """By each word's place, the constant of that name, where there is one."""
    names = [spelt.get(word, word.upper()) for word in words]
    return {at: getattr(module, name) for at, name in enumerate(names) if hasattr(module, name)}


@pytest.mark.parametrize(("module", "words", "spelt"), WORD_LISTS)
def test_a_constant_is_the_place_of_its_word(module, words, spelt):
    found = constants_for(module, words, spelt)
    assert found
    assert found == {place: place for place in found}


@pytest.mark.parametrize(("module", "words", "spelt"), BIT_LISTS)
def test_a_constant_is_the_bit_of_its_word(module, words, spelt):
    found = constants_for(module, words, spelt)
    assert found
    assert found == {place: 1 << place for place in found}
