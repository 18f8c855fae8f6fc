"""Spells and items as a file writes them, and those that it can simply name."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

from holmgang.core.errors import nearest, unknown
from holmgang.files.dnd5e import srd
from holmgang.files.dnd5e.catalogues.spells import catalogue
from holmgang.files.dnd5e.keys.actions import Power
from holmgang.files.dnd5e.values import ROUNDS_IN, Ability, Rounds
from holmgang.files.reading.document import looked_up, squeezed
from holmgang.files.reading.fields import Count, Fault, Text, Whole


class Spell(Power):
    level: Annotated[Whole, Field(ge=0, le=9)] = 0
    magical: bool = True
    adds_modifier: bool = False
    school: Text | None = None
    verbal: bool = True
    ability: Ability | None = None
    at_will: bool = False
    cast_at: Annotated[Whole, Field(ge=1, le=9)] | None = None
    cast_before: bool = False
    # For a spell that the engine does not run: it is paid for and timed, and no more.
    by_hand: bool = False
    duration: Rounds | None = None
    # The part of its rule that does not run.
    lacks: Text | None = None

    @classmethod
    def complete(cls, given: dict[str, Any]) -> dict[str, Any]:
        name = str(given.get("name", ""))
        # The Player's Handbook has a mage's name before some, as in Melf's Acid Arrow.
        bare = re.sub(r"^\w+['\u2019]s ", "", name)
        if (
            looked_up(name, catalogue("spells")) is None
            and looked_up(bare, catalogue("spells")) is not None
        ):
            name = bare if set(given) <= HOW_IT_IS_CAST else name
        if "option" in given or "options" in given:
            return given
        if not given.get("by_hand"):
            if known := looked_up(name, catalogue("spells")):
                return {**known, **given, "name": known["name"]}
            if not set(given) <= HOW_IT_IS_CAST:
                return given
        given = {"duration" if key == "rounds" else key: value for key, value in given.items()}
        listed = srd.names("spells")
        index = next((i for i, other in listed.items() if squeezed(other) == squeezed(name)), None)
        if index is not None:
            return from_reference(srd.record("spells", index)) | given | {"name": listed[index]}
        if set(given) == {"name"}:
            raise Fault(
                unknown("spell", name, list(listed.values()), "give its level and what it does")
            )
        return {"by_hand": True, "range": ANY_RANGE} | given

    def takes_a_dc(self) -> bool:
        """An innate caster gives all its spells the one DC."""
        return True


# A spell with no other keys has no effect of its own, so it is left to the table.
HOW_IT_IS_CAST = {
    *("name", "level", "uses", "per", "at_will", "cast_at", "ability", "dc", "shares"),
    *("also_spends", "school", "time", "range", "concentration", "duration", "rounds"),
    *("area", "targets", "sight", "cast_before"),
}
ANY_RANGE = 5280
FOR_GOOD = 1_000_000


def from_reference(record: Mapping[str, Any]) -> dict[str, Any]:
    """What the reference document's fields say of a spell that does not run."""

    def rounds(words: str) -> int | None:
        span = re.search(r"(\d+) (round|minute|hour|day)", words)
        return (
            min(int(span[1]) * (ROUNDS_IN | {"day": 14_400})[span[2]], FOR_GOOD) if span else None
        )

    casting = record["casting_time"]
    feet = re.match(r"(\d+) feet", record["range"])
    return {
        "by_hand": True,
        "level": record["level"],
        "verbal": "V" in record["components"],
        "concentration": record["concentration"],
        "time": "bonus_action"
        if "bonus" in casting
        else "free"
        if "reaction" in casting
        else rounds(casting) or "action",
        "range": int(feet[1]) if feet else {"Touch": 5, "Self": 0}.get(record["range"], ANY_RANGE),
        "duration": FOR_GOOD if "dispelled" in record["duration"] else rounds(record["duration"]),
    }


class Item(Power):
    count: Annotated[Count, Field(ge=1)] = 1
    reusable: bool = False
    improvised: bool = False
    tool: bool = False

    @classmethod
    def complete(cls, given: dict[str, Any]) -> dict[str, Any]:
        name = str(given.get("name", ""))
        if known := looked_up(name, catalogue("items")):
            return {**known, **given, "name": known["name"]}
        listed = [item["name"] for item in catalogue("items").values()]
        if set(given) <= {"name", "count"} and nearest(name, listed, 0.88):
            raise Fault(unknown("item", name, listed, "give what it does"))
        return given
