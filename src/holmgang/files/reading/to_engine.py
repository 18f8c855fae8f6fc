"""Copies keys to the engine's fields, each converted as its declaration says."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from holmgang.files.reading.declarations import Key
from holmgang.files.reading.fields import Model

T = TypeVar("T")
Conversion = Callable[[Any], Any]


def as_is(value: T) -> T:
    return value


def equals(word: str) -> Conversion:
    """For a choice that the engine keeps as on or off."""
    return lambda value: value == word


@dataclass(frozen=True)
class Index:
    """A word becomes its place among these."""

    among: Sequence[str | None]

    def __call__(self, word: str) -> int:
        return self.among.index(word)

    def words(self, number: int) -> list[str]:
        return [self.among[number] or ""]


@dataclass(frozen=True)
class Bits:
    """A list of words becomes one number, with a bit for each place among these."""

    among: Sequence[str]
    # What an empty list becomes: -1 where it means all of them.
    empty: int = 0

    def __call__(self, words: Sequence[str]) -> int:
        return sum({1 << self.among.index(w) for w in words if w in self.among}) or self.empty

    def words(self, number: int) -> list[str]:
        return [word for bit, word in enumerate(self.among) if number >> bit & 1]


@cache
def copied_keys(model: type[Model], beyond: type[Model]) -> dict[str, Key]:
    return {n: key for n, key in model.declared.items() if key.engine and n not in beyond.declared}


@cache
def set_by_default(model: type[Model]) -> frozenset[str]:
    return frozenset(name for name, key in model.declared.items() if key.default)


def copy_keys(
    entry: Model, target: T, model: type[Model] | None = None, beyond: type[Model] = Model
) -> T:
    """The keys that `model`, or else the entry's own, has beyond those of `beyond`.

    Those that the target has no field for are passed over, since an effect's keys are parted
    between an effect and its status. So are those that are left off or empty, so their fields
    must start that way. tests/files/test_declarations.py checks both.
    """
    keys = copied_keys(model or type(entry), beyond)
    for name in keys.keys() & (entry.model_fields_set | set_by_default(type(entry))):
        key, value = keys[name], getattr(entry, name)
        field = key.engine_field or name
        if key.engine and value is not None and hasattr(target, field):
            setattr(target, field, key.engine(value))
    return target
