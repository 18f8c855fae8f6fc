"""The corners in which YAML 1.2, which files are in, differs from the 1.1 that PyYAML knows."""

import pytest

import holmgang
from holmgang.files.reading.document import parse
from holmgang.files.storage.writing import as_yaml

# libyaml refuses this anchor, so what follows it is read by the other parser.
NORDIC_ANCHOR = "one: &rövare.2 3\nother: *rövare.2\n"


@pytest.mark.parametrize("opening", ["one: 3\nother: 3\n", NORDIC_ANCHOR])
@pytest.mark.parametrize(
    "text", ["Who?", "Who ? Me", "see:", ":-)", "http://a.b/c?d", "R&D", "a\u2028b", "no", "🐺"]
)
def test_text_in_braces_needs_no_quotes(opening, text):
    data = parse(f"{opening}last: {{notes: {text}, count: 2}}", "file").data
    assert data == {"one": 3, "other": 3, "last": {"notes": text, "count": 2}}


def test_bold_text_is_told_to_go_in_quotes():
    with pytest.raises(holmgang.InputError, match=r"undefined alias '\*Ulf\*\*'; put text"):
        parse("name: **Ulf**", "file")


def test_only_what_would_not_be_text_is_written_in_quotes():
    data = {"plain": ["no", "12:30", "1d6+1"], "quoted": ["-.5", "1e3", "007", "true", "<<", ""]}
    assert as_yaml(data) == (
        "plain: [no, '12:30', 1d6+1]\nquoted: ['-.5', '1e3', '007', 'true', '<<', '']\n"
    )


def test_lines_are_written_as_a_block_and_lists_are_indented():
    data = {"fighters": [{"stat_block": "Ulf \nAC 12\n", "at": (1, 2)}]}
    assert as_yaml(data) == (
        "fighters:\n  - stat_block: |\n      Ulf \n      AC 12\n    at: [1, 2]\n"
    )
