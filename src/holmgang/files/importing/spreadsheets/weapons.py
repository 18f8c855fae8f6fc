"""A row's weapons and attacks, from columns of their own or from text in one cell."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from holmgang.core.messages import Message
from holmgang.files import weapon_names
from holmgang.files.importing.found import Draft
from holmgang.files.importing.spreadsheets.values import listed, number, plain

Keys = dict[str, Any]
LONGEST = 2_000
ROLL = r"\d{0,4}[dt]\d{1,4}(?: ?[-+] ?(?:\d{0,4}[dt])?\d{1,4}(?![/\d])){0,9}"
# Where a name ends and its numbers begin.
NUMBERS = re.compile(rf"(?<![^\s(:,])(?:[-+] ?\d|{ROLL}|\d)", re.IGNORECASE)
TO_HIT = re.compile(r"([-+] ?\d{1,2})(?![\ddt])(?: to hit| att träffa| for å treffe)?", re.I)
RANGE = re.compile(
    r"(?:(?:range|räckvidd|rekkevidde):? ?(\d{1,4}(?:/\d{1,4}){0,2})|(\d{1,4}(?:/\d{1,4}){1,2}))"
    r"(?: ?(ft|feet|fot|m)\b\.?)?",
    re.IGNORECASE,
)
REACH = re.compile(r"reach:? ?(\d{1,3}(?: ?(?:ft|feet|m)\b)?)\.?", re.IGNORECASE)
# A plus that is no bonus to hit: `+1 dagger`, `Dagger +1`, or the first in `Dagger +1, +6 1d4+4`.
MAGIC = re.compile(r"^\+[123] (?=[^\W\d]{3})|(?<![\w+-])\+[123]\)?(?:$|(?=[ ,:(]{1,3}[-+]\d))")


def weapons_in(text: str, columns: dict[str, str], read: Callable[[str], Keys]) -> list[Keys]:
    """Those that `text` lists, each with its part of the other `columns`."""
    weapons = [read(item) for item in items_in(text)] or [{}]
    for key, cell in columns.items():
        values = listed(cell) if len(weapons) > 1 else [plain(cell)]
        if len(values) != len(weapons):
            what = key.replace("_", " ")
            raise ValueError(
                Message(
                    "names {weapons} weapons, but {values} under {what}",
                    weapons=len(weapons),
                    values=len(values),
                    what=what,
                )
            )
        for weapon, value in zip(weapons, values, strict=True):
            weapon[key] = number(value)
    return weapons


def items_in(text: str) -> list[str]:
    """After a comma comes a new weapon, or more numbers for the last one."""
    items: list[str] = []
    for item in listed(text):
        if items and is_more(item):
            items[-1] += f" {item}"
        else:
            items.append(item)
    return items


def is_more(item: str) -> bool:
    is_named = MAGIC.match(item) and "to hit" not in item.lower() and item[3:4].isalpha()
    return not is_named and any(form.match(item) for form in (NUMBERS, RANGE, REACH))


def weapon_in(text: str, range_key: str = "range", with_bonuses: bool = False) -> Keys:
    """Such as `Longbow +5, 1d8+3 piercing (range 150/600)`, or `Svärd (4)`."""
    magic = MAGIC.search(text) if with_bonuses else None
    start = NUMBERS.search(text, magic.end() if magic else 0)
    if not start:
        return {"name": text}
    name, rest = text[: start.start()].strip(" (:,-"), text[start.start() :]
    weapon: Keys = {"name": name} if name else {}
    if found := REACH.search(rest):
        weapon["reach"], rest = found[1], rest.replace(found[0], " ")
    if found := RANGE.search(rest):
        lengths = f"{found[1] or found[2]} {found[3] or ''}".strip()
        weapon[range_key] = lengths
        rest = rest.replace(found[0], " ")
    if with_bonuses and (found := TO_HIT.match(rest)):
        weapon["to_hit"], rest = int(found[1].replace(" ", "")), rest[found.end() :]
    # A stat block gives the average first: 7 (1d8 + 3).
    rest = re.sub(rf"(?<![\w+-])\d{{1,4}} ?\(({ROLL})\)", r"\1", rest, flags=re.IGNORECASE)
    if damage := " ".join(re.sub(r"[():,]", " ", rest).split()):
        weapon["damage"] = number(damage)
    return weapon


def with_kind(weapon: Keys, draft: Draft) -> Keys:
    """For a game that has no list of weapons to look a name up in."""
    weapon = {"name": "Weapon"} | weapon
    name = weapon["name"].casefold()
    flies = "range" in weapon or "ranges" in weapon
    if "kind" not in weapon and (
        flies or weapon_names.SHOT.search(name) or weapon_names.THROWN.search(name)
    ):
        weapon["kind"] = "thrown" if weapon_names.THROWN.search(name) else "shot"
        draft.warnings.append(
            Message(
                "{name} has no kind, and is taken to be {kind}",
                name=weapon["name"],
                kind=weapon["kind"],
            )
        )
    return weapon
