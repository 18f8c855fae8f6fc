"""Resistance, immunity and vulnerability to damage."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.systems.dnd5e.model.constants import (
    ADAMANTINE,
    MAGICAL,
    SILVERED,
)


class Defence:
    """A resistance, an immunity or a vulnerability. Each field has a bit for each damage type."""

    def __init__(self) -> None:
        self.always: i64 = 0
        self.unless_magical: i64 = 0
        self.unless_silvered: i64 = 0
        self.unless_adamantine: i64 = 0

    def types(self) -> i64:
        return self.always | self.unless_magical | self.unless_silvered | self.unless_adamantine

    # inline
    def covers(self, type: i64, made_of: i64) -> bool:
        types = self.always
        if not made_of & MAGICAL:
            types |= self.unless_magical
            if not made_of & SILVERED:
                types |= self.unless_silvered
            if not made_of & ADAMANTINE:
                types |= self.unless_adamantine
        return (types >> type) & 1 != 0
