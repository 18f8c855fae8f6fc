"""A flag is a plain number, so that it compiles. These tests do what a type would have done."""

import ast
from collections import Counter
from dataclasses import asdict

import pytest

from folders import ROOT
from holmgang.files.dnd5e.keys.grants import GRANTS
from holmgang.systems.dnd5e.model import (
    flags,
    movement_flags,
    sense_flags,
    status_flags,
    trait_flags,
)

MODULES = (flags, status_flags, trait_flags, sense_flags, movement_flags)
WORDS = {module.__name__.rpartition(".")[2]: module for module in MODULES}
SOURCE = ROOT / "src/holmgang"
# Of an i64, less its sign.
BITS = 63


def declared(word):
    """Those that are written `1 << n`. The others are unions of them."""
    tree = ast.parse((SOURCE / f"systems/dnd5e/model/{word}.py").read_text("utf-8"))
    named = [node for node in tree.body if isinstance(node, ast.AnnAssign)]
    single = [node for node in named if ast.unparse(node.value).startswith("1 << ")]
    return {node.target.id: getattr(WORDS[word], node.target.id) for node in single}


@pytest.mark.parametrize("word", WORDS)
def test_each_flag_has_a_bit_of_its_own_that_fits(word):
    bits = declared(word)
    assert [name for name, bit in bits.items() if Counter(bits.values())[bit] > 1] == []
    assert [name for name, bit in bits.items() if bit.bit_length() > BITS] == []


def test_the_flags_that_saves_hold_keep_their_bits():
    places = {"PRONE": 10, "SURPRISED": 15, "HIDDEN": 16, "FLEEING": 17, "NO_HEALING": 25}
    places |= {"POISONED": 9, "PROVOKES_NOTHING": 36, "HAS_NOT_ACTED": 45, "WAS_SURPRISED": 52}
    places |= {"REGENERATION_STOPPED": 46, "JUST_AFFLICTED": 53, "SUBDUES": 57, "FOUGHT": 58}
    places |= {"NO_REST": 59, "TOOK_FIRE_DAMAGE": 60}
    assert {name: getattr(flags, name).bit_length() - 1 for name in places} == places


def test_each_grant_is_one_flag_of_its_own():
    given = [
        [(word, bit) for word, bit in asdict(grant).items() if word in WORDS and bit]
        for grant in GRANTS.values()
    ]
    assert all(bit in declared(word).values() for [(word, bit)] in given)
    assert len({each for [each] in given}) == len(GRANTS)


def mixed_words(text):
    """The lines that join flags of two words with &, | or ==, which would mean nothing."""
    tree = ast.parse(text)
    known = {
        alias.asname or alias.name: {word}
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom) and (word := node.module.rpartition(".")[2]) in WORDS
        for alias in node.names
        if alias.name.isupper()
    }

    def words(node, local):
        if isinstance(node, ast.Attribute):
            owner = getattr(node.value, "id", None) if node.attr.isupper() else node.attr
            return {"flags" if owner in ("own_flags", "afflictions") else owner} & WORDS.keys()
        if isinstance(node, ast.BinOp):
            return words(node.left, local) | words(node.right, local)
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Invert):
            return words(node.operand, local)
        return local.get(node.id, set()) if isinstance(node, ast.Name) else set()

    lines = set()
    for scope in [tree, *(n for n in ast.walk(tree) if isinstance(n, ast.FunctionDef))]:
        local = known if scope is tree else dict(known)
        for node in scope.body if scope is tree else ast.walk(scope):
            pair = ()
            if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
                target = node.targets[0] if isinstance(node, ast.Assign) else node.target
                if isinstance(target, ast.Name):
                    local[target.id] = words(node.value, local)
                else:
                    pair = (target, node.value)
            elif isinstance(node, ast.AugAssign):
                pair = (node.target, node.value)
            elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitAnd):
                pair = (node.left, node.right)
            elif isinstance(node, ast.Compare):
                pair = (node.left, node.comparators[0])
            sides = [words(side, local) for side in pair]
            if sides and all(sides) and len(set.union(*sides)) > 1:
                lines.add(node.lineno)
    return sorted(lines)


def test_no_flag_is_looked_for_in_another_word():
    found = {str(path): mixed_words(path.read_text("utf-8")) for path in SOURCE.rglob("*.py")}
    assert {name: lines for name, lines in found.items() if lines} == {}


def test_a_flag_in_the_wrong_word_is_noticed():
    text = """from holmgang.systems.dnd5e.model.trait_flags import LUCKY
def rule(me):
    has = me.status_flags
    right = has & status_flags.HASTED or me.trait_flags & LUCKY
    wrong = me.flags & LUCKY
    wrong = has & (status_flags.HASTED | sense_flags.TRUESIGHT)
    me.own_flags |= trait_flags.EVASION
"""
    assert mixed_words(text) == [5, 6, 7]
