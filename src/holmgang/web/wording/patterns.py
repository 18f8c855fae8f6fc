"""Reading an error back into the blanks of the template that it was made from."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache
from string import Formatter

NUMBERS = ("number", "sides")
# What else a blank may hold is anything at all.
SHAPES = {
    **dict.fromkeys(NUMBERS, r"\d+"),
    "count": r"[\d,]+",
    "thing": r"[a-z ]+(?= ['\"])",
}
# Longer text is nothing of ours, and could take long to rule out.
LONGEST = 3000


@cache
def pattern_of(template: str) -> re.Pattern[str]:
    parts = (
        re.escape(text) + (f"(?P<{name}>{SHAPES.get(name, '.+?')})" if name else "")
        for text, name, _, _ in Formatter().parse(template)
    )
    return re.compile("".join(parts))


def fitting(templates: Iterable[str], text: str) -> tuple[str, dict[str, str]] | None:
    """The first template that could have given the text, and what then stood in its blanks."""
    for template in templates if len(text) <= LONGEST else ():
        if found := pattern_of(template).fullmatch(text):
            return template, found.groupdict()
    return None
