"""Overrides and warnings in a save from before the log kept their messages."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping


def with_words(
    texts: Mapping[str, str], lang: str, words: Mapping[str, str], names: Iterable[str]
) -> str:
    """Such a line is saved in each language, but a key that was filled in is English in them all.

    The first such key is replaced by its word. What is part of a fighter's name is no key.
    """
    text = texts.get(lang, texts["en"])
    own = {name for name in names if name in text}
    filled_in = {key for key in words if all(key in each for each in texts.values())}
    if not filled_in:
        return text
    longest_first = sorted(own | filled_in, key=len, reverse=True)
    whole = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")
    for found in whole.finditer(text):
        if found[0] not in own and all(found[0] in whole.findall(t) for t in texts.values()):
            return text[: found.start()] + words[found[0]] + text[found.end() :]
    return text
