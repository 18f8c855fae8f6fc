"""A row's weapons and attacks, from columns of their own or from text in one cell."""

from __future__ import annotations

import re
from typing import Any

from holmgang.core.errors import shorten
from holmgang.files import weapon_names
from holmgang.files.dnd5e import statblock
from holmgang.files.dnd5e.catalogues.weapons import PLUS, armoury
from holmgang.files.dnd5e.values import DAMAGE_TYPES
from holmgang.files.importing.found import Draft
from holmgang.files.importing.spreadsheets.values import listed, number, plain
from holmgang.files.reading import nordic_words
from holmgang.files.reading.document import folded, looked_up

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
IN_FULL = re.compile(r"\b(?:melee|ranged)[\w ]{0,30} attack:", re.IGNORECASE)


def add(draft: Draft, columns: dict[str, str]) -> list[str]:
    """One weapon's cells, by their meaning. Gives the list that each new weapon went into."""
    columns = dict(columns)
    text = columns.pop("weapon", "")
    if len(text) > LONGEST:
        raise ValueError(f"may have at most {LONGEST:,} characters")
    if draft.system == "dnd5e" and IN_FULL.search(text) and not columns:
        return add_in_full(draft, text)
    if draft.system == "dnd5e" and re.fullmatch(r"[-+]?\d{1,2}", plain(text)):
        columns, text = {"to_hit": text} | columns, ""
    arms = [arm_in(item, draft.system) for item in items_in(text)] or [{}]
    for key, cell in columns.items():
        values = listed(cell) if len(arms) > 1 else [plain(cell)]
        if len(values) != len(arms):
            what = key.replace("_", " ")
            raise ValueError(f"names {len(arms)} weapons, but {len(values)} under {what}")
        for arm, value in zip(arms, values, strict=True):
            arm[key] = number(value)
    lists = []
    for arm in arms:
        key, keys = fifth(arm, draft) if draft.system == "dnd5e" else ("weapons", other(arm, draft))
        draft.keys.setdefault(key, []).append(keys)
        lists.append(key)
    return lists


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


def arm_in(text: str, system: str) -> Keys:
    """Such as `Longbow +5, 1d8+3 piercing (range 150/600)`, or `Svärd (4)`."""
    magic = MAGIC.search(text) if system == "dnd5e" else None
    start = NUMBERS.search(text, magic.end() if magic else 0)
    if not start:
        return {"name": text}
    name, rest = text[: start.start()].strip(" (:,-"), text[start.start() :]
    arm: Keys = {"name": name} if name else {}
    if found := REACH.search(rest):
        arm["reach"], rest = found[1], rest.replace(found[0], " ")
    if found := RANGE.search(rest):
        lengths = f"{found[1] or found[2]} {found[3] or ''}".strip()
        arm["ranges" if system == "system16" else "range"] = lengths
        rest = rest.replace(found[0], " ")
    if system == "dnd5e" and (found := TO_HIT.match(rest)):
        arm["to_hit"], rest = int(found[1].replace(" ", "")), rest[found.end() :]
    # A stat block gives the average first: 7 (1d8 + 3).
    rest = re.sub(rf"(?<![\w+-])\d{{1,4}} ?\(({ROLL})\)", r"\1", rest, flags=re.IGNORECASE)
    if damage := " ".join(re.sub(r"[():,]", " ", rest).split()):
        arm["damage"] = number(damage)
    return arm


def add_in_full(draft: Draft, text: str) -> list[str]:
    """In a stat block's own sentences."""
    reading = statblock.read_page(f"Armor Class 10\nHit Points 1\nActions\n{text}", "Fighter")
    draft.warnings += reading.warnings
    for key in ("attacks", "actions", "multiattack", "ignored"):
        if reading.entry.get(key):
            draft.keys[key] = [*draft.keys.get(key, []), *reading.entry[key]]
    return ["attacks"] * len(reading.entry.get("attacks", []))


def fifth(arm: Keys, draft: Draft) -> tuple[str, Keys]:
    """A name alone is a weapon, with its numbers worked out. Typed ones are used as they are."""
    if set(arm) == {"name"}:
        return "weapons", arm
    name, type = arm.get("name", "Attack"), arm.pop("damage_type", "")
    known = looked_up(nordic_words.english(folded(PLUS.sub("", name)), armoury()), armoury()) or {}
    if "damage" not in arm:
        raise ValueError(f"{shorten(name)!r} has no damage; give it, or only the weapon's name")
    if folded(str(arm.get("range"))) in ("melee", "närstrid", "nærkamp", "5", "5_ft", "5_ft."):
        del arm["range"]
    elif "range" not in arm and "range" in known:
        arm["range"] = "{normal}/{long}".format(**known["range"])
    if known and not known["ranged"]:
        reach = 10 if "reach" in known["properties"] else 5
        if reach > 5 or "range" in arm:
            arm.setdefault("reach", reach)
    if not re.search(r"[^\W\d_]{3}", str(arm["damage"])):
        type = type or known.get("damage", "").partition(" ")[2]
        # Character sheets shorten the weapons' three to B, P and S.
        short = {kind[0]: kind for kind in DAMAGE_TYPES if kind.endswith("ing") and kind[0] != "l"}
        arm["damage"] = f"{arm['damage']} {short.get(str(type).lower(), type)}".strip()
    elif type and folded(str(type)) not in folded(arm["damage"]):
        draft.warnings.append(f"{name} has a type in its damage, so {type!r} is not used")
    if PLUS.search(name):
        arm["magical"] = True
    if not known and "range" not in arm and weapon_names.SHOT.search(name.casefold()):
        draft.warnings.append(f"{name} has no range, so it is a melee attack")
    return "attacks", arm


def other(arm: Keys, draft: Draft) -> Keys:
    """Pentagram and System-16 have no list of weapons to look a name up in."""
    arm = {"name": "Weapon"} | arm
    name = arm["name"].casefold()
    flies = "range" in arm or "ranges" in arm
    if "kind" not in arm and (
        flies or weapon_names.SHOT.search(name) or weapon_names.THROWN.search(name)
    ):
        arm["kind"] = "thrown" if weapon_names.THROWN.search(name) else "shot"
        draft.warnings.append(f"{arm['name']} has no kind, and is taken to be {arm['kind']}")
    return arm
