"""Undoes what a page's layout did to its words."""

from __future__ import annotations

import re
from functools import cache

from holmgang.files.dnd5e import srd
from holmgang.systems.dnd5e.model import constants

OF_THE_HEAD = "passive darkvision tremorsense truesight silvered adamantine immunities resistances"
LIGATURE_GAP = re.compile(r"\b([A-Za-z]{0,20}(?:fi|fl|ff)) ([a-z]+)")
LAST_WORD = re.compile(r"[A-Za-z]+$")
FIRST_WORD = re.compile(r"[a-z]+")
BROKEN_DICE = re.compile(
    r"\d ?[dDT]\n\d|\d\n[dDT]\d|\(\d\n\d ?[dD]\d|\d[dD]\d\n\d[ )+-]|DC \d\n\d "
)
FURNITURE = re.compile(
    r"page \d+(?: of \d+)?|-? ?\d{1,3} ?-?|(?:https?://|www\.)\S+(?: \d+/\d+)?"
    r"|(?:\d{1,3} )?(?:chapter|appendix|part) (?:\d+|[a-z]|[ivx]+)\b[^.]{0,60}"
    r"|(?:\u00a9|\(c\) \d|copyright \S|not for resale|system reference document).{0,150}"
    r"|.{0,60}(?:\(order #\d+\)|for personal use only\.?)",
    re.I,
)
WANTS_NUMBER = re.compile(
    r"(?:[-+(:]|\b(?:DC|AC|takes?|taking|plus|or|within|to|for|by|of|regains?|reach|range|extra"
    r"|deals?|least|adds|has|next|a))$"
)
FOLLOWS_NUMBER = re.compile(r"[(+)-]|[dD]\d|(?:ft|feet|foot|hit points?|minutes?|hours?|slots?)\b")


@cache
def words() -> frozenset[str]:
    """Those that the reference document's monsters are described in, compounds too."""
    records = (srd.record("monsters", index) for index in srd.names("monsters"))
    keys = ("special_abilities", "actions", "reactions", "legendary_actions")
    parts = [part for record in records for key in keys for part in record.get(key, ())]
    text = " ".join(f"{part['name']} {part['desc']}" for part in parts).lower()
    text += " ".join(srd.names("spells").values()).lower()
    text += " ".join(("", *constants.CONDITIONS, *constants.SKILLS, OF_THE_HEAD))
    return frozenset(re.findall(r"[a-z]+", text) + re.findall(r"(?=\b([a-z]+-[a-z]+))", text))


def is_one_word(first: str, second: str) -> bool:
    known, first = words(), first.lower()
    apart = all(part in known and (len(part) > 1 or part == "a") for part in (first, second))
    return first + second in known and (not apart or first + second in ("itself", "nonmagical"))


def without_gaps(line: str) -> str:
    """A ligature is often followed by a space that is not there: `fi re`."""
    return LIGATURE_GAP.sub(lambda m: m[1] + m[2] if is_one_word(m[1], m[2]) else m[0], line)


def joined(above: str, below: str) -> str:
    if not above:
        return below
    hyphen = above.endswith("-") and not above.endswith(("--", " -"))
    first, second = LAST_WORD.search(above[-40:].removesuffix("-")), FIRST_WORD.match(below)
    if hyphen and first and second:
        known, start = words(), first[0].lower()
        is_compound = f"{start}-{second[0]}" in known or (
            start + second[0] not in known and start in known and second[0] in known
        )
        return above + below if is_compound else above[:-1] + below
    if hyphen or above.endswith(("(", "/")) or below.startswith((")", "/", ",")):
        return above + below
    if BROKEN_DICE.search(f"{above[-6:]}\n{below[:6]}"):
        return above + below
    if first and second and above[-1].isalpha() and is_one_word(first[0], second[0]):
        return above + below
    return f"{above} {below}"


def is_furniture(above: str, line: str, below: str) -> bool:
    """A page's number, header or footer. A number alone may also be part of a sentence."""
    if len(line) > 200 or not FURNITURE.fullmatch(line):
        return False
    if re.fullmatch(r"-? ?\d+", line):
        return not (
            FOLLOWS_NUMBER.match(below)
            or (WANTS_NUMBER.search(above[-10:]) and not below[:1].isdigit())
        )
    return not line[0].islower() or line.startswith(("http", "www", "page"))
