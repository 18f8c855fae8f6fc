"""The numbers inside dice text such as `2d10+4 piercing + 2d6 poison`, as the models spell it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from holmgang.core.errors import InputError
from holmgang.core.messages import Message

JOINT = " + "
GROUP = re.compile(r"(\d+)d(\d+)")
CONSTANT = re.compile(r"(?:^|[-+])\d+$")
TYPED = re.compile(r"\s[^\W\d_]{3}")


PART_NAMES = {"dice": Message("dice"), "sides": Message("sides"), "bonus": Message("bonus")}


class DicePart(NamedTuple):
    """`what` is dice, sides or bonus; `term` counts the types of damage, `group` a term's dice."""

    what: str
    term: int = 0
    group: int = 0


def terms_of(text: str) -> list[tuple[str, str]]:
    """Each expression with its type of damage, which may be empty."""
    return [(dice, type) for dice, _, type in (term.partition(" ") for term in text.split(JOINT))]


def parts_of(text: str) -> Iterator[tuple[DicePart, str, int]]:
    """Each with its type of damage and its value."""
    for term, (dice, type) in enumerate(terms_of(text)):
        for group, found in enumerate(GROUP.finditer(dice)):
            yield DicePart("dice", term, group), type, int(found[1])
            yield DicePart("sides", term, group), type, int(found[2])
        constant = CONSTANT.search(dice)
        yield DicePart("bonus", term), type, int(constant[0]) if constant else 0


def part_in(text: str, part: DicePart) -> int:
    for found, _, value in parts_of(text):
        if found == part:
            return value
    what = PART_NAMES[part.what]
    raise InputError(Message("{text} has no such {what}", text=text, what=what))


def with_part(text: str, part: DicePart, value: int) -> str:
    part_in(text, part)
    terms = terms_of(text)
    dice, type = terms[part.term]
    if part.what == "bonus":
        dice = f"{CONSTANT.sub('', dice)}{value:+}"
    else:
        found = list(GROUP.finditer(dice))[part.group]
        start, end = found.span(1 if part.what == "dice" else 2)
        if (part.what, value) == ("dice", 0):
            end = found.end()
        dice = f"{dice[:start]}{value}{dice[end:]}"
    terms[part.term] = dice.removeprefix("+"), type
    return JOINT.join(f"{dice} {type}".strip() for dice, type in terms)


def with_dice(text: str, new: str) -> str:
    """New dice with no type of damage take the place of the first, and keep its type."""
    (_, type), *others = terms_of(text)
    if not type or TYPED.search(new):
        return new
    return JOINT.join(f"{dice} {type}" for dice, type in [(new, type), *others])
