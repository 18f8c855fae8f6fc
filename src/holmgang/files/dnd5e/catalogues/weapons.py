"""The reference document's weapons, in the keys of a file."""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from holmgang.files.dnd5e import srd
from holmgang.files.reading.document import folded

PROPERTIES = ("ammunition", "finesse", "heavy", "light", "loading", "reach", "thrown", "two_handed")
# The lance's own rule: disadvantage within 5 ft.
CLUMSY = "clumsy_up_close"
PLUS = re.compile(r"^\+(\d) +|,? *\(?\+(\d)\)?$")


@cache
def armoury() -> dict[str, dict[str, Any]]:
    """The reference document's weapons, by each of their names."""
    weapons: dict[str, dict[str, Any]] = {}
    for index in srd.names("equipment"):
        record = srd.record("equipment", index)
        if "weapon_category" in record:
            weapon = from_record(record)
            weapons[folded(index)] = weapons[folded(weapon["name"])] = weapon
            weapons[folded(record["name"])] = weapon
    return weapons


def from_record(record: dict[str, Any]) -> dict[str, Any]:
    listed = [folded(item["index"]) for item in record["properties"]]
    weapon: dict[str, Any] = {
        "name": " ".join(reversed(record["name"].split(", "))).capitalize(),
        "ranged": record["weapon_range"] == "Ranged",
        "properties": [name for name in listed if name in PROPERTIES],
    }
    if record["index"] == "lance":
        weapon["properties"] += ["two_handed", CLUMSY]
    if damage := record.get("damage"):
        weapon["damage"] = f"{damage['damage_dice']} {damage['damage_type']['index']}"
    if "two_handed_damage" in record:
        weapon["versatile"] = record["two_handed_damage"]["damage_dice"]
    if weapon["ranged"] or "thrown" in listed:
        weapon["range"] = record.get("throw_range", record["range"])
    return weapon
