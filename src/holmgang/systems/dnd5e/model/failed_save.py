"""A failed saving throw that Legendary Resistance could still turn."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.systems.dnd5e.model.effect import Effect, Status


class FailedSave:
    def __init__(
        self, against: str, tags: i64, effect: Effect | None, repeated: Status | None
    ) -> None:
        # A name for what it is against, and the tags and conditions of that.
        self.against = against
        self.tags = tags
        # The effect that calls for it, if one does; and the status that it would end, if any.
        self.effect = effect
        self.repeated = repeated
