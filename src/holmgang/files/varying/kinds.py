"""What a key may hold, read off its model."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from holmgang.files.reading.fields import FixedWord, Model

Value = bool | int | float | str
FEET = ("as_feet", "as_reach_of_power", "as_range")


@dataclass(frozen=True)
class Kind:
    # One of: whole, number, choice, dice, text, and parts for what holds other values.
    name: str
    choices: tuple[Value, ...] = ()
    least: float | None = None
    most: float | None = None
    in_feet: bool = False
    # Of a list or a mapping: the kind of its items, and the keys that it may have.
    item: Kind | None = None
    keys: tuple[Value, ...] = ()
    model: type[Model] | None = None


def marks_on(annotation: Any) -> Iterator[Any]:
    """Its types and their constraints, but not those of a list's items."""
    if get_origin(annotation) in (Annotated, Union, UnionType):
        for argument in get_args(annotation):
            yield from marks_on(argument)
    elif isinstance(annotation, FieldInfo):
        yield from annotation.metadata
    else:
        yield annotation


def kind_of(*annotations: Any) -> Kind:
    marks = [mark for annotation in annotations for mark in marks_on(annotation)]
    readers = {getattr(getattr(mark, "func", None), "__name__", "") for mark in marks}
    for mark in marks:
        if isinstance(mark, FixedWord):
            return Kind("choice", tuple(mark.words))
    for mark in marks:
        if get_origin(mark) in (list, dict):
            *keys, item = map(kind_of, get_args(mark))
            return Kind("parts", item=item, keys=keys[0].choices if keys else ())
        if isinstance(mark, type) and issubclass(mark, Model):
            return Kind("parts", model=mark)
    if readers & {"as_dice", "as_damage", "as_times"}:
        return Kind("dice")
    if int in marks or float in marks:
        return Kind(
            "whole" if int in marks else "number",
            least=max((mark.ge for mark in marks if hasattr(mark, "ge")), default=None),
            most=min((mark.le for mark in marks if hasattr(mark, "le")), default=None),
            in_feet=not readers.isdisjoint(FEET),
        )
    return Kind("choice", (False, True)) if bool in marks else Kind("text")


@cache
def fields_of(model: type[Model]) -> list[tuple[str, str, Kind, Any]]:
    """Each field's attribute, its key in a file, its kind and its default."""
    return [
        (name, info.alias or name, kind_of(info.annotation, *info.metadata), info.default)
        for name, info in model.model_fields.items()
        if not info.exclude
    ]
