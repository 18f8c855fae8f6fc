"""A pattern that is compiled late matches just what `re` does."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from holmgang.files.reading.patterns import lazy_pattern, required_words

PIECES = ["a", "b", "ab ", "(a|b)", "(?:b[)(|])", "[ab]", r"[]\]a]", r"\b", r"\(", r"\x61", "."]
REPEATS = ["", "", "", "?", "*", "+", "{0,2}", "{2}", "|"]
patterns = st.lists(st.tuples(st.sampled_from(PIECES), st.sampled_from(REPEATS)), max_size=4)


@pytest.mark.parametrize(
    ("pattern", "words"),
    [
        (r"it takes? (\d+|no) damage", ["it take", " ", " damage"]),
        (r"\bdc [a-z(]+ save", ["dc ", " save"]),
        ("cone|line", []),
        ("(?i)cone", []),
    ],
)
def test_the_words_that_every_match_has(pattern, words):
    assert required_words(pattern) == words


@settings(max_examples=150, deadline=None)
@given(patterns, st.sampled_from([0, re.IGNORECASE]))
def test_it_matches_as_re_does(pieces, flags):
    pattern = "".join(piece + repeat * (piece != r"\b") for piece, repeat in pieces)
    ours, theirs = lazy_pattern(pattern, flags), re.compile(pattern, flags)
    for text in ("", "a", "b", "A", "ab", "ba", "aab", "ab ", "ab ab ", "b)", "(a", "]b"):
        for method in ("match", "fullmatch", "search", "findall"):
            assert repr(getattr(ours, method)(text)) == repr(getattr(theirs, method)(text))


def test_a_text_without_the_words_compiles_nothing():
    broken = lazy_pattern("breathes (fire")
    assert broken.search("it bites") is None
    with pytest.raises(re.error):
        broken.search("it breathes fire")
