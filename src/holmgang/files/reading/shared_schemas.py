"""Pydantic works out a field's schema anew in each model that has it. This keeps the first.

Spells, items, actions and riders all inherit the hundred keys of an effect.
"""

from __future__ import annotations

from typing import Any

from pydantic import GetCoreSchemaHandler
from pydantic.fields import FieldInfo
from pydantic_core import CoreSchema


class SharedSchema:
    """The last mark of all fields that have this type and these marks. It checks nothing."""

    def __init__(self, *parts: object) -> None:
        # Held, so that their ids go to nothing else.
        self.parts = parts
        self.schema: CoreSchema | None = None

    def __get_pydantic_core_schema__(self, kind: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        # A generic model's heir has the mark, but another type.
        if kind is not self.parts[0]:
            return handler(kind)
        if self.schema is None:
            self.schema = handler(kind)
        return dict(self.schema)


# By the ids of their parts, since types that are equal may differ, as in a union's order.
SHARED: dict[tuple[int, ...], SharedSchema] = {}


def share_schema(field: FieldInfo) -> None:
    """Not for a field that holds a model, since such a schema refers to others around it."""
    if field.annotation is bool or any(isinstance(m, SharedSchema) for m in field.metadata):
        return
    parts = (field.annotation, *field.metadata)
    shared = SHARED.setdefault(tuple(map(id, parts)), SharedSchema(*parts))
    field.metadata = [*field.metadata, shared]
