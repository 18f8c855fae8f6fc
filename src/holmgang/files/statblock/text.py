"""Evens out a stat block's typography, so that the patterns need know only one spelling."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache

from holmgang.core.notation import tidy
from holmgang.files.statblock.block import Entry, Feature

NUMBERS = {
    word: number
    for number, word in enumerate(
        ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), 1
    )
}
COUNT = rf"(?:{'|'.join(NUMBERS)}|[1-9])"
# Whatever the stat block calls its monster.
WHO = r"(?:it|she|he|her|him|the [\w'-]+(?: [\w'-]+){0,3}?)"

# Scanned text has letters for digits, and stray spaces.
SCANNED_DICE = re.compile(r"\( ?([\dlIS]{1,4}) ?[dD] ?([\dlI][\dOolI]{0,3})(?= ?[-+)])")
DIGITS = str.maketrans("OolIS", "00115")
REPAIRS = (
    (r"\u2019", "'"),
    (r"(?<=DC )[lI](?=\d)", "1"),
    (r"(?<=\d) ?- ?(?i:foot|ft)\b\.?", "-foot"),
    (r"(?<=1 hit)\.(?= point)", ""),
    (r" ([.,:])", r"\1"),
    (r"(?<=\d) ?(?i:ft|feet|foot)\b", " ft"),
    (r"(?<=\d ft)\.(?! [A-Z])", ""),
    (r":(?=\S)", ": "),
    (r"(?<=\d) (?=\d{1,3}d\d{1,3}(?: ?[+-] ?\d{1,4})?\))", " ("),
    (r"(?<=: [+-]) (?=\d)", ""),
)
USAGE = re.compile(r"recharge|\d ?/ ?[a-z]|costs \d", re.IGNORECASE)


def plain(text: str) -> str:
    """One line in lower case, in which only the end of a sentence has a full stop."""
    text = " ".join(tidy(text.replace("\u2014", "--")).split())
    text = SCANNED_DICE.sub(lambda dice: f"({dice[1]}d{dice[2]}".translate(DIGITS), text)
    for pattern, repaired in REPAIRS:
        text = re.sub(pattern, repaired, text)
    return text.lower()


def sentences(text: str) -> list[str]:
    return [sentence.strip() for sentence in text.split(".") if sentence.strip()]


def count_of(word: str) -> int:
    return NUMBERS.get(word) or int(word)


def listed(text: str) -> list[str]:
    """The items of `a, b, and c`."""
    return [item for item in re.split(r",? and |, ?", text.strip()) if item]


@dataclass(frozen=True)
class Title:
    """A feature's name, apart from the limits that are printed in brackets after it."""

    name: str
    usage: str
    only_in_forms: str


def title_of(feature: Feature) -> Title:
    whole = " ".join(tidy(feature.name).split()).rstrip(".")
    name, _, bracket = whole.partition(" (")
    limited = bool(USAGE.search(bracket))
    if not limited and not re.search(r"\bform\b", bracket, re.IGNORECASE):
        name = whole
    forms = re.search(r"(?:^|[;(] ?)([^;(]*) form only", bracket.lower())
    printed = [part for part in re.split(r"[;()]", bracket) if USAGE.search(part)]
    usage = feature.usage or ", ".join(printed)
    return Title(name, plain(usage), forms[1] if forms else "")


def limits_in(usage: str) -> Entry | None:
    """The keys for a limit such as `3/day`. None if it is of no kind that we know."""
    if not usage:
        return {}
    if roll := re.fullmatch(r"recharge ([2-6])(?: ?- ?6)?", usage):
        return {"recharge": int(roll[1])}
    if daily := re.fullmatch(r"([1-9]\d?) ?/ ?day", usage):
        return {"uses": int(daily[1])}
    if rest := re.fullmatch(r"recharges after a (short|long)(?: or long)? rest", usage):
        return {"uses": 1, "per": f"{rest[1]}_rest"}
    return None


@cache
def loose(pattern: str) -> re.Pattern[str]:
    """`~` stands for some words of one sentence, but never for a DC or dice."""
    return re.compile(pattern.replace("~", r"(?:(?!\bdc \d|\dd\d)[^.]){0,160}?"))
