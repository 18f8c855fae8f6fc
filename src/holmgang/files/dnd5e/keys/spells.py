"""Spells and items as a file writes them, and those that it can simply name."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from pydantic import Field

from holmgang.core.errors import nearest, unknown
from holmgang.files.dnd5e import srd
from holmgang.files.dnd5e.catalogues.spells import catalogue
from holmgang.files.dnd5e.keys.actions import Power
from holmgang.files.dnd5e.keys.declarations import Group, declare
from holmgang.files.dnd5e.values import (
    ROUNDS_IN,
    Ability,
    Rounds,
)
from holmgang.files.reading.declarations import (
    NO_TABLE,
)
from holmgang.files.reading.document import looked_up, squeezed
from holmgang.files.reading.fields import Count, Fault, Text, Whole


class Spell(Power):
    manual_table: ClassVar[str] = "spell"

    level: Annotated[Whole, Field(ge=0, le=9)] = declare(
        0,
        "it can be cast with any slot of this level or higher; with `uses` it takes no slot",
        default_text="0, a cantrip",
        group=Group.ANYWHERE,
        is_rare=False,
    )
    magical: bool = declare(
        True,
        "it counts for Magic Resistance, and against `nonmagical` defences",
        table=NO_TABLE,
        group=Group.ANYWHERE,
        is_rare=False,
    )
    adds_modifier: bool = declare(
        False,
        "the casting modifier is added to its healing, or else its damage, or else the "
        "temporary hit points of `each_turn`",
        group=Group.ANYWHERE,
        is_rare=False,
    )
    school: Text | None = declare(
        None,
        "its school, for features that favour `evocation`",
        default_text="the reference document's",
        group=Group.ANYWHERE,
        is_rare=False,
    )
    verbal: bool = declare(
        True, "it needs words, so it cannot be cast in Silence", group=Group.ANYWHERE, is_rare=False
    )
    ability: Ability | None = declare(
        None, "its casting ability", default_text="the caster's", group=Group.ANYWHERE
    )
    at_will: bool = declare(False, "it takes no slot, and has no limit", group=Group.PRICE)
    cast_at: Annotated[Whole, Field(ge=1, le=9)] | None = declare(
        None,
        "the level at which it is cast when it takes no slot",
        default_text="its level",
        group=Group.PRICE,
    )
    cast_before: bool = declare(
        False,
        "the caster has cast it on itself before the fight, with its lowest slot",
        group=Group.ANYWHERE,
    )
    by_hand: bool = declare(
        False,
        "it does nothing by itself. [At the "
        "table](dnd5e-spells.md#any-other-spell-at-the-table) it is paid for, and its name "
        "lasts on its targets.",
        group=Group.ANYWHERE,
    )
    duration: Rounds | None = declare(
        None,
        "with `by_hand`: for how many rounds its name lasts",
        group=Group.ANYWHERE,
    )
    lacks: Text | None = declare(
        None, "the part of its rule that does not run", group=Group.ANYWHERE
    )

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
    manual_table: ClassVar[str] = "item"

    count: Annotated[Count, Field(ge=1)] = declare(
        1,
        "how many it carries. Each has one use unless `uses` says more, and these come back "
        "only if `per` is given.",
        group=Group.PRICE,
        is_rare=False,
    )
    reusable: bool = declare(False, "it is never used up", group=Group.ANYWHERE)
    improvised: bool = declare(False, "it attacks with no proficiency", group=Group.ANYWHERE)
    tool: bool = declare(
        False, "tactics take it out only for darkness or a troll", group=Group.ANYWHERE
    )

    @classmethod
    def complete(cls, given: dict[str, Any]) -> dict[str, Any]:
        name = str(given.get("name", ""))
        if known := looked_up(name, catalogue("items")):
            return {**known, **given, "name": known["name"]}
        listed = [item["name"] for item in catalogue("items").values()]
        if set(given) <= {"name", "count"} and nearest(name, listed, 0.88):
            raise Fault(unknown("item", name, listed, "give what it does"))
        return given
