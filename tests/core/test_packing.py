"""States are merged by their packed form, so it must lose nothing and confuse nothing."""

import random

from hypothesis import example, given, settings
from hypothesis import strategies as st
from librt.vecs import vec
from mypy_extensions import i64

from holmgang.analysis.exact.state_store import StateStore, stirred
from holmgang.core.ledger import Ledger

EDGES = [-(2**63), -1025, -1024, -2, -1, 0, 12, 13, 14, 3071, 3072, 2**60, 2**63 - 1]
numbers = st.integers(-3, 15) | st.sampled_from(EDGES) | st.integers(-(2**63), 2**63 - 1)
seeded = settings(derandomize=True, database=None, deadline=None)


def packed(*lists):
    ledger = Ledger(False)
    for values in lists:
        ledger.numbers("list", values)
    return ledger.packed()


@seeded
@given(st.lists(st.lists(numbers, max_size=40), max_size=4), st.lists(numbers, max_size=5))
@example([EDGES], [])
def test_what_is_packed_comes_back(lists, stale):
    ledger = Ledger(False).reading(packed(*lists))
    for values in lists:
        ledger.numbers("list", stale)
        assert stale == values


def test_a_number_may_begin_or_end_anywhere_in_a_word():
    for length in range(35):
        for edge in EDGES:
            values, found = [0] * length + [edge], []
            Ledger(False).reading(packed(values)).numbers("list", found)
            assert found == values


def test_a_ledger_used_again_keeps_nothing_of_the_last_state():
    ledger = Ledger(False)
    ledger.numbers("list", EDGES)
    ledger.finish_packing()
    ledger.start_packing()
    ledger.numbers("list", [5])
    assert ledger.packed() == packed([5])


def test_notes_tell_states_apart_only_if_they_are_kept():
    def with_note(kept, value):
        ledger = Ledger(kept)
        ledger.note("round", value)
        return ledger.packed()

    assert with_note(False, 1) == with_note(False, 2)
    assert with_note(True, 1) != with_note(True, 2)


def test_the_shelf_numbers_states_as_a_dict_would():
    rng = random.Random(1)
    words = [0, 1, 2**30, 2**60 - 1, *(rng.getrandbits(60) for _ in range(6))]
    shelf, known = StateStore(), {}
    for _ in range(10_000):
        state = tuple(rng.choices(words, k=rng.randint(0, 5)))
        # What lies beyond the length is left from an earlier state.
        given = vec[i64]([*state, rng.choice(words)])
        assert shelf.number_of(given, len(state)) == known.setdefault(state, len(known))
    assert shelf.count == len(known) > 2048
    for state, number in known.items():
        places = range(shelf.starts[number], shelf.starts[number + 1])
        assert tuple(shelf.words[place] for place in places) == state


def test_states_with_one_hash_are_kept_apart():
    """The hash adds a word's upper half to what it made of the lower."""
    states = [[stirred(0, 1) << 30], [1]]
    shelf = StateStore()
    assert [shelf.number_of(vec[i64](words), 1) for words in states * 2] == [0, 1, 0, 1]
