"""The languages that a creature understands, from a stat block's line or a file's list."""

from __future__ import annotations

import re

from holmgang.systems.dnd5e.model.constants import ALL_LANGUAGES

COMMON = "Common"
MOST = 30
LONGEST = 40
# Whoever knows one of these understands them all.
DIALECTS = dict.fromkeys(("aquan", "auran", "ignan", "terran"), "primordial")
DULLEST = 4
SPEECHLESS = ("beast", "ooze", "plant", "swarm")
NOT_A_LANGUAGE = re.compile(r"telepath|(?:can ?not|can['\u2019]?t|doesn['\u2019]?t|does not) \w")
EVERY_LANGUAGE = re.compile(r"all(?: languages)?|.*\bin any language")
# Such as `any two languages`, or `the languages it knew in life`.
UNNAMED = re.compile(r"\bany\b|\blanguages?\b")


def languages_in(line: str) -> list[str]:
    """One that is left open is taken to be Common."""
    found = []
    text = re.sub(r"\([^()]{0,200}\)", "", " ".join(line[:2000].lower().split()))
    for part in re.split(r"[,;]|\b(?:and|plus|but|understands|speaks)\b", text):
        name = part.strip(" .")
        if EVERY_LANGUAGE.fullmatch(name):
            found.append(ALL_LANGUAGES)
        elif NOT_A_LANGUAGE.search(name) or name in ("none", "no", "false"):
            continue
        elif UNNAMED.search(name):
            found.append(COMMON)
        elif any(map(str.isalpha, name)):
            found.append(" ".join(map(str.capitalize, name[:LONGEST].split())))
    return list(dict.fromkeys(found))[:MOST]


def understood(listed: list[str] | None, type: str, intelligence: int) -> list[str]:
    """As the engine compares them. With no list, whatever is likely to talk knows Common."""
    if listed is None:
        listed = [] if type in SPEECHLESS or intelligence <= DULLEST else [COMMON]
    names = map(str.casefold, languages_in(", ".join(listed)))
    return [DIALECTS.get(name, name) for name in names]
