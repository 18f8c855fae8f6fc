"""Fighters that are ready to use, and what a few typed words mean."""

from __future__ import annotations

import re
from functools import cache
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from holmgang.files import library, monsters, reference
from holmgang.files.dnd5e.characters.choices import CLASSES
from holmgang.files.dnd5e.characters.tables import data_of
from holmgang.web.encounters import Data, briefly

COUNT_FIRST = re.compile(r"(\d{1,9})\s*[x\u00d7*]?\s+(.+)")
COUNT_LAST = re.compile(r"(.+?)\s+[x\u00d7*]\s*(\d{1,9})")
HEALTH_LAST = re.compile(r"(.+?) (\d{1,6}) ?[hk]p( [x\u00d7*] ?\d{1,9})?", re.I)
HEALTH_KEYS = {"dnd5e": "hp", "pentagram": "toughness", "system16": "life"}
# English plurals, and what the singular ends in.
PLURALS = (("", ""), ("s", ""), ("es", ""), ("ves", "f"), ("ies", "y"), ("men", "man"))
MOST_FOUND = 12


class Found(BaseModel):
    """`fighter` is what to put in an encounter."""

    kind: Literal["library", "bestiary", "character", "name"]
    name: str
    fighter: Data
    cr: Annotated[float | None, Field(description="A monster's challenge rating.")] = None
    problem: str | None = None


@cache
def races() -> list[str]:
    return list(data_of("races"))


@cache
def challenge(index: str) -> float:
    return float(reference.record("monsters", index)["challenge_rating"])


def with_count(words: str) -> tuple[str, Data]:
    words = " ".join(words.split())
    if found := COUNT_FIRST.fullmatch(words):
        words, count = found[2], int(found[1])
    elif found := COUNT_LAST.fullmatch(words):
        words, count = found[1], int(found[2])
    else:
        count = 1
    return words, {} if count == 1 else {"count": count}


def with_numbers(system: str, words: str) -> tuple[str, Data]:
    """The name, and the count and health that stand round it, as in `2 Big bad 45 hp`."""
    found = HEALTH_LAST.fullmatch(" ".join(words.split()))
    if not found or system not in HEALTH_KEYS:
        return with_count(words)
    name, count = with_count(found[1] + (found[3] or ""))
    return name, count | {HEALTH_KEYS[system]: int(found[2])}


def singulars(words: str) -> list[str]:
    low = words.casefold()
    return [low.removesuffix(end) + own for end, own in PLURALS if low.endswith(end) and low != end]


def character(words: str) -> Data | None:
    """From a class with any of a name, a race and a level, as in `Tove elf ranger 3`."""
    found: Data = {}
    name = []
    for word in words.split():
        low = word.casefold()
        key = "class" if low in CLASSES else "race" if low in races() else None
        if re.fullmatch(r"[0-9]{1,2}", low):
            found["level"] = int(low)
        elif key and key not in found:
            found[key] = low
        elif low != "level":
            name.append(word)
    if "class" not in found:
        return None
    return {"name": " ".join(name) or found["class"].capitalize(), "level": 1} | found


def own(system: str) -> list[Found]:
    return [
        Found(
            kind="library",
            name=kept.name,
            fighter={"use": kept.name},
            problem=briefly(kept.problems[0]) if kept.problems else None,
        )
        for kept in library.shelf(system)
    ]


def search(system: str, words: str, players: bool) -> list[Found]:
    """The likeliest first. One of them is a fighter of that name alone."""
    name, numbers = with_numbers(system, words)
    wanted = [monsters.key_of(spelt) for spelt in singulars(name)]
    known = own(system)
    if system == "dnd5e" and name:
        taken = {monsters.key_of(each.name) for each in known}
        listed = {name: index for index, name in reference.names("monsters").items()}
        for monster, index in (listed | monsters.ALSO_CALLED).items():
            key = monsters.key_of(monster)
            if key not in taken and rank(key, wanted) is not None:
                fighter, cr = {"use": monster}, challenge(index)
                known.append(Found(kind="bestiary", name=monster, fighter=fighter, cr=cr))
    # Among the players, Bo is a name before it is the start of a boar.
    ranked = [
        (place + 3 * (players and each.kind == "bestiary"), each)
        for each in known
        if (place := rank(monsters.key_of(each.name), wanted) if name else 0) is not None
    ]
    if system == "dnd5e" and name:
        ranked += characters(name)
    ranked.sort(key=lambda pair: (pair[0], pair[1].kind == "bestiary", len(pair[1].name)))
    ranked = ranked[:MOST_FOUND]
    if name:
        ranked.append((2.5, Found(kind="name", name=name, fighter={"name": name})))
        ranked.sort(key=lambda pair: pair[0])
    return [each.model_copy(update={"fighter": each.fighter | numbers}) for _, each in ranked]


def rank(key: str, wanted: list[str]) -> float | None:
    """0 for the very name, 1 for its start, 2 for the starts of its words, 3 for any part."""
    wanted = [spelt for spelt in wanted if spelt]
    if key.replace(" ", "") in [spelt.replace(" ", "") for spelt in wanted]:
        return 0
    if any(key.startswith(spelt) for spelt in wanted):
        return 1
    if any(all(f" {word}" in f" {key}" for word in spelt.split()) for spelt in wanted):
        return 2
    return 3 if wanted and wanted[0] in key else None


def characters(words: str) -> list[tuple[float, Found]]:
    *before, last = words.split()
    endings = [last, *(name for name in CLASSES if name.startswith(last.casefold()))]
    for ending in endings[:1] if character(words) else endings[1:]:
        if (made := character(" ".join([*before, ending]))) and (len(last) > 2 or ending == last):
            return [(0.5, Found(kind="character", name=made["name"], fighter=made))]
    return []


def fighters_in(system: str, names: str, players: bool) -> list[Data]:
    """From names with commas between them. Only a whole name is taken for a known fighter's."""
    fighters = []
    for words in filter(str.strip, re.split(r"[,;\n]", names)):
        name, numbers = with_numbers(system, words)
        spellings = singulars(name) if "count" in numbers or not players else [name]
        known = [kept.name for spelt in spellings if (kept := library.kept(system, spelt))]
        if system == "dnd5e" and not players:
            known += [found[1] for spelt in spellings if (found := monsters.called(spelt))]
        ready = character(name) if system == "dnd5e" else None
        fighters.append(({"use": known[0]} if known else ready or {"name": name}) | numbers)
    return fighters
