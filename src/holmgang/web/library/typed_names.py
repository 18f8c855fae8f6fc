"""What a few typed words say: how many, and with how much health."""

from __future__ import annotations

import re
from collections.abc import Callable

from holmgang.web.games.registry import game_of
from holmgang.web.services.encounters import Data

IsKnown = Callable[[str], bool]

AND = re.compile(r"\s+(?:and|och|og|samt|plus|pluss|[&+])\s+")
LEADING_AND = re.compile(r"^(?:and|och|og|samt|plus|pluss|[&+])\s+")
COUNT_FIRST = re.compile(r"(\d{1,9})(?:\s*[x\u00d7*]?\s+(?:st\.? |stk\.? )?|[\u00d7*])(.+)")
COUNT_JOINED = re.compile(r"(\d{1,9})x?(\D.*)")
COUNT_LAST = re.compile(r"(.+?)\s+[x\u00d7*]\s*(\d{1,9})")
HEALTH_WORDS = "[hk]p|life|liv|livspoäng|livspoeng|helsepoeng|toughness|tålighet|tåleevne"
AMOUNT = r"(?:(?P<left>\d{1,6})/)?(?P<number>\d{1,6})"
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


def last_number(
    words: str, keys: dict[str, str], with_left: str | None
) -> tuple[str, re.Match[str]] | None:
    """With its word before it or after it. Only the key `with_left` may be as in `20/37`."""
    for key, unit in keys.items():
        for pair in (f"{AMOUNT} ?(?:{unit})", f"(?:{unit}):? ?{AMOUNT}"):
            pattern = rf"(?P<name>.+?) \(?{pair}\)?(?P<count> [x\u00d7*] ?\d{{1,9}})?"
            found = re.fullmatch(pattern, words, re.I)
            if found and (key == with_left or not found["left"]):
                return key, found
    return None


def with_numbers(system: str, words: str, is_known: IsKnown) -> tuple[str, Data]:
    """The name, and the count and health that stand round it, as in `2 Big bad 45 hp`."""
    words = " ".join(words.split())
    numbers: Data = {}
    game = game_of(system)
    keys = {
        **game.typed_numbers,
        **({game.typed_health: HEALTH_WORDS} if game.typed_health else {}),
    }
    # From the end, so that each number goes with its own word: `Boss 37 hp ac 15`.
    while last := last_number(words, keys, game.typed_health_left and game.typed_health):
        key, found = last
        del keys[key]
        words, numbers[key] = found["name"] + (found["count"] or ""), int(found["number"])
        if found["left"] and game.typed_health_left:
            numbers[game.typed_health_left] = int(found["left"])
    name, count = with_count(words, is_known)
    return name, numbers if count is None else {"count": count} | numbers
