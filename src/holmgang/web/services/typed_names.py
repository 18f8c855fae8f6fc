"""What a few typed words say: how many, how much health, and which class, race and level."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache

from holmgang.files.dnd5e.characters.choices import CLASSES, DRAGONS
from holmgang.files.dnd5e.characters.tables import data_of
from holmgang.files.reading import nordic_words
from holmgang.files.reading.document import folded
from holmgang.web.services.encounters import Data

IsKnown = Callable[[str], bool]

AND = re.compile(r"\s+(?:and|och|og|samt|plus|pluss|[&+])\s+")
LEADING_AND = re.compile(r"^(?:and|och|og|samt|plus|pluss|[&+])\s+")
COUNT_FIRST = re.compile(r"(\d{1,9})(?:\s*[x\u00d7*]?\s+(?:st\.? |stk\.? )?|[\u00d7*])(.+)")
COUNT_JOINED = re.compile(r"(\d{1,9})x?(\D.*)")
COUNT_LAST = re.compile(r"(.+?)\s+[x\u00d7*]\s*(\d{1,9})")
HEALTH_WORDS = "[hk]p|life|liv|livspoäng|livspoeng|helsepoeng|toughness|tålighet|tåleevne"
AMOUNT = r"(?:(?P<left>\d{1,6})/)?(?P<number>\d{1,6})"
HEALTH_KEYS = {"dnd5e": "hp", "pentagram": "toughness", "system16": "life"}
# English, Swedish and Norwegian, from one up. A hyphen stands for a space.
NUMBERS = """
a an one en ett et ei én ein
two två to a-pair-of a-couple-of ett-par et-par
three tre
four fyra fire
five fem
six sex seks
seven sju syv
eight åtta åtte
nine nio ni
ten tio ti
eleven elva elleve
twelve tolv a-dozen ett-dussin et-dusin
thirteen tretton tretten
fourteen fjorton fjorten
fifteen femton femten
sixteen sexton seksten
seventeen sjutton sytten
eighteen arton atten
nineteen nitton nitten
twenty tjugo tjue
"""
COUNTS = {
    word.replace("-", " "): count
    for count, line in enumerate(NUMBERS.strip().splitlines(), 1)
    for word in line.split()
}
# Plurals, and what the singular ends in.
PLURALS = (("", ""), ("s", ""), ("es", ""), ("ves", "f"), ("ies", "y"), ("men", "man"))
NORDIC_PLURALS = (("r", ""), ("er", ""), ("ar", ""), ("ar", "e"), ("or", "a"), ("e", ""))
LEVEL = re.compile(r"(?:lvl|lv|l)?([0-9]{1,2})(?:st|nd|rd|th)?(?:-level)?")
FILLERS = ("level", "lvl", "lv", "nivå", "grad", "the")
SUBRACES = {
    "elf": ("high", "wood", "dark", "sea", "moon", "sun", "wild"),
    "dwarf": ("hill", "mountain", "gray", "grey"),
    "gnome": ("rock", "forest", "deep"),
    "halfling": ("lightfoot", "stout"),
    "dragonborn": tuple(DRAGONS),
}
ALSO_CALLED = {
    "drow": "dark elf",
    "skogsalv": "wood elf",
    "högalv": "high elf",
    "høyalv": "high elf",
    "bergsdvärg": "mountain dwarf",
    "fjelldverg": "mountain dwarf",
    "variant human": "human",
}


@cache
def races() -> list[str]:
    return list(data_of("races"))


@cache
def race_spellings() -> dict[str, str]:
    """By their letters alone, so that `half elf`, `half-elf` and `halvalv` are one."""
    own = {folded(race): race for race in races()}
    found = own | {word: own[ours] for word, ours in nordic_words.spellings(own).items()}
    found |= {f"{k} {race}": f"{k} {race}" for race, kinds in SUBRACES.items() for k in kinds}
    return {letters(spelt): race for spelt, race in (found | ALSO_CALLED).items()}


@cache
def class_spellings() -> dict[str, str]:
    return {name: name for name in CLASSES} | nordic_words.spellings(CLASSES) | {"barde": "bard"}


def letters(words: str) -> str:
    return re.sub(r"[\W_]", "", words.casefold())


def entries_in(system: str, names: str, is_known: IsKnown) -> list[str]:
    """Commas part them, and so does `and`, unless it is within quotes or a known name."""
    entries = []
    for found in re.findall(r'(?:"[^"\n]*"|[^,;\n])+', names):
        words = LEADING_AND.sub("", found.strip())
        if is_known(with_numbers(system, words, is_known)[0]):
            entries.append(words)
            continue
        start = 0
        for joint in AND.finditer(words):
            if words.count('"', 0, joint.start()) % 2 == 0:
                entries.append(words[start : joint.start()])
                start = joint.end()
        entries.append(words[start:])
    return [entry for entry in entries if entry.strip('" ')]


def with_count(words: str, is_known: IsKnown) -> tuple[str, int | None]:
    """The count is None if none is said. A Fire Giant is one, though `fire` is also four."""
    if found := COUNT_FIRST.fullmatch(words):
        return found[2], int(found[1])
    if found := COUNT_LAST.fullmatch(words):
        return found[1], int(found[2])
    if is_known(words):
        return words, None
    if (found := COUNT_JOINED.fullmatch(words)) and is_known(found[2]):
        return found[2], int(found[1])
    parts = words.split()
    for length in (3, 2, 1):
        first, rest = " ".join(parts[:length]), " ".join(parts[length:])
        if rest and first.casefold() == "the" and is_known(rest):
            return rest, 1
        count = COUNTS.get(first.casefold()) if rest else None
        # The English word is the likelier, unless a Norwegian plural follows.
        if first.casefold() == "fire" and not rest.casefold().endswith(("er", "ere", "troll")):
            continue
        # One Eye is a name.
        if count and (first.islower() or not rest[0].isupper() or is_known(rest)):
            return rest, count
    return words, None


def last_number(words: str, keys: dict[str, str]) -> tuple[str, re.Match[str]] | None:
    """With its word before it or after it."""
    for key, unit in keys.items():
        for pair in (f"{AMOUNT} ?(?:{unit})", f"(?:{unit}):? ?{AMOUNT}"):
            pattern = rf"(?P<name>.+?) \(?{pair}\)?(?P<count> [x\u00d7*] ?\d{{1,9}})?"
            found = re.fullmatch(pattern, words, re.I)
            if found and (key == "hp" or not found["left"]):
                return key, found
    return None


def with_numbers(system: str, words: str, is_known: IsKnown) -> tuple[str, Data]:
    """The name, and the count and health that stand round it, as in `2 Big bad 45 hp`."""
    words = " ".join(words.split())
    numbers: Data = {}
    keys = {"ac": "ac|rk"} if system == "dnd5e" else {}
    keys |= {HEALTH_KEYS[system]: HEALTH_WORDS} if system in HEALTH_KEYS else {}
    # From the end, so that each number goes with its own word: `Boss 37 hp ac 15`.
    while last := last_number(words, keys):
        key, found = last
        del keys[key]
        words, numbers[key] = found["name"] + (found["count"] or ""), int(found["number"])
        numbers |= {"current_hp": int(found["left"])} if found["left"] and key == "hp" else {}
    name, count = with_count(words, is_known)
    return name, numbers if count is None else {"count": count} | numbers


def singulars(words: str, nordic_too: bool = False) -> list[str]:
    """The words themselves come first. A swarm of rats has its plural in front."""
    low, of, rest = words.casefold().partition(" of ")
    endings = PLURALS + NORDIC_PLURALS if nordic_too else PLURALS
    stems = [
        low.removesuffix(end) + own for end, own in endings if low.endswith(end) and low != end
    ]
    return [stem + of + rest for stem in stems]


def character(words: str) -> Data | None:
    """From a class with any of a name, a race and a level, as in `Mira wood elf wizard 4`."""
    parts = [word for word in re.split(r"[\s()]+", words) if word]
    found: Data = {}
    # From the end, since a name comes first and may be Bard or Alv.
    place = len(parts)
    while place:
        place -= 1
        low = parts[place].casefold()
        pair = letters("".join(parts[place - 1 : place + 1])) if place else ""
        calling = next(filter(None, map(class_spellings().get, singulars(low))), None)
        if "level" not in found and (level := LEVEL.fullmatch(low)):
            found["level"] = int(level[1])
        elif "class" not in found and calling:
            found["class"] = calling
        elif "race" not in found and letters(low) and pair in race_spellings():
            found["race"] = race_spellings()[pair]
            place -= 1
            del parts[place]
        elif "race" not in found and letters(low) in race_spellings() and parts[place] != "Alv":
            found["race"] = race_spellings()[letters(low)]
        else:
            continue
        del parts[place]
    if "class" not in found:
        return None
    while parts and parts[-1].casefold() in FILLERS:
        parts.pop()
    name = " ".join(parts).strip('"') or found["class"].capitalize()
    return {"name": name, "class": found["class"], "level": 1} | found
