"""System-16 in a spreadsheet."""

from __future__ import annotations

from holmgang.core.errors import shorten
from holmgang.core.messages import Message
from holmgang.files.importing.spreadsheets import values
from holmgang.files.importing.spreadsheets.rows import Row
from holmgang.files.reading import nordic_words
from holmgang.files.reading.document import folded

HEADINGS = {
    **dict.fromkeys(("endurance", "speed", "ready", "willing", "mobile", "improvements"), ""),
    "life": "life_points lp",
    "armour": "armor",
    "improvements.melee": "",
    "improvements.accuracy": "",
    "improvements.defence": "defense",
    "arm.kind": "weapon_kind weapon_type",
    "arm.ranges": "range",
}
UNARMOURED = 10


class System16Row(Row):
    system = "system16"
    headings = HEADINGS
    range_key = "ranges"

    def take_own(self, key: str, inner: str, cell: str, at: int) -> bool:
        if key != "improvements" or inner:
            return False
        for item in values.listed(cell):
            self.take_improvement(item, at)
        return True

    def take_improvement(self, item: str, at: int) -> None:
        """`melee 2`, `Närstrid +1`, or the word alone for one."""
        name = item.rstrip("0123456789")
        if not (kind := folded(name.rstrip(" +:x"))):
            raise ValueError(
                Message(
                    "expected improvements such as 'melee 2', not {found!r}", found=shorten(item)
                )
            )
        kind = nordic_words.english(kind, ("melee", "accuracy", "defence", "endurance"))
        self.put(at, values.number(item[len(name) :] or "1"), "improvements", kind)

    def settle(self) -> None:
        self.settle_defence()
        super().settle()

    def settle_defence(self) -> None:
        """Sheets give the whole defence, from 10 up. A smaller number counts improvements."""
        whole = self.keys.get("improvements", {}).get("defence")
        parts = [self.keys.get(key, 0) for key in ("armour", "shield")]
        if not all(isinstance(part, int) for part in (whole, *parts)) or whole < UNARMOURED:
            return
        rest = whole - UNARMOURED - sum(parts)
        if rest < 0:
            cause = Message(
                "{whole} is less than 10 with its armour and shield, {least}",
                whole=whole,
                least=whole - rest,
            )
            raise self.error_at(self.sources["improvements", "defence"], cause)
        del self.keys["improvements"]["defence"]
        if rest and "armour" in self.keys:
            self.keys["improvements"]["defence"] = rest
        elif rest:
            self.keys["armour"] = rest
        if not self.keys["improvements"]:
            del self.keys["improvements"]
